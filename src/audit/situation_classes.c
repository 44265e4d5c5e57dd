/* A situation is a filling of the inputs that the wanted slots can read. Requirements that read
 * nothing else run with them. The rest run apart, and just say which fillings can be completed.
 * One that reads dice is among the rest, and rules a filling out if no throw can meet it. */
#include "audit/situation_classes.h"

#include "engine/relevance.h"
#include "engine/weights.h"
#include "odds/plan_edit.h"

/* For one search. Beyond it, the requirements that read dice rule nothing out. */
enum { EFFORT_FOR_DICE = 300000 };

typedef struct {
    SituationClasses *classes;
    bool *inner;    /* the first stage, with the requirements that read nothing more */
    bool *outer;    /* the other requirements */
    Slots shared;   /* the relevant inputs that those read */
    Effort *effort; /* what those are charged to */
    Tuples classified;
} ClassBuilder;

static bool is_open(const SearchSpace *space, size_t input)
{
    return given_count(&space->givens[input]) > 1;
}

bool classes_apply_requirement(const SituationClasses *classes, size_t step)
{
    const Step *it = &classes->plan->steps[step];
    return it->class->can_forbid &&
           (!it->chancy ||
            (classes->tries_throws && step_is_late_requirement(classes->plan, step)));
}

static bool allows_everything(const Tuples *legal, Slots shared, const Given *givens)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < shared.count && fillings <= legal->count; i++)
        fillings *= given_count(&givens[shared.items[i]]);
    return fillings == legal->count;
}

static void classes_of_scenario(const ClassBuilder *builder, size_t scenario, Arena *scratch)
{
    SituationClasses *classes = builder->classes;
    const Plan *plan = classes->plan;
    const Given *givens = classes->space.scenarios[scenario].givens;
    Question question = {.plan = plan,
                         .givens = givens,
                         .purpose = classes->tries_throws ? PURPOSE_JUDGE : PURPOSE_WEIGH,
                         .steps = builder->outer,
                         .keep = builder->shared};
    Exploration rows;
    if (!effort_explore(builder->effort, question, &rows, scratch) || rows.illegal)
        return;
    Tuples legal = {.arena = scratch};
    for (size_t r = 0; builder->shared.count > 0 && r < rows.row_count; r++)
        tuples_add(&legal, rows.rows[r].kept, builder->shared.count);
    const Slots tested =
        allows_everything(&legal, builder->shared, givens) ? (Slots){0} : builder->shared;

    Given *narrow = ARENA_NEW(scratch, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        narrow[i] = classes->relevant[i] ? givens[i] : given_narrowed(&plan->inputs[i], &givens[i]);
    question.givens = narrow;
    question.purpose = PURPOSE_WEIGH;
    question.steps = builder->inner;
    question.keep = slots_join(classes->staging->frontier, tested, scratch);
    if (!effort_explore(classes->space.effort, question, &rows, scratch) || rows.illegal)
        return;
    Arena *arena = classes->space.arena;
    Value *key = ARENA_NEW(arena, Value, tested.count);
    for (size_t r = 0; r < rows.row_count; r++) {
        const Row *row = &rows.rows[r];
        for (size_t i = 0; i < tested.count; i++)
            key[i] = row->kept[slots_place(question.keep, tested.items[i])];
        if (tested.count == 0 || tuples_have(&legal, key, tested.count))
            *APPEND(arena, classes->items, classes->class_count) =
                (Class){scenario, values_keep(row->kept, classes->staging->frontier.count, arena),
                        weight_keep(row->weight, arena)};
    }
}

static void find_classes(SituationClasses *classes, const ChanceQuestion *question,
                         Effort *for_outer)
{
    const SearchSpace *space = &classes->space;
    const Plan *plan = classes->plan;
    ClassBuilder builder = {.classes = classes,
                            .inner = ARENA_NEW(space->arena, bool, plan->step_count),
                            .outer = ARENA_NEW(space->arena, bool, plan->step_count),
                            .effort = for_outer,
                            .classified.arena = space->arena};
    for (size_t s = 0; s < plan->step_count; s++)
        builder.inner[s] = classes->staging->facts[s];

    /* Each requirement runs with the first stage, or apart. */
    bool *required = ARENA_NEW(space->arena, bool, plan->input_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!classes_apply_requirement(classes, s))
            continue;
        const bool *reads = relevant_to_step(question, s, space->arena);
        bool is_outer = plan->steps[s].chancy;
        for (size_t i = 0; i < plan->input_count; i++) {
            required[i] = required[i] || reads[i];
            is_outer = is_outer || (reads[i] && is_open(space, i) && !classes->relevant[i]);
        }
        steps_include(plan, s, is_outer ? builder.outer : builder.inner, space->arena);
        for (Slot i = 0; is_outer && i < plan->input_count; i++)
            if (reads[i] && is_open(space, i) && classes->relevant[i])
                builder.shared = slots_join(builder.shared, (Slots){&i, 1}, space->arena);
    }
    classes->required = required;

    Arena scratch = {0};
    for (size_t i = 0; i < space->scenario_count; i++, arena_reset(&scratch)) {
        /* Scenarios that differ only in what nothing wanted reads hold the same situations. */
        TupleKey key = {.arena = &scratch};
        for (size_t k = 0; k < plan->input_count; k++)
            if (classes->relevant[k])
                key_add_set(&key, space->scenarios[i].givens[k].set);
        if (tuples_have(&builder.classified, key.values, key.length))
            continue;
        const size_t before = classes->class_count;
        classes_of_scenario(&builder, i, &scratch);
        if (classes->class_count > before)
            tuples_add(&builder.classified, key.values, key.length);
    }
    arena_free(&scratch);
}

const SituationClasses *classes_find(const SearchSpace *space, const Plan *plan, Slots wanted,
                                     const bool *late)
{
    Arena *arena = space->arena;
    const ChanceQuestion question = {.plan = plan, .givens = space->givens, .wanted = wanted};
    SituationClasses *classes = ARENA_NEW(arena, SituationClasses, 1);
    *classes = (SituationClasses){.space = *space,
                                  .plan = plan,
                                  .staging = staging_new(&question, late, arena),
                                  .relevant = relevant_inputs(&question, arena)};
    if (!effort_spend(space->effort, plan->step_count * (1 + plan->order->require_count) / 8,
                      NOT_FOUND, NO_SLOT))
        return NULL;
    for (size_t s = 0; s < plan->first_consequence; s++)
        classes->tries_throws |= step_is_late_requirement(plan, s);
    if (classes->tries_throws) {
        Effort for_dice = effort_usual();
        for_dice.left = EFFORT_FOR_DICE;
        find_classes(classes, &question, &for_dice);
        classes->tries_throws = !for_dice.refusal.too_large;
    }
    if (!classes->tries_throws) {
        classes->items = NULL;
        classes->class_count = 0;
        find_classes(classes, &question, space->effort);
    }
    return space->effort->refusal.too_large ? NULL : classes;
}

const Distribution *classes_chances(const SituationClasses *classes, const Value *frontier)
{
    static const Distribution nothing = {0};
    const Distribution *chances =
        staging_throw(classes->staging, classes->plan, NULL, frontier, classes->space.effort);
    return chances != NULL ? chances : &nothing;
}

mpz_srcptr classes_count(const SituationClasses *classes, Test test)
{
    mpz_t sum;
    mpz_init(sum);
    if (effort_spend(classes->space.effort, classes->class_count / 2, NOT_FOUND, NO_SLOT))
        for (size_t i = 0; i < classes->class_count; i++)
            if (test.passes(test.context, classes->items[i].frontier))
                mpz_add(sum, sum, classes->items[i].situations);
    mpz_srcptr kept = weight_keep(sum, classes->space.arena);
    mpz_clear(sum);
    return kept;
}

bool classes_any(const SituationClasses *classes, Test test)
{
    for (size_t i = 0; i < classes->class_count; i++)
        if (test.passes(test.context, classes->items[i].frontier))
            return true;
    return false;
}

bool classes_read_thrown_fact(const SituationClasses *classes)
{
    for (size_t i = 0; i < classes->plan->input_count; i++)
        if (classes->relevant[i] && classes->staging->derived[i])
            return true;
    return false;
}

bool classes_read_dice(const SituationClasses *classes)
{
    for (size_t s = 0; s < classes->plan->first_consequence; s++) {
        const Step *step = &classes->plan->steps[s];
        if (step->class->is_random && slots_any_marked(step->writes, classes->relevant))
            return true;
    }
    return false;
}
