libsystem_a_SOURCES = \
	src/system/file_access.c \
	src/system/gnuplot.c \
	src/system/output.c \
	src/system/temporary.c
