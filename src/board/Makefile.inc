libumpire_a_SOURCES += \
	src/board/cell.c src/board/cell.h \
	src/board/grid.c src/board/grid.h \
	src/board/outline.c src/board/outline.h \
	src/board/path.c src/board/path.h
