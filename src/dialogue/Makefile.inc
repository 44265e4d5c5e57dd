libumpire_a_SOURCES += \
	src/dialogue/run_line.c
