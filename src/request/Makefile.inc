libumpire_a_SOURCES += \
	src/request/board.c \
	src/request/findings.c \
	src/request/request.c \
	src/request/words.c

# The first screen.
libumpire_a_SOURCES += src/request/moments.c

# Running a game.
libumpire_a_SOURCES += \
	src/request/game/entries.c \
	src/request/game/form.c \
	src/request/game/history.c \
	src/request/game/log.c \
	src/request/game/offers.c \
	src/request/game/open.c \
	src/request/game/question.c \
	src/request/game/step_reply.c \
	src/request/game/steps.c \
	src/request/game/view.c

# Setting one up.
libumpire_a_SOURCES += \
	src/request/setup/draft.c \
	src/request/setup/line_up.c \
	src/request/setup/palette.c \
	src/request/setup/set_up.c \
	src/request/setup/set_up_of.c

# Forms, and checking.
libumpire_a_SOURCES += \
	src/request/check/incident.c \
	src/request/check/incident_report.c \
	src/request/check/happening.c \
	src/request/check/report.c \
	src/request/form/describe.c \
	src/request/form/form.c \
	src/request/form/reads.c

# Exploring rules.
libumpire_a_SOURCES += \
	src/request/rules/audit.c \
	src/request/rules/blocks.c \
	src/request/rules/editing.c \
	src/request/rules/fight.c \
	src/request/rules/odds.c \
	src/request/rules/question.c

# Files and posts.
libumpire_a_SOURCES += \
	src/request/intake.c \
	src/request/post.c
