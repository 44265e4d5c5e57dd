libumpire_a_SOURCES += \
	src/fight/bout.c \
	src/fight/budget.c \
	src/fight/chain.c \
	src/fight/circle.c \
	src/fight/endings.c \
	src/fight/fight.c \
	src/fight/round.c \
	src/fight/round_decks.c \
	src/fight/round_dice.c \
	src/fight/round_plan.c \
	src/fight/untold.c
