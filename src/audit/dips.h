/* Inside the search for dips: what it shares with their wording. */
#ifndef UMPIRE_AUDIT_DIPS_H
#define UMPIRE_AUDIT_DIPS_H

#include "audit/features.h"

/* Some harm to one role or worse; or some benefit or better. */
typedef struct {
    size_t victim;
    int64_t weight;
    Value value; /* the first that has that weight */
} Bar;

typedef struct {
    Auditor *auditor;
    const Survey *survey;
    size_t index;
    const Result *result;
    Values values; /* all that the result can be */

    size_t *bar_of;     /* for each of those; NOT_FOUND if it is no harm */
    size_t *bar_of_row; /* the same, by the rows of the spreads */
    Bar *bars;          /* each just before the next worse, if there is one */
    size_t bar_count;
    bool is_sound; /* it is never unknown, and has no gap or overlap */

    /* The number in hand. */
    const Feature *number;
    const bool *held; /* the inputs that stay */
    Values points;    /* the values of it at which anything changes */
    Diagram *chances; /* at each of those */
    Tuples patterns;  /* for a line that dips: whether each point shows it, and then each bar */
    Diagram lines;    /* the number of the pattern */
    Value *pattern;

    /* The line in hand. */
    size_t *places; /* of those points at which it has chances */
    size_t length;
    double *reaches; /* place by place, the chance of each bar, and then that the result arises */
} DipSearch;

static inline bool has_worse(const DipSearch *search, size_t bar)
{
    const Bar *it = &search->bars[bar];
    return bar + 1 < search->bar_count && it[1].victim == it->victim &&
           (it[1].weight < 0) == (it->weight < 0);
}

static inline double chance_at(const DipSearch *search, size_t place, size_t bar)
{
    return search->reaches[place * (search->bar_count + 1) + bar];
}

static inline Diagram where_number_is(const DipSearch *search, Value value)
{
    return diagram_between(search->survey->space->diagrams, search->number->values, value, value);
}

/* A dip as it is told: one bar, and three places on a line at which its chance turns. */
typedef struct {
    size_t bar;
    size_t places[3];
} Turn;

/* dip_words.c: "the target is driven back or worse"; "1/2 at 2, 1/6 at 3 and 5/6 at 4". */
void text_add_bar(Text *text, const DipSearch *search, size_t index);
void text_add_turn(Text *text, const DipSearch *search, Turn turn, const Value *example);

#endif
