libumpire_a_SOURCES += \
	src/dialogue/ask.c \
	src/dialogue/mend_lines.c \
	src/dialogue/run_line.c \
	src/dialogue/tell_chances.c \
	src/dialogue/tell_game.c
