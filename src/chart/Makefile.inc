libumpire_a_SOURCES += \
	src/chart/axis.c \
	src/chart/bars.c \
	src/chart/canvas.c \
	src/chart/chart.c \
	src/chart/heat_map.c \
	src/chart/label_text.c \
	src/chart/lines.c \
	src/chart/png.c \
	src/chart/svg.c
