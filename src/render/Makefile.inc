libumpire_a_SOURCES += \
	src/render/audit.c \
	src/render/audit_chart.c \
	src/render/audit_json.c \
	src/render/audit_text.c \
	src/render/board_story.c \
	src/render/chance_chart.c \
	src/render/chance_layout.c \
	src/render/chance_table.c \
	src/render/comparison.c \
	src/render/cure.c \
	src/render/describe.c \
	src/render/fight_article.c \
	src/render/fight_charts.c \
	src/render/fight_json.c \
	src/render/fight_table.c \
	src/render/odds_cases.c \
	src/render/odds_json.c \
	src/render/odds_text.c \
	src/render/odds_words.c \
	src/render/stats_figures.c \
	src/render/stats_records.c \
	src/render/stats_sections.c \
	src/render/stats_story.c \
	src/render/story_json.c \
	src/render/story_text.c \
	src/render/summary.c \
	src/render/verdict.c
