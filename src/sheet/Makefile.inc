libumpire_a_SOURCES += \
	src/sheet/rule_set_json.c \
	src/sheet/rule_set_schema.c \
	src/sheet/rule_set_source.c \
	src/sheet/sheet.c \
	src/sheet/sheet_board.c \
	src/sheet/sheet_order.c \
	src/sheet/sheet_rows.c \
	src/sheet/sheet_words.c
