#include "audit/auditor.h"

#include "rules/harm.h"

void auditor_open_purse(Auditor *auditor, Purse purse)
{
    size_t *held = &auditor->purses[purse];
    const size_t lacking = *held < RESERVE ? RESERVE - *held : 0;
    const size_t added = lacking < auditor->reserves[purse] ? lacking : auditor->reserves[purse];
    auditor->reserves[purse] -= added;
    *held += added;
    auditor->space->effort = effort_usual();
    auditor->space->effort.left = *held;
}

bool auditor_close_purse(Auditor *auditor, Purse purse)
{
    const bool is_spent = space_gave_up(auditor->space) && !auditor->space->was_forewarned;
    const size_t left = is_spent ? 0 : auditor->space->effort.left;
    auditor->space->was_forewarned = false;
    auditor->spent += auditor->purses[purse] - left;
    auditor->purses[purse] = left;
    return !space_gave_up(auditor->space);
}

const Survey *auditor_survey(Auditor *auditor, size_t result)
{
    Space *space = auditor->space;
    Subject *subject = &auditor->subjects[result];
    if (subject->refusal.too_large && !space_gave_up(space)) {
        space->effort.refusal = subject->refusal;
        space->was_forewarned = true;
    }
    if (subject->plan == NULL || space_gave_up(space))
        return NULL;
    if (subject->survey == NULL) {
        const SurveyQuestion question = {
            .plan = subject->plan,
            .wanted = {&subject->plan->results[result].value, 1},
            .also = auditor_intents(auditor, auditor->plan->order->results[result].heading.id)};
        subject->survey = survey_new(space, &question);
        subject->refusal = space->effort.refusal;
    }
    return space_gave_up(space) ? NULL : subject->survey;
}

void auditor_add(Auditor *auditor, Anomaly anomaly)
{
    const char *party = anomaly.holds ? NULL : party_words(auditor->plan, auditor->arena);
    const char first = *anomaly.sentence;
    if (party != NULL)
        anomaly.sentence = arena_format(auditor->arena, "%s, %c%s", party,
                                        first >= 'A' && first <= 'Z' ? first - 'A' + 'a' : first,
                                        anomaly.sentence + 1);
    anomaly.order = auditor->plan->order;
    if (anomaly.origin.source == NULL)
        anomaly.origin = anomaly.place;
    *APPEND(auditor->arena, auditor->found.anomalies, auditor->found.anomaly_count) = anomaly;
}

void auditor_omit(Auditor *auditor, OmissionKind kind, const char *result, const char *reason)
{
    *APPEND(auditor->arena, auditor->found.omissions, auditor->found.omission_count) =
        (Omission){.kind = kind, .order = auditor->plan->order, .result = result, .reason = reason};
}

void audit_absorb(Audit *audit, const Audit *more, Arena *arena)
{
    for (size_t i = 0; i < more->anomaly_count; i++)
        *APPEND(arena, audit->anomalies, audit->anomaly_count) = more->anomalies[i];
    for (size_t i = 0; i < more->omission_count; i++)
        *APPEND(arena, audit->omissions, audit->omission_count) = more->omissions[i];
    audit->results_searched += more->results_searched;
    mpz_t sum;
    mpz_init(sum);
    if (audit->situations_searched != NULL)
        mpz_set(sum, audit->situations_searched);
    if (more->situations_searched != NULL)
        mpz_add(sum, sum, more->situations_searched);
    audit->situations_searched = weight_keep(sum, arena);
    mpz_clear(sum);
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

Slots auditor_intents(const Auditor *auditor, const char *name)
{
    const Rules *rules = auditor->variant->rules;
    Slots slots = {0};
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *intended = &rules->intended[i];
        if (intended->when != NOT_FOUND && is_about(auditor, intended, name))
            slots = slots_join(slots, (Slots){&auditor->plan->lets[intended->when], 1},
                               &auditor->space->arena);
    }
    return slots;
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

static Diagram where_meant(const Survey *survey, const Intended *intended, Diagram set)
{
    if (intended->when == NOT_FOUND)
        return set;
    const Plan *plan = survey->facts.plan;
    const Slots condition = {&plan->lets[intended->when], 1};
    return spreads_with(survey->space, survey_instead(survey, plan, condition, set), 1);
}

static bool is_told(const Auditor *auditor, Anomaly anomaly)
{
    anomaly.order = auditor->plan->order;
    for (size_t i = 0; auditor->told != NULL && i < auditor->told->audit.anomaly_count; i++) {
        const Anomaly *old = &auditor->told->audit.anomalies[i];
        if (anomaly_is_like(old, &anomaly) && old->intended == anomaly.intended &&
            !old->is_table_end)
            return true;
    }
    return false;
}

static void report_part(Auditor *auditor, Sighting part, Diagram shows, const Intended *intended)
{
    Anomaly anomaly = part.anomaly;
    anomaly.intended = intended;
    if (shows == NOWHERE || is_told(auditor, anomaly))
        return;
    part.shows = shows;
    anomaly.situations = survey_count(part.survey, shows, auditor->arena);
    const Value *example = survey_simplest(part.survey, shows);
    if (space_gave_up(auditor->space))
        return;
    anomaly.example = survey_example(part.survey, example, auditor->arena);
    if (part.finish != NULL)
        part.finish(auditor, &part, example, &anomaly);
    else
        anomaly.sentence = arena_format(auditor->arena, "%s%s", anomaly.sentence,
                                        auditor_say_when(auditor, &part, example, &anomaly));
    auditor_add(auditor, anomaly);
}

void auditor_report(Auditor *auditor, const Sighting *sighting)
{
    const Rules *rules = auditor->variant->rules;
    Diagram rest = sighting->shows;
    for (size_t i = 0; i < rules->intended_count && rest != NOWHERE; i++) {
        const Intended *intended = &rules->intended[i];
        if (!matches(auditor, intended, &sighting->anomaly))
            continue;
        const Diagram meant = where_meant(sighting->survey, intended, rest);
        report_part(auditor, *sighting, meant, intended);
        rest = diagram_without(auditor->space->diagrams, rest, meant);
    }
    report_part(auditor, *sighting, rest, NULL);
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

Diagram where_arises(const Survey *survey)
{
    return spreads_with_other(survey->space, survey->possible, VALUE_NONE);
}

double spread_doubt(Spread spread)
{
    double doubt = 0;
    for (size_t i = 0; i < spread.count; i++) {
        const Value value = spread_values(spread, i)[0];
        if (!value_is_plain(value) && value != VALUE_NONE)
            doubt += value == VALUE_UNKNOWN ? spread_chance(spread, i) : 1;
    }
    return doubt;
}

static bool is_doubtful(const void *context, Spread spread)
{
    (void)context;
    return spread_doubt(spread) > MOST_DOUBT;
}

Diagram where_doubtful(const Survey *survey)
{
    Space *space = survey->space;
    const Diagram may_be = spreads_where(space, survey->possible, (Test){is_doubtful, NULL});
    return spreads_where(space, diagram_within(space->diagrams, survey->chances, may_be),
                         (Test){is_doubtful, NULL});
}
