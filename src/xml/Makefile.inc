libumpire_a_SOURCES += \
	src/xml/bytes.c \
	src/xml/decode.c \
	src/xml/document.c \
	src/xml/element_spans.c \
	src/xml/entity.c \
	src/xml/malformed.c \
	src/xml/parser.c \
	src/xml/preview.c \
	src/xml/saved_page.c \
	src/xml/scan.c \
	src/xml/sniff.c \
	src/xml/stream.c \
	src/xml/tag.c \
	src/xml/tree.c \
	src/xml/western.c \
	src/xml/window.c
