/* Finds the simplest situation that passes a test. Each change from a default has a cost, so the
 * explorer's least cost is the fewest changes. Of equals, the earlier inputs keep their defaults.
 */
#include "audit/situation_classes.h"

#include "engine/relevance.h"

#include <limits.h>

typedef struct {
    const SituationClasses *classes;
    Test test;
    Given *givens;
    const bool *steps;
    Arena scratch;
    Marginals best; /* over the simplest situations that are left */
} ExampleSearch;

static bool is_among_facts(const SituationClasses *classes, Slot input)
{
    const size_t step = step_writing(classes->plan, input);
    return step == NOT_FOUND || classes->staging->facts[step] || !classes->relevant[input];
}

static Given loosen(const SituationClasses *classes, size_t i, const Given *given)
{
    const Input *input = &classes->plan->inputs[i];
    if (!input_is_circumstance(input) || given_count(given) <= 1)
        return *given;
    const Given usual = given_by_default(input);
    const bool is_free = set_equal(given->set, type_everything(input->attribute->type));
    if (!classes->relevant[i] && !classes->required[i])
        return usual.derived && is_free ? usual : given_narrowed(input, given);
    /* A default that waits for the dice or for a result is not known among the facts. */
    if (usual.derived)
        return is_free && is_among_facts(classes, (Slot)i) ? given_loosened(input) : *given;
    const ValueSet preferred = set_intersection(usual.set, given->set);
    return (Given){.set = given->set,
                   .loose = !set_is_empty(preferred),
                   .listed = given->listed,
                   .preferred = preferred};
}

static bool find_best(ExampleSearch *search)
{
    const SituationClasses *classes = search->classes;
    arena_reset(&search->scratch);
    const Question question = {.plan = classes->plan,
                               .givens = search->givens,
                               .purpose = PURPOSE_JUDGE,
                               .steps = search->steps,
                               .keep = classes->staging->frontier};
    Exploration rows;
    if (!effort_explore(classes->space.effort, question, &rows, &search->scratch) || rows.illegal)
        return false;
    bool *chosen = ARENA_NEW(&search->scratch, bool, rows.row_count);
    unsigned least = UINT_MAX;
    for (size_t r = 0; r < rows.row_count; r++) {
        const Row *row = &rows.rows[r];
        chosen[r] = row->cost <= least && search->test.passes(search->test.context, row->kept);
        least = chosen[r] ? row->cost : least;
    }
    for (size_t r = 0; r < rows.row_count; r++)
        chosen[r] = chosen[r] && rows.rows[r].cost == least;
    if (least != UINT_MAX)
        search->best = exploration_marginals(&rows, chosen, &search->scratch);
    return least != UINT_MAX;
}

static bool is_undecided(const ExampleSearch *search, size_t i)
{
    const Given *given = &search->givens[i];
    return input_is_circumstance(&search->classes->plan->inputs[i]) &&
           (given->loose || !given->derived) && !given->set.unknown && set_count(given->set) > 1;
}

/* Narrows every input to its values in the best situations. Gives the first that still has a
 * choice, or NOT_FOUND. */
static size_t narrow(ExampleSearch *search)
{
    size_t first = NOT_FOUND;
    for (size_t i = search->classes->plan->input_count; i-- > 0;) {
        const ValueSet set = marginals_get(search->best, (Slot)i);
        if (!is_undecided(search, i) || set.unknown ||
            (set_count(set) > WIDEST_OPEN && !search->givens[i].listed))
            continue;
        search->givens[i].set = set;
        first = set_count(set) > 1 ? i : first;
    }
    return first;
}

static bool settle(ExampleSearch *search)
{
    if (!find_best(search))
        return false;
    for (size_t i = narrow(search); i != NOT_FOUND; i = narrow(search)) {
        const Given open = {.set = search->givens[i].set, .listed = true};
        search->givens[i].set = given_narrowed(&search->classes->plan->inputs[i], &open).set;
        if (find_best(search))
            continue;
        /* A wide set may seem to hold the default, but its lowest value is always real. */
        search->givens[i].set = set_of(open.set.low);
        if (!find_best(search))
            return false;
    }
    return true;
}

/* What `odds` would take the input to be if it were left out, or VALUE_UNKNOWN. */
static Value unstated_value(const Plan *plan, Slot slot, const Value *frame)
{
    const Given usual = given_by_default(&plan->inputs[slot]);
    const size_t step = step_writing(plan, slot);
    if (!usual.derived || step == NOT_FOUND)
        return set_only(usual.set);
    return node_value(plan->steps[step].value, frame);
}

static Example describe(const ExampleSearch *search)
{
    const SituationClasses *classes = search->classes;
    const Plan *plan = classes->plan;
    Arena *arena = classes->space.arena;
    const ChanceQuestion settled = {.plan = plan, .givens = search->givens};
    for (size_t i = 0; i < plan->input_count; i++)
        search->givens[i].derived &= !search->givens[i].loose;
    const Value *frame = fixed_frame(&settled, arena);
    Setting *settings = NULL;
    size_t count = 0;
    for (Slot i = 0; i < plan->input_count; i++) {
        const Value value = set_only(search->givens[i].set);
        const Value unstated = unstated_value(plan, i, frame);
        const bool matters =
            classes->relevant[i] || (classes->required[i] && unstated != VALUE_UNKNOWN);
        if (input_is_circumstance(&plan->inputs[i]) && !search->givens[i].derived &&
            value != VALUE_UNKNOWN && value != unstated && matters)
            *APPEND(arena, settings, count) = (Setting){&plan->inputs[i], value};
    }
    return (Example){.found = true, .settings = settings, .count = count};
}

/* The first stage and the requirements. A modifier of the second stage must not be added to the
 * frontier's sums, so a requirement that needs one is passed over. */
static const bool *steps_to_run(const SituationClasses *classes)
{
    const Plan *plan = classes->plan;
    Arena *arena = classes->space.arena;
    bool *steps = steps_with_requirements(plan, classes->staging->facts, arena);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (steps[s] || !classes_apply_requirement(classes, s))
            continue;
        bool *needed = ARENA_NEW(arena, bool, plan->step_count);
        steps_include(plan, s, needed, arena);
        bool fits = true;
        for (size_t k = 0; k < s; k++)
            fits &= !(needed[k] && classes->staging->dice[k] && plan->steps[k].class->adds_up);
        if (fits)
            steps_include(plan, s, steps, arena);
    }
    return steps;
}

Example classes_example(const SituationClasses *classes, Test test)
{
    enum { MOST_SCENARIOS_TRIED = 16 };
    const Plan *plan = classes->plan;
    Arena *arena = classes->space.arena;
    Example best = {0};
    size_t last = NOT_FOUND;
    for (size_t i = 0, tried = 0; i < classes->class_count && tried < MOST_SCENARIOS_TRIED; i++) {
        const Class *class = &classes->items[i];
        if (class->scenario == last || !test.passes(test.context, class->frontier))
            continue;
        last = class->scenario;
        tried++;
        const Scenario *scenario = &classes->space.scenarios[last];
        ExampleSearch search = {.classes = classes,
                                .test = test,
                                .givens = ARENA_NEW(arena, Given, plan->input_count),
                                .steps = steps_to_run(classes)};
        for (size_t k = 0; k < plan->input_count; k++)
            search.givens[k] = loosen(classes, k, &scenario->givens[k]);
        Example example = settle(&search) ? describe(&search) : (Example){0};
        example.units = scenario->units;
        arena_free(&search.scratch);
        if (example.found && (!best.found || example.count < best.count))
            best = example;
    }
    return best;
}
