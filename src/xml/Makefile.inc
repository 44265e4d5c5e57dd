libumpire_a_SOURCES += \
	src/xml/bytes.c src/xml/bytes.h \
	src/xml/decode.c src/xml/decode.h \
	src/xml/entity.c src/xml/entity.h \
	src/xml/fault.c src/xml/fault.h \
	src/xml/page.c src/xml/page.h \
	src/xml/parser.c src/xml/parser.h \
	src/xml/scan.c src/xml/scan.h \
	src/xml/sniff.c src/xml/sniff.h \
	src/xml/stream.c src/xml/stream.h \
	src/xml/tag.c src/xml/tag.h \
	src/xml/tree.c src/xml/tree.h \
	src/xml/window.c src/xml/window.h \
	src/xml/limits.h
libumpire_a_SOURCES += src/xml/document.c src/xml/document.h
libumpire_a_SOURCES += src/xml/outline.c src/xml/outline.h
