libumpire_a_SOURCES += \
	src/record/completion.c \
	src/record/draw_cards.c \
	src/record/entry.c \
	src/record/line.c \
	src/record/line_help.c \
	src/record/line_order.c \
	src/record/line_words.c \
	src/record/recording.c \
	src/record/report_text.c \
	src/record/run_line.c \
	src/record/throw_dice.c \
	src/record/throw_handful.c
