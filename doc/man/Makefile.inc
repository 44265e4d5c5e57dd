# The manual pages are made from the program's --help and the pages in doc, so none can go stale.
man_MANS = doc/man/umpire-report.5 doc/man/umpire-rules.5
if CAN_RUN_PROGRAM
man_MANS += doc/man/umpire.1
endif
CLEANFILES += $(man_MANS) doc/man/umpire.markdown

converter = $(srcdir)/build-aux/markdown-to-man.awk
to_man = LC_ALL=C $(AWK) -f $(converter) -v version=$(VERSION)
see_also = printf '\n\043\043 See also\n\n**umpire**(1), **%s**(5), and the rest of `%s`\n'

doc/man/umpire.markdown: umpire$(EXEEXT) build-aux/help-to-markdown doc/commands.md \
		doc/man/ending.md Makefile
	$(AM_V_GEN)$(MKDIR_P) doc/man && { \
		$(SHELL) $(srcdir)/build-aux/help-to-markdown ./umpire$(EXEEXT) && \
		$(AWK) '/^## / { wanted = /Exit status/ } wanted' $(srcdir)/doc/commands.md && \
		sed -e 's|[@]docdir[@]|$(docdir)|' -e 's|[@]pkgdatadir[@]|$(pkgdatadir)|' \
			$(srcdir)/doc/man/ending.md; \
	} >$@.new && mv $@.new $@

doc/man/umpire.1: doc/man/umpire.markdown $(converter)
	$(AM_V_GEN)$(to_man) -v page=umpire -v section=1 \
		-v summary='check, replay and chart tabletop wargame battle reports' \
		doc/man/umpire.markdown >$@.new && mv $@.new $@

doc/man/umpire-report.5: doc/report-format.md $(converter) Makefile
	@$(MKDIR_P) doc/man
	$(AM_V_GEN)$(see_also) umpire-rules '$(docdir)' | $(to_man) -v page=umpire-report \
		-v section=5 -v summary='the format of a battle report' \
		$(srcdir)/doc/report-format.md - >$@.new && mv $@.new $@

doc/man/umpire-rules.5: doc/language-reference.md $(converter) Makefile
	@$(MKDIR_P) doc/man
	$(AM_V_GEN)$(see_also) umpire-report '$(docdir)' | $(to_man) -v page=umpire-rules \
		-v section=5 -v summary='the format of a rule set' \
		$(srcdir)/doc/language-reference.md - >$@.new && mv $@.new $@
