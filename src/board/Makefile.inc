libumpire_a_SOURCES += \
	src/board/cell.c \
	src/board/grid.c \
	src/board/outline.c \
	src/board/path.c
