# Tests of what `make install` has put in place. `make installcheck` runs them.
installcheck-local:
	UMPIRE='$(DESTDIR)$(bindir)/umpire$(EXEEXT)' DATADIR='$(DESTDIR)$(datadir)' \
		DOCDIR='$(DESTDIR)$(docdir)' MANDIR='$(DESTDIR)$(mandir)' \
		$(PY_LOG_COMPILER) $(srcdir)/tests/install/test_installed.py
