libumpire_a_SOURCES += \
	src/report/event_queue.c \
	src/report/grammar.c \
	src/report/prose.c \
	src/report/reader.c
