/* From the step that throws a roll to its handful, and the pools that one run has listed. */
#ifndef UMPIRE_ENGINE_DICE_THROW_H
#define UMPIRE_ENGINE_DICE_THROW_H

#include "engine/dice/pool.h"
#include "engine/dice/told_throws.h"

/* A throw's `more`: these; two nodes for each reading; the number and the die of each of Roll.with;
 * and `when`, `from` and `to` for each of Roll.agains. */
enum { THROW_NUMBER, THROW_DIE, THROW_KEEP, THROW_NET, THROW_READINGS };

/* What a step shows of its dice, though they may be no handful. */
typedef struct {
    Value number;
    Value die;
} Thrown;

/* False if something that it needs is unknown. The handful holds until the roll is next described.
 */
bool throw_describe(Run *run, const Step *step, Value net, Thrown *thrown, Handful *handful);
/* The edges of a count, as natural scores. False if one is unknown. */
bool throw_span(Run *run, const Node *from, const Node *to, Value net, Span *span);
/* Enough of a roll's handful to throw it or to sort its throws, from the slots that its throw
 * reads. False if they do not tell that much. */
bool handful_in_frame(const Plan *plan, size_t roll, Value *frame, Handful *handful, Arena *arena);
/* Likewise, the natural scores that one of its counts takes. */
bool count_span_in_frame(const Plan *plan, size_t roll, size_t reading, Value *frame, Span *span,
                         Arena *arena);

/* Room for one outcome of the roll. */
Value *throw_room_for_outcome(Run *run, size_t roll);
/* As tellings_of(), but remembered. They hold until the next are asked for. */
const Tellings *throw_tellings(Run *run, const Handful *handful, const RollEvidence *evidence);

/* One handful, or two that have been paired off, as far as they have been read. */
typedef struct {
    Handful hands[2];
    size_t hand_count;
    Pool pool; /* of no outcomes if the budget ran out */
} Listed;

/* The number by which the run knows these hands and their pool. `source` tells apart what their
 * fields do not: the same source must mean the same `told` and `sum`. */
size_t throw_list(Run *run, const Handful *hands, size_t hand_count, const Value *source,
                  size_t source_length);
/* It holds until the next is listed. */
const Listed *throw_listed(const Run *run, size_t number);
/* Picks an outcome, with its weight. NOT_FOUND if there is none. */
size_t throw_pick(Run *run, const Pool *pool);

/* So many like dice, whose outcome is just the sum of theirs. */
typedef struct {
    size_t number;
    size_t listed; /* of one of them */
} Series;

/* A number for the handful as a series, or 0 if it is none. */
unsigned series_name(Run *run, const Handful *handful);
Series series_named(const Run *run, unsigned name);

/* A fall names one outcome of one listing, so that a slot can hold it for late readings. */
Value fall_name(Run *run, size_t listed, const Value *outcome);
const Listed *fall_listed(const Run *run, Value fall);
const Value *fall_outcome(const Run *run, Value fall);
/* The outcomes of a listing that agree with one or two earlier falls, in all but `column`. */
const Pool *fall_narrow(Run *run, size_t listed, const Value falls[2], size_t column);

#endif
