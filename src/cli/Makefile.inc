# The frame.
umpire_SOURCES += src/cli/command.c src/cli/command.h
umpire_SOURCES += src/cli/complete.c src/cli/complete.h src/cli/offer.c src/cli/offer.h
umpire_SOURCES += src/cli/flags.c src/cli/flags.h
umpire_SOURCES += src/cli/help.c src/cli/help.h
umpire_SOURCES += src/cli/main.c
umpire_SOURCES += src/cli/batch.c src/cli/batch.h
umpire_SOURCES += src/cli/progress.c src/cli/progress.h
umpire_SOURCES += src/cli/reports.c src/cli/reports.h

# The commands.
umpire_SOURCES += src/cli/check.c
umpire_SOURCES += src/cli/replay.c
umpire_SOURCES += src/cli/compare.c
umpire_SOURCES += src/cli/rules.c
umpire_SOURCES += src/cli/odds.c
umpire_SOURCES += src/cli/audit.c
umpire_SOURCES += src/cli/stats.c
umpire_SOURCES += src/cli/debrief.c
umpire_SOURCES += src/cli/lines.c src/cli/lines.h
umpire_SOURCES += src/cli/prompt.c src/cli/prompt.h
umpire_SOURCES += src/cli/custody.c src/cli/custody.h
umpire_SOURCES += src/cli/record_open.c src/cli/record_open.h
umpire_SOURCES += src/cli/record.c
