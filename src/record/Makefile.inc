libumpire_a_SOURCES += \
	src/record/completion.c \
	src/record/entry.c \
	src/record/line.c \
	src/record/line_help.c \
	src/record/line_order.c \
	src/record/line_words.c \
	src/record/recording.c \
	src/record/report_text.c
