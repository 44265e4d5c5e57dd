# The manual pages are made from the program's --help and the pages in doc, so none can go stale.
# That takes help2man and lowdown, so the tarball carries them ready made, in doc/man/shipped.
pages = doc/man/umpire.1 doc/man/umpire-report.5 doc/man/umpire-rules.5
made_pages = doc/man/made/umpire.1 doc/man/made/umpire-report.5 doc/man/made/umpire-rules.5
EXTRA_DIST += doc/man/make-page doc/man/umpire.h2m
CLEANFILES += $(pages) $(made_pages)

if SHIPPED_MAN_PAGES
page_folder = $(srcdir)/doc/man/shipped
page_prerequisites =
else
page_folder = doc/man/made
page_prerequisites = $(made_pages)
endif
if HAVE_MAN_PAGES
man_MANS = $(pages)
endif

$(made_pages): umpire$(EXEEXT) doc/man/make-page doc/man/umpire.h2m \
		doc/report-format.md doc/language-reference.md
	$(AM_V_GEN)$(MKDIR_P) doc/man/made && \
	$(SHELL) $(srcdir)/doc/man/make-page $(@F) ./umpire$(EXEEXT) $(VERSION) >$@.new && mv $@.new $@

$(pages): $(page_prerequisites) Makefile
	$(AM_V_GEN)$(MKDIR_P) doc/man && \
	sed -e 's|[@]docdir[@]|$(docdir)|' -e 's|[@]pkgdatadir[@]|$(pkgdatadir)|' \
		$(page_folder)/$(@F) >$@.new && mv $@.new $@

.PHONY: ship-man-pages
ship-man-pages: $(page_prerequisites)
	$(MKDIR_P) '$(distdir)/doc/man/shipped' && cp $(page_folder)/*.[15] '$(distdir)/doc/man/shipped'
