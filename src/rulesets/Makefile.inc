# Every XML file in this folder and its subfolders is embedded; none needs listing. The script runs
# at each build, so as to notice a new file, and leaves its output alone if nothing has changed.
nodist_libumpire_a_SOURCES += src/rulesets/builtin.c
CLEANFILES += src/rulesets/builtin.c

src/rulesets/builtin.c: always
	@$(MKDIR_P) src/rulesets
	@$(SHELL) $(srcdir)/build-aux/embed-rulesets $(srcdir)/src/rulesets $@

.PHONY: always
always:
