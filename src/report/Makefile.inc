libumpire_a_SOURCES += \
	src/report/entry.c \
	src/report/grammar.c \
	src/report/manuscript.c \
	src/report/note.c \
	src/report/note_order.c \
	src/report/prose.c \
	src/report/reader.c \
	src/report/relay.c \
	src/report/words.c
