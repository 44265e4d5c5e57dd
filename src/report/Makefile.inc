libumpire_a_SOURCES += \
	src/report/grammar.c src/report/grammar.h \
	src/report/relay.c src/report/relay.h \
	src/report/prose.c src/report/prose.h \
	src/report/reader.c src/report/reader.h
libumpire_a_SOURCES += src/report/words.c src/report/words.h
libumpire_a_SOURCES += src/report/entry.c src/report/entry.h
libumpire_a_SOURCES += src/report/note.c src/report/note.h
libumpire_a_SOURCES += src/report/note_order.c
libumpire_a_SOURCES += src/report/manuscript.c src/report/manuscript.h
