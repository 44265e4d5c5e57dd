libumpire_a_SOURCES += \
	src/system/gnuplot.c \
	src/system/output.c \
	src/system/temporary.c
