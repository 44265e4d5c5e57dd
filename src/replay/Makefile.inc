libumpire_a_SOURCES += \
	src/replay/forces.c \
	src/replay/heading.c \
	src/replay/initiative.c \
	src/replay/loose_roll.c \
	src/replay/mark.c \
	src/replay/mention.c \
	src/replay/outcome.c \
	src/replay/read_attribute.c \
	src/replay/read_board.c \
	src/replay/read_cards.c \
	src/replay/read_dice.c \
	src/replay/read_modifiers.c \
	src/replay/read_order.c \
	src/replay/read_owner.c \
	src/replay/read_places.c \
	src/replay/read_rolls.c \
	src/replay/read_value.c \
	src/replay/replay.c \
	src/replay/roster.c \
	src/replay/rules_cache.c \
	src/replay/setting.c \
	src/replay/statement.c \
	src/replay/subjects.c \
	src/replay/totals.c \
	src/replay/turn.c
