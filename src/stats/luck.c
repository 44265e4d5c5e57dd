#include "stats/luck.h"

#include <math.h>

enum { HUNDREDTHS = 100, MOST_COURSE_POINTS = 512 };

/* The nudge sends a half the same way, whichever sums it was reached by. */
static int score_of(double luck)
{
    return (int)llround(fmax(-1e6, fmin(luck, 1e6)) * HUNDREDTHS + 1e-5);
}

void luck_add(Luck *luck, const Gamble *gamble, int sign, Arena *scratch)
{
    SumTerm *terms = ARENA_NEW(scratch, SumTerm, gamble->fall_count);
    int least = 0;
    int most = 0;
    for (size_t i = 0; i < gamble->fall_count; i++) {
        terms[i] = (SumTerm){sign * score_of(gamble->falls[i].luck), gamble->falls[i].chance};
        least = terms[i].value < least ? terms[i].value : least;
        most = terms[i].value > most ? terms[i].value : most;
    }
    if (gamble->recorded)
        luck->total += sign * gamble->luck;
    if (least == most)
        return;
    sum_add(gamble->recorded ? &luck->recorded : &luck->unrecorded, terms, gamble->fall_count);
    if (gamble->recorded) {
        luck->rolls += gamble->rolls;
        luck->score += (int64_t)sign * score_of(gamble->luck);
    } else {
        luck->worst += least;
        luck->best += most;
    }
}

void luck_merge(Luck *total, const Luck *part)
{
    total->rolls += part->rolls;
    total->total += part->total;
    total->score += part->score;
    total->worst += part->worst;
    total->best += part->best;
    sum_merge(&total->recorded, &part->recorded);
    sum_merge(&total->unrecorded, &part->unrecorded);
}

void luck_free(Luck *luck)
{
    sum_free(&luck->recorded);
    sum_free(&luck->unrecorded);
}

double luck_spread(const Luck *luck)
{
    return sqrt(luck->recorded.variance) / HUNDREDTHS;
}

Tails luck_tails(const Luck *luck)
{
    return sum_tails(&luck->recorded, luck->score);
}

LuckCall luck_call(const Luck *luck, Tails tails)
{
    if (tails.low > LUCK_LEVEL && tails.high > LUCK_LEVEL)
        return LUCK_ORDINARY;
    const bool good = tails.high <= LUCK_LEVEL;
    if (luck->unrecorded.count > 0) {
        Sum all = {0};
        sum_merge(&all, &luck->recorded);
        sum_merge(&all, &luck->unrecorded);
        tails = sum_tails(&all, luck->score + (good ? luck->worst : luck->best));
        sum_free(&all);
    }
    if ((good ? tails.high : tails.low) > LUCK_LEVEL)
        return LUCK_ORDINARY;
    return good ? LUCK_GOOD : LUCK_BAD;
}

void course_add(Course *course, uint64_t step, const Luck *luck, Arena *arena)
{
    if (course->added >> course->halvings == MOST_COURSE_POINTS) {
        for (size_t i = 0; i < MOST_COURSE_POINTS / 2; i++)
            course->points[i] = course->points[2 * i + 1];
        course->halvings++;
    }
    const size_t place = (size_t)(course->added++ >> course->halvings);
    if (course->halvings == 0)
        course->points = arena_grow(arena, course->points, place, sizeof *course->points);
    course->points[place] = (CoursePoint){step, luck->total, luck_spread(luck)};
    course->count = place + 1;
}
