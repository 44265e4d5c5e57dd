/* What one result's chances show: harm that cannot come or cannot fail to, gaps and overlaps. */
#include "audit/features.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

/* One thing to look for in what a result can be. */
typedef struct {
    const Result *result;
    AnomalyKind kind;
    const Outcome *outcome; /* NULL for a gap, an overlap, or the harm of a number's points */
    bool has_legality;      /* the second column is 0 for an illegal throw */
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
static bool is_fixed_harm(Spread spread)
{
    const size_t nones = spread_has(spread, 0, VALUE_NONE) ? 1 : 0;
    return spread.count == nones + 1 &&
           (spread_values(spread, 0)[0] > 0 || spread_values(spread, nones)[0] > 0);
}

static bool has_legal_throw(const Probe *probe, Spread spread, Value value)
{
    for (size_t i = 0; i < spread.count; i++) {
        const Value *values = spread_values(spread, i);
        if (values[0] == value && (!probe->has_legality || values[1] != 0))
            return true;
    }
    return false;
}

static bool shows(const void *context, Spread spread)
{
    const Probe *probe = context;
    if (probe->kind == ANOMALY_GAP || probe->kind == ANOMALY_OVERLAP)
        return has_legal_throw(probe, spread,
                               probe->kind == ANOMALY_GAP ? VALUE_GAP : VALUE_OVERLAP);
    if (probe->outcome == NULL && probe->kind == ANOMALY_CERTAIN)
        return is_fixed_harm(spread);
    bool arises = false;
    for (size_t i = 0; i < spread.count; i++) {
        const Value value = spread_values(spread, i)[0];
        if (value == VALUE_NONE)
            continue;
        if (probe->kind == ANOMALY_CERTAIN ? value != probe->outcome->value
                                           : value == VALUE_UNKNOWN || is_as_bad(probe, value))
            return false;
        arises = arises || value_is_plain(value);
    }
    return arises;
}

static Diagram where_shown(const Survey *survey, const Probe *probe)
{
    return spreads_where(survey->space, survey->possible, (Test){shows, probe});
}

static bool is_band_for(const Probe *probe, const Band *band)
{
    if (probe->outcome != NULL)
        return band->choices[0] == probe->outcome->value;
    if (probe->kind == ANOMALY_IMMUNE)
        return band->choices[0] == 1;
    return probe->kind != ANOMALY_CERTAIN;
}

/* The first band in force that gives what is probed for or, with `or_kin`, any harm to the same
 * role. NULL if there is none. */
static const Band *band_to_blame(const Auditor *auditor, size_t index, const Probe *probe,
                                 bool or_kin)
{
    const Result *result = probe->result;
    for (size_t b = 0; b < result->band_count; b++) {
        const Band *band = &result->bands[b];
        const bool is_kin = or_kin && probe->outcome != NULL &&
                            result_victim(result, band->choices[0]) == probe->outcome->harms;
        if (!node_is_false(auditor->plan->results[index].bands[b].when, auditor->fixed) &&
            (is_kin || is_band_for(probe, band)))
            return band;
    }
    return NULL;
}

static bool is_in_play(const Auditor *auditor, size_t index, const Probe *probe)
{
    return probe->result->kind != RESULT_BANDS || probe->outcome == NULL ||
           band_to_blame(auditor, index, probe, false) != NULL;
}

/* "disabled or destroyed": all the harms that are impossible in just the same situations. */
static const char *outcome_words(Auditor *auditor, size_t index, const Probe *probe, Diagram set)
{
    const Result *result = probe->result;
    Arena *arena = auditor->arena;
    const char **words = NULL;
    size_t count = 0;
    for (size_t i = 0; i < result->outcome_count; i++) {
        const Outcome *outcome = &result->outcomes[i];
        const Probe other = {result, probe->kind, outcome, false};
        const char *text = outcome->heading.text;
        if (outcome != probe->outcome &&
            (probe->kind != ANOMALY_IMMUNE || outcome->harms != probe->outcome->harms ||
             (text == NULL) != (probe->outcome->heading.text == NULL) ||
             !is_in_play(auditor, index, &other) ||
             where_shown(auditor->subjects[index].survey, &other) != set))
            continue;
        *APPEND(arena, words, count) =
            text != NULL
                ? text
                : arena_format(arena, "\"%s\"", type_show(result->type, outcome->value, arena));
    }
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_add(&text, words[i]);
    }
    return text_string(&text);
}

static const char *probe_words(Auditor *auditor, size_t index, const Probe *probe, Diagram set)
{
    Arena *arena = auditor->arena;
    const OrderType *order = auditor->plan->order;
    const Result *result = probe->result;
    const Outcome *outcome = probe->outcome;
    const char *name = name_spoken(arena, result->heading.id);
    if (probe->kind == ANOMALY_GAP || probe->kind == ANOMALY_OVERLAP)
        return arena_format(arena, "The dice can fall so that %s \"%s\" a result",
                            probe->kind == ANOMALY_GAP ? "no band gives" : "two bands give", name);
    const bool immune = probe->kind == ANOMALY_IMMUNE;
    const char *verb = immune ? "cannot be" : "is always";
    const size_t harmed = outcome != NULL ? outcome->harms : result->harms;
    const size_t role = outcome != NULL && result->about != NOT_FOUND ? result->about : harmed;
    const char *who = name_spoken(arena, order->roles[role].heading.id);
    if (outcome == NULL && !immune)
        return arena_format(arena, "The dice make no difference to the %s that the %s suffers",
                            name, who);
    if (outcome == NULL)
        return arena_format(arena, "The %s cannot suffer any %s", who, name);
    const char *what = outcome_words(auditor, index, probe, set);
    if (outcome->heading.text == NULL)
        return arena_format(arena, "The result \"%s\" %s %s", name, verb, what);
    if (result->roll == NOT_FOUND)
        return arena_format(arena, "The %s %s %s", who, verb, what);
    return arena_format(arena, "The %s %s %s by the %s roll", who, verb, what,
                        name_spoken(arena, order->rolls[result->roll].heading.id));
}

static void finish_harm(Auditor *auditor, const Sighting *part, const Value *example,
                        Anomaly *anomaly)
{
    anomaly->extent = part->shows != EVERYWHERE ? part->shows : 0;
    anomaly->is_table_end = is_at_end_of_table(part->survey, part->shows, part->among);
    const bool is_excused = anomaly->is_table_end && anomaly->intended == NULL;
    anomaly->sentence =
        arena_format(auditor->arena, "%s%s%s", anomaly->sentence,
                     auditor_say_when(auditor, part, example, anomaly),
                     is_excused ? " That is at the end of a table, and may well be meant." : "");
}

/* The set in which even a lesser harm to the same role is impossible. */
static Diagram where_lesser_shown(const Survey *survey, const Probe *probe)
{
    const Result *result = probe->result;
    Diagram set = NOWHERE;
    for (size_t i = 0; probe->kind == ANOMALY_IMMUNE && i < result->outcome_count; i++) {
        const Probe lesser = {result, ANOMALY_IMMUNE, &result->outcomes[i], false};
        if (probe->outcome != NULL && lesser.outcome != probe->outcome &&
            lesser.outcome->harms != NOT_FOUND && is_as_bad(&lesser, probe->outcome->value) &&
            where_shown(survey, &lesser) != where_shown(survey, probe))
            set = diagram_either(survey->space->diagrams, set, where_shown(survey, &lesser));
    }
    return set;
}

static void report_probe(Auditor *auditor, size_t index, const Survey *survey, Probe probe)
{
    const Result *result = probe.result;
    const Diagram set = is_in_play(auditor, index, &probe) ? where_shown(survey, &probe) : NOWHERE;
    if (set == NOWHERE)
        return;
    const bool is_harm = probe.kind == ANOMALY_IMMUNE || probe.kind == ANOMALY_CERTAIN;
    const Band *band = band_to_blame(auditor, index, &probe, false);
    const Band *first = band_to_blame(auditor, index, &probe, probe.kind == ANOMALY_IMMUNE);
    Sighting sighting = {.survey = survey,
                         .shows = set,
                         .worse = auditor->says_when ? where_lesser_shown(survey, &probe) : NOWHERE,
                         .among = where_arises(survey),
                         .finish = is_harm ? finish_harm : NULL};
    sighting.anomaly = (Anomaly){
        .kind = probe.kind,
        .result = result->heading.id,
        .value =
            probe.outcome ? type_show(result->type, probe.outcome->value, auditor->arena) : NULL,
        .sentence = probe_words(auditor, index, &probe, set),
        .of = survey_count(survey, sighting.among, auditor->arena),
        .place = band != NULL ? band->heading.position : result->heading.position,
        .origin = first != NULL ? first->heading.position : result->heading.position};
    auditor_report(auditor, &sighting);
}

/* The bands must serve whatever a report states in place of a thrown default, but need not serve a
 * throw that makes the order illegal. */
static void probe_bands(Auditor *auditor, size_t index, const Survey *survey, AnomalyKind kind)
{
    Space *space = auditor->space;
    Probe probe = {&auditor->plan->order->results[index], kind, NULL, false};
    SurveyQuestion question = {.plan = survey->facts.plan,
                               .wanted = survey->wanted,
                               .also = auditor_intents(auditor, probe.result->heading.id),
                               .as_stated = survey_reads_thrown_fact(survey)};
    if (question.as_stated)
        survey = survey_new(space, &question);
    if (where_shown(survey, &probe) == NOWHERE)
        return;
    Slot legal = NO_SLOT;
    if (plan_with_legality(auditor->plan, &legal, &space->arena) != NULL) {
        question.plan = plan_with_legality(question.plan, &legal, &space->arena);
        question.wanted = slots_join(question.wanted, (Slots){&legal, 1}, &space->arena);
        survey = survey_new(space, &question);
        probe.has_legality = true;
    }
    report_probe(auditor, index, survey, probe);
}

static void note_unknown(Auditor *auditor, size_t index, mpz_srcptr known)
{
    Arena *arena = auditor->arena;
    /* The options that the result waits for. */
    const Plan *plan = auditor->plan;
    const char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < plan->input_count; i++)
        if (auditor->subjects[index].relevant[i] && plan->inputs[i].kind == REFERENCE_OPTION &&
            auditor->space->givens[i].set.unknown)
            *APPEND(arena, names, count) = plan->inputs[i].name;
    Text reason = text_new(arena);
    if (mpz_sgn(known) > 0)
        text_format(&reason, "in all but %s of its situations, ", integer_text(known, arena));
    text_add(&reason, count > 0 ? "it needs a value for "
                                : "it needs something that the rule set does not give");
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&reason, i, count, " and ");
        text_add(&reason, names[i]);
    }
    auditor_omit(auditor, OMISSION_UNKNOWN, plan->order->results[index].heading.id,
                 text_string(&reason));
    Text plain = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_add(&plain, i == 0 ? "it needs a value, among the options, for " : "");
        text_list_separator(&plain, i, count, " and ");
        text_format(&plain, "\"%s\"", name_spoken(arena, names[i]));
    }
    if (count > 0)
        auditor->found.omissions[auditor->found.omission_count - 1].plain_reason =
            text_string(&plain);
}

static void count_searched(Auditor *auditor, size_t index, const Survey *survey)
{
    Diagram unknown = spreads_with(survey->space, survey->possible, VALUE_UNKNOWN);
    if (unknown != NOWHERE)
        unknown = diagram_within(survey->space->diagrams, unknown, where_doubtful(survey));
    const Diagram known = diagram_without(survey->space->diagrams, where_arises(survey), unknown);
    auditor->found.results_searched = known != NOWHERE;
    auditor->found.situations_searched = survey_count(survey, known, auditor->arena);
    if (unknown != NOWHERE)
        note_unknown(auditor, index, auditor->found.situations_searched);
}

/* Whether a requirement sets the dice against one of the inputs marked. */
static bool is_held_to_dice(const Auditor *auditor, const bool *inputs)
{
    const Plan *plan = auditor->plan;
    const ChanceQuestion question = {.plan = plan, .givens = auditor->space->givens};
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!step_is_late_requirement(plan, s))
            continue;
        const bool *read = relevant_to_step(&question, s, &auditor->space->arena);
        for (size_t i = 0; i < plan->input_count; i++)
            if (read[i] && inputs[i] && slots_read_dice(plan, read))
                return true;
    }
    return false;
}

bool result_is_worth_searching(const Auditor *auditor, size_t index)
{
    const Plan *plan = auditor->plan;
    const Result *result = &plan->order->results[index];
    const bool *relevant = auditor->subjects[index].relevant;
    if (result->kind == RESULT_BANDS || result->kind == RESULT_REPORTED)
        return true;
    return result_is_harmful(plan->order, result) &&
           (result->kind == RESULT_CHOICE || slots_read_dice(plan, relevant) ||
            is_held_to_dice(auditor, relevant));
}

void audit_outcomes(Auditor *auditor, size_t index)
{
    const Result *result = &auditor->plan->order->results[index];
    if (result->kind == RESULT_REPORTED)
        auditor_omit(auditor, OMISSION_REPORTED, result->heading.id,
                     "the rule set has no table for it, and takes the report's word");
    const Survey *survey = auditor_survey(auditor, index);
    if (survey == NULL)
        return;
    count_searched(auditor, index, survey);
    if (result->kind == RESULT_BANDS) {
        probe_bands(auditor, index, survey, ANOMALY_GAP);
        probe_bands(auditor, index, survey, ANOMALY_OVERLAP);
    }
    /* What a choice does not allow is ruled out on purpose. */
    if (!slots_read_dice(auditor->plan, auditor->subjects[index].relevant) ||
        result->kind == RESULT_CHOICE)
        return;
    if (result->harms != NOT_FOUND) {
        report_probe(auditor, index, survey, (Probe){result, ANOMALY_IMMUNE, NULL, false});
        report_probe(auditor, index, survey, (Probe){result, ANOMALY_CERTAIN, NULL, false});
    }
    for (size_t i = 0; i < result->outcome_count; i++) {
        const Outcome *outcome = &result->outcomes[i];
        if (outcome->harms == NOT_FOUND)
            continue;
        report_probe(auditor, index, survey, (Probe){result, ANOMALY_IMMUNE, outcome, false});
        report_probe(auditor, index, survey, (Probe){result, ANOMALY_CERTAIN, outcome, false});
    }
}
