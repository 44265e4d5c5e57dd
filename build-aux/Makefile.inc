# Our own scripts. The other files in this folder come from Automake.
EXTRA_DIST += quickstart
EXTRA_DIST += build-aux/count-tests
EXTRA_DIST += build-aux/embed-rulesets
EXTRA_DIST += build-aux/embed-text
EXTRA_DIST += build-aux/fetch-source
EXTRA_DIST += build-aux/gather-notices
EXTRA_DIST += build-aux/install-packages
