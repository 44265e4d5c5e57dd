#include "audit/auditor.h"

#include "rules/harm.h"

void auditor_add(Auditor *auditor, Anomaly anomaly)
{
    if (!auditor_gave_up(auditor))
        *APPEND(auditor->arena, auditor->audit.anomalies, auditor->audit.anomaly_count) = anomaly;
}

void auditor_omit(Auditor *auditor, OmissionKind kind, const char *result, const char *reason)
{
    *APPEND(auditor->arena, auditor->audit.omissions, auditor->audit.omission_count) =
        (Omission){kind, auditor->plan->order, result, reason};
}

bool auditor_gave_up(const Auditor *auditor)
{
    return auditor->space.effort->refusal.too_large;
}

bool position_equal(Position a, Position b)
{
    return a.source == b.source && a.offset == b.offset && a.line == b.line;
}

static bool name_fits(const char *pattern, const char *name)
{
    return pattern == NULL || (name != NULL && name_equal(pattern, name));
}

static bool is_about(const Auditor *auditor, const Intended *intended, const char *result)
{
    const Rules *rules = auditor->variant->rules;
    return (intended->order == NOT_FOUND ||
            &rules->orders[intended->order] == auditor->plan->order) &&
           name_fits(intended->result, result);
}

static bool matches(const Auditor *auditor, const Intended *intended, const Anomaly *anomaly)
{
    return intended->kind == anomaly->kind && is_about(auditor, intended, anomaly->result) &&
           name_fits(intended->value, anomaly->value) &&
           name_fits(intended->modifier, anomaly->modifier);
}

Slots auditor_wanted(const Auditor *auditor, Slot subject, const char *name)
{
    const Rules *rules = auditor->variant->rules;
    Slots wanted = slots_join((Slots){&subject, 1}, (Slots){0}, auditor->arena);
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *intended = &rules->intended[i];
        if (intended->when != NOT_FOUND && is_about(auditor, intended, name))
            wanted = slots_join(wanted, (Slots){&auditor->plan->lets[intended->when], 1},
                                auditor->arena);
    }
    return wanted;
}

const Intended *auditor_intends(const Auditor *auditor, const Anomaly *anomaly)
{
    const Rules *rules = auditor->variant->rules;
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *intended = &rules->intended[i];
        if (matches(auditor, intended, anomaly) &&
            (intended->when == NOT_FOUND ||
             auditor->fixed[auditor->plan->lets[intended->when]] == 1))
            return intended;
    }
    return NULL;
}

typedef struct {
    const Auditor *auditor;
    const SituationClasses *classes;
    const Anomaly *anomaly;
    Test shows;
} IntentFilter;

static bool holds_in(const IntentFilter *filter, const Intended *intended, const Value *frontier)
{
    if (intended->when == NOT_FOUND)
        return true;
    const SituationClasses *classes = filter->classes;
    const size_t column =
        slots_place(classes->staging->wanted, classes->plan->lets[intended->when]);
    return column != NOT_FOUND && distribution_has(classes_chances(classes, frontier), column, 1);
}

static const Intended *intended_in(const IntentFilter *filter, const Value *frontier)
{
    const Rules *rules = filter->auditor->variant->rules;
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *intended = &rules->intended[i];
        if (matches(filter->auditor, intended, filter->anomaly) &&
            holds_in(filter, intended, frontier))
            return intended;
    }
    return NULL;
}

static bool shows_as_meant(const void *context, const Value *frontier)
{
    const IntentFilter *filter = context;
    return filter->shows.passes(filter->shows.context, frontier) &&
           intended_in(filter, frontier) == filter->anomaly->intended;
}

void auditor_report(Auditor *auditor, const SituationClasses *classes, Test shows, Anomaly anomaly)
{
    const Rules *rules = auditor->variant->rules;
    const IntentFilter filter = {auditor, classes, &anomaly, shows};
    const Test test = {shows_as_meant, &filter};
    for (size_t i = 0; i <= rules->intended_count; i++) {
        anomaly.intended = i < rules->intended_count ? &rules->intended[i] : NULL;
        if (anomaly.intended != NULL && !matches(auditor, anomaly.intended, &anomaly))
            continue;
        anomaly.situations = classes_count(classes, test);
        if (mpz_sgn(anomaly.situations) == 0)
            continue;
        anomaly.example = classes_example(classes, test);
        auditor_add(auditor, anomaly);
    }
}

int64_t harm_weight(const Result *result, Value value)
{
    if (result_victim(result, value) == NOT_FOUND)
        return 0;
    const Outcome *outcome = result_outcome(result, value);
    if (outcome != NULL && outcome->harms != NOT_FOUND)
        return outcome->worth != 0 ? outcome->worth : 1;
    return (int64_t)(result->worth != 0 ? result->worth : 1) * value;
}

static bool arises(const void *classes, const Value *frontier)
{
    const Distribution *chances = classes_chances(classes, frontier);
    return chances->count > 0 && chances->items[chances->count - 1].values[0] != VALUE_NONE;
}

static bool is_unknown(const void *classes, const Value *frontier)
{
    return distribution_has(classes_chances(classes, frontier), 0, VALUE_UNKNOWN);
}

Test test_arises(const SituationClasses *classes)
{
    return (Test){arises, classes};
}

Test test_unknown(const SituationClasses *classes)
{
    return (Test){is_unknown, classes};
}
