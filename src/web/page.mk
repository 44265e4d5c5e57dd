# Builds the page, with GNU make, Emscripten and npm's packages. `./quickstart page` runs it so:
#     make -C build/page -f ../../src/web/page.mk
# It is apart from Automake's build, which must never need those tools.
top := $(patsubst %/src/web/page.mk,%,$(lastword $(MAKEFILE_LIST)))
LIBRARIES ?= libraries
COMPILE ?= emcc
LINK_LEVEL ?= -O2

# Emscripten looks for Debian's acorn, which a Node from elsewhere does not find.
export NODE_PATH := /usr/share/nodejs

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: page engine always
page: engine
	node $(top)/build-aux/bundle-page.mjs engine ../umpire.html
engine: $(addprefix engine/,umpire.js gnuplot.js notices.txt)

include $(top)/src/web/libraries.mk

# src/web takes the place of these.
replaced := system/drawing system/process cli/prompt
written := $(filter-out $(replaced),$(shell cd $(top)/src && find . -name '*.c' | \
	sed 's|^\./||; s|\.c$$||' | LC_ALL=C sort))
generated := rulesets/builtin debrief/stepper_files debrief/page_files
objects := $(written:%=objects/%.o) $(generated:%=generated/%.o)

version := $(shell sed -n 's/^AC_INIT..umpire., .\([^]]*\).*/\1/p' $(top)/configure.ac)
warnings := $(shell sed -n '/^UMPIRE_ADD_FLAGS..WARNING_CFLAGS/,/^$$/p' $(top)/configure.ac | \
	grep -o -e '-W[a-z=0-9-]*')
flags := -std=c11 -O2 $(warnings) -Werror -I$(top)/src -D_XOPEN_SOURCE=700 \
	-DPACKAGE_VERSION='"$(version)"' $(library_includes) -MMD -MP

objects/%.o: $(top)/src/%.c $(library_headers)
	@mkdir -p $(@D)
	$(COMPILE) $(flags) -c $< -o $@

generated/%.o: generated/%.c $(library_headers)
	$(COMPILE) $(flags) -c $< -o $@

generated/rulesets/builtin.c: always
	@mkdir -p $(@D)
	$(top)/build-aux/embed-rulesets $(top)/src/rulesets $@

generated/debrief/stepper_files.c: $(top)/src/debrief/stepper.css $(top)/src/debrief/stepper.js
	@mkdir -p $(@D)
	$(top)/build-aux/embed-text debrief/stepper.h STEPPER_STYLE $< STEPPER_SCRIPT $(word 2,$^) >$@

generated/debrief/page_files.c: $(top)/src/debrief/page.css $(top)/src/debrief/page.js
	@mkdir -p $(@D)
	$(top)/build-aux/embed-text debrief/page_parts.h PAGE_STYLE $< PAGE_SCRIPT $(word 2,$^) >$@

-include $(objects:.o=.d)

# An instance is made at once, from a module that the worker has compiled, and with no eval.
link_flags := -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker \
	-sWASM_ASYNC_COMPILATION=0 -sWASM_BIGINT \
	-sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINVOKE_RUN=0 -sEXIT_RUNTIME \
	-sEXPORTED_RUNTIME_METHODS=FS,callMain

# The stack is as large as the native program's.
engine/umpire.js: $(objects) $(library_objects) $(top)/src/web/imports.js
	@mkdir -p $(@D)
	emcc $(LINK_LEVEL) $(link_flags) -sTOTAL_STACK=8MB -sINITIAL_MEMORY=16MB \
		-sEXPORTED_FUNCTIONS=_main,_malloc,_free,_web_ask \
		--js-library $(top)/src/web/imports.js $(filter %.o,$^) -o $@

$(LIBRARIES)/gnuplot.js: $(gnuplot_objects)
	emcc -Os $(link_flags) -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB $^ -o $@

engine/gnuplot.js: $(LIBRARIES)/gnuplot.js
	@mkdir -p $(@D)
	cp $(<:.js=.wasm) $< $(@D)

engine/notices.txt: $(top)/build-aux/gather-notices $(fetched)
	@mkdir -p $(@D)
	$< $(sources) >$@
