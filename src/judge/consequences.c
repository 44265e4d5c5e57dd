#include "judge/consequences.h"

#include "engine/memo.h"
#include "engine/too_open.h"
#include "judge/doubt.h"
#include "judge/doubt_spread.h"

#include <assert.h>

/* When asking what could have happened, an input with more values than this is simply unknown. */
enum { WIDEST_DOUBT = 8 };

typedef struct {
    const Fit *fit;
    const Plan *plan;
    const Marginals *believed;
    JudgedOrder *judged;
    size_t line;
} Consequences;

/* NULL unless the input is an attribute of somebody with a name. */
static inline AttributeState *stored_of(const Consequences *consequences, size_t input)
{
    const Input *about = &consequences->plan->inputs[input];
    if (about->kind != REFERENCE_ATTRIBUTE)
        return NULL;
    Owner *owner = consequences->fit->participants->owners[about->owner];
    return owner->id != NULL ? &owner->attributes[about->index] : NULL;
}

static void keep_inferences(const Consequences *consequences)
{
    const Fit *fit = consequences->fit;
    for (size_t i = 0; i < consequences->plan->input_count; i++) {
        const Belief *belief = &fit->participants->beliefs[i];
        if (fit->givens[i].derived || belief->certainty == CERTAINTY_KNOWN)
            continue;
        AttributeState *stored = stored_of(consequences, i);
        if (stored == NULL)
            continue;
        const ValueSet shown = fit_input(fit, consequences->judged->working, i);
        if (!belief->derived && set_equal(shown, belief->likely))
            continue;
        state_set(fit->state, stored, shown, ORIGIN_INFERRED, consequences->line);
        stored->possible = belief->possible;
        stored->supposed = fit_supposes(fit, i);
        const Owner *owner = fit->participants->owners[consequences->plan->inputs[i].owner];
        if (owner->side != NULL && belief->certainty == CERTAINTY_ASSUMED)
            doubt_totals(fit->state, owner->side);
    }
}

static Supplied *carried_values(const Consequences *consequences)
{
    const Slots carried = consequences->plan->carried;
    Supplied *supplied = ARENA_NEW(consequences->fit->arena, Supplied, carried.count + 1);
    for (size_t i = 0; i < carried.count; i++) {
        ValueSet set = marginals_get(consequences->judged->working, carried.items[i]);
        if (consequences->believed != NULL)
            set = set_union(set, marginals_get(*consequences->believed, carried.items[i]));
        supplied[i] = (Supplied){carried.items[i], set};
    }
    return supplied;
}

static bool conclude(const Consequences *consequences, Question question, Marginals *after)
{
    question.plan = consequences->plan;
    question.supplied_count = question.supplied ? consequences->plan->carried.count : 0;
    question.evidence = consequences->judged->evidence;
    question.steps = consequences->plan->concluding;
    const Exploration exploration = explore(&question, consequences->fit->arena);
    if (!exploration.gave_up)
        *after = exploration_marginals(&exploration, NULL, consequences->fit->arena);
    return !exploration.gave_up;
}

static Given *inputs_as_judged(const Consequences *consequences)
{
    Given *givens = ARENA_NEW(consequences->fit->arena, Given, consequences->plan->input_count);
    for (size_t i = 0; i < consequences->plan->input_count; i++)
        givens[i].set = fit_input(consequences->fit, consequences->judged->working, i);
    return givens;
}

static bool conclude_as_judged(const Consequences *consequences, Marginals *after)
{
    const Marginals working = consequences->judged->working;
    if (working.varying == NULL && consequences->believed == NULL)
        return conclude(consequences, (Question){.resumed = working.frame}, after);
    return conclude(consequences,
                    (Question){.givens = inputs_as_judged(consequences),
                               .supplied = carried_values(consequences)},
                    after);
}

static inline bool is_in_doubt(const Consequences *consequences, size_t input)
{
    const Fit *fit = consequences->fit;
    const Belief *belief = &fit->participants->beliefs[input];
    if (belief->certainty == CERTAINTY_KNOWN)
        return false;
    const Input *about = &consequences->plan->inputs[input];
    if (belief->derived && stored_of(consequences, input) != NULL &&
        is_guesswork(fit->state, fit->participants->owners[about->owner], about->index))
        return true;
    /* In a full record any other default is as good as its word, once play is built on it. */
    return (fit->state->full_since != 0 || belief->origin != ORIGIN_DEFAULT) &&
           about->kind != REFERENCE_OPTION;
}

/* Could anything that the order writes be relied on later? An excerpt assumes that most things have
 * changed since they were last seen, so there it matters little how sure they were. */
static bool keeps_anything_sure(const Consequences *consequences)
{
    const Plan *plan = consequences->plan;
    const Fit *fit = consequences->fit;
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Input *input = &plan->inputs[plan->writable.items[i]];
        const bool is_strength = fit->participants->owners[input->owner]->kind == OWNER_UNIT &&
                                 plan->rules->counts_strength[input->index];
        if (fit->state->full_since != UINT64_MAX || is_strength ||
            (input->attribute->changes != CHANGES_FREELY && !is_changed_at_will(input->attribute)))
            return true;
    }
    return false;
}

/* The slots that rest on assumptions; NULL if no consequence that matters does. */
static const bool *find_suspects(const Consequences *consequences)
{
    const Fit *fit = consequences->fit;
    if (!keeps_anything_sure(consequences))
        return NULL;
    bool *suspect = NULL;
    for (size_t i = 0; i < consequences->plan->input_count; i++) {
        if (!is_in_doubt(consequences, i) || !fit_is_assumed(fit, i))
            continue;
        if (suspect == NULL)
            suspect = ARENA_NEW(fit->arena, bool, consequences->plan->slot_count);
        suspect[i] = true;
    }
    return suspect && doubt_spread(consequences->judged, suspect, false, fit->arena) ? suspect
                                                                                     : NULL;
}

/* The slots that rest on something stale or guessed in a gap of the record; NULL if none does. */
static const bool *find_stale(const Consequences *consequences)
{
    const Fit *fit = consequences->fit;
    if (!state_has_gaps(fit->state))
        return NULL;
    bool *stale = ARENA_NEW(fit->arena, bool, consequences->plan->slot_count);
    bool any = false;
    for (size_t i = 0; i < consequences->plan->input_count; i++) {
        const Belief *belief = &fit->participants->beliefs[i];
        stale[i] = (belief->stale || belief->origin == ORIGIN_INFERRED) && fit_is_assumed(fit, i);
        any = any || stale[i];
    }
    if (any)
        (void)doubt_spread(consequences->judged, stale, true, fit->arena);
    return any ? stale : NULL;
}

/* What the dice could have given, with the doubtful inputs at any of their values: a 6 hits a unit
 * whether or not it is in cover. An excerpt doubts too much for this to be worth its time. */
static bool retry_dice(const Consequences *consequences, const Given *givens, Marginals *working)
{
    const Fit *fit = consequences->fit;
    if (fit->state->full_since == UINT64_MAX)
        return false;
    const Question question = {.plan = consequences->plan,
                               .givens = givens,
                               .evidence = fit->evidence,
                               .purpose = PURPOSE_ADOPT,
                               .steps = fit->steps,
                               .budget = QUICK_BUDGET};
    const Exploration found = explore_unless_too_open(fit->state->too_open, &question, fit->arena);
    if (!found.gave_up)
        *working = exploration_marginals(&found, NULL, fit->arena);
    return !found.gave_up;
}

static ValueSet value_after(const Consequences *consequences, Marginals after, size_t input)
{
    const ValueSet set = marginals_get(after, (Slot)input);
    return set.unknown ? type_everything(consequences->plan->inputs[input].attribute->type) : set;
}

/* For each of Plan.writable, what it may have been set to. It is empty if it was surely left. */
static const ValueSet *list_writes(const Consequences *consequences, Marginals after)
{
    const Plan *plan = consequences->plan;
    ValueSet *writes = ARENA_NEW(consequences->fit->arena, ValueSet, plan->writable.count + 1);
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Slot input = plan->writable.items[i];
        if (set_only(marginals_get(after, plan->inputs[input].written)) != WRITTEN_NOT)
            writes[i] = value_after(consequences, after, input);
    }
    return writes;
}

/* As list_writes() gives them; NULL if the search gave up. */
static const ValueSet *possible_writes(const Consequences *consequences, Question question)
{
    Marginals after;
    return conclude(consequences, question, &after) ? list_writes(consequences, after) : NULL;
}

/* All that possible_writes() reads, unless the plan concludes by evidence. No given is loose. */
static TupleKey key_of(const Plan *plan, const Question *question, Arena *arena)
{
    enum { VALUES_A_SLOT = 6 };
    TupleKey key =
        memo_key(&plan->concluded_from,
                 VALUES_A_SLOT * (plan->concluded_from.count + plan->carried.count), arena);
    for (size_t i = 0; i < plan->concluded_from.count; i++) {
        const Given *given = &question->givens[plan->concluded_from.items[i]];
        key_add(&key, given->derived);
        key_add_set(&key, given->set);
    }
    for (size_t i = 0; i < plan->carried.count; i++)
        key_add_set(&key, question->supplied[i].set);
    return key;
}

/* As possible_writes(), but remembered: in an excerpt, order after order asks the same. */
static const ValueSet *shared_writes(const Consequences *consequences, Question question)
{
    const Plan *plan = consequences->plan;
    Memo *memo = consequences->fit->participants->memo;
    if (memo == NULL || plan->concludes_by_evidence)
        return possible_writes(consequences, question);
    const TupleKey key = key_of(plan, &question, consequences->fit->arena);
    const void **kept = memo_place(memo, &key);
    if (*kept == NULL)
        *kept = memo_copy(memo, possible_writes(consequences, question),
                          plan->writable.count * sizeof(ValueSet));
    const ValueSet *writes = *kept;
    const ValueSet *afresh = CHECK_STEPS ? possible_writes(consequences, question) : NULL;
    for (size_t i = 0; afresh != NULL && i < plan->writable.count; i++)
        assert(set_equal(writes[i], afresh[i]));
    return writes;
}

/* What the consequences could have been, had our assumptions been wrong. */
static const ValueSet *conclude_doubting(const Consequences *consequences, const bool *suspect)
{
    const Plan *plan = consequences->plan;
    Given *givens = inputs_as_judged(consequences);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Belief *belief = &consequences->fit->participants->beliefs[i];
        if (is_in_doubt(consequences, i))
            givens[i].set = set_count(belief->possible) > WIDEST_DOUBT ? set_of(VALUE_UNKNOWN)
                                                                       : belief->possible;
        else
            givens[i].derived = belief->derived && belief->certainty == CERTAINTY_KNOWN;
    }
    Supplied *supplied = carried_values(consequences);
    Marginals retried;
    const bool is_retried =
        slots_any_marked(plan->carried, suspect) && retry_dice(consequences, givens, &retried);
    for (size_t i = 0; i < plan->carried.count; i++)
        if (suspect[supplied[i].slot])
            supplied[i].set =
                is_retried ? set_union(supplied[i].set, marginals_get(retried, supplied[i].slot))
                           : set_of(VALUE_UNKNOWN);
    return shared_writes(consequences, (Question){.givens = givens, .supplied = supplied});
}

static void store(const Consequences *consequences, size_t input, ValueSet before, Marginals likely,
                  ValueSet possible)
{
    const Input *about = &consequences->plan->inputs[input];
    const Attribute *attribute = about->attribute;
    const State *state = consequences->fit->state;
    AttributeState *stored = stored_of(consequences, input);
    const ValueSet written = marginals_get(likely, about->written);
    if (attribute->changes == CHANGES_WHEN_TOLD && set_has(written, WRITTEN_NOT))
        return;
    const ValueSet after =
        set_only(written) == WRITTEN_NOT ? before : value_after(consequences, likely, input);
    const bool is_default =
        attribute->default_kind == DEFAULT_VALUE && set_only(after) == attribute->default_value;
    /* A finding should point at the order that made it so, and not at one that left it so. */
    const bool stays = stored->origin == ORIGIN_PLAYED && attribute->lasts == LASTS_UNTIL_CHANGED &&
                       set_is_single(after) && set_equal(stored->possible, after);
    if (set_has(written, WRITTEN_RESET) && !set_has(written, WRITTEN_SET) &&
        (is_default || set_is_single(written)))
        *stored = (AttributeState){.turn = state->turn_number, .moment = state->now};
    else if (!set_has(written, WRITTEN_NOT) || !set_equal(before, after))
        state_set(state, stored, after, ORIGIN_PLAYED, stays ? stored->line : consequences->line);
    stored->possible = set_union(stored->possible, possible);

    JudgedOrder *judged = consequences->judged;
    if (!attribute->automatic && !set_equal(before, after))
        *APPEND(consequences->fit->arena, judged->changes, judged->change_count) = (Change){
            consequences->fit->participants->owners[about->owner], about->index, before, after};
}

static bool changes_somebody(const Consequences *consequences)
{
    const Slots writable = consequences->plan->writable;
    for (size_t i = 0; i < writable.count; i++)
        if (stored_of(consequences, writable.items[i]) != NULL)
            return true;
    return false;
}

static bool carry_out_consequences(const Consequences *consequences, const bool *stale)
{
    const Plan *plan = consequences->plan;
    Marginals likely;
    const bool *suspect = find_suspects(consequences);
    if (!conclude_as_judged(consequences, &likely))
        return false;
    const ValueSet *possible = suspect ? conclude_doubting(consequences, suspect) : NULL;
    if (suspect != NULL && possible == NULL)
        return false;
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Slot input = plan->writable.items[i];
        const Slot written = plan->inputs[input].written;
        AttributeState *stored = stored_of(consequences, input);
        if (stored == NULL)
            continue;
        if (possible != NULL || likely.frame[written] != WRITTEN_NOT)
            store(consequences, input,
                  fit_input(consequences->fit, consequences->judged->working, input), likely,
                  possible ? possible[i] : (ValueSet){0});
        if (stale != NULL && stored->origin != ORIGIN_INFERRED)
            stored->from_stale |=
                stale[written] || (stale[input] && likely.frame[written] == VALUE_UNFILLED);
    }
    const Fit *fit = consequences->fit;
    if (has_nameless(fit->state, fit->participants))
        doubt_nameless(fit->state, fit->participants,
                       possible ? possible : list_writes(consequences, likely), consequences->line,
                       fit->arena);
    return true;
}

bool consequences_apply(const Fit *fit, const Marginals *believed, JudgedOrder *judged)
{
    const Plan *plan = fit->plan;
    const Consequences consequences = {fit, plan, believed, judged, judged->position.line};
    const bool *stale = find_stale(&consequences);
    for (size_t i = 0; stale != NULL && i < plan->order->result_count; i++)
        judged->results_are_stale |= stale[plan->results[i].value];
    if (fit->revised || judged->working.varying != NULL)
        keep_inferences(&consequences);
    return !(changes_somebody(&consequences) || has_nameless(fit->state, fit->participants)) ||
           carry_out_consequences(&consequences, stale);
}
