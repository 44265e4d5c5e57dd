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
    const Participants *participants;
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
} Fit;

/* Takes the participants' beliefs as they are, and explores nothing yet. */
Fit fit_open(const State *state, const Participants *participants, const Evidence *evidence,
             Arena *arena);
/* Explores, opening any assumption that alone makes the order illegal. */
void fit_find_legal(Fit *fit);
/* The same, then vouching, sifting, and opening whatever stale assumption is in the way. */
void fit_evidence(Fit *fit);

Exploration fit_explore(const Fit *fit, const Given *givens, Purpose purpose);
/* The phase of an order that has one, or VALUE_UNKNOWN if that is open. */
Value fit_phase(const Fit *fit);
/* A mark for each slot that the step depends on; with `past_dice`, through earlier rolls too. */
void fit_mark_sources(const Fit *fit, const Step *step, bool past_dice, bool *slots);
/* Could the input be other than we took it to be? Options never are. */
bool fit_is_assumed(const Fit *fit, size_t input);
bool fit_supposes(const Fit *fit, size_t input);
/* An input's values in some marginals, or as it was given if it was too wide to follow. */
ValueSet fit_input(const Fit *fit, Marginals marginals, size_t input);

#endif
