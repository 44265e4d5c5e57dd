# The frame.
umpire_SOURCES += src/cli/command.c src/cli/command.h
umpire_SOURCES += src/cli/flags.c src/cli/flags.h
umpire_SOURCES += src/cli/help.c src/cli/help.h
umpire_SOURCES += src/cli/main.c

# The commands.
