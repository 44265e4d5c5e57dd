libumpire_a_SOURCES += \
	src/map/counters.c \
	src/map/key.c \
	src/map/lettering.c \
	src/map/marks.c \
	src/map/picture.c \
	src/map/samples.c \
	src/map/terrain.c \
	src/map/ways.c
