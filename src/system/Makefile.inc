libsystem_a_SOURCES = \
	src/system/complaint.c \
	src/system/drawing.c \
	src/system/file_access.c \
	src/system/output.c \
	src/system/process.c \
	src/system/temporary.c
