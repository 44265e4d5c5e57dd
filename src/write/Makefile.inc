libumpire_a_SOURCES += \
	src/write/article.c \
	src/write/article_html.c \
	src/write/article_markdown.c \
	src/write/article_text.c \
	src/write/chance.c \
	src/write/csv.c \
	src/write/finding.c \
	src/write/finding_spool.c \
	src/write/flat_record.c \
	src/write/html.c \
	src/write/image.c \
	src/write/json.c \
	src/write/post_figure.c \
	src/write/text_table.c \
	src/write/writer.c
