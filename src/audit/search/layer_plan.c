/* Cuts the steps that dice have a part in into layers. */
#include "audit/search/layers.h"
#include "engine/dice/horizon.h"

typedef struct {
    const Facts *facts;
    Arena *arena;
    size_t *steps; /* in the order in which they will be run */
    size_t count;
    size_t *throws;    /* for each place: if a roll's layer begins there, one more than its step */
    size_t *last_read; /* for each slot: one more than the last place in that order to read it */
    size_t *parted_from;   /* for each place: the next at which the steps can be parted */
    const Bounds *windows; /* NULL unless a die explodes */
    bool *written;         /* for each slot: by the layers so far */
} LayerPlanner;

static bool is_ready(const Step *step, const bool *waiting)
{
    for (size_t i = 0; i < step->after_count; i++)
        if (waiting[step->after[i]])
            return false;
    return true;
}

static bool throws_fixed_dice(const Plan *plan, const Step *step)
{
    return step->class->is_random && plan->rolls[step->index].number_node->kind == EXPR_CONSTANT;
}

static bool reads_facts(const LayerPlanner *planner, const Step *step)
{
    for (size_t i = 0; i < step->reads.count; i++) {
        const Slot slot = step->reads.items[i];
        Value value;
        if (!planner->facts->chancy[slot] &&
            !diagram_is_constant(planner->facts->space->diagrams, facts_slot(planner->facts, slot),
                                 &value))
            return true;
    }
    return false;
}

/* Takes those that can be worked out with no more dice. */
static void take_ready(LayerPlanner *planner, bool *waiting, bool or_with_facts)
{
    const Plan *plan = planner->facts->plan;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (waiting[s] && !step->class->is_random && is_ready(step, waiting) &&
            (or_with_facts || !reads_facts(planner, step))) {
            *APPEND(planner->arena, planner->steps, planner->count) = s;
            waiting[s] = false;
        }
    }
}

/* All that can be worked out is, before the next roll, so that its sources can be forgotten. But
 * what brings in more facts goes with that roll if it is a fixed one, whose like cases can be
 * merged. */
static void order_steps(LayerPlanner *planner)
{
    const Plan *plan = planner->facts->plan;
    Effort *effort = &planner->facts->space->effort;
    bool *waiting = ARENA_NEW(planner->arena, bool, plan->step_count);
    planner->throws = ARENA_NEW(planner->arena, size_t, plan->step_count + 1);
    for (size_t s = 0; s < plan->first_consequence; s++)
        waiting[s] = planner->facts->thrown[s];
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!waiting[s] || !plan->steps[s].class->is_random ||
            !effort_spend(effort, plan->step_count / 2, s, NO_SLOT))
            continue;
        const bool is_fixed = throws_fixed_dice(plan, &plan->steps[s]);
        take_ready(planner, waiting, !is_fixed);
        planner->throws[planner->count] = 1 + s;
        take_ready(planner, waiting, true);
        *APPEND(planner->arena, planner->steps, planner->count) = s;
        waiting[s] = false;
    }
    take_ready(planner, waiting, true);
}

static void note_reads(const LayerPlanner *planner, Slots wanted)
{
    for (size_t place = 0; place < planner->count; place++) {
        const Slots reads = planner->facts->plan->steps[planner->steps[place]].reads;
        for (size_t i = 0; i < reads.count; i++)
            planner->last_read[reads.items[i]] = place + 1;
    }
    for (size_t i = 0; i < wanted.count; i++)
        planner->last_read[wanted.items[i]] = SIZE_MAX;
}

/* Those of some slots that are read from a place on. */
static Slots still_read(const LayerPlanner *planner, Slots slots, size_t place)
{
    Slot *items = NULL;
    size_t count = 0;
    for (size_t i = 0; i < slots.count; i++)
        if (planner->last_read[slots.items[i]] > place)
            *APPEND(planner->arena, items, count) = slots.items[i];
    return (Slots){items, count};
}

static void add_part(const LayerPlanner *planner, Layer *layer, Diagram part)
{
    *APPEND(planner->arena, layer->parts, layer->part_count) = part;
}

/* Adds a node to the layer's form, with a gap for each part. */
static void add_node(const LayerPlanner *planner, Layer *layer, const Node *node)
{
    enum { FORM_NOTHING = -1, FORM_PART = -2 };
    if (node == NULL) {
        key_add(&layer->form, FORM_NOTHING);
    } else if (node->kind != EXPR_CONSTANT && !node_reads_any(node, planner->facts->chancy)) {
        key_add(&layer->form, FORM_PART);
        add_part(planner, layer, facts_node(planner->facts, node));
    } else {
        key_add(&layer->form, (Value)node->kind);
        key_add(&layer->form, node->kind == EXPR_INPUT ? (Value)node->slot : node->value);
        if (node->kind == EXPR_CONSTANT || node->kind == EXPR_INPUT)
            return;
        add_node(planner, layer, node->a);
        add_node(planner, layer, node->b);
        add_node(planner, layer, node->c);
        for (size_t i = 0; i < node->case_count; i++)
            add_node(planner, layer, node->cases[i]);
    }
}

static void add_source(const LayerPlanner *planner, Layer *layer, Slot slot, bool as_part)
{
    if (planner->written[slot] || (!as_part && slots_have(layer->sources, slot)))
        return;
    layer->sources = slots_join(layer->sources, (Slots){&slot, 1}, planner->arena);
    if (as_part)
        add_part(planner, layer, facts_slot(planner->facts, slot));
}

/* How a roll fell is a number that holds only within one exploration, so all the steps from its
 * throw to the last that reads it are run together. */
static void find_partings(LayerPlanner *planner)
{
    const Plan *plan = planner->facts->plan;
    bool *falls = ARENA_NEW(planner->arena, bool, plan->slot_count);
    planner->parted_from = ARENA_NEW(planner->arena, size_t, planner->count + 1);
    for (size_t place = 0, start = 0, end = 0; place < planner->count; place++) {
        const Step *step = &plan->steps[planner->steps[place]];
        start = place >= end ? place : start;
        end = end > place + 1 ? end : place + 1;
        const bool reads_fall = slots_any_marked(step->reads, falls);
        for (size_t i = 1; i < step->writes.count; i++) {
            const Slot slot = step->writes.items[i];
            falls[slot] =
                step->class->is_random ? slot == plan->rolls[step->index].fall : reads_fall;
            if (falls[slot] && planner->last_read[slot] > end)
                end = planner->last_read[slot];
        }
        planner->parted_from[start] = end;
    }
}

/* An exploding die is followed as far as any situation reads it. */
static void find_windows(LayerPlanner *planner, Slots wanted)
{
    const Facts *facts = planner->facts;
    const Question question = {
        .plan = facts->plan, .givens = facts->givens, .steps = facts->steps, .keep = wanted};
    for (size_t place = 0; place < planner->count && planner->windows == NULL; place++)
        if (step_explodes(facts->plan, &facts->plan->steps[planner->steps[place]]))
            planner->windows = windows_of(&question, planner->arena);
}

static void add_steps(const LayerPlanner *planner, Layer *layer, size_t place, bool any_choice)
{
    const Facts *facts = planner->facts;
    const size_t end = planner->parted_from[place];
    Slots writes = {0};
    for (size_t i = place; i < end; i++)
        writes = slots_join(writes, facts->plan->steps[planner->steps[i]].writes, planner->arena);
    const StepQuestion question = {.plan = facts->plan,
                                   .steps = planner->steps + place,
                                   .step_count = end - place,
                                   .kept = still_read(planner, writes, end),
                                   .any_choice = any_choice,
                                   .windows = planner->windows};
    const StepRunner runner = runner_new(&facts->space->ways, question);
    const bool adds_up = runner.alone != NULL && runner.alone->class->adds_up;
    const Slots sums = adds_up
                           ? (Slots){runner.alone->writes.items + 1, runner.alone->writes.count - 1}
                           : runner.sums;
    *APPEND(planner->arena, layer->steps, layer->step_count) = (LayerStep){
        .runner = runner,
        .formula = runner.alone != NULL && runner.alone->class->is_formula ? runner.alone : NULL,
        .before = adds_up ? ARENA_NEW(planner->arena, Value, question.kept.count + 1) : NULL};
    key_add(&layer->form, runner.key[0]);
    for (size_t i = 0; i < runner.node_count; i++)
        add_node(planner, layer, runner.nodes[i]);
    for (size_t i = 0; i < sums.count; i++)
        add_source(planner, layer, sums.items[i], true);
    for (size_t i = 0; i < runner.reads.count; i++)
        add_source(planner, layer, runner.reads.items[i], false);
    slots_mark(writes, planner->written);
    layer->to = still_read(planner, slots_join(layer->to, question.kept, planner->arena), end);
}

static void add_slots(TupleKey *form, Slots slots)
{
    for (size_t i = 0; i < slots.count; i++)
        key_add(form, (Value)slots.items[i]);
    key_add(form, (Value)slots.count);
}

/* Bands at the end have a layer of their own, since the audit tries them with each left out. But if
 * the facts move their edges, that may come to the same as a modifier, which one layer can see. */
static bool begins_layer(const LayerPlanner *planner, const Layer *in_hand, size_t place)
{
    const Plan *plan = planner->facts->plan;
    const Step *step = &plan->steps[planner->steps[place]];
    size_t bands;
    step_bands(plan, step, &bands);
    if (place + 1 == planner->count && bands > 0)
        return !in_hand->has_fixed_dice || !reads_facts(planner, step);
    return planner->throws[place] != 0;
}

const Layer *layers_plan(const Facts *facts, Slots wanted, bool any_choice, size_t *count)
{
    Arena *arena = &facts->space->arena;
    LayerPlanner planner = {.facts = facts,
                            .arena = arena,
                            .last_read = ARENA_NEW(arena, size_t, facts->plan->slot_count),
                            .written = ARENA_NEW(arena, bool, facts->plan->slot_count)};
    order_steps(&planner);
    note_reads(&planner, wanted);
    find_partings(&planner);
    find_windows(&planner, wanted);
    Layer *layers = NULL;
    Slots live = {0};
    size_t place = 0;
    *count = 0;
    do {
        Layer layer = {.from = live, .to = live, .form.arena = arena};
        layer.throw_step = planner.throws[place] != 0 ? planner.throws[place] - 1 : NOT_FOUND;
        layer.has_fixed_dice =
            layer.throw_step != NOT_FOUND &&
            throws_fixed_dice(facts->plan, &facts->plan->steps[layer.throw_step]);
        for (; place < planner.count &&
               (layer.step_count == 0 || !begins_layer(&planner, &layer, place));
             place = planner.parted_from[place])
            add_steps(&planner, &layer, place, any_choice);
        for (size_t i = 0; i < wanted.count && place == planner.count; i++)
            add_source(&planner, &layer, wanted.items[i], true);
        live = layer.to = place == planner.count ? wanted : layer.to;
        add_slots(&layer.form, layer.from);
        add_slots(&layer.form, layer.to);
        *APPEND(arena, layers, *count) = layer;
    } while (place < planner.count);
    return layers;
}
