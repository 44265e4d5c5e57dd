/* Exact numbers as players read them. */
#ifndef UMPIRE_WRITE_CHANCE_H
#define UMPIRE_WRITE_CHANCE_H

#include "base/arena.h"

#include <gmp.h>
#include <stdbool.h>

/* "33.3%", "0.91%", "<0.001%". Only what is impossible is "0%", and what is certain "100%". */
const char *chance_percent(mpq_srcptr chance, Arena *arena);
/* The fraction, or "" if it would take more than `width` characters. */
const char *chance_fraction(mpq_srcptr chance, size_t width, Arena *arena);
/* With the noun "game": "about 1 game in 12", "about 2 games in 3", "nearly every game". */
const char *chance_in_words(Arena *arena, double chance, const char *noun);
bool amount_is_whole(mpq_srcptr amount);
/* "3", "2.83". */
const char *mean_text(mpq_srcptr mean, Arena *arena);
/* "4,536,000". */
const char *count_text(mpz_srcptr count, Arena *arena);

#endif
