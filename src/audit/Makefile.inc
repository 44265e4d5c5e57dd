libumpire_a_SOURCES += \
	src/audit/audit.c \
	src/audit/auditor.c \
	src/audit/condition_words.c \
	src/audit/conditions.c \
	src/audit/dead.c \
	src/audit/dip_words.c \
	src/audit/dips.c \
	src/audit/direction.c \
	src/audit/features.c \
	src/audit/near_defaults.c \
	src/audit/outcomes.c \
	src/audit/parties.c \
	src/audit/promise.c \
	src/audit/rank.c \
	src/audit/search/defaults.c \
	src/audit/search/diagram.c \
	src/audit/search/diagram_walk.c \
	src/audit/search/facts.c \
	src/audit/search/forces.c \
	src/audit/search/layer_plan.c \
	src/audit/search/layers.c \
	src/audit/search/space.c \
	src/audit/search/spreads.c \
	src/audit/search/step_ways.c \
	src/audit/search/survey.c \
	src/audit/tasks.c \
	src/audit/uncalled.c
