libumpire_a_SOURCES += \
	src/engine/backtrace.c \
	src/engine/chances.c \
	src/engine/distribution.c \
	src/engine/effort.c \
	src/engine/evaluate.c \
	src/engine/explore.c \
	src/engine/layout.c \
	src/engine/layout_links.c \
	src/engine/layout_nodes.c \
	src/engine/likeness.c \
	src/engine/memo.c \
	src/engine/plan.c \
	src/engine/planner.c \
	src/engine/pool.c \
	src/engine/relevance.c \
	src/engine/row_table.c \
	src/engine/rows.c \
	src/engine/run.c \
	src/engine/schedule.c \
	src/engine/staging.c \
	src/engine/step.c \
	src/engine/step_result.c \
	src/engine/step_throw.c \
	src/engine/step_working.c \
	src/engine/too_open.c \
	src/engine/tuples.c \
	src/engine/weights.c
