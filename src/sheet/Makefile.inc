libumpire_a_SOURCES += \
	src/sheet/listing/board.c \
	src/sheet/listing/consequences.c \
	src/sheet/listing/listing.c \
	src/sheet/listing/order.c \
	src/sheet/listing/rolls.c \
	src/sheet/listing/rows.c \
	src/sheet/listing/words.c \
	src/sheet/rule_set_json.c \
	src/sheet/rule_set_schema.c \
	src/sheet/rule_set_source.c
