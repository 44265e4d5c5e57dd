libumpire_a_SOURCES += \
	src/debrief/arrivals.c \
	src/debrief/battle_map.c \
	src/debrief/battle_map_still.c \
	src/debrief/chronicle.c \
	src/debrief/collect.c \
	src/debrief/drawn_dice.c \
	src/debrief/findings.c \
	src/debrief/happenings.c \
	src/debrief/page.c \
	src/debrief/page_game.c \
	src/debrief/page_top.c \
	src/debrief/post_article.c \
	src/debrief/stepper.c \
	src/debrief/story.c

nodist_libumpire_a_SOURCES += src/debrief/stepper_files.c
CLEANFILES += src/debrief/stepper_files.c
EXTRA_DIST += src/debrief/stepper.css src/debrief/stepper.js

src/debrief/stepper_files.c: src/debrief/stepper.css src/debrief/stepper.js build-aux/embed-text
	@$(MKDIR_P) src/debrief
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed-text debrief/stepper.h \
		STEPPER_STYLE $(srcdir)/src/debrief/stepper.css \
		STEPPER_SCRIPT $(srcdir)/src/debrief/stepper.js >$@.new && mv $@.new $@

nodist_libumpire_a_SOURCES += src/debrief/page_files.c
CLEANFILES += src/debrief/page_files.c
EXTRA_DIST += src/debrief/page.css src/debrief/page.js

src/debrief/page_files.c: src/debrief/page.css src/debrief/page.js build-aux/embed-text
	@$(MKDIR_P) src/debrief
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed-text debrief/page_parts.h \
		PAGE_STYLE $(srcdir)/src/debrief/page.css \
		PAGE_SCRIPT $(srcdir)/src/debrief/page.js >$@.new && mv $@.new $@
