libumpire_a_SOURCES += \
	src/odds/odds.c \
	src/odds/odds_table.c \
	src/odds/plan_edit.c \
	src/odds/quantity.c \
	src/odds/situation.c
