/* A situation is a filling of the inputs that the wanted slots can read. Requirements that read
 * nothing else run with them. The rest run apart, and just say which fillings can be completed.
 * One that reads dice is among the rest, and rules a filling out if no throw can meet it. */
#include "audit/situation_classes.h"

#include "engine/relevance.h"
#include "engine/weights.h"
#include "odds/plan_edit.h"

/* For one survey. Beyond it, the requirements that read dice rule nothing out. */
enum { EFFORT_FOR_DICE = 300000 };

typedef struct {
    Survey *survey;
    bool *inner;    /* the first stage, with the requirements that read nothing more */
    bool *outer;    /* the other requirements */
    Slots shared;   /* the relevant inputs that those read */
    Effort *effort; /* what those are charged to */
    Memo surveyed;
} Surveyor;

static bool is_open(const Field *field, size_t input)
{
    return given_count(&field->givens[input]) > 1;
}

bool survey_applies(const Survey *survey, size_t step)
{
    const Step *it = &survey->plan->steps[step];
    return it->kind == STEP_REQUIRE &&
           (!it->chancy || (survey->tries_throws && step_is_late_requirement(survey->plan, step)));
}

static void sort_requirements(Surveyor *surveyor, const ChanceQuestion *question)
{
    Survey *survey = surveyor->survey;
    const Plan *plan = survey->plan;
    Arena *arena = survey->field.arena;
    bool *required = ARENA_NEW(arena, bool, plan->input_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!survey_applies(survey, s))
            continue;
        const bool *reads = relevant_to_step(question, s, arena);
        bool is_outer = plan->steps[s].chancy;
        for (size_t i = 0; i < plan->input_count; i++) {
            required[i] = required[i] || reads[i];
            is_outer = is_outer || (reads[i] && is_open(&survey->field, i) && !survey->relevant[i]);
        }
        steps_include(plan, s, is_outer ? surveyor->outer : surveyor->inner, arena);
        for (Slot i = 0; is_outer && i < plan->input_count; i++)
            if (reads[i] && is_open(&survey->field, i) && survey->relevant[i])
                surveyor->shared = slots_join(surveyor->shared, (Slots){&i, 1}, arena);
    }
    survey->required = required;
}

static bool allows_everything(const Memo *legal, Slots shared, const Given *givens)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < shared.count && fillings <= legal->count; i++)
        fillings *= given_count(&givens[shared.items[i]]);
    return fillings == legal->count;
}

static void add_classes(Survey *survey, size_t scenario, const Exploration *classes, Slots keep,
                        Slots tested, const Memo *legal)
{
    Arena *arena = survey->field.arena;
    Value *key = ARENA_NEW(arena, Value, tested.count);
    for (size_t r = 0; r < classes->row_count; r++) {
        const Row *row = &classes->rows[r];
        for (size_t i = 0; i < tested.count; i++)
            key[i] = row->kept[slots_place(keep, tested.items[i])];
        if (tested.count == 0 || memo_find(legal, key, tested.count) != NULL)
            *APPEND(arena, survey->classes, survey->class_count) =
                (Class){scenario, values_keep(row->kept, survey->staging->frontier.count, arena),
                        weight_keep(row->weight, arena)};
    }
}

static void survey_scenario(const Surveyor *surveyor, size_t scenario, Arena *scratch)
{
    Survey *survey = surveyor->survey;
    const Plan *plan = survey->plan;
    const Given *givens = survey->field.scenarios[scenario].givens;
    Question question = {.plan = plan,
                         .givens = givens,
                         .purpose = survey->tries_throws ? PURPOSE_JUDGE : PURPOSE_WEIGH,
                         .steps = surveyor->outer,
                         .keep = surveyor->shared};
    Exploration rows;
    if (!effort_explore(surveyor->effort, question, &rows, scratch) || rows.illegal)
        return;
    Memo legal = {0};
    for (size_t r = 0; surveyor->shared.count > 0 && r < rows.row_count; r++)
        if (memo_find(&legal, rows.rows[r].kept, surveyor->shared.count) == NULL)
            memo_add(&legal, scratch, rows.rows[r].kept, surveyor->shared.count, survey);
    const Slots tested =
        allows_everything(&legal, surveyor->shared, givens) ? (Slots){0} : surveyor->shared;

    Given *narrow = ARENA_NEW(scratch, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        narrow[i] = survey->relevant[i] ? givens[i] : given_narrowed(&plan->inputs[i], &givens[i]);
    question.givens = narrow;
    question.purpose = PURPOSE_WEIGH;
    question.steps = surveyor->inner;
    question.keep = slots_join(survey->staging->frontier, tested, scratch);
    if (effort_explore(survey->field.effort, question, &rows, scratch) && !rows.illegal)
        add_classes(survey, scenario, &rows, question.keep, tested, &legal);
}

/* Scenarios that differ only in what nothing wanted reads hold the same situations. */
static MemoKey scenario_key(const Survey *survey, size_t scenario, Arena *arena)
{
    MemoKey key = {.arena = arena};
    for (size_t i = 0; i < survey->plan->input_count; i++)
        if (survey->relevant[i])
            key_add_set(&key, survey->field.scenarios[scenario].givens[i].set);
    return key;
}

static void find_classes(Survey *survey, const ChanceQuestion *question, Effort *for_outer)
{
    const Field *field = &survey->field;
    const Plan *plan = survey->plan;
    Surveyor surveyor = {.survey = survey,
                         .inner = ARENA_NEW(field->arena, bool, plan->step_count),
                         .outer = ARENA_NEW(field->arena, bool, plan->step_count),
                         .effort = for_outer};
    for (size_t s = 0; s < plan->step_count; s++)
        surveyor.inner[s] = survey->staging->facts[s];
    sort_requirements(&surveyor, question);
    Arena scratch = {0};
    for (size_t i = 0; i < field->scenario_count; i++, arena_reset(&scratch)) {
        const MemoKey key = scenario_key(survey, i, &scratch);
        if (memo_find(&surveyor.surveyed, key.values, key.length) != NULL)
            continue;
        const size_t before = survey->class_count;
        survey_scenario(&surveyor, i, &scratch);
        if (survey->class_count > before)
            memo_add(&surveyor.surveyed, field->arena, key.values, key.length, survey);
    }
    arena_free(&scratch);
}

const Survey *survey_take(const Field *field, const Plan *plan, Slots wanted, const bool *late)
{
    Arena *arena = field->arena;
    const ChanceQuestion question = {.plan = plan, .givens = field->givens, .wanted = wanted};
    Survey *survey = ARENA_NEW(arena, Survey, 1);
    *survey = (Survey){.field = *field,
                       .plan = plan,
                       .staging = staging_new(&question, late, arena),
                       .relevant = relevant_inputs(&question, arena)};
    if (!effort_spend(field->effort, plan->step_count * (1 + plan->order->require_count) / 8,
                      NOT_FOUND, NO_SLOT))
        return NULL;
    for (size_t s = 0; s < plan->first_consequence; s++)
        survey->tries_throws |= step_is_late_requirement(plan, s);
    if (survey->tries_throws) {
        Effort for_dice = effort_usual();
        for_dice.left = EFFORT_FOR_DICE;
        find_classes(survey, &question, &for_dice);
        survey->tries_throws = !for_dice.refusal.too_large;
    }
    if (!survey->tries_throws) {
        survey->classes = NULL;
        survey->class_count = 0;
        find_classes(survey, &question, field->effort);
    }
    return field->effort->refusal.too_large ? NULL : survey;
}

const Distribution *survey_chances(const Survey *survey, const Value *frontier)
{
    static const Distribution nothing = {0};
    const Distribution *chances =
        staging_throw(survey->staging, survey->plan, NULL, frontier, survey->field.effort);
    return chances != NULL ? chances : &nothing;
}

mpz_srcptr survey_count(const Survey *survey, Test test)
{
    mpz_t sum;
    mpz_init(sum);
    if (effort_spend(survey->field.effort, survey->class_count / 2, NOT_FOUND, NO_SLOT))
        for (size_t i = 0; i < survey->class_count; i++)
            if (test.passes(test.context, survey->classes[i].frontier))
                mpz_add(sum, sum, survey->classes[i].situations);
    mpz_srcptr kept = weight_keep(sum, survey->field.arena);
    mpz_clear(sum);
    return kept;
}

bool survey_any(const Survey *survey, Test test)
{
    for (size_t i = 0; i < survey->class_count; i++)
        if (test.passes(test.context, survey->classes[i].frontier))
            return true;
    return false;
}

bool survey_reads_thrown_fact(const Survey *survey)
{
    for (size_t i = 0; i < survey->plan->input_count; i++)
        if (survey->relevant[i] && survey->staging->derived[i])
            return true;
    return false;
}

bool survey_reads_dice(const Survey *survey)
{
    for (size_t s = 0; s < survey->plan->first_consequence; s++) {
        const Step *step = &survey->plan->steps[s];
        if (step->kind == STEP_THROW && slots_any_marked(step->writes, survey->relevant))
            return true;
    }
    return false;
}
