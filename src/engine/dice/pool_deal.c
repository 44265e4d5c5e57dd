/* Ranks need the dice in order, so the scores are dealt out from the highest down: each to as many
 * of the dice that are left as may show it. Two handfuls are dealt together, and a pair is decided
 * when its second die is placed. Neither's dice need be remembered, only how many have gone.
 *
 * A state is the outcome so far; how many dice are left in each group of like dice; and how many
 * of the leading hand's dice have the score being dealt. */
#include "engine/dice/listing.h"

#include <string.h>

/* With the budget of moves, this keeps a pool within some tens of megabytes. */
enum { MOST_STATES = 400000 };

typedef struct {
    const Pool *die;
    size_t hand;
    size_t next; /* its first fall that has not been dealt */
} Group;

typedef struct {
    const Hand *hands;
    size_t hand_count;
    size_t starts[2]; /* of each hand's outcome */
    size_t leader;    /* the hand whose dice are dealt first, where scores are equal */
    bool tells_ties;  /* the order of dealing is not enough to tell how a tie goes */
    Value most_sum;
    Group *groups;
    size_t group_count;
    size_t outcome_width;
    size_t width;
    Tally tallies[2];
    Tally *now, *next;
    Value *state;
    mpz_t ways;
} Dealing;

static void form_groups(Dealing *dealing, Arena *arena)
{
    const size_t most =
        dealing->hands[0].handful->number + dealing->hands[dealing->hand_count - 1].handful->number;
    dealing->groups = ARENA_NEW(arena, Group, most + 1);
    dealing->state = ARENA_NEW(arena, Value, dealing->outcome_width + most + 1);
    for (size_t h = 0; h < dealing->hand_count; h++) {
        const Hand *hand = &dealing->hands[h];
        outcome_start(hand->handful, dealing->state + dealing->starts[h]);
        for (size_t i = 0; i < hand->handful->number; i++) {
            size_t g = 0;
            while (g < dealing->group_count && dealing->groups[g].die != hand->dice[i])
                g++;
            if (g == dealing->group_count)
                dealing->groups[dealing->group_count++] = (Group){hand->dice[i], h, 0};
            dealing->state[dealing->outcome_width + g]++;
        }
    }
    dealing->width = dealing->outcome_width + dealing->group_count + 1;
}

/* Being dealt first wins a tie. That does for every pair, unless this says otherwise. */
static bool must_tell_ties(const Dealing *dealing, size_t leader)
{
    for (size_t h = 0; h < dealing->hand_count; h++) {
        const Handful *handful = dealing->hands[h].handful;
        for (size_t i = 0; i < handful->roll->reading_count; i++)
            if (handful_reads(handful, i, READING_PAIRS) &&
                handful->roll->readings[i].ties != (h == leader))
                return true;
    }
    return false;
}

static size_t placed_of(const Dealing *dealing, const Value *state, size_t hand)
{
    size_t placed = dealing->hands[hand].handful->number;
    for (size_t g = 0; g < dealing->group_count; g++)
        if (dealing->groups[g].hand == hand)
            placed -= (size_t)state[dealing->outcome_width + g];
    return placed;
}

/* How many of `count` places from `first` come before `end`. */
static Value places_before(size_t first, size_t count, size_t end)
{
    return end <= first ? 0 : (Value)(end - first < count ? end - first : count);
}

static void add_pairs(const Dealing *dealing, size_t hand, Value won, Value tied)
{
    const Handful *handful = dealing->hands[hand].handful;
    for (size_t i = 0; i < handful->roll->reading_count; i++)
        if (handful_reads(handful, i, READING_PAIRS))
            dealing->state[dealing->starts[hand] + 1 + i] +=
                won + (handful->roll->readings[i].ties ? tied : 0);
}

/* The rival's dice that already stand in these places are at least as high. */
static void decide_pairs(const Dealing *dealing, size_t hand, size_t first, size_t count,
                         size_t rivals)
{
    Value *level = &dealing->state[dealing->width - 1];
    const size_t equal = hand == dealing->leader ? 0 : (size_t)*level;
    const Value higher = places_before(first, count, rivals - equal);
    const Value tied = places_before(first, count, rivals) - higher;
    add_pairs(dealing, 1 - hand, higher, tied);
    add_pairs(dealing, hand, 0, tied);
    if (hand == dealing->leader && dealing->tells_ties)
        *level += (Value)count;
}

static void place(const Dealing *dealing, const Group *group, size_t higher, size_t count)
{
    const Handful *handful = dealing->hands[group->hand].handful;
    const Value *fall = pool_outcome(group->die, group->next);
    Value *outcome = dealing->state + dealing->starts[group->hand];
    outcome_place(handful, fall[0], higher, count, outcome);
    for (size_t i = 1; i < group->die->width; i++)
        if (fall[i] != 0)
            outcome[i] += fall[i] * (Value)count;
    for (size_t i = 0; handful->horizons != NULL && i < group->die->width; i++) {
        const Value most = i == 0 ? dealing->most_sum : handful->horizons[i].score;
        outcome[i] = outcome[i] > most ? most : outcome[i];
    }
}

/* Gives how many moves it made. */
static size_t deal_from_state(Dealing *dealing, size_t from, size_t g, bool new_score)
{
    const Group *group = &dealing->groups[g];
    const Value *before = tuples_row(&dealing->now->rows, from);
    const size_t higher = placed_of(dealing, before, group->hand);
    const size_t rivals = dealing->hand_count > 1 ? placed_of(dealing, before, 1 - group->hand) : 0;
    const size_t left = (size_t)before[dealing->outcome_width + g];
    const size_t fewest = group->next + 1 == group->die->count ? left : 0;
    mpz_srcptr sides = dealing->now->weighted ? group->die->weights[group->next] : NULL;
    if (sides != NULL) {
        mpz_pow_ui(dealing->ways, sides, (uint32_t)fewest);
        mpz_mul(dealing->ways, dealing->ways, tally_weight(dealing->now, from));
    }
    for (size_t count = fewest; count <= left; count++) {
        memcpy(dealing->state, before, dealing->width * sizeof(Value));
        dealing->state[dealing->outcome_width + g] -= (Value)count;
        if (new_score)
            dealing->state[dealing->width - 1] = 0;
        if (count > 0)
            place(dealing, group, higher, count);
        if (count > 0 && dealing->hand_count > 1)
            decide_pairs(dealing, group->hand, higher, count, rivals);
        tally_add(dealing->next, dealing->state, dealing->width, dealing->ways, NULL);
        if (sides != NULL && count < left) {
            mpz_mul(dealing->ways, dealing->ways, sides);
            mpz_mul_ui(dealing->ways, dealing->ways, (uint32_t)(left - count));
            mpz_divexact_ui(dealing->ways, dealing->ways, (uint32_t)count + 1);
        }
    }
    return (left - fewest + 1) *
           (1 + dealing->group_count / 8 + (sides != NULL ? weight_cost(dealing->ways) : 0));
}

static Value next_score(const Dealing *dealing, const Group *group)
{
    const Value net = dealing->hand_count > 1 ? dealing->hands[group->hand].handful->net : 0;
    return *pool_outcome(group->die, group->next) + net;
}

/* NOT_FOUND once all is dealt. */
static size_t next_group(const Dealing *dealing)
{
    size_t best = NOT_FOUND;
    for (size_t g = 0; g < dealing->group_count; g++) {
        const Group *group = &dealing->groups[g];
        if (group->next == group->die->count)
            continue;
        const int64_t lead = best == NOT_FOUND ? 1
                                               : (int64_t)next_score(dealing, group) -
                                                     next_score(dealing, &dealing->groups[best]);
        if (lead > 0 || (lead == 0 && group->hand == dealing->leader))
            best = g;
    }
    return best;
}

static void turn_over(Dealing *dealing)
{
    Tally *done = dealing->now;
    dealing->now = dealing->next;
    dealing->next = done;
    tuples_clear(&done->rows);
}

static bool deal_all(Dealing *dealing, PoolEffort effort)
{
    Value last_score = VALUE_NONE;
    for (size_t g; (g = next_group(dealing)) != NOT_FOUND; dealing->groups[g].next++) {
        const Value score = next_score(dealing, &dealing->groups[g]);
        for (size_t from = 0; from < dealing->now->rows.count; from++) {
            const size_t moves = deal_from_state(dealing, from, g, score != last_score);
            if (!pool_spend(effort, dealing->next->rows.count > MOST_STATES ? UINT64_MAX : moves))
                return false;
        }
        last_score = score;
        turn_over(dealing);
    }
    return true;
}

/* Merges the states that differ only in what was needed on the way. */
static void keep_outcomes(Dealing *dealing)
{
    const Horizon *horizon = dealing->hands->handful->horizons;
    for (size_t row = 0; row < dealing->now->rows.count; row++) {
        memcpy(dealing->state, tuples_row(&dealing->now->rows, row),
               dealing->width * sizeof(Value));
        if (horizon != NULL && dealing->state[0] > horizon->score)
            dealing->state[0] = horizon->score;
        tally_add(dealing->next, dealing->state, dealing->outcome_width,
                  tally_weight(dealing->now, row), NULL);
    }
    turn_over(dealing);
}

Pool pool_deal(const Hand *hands, size_t hand_count, PoolEffort effort)
{
    const Handful *first = hands->handful;
    Dealing dealing = {.hands = hands,
                       .hand_count = hand_count,
                       .starts = {0, outcome_width(first)},
                       .most_sum = first->horizons != NULL ? horizon_with_slack(first, 0) : 0,
                       .outcome_width = outcome_width(first) +
                                        (hand_count > 1 ? outcome_width(hands[1].handful) : 0),
                       .tallies = {{.weighted = first->weighted}, {.weighted = first->weighted}}};
    dealing.now = &dealing.tallies[0];
    dealing.next = &dealing.tallies[1];
    dealing.leader = must_tell_ties(&dealing, 0);
    dealing.tells_ties = must_tell_ties(&dealing, dealing.leader);
    form_groups(&dealing, effort.arena);
    mpz_init_set_ui(dealing.ways, 1);
    tally_add(dealing.now, dealing.state, dealing.width, dealing.ways, NULL);
    Pool pool = {0};
    if (deal_all(&dealing, effort)) {
        if (dealing.tells_ties || first->horizons != NULL)
            keep_outcomes(&dealing);
        pool = tally_pool(dealing.now, dealing.outcome_width, NULL, effort.arena);
    }
    tally_free(dealing.now);
    tally_free(dealing.next);
    mpz_clear(dealing.ways);
    return pool;
}
