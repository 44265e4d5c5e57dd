libumpire_a_SOURCES += \
	src/judge/aim.c \
	src/judge/attempt.c \
	src/judge/board_after.c \
	src/judge/board_before.c \
	src/judge/board_statements.c \
	src/judge/choices.c \
	src/judge/consequences.c \
	src/judge/decks.c \
	src/judge/doubt.c \
	src/judge/doubt_spread.c \
	src/judge/explain_draw.c \
	src/judge/explain_fix.c \
	src/judge/explain_foregone.c \
	src/judge/explain_illegal.c \
	src/judge/explain_slip.c \
	src/judge/explain_unconfirmed.c \
	src/judge/explain_wrong.c \
	src/judge/fit_evidence.c \
	src/judge/judge.c \
	src/judge/judged.c \
	src/judge/only_if.c \
	src/judge/out_of_play.c \
	src/judge/participants.c \
	src/judge/sequence.c \
	src/judge/statements.c \
	src/judge/unit_values.c \
	src/judge/wording.c
