/* Modifiers and bands are judged by leaving each out in turn and comparing the chances. */
#include "audit/auditor.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

typedef struct {
    const SituationClasses *with;
    SituationClasses without;
    const Result *result; /* NULL if the subject is a roll's net */
    size_t favoured;      /* a role */
    size_t made;       /* if the subject is a net, the column that says whether the roll is made */
    bool high_is_good; /* for the favoured role, if the subject is a net */
} PartComparison;

static PartComparison compare(const SituationClasses *classes, const Plan *lesser, const bool *late)
{
    PartComparison comparison = {.with = classes, .without = *classes};
    const ChanceQuestion question = {
        .plan = lesser, .givens = classes->space.givens, .wanted = classes->staging->wanted};
    comparison.without.plan = lesser;
    comparison.without.staging = staging_new(&question, late, classes->space.arena);
    return comparison;
}

/* What is unknown might differ. */
static bool may_differ(const void *context, const Value *frontier)
{
    const PartComparison *comparison = context;
    const Distribution *with = classes_chances(comparison->with, frontier);
    return distribution_has(with, 0, VALUE_UNKNOWN) ||
           !distribution_equal(with, classes_chances(&comparison->without, frontier));
}

static bool has_no_worth(const Distribution *chances)
{
    return distribution_has(chances, 0, VALUE_UNKNOWN) || distribution_has(chances, 0, VALUE_GAP) ||
           distribution_has(chances, 0, VALUE_OVERLAP);
}

static int64_t worth_to_favoured(const PartComparison *comparison, Value value)
{
    if (comparison->result == NULL)
        return !value_is_plain(value) ? 0 : comparison->high_is_good ? value : -value;
    const int64_t harm = harm_weight(comparison->result, value);
    return result_victim(comparison->result, value) == comparison->favoured ? -harm : harm;
}

/* A net is worked out even where its roll is not made, and then means nothing. */
static bool row_counts(const PartComparison *comparison, const Chance *row)
{
    return comparison->result != NULL || row->values[comparison->made] != 0;
}

static bool may_be_made(const void *context, const Value *frontier)
{
    const PartComparison *comparison = context;
    const Distribution *chances = classes_chances(comparison->with, frontier);
    for (size_t i = 0; i < chances->count; i++)
        if (row_counts(comparison, &chances->items[i]))
            return true;
    return false;
}

/* The harm expected to others less that to the favoured role, or the mean net in that role's
 * favour. False if the rules cannot tell. */
static bool find_advantage(const PartComparison *comparison, const Distribution *chances,
                           mpq_t mean)
{
    mpq_t part;
    mpq_t whole;
    mpq_inits(part, whole, NULL);
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *row = &chances->items[i];
        if (!row_counts(comparison, row))
            continue;
        fraction_set_whole(part, worth_to_favoured(comparison, row->values[0]));
        mpq_mul(part, part, row->chance);
        mpq_add(mean, mean, part);
        mpq_add(whole, whole, row->chance);
    }
    const bool arises = mpq_sgn(whole) > 0;
    if (arises)
        mpq_div(mean, mean, whole);
    mpq_clears(part, whole, NULL);
    return arises && !has_no_worth(chances);
}

static bool hurts_the_favoured(const void *context, const Value *frontier)
{
    const PartComparison *comparison = context;
    mpq_t with;
    mpq_t without;
    mpq_inits(with, without, NULL);
    const bool worse =
        find_advantage(comparison, classes_chances(comparison->with, frontier), with) &&
        find_advantage(comparison, classes_chances(&comparison->without, frontier), without) &&
        mpq_cmp(with, without) < 0;
    mpq_clears(with, without, NULL);
    return worse;
}

/* Whether it reads something that the audit does not vary, such as an option. */
static bool reads_unvaried_input(const Auditor *auditor, const Node *first, const Node *second)
{
    const Plan *plan = auditor->plan;
    bool *slots = ARENA_NEW(auditor->arena, bool, plan->slot_count);
    node_mark(first, slots);
    node_mark(second, slots);
    plan_slice(plan, NULL, slots, ARENA_NEW(auditor->arena, bool, plan->step_count));
    for (size_t i = 0; i < plan->input_count; i++)
        if (slots[i] && (!input_is_circumstance(&plan->inputs[i]) ||
                         plan->inputs[i].attribute->default_kind == DEFAULT_DERIVED))
            return true;
    return false;
}

static void note_use(Auditor *auditor, Position place, const Anomaly *dead)
{
    Anomaly *kept = NULL;
    if (dead != NULL && !auditor_gave_up(auditor)) {
        kept = ARENA_NEW(auditor->arena, Anomaly, 1);
        *kept = *dead;
        kept->kind = ANOMALY_DEAD;
        kept->order = auditor->plan->order;
        kept->situations = kept->of;
        kept->place = place;
        kept->intended = auditor_intends(auditor, kept);
    }
    *APPEND(auditor->arena, auditor->uses, auditor->use_count) = (Use){place, kept};
}

static bool band_is_dead(const Auditor *auditor, size_t result, size_t band)
{
    const SituationClasses *classes = auditor->class_lists[result];
    const BandNodes *nodes = &auditor->plan->results[result].bands[band];
    if (!auditor->judges_dead || classes == NULL || classes_read_thrown_fact(classes) ||
        !classes_any(classes, test_arises(classes)) ||
        reads_unvaried_input(auditor, nodes->when, NULL) ||
        reads_unvaried_input(auditor, nodes->from, nodes->to))
        return false;
    const PartComparison comparison =
        compare(classes, plan_without_band(classes->plan, result, band, auditor->arena), NULL);
    return !classes_any(classes, (Test){may_differ, &comparison});
}

void audit_bands(Auditor *auditor, size_t index)
{
    const Result *result = &auditor->plan->order->results[index];
    for (size_t b = 0; b < result->band_count && result->kind == RESULT_BANDS; b++) {
        const Band *band = &result->bands[b];
        /* An <otherwise> is there in case, and is none the worse for never being needed. */
        if (band->otherwise || !band_is_dead(auditor, index, b)) {
            note_use(auditor, band->heading.position, NULL);
            continue;
        }
        const SituationClasses *classes = auditor->class_lists[index];
        Anomaly dead = {.result = result->heading.id,
                        .value = type_show(result->type, band->choices[0], auditor->arena),
                        .of = classes_count(classes, test_arises(classes))};
        dead.sentence = arena_format(auditor->arena, "A band for \"%s\" never decides \"%s\".",
                                     dead.value, name_spoken(auditor->arena, dead.result));
        note_use(auditor, band->heading.position, &dead);
    }
}

static bool feeds(const SituationClasses *classes, size_t step)
{
    return classes != NULL && (classes->staging->facts[step] || classes->staging->dice[step]);
}

/* False if the effort runs out. */
static bool compare_modifier(const SearchSpace *space, const Plan *plan, Slots wanted, size_t step,
                             PartComparison *comparison)
{
    bool *late = ARENA_NEW(space->arena, bool, plan->step_count);
    late[step] = true;
    const SituationClasses *classes = classes_find(space, plan, wanted, late);
    if (classes != NULL)
        *comparison = compare(classes, plan_without_modifier(plan, step, space->arena), late);
    return classes != NULL;
}

/* The situations that differ from the defaults only in what the modifier reads. */
static SearchSpace space_around(const Auditor *auditor, const SituationClasses *classes,
                                size_t step)
{
    const Plan *plan = auditor->plan;
    const ChanceQuestion question = {.plan = plan, .givens = auditor->space.givens};
    const bool *read = relevant_to_step(&question, step, auditor->arena);
    Given *givens = ARENA_NEW(auditor->arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = read[i] || !classes->relevant[i]
                        ? question.givens[i]
                        : given_narrowed(&plan->inputs[i], &question.givens[i]);
    Scenario *scenario = ARENA_NEW(auditor->arena, Scenario, 1);
    scenario->givens = givens;
    return (SearchSpace){givens, scenario, 1, auditor->space.effort, auditor->arena};
}

/* Nearly every modifier shows its effect close to the defaults, which spares the full search. */
static bool changes_a_result(const Auditor *auditor, size_t step, bool nearby)
{
    for (size_t r = 0; r < auditor->plan->order->result_count; r++) {
        const SituationClasses *classes = auditor->class_lists[r];
        if (!feeds(classes, step))
            continue;
        if (classes_read_thrown_fact(classes))
            return true;
        const SearchSpace space = nearby ? space_around(auditor, classes, step) : auditor->space;
        const Slots wanted = {classes->staging->wanted.items, 1};
        PartComparison comparison;
        if (!compare_modifier(&space, classes->plan, wanted, step, &comparison) ||
            classes_any(comparison.with, (Test){may_differ, &comparison}))
            return true;
    }
    return false;
}

/* Whether a requirement, a consequence or another roll's condition reads it, other than through
 * a result. */
static bool has_other_uses(const Auditor *auditor, size_t step)
{
    const Plan *plan = auditor->plan;
    bool *touched = ARENA_NEW(auditor->arena, bool, plan->slot_count);
    slots_mark(plan->steps[step].writes, touched);
    for (size_t s = step + 1; s < plan->step_count; s++) {
        const Step *later = &plan->steps[s];
        if (later->class->can_be_claimed || !slots_any_marked(later->reads, touched))
            continue;
        if (s >= plan->first_consequence || later->class->can_forbid || later->class->is_condition)
            return true;
        slots_mark(later->writes, touched);
    }
    return false;
}

/* A search of a result that arises and that the modifier goes into, or NULL. */
static const SituationClasses *first_fed(const Auditor *auditor, size_t step)
{
    for (size_t r = 0; r < auditor->plan->order->result_count; r++) {
        const SituationClasses *classes = auditor->class_lists[r];
        if (feeds(classes, step) && classes_any(classes, test_arises(classes)))
            return classes;
    }
    return NULL;
}

static bool is_not_nought(const void *classes, const Value *frontier)
{
    const Distribution *amounts = classes_chances(classes, frontier);
    return amounts->count != 1 || amounts->items[0].values[0] != 0;
}

static void judge_dead(Auditor *auditor, size_t s, const Modifier *modifier, Anomaly dead)
{
    const Step *step = &auditor->plan->steps[s];
    const SituationClasses *fed = auditor->judges_dead ? first_fed(auditor, s) : NULL;
    const SituationClasses *amounts = NULL;
    if (fed != NULL && !reads_unvaried_input(auditor, step->when, step->value) &&
        !has_other_uses(auditor, s) && !changes_a_result(auditor, s, true) &&
        !changes_a_result(auditor, s, false))
        amounts = classes_find(&auditor->space, auditor->plan, (Slots){&step->target, 1}, NULL);
    if (amounts == NULL) {
        note_use(auditor, modifier->heading.position, NULL);
        return;
    }
    dead.of = classes_count(fed, test_arises(fed));
    dead.example = classes_example(amounts, (Test){is_not_nought, amounts});
    dead.sentence =
        arena_format(auditor->arena, "The modifier \"%s\" %s the %s roll.",
                     name_spoken(auditor->arena, dead.modifier),
                     dead.example.found ? "never changes what comes of" : "never applies to",
                     name_spoken(auditor->arena, dead.result));
    note_use(auditor, modifier->heading.position, &dead);
}

static bool is_faulty(const void *classes, const Value *frontier)
{
    return has_no_worth(classes_chances(classes, frontier));
}

/* True if it is found backwards. Without a result, it goes by whom a high roll helps. */
static bool judge_direction(Auditor *auditor, size_t s, size_t result, Anomaly anomaly)
{
    const OrderType *order = auditor->plan->order;
    const Step *step = &auditor->plan->steps[s];
    const Roll *roll = &order->rolls[step->index];
    const bool by_net = result == NOT_FOUND;
    const Plan *plan =
        by_net ? auditor->plan
               : plan_choosing(auditor->class_lists[result]->plan, false, auditor->arena);
    const Slot subject = by_net ? plan->rolls[step->index].net : plan->results[result].value;
    const Slot *made = &plan->rolls[step->index].made;
    const Slots wanted = slots_join(auditor_wanted(auditor, subject, anomaly.result),
                                    (Slots){made, by_net ? 1 : 0}, auditor->arena);
    PartComparison comparison;
    if (!compare_modifier(&auditor->space, plan, wanted, s, &comparison))
        return false;
    comparison.made = slots_place(wanted, *made);
    comparison.result = by_net ? NULL : &order->results[result];
    comparison.favoured = roll->modifiers[step->part].favours;
    comparison.high_is_good = roll->favours == comparison.favoured;
    const size_t before = auditor->audit.anomaly_count;
    anomaly.of = classes_count(comparison.with, by_net ? (Test){may_be_made, &comparison}
                                                       : test_arises(comparison.with));
    auditor_report(auditor, comparison.with, (Test){hurts_the_favoured, &comparison}, anomaly);
    return auditor->audit.anomaly_count > before;
}

/* A chooser may trade one harm for another, and then neither alone shows whom a modifier helps. */
static bool may_be_traded(const Auditor *auditor, size_t result)
{
    const OrderType *order = auditor->plan->order;
    if (!result_is_chosen(auditor->plan, result, auditor->arena))
        return false;
    for (size_t r = 0; r < order->result_count; r++)
        if (r != result && result_has_worth(&order->results[r]))
            return true;
    return false;
}

void audit_modifier(Auditor *auditor, size_t s)
{
    const Step *step = &auditor->plan->steps[s];
    const Roll *roll = &auditor->plan->order->rolls[step->index];
    const Modifier *modifier = &roll->modifiers[step->part];
    Anomaly anomaly = {.order = auditor->plan->order,
                       .result = roll->heading.id,
                       .modifier = modifier->heading.id};
    judge_dead(auditor, s, modifier, anomaly);
    if (modifier->favours == NOT_FOUND || !roll->complete ||
        node_is_false(step->when, auditor->fixed))
        return;

    Arena *arena = auditor->arena;
    const OrderType *order = auditor->plan->order;
    anomaly.kind = ANOMALY_BACKWARDS;
    anomaly.place = modifier->heading.position;
    anomaly.sentence = arena_format(
        arena, "The modifier \"%s\" should favour the %s, but on the %s roll it hurts.",
        name_spoken(arena, anomaly.modifier),
        name_spoken(arena, order->roles[modifier->favours].heading.id),
        name_spoken(arena, anomaly.result));
    bool judged = false;
    for (size_t r = 0; r < order->result_count; r++) {
        if (!feeds(auditor->class_lists[r], s) || !result_is_harmful(order, &order->results[r]) ||
            may_be_traded(auditor, r))
            continue;
        if (judge_direction(auditor, s, r, anomaly))
            return;
        judged = judged ||
                 !classes_any(auditor->class_lists[r], (Test){is_faulty, auditor->class_lists[r]});
    }
    if (!judged && roll->favours != NOT_FOUND)
        judge_direction(auditor, s, NOT_FOUND, anomaly);
}
