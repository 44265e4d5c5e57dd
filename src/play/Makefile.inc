libumpire_a_SOURCES += \
	src/play/draw_cards.c \
	src/play/throw_dice.c \
	src/play/throw_handful.c
