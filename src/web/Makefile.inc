# Only page.mk builds these. It is not part of this build, but the tarball carries it.
EXTRA_DIST += \
	src/web/ask.c \
	src/web/drawing.c \
	src/web/imports.js \
	src/web/libraries \
	src/web/libraries.mk \
	src/web/page.mk \
	src/web/prompt.c
