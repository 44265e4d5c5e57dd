libsystem_a_SOURCES = \
	src/system/files.c \
	src/system/gnuplot.c \
	src/system/output.c \
	src/system/temporary.c
