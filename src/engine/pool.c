#include "engine/pool.h"

#include "base/memory.h"
#include "engine/tuples.h"
#include "engine/weights.h"

#include <string.h>

enum {
    MOST_CELLS = 1 << 20,
    ADDITIONS_A_MOVE = 6 /* adding two weights costs about this much less than a move */
};

static const DieEvidence any_face = {-VALUE_LIMIT, VALUE_LIMIT};

static bool allows(DieEvidence evidence, Value face)
{
    return face >= evidence.low && face <= evidence.high;
}

bool die_can_show(const Die *die, DieEvidence evidence)
{
    for (size_t f = 0; f < die->face_count; f++)
        if (allows(evidence, die->faces[f].value))
            return true;
    return false;
}

static bool is_counted(const Handful *handful, size_t reading, Value face)
{
    const Reading *count = &handful->roll->readings[reading];
    if (face == count->always || face == count->never)
        return face == count->always;
    return face >= handful->spans[reading].low && face <= handful->spans[reading].high;
}

static size_t overlap(size_t a_from, size_t a_to, size_t b_from, size_t b_to)
{
    const size_t from = a_from > b_from ? a_from : b_from;
    const size_t to = a_to < b_to ? a_to : b_to;
    return to > from ? to - from : 0;
}

static void start_outcome(const Handful *handful, Value *outcome)
{
    outcome[0] = 0;
    for (size_t i = 0; i < handful->roll->reading_count; i++)
        outcome[1 + i] = handful->roll->readings[i].kind == READING_COUNT ? 0 : VALUE_NONE;
}

/* Adds `count` dice that show `face`, when `higher` dice stand before them in falling order. */
static void place_dice(const Handful *handful, Value face, size_t higher, size_t count,
                       Value *outcome)
{
    const size_t first_kept = handful->roll->keep_lowest ? handful->number - handful->keep : 0;
    if (handful->wants_sum)
        outcome[0] +=
            face * (Value)overlap(higher, higher + count, first_kept, first_kept + handful->keep);
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        const Reading *reading = &handful->roll->readings[i];
        if (reading->kind == READING_COUNT) {
            outcome[1 + i] += is_counted(handful, i, face) ? (Value)count : 0;
        } else if (reading->rank <= handful->number) {
            const size_t place = reading->kind == READING_HIGHEST ? reading->rank - 1
                                                                  : handful->number - reading->rank;
            if (place >= higher && place < higher + count)
                outcome[1 + i] = face;
        }
    }
}

void pool_read_known(const Handful *handful, Value *outcome)
{
    start_outcome(handful, outcome);
    size_t placed = 0;
    for (size_t f = handful->die->face_count; f-- > 0 && placed < handful->number;) {
        const Value face = handful->die->faces[f].value;
        size_t count = 0;
        for (size_t i = 0; i < handful->number; i++)
            count += handful->dice[i].low == face;
        if (count > 0)
            place_dice(handful, face, placed, count, outcome);
        placed += count;
    }
}

typedef struct {
    const Handful *handful;
    size_t width; /* of an outcome */
    Pool *pool;
    Value *outcomes;
    mpz_t total;
    size_t *work;
    size_t budget;
    Arena *arena;
} FallList;

static void make_room(FallList *list, size_t count)
{
    list->outcomes = ARENA_NEW(list->arena, Value, count * list->width);
    list->pool->outcomes = list->outcomes;
    if (list->handful->weighted)
        list->pool->weights = ARENA_NEW(list->arena, mpz_srcptr, count);
}

static void list_outcome(FallList *list, const Value *outcome, mpz_srcptr weight)
{
    if (list->handful->sum.given && outcome[0] != list->handful->sum.value)
        return;
    Pool *pool = list->pool;
    memcpy(list->outcomes + pool->count * list->width, outcome, list->width * sizeof(Value));
    if (list->handful->weighted) {
        pool->weights[pool->count] = weight_keep(weight, list->arena);
        mpz_add(list->total, list->total, weight);
    }
    pool->count++;
}

/* Sums and counts grow by a fixed amount with each face, so an outcome can be a place in an array
 * and a face a jump along it. This is the size of that array, or 0 if the method does not suit. */
static size_t count_cells(const Handful *handful, size_t *sum_span)
{
    const Die *die = handful->die;
    const size_t spread = (size_t)(die->faces[die->face_count - 1].value - die->faces[0].value);
    size_t cells = *sum_span = handful->wants_sum ? handful->number * spread + 1 : 1;
    for (size_t i = 0; i < handful->roll->reading_count && cells <= MOST_CELLS; i++) {
        if (handful->roll->readings[i].kind != READING_COUNT)
            return 0;
        cells *= handful->number + 1;
    }
    return handful->keep == handful->number && cells <= MOST_CELLS ? cells : 0;
}

static size_t jump_of(const Handful *handful, size_t sum_span, Value face)
{
    size_t jump = handful->wants_sum ? (size_t)(face - handful->die->faces[0].value) : 0;
    size_t stride = sum_span;
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        jump += is_counted(handful, i, face) ? stride : 0;
        stride *= handful->number + 1;
    }
    return jump;
}

static void outcome_of_cell(const Handful *handful, size_t sum_span, size_t cell, Value *outcome)
{
    const Value least =
        handful->wants_sum ? handful->die->faces[0].value * (Value)handful->number : 0;
    outcome[0] = least + (Value)(cell % sum_span);
    cell /= sum_span;
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        outcome[1 + i] = (Value)(cell % (handful->number + 1));
        cell /= handful->number + 1;
    }
}

/* Works in place from the top down, since no jump goes backwards. */
static void add_die(const Handful *handful, DieEvidence evidence, const size_t *jumps, size_t reach,
                    bool *reached, mpz_ptr weights, mpz_ptr moving)
{
    for (size_t cell = reach + 1; cell-- > 0;) {
        if (!reached[cell])
            continue;
        reached[cell] = false;
        if (weights != NULL) {
            mpz_swap(moving, &weights[cell]);
            mpz_set_ui(&weights[cell], 0);
        }
        for (size_t f = 0; f < handful->die->face_count; f++) {
            if (!allows(evidence, handful->die->faces[f].value))
                continue;
            reached[cell + jumps[f]] = true;
            if (weights != NULL)
                mpz_addmul_ui(&weights[cell + jumps[f]], moving,
                              (uint32_t)handful->die->faces[f].sides);
        }
    }
}

static bool list_die_by_die(FallList *list, size_t cells, size_t sum_span)
{
    const Handful *handful = list->handful;
    const uint64_t moves =
        (uint64_t)handful->number * cells / 2 * handful->die->face_count / ADDITIONS_A_MOVE;
    *list->work += moves > list->budget ? list->budget + 1 : (size_t)moves;
    if (*list->work > list->budget)
        return false;
    size_t *jumps = ARENA_NEW(list->arena, size_t, handful->die->face_count);
    size_t longest = 0;
    for (size_t f = 0; f < handful->die->face_count; f++) {
        jumps[f] = jump_of(handful, sum_span, handful->die->faces[f].value);
        longest = jumps[f] > longest ? jumps[f] : longest;
    }
    bool *reached = ARENA_NEW(list->arena, bool, cells);
    reached[0] = true;
    Weights weights = {0};
    mpz_ptr moving = handful->weighted ? weights_at(&weights, cells) : NULL;
    if (handful->weighted)
        mpz_set_ui(&weights.items[0], 1);
    for (size_t i = 0; i < handful->number; i++)
        add_die(handful, handful->dice ? handful->dice[i] : any_face, jumps, i * longest, reached,
                weights.items, moving);

    size_t count = 0;
    for (size_t cell = 0; cell < cells; cell++)
        count += reached[cell];
    make_room(list, count);
    Value *outcome = ARENA_NEW(list->arena, Value, list->width);
    for (size_t cell = 0; cell < cells; cell++) {
        if (!reached[cell])
            continue;
        outcome_of_cell(handful, sum_span, cell, outcome);
        list_outcome(list, outcome, handful->weighted ? &weights.items[cell] : NULL);
    }
    weights_free(&weights);
    return true;
}

/* Ranks need the dice in order, so the faces are dealt out from the highest down. A state is an
 * outcome so far, then how many dice are left in each group of dice with the same evidence. */
typedef struct {
    DieEvidence *groups;
    size_t group_count;
    Tuples states[2];
    Weights weights[2];
    size_t current;
    Value *state;
    mpz_t ways;
} Dealing;

static void form_groups(const FallList *list, Dealing *dealing)
{
    const Handful *handful = list->handful;
    dealing->groups = ARENA_NEW(list->arena, DieEvidence, handful->number + 1);
    dealing->state = ARENA_NEW(list->arena, Value, list->width + handful->number + 1);
    for (size_t i = 0; i < handful->number; i++) {
        const DieEvidence die = handful->dice ? handful->dice[i] : any_face;
        size_t g = 0;
        while (g < dealing->group_count &&
               (dealing->groups[g].low != die.low || dealing->groups[g].high != die.high))
            g++;
        if (g == dealing->group_count)
            dealing->groups[dealing->group_count++] = die;
        dealing->state[list->width + g]++;
    }
}

static void deal_from_state(FallList *list, Dealing *dealing, size_t from, size_t f, size_t group)
{
    const Handful *handful = list->handful;
    const Face *face = &handful->die->faces[f];
    const size_t now = dealing->current;
    const size_t width = list->width + dealing->group_count;
    const Value *before = tuples_row(&dealing->states[now], from);
    size_t placed = handful->number;
    for (size_t g = 0; g < dealing->group_count; g++)
        placed -= (size_t)before[list->width + g];
    const size_t left = (size_t)before[list->width + group];
    const bool last_chance = f == 0 || !allows(dealing->groups[group], face[-1].value);

    if (handful->weighted) {
        mpz_ui_pow_ui(dealing->ways, face->sides, (uint32_t)(last_chance ? left : 0));
        mpz_mul(dealing->ways, dealing->ways, weights_at(&dealing->weights[now], from));
    }
    for (size_t count = last_chance ? left : 0; count <= left; count++) {
        memcpy(dealing->state, before, width * sizeof(Value));
        dealing->state[list->width + group] -= (Value)count;
        place_dice(handful, face->value, placed, count, dealing->state);
        const size_t known = dealing->states[1 - now].count;
        const size_t to = tuples_add(&dealing->states[1 - now], dealing->state, width);
        *list->work += 1 + dealing->group_count / 8;
        if (!handful->weighted)
            continue;
        mpz_ptr weight = weights_at(&dealing->weights[1 - now], to);
        if (to == known)
            mpz_set_ui(weight, 0);
        mpz_add(weight, weight, dealing->ways);
        mpz_mul_ui(dealing->ways, dealing->ways, (uint32_t)(left - count) * face->sides);
        mpz_divexact_ui(dealing->ways, dealing->ways, (uint32_t)count + 1);
    }
}

static bool deal_face(FallList *list, Dealing *dealing, size_t f, size_t group)
{
    const Tuples *states = &dealing->states[dealing->current];
    Tuples *next = &dealing->states[1 - dealing->current];
    tuples_clear(next);
    for (size_t from = 0; from < states->count; from++) {
        deal_from_state(list, dealing, from, f, group);
        if (*list->work > list->budget || next->count > MOST_CELLS) {
            *list->work += list->budget;
            return false;
        }
    }
    dealing->current = 1 - dealing->current;
    return true;
}

static bool list_face_by_face(FallList *list)
{
    const Handful *handful = list->handful;
    Dealing dealing = {0};
    mpz_init(dealing.ways);
    form_groups(list, &dealing);
    start_outcome(handful, dealing.state);
    tuples_add(&dealing.states[0], dealing.state, list->width + dealing.group_count);
    mpz_set_ui(weights_at(&dealing.weights[0], 0), 1);

    bool within_budget = true;
    for (size_t f = handful->die->face_count; f-- > 0 && within_budget;)
        for (size_t g = 0; g < dealing.group_count && within_budget; g++)
            if (allows(dealing.groups[g], handful->die->faces[f].value))
                within_budget = deal_face(list, &dealing, f, g);
    if (within_budget) {
        const Tuples *states = &dealing.states[dealing.current];
        make_room(list, states->count);
        for (size_t i = 0; i < states->count; i++)
            list_outcome(list, tuples_row(states, i),
                         handful->weighted ? weights_at(&dealing.weights[dealing.current], i)
                                           : NULL);
    }
    for (size_t i = 0; i < COUNT_OF(dealing.states); i++) {
        tuples_free(&dealing.states[i]);
        weights_free(&dealing.weights[i]);
    }
    mpz_clear(dealing.ways);
    return within_budget;
}

bool pool_list(const Handful *handful, Pool *pool, size_t *work, size_t budget, Arena *arena)
{
    *pool = (Pool){0};
    FallList list = {.handful = handful,
                     .width = 1 + handful->roll->reading_count,
                     .pool = pool,
                     .budget = budget,
                     .arena = arena};
    list.work = work;
    mpz_init(list.total);
    size_t sum_span = 0;
    const size_t cells = count_cells(handful, &sum_span);
    const bool listed =
        cells > 0 ? list_die_by_die(&list, cells, sum_span) : list_face_by_face(&list);
    if (handful->weighted)
        pool->denominator = weight_keep(list.total, arena);
    mpz_clear(list.total);
    return listed;
}
