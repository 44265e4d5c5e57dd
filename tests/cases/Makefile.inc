# Reports with known verdicts, and the scripts that run them. To add a script:
#
# 1. Write tests/cases/test_NAME.py as tests/cli/Makefile.inc describes. It finds its reports
#    below harness.SRCDIR; XML files need no listing.
# 2. Add the line `script_tests += tests/cases/test_NAME.py` below.

script_tests += tests/cases/test_cases.py
script_tests += tests/cases/test_polemos.py
