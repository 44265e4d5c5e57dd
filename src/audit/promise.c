/* Proves or breaks a designer's promise that some chances stay within bounds. */
#include "audit/auditor.h"
#include "base/text.h"

typedef struct {
    const SituationClasses *classes;
    const Promise *promise;
    Arena *arena;
} PromiseCheck;

static size_t column_of(const PromiseCheck *check, size_t let)
{
    return slots_place(check->classes->staging->wanted, check->classes->plan->lets[let]);
}

static bool applies(const void *context, const Value *frontier)
{
    const PromiseCheck *check = context;
    const size_t when = check->promise->when;
    if (when == NOT_FOUND)
        return true;
    const Distribution *chances = classes_chances(check->classes, frontier);
    return distribution_has(chances, column_of(check, when), 1) ||
           distribution_has(chances, column_of(check, when), VALUE_UNKNOWN);
}

static bool is_untold(const void *context, const Value *frontier)
{
    const PromiseCheck *check = context;
    const Distribution *chances = classes_chances(check->classes, frontier);
    for (size_t c = 0; c < chances->width; c++)
        if (distribution_has(chances, c, VALUE_UNKNOWN))
            return applies(check, frontier);
    return false;
}

/* Given the promise's condition, which dice may have a part in. */
static void find_chance(const PromiseCheck *check, const Value *frontier, size_t index,
                        mpq_t chance)
{
    const Distribution *chances = classes_chances(check->classes, frontier);
    const size_t when = check->promise->when;
    const size_t column = column_of(check, check->promise->chances[index]);
    mpq_t whole;
    mpq_init(whole);
    mpq_set_ui(chance, 0, 1);
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        if (when != NOT_FOUND && item->values[column_of(check, when)] != 1)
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
    const PromiseCheck *check = context;
    if (!applies(check, frontier) || is_untold(check, frontier))
        return false;
    mpq_t chance;
    mpq_init(chance);
    bool broken = false;
    for (size_t i = 0; i < check->promise->chance_count && !broken; i++) {
        find_chance(check, frontier, i, chance);
        broken = compare_with(chance, check->promise->from) < 0 ||
                 compare_with(chance, check->promise->to) > 0;
    }
    mpq_clear(chance);
    return broken;
}

static const char *sentence_for(const PromiseCheck *check, const Anomaly *anomaly)
{
    const Promise *promise = check->promise;
    const Let *lets = anomaly->order->lets;
    Text text = text_new(check->arena);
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
    text_format(&text, " runs from %s to %s.", fraction_text(anomaly->least, check->arena),
                fraction_text(anomaly->most, check->arena));
    return text_string(&text);
}

void audit_promise(Auditor *auditor, const Promise *promise)
{
    const Plan *plan = auditor->plan;
    if (promise->when != NOT_FOUND && auditor->fixed[plan->lets[promise->when]] == 0)
        return;
    const Slot *lets = plan->lets;
    Slots wanted = {0};
    for (size_t i = 0; i < promise->chance_count; i++)
        wanted = slots_join(wanted, (Slots){&lets[promise->chances[i]], 1}, auditor->arena);
    if (promise->when != NOT_FOUND)
        wanted = slots_join(wanted, (Slots){&lets[promise->when], 1}, auditor->arena);
    const SituationClasses *classes = classes_find(&auditor->space, plan, wanted, NULL);
    if (classes == NULL)
        return;
    const PromiseCheck check = {classes, promise, auditor->arena};
    Anomaly anomaly = {.kind = ANOMALY_PROMISE,
                       .order = plan->order,
                       .modifier = promise->heading.id,
                       .situations = classes_count(classes, (Test){is_broken, &check}),
                       .of = classes_count(classes, (Test){applies, &check}),
                       .place = promise->heading.position};
    anomaly.holds = mpz_sgn(anomaly.situations) == 0;
    if (anomaly.holds && classes_any(classes, (Test){is_untold, &check})) {
        auditor_omit(auditor, OMISSION_UNKNOWN, promise->heading.id,
                     "the promise needs something that the rule set does not give");
        return;
    }

    mpq_t chance;
    mpq_init(chance);
    for (size_t c = 0; c < classes->class_count; c++) {
        const Value *frontier = classes->items[c].frontier;
        if (!applies(&check, frontier) || is_untold(&check, frontier))
            continue;
        for (size_t i = 0; i < promise->chance_count; i++) {
            find_chance(&check, frontier, i, chance);
            if (anomaly.least == NULL || mpq_cmp(chance, anomaly.least) < 0)
                anomaly.least = fraction_keep(chance, auditor->arena);
            if (anomaly.most == NULL || mpq_cmp(chance, anomaly.most) > 0)
                anomaly.most = fraction_keep(chance, auditor->arena);
        }
    }
    mpq_clear(chance);
    if (anomaly.least == NULL)
        return;
    anomaly.sentence = sentence_for(&check, &anomaly);
    anomaly.example = classes_example(classes, (Test){is_broken, &check});
    anomaly.intended = anomaly.holds ? NULL : auditor_intends(auditor, &anomaly);
    auditor_add(auditor, anomaly);
}
