#include "write/chance.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/distribution.h"

#include <math.h>
#include <string.h>

const char *chance_percent(mpq_srcptr chance, Arena *arena)
{
    if (mpq_sgn(chance) == 0)
        return "0%";
    if (mpq_cmp_ui(chance, 1, 1) == 0)
        return "100%";
    const double percent = 100 * mpq_get_d(chance);
    if (percent < 0.001)
        return "<0.001%";
    if (percent >= 99.95)
        return ">99.9%";
    /* The conversion rounds towards zero, which must not decide a half. */
    return arena_format(arena, percent < 0.995 ? "%.2g%%" : "%.1f%%", percent + 1e-9);
}

const char *chance_fraction(mpq_srcptr chance, size_t width, Arena *arena)
{
    if (integer_digits(mpq_denref(chance)) > width)
        return "";
    const char *text = fraction_text(chance, arena);
    return strlen(text) <= width ? text : "";
}

bool amount_is_whole(mpq_srcptr amount)
{
    return mpz_cmp_ui(mpq_denref(amount), 1) == 0;
}

const char *mean_text(mpq_srcptr mean, Arena *arena)
{
    if (amount_is_whole(mean))
        return fraction_text(mean, arena);
    return arena_format(arena, "%.2f", mpq_get_d(mean));
}

const char *count_text(mpz_srcptr count, Arena *arena)
{
    const char *digits = integer_text(count, arena);
    Text text = text_new(arena);
    for (size_t left = strlen(digits); left > 0; left--, digits++) {
        if (left % 3 == 0)
            text_separate(&text, ",");
        text_add_bytes(&text, digits, 1);
    }
    return text_string(&text);
}

static const char *nearest_common_fraction(Arena *arena, double chance, const char *noun)
{
    static const struct {
        int some;
        int of;
    } fractions[] = {{1, 3}, {2, 5}, {1, 2}, {3, 5}, {2, 3}, {3, 4}, {4, 5}, {9, 10}};
    size_t best = 0;
    double best_gap = 1;
    for (size_t i = 0; i < COUNT_OF(fractions); i++) {
        double gap = fabs(chance - (double)fractions[i].some / fractions[i].of);
        if (gap < best_gap) {
            best = i;
            best_gap = gap;
        }
    }
    return arena_format(arena, "about %d %s%s in %d", fractions[best].some, noun,
                        fractions[best].some == 1 ? "" : "s", fractions[best].of);
}

static int to_two_figures(double number)
{
    int unit = 1;
    while (number / (double)unit >= 100)
        unit *= 10;
    return (int)llround(number / (double)unit) * unit;
}

const char *chance_in_words(Arena *arena, double chance, const char *noun)
{
    if (chance > 0.95)
        return arena_format(arena, chance >= 1 ? "every %s" : "nearly every %s", noun);
    if (chance > 1.0 / 3)
        return nearest_common_fraction(arena, chance, noun);
    if (!(chance >= 1e-6))
        return arena_format(arena, "less than 1 %s in a million", noun);
    int one_in = to_two_figures(1 / chance);
    if (one_in >= 1000000)
        return arena_format(arena, "about 1 %s in a million", noun);
    if (one_in >= 1000)
        return arena_format(arena, "about 1 %s in %d,%03d", noun, one_in / 1000, one_in % 1000);
    return arena_format(arena, "about 1 %s in %d", noun, one_in);
}
