/* Finds the fillings by which one order is to be judged, and sifts them by the evidence. */
#ifndef UMPIRE_JUDGE_FIT_EVIDENCE_H
#define UMPIRE_JUDGE_FIT_EVIDENCE_H

#include "judge/judged.h"

/* Enough for nearly any order, and a fortieth of the usual budget. */
enum { QUICK_BUDGET = 100000 };

typedef enum {
    PROVISO_LEGAL,    /* the order is illegal without it */
    PROVISO_SUPPOSED, /* the same, and it is a unit's default that must give way */
    PROVISO_FITTING   /* the dice, working or results do not fit without it */
} ProvisoKind;

/* An assumption that had to give way. */
typedef struct {
    ProvisoKind kind;
    size_t input;
    ValueSet was;
    ValueSet needed;
    size_t group; /* any one of a group will do */
} Proviso;

typedef struct {
    const State *state;
    const Cast *cast;
    const Plan *plan;
    const Evidence *evidence; /* may be NULL */
    Arena *arena;
    Given *givens;
    bool revised; /* they are no longer just the beliefs */
    Proviso *provisos;
    size_t proviso_count;
    size_t budget;      /* as in a Question */
    const bool *steps;  /* likewise */
    bool only_breaches; /* it is illegal, and too open for anything more to be run */
    Exploration found;
    /* For each row found. */
    bool *kept;     /* it is left after the dice and the working have had their say */
    bool *agreeing; /* it is kept, and gives the claimed results */
    bool wrong;
    bool slip;
} Inquiry;

/* Takes the cast's beliefs as they are, and explores nothing yet. */
Inquiry inquiry_open(const State *state, const Cast *cast, const Evidence *evidence, Arena *arena);
/* Explores, opening any assumption that alone makes the order illegal. */
void inquiry_find_legal(Inquiry *inquiry);
/* The same, then vouching, sifting, and opening whatever stale assumption is in the way. */
void inquiry_hold(Inquiry *inquiry);

Exploration inquiry_explore(const Inquiry *inquiry, const Given *givens, Purpose purpose);
/* The phase of an order that has one, or VALUE_UNKNOWN if that is open. */
Value inquiry_phase(const Inquiry *inquiry);
/* A mark for each slot that the step depends on; with `past_dice`, through earlier rolls too. */
void inquiry_mark_sources(const Inquiry *inquiry, const Step *step, bool past_dice, bool *slots);
/* Could the input be other than we took it to be? Options never are. */
bool inquiry_is_assumed(const Inquiry *inquiry, size_t input);
bool inquiry_supposes(const Inquiry *inquiry, size_t input);
/* An input's values in some marginals, or as it was given if it was too wide to follow. */
ValueSet inquiry_input(const Inquiry *inquiry, Marginals marginals, size_t input);

#endif
