# Only page.mk builds the page. It is no part of this build, but the tarball carries its sources.
EXTRA_DIST += \
	.npmrc \
	build-aux/bundle-page.mjs \
	build-aux/tsconfig.json \
	eslint.config.js \
	package-lock.json \
	package.json \
	src/page \
	tests/page \
	tsconfig.json \
	src/web/ask.c \
	src/web/drawing.c \
	src/web/imports.js \
	src/web/libraries \
	src/web/libraries.mk \
	src/web/page.mk \
	src/web/prompt.c
