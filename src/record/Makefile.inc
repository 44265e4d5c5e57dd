libumpire_a_SOURCES += \
	src/record/checkpoints.c \
	src/record/completion.c \
	src/record/entry.c \
	src/record/line.c \
	src/record/line_fields.c \
	src/record/line_help.c \
	src/record/line_meanings.c \
	src/record/line_modifier.c \
	src/record/line_named.c \
	src/record/line_in_full.c \
	src/record/line_mending.c \
	src/record/line_order.c \
	src/record/line_plain.c \
	src/record/line_repair.c \
	src/record/line_setup.c \
	src/record/line_units.c \
	src/record/line_words.c \
	src/record/recording.c \
	src/record/report_text.c
