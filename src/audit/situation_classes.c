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
    SituationClasses *classes_found;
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

bool survey_applies(const SituationClasses *classes_found, size_t step)
{
    const Step *it = &classes_found->plan->steps[step];
    return it->class->can_forbid &&
           (!it->chancy ||
            (classes_found->tries_throws && step_is_late_requirement(classes_found->plan, step)));
}

static void sort_requirements(ClassBuilder *builder, const ChanceQuestion *question)
{
    SituationClasses *classes_found = builder->classes_found;
    const Plan *plan = classes_found->plan;
    Arena *arena = classes_found->space.arena;
    bool *required = ARENA_NEW(arena, bool, plan->input_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!survey_applies(classes_found, s))
            continue;
        const bool *reads = relevant_to_step(question, s, arena);
        bool is_outer = plan->steps[s].chancy;
        for (size_t i = 0; i < plan->input_count; i++) {
            required[i] = required[i] || reads[i];
            is_outer = is_outer || (reads[i] && is_open(&classes_found->space, i) &&
                                    !classes_found->relevant[i]);
        }
        steps_include(plan, s, is_outer ? builder->outer : builder->inner, arena);
        for (Slot i = 0; is_outer && i < plan->input_count; i++)
            if (reads[i] && is_open(&classes_found->space, i) && classes_found->relevant[i])
                builder->shared = slots_join(builder->shared, (Slots){&i, 1}, arena);
    }
    classes_found->required = required;
}

static bool allows_everything(const Tuples *legal, Slots shared, const Given *givens)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < shared.count && fillings <= legal->count; i++)
        fillings *= given_count(&givens[shared.items[i]]);
    return fillings == legal->count;
}

static void add_classes(SituationClasses *classes_found, size_t scenario,
                        const Exploration *classes, Slots keep, Slots tested, const Tuples *legal)
{
    Arena *arena = classes_found->space.arena;
    Value *key = ARENA_NEW(arena, Value, tested.count);
    for (size_t r = 0; r < classes->row_count; r++) {
        const Row *row = &classes->rows[r];
        for (size_t i = 0; i < tested.count; i++)
            key[i] = row->kept[slots_place(keep, tested.items[i])];
        if (tested.count == 0 || tuples_have(legal, key, tested.count))
            *APPEND(arena, classes_found->classes, classes_found->class_count) = (Class){
                scenario, values_keep(row->kept, classes_found->staging->frontier.count, arena),
                weight_keep(row->weight, arena)};
    }
}

static void classes_of_scenario(const ClassBuilder *builder, size_t scenario, Arena *scratch)
{
    SituationClasses *classes_found = builder->classes_found;
    const Plan *plan = classes_found->plan;
    const Given *givens = classes_found->space.scenarios[scenario].givens;
    Question question = {.plan = plan,
                         .givens = givens,
                         .purpose = classes_found->tries_throws ? PURPOSE_JUDGE : PURPOSE_WEIGH,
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
        narrow[i] =
            classes_found->relevant[i] ? givens[i] : given_narrowed(&plan->inputs[i], &givens[i]);
    question.givens = narrow;
    question.purpose = PURPOSE_WEIGH;
    question.steps = builder->inner;
    question.keep = slots_join(classes_found->staging->frontier, tested, scratch);
    if (effort_explore(classes_found->space.effort, question, &rows, scratch) && !rows.illegal)
        add_classes(classes_found, scenario, &rows, question.keep, tested, &legal);
}

/* Scenarios that differ only in what nothing wanted reads hold the same situations. */
static TupleKey scenario_key(const SituationClasses *classes_found, size_t scenario, Arena *arena)
{
    TupleKey key = {.arena = arena};
    for (size_t i = 0; i < classes_found->plan->input_count; i++)
        if (classes_found->relevant[i])
            key_add_set(&key, classes_found->space.scenarios[scenario].givens[i].set);
    return key;
}

static void find_classes(SituationClasses *classes_found, const ChanceQuestion *question,
                         Effort *for_outer)
{
    const SearchSpace *space = &classes_found->space;
    const Plan *plan = classes_found->plan;
    ClassBuilder builder = {.classes_found = classes_found,
                            .inner = ARENA_NEW(space->arena, bool, plan->step_count),
                            .outer = ARENA_NEW(space->arena, bool, plan->step_count),
                            .effort = for_outer,
                            .classified.arena = space->arena};
    for (size_t s = 0; s < plan->step_count; s++)
        builder.inner[s] = classes_found->staging->facts[s];
    sort_requirements(&builder, question);
    Arena scratch = {0};
    for (size_t i = 0; i < space->scenario_count; i++, arena_reset(&scratch)) {
        const TupleKey key = scenario_key(classes_found, i, &scratch);
        if (tuples_have(&builder.classified, key.values, key.length))
            continue;
        const size_t before = classes_found->class_count;
        classes_of_scenario(&builder, i, &scratch);
        if (classes_found->class_count > before)
            tuples_add(&builder.classified, key.values, key.length);
    }
    arena_free(&scratch);
}

const SituationClasses *classes_find(const SearchSpace *space, const Plan *plan, Slots wanted,
                                     const bool *late)
{
    Arena *arena = space->arena;
    const ChanceQuestion question = {.plan = plan, .givens = space->givens, .wanted = wanted};
    SituationClasses *classes_found = ARENA_NEW(arena, SituationClasses, 1);
    *classes_found = (SituationClasses){.space = *space,
                                        .plan = plan,
                                        .staging = staging_new(&question, late, arena),
                                        .relevant = relevant_inputs(&question, arena)};
    if (!effort_spend(space->effort, plan->step_count * (1 + plan->order->require_count) / 8,
                      NOT_FOUND, NO_SLOT))
        return NULL;
    for (size_t s = 0; s < plan->first_consequence; s++)
        classes_found->tries_throws |= step_is_late_requirement(plan, s);
    if (classes_found->tries_throws) {
        Effort for_dice = effort_usual();
        for_dice.left = EFFORT_FOR_DICE;
        find_classes(classes_found, &question, &for_dice);
        classes_found->tries_throws = !for_dice.refusal.too_large;
    }
    if (!classes_found->tries_throws) {
        classes_found->classes = NULL;
        classes_found->class_count = 0;
        find_classes(classes_found, &question, space->effort);
    }
    return space->effort->refusal.too_large ? NULL : classes_found;
}

const Distribution *classes_chances(const SituationClasses *classes_found, const Value *frontier)
{
    static const Distribution nothing = {0};
    const Distribution *chances = staging_throw(classes_found->staging, classes_found->plan, NULL,
                                                frontier, classes_found->space.effort);
    return chances != NULL ? chances : &nothing;
}

mpz_srcptr classes_count(const SituationClasses *classes_found, Test test)
{
    mpz_t sum;
    mpz_init(sum);
    if (effort_spend(classes_found->space.effort, classes_found->class_count / 2, NOT_FOUND,
                     NO_SLOT))
        for (size_t i = 0; i < classes_found->class_count; i++)
            if (test.passes(test.context, classes_found->classes[i].frontier))
                mpz_add(sum, sum, classes_found->classes[i].situations);
    mpz_srcptr kept = weight_keep(sum, classes_found->space.arena);
    mpz_clear(sum);
    return kept;
}

bool classes_any(const SituationClasses *classes_found, Test test)
{
    for (size_t i = 0; i < classes_found->class_count; i++)
        if (test.passes(test.context, classes_found->classes[i].frontier))
            return true;
    return false;
}

bool survey_reads_thrown_fact(const SituationClasses *classes_found)
{
    for (size_t i = 0; i < classes_found->plan->input_count; i++)
        if (classes_found->relevant[i] && classes_found->staging->derived[i])
            return true;
    return false;
}

bool classes_read_dice(const SituationClasses *classes_found)
{
    for (size_t s = 0; s < classes_found->plan->first_consequence; s++) {
        const Step *step = &classes_found->plan->steps[s];
        if (step->class->is_random && slots_any_marked(step->writes, classes_found->relevant))
            return true;
    }
    return false;
}
