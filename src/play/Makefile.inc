libumpire_a_SOURCES += \
	src/play/dealing.c \
	src/play/draw_cards.c \
	src/play/entry_in_hand.c \
	src/play/forecast.c \
	src/play/gaps.c \
	src/play/house_file.c \
	src/play/news.c \
	src/play/objections.c \
	src/play/offers.c \
	src/play/question.c \
	src/play/throw_dice.c \
	src/play/throw_handful.c \
	src/play/throw_loose.c \
	src/play/thrower.c \
	src/play/trial.c \
	src/play/whereabouts.c \
	src/play/whose_go.c
