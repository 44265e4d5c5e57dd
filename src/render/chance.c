#include "render/chance.h"

#include "base/text.h"
#include "engine/distribution.h"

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
    if (mpz_sizeinbase(mpq_denref(chance), 10) > width)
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
