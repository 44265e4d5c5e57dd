/* GMP as mini-gmp, which builds in seconds, with the few calls that it lacks. */
#ifndef UMPIRE_WEB_GMP_H
#define UMPIRE_WEB_GMP_H

#include <mini-gmp.h>
#include <mini-mpq.h>

#define GMP_NUMB_BITS (8 * sizeof(mp_limb_t))

/* Each list ends in NULL. */
#define GMP_EACH(Pointer, function, ...)                                                           \
    for (Pointer *gmp_each = (Pointer[]){__VA_ARGS__}; *gmp_each != NULL; gmp_each++)              \
    function(*gmp_each)

#define mpz_inits(...) GMP_EACH(mpz_ptr, mpz_init, __VA_ARGS__)
#define mpz_clears(...) GMP_EACH(mpz_ptr, mpz_clear, __VA_ARGS__)
#define mpq_inits(...) GMP_EACH(mpq_ptr, mpq_init, __VA_ARGS__)
#define mpq_clears(...) GMP_EACH(mpq_ptr, mpq_clear, __VA_ARGS__)

#endif
