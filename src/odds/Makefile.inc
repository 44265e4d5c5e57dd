libumpire_a_SOURCES += \
	src/odds/chance_table.c \
	src/odds/odds.c \
	src/odds/odds_table.c \
	src/odds/plan_edit.c \
	src/odds/played.c \
	src/odds/quantity.c \
	src/odds/situation.c \
	src/odds/version.c
