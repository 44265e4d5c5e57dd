libumpire_a_SOURCES += \
	src/compare/compare.c \
	src/compare/rejudge.c \
	src/compare/result_chances.c
