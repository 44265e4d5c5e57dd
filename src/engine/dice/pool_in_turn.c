/* Running readings take the dice one at a time, in the order listed. */
#include "engine/dice/listing.h"

#include <string.h>

enum { MOST_STATES = 200000, MOVES_A_DIE = 2 };

/* Every running reading sees the others as they were before this die. */
static void take_die(const Handful *handful, const Value *before, const Value *fall, Value *after)
{
    const size_t readings = handful->roll->reading_count;
    handful->frame[handful->slots->die_in_hand] = fall[0] + handful->net;
    memcpy(handful->frame + handful->slots->readings, before + 1, readings * sizeof(Value));
    after[0] = handful->wants_sum ? before[0] + fall[0] : 0;
    for (size_t i = 0; i < readings; i++)
        after[1 + i] = handful_reads(handful, i, READING_RUNNING)
                           ? node_value(handful->running[2 * i + 1], handful->frame)
                           : before[1 + i] + fall[1 + i];
}

Pool pool_in_turn(Hand hand, PoolEffort effort)
{
    const Handful *handful = hand.handful;
    const size_t width = outcome_width(handful);
    Tally tallies[] = {{.weighted = handful->weighted}, {.weighted = handful->weighted}};
    Value *state = ARENA_NEW(effort.arena, Value, width);
    outcome_start(handful, state);
    mpz_t one;
    mpz_init_set_ui(one, 1);
    tally_add(&tallies[0], state, width, one, NULL);
    mpz_clear(one);
    size_t taken = 0;
    for (; taken < handful->number; taken++) {
        const Pool *die = hand.dice[taken];
        Tally *now = &tallies[taken % 2];
        Tally *next = &tallies[1 - taken % 2];
        const uint64_t moves = (uint64_t)now->rows.count * die->count;
        const size_t cost = MOVES_A_DIE + (now->weighted ? weight_cost(tally_weight(now, 0)) : 0);
        if (!pool_spend(effort, now->rows.count > MOST_STATES ? UINT64_MAX : moves * cost))
            break;
        tuples_clear(&next->rows);
        for (size_t from = 0; from < now->rows.count && next->rows.count <= MOST_STATES; from++) {
            for (size_t f = 0; f < die->count; f++) {
                take_die(handful, tuples_row(&now->rows, from), pool_outcome(die, f), state);
                tally_add(next, state, width, tally_weight(now, from),
                          now->weighted ? die->weights[f] : NULL);
            }
        }
    }
    Tally *last = &tallies[taken % 2];
    const bool is_whole = pool_spend(effort, last->rows.count > MOST_STATES ? UINT64_MAX : 0);
    const Pool pool = is_whole ? tally_pool(last, width, NULL, effort.arena) : (Pool){0};
    tally_free(&tallies[0]);
    tally_free(&tallies[1]);
    return pool;
}
