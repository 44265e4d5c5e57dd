libumpire_a_SOURCES += \
	src/audit/audit.c \
	src/audit/auditor.c \
	src/audit/complaint.c \
	src/audit/example.c \
	src/audit/field.c \
	src/audit/measure.c \
	src/audit/odds.c \
	src/audit/odds_table.c \
	src/audit/outcomes.c \
	src/audit/parts.c \
	src/audit/promise.c \
	src/audit/rank.c \
	src/audit/situation.c \
	src/audit/surgery.c \
	src/audit/survey.c \
	src/audit/uncalled.c
