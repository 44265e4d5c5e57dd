# The frame.
umpire_SOURCES += \
	src/cli/against.c \
	src/cli/batch.c \
	src/cli/command.c \
	src/cli/complete.c \
	src/cli/flags.c \
	src/cli/help.c \
	src/cli/main.c \
	src/cli/offer.c \
	src/cli/overwrite.c \
	src/cli/photos.c \
	src/cli/post.c \
	src/cli/post_files.c \
	src/cli/progress.c \
	src/cli/query.c \
	src/cli/reports.c

# The commands.
umpire_SOURCES += \
	src/cli/commands/audit.c \
	src/cli/commands/check.c \
	src/cli/commands/compare.c \
	src/cli/commands/fight.c \
	src/cli/file_lock.c \
	src/cli/commands/debrief.c \
	src/cli/line_input.c \
	src/cli/commands/odds.c \
	src/cli/prompt.c \
	src/cli/commands/record.c \
	src/cli/record_open.c \
	src/cli/commands/replay.c \
	src/cli/commands/rules.c \
	src/cli/commands/stats.c
