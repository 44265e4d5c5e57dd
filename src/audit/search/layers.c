/* Runs the layers, and remembers all that they give, whichever question it was for. */
#include "audit/search/layers.h"

#include "audit/search/spreads.h"
#include "base/memory.h"
#include "engine/arithmetic.h"

#include <stdlib.h>

enum {
    MOVES_AN_EFFORT = 10,
    EFFORT_A_NEW_ROW = 20,
    /* Beyond so many values in spreads, it is memory that must be held in bounds. */
    PLENTY_KEPT = 12 << 20,
    EFFORT_BEYOND_PLENTY = 12,
    /* Cases are worth comparing if there are so many, and each row is in so many spreads. */
    MANY_CASES = 16,
    MANY_SPREADS = 128,
    /* Once a layer has taken a twentieth of the effort, for several throws, it is given up if at
     * that rate it would take three times the whole. */
    FIRST_SHARE = 20,
    FEWEST_FIRST = 8,
    MOST_OVERSPENT = 3
};

typedef struct {
    Value row;
    double chance;
} RowMove;

/* Where a layer takes one row. */
typedef struct {
    Value from;
    uint32_t count;
    const RowMove *items; /* NULL in an empty place */
} RowMoves;

/* A layer, with values for its parts. Its moves are looked up so often that each has a table of its
 * own, by row, which stays in the processor's cache. */
typedef struct {
    const Value *sources; /* what those were in one of its situations */
    RowMoves *moves;
    size_t move_count;
    size_t places; /* a power of two */
} LayerCase;

struct Layers {
    Tuples forms;
    Tuples case_keys;
    LayerCase *cases; /* for each of those */
    size_t case_count;
    Tuples throws;  /* a spread, a case, and how it is thrown */
    Value *results; /* for each of those, a spread or LEFT_OUT */
    size_t result_capacity;
};

void layers_free(struct Layers *layers)
{
    if (layers == NULL)
        return;
    tuples_free(&layers->forms);
    tuples_free(&layers->case_keys);
    for (size_t i = 0; i < layers->case_count; i++)
        free(layers->cases[i].moves);
    tuples_free(&layers->throws);
    free(layers->results);
    free(layers);
}

typedef struct {
    const Facts *facts;
    Space *space;
    Spreads *spreads;
    struct Layers *known;
    const Layer *layer;
    Value *frame;
    Value *row;
    TupleKey key; /* starts with the number of the layer's form */
    Throwing throwing;
    Arena scratch;
    size_t *wanted; /* the throws that are yet to be made */
    size_t wanted_count;
} Thrower;

static Value give_case(void *context, const Value *values, const Value *situation)
{
    Thrower *thrower = context;
    struct Layers *known = thrower->known;
    const Slots sources = thrower->layer->sources;
    thrower->key.length = 1;
    for (size_t i = 0; i < thrower->layer->part_count; i++)
        key_add(&thrower->key, values[i]);
    const size_t number = tuples_add(&known->case_keys, thrower->key.values, thrower->key.length);
    effort_spend(&thrower->space->effort, 4 + thrower->key.length / 4, NOT_FOUND, NO_SLOT);
    if (number == known->case_count) {
        facts_fill(thrower->facts, sources, situation, thrower->frame);
        Value *kept = ARENA_NEW(&thrower->space->arena, Value, sources.count + 1);
        for (size_t i = 0; i < sources.count; i++)
            kept[i] = thrower->frame[sources.items[i]];
        APPEND(&thrower->space->arena, known->cases, known->case_count)->sources = kept;
    }
    return (Value)number;
}

static void arrive(const Thrower *thrower, double chance)
{
    const Layer *layer = thrower->layer;
    for (size_t i = 0; i < layer->to.count; i++)
        thrower->row[i] = thrower->frame[layer->to.items[i]];
    const size_t known = thrower->spreads->rows.count;
    const size_t row = tuples_add(&thrower->spreads->rows, thrower->row, layer->to.count);
    if (row == known)
        effort_spend(&thrower->space->effort, EFFORT_A_NEW_ROW, NOT_FOUND, NO_SLOT);
    tally_add(&thrower->spreads->tallies[1], (Value)row, chance);
}

/* Runs the layer's steps from `place` on, in every way. */
static void run_from(const Thrower *thrower, size_t place, double chance)
{
    const Layer *layer = thrower->layer;
    Value *frame = thrower->frame;
    for (; place < layer->step_count && layer->steps[place].formula != NULL; place++) {
        const Step *step = layer->steps[place].formula;
        frame[step->target] = node_value(step->value, frame);
    }
    if (place == layer->step_count) {
        effort_spend(&thrower->space->effort, 2 + 2 * layer->step_count, NOT_FOUND, NO_SLOT);
        arrive(thrower, chance);
        return;
    }
    const LayerStep *step = &layer->steps[place];
    const StepRunner *runner = &step->runner;
    const Slots kept = runner->question.kept;
    const size_t number = runner_run(runner, &thrower->space->ways, frame);
    const Ways ways = number != NOT_FOUND ? thrower->space->ways.ways[number] : (Ways){0};
    const bool adds_up = step->before != NULL;
    for (size_t i = 0; i < kept.count && adds_up; i++)
        step->before[i] = frame[kept.items[i]];
    for (size_t w = 0; w < ways.count && !space_gave_up(thrower->space); w++) {
        for (size_t i = 0; i < kept.count; i++) {
            const Value value = ways.values[w * kept.count + i];
            const bool is_sum = adds_up && kept.items[i] != runner->alone->target;
            frame[kept.items[i]] = is_sum ? value_add(step->before[i], value) : value;
        }
        run_from(thrower, place + 1, chance * ways.chances[w]);
    }
    for (size_t i = 0; i < kept.count && adds_up; i++)
        frame[kept.items[i]] = step->before[i];
}

static RowMoves find_moves(const Thrower *thrower, const LayerCase *its_case, Value row)
{
    const Layer *layer = thrower->layer;
    for (size_t i = 0; i < layer->sources.count; i++)
        thrower->frame[layer->sources.items[i]] = its_case->sources[i];
    for (size_t i = 0; i < layer->from.count; i++)
        thrower->frame[layer->from.items[i]] = tuples_row(&thrower->spreads->rows, (size_t)row)[i];
    run_from(thrower, 0, 1);
    Tally *tally = &thrower->spreads->tallies[1];
    RowMove *items = ARENA_NEW(&thrower->space->arena, RowMove, tally->count + 1);
    for (size_t i = 0; i < tally->count; i++)
        items[i] = (RowMove){tally->rows[i], tally->chances[tally->rows[i]]};
    const RowMoves moves = {row, (uint32_t)tally->count, items};
    tally_clear(tally);
    return effort_spend(&thrower->space->effort, 16 + moves.count, NOT_FOUND, NO_SLOT)
               ? moves
               : (RowMoves){0};
}

static RowMoves *place_for(const LayerCase *its_case, Value row)
{
    enum { SCATTER = 40503 };
    for (size_t at = (size_t)row * SCATTER;; at++) {
        RowMoves *moves = &its_case->moves[at & (its_case->places - 1)];
        if (moves->items == NULL || moves->from == row)
            return moves;
    }
}

static void make_room(LayerCase *its_case)
{
    const LayerCase old = *its_case;
    its_case->places = old.places > 0 ? 2 * old.places : 2;
    its_case->moves = memory_new(its_case->places, sizeof(RowMoves));
    for (size_t i = 0; i < old.places; i++)
        if (old.moves[i].items != NULL)
            *place_for(its_case, old.moves[i].from) = old.moves[i];
    free(old.moves);
}

static RowMoves moves_from(const Thrower *thrower, LayerCase *its_case, Value row)
{
    if (2 * its_case->move_count >= its_case->places)
        make_room(its_case);
    RowMoves *moves = place_for(its_case, row);
    if (moves->items == NULL) {
        *moves = find_moves(thrower, its_case, row);
        its_case->move_count++;
    }
    return *moves;
}

static Value throw_layer(const Thrower *thrower, LayerCase *its_case, Value before, Value mark)
{
    const Spread spread = spread_get(thrower->spreads, before);
    Tally *tally = &thrower->spreads->tallies[0];
    size_t moves_made = 0;
    for (size_t i = 0; i < spread.count && !space_gave_up(thrower->space); i++) {
        const RowMoves moves = moves_from(thrower, its_case, spread.entries[i * ENTRY_SIZE]);
        const double chance = spread_chance(spread, i);
        for (size_t m = 0; m < moves.count; m++)
            tally_add(tally, moves.items[m].row, chance * moves.items[m].chance);
        moves_made += moves.count;
    }
    const Tuples *kept = &thrower->spreads->spreads;
    const size_t keeping = kept->starts[kept->count] > PLENTY_KEPT ? EFFORT_BEYOND_PLENTY : 1;
    const size_t work = 8 + spread.count + keeping * tally->count + moves_made / MOVES_AN_EFFORT;
    if (effort_spend(&thrower->space->effort, work, NOT_FOUND, NO_SLOT))
        return thrower->throwing == THROWN_ANY_CHOICE ? tally_keep_possible(tally, thrower->spreads)
                                                      : tally_keep(tally, thrower->spreads, mark);
    tally_clear(tally);
    return LEFT_OUT;
}

static Value give_throw(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    Thrower *thrower = context;
    struct Layers *known = thrower->known;
    const size_t count = known->throws.count;
    const size_t number =
        tuples_add(&known->throws, (Value[]){values[0], values[1], (Value)thrower->throwing}, 3);
    if (number == count) {
        known->results =
            memory_reserve(known->results, &known->result_capacity, count + 1, sizeof(Value));
        known->results[number] = LEFT_OUT;
    }
    if (known->results[number] == LEFT_OUT)
        *APPEND(&thrower->scratch, thrower->wanted, thrower->wanted_count) = number;
    return (Value)number;
}

static Value give_result(void *known, const Value *values, const Value *situation)
{
    (void)situation;
    return ((const struct Layers *)known)->results[values[0]];
}

/* Gives up early if the first throws show that the rest cannot be afforded. */
static void throw_wanted(Thrower *thrower)
{
    struct Layers *known = thrower->known;
    Effort *effort = &thrower->space->effort;
    const size_t lent = effort->left;
    for (size_t i = 0; i < thrower->wanted_count && !effort->refusal.too_large; i++) {
        const size_t number = thrower->wanted[i];
        const Value *key = tuples_row(&known->throws, number);
        known->results[number] =
            throw_layer(thrower, &known->cases[key[1]], key[0],
                        thrower->throwing == THROWN_APART ? 1 + (Value)number : 0);
        const size_t spent = lent - effort->left;
        if (spent > lent / FIRST_SHARE && i >= FEWEST_FIRST &&
            spent / (i + 1) > lent / thrower->wanted_count * MOST_OVERSPENT &&
            !effort->refusal.too_large) {
            effort_spend(effort, SIZE_MAX, NOT_FOUND, NO_SLOT);
            thrower->space->was_forewarned = true;
        }
    }
}

/* The rows in some spreads. There are none unless each is in many. */
static Values rows_in_common(Thrower *thrower, Values spreads)
{
    Tally *tally = &thrower->spreads->tallies[0];
    size_t entries = 0;
    for (size_t s = 0; s < spreads.count; s++) {
        const Spread spread = spread_get(thrower->spreads, spreads.items[s]);
        for (size_t i = 0; i < spread.count; i++)
            tally_add(tally, spread.entries[i * ENTRY_SIZE], 1);
        entries += spread.count;
    }
    Values rows = {0};
    for (size_t i = 0; entries >= MANY_SPREADS * tally->count && i < tally->count; i++)
        *APPEND(&thrower->scratch, rows.items, rows.count) = tally->rows[i];
    tally_clear(tally);
    effort_spend(&thrower->space->effort, entries / MOVES_AN_EFFORT, NOT_FOUND, NO_SLOT);
    return rows;
}

typedef struct {
    Values cases;
    Value *firsts; /* for each of those, the first that does the same */
} LikeCases;

static Value give_first_like(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const LikeCases *like = context;
    return like->firsts[values_place(like->cases, values[0])];
}

/* Cases may differ in their parts and yet do the same with every row: 3 damage against a nerve of
 * 12 is as 4 against 13. It stops looking once that has taken half the effort. */
static Diagram merge_like_cases(Thrower *thrower, Diagram spreads, Diagram cases)
{
    Space *space = thrower->space;
    Arena *scratch = &thrower->scratch;
    LikeCases like = {.cases = diagram_values(space->diagrams, cases, scratch)};
    if (like.cases.count < MANY_CASES)
        return cases;
    const Values rows = rows_in_common(thrower, diagram_values(space->diagrams, spreads, scratch));
    const size_t enough = space->effort.left / 2;
    Tuples tables = {0};
    Value *first_with = ARENA_NEW(scratch, Value, like.cases.count);
    like.firsts = ARENA_NEW(scratch, Value, like.cases.count);
    TupleKey table = {.arena = scratch};
    for (size_t c = 0; c < like.cases.count; c++) {
        like.firsts[c] = like.cases.items[c];
        size_t r = 0;
        for (table.length = 0;
             r < rows.count && space->effort.left > enough && !space_gave_up(space); r++) {
            const RowMoves moves =
                moves_from(thrower, &thrower->known->cases[like.cases.items[c]], rows.items[r]);
            key_add(&table, (Value)moves.count);
            for (size_t m = 0; m < moves.count; m++) {
                Value entry[ENTRY_SIZE] = {moves.items[m].row};
                memcpy(entry + 1, &moves.items[m].chance, sizeof(double));
                for (size_t i = 0; i < ENTRY_SIZE; i++)
                    key_add(&table, entry[i]);
            }
        }
        if (r == 0 || r < rows.count ||
            !effort_spend(&space->effort, table.length / 3, NOT_FOUND, NO_SLOT))
            continue;
        const size_t count = tables.count;
        const size_t number = tuples_add(&tables, table.values, table.length);
        first_with[number] = number == count ? like.cases.items[c] : first_with[number];
        like.firsts[c] = first_with[number];
    }
    tuples_free(&tables);
    return diagram_map(space->diagrams, cases, (Combiner){give_first_like, &like});
}

static Diagram throw_everywhere(Thrower *thrower, Diagram spreads, Diagram cases)
{
    Space *space = thrower->space;
    const bool may_merge = thrower->layer->has_fixed_dice && thrower->throwing != THROWN_APART;
    const Diagram parts[] = {spreads,
                             may_merge ? merge_like_cases(thrower, spreads, cases) : cases};
    thrower->wanted = NULL;
    thrower->wanted_count = 0;
    const Diagram throws =
        diagram_combine(space->diagrams, parts, 2, 2, (Combiner){give_throw, thrower});
    throw_wanted(thrower);
    arena_free(&thrower->scratch);
    if (space_gave_up(space))
        diagrams_blame(space->diagrams, parts, 2);
    return diagram_map(space->diagrams, throws, (Combiner){give_result, thrower->known});
}

static Diagram before_any_dice(const Thrower *thrower, Diagram set)
{
    Spreads *spreads = thrower->spreads;
    tally_add(&spreads->tallies[0], (Value)tuples_add(&spreads->rows, thrower->row, 0), 1);
    const Value certain = tally_keep(&spreads->tallies[0], spreads, 0);
    Diagrams *diagrams = thrower->space->diagrams;
    return diagram_within(diagrams, diagram_constant(diagrams, certain), set);
}

Diagram layers_throw(const Facts *facts, Slots wanted, Diagram set, Throwing throwing)
{
    Space *space = facts->space;
    if (space->spreads->layers == NULL)
        space->spreads->layers = memory_new(1, sizeof(struct Layers));
    Thrower thrower = {.facts = facts,
                       .space = space,
                       .spreads = space->spreads,
                       .known = space->spreads->layers,
                       .frame = ARENA_NEW(&space->arena, Value, facts->plan->slot_count),
                       .row = ARENA_NEW(&space->arena, Value, facts->plan->slot_count + 1),
                       .key.arena = &space->arena,
                       .throwing = throwing};
    size_t count;
    const Layer *layers = layers_plan(facts, wanted, throwing == THROWN_ANY_CHOICE, &count);
    Diagram spreads = before_any_dice(&thrower, set);
    for (size_t l = 0; l < count && !space_gave_up(space); l++) {
        const Layer *layer = thrower.layer = &layers[l];
        thrower.key.length = 0;
        key_add(&thrower.key,
                (Value)tuples_add(&thrower.known->forms, layer->form.values, layer->form.length));
        const Diagram cases = diagram_combine(space->diagrams, layer->parts, layer->part_count,
                                              layer->part_count, (Combiner){give_case, &thrower});
        if (space_gave_up(space))
            break;
        spreads = throw_everywhere(&thrower, spreads, cases);
        if (space_gave_up(space) && layer->step_count > 0)
            space->effort.refusal.step = layer->throw_step != NOT_FOUND
                                             ? layer->throw_step
                                             : *layer->steps[0].runner.question.steps;
    }
    return space_gave_up(space) ? NOWHERE : spreads;
}
