libumpire_a_SOURCES += \
	src/report/grammar.c src/report/grammar.h \
	src/report/prose.c src/report/prose.h \
	src/report/reader.c src/report/reader.h
