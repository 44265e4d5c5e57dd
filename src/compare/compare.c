/* Replays the report in two games at once. Before each order, rejudge.c makes the other game stand
 * as the played one does, and the order is then read a second time, for its situation and its dice
 * alone. */
#include "compare/compare.h"

#include "compare/rejudge.h"
#include "replay/read_order.h"

#include <string.h>

/* Each game has a cache of its own, since one judges while the other's plan is still in use. */
typedef struct {
    RulesCache *rules_cache;
    ChanceCache *cache;
    Replay *replay;
} ComparedGame;

typedef struct {
    const CompareListener *listener;
    ComparedGame played;
    ComparedGame other;
    uint64_t followed;    /* the moment up to which the other game has followed this one */
    Diagnostics problems; /* the reader's, which belong to no event */
    bool event_had_problem;
    bool had_problem;
    bool cannot_go_on;
    Comparison comparison;
    Arena arena;
    Arena scratch; /* for one order */
} Comparer;

/* Finds or adds the total for the side of that role, or for the role if its side has no name. */
static HarmTotal *total_for(Comparer *comparer, const JudgedOrder *judged, size_t role,
                            const char *harm)
{
    const Party *party = &judged->participants.parties[role];
    const Owner *side = party->count > 0 ? party->units[0]->side : NULL;
    const bool is_named = side && side->id;
    const char *name = is_named ? side->name : judged->order->roles[role].heading.id;
    Comparison *comparison = &comparer->comparison;
    for (size_t i = 0; i < comparison->total_count; i++) {
        HarmTotal *total = &comparison->totals[i];
        if ((is_named ? total->side && strcmp(total->side, side->id) == 0
                      : !total->side && strcmp(total->name, name) == 0) &&
            name_equal(total->harm, harm))
            return total;
    }
    HarmTotal *total = APPEND(&comparer->arena, comparison->totals, comparison->total_count);
    total->side = is_named ? arena_string(&comparer->arena, side->id) : NULL;
    total->name = arena_string(&comparer->arena, name);
    total->harm = arena_string(&comparer->arena, harm);
    mpq_inits(total->before, total->after, NULL);
    return total;
}

static void add_harm(HarmTotal *total, bool is_after, int64_t amount, mpq_srcptr chance)
{
    mpq_ptr sum = is_after ? total->after : total->before;
    mpq_t share;
    mpq_init(share);
    fraction_set_whole(share, amount);
    mpq_mul(share, share, chance);
    mpq_add(sum, sum, share);
    mpq_clear(share);
}

/* An outcome's words describe whoever the result is about. Where it harms another, the words are
 * those of the one outcome that does the same harm the other way, if there is just one. */
static const char *harm_words(const Result *result, const Outcome *outcome)
{
    if (result->about == outcome->harms || result->about == NOT_FOUND)
        return outcome->heading.text;
    const char *words = NULL;
    size_t found = 0;
    for (size_t i = 0; i < result->outcome_count; i++) {
        const Outcome *mirror = &result->outcomes[i];
        if (mirror->harms == result->about && mirror->worth == outcome->worth) {
            words = mirror->heading.text;
            found++;
        }
    }
    return found == 1 ? words : NULL;
}

static void count_result_chances(Comparer *comparer, const ResultChances *chances, bool is_after)
{
    if (chances->result == NOT_FOUND)
        return;
    const JudgedOrder *judged = chances->judged;
    const Result *result = &judged->order->results[chances->result];
    const char *name = name_spoken(&comparer->scratch, result->heading.id);
    for (size_t p = 0; p < chances->count; p++) {
        const Possibility *possibility = &chances->possibilities[p];
        if (result->harms != NOT_FOUND && value_is_plain(possibility->value) &&
            possibility->value != 0)
            add_harm(total_for(comparer, judged, result->harms, name), is_after, possibility->value,
                     possibility->chance);
        for (size_t i = 0; i < result->outcome_count; i++) {
            const Outcome *outcome = &result->outcomes[i];
            if (outcome->value != possibility->value || outcome->harms == NOT_FOUND)
                continue;
            const char *harm = harm_words(result, outcome);
            if (!harm || !*harm)
                harm = arena_format(&comparer->scratch, "%s: %s", name, possibility->name);
            add_harm(total_for(comparer, judged, outcome->harms, harm), is_after, 1,
                     possibility->chance);
        }
    }
}

static bool is_told(Value value)
{
    return value_is_plain(value) || value == VALUE_NONE;
}

static void compare_result(Comparer *comparer, const Trial *played, const Trial *again,
                           const char *name, OrderChange *order)
{
    Arena *arena = &comparer->scratch;
    ResultChange change = {
        .name = name,
        .before = result_chances_of(
            played, name_table_find(&played->judged->order->result_names, name), arena),
        .after = result_chances_of(
            again, name_table_find(&again->judged->order->result_names, name), arena),
    };
    if (change.before.count == 0 || change.after.count == 0) {
        if (!order->illegal_before && !order->illegal_after)
            order->skipped = "its results cannot be worked out from what is recorded";
        return;
    }
    bool is_same = result_chances_equal(&change.before, &change.after, arena);
    /* The chances know nothing of a choice in a band, or of results told without their dice. */
    const JudgedOrder *judged = change.before.judged;
    const size_t result = change.before.result;
    if (result != NOT_FOUND) {
        const Value ruled = set_only(judged->results[result]);
        const Value adopted = set_only(judged->adopted[result]);
        if (is_told(ruled) || is_told(adopted))
            change.before =
                result_chances_certain(judged, result, is_told(ruled) ? ruled : adopted, arena);
        if (is_told(ruled) && is_told(adopted) && ruled != adopted)
            change.played = type_show(judged->order->results[result].type, adopted, arena);
    }
    is_same = is_same || result_chances_equal(&change.before, &change.after, arena);
    if (is_same)
        change.after = change.before;
    else
        *APPEND(arena, order->results, order->result_count) = change;
    if (change.before.open_count > 0 || change.after.open_count > 0) {
        comparer->comparison.undecided += !is_same;
        return;
    }
    count_result_chances(comparer, &change.before, false);
    count_result_chances(comparer, &change.after, true);
}

static const char *first_message(const JudgedOrder *judged)
{
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (finding->severity >= SEVERITY_ERROR)
            return finding->message;
    return judged->findings.first ? judged->findings.first->message : "the rules cannot judge it";
}

static void compare_order(Comparer *comparer, const JudgedOrder *other, OrderChange *change)
{
    const JudgedOrder *played = change->played;
    if (played->verdict == VERDICT_ILLEGAL && other->verdict != VERDICT_ILLEGAL)
        change->illegal_before = first_message(played);
    if (played->verdict != VERDICT_ILLEGAL && other->verdict == VERDICT_ILLEGAL)
        change->illegal_after = first_message(other);
    const Trial first = trial_as_played(played, comparer->played.cache, &comparer->scratch);
    const Trial again = trial_again(&first, other, comparer->other.cache, &comparer->scratch);
    for (size_t i = 0; i < played->order->result_count; i++)
        compare_result(comparer, &first, &again, played->order->results[i].heading.id, change);
    for (size_t i = 0; i < other->order->result_count; i++) {
        const char *name = other->order->results[i].heading.id;
        if (name_table_find(&played->order->result_names, name) == NOT_FOUND)
            compare_result(comparer, &first, &again, name, change);
    }
}

static bool can_be_weighed(const JudgedOrder *judged)
{
    return judged->order && judged->givens && judged->results && judged->adopted;
}

static void on_played_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    Comparer *comparer = context;
    if (finding->severity == SEVERITY_UNREADABLE)
        comparer->had_problem = comparer->event_had_problem = true;
    if (diagnostic_is_always_shown(finding))
        comparer->listener->problem(comparer->listener->context, finding);
}

/* A word of the report that only its own rules know is no fault of the report. */
static void on_other_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    Comparer *comparer = context;
    if (finding->severity != SEVERITY_UNREADABLE || comparer->event_had_problem)
        return;
    Diagnostic shown = *finding;
    if (replay_judge(replay) && finding->place.file && finding->place.line > 0) {
        shown.severity = SEVERITY_WARNING;
        shown.message =
            arena_format(&comparer->scratch, "under the other rules, %s", finding->message);
    } else {
        comparer->had_problem = comparer->cannot_go_on = true;
    }
    comparer->listener->problem(comparer->listener->context, &shown);
}

static void on_played_order(void *context, const Replay *replay, const JudgedOrder *played)
{
    Comparer *comparer = context;
    for (const Diagnostic *finding = played->findings.first; finding; finding = finding->next)
        on_played_finding(context, replay, finding);
    if (!replay_begin(comparer->other.replay)) {
        comparer->cannot_go_on = true;
        return;
    }
    const Judge *other = replay_judge(comparer->other.replay);
    const XmlNode *element = replay_order(replay);
    Arena *arena = &comparer->scratch;
    Attempt attempt = played->order ? attempt_reread(other->state, element, played->order, arena)
                                    : attempt_read(other->state, element, NULL, arena);
    if (played->order && attempt.is_known)
        rejudge_add_vouched(played, other->state->rules, &attempt, arena);
    const JudgedOrder *rejudged = judge_order(other, &attempt, arena);

    OrderChange change = {.played = played,
                          .written = &element->tag,
                          .state = replay_judge(replay)->state,
                          .turn = replay_turn(replay)};
    if (!played->order && played->findings.count == 0)
        change.skipped = "it is outside the rules";
    else if (!can_be_weighed(played))
        change.skipped = first_message(played);
    else if (!can_be_weighed(rejudged))
        change.skipped = arena_format(arena, "under the other rules, %s", first_message(rejudged));
    else
        compare_order(comparer, rejudged, &change);
    const bool has_changed =
        change.result_count > 0 || change.illegal_before || change.illegal_after;
    comparer->comparison.orders++;
    comparer->comparison.changed += has_changed;
    comparer->comparison.skipped += change.skipped != NULL;
    if (has_changed || change.skipped)
        comparer->listener->change(comparer->listener->context, &change);
}

static void pass_on_problems(Comparer *comparer)
{
    Diagnostics *problems = &comparer->problems;
    replay_problems(comparer->played.replay, problems);
    replay_problems(comparer->other.replay, problems);
    arena_reset(problems->arena);
    *problems = (Diagnostics){.arena = problems->arena};
}

static bool on_event(void *context, const Event *event)
{
    Comparer *comparer = context;
    arena_reset(&comparer->scratch);
    chance_cache_trim(comparer->played.cache);
    chance_cache_trim(comparer->other.cache);
    pass_on_problems(comparer);
    comparer->event_had_problem = false;
    const Judge *played = replay_judge(comparer->played.replay);
    const Judge *other = replay_judge(comparer->other.replay);
    if (event->kind == EVENT_ORDER && played && other) {
        rejudge_follow_state(played->state, other->state, comparer->followed);
        comparer->followed = played->state->now;
    }
    if (!replay_event(comparer->played.replay, event) ||
        (event->kind != EVENT_ORDER && !replay_event(comparer->other.replay, event)))
        comparer->cannot_go_on = true;
    return !comparer->cannot_go_on;
}

static ComparedGame compared_open(const char *file, const Overrides *overrides,
                                  const Listener *listener)
{
    ComparedGame compared = {.rules_cache = rules_cache_new(), .cache = chance_cache_new()};
    compared.replay = replay_new(compared.rules_cache, file, overrides, listener);
    return compared;
}

static void compared_close(ComparedGame *compared)
{
    replay_free(compared->replay);
    chance_cache_free(compared->cache);
    rules_cache_free(compared->rules_cache);
}

bool compare_report(const XmlInput *input, const Overrides *overrides,
                    const CompareListener *listener)
{
    Arena messages = {0};
    Comparer comparer = {.listener = listener, .problems.arena = &messages};
    const Overrides own = {.assume_nothing = overrides->assume_nothing};
    const Listener played = {&comparer, .order = on_played_order, .finding = on_played_finding};
    const Listener other = {&comparer, .finding = on_other_finding};
    comparer.played = compared_open(input->path, &own, &played);
    comparer.other = compared_open(input->path, overrides, &other);

    const bool whole = report_read(input, &(EventHandler){on_event, &comparer, false},
                                   &comparer.arena, &comparer.problems);
    comparer.event_had_problem = false;
    pass_on_problems(&comparer);
    if (!comparer.cannot_go_on) {
        replay_end(comparer.played.replay, whole);
        comparer.comparison.played = *replay_tally(comparer.played.replay);
        comparer.comparison.title = replay_heading(comparer.played.replay)->title;
        if (replay_judge(comparer.played.replay))
            replay_end(comparer.other.replay, whole);
        if (!comparer.cannot_go_on && replay_judge(comparer.played.replay) &&
            replay_judge(comparer.other.replay))
            comparer.listener->end(comparer.listener->context, &comparer.comparison);
    }

    for (size_t i = 0; i < comparer.comparison.total_count; i++)
        mpq_clears(comparer.comparison.totals[i].before, comparer.comparison.totals[i].after, NULL);
    compared_close(&comparer.played);
    compared_close(&comparer.other);
    arena_free(&messages);
    arena_free(&comparer.scratch);
    arena_free(&comparer.arena);
    return !comparer.had_problem && !comparer.cannot_go_on;
}
