#include "fight/chain.h"

#include "base/memory.h"
#include "engine/weights.h"
#include "fight/circle.h"

#include <stdlib.h>

enum { WORK_OF_A_WAY = 8, WORK_OF_A_VISIT = 150, BYTES_OF_A_STOP = 56 };

typedef struct {
    Ways ways;
    bool followed;
    bool listed;     /* it is in Chain.holding */
    bool stacked;    /* it is in Chain.stack */
    uint32_t seen;   /* when the latest search came to it */
    uint32_t lowest; /* the earliest on the stack that it is known to lead to */
    uint32_t next;   /* which of its ways the search tries next */
    uint32_t place;  /* one more than its place in the circle being solved; else 0 */
} Stop;

typedef struct {
    uint32_t *items;
    size_t count;
    size_t capacity;
} Numbers;

struct Chain {
    ChainSource source;
    Budget *budget;
    Stop *stops;
    size_t stop_count;
    size_t stop_capacity;

    uint32_t clock;
    Numbers path;
    Numbers stack;
    Numbers sorted; /* circle by circle, each after all that it leads to */
    Numbers starts; /* where each circle starts in `sorted` */
    size_t largest_circle;

    Weights shares;  /* for each position, the chance that has reached it and not gone on */
    Numbers holding; /* all that have a share, and some that had one */
    Weights flows;   /* for each position being left: what goes on for each unit of weight */
    mpz_t denominator;
    mpz_t moves;
    mpz_t factor;
    mpz_t spare;
};

static void push(Numbers *numbers, size_t number)
{
    numbers->items =
        memory_reserve(numbers->items, &numbers->capacity, numbers->count + 1, sizeof(uint32_t));
    numbers->items[numbers->count++] = (uint32_t)number;
}

Chain *chain_new(ChainSource source, Budget *budget)
{
    Chain *chain = memory_new(1, sizeof *chain);
    chain->source = source;
    chain->budget = budget;
    mpz_inits(chain->denominator, chain->moves, chain->factor, chain->spare, NULL);
    return chain;
}

void chain_free(Chain *chain)
{
    free(chain->stops);
    free(chain->path.items);
    free(chain->stack.items);
    free(chain->sorted.items);
    free(chain->starts.items);
    free(chain->holding.items);
    weights_free(&chain->shares);
    weights_free(&chain->flows);
    mpz_clears(chain->denominator, chain->moves, chain->factor, chain->spare, NULL);
    free(chain);
}

ChainSize chain_size(const Chain *chain)
{
    return (ChainSize){chain->largest_circle, integer_digits(chain->denominator)};
}

/* The address holds until a higher position is asked for. */
static Stop *stop_at(Chain *chain, size_t position)
{
    if (position >= chain->stop_count) {
        budget_keep(chain->budget, TASK_POSITIONS,
                    (position + 1 - chain->stop_count) * (BYTES_OF_A_STOP + BYTES_OF_A_NUMBER));
        chain->stops =
            memory_reserve(chain->stops, &chain->stop_capacity, position + 1, sizeof(Stop));
        while (chain->stop_count <= position)
            chain->stops[chain->stop_count++] = (Stop){0};
    }
    return &chain->stops[position];
}

static bool follow(Chain *chain, size_t position)
{
    Stop *stop = stop_at(chain, position);
    if (!stop->followed && !chain->source.follow(chain->source.context, position, &stop->ways))
        return false;
    stop->followed = true;
    return budget_spend(chain->budget, TASK_POSITIONS,
                        WORK_OF_A_VISIT + WORK_OF_A_WAY * stop->ways.count);
}

static bool enter(Chain *chain, size_t position)
{
    if (!follow(chain, position))
        return false;
    Stop *stop = &chain->stops[position];
    stop->seen = stop->lowest = ++chain->clock;
    stop->next = 0;
    stop->stacked = true;
    push(&chain->path, position);
    push(&chain->stack, position);
    return true;
}

static void leave(Chain *chain, size_t position)
{
    const Stop *stop = &chain->stops[position];
    if (--chain->path.count > 0) {
        Stop *parent = &chain->stops[chain->path.items[chain->path.count - 1]];
        parent->lowest = stop->lowest < parent->lowest ? stop->lowest : parent->lowest;
    }
    if (stop->lowest != stop->seen)
        return;
    push(&chain->starts, chain->sorted.count);
    while (stop->stacked) {
        const uint32_t member = chain->stack.items[--chain->stack.count];
        chain->stops[member].stacked = false;
        push(&chain->sorted, member);
    }
}

/* Tarjan's search for strongly connected components, without recursion. */
static bool find_circles(Chain *chain, size_t start)
{
    const uint32_t began = chain->clock;
    chain->sorted.count = chain->starts.count = 0;
    if (!enter(chain, start))
        return false;
    while (chain->path.count > 0) {
        const uint32_t position = chain->path.items[chain->path.count - 1];
        Stop *stop = &chain->stops[position];
        if (stop->next == stop->ways.count) {
            leave(chain, position);
            continue;
        }
        const uint32_t to = stop->ways.to[stop->next++];
        if (to >= chain->stop_count || chain->stops[to].seen <= began) {
            if (!enter(chain, to))
                return false;
        } else if (chain->stops[to].stacked && chain->stops[to].seen < stop->lowest) {
            stop->lowest = chain->stops[to].seen;
        }
    }
    return true;
}

/* For adding to. The address holds until the next call. */
static mpz_ptr share_of(Chain *chain, size_t position)
{
    Stop *stop = stop_at(chain, position);
    if (!stop->listed)
        push(&chain->holding, position);
    stop->listed = true;
    return weights_at(&chain->shares, position);
}

/* Moves a position's share into `taken`, and keeps no memory for it. */
static void take_share(Chain *chain, size_t position, mpz_ptr taken)
{
    mpz_ptr share = weights_at(&chain->shares, position);
    mpz_swap(taken, share);
    mpz_clear(share);
    mpz_init(share);
}

static bool fits_in_memory(Chain *chain, size_t shares)
{
    return budget_borrow(chain->budget, TASK_FRACTIONS, shares * words_in(chain->denominator) * 8);
}

/* Multiplies the denominator, and all that stands over it, by `factor`. */
static bool widen(Chain *chain)
{
    if (mpz_cmp_ui(chain->factor, 1) == 0)
        return true;
    size_t kept = 0;
    for (size_t i = 0; i < chain->holding.count; i++) {
        const uint32_t position = chain->holding.items[i];
        chain->stops[position].listed = mpz_sgn(weights_at(&chain->shares, position)) != 0;
        if (chain->stops[position].listed)
            chain->holding.items[kept++] = position;
    }
    chain->holding.count = kept;
    const uint64_t work = (kept + 2) * work_of_product(chain->denominator, chain->factor);
    mpz_mul(chain->denominator, chain->denominator, chain->factor);
    if (!budget_spend(chain->budget, TASK_FRACTIONS, work) || !fits_in_memory(chain, kept))
        return false;
    mpz_mul(chain->moves, chain->moves, chain->factor);
    for (size_t i = 0; i < kept; i++) {
        mpz_ptr share = weights_at(&chain->shares, chain->holding.items[i]);
        mpz_mul(share, share, chain->factor);
    }
    return true;
}

/* Sends `flow` for each unit of weight along the ways that leave the circle in hand. */
static bool pass_on(Chain *chain, Ways ways, mpz_srcptr flow)
{
    if (!budget_spend(chain->budget, TASK_FRACTIONS,
                      (ways.count + 3) * work_of_product(flow, ways.total)) ||
        !fits_in_memory(chain, ways.count))
        return false;
    mpz_addmul(chain->moves, flow, ways.total);
    for (size_t i = 0; i < ways.count; i++)
        if (stop_at(chain, ways.to[i])->place == 0)
            mpz_addmul(share_of(chain, ways.to[i]), flow, ways.weights[i]);
    return true;
}

static bool is_closed(const Chain *chain, const uint32_t *members, size_t count)
{
    for (size_t m = 0; m < count; m++) {
        const Ways *ways = &chain->stops[members[m]].ways;
        for (size_t i = 0; i < ways->count; i++)
            if (chain->stops[ways->to[i]].place == 0)
                return false;
    }
    return true;
}

static void stay_for_ever(Chain *chain, const uint32_t *members, size_t count)
{
    const size_t rest = chain->source.never_left(chain->source.context, members, count);
    for (size_t m = 0; m < count; m++) {
        take_share(chain, members[m], chain->spare);
        mpz_ptr share = share_of(chain, rest);
        mpz_add(share, share, chain->spare);
    }
}

/* Numbers the members in the order in which a breadth-first search meets them. Ways then join only
 * members whose numbers are close, which keeps the work of solving low. */
static void order_by_breadth(Chain *chain, uint32_t *members, size_t count)
{
    enum { WAITING = INT32_MAX };
    for (size_t m = 0; m < count; m++)
        chain->stops[members[m]].place = WAITING;
    members[0] = members[count - 1];
    chain->stops[members[0]].place = 1;
    for (size_t m = 0, found = 1; found < count; m++) {
        const Ways *ways = &chain->stops[members[m]].ways;
        for (size_t i = 0; i < ways->count; i++)
            if (chain->stops[ways->to[i]].place == WAITING) {
                members[found++] = ways->to[i];
                chain->stops[ways->to[i]].place = (uint32_t)found;
            }
    }
}

/* All that leaves a member is what came from outside, and what other members sent it. Leaves the
 * flows over the denominator times `factor`. */
static bool find_flows(Chain *chain, const uint32_t *members, size_t count)
{
    Circle *circle = circle_new(count, chain->budget);
    for (size_t m = 0; m < count; m++) {
        const Ways *ways = &chain->stops[members[m]].ways;
        circle_set_total(circle, m, ways->total);
        for (size_t i = 0; i < ways->count; i++)
            if (chain->stops[ways->to[i]].place != 0)
                circle_add_way(circle, m, chain->stops[ways->to[i]].place - 1, ways->weights[i]);
        take_share(chain, members[m], weights_at(&chain->flows, m));
    }
    const bool solved = circle_solve(circle, chain->flows.items, chain->factor);
    circle_free(circle);
    return solved;
}

/* The same for a position alone, which is by far the most common. */
static void find_lone_flow(Chain *chain, size_t position)
{
    const Ways *ways = &chain->stops[position].ways;
    mpz_ptr flow = weights_at(&chain->flows, 0);
    take_share(chain, position, flow);
    mpz_set(chain->factor, ways->total);
    for (size_t i = 0; i < ways->count; i++)
        if (ways->to[i] == position)
            mpz_sub(chain->factor, chain->factor, ways->weights[i]);
    mpz_gcd(chain->spare, flow, chain->factor);
    mpz_divexact(flow, flow, chain->spare);
    mpz_divexact(chain->factor, chain->factor, chain->spare);
}

static bool drain_circle(Chain *chain, uint32_t *members, size_t count)
{
    if (chain->stops[members[0]].ways.count == 0)
        return true;
    chain->largest_circle = count > chain->largest_circle ? count : chain->largest_circle;
    order_by_breadth(chain, members, count);
    if (is_closed(chain, members, count)) {
        stay_for_ever(chain, members, count);
    } else {
        if (count == 1)
            find_lone_flow(chain, members[0]);
        if ((count > 1 && !find_flows(chain, members, count)) || !widen(chain))
            return false;
        for (size_t m = 0; m < count; m++)
            if (!pass_on(chain, chain->stops[members[m]].ways, &chain->flows.items[m]))
                return false;
    }
    for (size_t m = 0; m < count; m++)
        chain->stops[members[m]].place = 0;
    return true;
}

static bool run_to_rest(Chain *chain, size_t start)
{
    if (!find_circles(chain, start))
        return false;
    for (size_t c = chain->starts.count, end = chain->sorted.count; c-- > 0;) {
        const size_t first = chain->starts.items[c];
        if (!drain_circle(chain, chain->sorted.items + first, end - first))
            return false;
        end = first;
    }
    return true;
}

/* Lists in `sorted` the positions that have a share and can move, with their shares in `flows`, and
 * makes `factor` a multiple of all their totals. */
static bool gather_movers(Chain *chain)
{
    chain->sorted.count = 0;
    mpz_set_ui(chain->factor, 1);
    for (size_t i = 0; i < chain->holding.count; i++) {
        const uint32_t position = chain->holding.items[i];
        if (mpz_sgn(weights_at(&chain->shares, position)) == 0)
            continue;
        if (!follow(chain, position))
            return false;
        const Ways *ways = &chain->stops[position].ways;
        if (ways->count == 0)
            continue;
        if (!mpz_divisible_p(chain->factor, ways->total))
            mpz_lcm(chain->factor, chain->factor, ways->total);
        take_share(chain, position, weights_at(&chain->flows, chain->sorted.count));
        push(&chain->sorted, position);
    }
    return true;
}

static bool run_for(Chain *chain, size_t moves)
{
    do {
        if (!gather_movers(chain) || !widen(chain))
            return false;
        for (size_t m = 0; m < chain->sorted.count; m++) {
            const Ways ways = chain->stops[chain->sorted.items[m]].ways;
            mpz_ptr flow = &chain->flows.items[m];
            mpz_divexact(chain->spare, chain->factor, ways.total);
            mpz_mul(flow, flow, chain->spare);
            if (!pass_on(chain, ways, flow))
                return false;
        }
    } while (--moves > 0 && chain->sorted.count > 0);
    return true;
}

bool chain_solve(Chain *chain, size_t start, size_t most_moves, ChainAnswer *answer, Arena *arena)
{
    mpz_set_ui(chain->denominator, 1);
    mpz_set_ui(chain->moves, 0);
    mpz_set_ui(share_of(chain, start), 1);
    if (!(most_moves > 0 ? run_for(chain, most_moves) : run_to_rest(chain, start)))
        return false;
    *answer = (ChainAnswer){.moves = weight_keep(chain->moves, arena),
                            .denominator = weight_keep(chain->denominator, arena)};
    for (size_t i = 0; i < chain->holding.count; i++) {
        const uint32_t position = chain->holding.items[i];
        chain->stops[position].listed = false;
        take_share(chain, position, chain->spare);
        if (mpz_sgn(chain->spare) != 0)
            *APPEND(arena, answer->rests, answer->rest_count) =
                (Rest){position, weight_keep(chain->spare, arena)};
    }
    chain->holding.count = 0;
    return !chain->budget->exhausted;
}
