libumpire_a_SOURCES += \
	src/rules/type.c src/rules/type.h \
	src/rules/value.c src/rules/value.h
