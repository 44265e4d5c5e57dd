libumpire_a_SOURCES += \
	src/debrief/arrivals.c \
	src/debrief/battle_map.c \
	src/debrief/battle_map_ground.c \
	src/debrief/battle_map_svg.c \
	src/debrief/collect.c \
	src/debrief/debrief.c \
	src/debrief/earlier_orders.c \
	src/debrief/page.c
