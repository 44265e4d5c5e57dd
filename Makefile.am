# Each folder lists its own files in a Makefile.inc, by adding to the variables declared here.

# The core, libumpire.a, is all of src but cli and system. It and system call each other, so
# system is linked as objects, which need no order.
bin_PROGRAMS = umpire
noinst_LIBRARIES = libumpire.a libsystem.a
umpire_SOURCES =
libumpire_a_SOURCES =
nodist_libumpire_a_SOURCES =

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE \
	$(DEPS_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = $(COMMON_CFLAGS)
libumpire_a_CFLAGS = $(COMMON_CFLAGS) $(WARNING_CFLAGS)
libsystem_a_CFLAGS = $(COMMON_CFLAGS) $(WARNING_CFLAGS)
umpire_CFLAGS = $(COMMON_CFLAGS) $(WARNING_CFLAGS)
umpire_LDADD = $(libsystem_a_OBJECTS) libumpire.a $(DEPS_LIBS)
LDADD = $(libsystem_a_OBJECTS) libumpire.a $(DEPS_LIBS) $(CMOCKA_LIBS)
ARFLAGS = cr

unit_tests =
script_tests =
check_PROGRAMS = $(unit_tests)
TESTS = $(unit_tests) $(script_tests)
EXTRA_PROGRAMS =
EXTRA_DIST = $(script_tests)
BUILT_SOURCES =
CLEANFILES =
dist_doc_DATA =
nobase_dist_pkgdata_DATA =

include build-aux/Makefile.inc
include src/rulesets/Makefile.inc
include src/base/Makefile.inc
include src/xml/Makefile.inc
include src/rules/Makefile.inc
include src/engine/Makefile.inc
include src/odds/Makefile.inc
include src/fight/Makefile.inc
include src/audit/Makefile.inc
include src/cure/Makefile.inc
include src/board/Makefile.inc
include src/game/Makefile.inc
include src/judge/Makefile.inc
include src/report/Makefile.inc
include src/replay/Makefile.inc
include src/compare/Makefile.inc
include src/stats/Makefile.inc
include src/chart/Makefile.inc
include src/write/Makefile.inc
include src/map/Makefile.inc
include src/render/Makefile.inc
include src/sheet/Makefile.inc
include src/debrief/Makefile.inc
include src/record/Makefile.inc
include src/mend/Makefile.inc
include src/play/Makefile.inc
include src/dialogue/Makefile.inc
include src/request/Makefile.inc
include src/system/Makefile.inc
include src/cli/Makefile.inc
include src/web/Makefile.inc
include doc/Makefile.inc
include doc/man/Makefile.inc
include samples/Makefile.inc
include schemas/Makefile.inc
include tests/support/Makefile.inc
include tests/unit/Makefile.inc
include tests/cli/Makefile.inc
include tests/cases/Makefile.inc
include tests/property/Makefile.inc
include tests/released/Makefile.inc
include tests/install/Makefile.inc
include tests/bench/Makefile.inc
include tests/fuzz/Makefile.inc

completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST += src/cli/completion.bash

# Once installed, the README stands beside the pages that it links to.
install-data-hook:
	sed 's|](doc/|](|g' $(srcdir)/README.md >'$(DESTDIR)$(docdir)/README.md'
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/cli/completion.bash '$(DESTDIR)$(completiondir)/umpire'

# Our own folders go too, unless someone has put something else in them.
uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/umpire'
	for folder in '$(gamesdocdir)' '$(docdir)' '$(pkgdatadir)/samples' '$(pkgdatadir)/schemas' \
		'$(pkgdatadir)'; do rmdir "$(DESTDIR)$$folder" 2>/dev/null || :; done

# Headers, rule sets, samples and test data go into the tarball without being listed.
dist-hook: ship-man-pages
	cd $(srcdir) && find src doc samples schemas tests -type f \( -name '*.h' -o -name '*.xml' \
		-o -name '*.xsd' -o -name '*.py' -o -name '*.md' -o -name '*.html' -o -name '*.txt' \) \
	| while read -r file; do \
		copy="$(abs_builddir)/$(distdir)/$$file"; \
		test -f "$$copy" || { $(MKDIR_P) "$${copy%/*}" && cp -p "$$file" "$$copy"; } || exit 1; \
	done
