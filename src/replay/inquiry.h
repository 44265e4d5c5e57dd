/* Finds the fillings by which one order is to be judged, and sifts them by the evidence. */
#ifndef UMPIRE_REPLAY_INQUIRY_H
#define UMPIRE_REPLAY_INQUIRY_H

#include "replay/judged.h"

typedef struct {
    const State *state;
    const Cast *cast;
    const Plan *plan;
    const Evidence *evidence; /* may be NULL */
    Arena *arena;
    Given *givens;
    bool revised; /* they are no longer just the beliefs */
    Exploration found;
    /* For each row found. */
    bool *kept;     /* it is left after the dice and the working have had their say */
    bool *agreeing; /* it is kept, and gives the claimed results */
    bool wrong;
    bool slip;
} Inquiry;

/* Takes the cast's beliefs as they are, and explores nothing yet. */
Inquiry inquiry_open(const State *state, const Cast *cast, const Evidence *evidence, Arena *arena);
/* Explores, opening any default that alone makes the order illegal. */
void inquiry_find_legal(Inquiry *inquiry);
/* The same, then vouching and sifting. */
void inquiry_hold(Inquiry *inquiry);

Exploration inquiry_explore(const Inquiry *inquiry, const Given *givens, Purpose purpose);
/* The phase of an order that has one, or VALUE_UNKNOWN if that is open. */
Value inquiry_phase(const Inquiry *inquiry);
/* A mark for each slot that the step depends on; with `past_dice`, through earlier rolls too. */
void inquiry_mark_sources(const Inquiry *inquiry, const Step *step, bool past_dice, bool *slots);
/* Could the input be other than we took it to be? Options never are. */
bool inquiry_is_assumed(const Inquiry *inquiry, size_t input);
/* An input's values in some marginals, or as it was given if it was too wide to follow. */
ValueSet inquiry_input(const Inquiry *inquiry, Marginals marginals, size_t input);

#endif
