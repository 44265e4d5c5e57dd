libumpire_a_SOURCES += \
	src/stats/fairness.c src/stats/fairness.h \
	src/stats/tail.c src/stats/tail_sum.c src/stats/tail.h
