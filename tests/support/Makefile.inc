# Every test speaks TAP, so that `make check` counts test cases and not programs.
TEST_EXTENSIONS = .py
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(top_srcdir)/tests/support/harness.py

# A sanitizer's exit status must differ from all of the program's own.
AM_TESTS_ENVIRONMENT = \
	export CMOCKA_MESSAGE_OUTPUT=TAP; \
	export UMPIRE='$(abs_builddir)/umpire$(EXEEXT)' SRCDIR='$(abs_srcdir)'; \
	export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1;

check_PROGRAMS += tests/support/requests
tests_support_requests_LDADD = $(umpire_LDADD)
