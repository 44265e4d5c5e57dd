libumpire_a_SOURCES += \
	src/xml/bytes.c \
	src/xml/decode.c \
	src/xml/document.c \
	src/xml/entity.c \
	src/xml/fault.c \
	src/xml/outline.c \
	src/xml/page.c \
	src/xml/parser.c \
	src/xml/preview.c \
	src/xml/scan.c \
	src/xml/sniff.c \
	src/xml/stream.c \
	src/xml/tag.c \
	src/xml/tree.c \
	src/xml/western.c \
	src/xml/window.c
