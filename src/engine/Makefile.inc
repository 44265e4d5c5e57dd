libumpire_a_SOURCES += \
	src/engine/backtrace.c \
	src/engine/chances.c \
	src/engine/distribution.c \
	src/engine/evaluate.c \
	src/engine/explore.c \
	src/engine/layout.c \
	src/engine/layout_links.c \
	src/engine/layout_nodes.c \
	src/engine/plan.c \
	src/engine/pool.c \
	src/engine/relevance.c \
	src/engine/row_table.c \
	src/engine/run.c \
	src/engine/staging.c \
	src/engine/step_against.c \
	src/engine/step_default.c \
	src/engine/step_let.c \
	src/engine/step_modifier.c \
	src/engine/step_require.c \
	src/engine/step_result.c \
	src/engine/step_roll.c \
	src/engine/step_then.c \
	src/engine/too_open.c \
	src/engine/tuples.c \
	src/engine/weights.c
