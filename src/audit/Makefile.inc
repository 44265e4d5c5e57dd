libumpire_a_SOURCES += \
	src/audit/audit.c \
	src/audit/auditor.c \
	src/audit/example.c \
	src/audit/outcomes.c \
	src/audit/parts.c \
	src/audit/promise.c \
	src/audit/rank.c \
	src/audit/search_space.c \
	src/audit/situation_classes.c \
	src/audit/uncalled.c
