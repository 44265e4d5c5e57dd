libumpire_a_SOURCES += \
	src/request/findings.c \
	src/request/request.c \
	src/request/words.c

# Running a game.

# Setting one up.

# Forms, and checking.

# Exploring rules.

# Files and posts.
