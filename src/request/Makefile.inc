libumpire_a_SOURCES += \
	src/request/findings.c \
	src/request/request.c \
	src/request/words.c

# Running a game.

# Setting one up.

# Forms, and checking.
libumpire_a_SOURCES += \
	src/request/form/describe.c \
	src/request/form/form.c \
	src/request/form/reads.c

# Exploring rules.

# Files and posts.
