umpire_SOURCES += src/cli/main.c
