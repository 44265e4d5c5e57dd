AC_PREREQ([2.69])
AC_INIT([umpire], [0.1.0])
AC_CONFIG_SRCDIR([src/base/arena.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_SYS_LARGEFILE

# A tarball has its manual pages. Otherwise they are made, by running the program and two tools.
AC_PATH_PROG([HELP2MAN], [help2man])
AC_PATH_PROG([LOWDOWN], [lowdown])
AS_IF([test -d "$srcdir/doc/man/shipped"], [man_pages=shipped],
      [test -n "$HELP2MAN" && test -n "$LOWDOWN" && test "$cross_compiling" != yes],
      [man_pages=made],
      [man_pages=none; AC_MSG_NOTICE([manual pages need help2man, lowdown and a native build])])
AM_CONDITIONAL([SHIPPED_MAN_PAGES], [test "$man_pages" = shipped])
AM_CONDITIONAL([HAVE_MAN_PAGES], [test "$man_pages" != none])

# UMPIRE_ADD_FLAGS(VARIABLE, FLAGS) appends those of FLAGS that the compiler knows.
AC_DEFUN([UMPIRE_ADD_FLAGS], [
for flag in m4_normalize([$2]); do
    AC_MSG_CHECKING([whether $CC accepts $flag])
    users_cflags=$CFLAGS
    CFLAGS="-Werror $flag"
    AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
                   [accepted=yes; $1="$$1 $flag"], [accepted=no])
    CFLAGS=$users_cflags
    AC_MSG_RESULT([$accepted])
done
AC_SUBST([$1])])

UMPIRE_ADD_FLAGS([COMMON_CFLAGS], [-std=c11 -pthread])
UMPIRE_ADD_FLAGS([WARNING_CFLAGS],
    [-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes
     -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla -Wimplicit-fallthrough])

AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [treat compiler warnings in src as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers@<:@=LIST@:>@],
                    [build with run-time checks (default list: address,undefined)])])
AS_IF([test "$enable_sanitizers" = yes], [enable_sanitizers=address,undefined])
AS_IF([test "${enable_sanitizers:-no}" != no],
      [COMMON_CFLAGS="$COMMON_CFLAGS -fsanitize=$enable_sanitizers -fno-sanitize-recover=all"
       COMMON_CFLAGS="$COMMON_CFLAGS -fno-omit-frame-pointer -DCHECK_STEPS=1"])

AC_SEARCH_LIBS([erfc], [m])
PKG_CHECK_MODULES([DEPS], [libxml-2.0 zlib gmp libutf8proc libedit])
# The libraries' headers are not held to our warnings.
DEPS_CFLAGS=`echo " $DEPS_CFLAGS" | sed 's/ -I/ -isystem /g'`

# The libraries' flags may lead to another iconv.h than the system's, which renames the functions,
# so the test has to include it.
AC_MSG_CHECKING([whether iconv needs -liconv])
users_cppflags=$CPPFLAGS
CPPFLAGS="$DEPS_CFLAGS $CPPFLAGS"
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return !iconv_open("", "");]])],
               [AC_MSG_RESULT([no])], [AC_MSG_RESULT([yes]); DEPS_LIBS="$DEPS_LIBS -liconv"])
CPPFLAGS=$users_cppflags

# Only the tests need these two.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [],
    [AC_MSG_NOTICE([for make check, install cmocka and configure again])])
AC_PATH_PROG([PYTHON], [python3], [python3])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
