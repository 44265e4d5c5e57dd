/* What one result's chances show: harm that cannot come or cannot fail to, gaps and overlaps. */
#include "audit/auditor.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

/* One thing to look for in a result's chances. */
typedef struct {
    const SituationClasses *classes;
    const Result *result;
    AnomalyKind kind;
    const Outcome *outcome; /* NULL for a gap, an overlap, or the harm of a number's points */
    size_t legal;           /* the column that is 0 for an illegal throw, or NOT_FOUND */
} Probe;

/* A unit that always suffers something worse is not immune to the lesser harm. */
static bool is_as_bad(const Probe *probe, Value value)
{
    const Result *result = probe->result;
    if (probe->outcome == NULL)
        return value > 0;
    const int64_t bar = harm_weight(result, probe->outcome->value);
    const int64_t weight = harm_weight(result, value);
    return value == probe->outcome->value ||
           (result_victim(result, value) == probe->outcome->harms &&
            (bar > 0 ? weight > bar : weight < bar));
}

/* A number that does harm nearly always does some. It is odd only if the dice cannot change it. */
static bool is_fixed_harm(const Distribution *chances)
{
    const size_t first = distribution_has(chances, 0, VALUE_NONE) ? 1 : 0;
    return chances->count == first + 1 && chances->items[first].values[0] > 0;
}

static bool has_legal_throw(const Probe *probe, const Distribution *chances, Value value)
{
    for (size_t i = 0; i < chances->count; i++) {
        const Value *values = chances->items[i].values;
        if (values[0] == value && (probe->legal == NOT_FOUND || values[probe->legal] != 0))
            return true;
    }
    return false;
}

static bool shows(const void *context, const Value *frontier)
{
    const Probe *probe = context;
    const Distribution *chances = classes_chances(probe->classes, frontier);
    if (probe->kind == ANOMALY_GAP || probe->kind == ANOMALY_OVERLAP)
        return has_legal_throw(probe, chances,
                               probe->kind == ANOMALY_GAP ? VALUE_GAP : VALUE_OVERLAP);
    if (probe->kind == ANOMALY_CERTAIN && probe->outcome == NULL)
        return is_fixed_harm(chances);
    bool arises = false;
    for (size_t i = 0; i < chances->count; i++) {
        const Value value = chances->items[i].values[0];
        if (value == VALUE_NONE)
            continue;
        if (probe->kind == ANOMALY_CERTAIN ? value != probe->outcome->value
                                           : value == VALUE_UNKNOWN || is_as_bad(probe, value))
            return false;
        arises = arises || value_is_plain(value);
    }
    return arises;
}

static bool is_band_for(const Probe *probe, const Band *band)
{
    if (probe->outcome != NULL)
        return band->choices[0] == probe->outcome->value;
    if (probe->kind == ANOMALY_IMMUNE)
        return band->choices[0] == 1;
    return probe->kind != ANOMALY_CERTAIN;
}

/* The first band in force that gives what is probed for, or NULL. */
static const Band *band_to_blame(const Auditor *auditor, size_t index, const Probe *probe)
{
    const Result *result = probe->result;
    for (size_t b = 0; b < result->band_count; b++)
        if (!node_is_false(auditor->plan->results[index].bands[b].when, auditor->fixed) &&
            is_band_for(probe, &result->bands[b]))
            return &result->bands[b];
    return NULL;
}

typedef struct {
    Value low;
    Value high;
} Bounds;

static bool arises_without_showing(const void *context, const Value *frontier)
{
    const Probe *probe = context;
    return test_arises(probe->classes).passes(probe->classes, frontier) && !shows(probe, frontier);
}

static Bounds net_bounds(const Probe *probe, size_t column,
                         bool (*among)(const void *, const Value *))
{
    const SituationClasses *classes = probe->classes;
    Bounds bounds = {VALUE_LIMIT, -VALUE_LIMIT};
    for (size_t i = 0; i < classes->class_count; i++) {
        const Value *frontier = classes->items[i].frontier;
        if (!among(probe, frontier))
            continue;
        bounds.low = frontier[column] < bounds.low ? frontier[column] : bounds.low;
        bounds.high = frontier[column] > bounds.high ? frontier[column] : bounds.high;
    }
    return bounds;
}

/* Names the net modifier as the cause, if it alone tells the situations apart. */
static void add_cause(Text *sentence, const Probe *probe)
{
    const SituationClasses *classes = probe->classes;
    const size_t roll = probe->result->roll;
    const size_t column =
        roll == NOT_FOUND ? NOT_FOUND
                          : slots_place(classes->staging->frontier, classes->plan->rolls[roll].net);
    if (!classes_any(classes, (Test){arises_without_showing, probe})) {
        text_add(sentence, ", whatever the situation");
        return;
    }
    const Bounds in = column == NOT_FOUND ? (Bounds){0} : net_bounds(probe, column, shows);
    const Bounds out = column == NOT_FOUND ? in : net_bounds(probe, column, arises_without_showing);
    if (value_is_plain(in.low) && in.low > out.high)
        text_format(sentence, " once the modifiers come to %+d or more", in.low);
    else if (value_is_plain(in.low) && in.high < out.low)
        text_format(sentence, " once the modifiers come to %+d or less", in.high);
    else
        text_add(sentence, " in some situations");
}

static void add_harm(Text *sentence, const OrderType *order, const Probe *probe)
{
    const Result *result = probe->result;
    const Outcome *outcome = probe->outcome;
    const bool immune = probe->kind == ANOMALY_IMMUNE;
    const char *verb = immune ? "cannot be" : "is always";
    const size_t harmed = outcome != NULL ? outcome->harms : result->harms;
    const size_t role = outcome != NULL && result->about != NOT_FOUND ? result->about : harmed;
    const char *who = name_spoken(sentence->arena, order->roles[role].heading.id);
    const char *name = name_spoken(sentence->arena, result->heading.id);
    if (outcome == NULL && !immune)
        text_format(sentence, "The dice make no difference to the %s that the %s suffers", name,
                    who);
    else if (outcome == NULL)
        text_format(sentence, "The %s cannot suffer any %s", who, name);
    else if (outcome->heading.text == NULL)
        text_format(sentence, "The result \"%s\" %s \"%s\"", name, verb,
                    type_show(result->type, outcome->value, sentence->arena));
    else if (result->roll == NOT_FOUND)
        text_format(sentence, "The %s %s %s", who, verb, outcome->heading.text);
    else
        text_format(sentence, "The %s %s %s by the %s roll", who, verb, outcome->heading.text,
                    name_spoken(sentence->arena, order->rolls[result->roll].heading.id));
}

static void report_probe(Auditor *auditor, size_t index, Probe probe, mpz_srcptr of)
{
    const Result *result = probe.result;
    const Outcome *outcome = probe.outcome;
    const Band *band = band_to_blame(auditor, index, &probe);
    const bool is_out_of_play = result->kind == RESULT_BANDS && outcome != NULL && band == NULL;
    if (is_out_of_play || !classes_any(probe.classes, (Test){shows, &probe}))
        return;
    Text sentence = text_new(auditor->arena);
    const char *name = name_spoken(auditor->arena, result->heading.id);
    if (probe.kind == ANOMALY_GAP) {
        text_format(&sentence, "The dice can fall so that no band gives \"%s\" a result", name);
    } else if (probe.kind == ANOMALY_OVERLAP) {
        text_format(&sentence, "The dice can fall so that two bands give \"%s\" a result", name);
    } else {
        add_harm(&sentence, auditor->plan->order, &probe);
        if (auditor->is_partial)
            text_add(&sentence, " in some situations");
        else
            add_cause(&sentence, &probe);
    }
    text_add(&sentence, ".");
    const Anomaly anomaly = {
        .kind = probe.kind,
        .order = auditor->plan->order,
        .result = result->heading.id,
        .value = outcome != NULL ? type_show(result->type, outcome->value, auditor->arena) : NULL,
        .sentence = text_string(&sentence),
        .of = of,
        .place = band != NULL ? band->heading.position : result->heading.position};
    auditor_report(auditor, probe.classes, (Test){shows, &probe}, anomaly);
}

static void probe_for(Auditor *auditor, size_t index, AnomalyKind kind, const Outcome *outcome,
                      mpz_srcptr of)
{
    const Result *result = &auditor->plan->order->results[index];
    report_probe(auditor, index,
                 (Probe){auditor->class_lists[index], result, kind, outcome, NOT_FOUND}, of);
}

/* The bands must serve whatever a report states in place of a thrown default, but need not serve a
 * throw that makes the order illegal. */
static void probe_bands(Auditor *auditor, size_t index, AnomalyKind kind, mpz_srcptr of)
{
    const SituationClasses *usual = auditor->class_lists[index];
    Probe probe = {usual, &auditor->plan->order->results[index], kind, NULL, NOT_FOUND};
    if (probe.result->kind != RESULT_BANDS)
        return;
    if (classes_read_thrown_fact(usual)) {
        const SearchSpace stated = space_as_stated(&usual->space, usual->plan);
        probe.classes = classes_find(&stated, usual->plan, usual->staging->wanted, NULL);
    }
    if (probe.classes == NULL || !classes_any(probe.classes, (Test){shows, &probe}))
        return;
    Slot legal = NO_SLOT;
    if (plan_with_legality(auditor->plan, &legal, auditor->arena) != NULL) {
        const Plan *plan = plan_with_legality(usual->plan, &legal, auditor->arena);
        const Slots wanted = slots_join(usual->staging->wanted, (Slots){&legal, 1}, auditor->arena);
        probe.classes = classes_find(&probe.classes->space, plan, wanted, NULL);
        probe.legal = wanted.count - 1;
    }
    if (probe.classes != NULL)
        report_probe(
            auditor, index, probe,
            probe.classes == usual ? of : classes_count(probe.classes, test_arises(probe.classes)));
}

static void note_unknown(Auditor *auditor, size_t index, mpz_srcptr unknown, mpz_srcptr of)
{
    Arena *arena = auditor->arena;
    /* The options that the result waits for. */
    const Plan *plan = auditor->plan;
    const char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < plan->input_count; i++)
        if (auditor->class_lists[index]->relevant[i] && plan->inputs[i].kind == REFERENCE_OPTION &&
            auditor->space.givens[i].set.unknown)
            *APPEND(arena, names, count) = plan->inputs[i].name;
    Text reason = text_new(arena);
    mpz_t known;
    mpz_init(known);
    mpz_sub(known, of, unknown);
    if (mpz_sgn(known) > 0)
        text_format(&reason, "in all but %s of its situations, ", integer_text(known, arena));
    mpz_clear(known);
    text_add(&reason, count > 0 ? "it needs a value for "
                                : "it needs something that the rule set does not give");
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&reason, i, count, " and ");
        text_add(&reason, names[i]);
    }
    auditor_omit(auditor, OMISSION_UNKNOWN, auditor->plan->order->results[index].heading.id,
                 text_string(&reason));
}

void audit_outcomes(Auditor *auditor, size_t index)
{
    const Result *result = &auditor->plan->order->results[index];
    const SituationClasses *classes = auditor->class_lists[index];
    if (result->kind == RESULT_FORMULA && !classes_read_dice(classes))
        return;
    mpz_srcptr of = classes_count(classes, test_arises(classes));
    mpz_srcptr unknown = classes_count(classes, test_unknown(classes));
    if (auditor_gave_up(auditor))
        return;
    if (mpz_sgn(unknown) > 0)
        note_unknown(auditor, index, unknown, of);
    auditor->audit.results_searched += mpz_cmp(of, unknown) > 0;
    mpz_add(auditor->searched, auditor->searched, of);
    mpz_sub(auditor->searched, auditor->searched, unknown);

    probe_bands(auditor, index, ANOMALY_GAP, of);
    probe_bands(auditor, index, ANOMALY_OVERLAP, of);
    /* What a choice does not allow is ruled out on purpose. */
    if (!classes_read_dice(classes) || result->kind == RESULT_CHOICE)
        return;
    if (result->harms != NOT_FOUND) {
        probe_for(auditor, index, ANOMALY_IMMUNE, NULL, of);
        probe_for(auditor, index, ANOMALY_CERTAIN, NULL, of);
    }
    for (size_t i = 0; i < result->outcome_count; i++) {
        if (result->outcomes[i].harms == NOT_FOUND)
            continue;
        probe_for(auditor, index, ANOMALY_IMMUNE, &result->outcomes[i], of);
        probe_for(auditor, index, ANOMALY_CERTAIN, &result->outcomes[i], of);
    }
}
