libumpire_a_SOURCES += \
	src/game/belief.c \
	src/game/board_drawing.c \
	src/game/ground.c \
	src/game/measure.c \
	src/game/measure_move.c \
	src/game/measure_retreat.c \
	src/game/measure_sight.c \
	src/game/measure_unit.c \
	src/game/places.c \
	src/game/state.c \
	src/game/state_copy.c
