libumpire_a_SOURCES += \
	src/report/grammar.c src/report/grammar.h \
	src/report/relay.c src/report/relay.h \
	src/report/prose.c src/report/prose.h \
	src/report/reader.c src/report/reader.h
