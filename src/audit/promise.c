/* Proves or breaks a designer's promise that some chances stay within bounds. A chance that is
 * close to a bound, or to the least or the most, is worked out again in fractions. */
#include "audit/auditor.h"
#include "base/text.h"

typedef enum { PROMISE_KEPT, PROMISE_BROKEN, PROMISE_UNTOLD } Keeping;

typedef struct {
    const Survey *survey;
    const Promise *promise;
    Arena *arena;
    double lowest; /* of all the chances */
    double highest;
    mpq_srcptr least; /* the same exactly */
    mpq_srcptr most;
} PromiseCheck;

static size_t column_of(const PromiseCheck *check, size_t let)
{
    return slots_place(check->survey->wanted, check->survey->facts.plan->lets[let]);
}

static bool condition_holds(const PromiseCheck *check, const Value *row)
{
    return check->promise->when == NOT_FOUND || row[column_of(check, check->promise->when)] == 1;
}

/* LEFT_OUT if the promise's condition cannot hold, and PROMISE_KEPT if it remains to be seen. */
static Value first_look(const PromiseCheck *check, Spread spread)
{
    const size_t when = check->promise->when;
    if (when != NOT_FOUND && !spread_has(spread, column_of(check, when), 1) &&
        !spread_has(spread, column_of(check, when), VALUE_UNKNOWN))
        return LEFT_OUT;
    for (size_t c = 0; c < check->survey->wanted.count; c++)
        if (spread_has(spread, c, VALUE_UNKNOWN))
            return PROMISE_UNTOLD;
    return PROMISE_KEPT;
}

typedef struct {
    double chance;
    bool is_foregone; /* it is exactly 0 or 1 */
} Estimate;

/* Given the promise's condition, which dice may have a part in. */
static Estimate estimate(const PromiseCheck *check, Spread spread, size_t index)
{
    const size_t column = column_of(check, check->promise->chances[index]);
    double sums[2] = {0, 0};
    for (size_t i = 0; i < spread.count; i++)
        if (condition_holds(check, spread_values(spread, i)))
            sums[spread_values(spread, i)[column] == 1] += spread_chance(spread, i);
    return (Estimate){sums[1] / (sums[0] + sums[1]), !(sums[0] > 0 && sums[1] > 0)};
}

static void find_chance(const PromiseCheck *check, const Distribution *chances, size_t index,
                        mpq_t chance)
{
    const size_t column = column_of(check, check->promise->chances[index]);
    mpq_t whole;
    mpq_init(whole);
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        if (!condition_holds(check, item->values))
            continue;
        mpq_add(whole, whole, item->chance);
        if (item->values[column] == 1)
            mpq_add(chance, chance, item->chance);
    }
    if (mpq_sgn(whole) > 0)
        mpq_div(chance, chance, whole);
    mpq_clear(whole);
}

static Value note_extremes(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    PromiseCheck *check = context;
    const Spread spread = spread_get(check->survey->space->spreads, values[0]);
    for (size_t i = 0;
         i < check->promise->chance_count && first_look(check, spread) == PROMISE_KEPT; i++) {
        const double chance = estimate(check, spread, i).chance;
        check->lowest = chance < check->lowest ? chance : check->lowest;
        check->highest = chance > check->highest ? chance : check->highest;
    }
    return LEFT_OUT;
}

static bool is_close(double chance, double mark)
{
    return chance >= mark * (1 - ROUNDING) && chance <= mark * (1 + ROUNDING);
}

static double roughly(Fraction bound)
{
    return (double)bound.numerator / bound.denominator;
}

static int compare_with(mpq_srcptr chance, Fraction bound)
{
    return mpq_cmp_si(chance, (int32_t)bound.numerator, (uint32_t)bound.denominator);
}

static bool is_broken(PromiseCheck *check, Spread spread, size_t index, const Value *situation)
{
    const Promise *promise = check->promise;
    const Estimate rough = estimate(check, spread, index);
    if (!is_close(rough.chance, check->lowest) && !is_close(rough.chance, check->highest) &&
        !is_close(rough.chance, roughly(promise->from)) &&
        !is_close(rough.chance, roughly(promise->to)))
        return rough.chance < roughly(promise->from) || rough.chance > roughly(promise->to);
    Arena scratch = {0};
    mpq_t chance;
    mpq_init(chance);
    const Distribution *chances =
        rough.is_foregone ? NULL : survey_exactly(check->survey, situation, &scratch);
    if (chances != NULL)
        find_chance(check, chances, index, chance);
    else
        mpq_set_ui(chance, (uint32_t)(rough.chance > 0), 1);
    if (check->least == NULL || mpq_cmp(chance, check->least) < 0)
        check->least = fraction_keep(chance, check->arena);
    if (check->most == NULL || mpq_cmp(chance, check->most) > 0)
        check->most = fraction_keep(chance, check->arena);
    const bool broken =
        compare_with(chance, promise->from) < 0 || compare_with(chance, promise->to) > 0;
    mpq_clear(chance);
    arena_free(&scratch);
    return broken;
}

static Value give_keeping(void *context, const Value *values, const Value *situation)
{
    PromiseCheck *check = context;
    const Spread spread = spread_get(check->survey->space->spreads, values[0]);
    if (first_look(check, spread) != PROMISE_KEPT)
        return first_look(check, spread);
    bool broken = false;
    for (size_t i = 0; i < check->promise->chance_count; i++)
        broken |= is_broken(check, spread, i, situation);
    return broken ? PROMISE_BROKEN : PROMISE_KEPT;
}

static const char *sentence_for(const Promise *promise, const Anomaly *anomaly, Arena *arena)
{
    Text text = text_new(arena);
    if (promise->heading.text != NULL)
        text_format(&text, "\"%s\"", promise->heading.text);
    else
        text_format(&text, "The promise \"%s\"", promise->heading.id);
    text_format(&text, " %s: the chance",
                !anomaly->holds                     ? "is broken"
                : order_has_parties(anomaly->order) ? "holds for as many units as were tried"
                                                    : "holds");
    if (promise->heading.text == NULL && promise->chance_count == 1)
        text_format(&text, " that %s", anomaly->order->lets[promise->chances[0]].heading.text);
    text_format(&text, " runs from %s to %s.", fraction_text(anomaly->least, arena),
                fraction_text(anomaly->most, arena));
    return text_string(&text);
}

void promise_widen(Anomaly *kept, const Anomaly *more, const Rules *rules, Arena *arena)
{
    kept->least = mpq_cmp(more->least, kept->least) < 0 ? more->least : kept->least;
    kept->most = mpq_cmp(more->most, kept->most) > 0 ? more->most : kept->most;
    mpz_t of;
    mpz_init(of);
    mpz_add(of, kept->of, more->of);
    kept->of = weight_keep(of, arena);
    mpz_clear(of);
    for (size_t i = 0; i < rules->promise_count; i++)
        if (position_equal(rules->promises[i].heading.position, kept->place))
            kept->sentence = sentence_for(&rules->promises[i], kept, arena);
}

static const Survey *survey_promise(Auditor *auditor, const Promise *promise)
{
    Arena *arena = &auditor->space->arena;
    const Slot *lets = auditor->plan->lets;
    Slots wanted = {0};
    for (size_t i = 0; i < promise->chance_count; i++)
        wanted = slots_join(wanted, (Slots){&lets[promise->chances[i]], 1}, arena);
    if (promise->when != NOT_FOUND)
        wanted = slots_join(wanted, (Slots){&lets[promise->when], 1}, arena);
    return survey_new(auditor->space,
                      &(SurveyQuestion){.plan = auditor->plan, .wanted = wanted, .apart = true});
}

static void report_broken(Auditor *auditor, const Sighting *sighting)
{
    Anomaly anomaly = sighting->anomaly;
    const Value *example = survey_simplest(sighting->survey, sighting->shows);
    if (space_gave_up(auditor->space))
        return;
    anomaly.example = survey_example(sighting->survey, example, auditor->arena);
    anomaly.intended = auditor_intends(auditor, &anomaly);
    if (auditor->says_when)
        anomaly.sentence =
            arena_format(auditor->arena, "%s It is out of bounds%s", anomaly.sentence,
                         auditor_say_when(auditor, sighting, example, &anomaly));
    auditor_add(auditor, anomaly);
}

void audit_promise(Auditor *auditor, size_t index)
{
    const Promise *promise = &auditor->plan->rules->promises[index];
    if (promise->when != NOT_FOUND && auditor->fixed[auditor->plan->lets[promise->when]] == 0)
        return;
    Diagrams *diagrams = auditor->space->diagrams;
    const Survey *survey = survey_promise(auditor, promise);
    PromiseCheck check = {
        .survey = survey, .promise = promise, .arena = auditor->arena, .lowest = 1};
    diagram_map(diagrams, survey->chances, (Combiner){note_extremes, &check});
    const Diagram keeping =
        diagram_map(diagrams, survey->chances, (Combiner){give_keeping, &check});
    Sighting sighting = {.survey = survey,
                         .shows =
                             diagram_between(diagrams, keeping, PROMISE_BROKEN, PROMISE_BROKEN),
                         .among = diagram_between(diagrams, keeping, PROMISE_KEPT, PROMISE_UNTOLD)};
    const bool holds = sighting.shows == NOWHERE;
    if (holds && diagram_between(diagrams, keeping, PROMISE_UNTOLD, PROMISE_UNTOLD) != NOWHERE) {
        auditor_omit(auditor, OMISSION_UNKNOWN, promise->heading.id,
                     "the promise needs something that the rule set does not give");
        return;
    }
    /* A part of the situations can break a promise, but never prove it. */
    if (check.least == NULL || (holds && space_is_limited(auditor->space)))
        return;
    sighting.anomaly = (Anomaly){.kind = ANOMALY_PROMISE,
                                 .order = auditor->plan->order,
                                 .modifier = promise->heading.id,
                                 .situations = survey_count(survey, sighting.shows, auditor->arena),
                                 .of = survey_count(survey, sighting.among, auditor->arena),
                                 .place = promise->heading.position,
                                 .holds = holds,
                                 .least = check.least,
                                 .most = check.most};
    sighting.anomaly.sentence = sentence_for(promise, &sighting.anomaly, auditor->arena);
    if (holds)
        auditor_add(auditor, sighting.anomaly);
    else
        report_broken(auditor, &sighting);
}
