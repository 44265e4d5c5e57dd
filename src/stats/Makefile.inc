libumpire_a_SOURCES += \
	src/stats/count.c \
	src/stats/fairness.c \
	src/stats/hits.c \
	src/stats/losses.c \
	src/stats/luck.c \
	src/stats/luck_split.c \
	src/stats/merge.c \
	src/stats/order_sides.c \
	src/stats/result.c \
	src/stats/roll_count.c \
	src/stats/stakes.c \
	src/stats/stats.c \
	src/stats/summary.c \
	src/stats/tail.c \
	src/stats/tail_sum.c \
	src/stats/throws.c \
	src/stats/weighing.c
