#include "judge/consequences.h"

#include "engine/too_open.h"
#include "judge/doubt.h"
#include "judge/doubt_spread.h"

/* When asking what could have happened, an input with more values than this is simply unknown. */
enum { WIDEST_DOUBT = 8 };

typedef struct {
    const Inquiry *inquiry;
    const Plan *plan;
    const Marginals *believed;
    JudgedOrder *judged;
    size_t line;
} Aftermath;

/* NULL unless the input is an attribute of somebody with a name. */
static Cell *cell_of(const Aftermath *aftermath, size_t input)
{
    const Input *about = &aftermath->plan->inputs[input];
    if (about->kind != REFERENCE_ATTRIBUTE)
        return NULL;
    Owner *owner = aftermath->inquiry->cast->owners[about->owner];
    return owner->id != NULL ? &owner->cells[about->index] : NULL;
}

static void keep_inferences(const Aftermath *aftermath)
{
    const Inquiry *inquiry = aftermath->inquiry;
    for (size_t i = 0; i < aftermath->plan->input_count; i++) {
        const Belief *belief = &inquiry->cast->beliefs[i];
        if (inquiry->givens[i].derived || belief->certainty == CERTAINTY_KNOWN)
            continue;
        Cell *cell = cell_of(aftermath, i);
        const ValueSet shown = inquiry_input(inquiry, aftermath->judged->working, i);
        if (cell == NULL || (!belief->derived && set_equal(shown, belief->likely)))
            continue;
        state_set(inquiry->state, cell, shown, ORIGIN_INFERRED, aftermath->line);
        cell->possible = belief->possible;
        cell->supposed = inquiry_supposes(inquiry, i);
        const Owner *owner = inquiry->cast->owners[aftermath->plan->inputs[i].owner];
        if (owner->side != NULL && belief->certainty == CERTAINTY_ASSUMED)
            doubt_totals(inquiry->state, owner->side);
    }
}

static Supplied *carried_values(const Aftermath *aftermath)
{
    const Slots carried = aftermath->plan->carried;
    Supplied *supplied = ARENA_NEW(aftermath->inquiry->arena, Supplied, carried.count + 1);
    for (size_t i = 0; i < carried.count; i++) {
        ValueSet set = marginals_get(aftermath->judged->working, carried.items[i]);
        if (aftermath->believed != NULL)
            set = set_union(set, marginals_get(*aftermath->believed, carried.items[i]));
        supplied[i] = (Supplied){carried.items[i], set};
    }
    return supplied;
}

static bool conclude(const Aftermath *aftermath, Question question, Marginals *after)
{
    question.plan = aftermath->plan;
    question.supplied_count = question.supplied ? aftermath->plan->carried.count : 0;
    question.evidence = aftermath->judged->evidence;
    question.steps = aftermath->plan->concluding;
    const Exploration exploration = explore(&question, aftermath->inquiry->arena);
    if (!exploration.gave_up)
        *after = exploration_marginals(&exploration, NULL, aftermath->inquiry->arena);
    return !exploration.gave_up;
}

static Given *inputs_as_judged(const Aftermath *aftermath)
{
    Given *givens = ARENA_NEW(aftermath->inquiry->arena, Given, aftermath->plan->input_count);
    for (size_t i = 0; i < aftermath->plan->input_count; i++)
        givens[i].set = inquiry_input(aftermath->inquiry, aftermath->judged->working, i);
    return givens;
}

static bool conclude_as_judged(const Aftermath *aftermath, Marginals *after)
{
    const Marginals working = aftermath->judged->working;
    if (working.varying == NULL && aftermath->believed == NULL)
        return conclude(aftermath, (Question){.resumed = working.frame}, after);
    return conclude(
        aftermath,
        (Question){.givens = inputs_as_judged(aftermath), .supplied = carried_values(aftermath)},
        after);
}

static inline bool is_in_doubt(const Aftermath *aftermath, size_t input)
{
    const Inquiry *inquiry = aftermath->inquiry;
    const Belief *belief = &inquiry->cast->beliefs[input];
    if (belief->certainty == CERTAINTY_KNOWN)
        return false;
    const Input *about = &aftermath->plan->inputs[input];
    if (belief->derived && cell_of(aftermath, input) != NULL &&
        is_guesswork(inquiry->state, inquiry->cast->owners[about->owner], about->index))
        return true;
    /* In a full record any other default is as good as its word, once play is built on it. */
    return (inquiry->state->full_since != 0 || belief->origin != ORIGIN_DEFAULT) &&
           about->kind != REFERENCE_OPTION;
}

/* An excerpt will doubt afresh whatever changes freely. */
static bool keeps_anything_sure(const Aftermath *aftermath)
{
    const Plan *plan = aftermath->plan;
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Attribute *attribute = plan->inputs[plan->writable.items[i]].attribute;
        if (aftermath->inquiry->state->full_since != UINT64_MAX ||
            (attribute->changes != CHANGES_FREELY && !is_changed_at_will(attribute)))
            return true;
    }
    return false;
}

/* The slots that rest on assumptions; NULL if no consequence that matters does. */
static const bool *find_suspects(const Aftermath *aftermath)
{
    const Inquiry *inquiry = aftermath->inquiry;
    if (!keeps_anything_sure(aftermath))
        return NULL;
    bool *suspect = NULL;
    for (size_t i = 0; i < aftermath->plan->input_count; i++) {
        if (!is_in_doubt(aftermath, i) || !inquiry_is_assumed(inquiry, i))
            continue;
        if (suspect == NULL)
            suspect = ARENA_NEW(inquiry->arena, bool, aftermath->plan->slot_count);
        suspect[i] = true;
    }
    return suspect && suspicion_spread(aftermath->judged, suspect, false, inquiry->arena) ? suspect
                                                                                          : NULL;
}

/* The slots that rest on something stale or guessed in a gap of the record; NULL if none does. */
static const bool *find_stale(const Aftermath *aftermath)
{
    const Inquiry *inquiry = aftermath->inquiry;
    if (!state_has_gaps(inquiry->state))
        return NULL;
    bool *stale = ARENA_NEW(inquiry->arena, bool, aftermath->plan->slot_count);
    bool any = false;
    for (size_t i = 0; i < aftermath->plan->input_count; i++) {
        const Belief *belief = &inquiry->cast->beliefs[i];
        stale[i] =
            (belief->stale || belief->origin == ORIGIN_INFERRED) && inquiry_is_assumed(inquiry, i);
        any = any || stale[i];
    }
    if (any)
        (void)suspicion_spread(aftermath->judged, stale, true, inquiry->arena);
    return any ? stale : NULL;
}

/* What the dice could have given, with the doubtful inputs at any of their values: a 6 hits a unit
 * whether or not it is in cover. An excerpt doubts too much for this to be worth its time. */
static bool retry_dice(const Aftermath *aftermath, const Given *givens, Marginals *working)
{
    const Inquiry *inquiry = aftermath->inquiry;
    if (inquiry->state->full_since == UINT64_MAX)
        return false;
    const Question question = {.plan = aftermath->plan,
                               .givens = givens,
                               .evidence = inquiry->evidence,
                               .purpose = PURPOSE_ADOPT,
                               .steps = inquiry->steps,
                               .budget = QUICK_BUDGET};
    const Exploration found =
        explore_unless_too_open(inquiry->state->too_open, &question, inquiry->arena);
    if (!found.gave_up)
        *working = exploration_marginals(&found, NULL, inquiry->arena);
    return !found.gave_up;
}

/* What the consequences could have been, had our assumptions been wrong. */
static bool conclude_doubting(const Aftermath *aftermath, const bool *suspect, Marginals *after)
{
    const Plan *plan = aftermath->plan;
    Given *givens = inputs_as_judged(aftermath);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Belief *belief = &aftermath->inquiry->cast->beliefs[i];
        if (is_in_doubt(aftermath, i))
            givens[i].set = set_count(belief->possible) > WIDEST_DOUBT ? set_of(VALUE_UNKNOWN)
                                                                       : belief->possible;
        else
            givens[i].derived = belief->derived && belief->certainty == CERTAINTY_KNOWN;
    }
    Supplied *supplied = carried_values(aftermath);
    Marginals retried;
    const bool is_retried =
        slots_any_marked(plan->carried, suspect) && retry_dice(aftermath, givens, &retried);
    for (size_t i = 0; i < plan->carried.count; i++)
        if (suspect[supplied[i].slot])
            supplied[i].set =
                is_retried ? set_union(supplied[i].set, marginals_get(retried, supplied[i].slot))
                           : set_of(VALUE_UNKNOWN);
    return conclude(aftermath, (Question){.givens = givens, .supplied = supplied}, after);
}

static ValueSet value_after(const Aftermath *aftermath, Marginals after, size_t input)
{
    const ValueSet set = marginals_get(after, (Slot)input);
    return set.unknown ? type_everything(aftermath->plan->inputs[input].attribute->type) : set;
}

static void store(const Aftermath *aftermath, size_t input, ValueSet before, Marginals likely,
                  const Marginals *possible)
{
    const Input *about = &aftermath->plan->inputs[input];
    const Attribute *attribute = about->attribute;
    const State *state = aftermath->inquiry->state;
    Cell *cell = cell_of(aftermath, input);
    const ValueSet written = marginals_get(likely, about->written);
    if (attribute->changes == CHANGES_WHEN_TOLD && set_has(written, WRITTEN_NOT))
        return;
    const ValueSet after =
        set_only(written) == WRITTEN_NOT ? before : value_after(aftermath, likely, input);
    const bool is_default =
        attribute->default_kind == DEFAULT_VALUE && set_only(after) == attribute->default_value;
    if (set_has(written, WRITTEN_RESET) && !set_has(written, WRITTEN_SET) &&
        (is_default || set_is_single(written)))
        *cell = (Cell){.turn = state->turn_number, .moment = state->now};
    else if (!set_has(written, WRITTEN_NOT) || !set_equal(before, after))
        state_set(state, cell, after, ORIGIN_PLAYED, aftermath->line);
    if (possible != NULL && set_only(marginals_get(*possible, about->written)) != WRITTEN_NOT)
        cell->possible = set_union(cell->possible, value_after(aftermath, *possible, input));

    JudgedOrder *judged = aftermath->judged;
    if (!attribute->automatic && !set_equal(before, after))
        *APPEND(aftermath->inquiry->arena, judged->changes, judged->change_count) =
            (Change){aftermath->inquiry->cast->owners[about->owner], about->index, before, after};
}

static bool changes_somebody(const Aftermath *aftermath)
{
    const Slots writable = aftermath->plan->writable;
    for (size_t i = 0; i < writable.count; i++)
        if (cell_of(aftermath, writable.items[i]) != NULL)
            return true;
    return false;
}

static bool carry_out_consequences(const Aftermath *aftermath, const bool *stale)
{
    const Plan *plan = aftermath->plan;
    Marginals likely;
    Marginals possible;
    const bool *suspect = find_suspects(aftermath);
    const bool doubting = suspect != NULL;
    if (!conclude_as_judged(aftermath, &likely) ||
        (doubting && !conclude_doubting(aftermath, suspect, &possible)))
        return false;
    for (size_t i = 0; i < plan->writable.count; i++) {
        const Slot input = plan->writable.items[i];
        const Slot written = plan->inputs[input].written;
        Cell *cell = cell_of(aftermath, input);
        if (cell == NULL)
            continue;
        if (doubting || likely.frame[written] != WRITTEN_NOT)
            store(aftermath, input,
                  inquiry_input(aftermath->inquiry, aftermath->judged->working, input), likely,
                  doubting ? &possible : NULL);
        if (stale != NULL && cell->origin != ORIGIN_INFERRED)
            cell->from_stale |=
                stale[written] || (stale[input] && likely.frame[written] == VALUE_UNFILLED);
    }
    doubt_strangers(aftermath->inquiry->state, aftermath->inquiry->cast,
                    doubting ? possible : likely, aftermath->line);
    return true;
}

bool aftermath_apply(const Inquiry *inquiry, const Marginals *believed, JudgedOrder *judged)
{
    const Plan *plan = inquiry->plan;
    const Aftermath aftermath = {inquiry, plan, believed, judged,
                                 judged->element->tag.position.line};
    const bool *stale = find_stale(&aftermath);
    for (size_t i = 0; stale != NULL && i < plan->order->result_count; i++)
        judged->results_are_stale |= stale[plan->results[i].value];
    if (inquiry->revised || judged->working.varying != NULL)
        keep_inferences(&aftermath);
    return !(changes_somebody(&aftermath) || has_stranger(inquiry->state, inquiry->cast)) ||
           carry_out_consequences(&aftermath, stale);
}
