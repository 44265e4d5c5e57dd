/* The tails of a sum of independent variables, by convolution in doubles. */
#include "stats/tail.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Dropping ends below this keeps a distribution somewhat over so many standard deviations wide. */
static const double NEGLIGIBLE = 1e-50;
static const double DEVIATIONS_KEPT = 25;
/* Multiplications, and entries in one distribution: a tenth of a second or so, and 8 MB. */
static const double STEP_BUDGET = 2e8;
enum { WIDEST = 1 << 20 };

typedef struct SumGroup {
    SumTerm *terms; /* by rising value, each once, none impossible */
    size_t count;
    uint64_t repeats;
} SumGroup;

/* By chance too, so that equal values are added up in the same order by any qsort(). */
static int compare_terms(const void *a, const void *b)
{
    const SumTerm *left = a;
    const SumTerm *right = b;
    if (left->value != right->value)
        return left->value < right->value ? -1 : 1;
    return (left->chance > right->chance) - (left->chance < right->chance);
}

static SumGroup group_new(const SumTerm *terms, size_t count, uint64_t repeats)
{
    SumGroup group = {memory_new(count, sizeof(SumTerm)), 0, repeats};
    memcpy(group.terms, terms, count * sizeof(SumTerm));
    qsort(group.terms, count, sizeof(SumTerm), compare_terms);
    for (size_t i = 0; i < count; i++) {
        SumTerm term = group.terms[i];
        if (group.count > 0 && group.terms[group.count - 1].value == term.value)
            group.terms[group.count - 1].chance += term.chance;
        else if (term.chance > 0)
            group.terms[group.count++] = term;
    }
    return group;
}

static int compare_groups(const SumGroup *a, const SumGroup *b)
{
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        const int order = compare_terms(&a->terms[i], &b->terms[i]);
        if (order != 0)
            return order;
    }
    return (a->count > b->count) - (a->count < b->count);
}

static void add_moments(Sum *sum, const SumGroup *group)
{
    double mean = 0;
    double variance = 0;
    for (size_t i = 0; i < group->count; i++)
        mean += group->terms[i].chance * group->terms[i].value;
    for (size_t i = 0; i < group->count; i++) {
        double gap = group->terms[i].value - mean;
        variance += group->terms[i].chance * gap * gap;
    }
    sum->count += group->repeats;
    sum->mean += mean * (double)group->repeats;
    sum->variance += variance * (double)group->repeats;
}

/* Takes over the group's terms. The groups are kept in order. */
static void add_group(Sum *sum, SumGroup group)
{
    add_moments(sum, &group);
    size_t low = 0;
    for (size_t high = sum->group_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = compare_groups(&group, &sum->groups[middle]);
        if (order == 0) {
            sum->groups[middle].repeats += group.repeats;
            free(group.terms);
            return;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    sum->groups =
        memory_reserve(sum->groups, &sum->group_capacity, sum->group_count + 1, sizeof group);
    memmove(&sum->groups[low + 1], &sum->groups[low], (sum->group_count - low) * sizeof group);
    sum->groups[low] = group;
    sum->group_count++;
}

void sum_add(Sum *sum, const SumTerm *terms, size_t count)
{
    if (count == 0)
        return;
    SumGroup group = group_new(terms, count, 1);
    if (group.count > 0)
        add_group(sum, group);
    else
        free(group.terms);
}

void sum_merge(Sum *sum, const Sum *other)
{
    for (size_t i = 0; i < other->group_count; i++) {
        const SumGroup *group = &other->groups[i];
        add_group(sum, group_new(group->terms, group->count, group->repeats));
    }
}

void sum_free(Sum *sum)
{
    for (size_t i = 0; i < sum->group_count; i++)
        free(sum->groups[i].terms);
    free(sum->groups);
    *sum = (Sum){0};
}

/* The chances of `first`, `first` + 1 and so on. */
typedef struct {
    int64_t first;
    double *chances;
    size_t width;
} Spread;

static Spread spread_new(int64_t first, size_t width)
{
    return (Spread){first, memory_new(width, sizeof(double)), width};
}

static Spread always_zero(void)
{
    Spread spread = spread_new(0, 1);
    spread.chances[0] = 1;
    return spread;
}

static void add_scaled(double *restrict to, const double *restrict from, size_t count, double scale)
{
    for (size_t i = 0; i < count; i++)
        to[i] += from[i] * scale;
}

/* Adds an independent variable, which may be a copy of the total itself. */
static bool convolve(Spread *total, const Spread *other, double *budget)
{
    size_t possible = 0;
    for (size_t i = 0; i < other->width; i++)
        possible += other->chances[i] > 0 ? 1 : 0;
    *budget -= (double)total->width * (double)possible;
    if (*budget < 0 || total->width + other->width > WIDEST)
        return false;
    Spread result = spread_new(total->first + other->first, total->width + other->width - 1);
    for (size_t i = 0; i < other->width; i++)
        if (other->chances[i] > 0)
            add_scaled(result.chances + i, total->chances, total->width, other->chances[i]);
    /* Negligible ends are dropped. */
    while (result.width > 1 && result.chances[result.width - 1] < NEGLIGIBLE)
        result.width--;
    size_t dropped = 0;
    while (dropped + 1 < result.width && result.chances[dropped] < NEGLIGIBLE)
        dropped++;
    result.first += (int64_t)dropped;
    result.width -= dropped;
    memmove(result.chances, result.chances + dropped, result.width * sizeof(double));
    free(total->chances);
    *total = result;
    return true;
}

/* The sum can only be `least`, plus a whole number of `step`. */
typedef struct {
    int64_t least;
    int64_t step;
} Lattice;

static Lattice lattice_of(const Sum *sum)
{
    Lattice lattice = {0};
    for (size_t g = 0; g < sum->group_count; g++) {
        const SumGroup *group = &sum->groups[g];
        lattice.least += group->terms[0].value * (int64_t)group->repeats;
        for (size_t i = 1; i < group->count; i++) {
            for (int64_t gap = (int64_t)group->terms[i].value - group->terms[0].value; gap > 0;) {
                const int64_t rest = lattice.step % gap;
                lattice.step = gap;
                gap = rest;
            }
        }
    }
    lattice.step += lattice.step == 0;
    return lattice;
}

/* Builds the group's own sum by doubling, then adds that. It counts steps above its least. */
static bool convolve_group(Spread *total, const SumGroup *group, int64_t step, double *budget)
{
    int64_t first = group->terms[0].value;
    int64_t width = (group->terms[group->count - 1].value - first) / step + 1;
    if (width > WIDEST)
        return false;
    Spread one = spread_new(0, (size_t)width);
    for (size_t i = 0; i < group->count; i++)
        one.chances[(group->terms[i].value - first) / step] = group->terms[i].chance;

    Spread many = always_zero();
    bool fits = true;
    for (uint64_t bit = UINT64_C(1) << 63; bit > 0 && fits; bit >>= 1)
        if (bit <= group->repeats)
            fits = convolve(&many, &many, budget) &&
                   ((group->repeats & bit) == 0 || convolve(&many, &one, budget));
    fits = fits && convolve(total, &many, budget);
    free(one.chances);
    free(many.chances);
    return fits;
}

/* Each tail is summed on its own: 1 minus the other would lose a small one. */
static Tails spread_tails(const Spread *spread, Lattice lattice, int64_t actual)
{
    double all = 0;
    Tails tails = {0};
    for (size_t i = 0; i < spread->width; i++) {
        int64_t value = lattice.least + lattice.step * (spread->first + (int64_t)i);
        all += spread->chances[i];
        tails.low += value <= actual ? spread->chances[i] : 0;
        tails.high += value >= actual ? spread->chances[i] : 0;
    }
    return (Tails){tails.low / all, tails.high / all, false};
}

static Tails normal_tails(const Sum *sum, int64_t actual)
{
    double excess = (double)actual - sum->mean;
    double scale = sqrt(2 * sum->variance);
    return (Tails){erfc((-excess - 0.5) / scale) / 2, erfc((excess - 0.5) / scale) / 2, true};
}

/* About how wide a sum is, once its ends are trimmed. */
static double likely_width(const Sum *sum)
{
    double range = 0;
    for (size_t g = 0; g < sum->group_count; g++) {
        const SumGroup *group = &sum->groups[g];
        const double span = (double)group->terms[group->count - 1].value - group->terms[0].value;
        range += span * (double)group->repeats;
    }
    return fmin(range, DEVIATIONS_KEPT * sqrt(sum->variance));
}

/* Foresees the multiplications, so that no budget is spent on a sum that cannot be finished. */
static bool exceeds_budget(const Sum *sum, int64_t step)
{
    Sum so_far = {.groups = sum->groups};
    double work = 0;
    for (size_t g = 0; g < sum->group_count && work <= STEP_BUDGET; g++) {
        SumGroup *group = &sum->groups[g];
        Sum alone = {.groups = group, .group_count = 1};
        add_moments(&alone, group);
        /* The ways to share a group's repeats among its terms. */
        double ways = 1;
        for (size_t i = 1; i < group->count && ways < WIDEST; i++)
            ways *= (double)(group->repeats + i) / (double)i;
        const double possible = fmin(likely_width(&alone) / (double)lattice_of(&alone).step, ways);
        work += (likely_width(&so_far) + likely_width(&alone) / 4) / (double)step * possible;
        add_moments(&so_far, group);
        so_far.group_count++;
    }
    return work > STEP_BUDGET;
}

Tails sum_tails(const Sum *sum, int64_t actual)
{
    const Lattice lattice = lattice_of(sum);
    Spread total = always_zero();
    double budget = STEP_BUDGET;
    bool fits = !exceeds_budget(sum, lattice.step);
    for (size_t i = 0; i < sum->group_count && fits; i++)
        fits = convolve_group(&total, &sum->groups[i], lattice.step, &budget);
    Tails tails = fits ? spread_tails(&total, lattice, actual) : normal_tails(sum, actual);
    free(total.chances);
    return tails;
}
