libumpire_a_SOURCES += \
	src/stats/fairness.c src/stats/fairness.h \
	src/stats/tail.c src/stats/tail_sum.c src/stats/tail.h
libumpire_a_SOURCES += \
	src/stats/census.c src/stats/census.h src/stats/counting.h \
	src/stats/encounter.c src/stats/hits.c src/stats/losses.c \
	src/stats/luck.c src/stats/luck.h \
	src/stats/merge.c \
	src/stats/reckoning.c src/stats/reckoning.h \
	src/stats/roll_count.c \
	src/stats/stakes.c src/stats/stakes.h \
	src/stats/stats.c src/stats/stats.h \
	src/stats/throws.c src/stats/throws.h \
	src/stats/weighing.c
