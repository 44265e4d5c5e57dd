libumpire_a_SOURCES += \
	src/chart/axis.c src/chart/axis.h \
	src/chart/bars.c \
	src/chart/canvas.c src/chart/canvas.h \
	src/chart/chart.c src/chart/chart.h \
	src/chart/gnuplot.c src/chart/gnuplot.h \
	src/chart/heat_map.c \
	src/chart/kinds.h \
	src/chart/lines.c \
	src/chart/svg.c src/chart/svg.h \
	src/chart/words.c src/chart/words.h
