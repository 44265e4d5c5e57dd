libumpire_a_SOURCES += \
	src/base/arena.c src/base/arena.h \
	src/base/diagnostic.c src/base/diagnostic.h \
	src/base/filename.c src/base/filename.h \
	src/base/memory.c src/base/memory.h \
	src/base/name.c src/base/name.h \
	src/base/name_table.c \
	src/base/number.c src/base/number.h \
	src/base/output.c src/base/output.h \
	src/base/random.c src/base/random.h \
	src/base/source.c src/base/source.h \
	src/base/suggestion.c src/base/suggestion.h \
	src/base/text.c src/base/text.h
