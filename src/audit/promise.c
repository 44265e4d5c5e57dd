/* Proves or breaks a designer's promise that some chances stay within bounds. */
#include "audit/auditor.h"
#include "base/text.h"

typedef struct {
    const SituationClasses *classes_found;
    const Promise *promise;
    Arena *arena;
} PromiseCheck;

static size_t column_of(const PromiseCheck *pledge, size_t let)
{
    return slots_place(pledge->classes_found->staging->wanted,
                       pledge->classes_found->plan->lets[let]);
}

static bool applies(const void *context, const Value *frontier)
{
    const PromiseCheck *pledge = context;
    const size_t when = pledge->promise->when;
    if (when == NOT_FOUND)
        return true;
    const Distribution *chances = classes_chances(pledge->classes_found, frontier);
    return distribution_has(chances, column_of(pledge, when), 1) ||
           distribution_has(chances, column_of(pledge, when), VALUE_UNKNOWN);
}

static bool is_untold(const void *context, const Value *frontier)
{
    const PromiseCheck *pledge = context;
    const Distribution *chances = classes_chances(pledge->classes_found, frontier);
    for (size_t c = 0; c < chances->width; c++)
        if (distribution_has(chances, c, VALUE_UNKNOWN))
            return applies(pledge, frontier);
    return false;
}

/* Given the promise's condition, which dice may have a part in. */
static void find_chance(const PromiseCheck *pledge, const Value *frontier, size_t index,
                        mpq_t chance)
{
    const Distribution *chances = classes_chances(pledge->classes_found, frontier);
    const size_t when = pledge->promise->when;
    const size_t column = column_of(pledge, pledge->promise->chances[index]);
    mpq_t whole;
    mpq_init(whole);
    mpq_set_ui(chance, 0, 1);
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        if (when != NOT_FOUND && item->values[column_of(pledge, when)] != 1)
            continue;
        mpq_add(whole, whole, item->chance);
        if (item->values[column] == 1)
            mpq_add(chance, chance, item->chance);
    }
    if (mpq_sgn(whole) > 0)
        mpq_div(chance, chance, whole);
    mpq_clear(whole);
}

static int compare_with(mpq_srcptr chance, Fraction bound)
{
    return mpq_cmp_si(chance, (int32_t)bound.numerator, (uint32_t)bound.denominator);
}

static bool is_broken(const void *context, const Value *frontier)
{
    const PromiseCheck *pledge = context;
    if (!applies(pledge, frontier) || is_untold(pledge, frontier))
        return false;
    mpq_t chance;
    mpq_init(chance);
    bool broken = false;
    for (size_t i = 0; i < pledge->promise->chance_count && !broken; i++) {
        find_chance(pledge, frontier, i, chance);
        broken = compare_with(chance, pledge->promise->from) < 0 ||
                 compare_with(chance, pledge->promise->to) > 0;
    }
    mpq_clear(chance);
    return broken;
}

static void find_extremes(const PromiseCheck *pledge, Anomaly *anomaly)
{
    mpq_t chance;
    mpq_init(chance);
    for (size_t c = 0; c < pledge->classes_found->class_count; c++) {
        const Value *frontier = pledge->classes_found->classes[c].frontier;
        if (!applies(pledge, frontier) || is_untold(pledge, frontier))
            continue;
        for (size_t i = 0; i < pledge->promise->chance_count; i++) {
            find_chance(pledge, frontier, i, chance);
            if (anomaly->least == NULL || mpq_cmp(chance, anomaly->least) < 0)
                anomaly->least = fraction_keep(chance, pledge->arena);
            if (anomaly->most == NULL || mpq_cmp(chance, anomaly->most) > 0)
                anomaly->most = fraction_keep(chance, pledge->arena);
        }
    }
    mpq_clear(chance);
}

static const char *sentence_for(const PromiseCheck *pledge, const Anomaly *anomaly)
{
    const Promise *promise = pledge->promise;
    const Let *lets = anomaly->order->lets;
    Text text = text_new(pledge->arena);
    if (promise->heading.text != NULL)
        text_format(&text, "\"%s\"", promise->heading.text);
    else
        text_format(&text, "The promise \"%s\"", promise->heading.id);
    text_format(&text, " %s: the chance",
                !anomaly->holds                     ? "is broken"
                : order_has_parties(anomaly->order) ? "holds for single units"
                                                    : "holds");
    if (promise->heading.text == NULL && promise->chance_count == 1)
        text_format(&text, " that %s", lets[promise->chances[0]].heading.text);
    text_format(&text, " runs from %s to %s.", fraction_text(anomaly->least, pledge->arena),
                fraction_text(anomaly->most, pledge->arena));
    return text_string(&text);
}

static Slots wanted_for(const Auditor *auditor, const Promise *promise)
{
    const Slot *lets = auditor->plan->lets;
    Slots wanted = {0};
    for (size_t i = 0; i < promise->chance_count; i++)
        wanted = slots_join(wanted, (Slots){&lets[promise->chances[i]], 1}, auditor->arena);
    if (promise->when != NOT_FOUND)
        wanted = slots_join(wanted, (Slots){&lets[promise->when], 1}, auditor->arena);
    return wanted;
}

void audit_promise(Auditor *auditor, const Promise *promise)
{
    const Plan *plan = auditor->plan;
    if (promise->when != NOT_FOUND && auditor->fixed[plan->lets[promise->when]] == 0)
        return;
    const SituationClasses *classes_found =
        classes_find(&auditor->space, plan, wanted_for(auditor, promise), NULL);
    if (classes_found == NULL)
        return;
    const PromiseCheck pledge = {classes_found, promise, auditor->arena};
    Anomaly anomaly = {.kind = ANOMALY_PROMISE,
                       .order = plan->order,
                       .modifier = promise->heading.id,
                       .situations = classes_count(classes_found, (Test){is_broken, &pledge}),
                       .of = classes_count(classes_found, (Test){applies, &pledge}),
                       .place = promise->heading.position};
    anomaly.holds = mpz_sgn(anomaly.situations) == 0;
    if (anomaly.holds && classes_any(classes_found, (Test){is_untold, &pledge})) {
        auditor_omit(auditor, OMISSION_UNKNOWN, promise->heading.id,
                     "the promise needs something that the rule set does not give");
        return;
    }
    find_extremes(&pledge, &anomaly);
    if (anomaly.least == NULL)
        return;
    anomaly.sentence = sentence_for(&pledge, &anomaly);
    anomaly.example = classes_example(classes_found, (Test){is_broken, &pledge});
    anomaly.intended = anomaly.holds ? NULL : auditor_intends(auditor, &anomaly);
    auditor_add(auditor, anomaly);
}
