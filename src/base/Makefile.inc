libumpire_a_SOURCES += \
	src/base/arena.c \
	src/base/diagnostic.c \
	src/base/english.c \
	src/base/filename.c \
	src/base/memory.c \
	src/base/name.c \
	src/base/name_table.c \
	src/base/number.c \
	src/base/random.c \
	src/base/source.c \
	src/base/suggestion.c \
	src/base/text.c
