libumpire_a_SOURCES += \
	src/engine/backtrace.c \
	src/engine/chances.c \
	src/engine/distribution.c \
	src/engine/evaluate.c \
	src/engine/explore.c \
	src/engine/hand.c \
	src/engine/layout.c \
	src/engine/layout_links.c \
	src/engine/layout_nodes.c \
	src/engine/plan.c \
	src/engine/pool.c \
	src/engine/relevance.c \
	src/engine/row_table.c \
	src/engine/run.c \
	src/engine/staging.c \
	src/engine/steps/against.c \
	src/engine/steps/default.c \
	src/engine/steps/draw.c \
	src/engine/steps/let.c \
	src/engine/steps/modifier.c \
	src/engine/steps/require.c \
	src/engine/steps/result.c \
	src/engine/steps/roll.c \
	src/engine/steps/then.c \
	src/engine/too_open.c \
	src/engine/tuples.c \
	src/engine/weights.c
