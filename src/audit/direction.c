/* Whether a modifier helps the role that it is meant to, by leaving it out and comparing. */
#include "audit/auditor.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

typedef struct {
    Space *space;
    const Result
        *result;       /* NULL if the first column is a roll's net, and the second if it is made */
    size_t favoured;   /* a role */
    bool high_is_good; /* for that role, if it goes by the net */
} Weighing;

typedef struct {
    double mean;
    double margin; /* by which it may be out */
} Advantage;

static int64_t worth_to_favoured(const Weighing *weighing, Value value)
{
    if (weighing->result == NULL)
        return !value_is_plain(value) ? 0 : weighing->high_is_good ? value : -value;
    const int64_t harm = harm_weight(weighing->result, value);
    return result_victim(weighing->result, value) == weighing->favoured ? -harm : harm;
}

/* The harm expected to others less that to the favoured role, or the mean net in that role's
 * favour. False if the rules cannot tell. */
static bool find_advantage(const Weighing *weighing, Value number, Advantage *advantage)
{
    const Spread spread = spread_get(weighing->space->spreads, number);
    effort_spend(&weighing->space->effort, spread.count / 2, NOT_FOUND, NO_SLOT);
    double whole = 0;
    double size = 0;
    double largest = 0;
    *advantage = (Advantage){0};
    for (size_t i = 0; i < spread.count; i++) {
        /* A net is worked out even where its roll is not made, and then means nothing. */
        const Value *values = spread_values(spread, i);
        if (weighing->result == NULL && values[1] == 0)
            continue;
        const double worth = (double)worth_to_favoured(weighing, values[0]);
        const double magnitude = worth < 0 ? -worth : worth;
        advantage->mean += spread_chance(spread, i) * worth;
        size += spread_chance(spread, i) * magnitude;
        largest = magnitude > largest ? magnitude : largest;
        whole += spread_chance(spread, i);
    }
    const double doubt = spread_doubt(spread);
    if (!(whole > 0) || doubt > MOST_DOUBT)
        return false;
    *advantage =
        (Advantage){advantage->mean / whole, (ROUNDING * size + 2 * doubt * largest) / whole};
    return true;
}

/* 1 if the modifier helps, -1 if it hurts, and 0 if it does neither. */
static Value give_direction(void *weighing, const Value *values, const Value *situation)
{
    (void)situation;
    Advantage with;
    Advantage without;
    if (!find_advantage(weighing, values[0], &with) ||
        !find_advantage(weighing, values[1], &without))
        return 0;
    const double margin = with.margin + without.margin;
    return (with.mean > without.mean + margin) - (with.mean < without.mean - margin);
}

Diagram where_applies(const Survey *survey, size_t step)
{
    Diagrams *diagrams = survey->space->diagrams;
    if (survey->facts.thrown[step])
        return survey->searched;
    const Diagram amount = survey_fact(survey, survey->facts.plan->steps[step].target);
    return diagram_without(diagrams, survey->searched, diagram_between(diagrams, amount, 0, 0));
}

static bool may_be_made(const void *context, Spread spread)
{
    (void)context;
    for (size_t i = 0; i < spread.count; i++)
        if (spread_values(spread, i)[1] != 0)
            return true;
    return false;
}

static void finish_backwards(Auditor *auditor, const Sighting *part, const Value *example,
                             Anomaly *anomaly)
{
    const Diagram *changes_anything = part->context;
    const bool is_all = part->shows == *changes_anything;
    const char *when = auditor_say_when(auditor, part, example, anomaly);
    anomaly->sentence = arena_format(auditor->arena, "%s%s", anomaly->sentence,
                                     is_all ? " whenever it makes a difference." : when);
}

/* Steps that add one line of a table to rolls that help the same role, such as a throw and its
 * reroll. A step is its own twin. */
static bool are_twins(const OrderType *order, const Step *a, const Step *b)
{
    if (a == b || !b->class->adds_up)
        return a == b;
    const Roll *one = &order->rolls[a->index];
    const Roll *other = &order->rolls[b->index];
    const Modifier *first = &one->modifiers[a->part];
    const Modifier *second = &other->modifiers[b->part];
    return one->favours != NOT_FOUND && one->favours == other->favours &&
           first->favours == second->favours &&
           position_equal(first->heading.position, second->heading.position);
}

/* No player can have a modifier without its twins, so they are left out together. */
static const Plan *plan_without_twins(const Plan *plan, size_t step, Arena *arena)
{
    const Plan *lesser = plan;
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (are_twins(plan->order, &plan->steps[step], &plan->steps[s]))
            lesser = plan_without_modifier(lesser, s, arena);
    return lesser;
}

/* "the hit roll", or "the hit and reroll rolls". */
static const char *twin_rolls_words(const Plan *plan, size_t step, Arena *arena)
{
    const OrderType *order = plan->order;
    bool *has_twin = ARENA_NEW(arena, bool, order->roll_count);
    size_t count = 0;
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (are_twins(order, &plan->steps[step], &plan->steps[s])) {
            count += !has_twin[plan->steps[s].index];
            has_twin[plan->steps[s].index] = true;
        }
    Text text = text_new(arena);
    text_add(&text, "the ");
    for (size_t r = 0, written = 0; r < order->roll_count; r++)
        if (has_twin[r]) {
            text_list_separator(&text, written++, count, " and ");
            text_add(&text, name_spoken(arena, order->rolls[r].heading.id));
        }
    text_format(&text, " roll%s", plural(count));
    return text_string(&text);
}

/* True if it is found backwards. Without a result, it goes by whom a high roll helps. */
static bool judge_direction(Auditor *auditor, size_t s, const Survey *survey, const Result *result)
{
    Space *space = auditor->space;
    Arena *arena = auditor->arena;
    const OrderType *order = auditor->plan->order;
    const Step *step = &auditor->plan->steps[s];
    const Roll *roll = &order->rolls[step->index];
    const Modifier *modifier = &roll->modifiers[step->part];
    Weighing weighing = {space, result, modifier->favours, roll->favours == modifier->favours};
    const Plan *lesser = plan_without_twins(survey->facts.plan, s, &space->arena);
    const Diagram parts[] = {
        survey->chances, survey_instead(survey, lesser, survey->wanted, where_applies(survey, s))};
    const Diagram directions =
        diagram_combine(space->diagrams, parts, 2, 2, (Combiner){give_direction, &weighing});
    const Diagram hurts = diagram_between(space->diagrams, directions, -1, -1);
    if (hurts == NOWHERE)
        return false;
    const Diagram helps = diagram_between(space->diagrams, directions, 1, 1);
    const bool mostly_helps =
        diagram_share(space->diagrams, helps) > diagram_share(space->diagrams, hurts);
    Diagram matters = diagram_either(space->diagrams, hurts, helps);
    Sighting sighting = {
        .survey = survey,
        .shows = hurts,
        .among = result != NULL ? where_arises(survey)
                                : spreads_where(space, survey->possible, (Test){may_be_made, NULL}),
        .finish = finish_backwards,
        .context = &matters};
    sighting.anomaly =
        (Anomaly){.kind = ANOMALY_BACKWARDS,
                  .result = roll->heading.id,
                  .modifier = modifier->heading.id,
                  .number = mostly_helps ? arena_format(arena, "%s.net", roll->heading.id) : NULL,
                  .sentence = arena_format(
                      arena, "The modifier \"%s\" should favour the %s, but on %s it hurts",
                      name_spoken(arena, modifier->heading.id),
                      name_spoken(arena, order->roles[modifier->favours].heading.id),
                      twin_rolls_words(auditor->plan, s, arena)),
                  .of = survey_count(survey, sighting.among, arena),
                  .place = modifier->heading.position};
    auditor_report(auditor, &sighting);
    return true;
}

bool modifier_feeds(const Auditor *auditor, size_t step, size_t result)
{
    const Subject *subject = &auditor->subjects[result];
    return subject->plan != NULL &&
           slots_any_marked(auditor->plan->steps[step].writes, subject->relevant);
}

/* A chooser may trade one harm for another, and then neither alone shows whom a modifier helps. */
static bool may_be_traded(const Auditor *auditor, size_t result)
{
    const OrderType *order = auditor->plan->order;
    if (!result_is_chosen(auditor->plan, result, &auditor->space->arena))
        return false;
    for (size_t r = 0; r < order->result_count; r++)
        if (r != result && result_has_worth(&order->results[r]))
            return true;
    return false;
}

/* With choices played in earnest, and with what the rule set intends of the roll. */
static const Survey *survey_for(Auditor *auditor, size_t result, const Roll *roll)
{
    Arena *arena = &auditor->space->arena;
    const Survey *survey = auditor_survey(auditor, result);
    const Slots intents = auditor_intents(auditor, roll->heading.id);
    if (survey == NULL || ((intents.count == 0 || roll->result == result) &&
                           !result_is_chosen(auditor->plan, result, arena)))
        return survey;
    const SurveyQuestion question = {.plan = plan_choosing(survey->facts.plan, false, arena),
                                     .wanted = survey->wanted,
                                     .also = intents};
    return survey_new(auditor->space, &question);
}

void audit_direction(Auditor *auditor, size_t step)
{
    const Plan *plan = auditor->plan;
    const OrderType *order = plan->order;
    const Step *it = &plan->steps[step];
    const Roll *roll = &order->rolls[it->index];
    if (roll->modifiers[it->part].favours == NOT_FOUND || !roll->complete ||
        node_is_false(it->when, auditor->fixed))
        return;
    bool judged = false;
    for (size_t r = 0; r < order->result_count; r++) {
        if (!modifier_feeds(auditor, step, r) || !result_is_harmful(order, &order->results[r]) ||
            may_be_traded(auditor, r))
            continue;
        const Survey *survey = survey_for(auditor, r, roll);
        if (survey == NULL || judge_direction(auditor, step, survey, &order->results[r]))
            return;
        judged |= where_doubtful(survey) == NOWHERE;
    }
    if (judged || roll->favours == NOT_FOUND)
        return;
    const Slot wanted[] = {plan->rolls[it->index].net, plan->rolls[it->index].made};
    const SurveyQuestion question = {
        .plan = plan, .wanted = {wanted, 2}, .also = auditor_intents(auditor, roll->heading.id)};
    judge_direction(auditor, step, survey_new(auditor->space, &question), NULL);
}
