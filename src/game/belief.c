/* What an attribute still tells us, given how long it lasts and what the report may have left out.
 */
#include "game/state.h"

static inline void believe(const AttributeState *stored, ValueSet likely, ValueSet possible,
                           Belief *belief)
{
    if (!set_is_single(likely))
        belief->certainty = CERTAINTY_OPEN;
    else
        belief->certainty = set_is_single(possible) ? CERTAINTY_KNOWN : CERTAINTY_ASSUMED;
    belief->origin = stored->origin;
    belief->derived = belief->measured = belief->stale = false;
    belief->likely = likely;
    belief->possible = possible;
    belief->line = stored->line;
}

static Belief believing(const AttributeState *stored, ValueSet likely, ValueSet possible)
{
    Belief belief = {0};
    believe(stored, likely, possible, &belief);
    return belief;
}

void believe_default(const Attribute *attribute, Belief *belief)
{
    const DefaultKind kind = attribute->default_kind;
    const ValueSet everything = type_everything(attribute->type);
    if (kind == DEFAULT_OPEN || kind == DEFAULT_UNSET)
        belief->certainty = CERTAINTY_OPEN;
    else
        belief->certainty = kind == DEFAULT_DERIVED ? CERTAINTY_KNOWN : CERTAINTY_ASSUMED;
    belief->origin = ORIGIN_DEFAULT;
    belief->measured = belief->stale = false;
    belief->derived = kind == DEFAULT_COMPUTED || kind == DEFAULT_DERIVED;
    belief->likely = kind == DEFAULT_VALUE ? set_of(attribute->default_value) : everything;
    belief->possible = everything;
    belief->line = 0;
}

Belief belief_by_default(const Attribute *attribute)
{
    Belief belief = {0};
    believe_default(attribute, &belief);
    return belief;
}

void state_believe_option(const State *state, size_t option, Belief *belief)
{
    const AttributeState *stored = &state->options[option];
    if (stored->origin == ORIGIN_DEFAULT)
        believe_default(&state->rules->options.items[option], belief);
    else
        believe(stored, stored->likely, stored->likely, belief);
}

Belief state_option(const State *state, size_t option)
{
    Belief belief = {0};
    state_believe_option(state, option, &belief);
    return belief;
}

static uint64_t life_began(const State *state, Lifetime lasts)
{
    return lasts == LASTS_HALF ? state->half_began : lasts == LASTS_TURN ? state->turn_began : 0;
}

/* That something has not happened is known only where every order is recorded. */
static Belief untouched(const State *state, const Owner *owner, const Attribute *attribute)
{
    Belief belief = belief_by_default(attribute);
    const bool remembers =
        attribute->lasts >= LASTS_HALF && (owner->kind != OWNER_TURN || attribute->written);
    if (!remembers || belief.certainty != CERTAINTY_ASSUMED)
        return belief;
    if (owner->id != NULL && state->full_since <= life_began(state, attribute->lasts)) {
        belief.certainty = CERTAINTY_KNOWN;
        belief.possible = belief.likely;
    } else {
        belief = (Belief){
            .certainty = CERTAINTY_OPEN, .likely = belief.possible, .possible = belief.possible};
    }
    return belief;
}

static ValueSet drifted(const Attribute *attribute, ValueSet set)
{
    const Type *type = attribute->type;
    if (attribute->changes == CHANGES_NEVER)
        return set;
    if ((attribute->changes != CHANGES_UP && attribute->changes != CHANGES_DOWN) ||
        type_is_reference(type) || set.unknown)
        return type_everything(type);
    return attribute->changes == CHANGES_UP ? set_range(set.low, type->high)
                                            : set_range(type->low, set.high);
}

/* What was only stated may have been ended by an order left out. */
static Belief held(const Attribute *rule, const AttributeState *stored)
{
    const bool may_lapse = stored->origin != ORIGIN_PLAYED && rule->default_kind == DEFAULT_VALUE;
    return believing(stored, stored->likely,
                     may_lapse ? set_union(stored->possible, set_of(rule->default_value))
                               : stored->possible);
}

bool state_attribute_is_stale(const State *state, const Owner *owner, size_t attribute)
{
    const Attribute *rule = &state->rules->attributes[owner->kind].items[attribute];
    const AttributeState *stored = &owner->attributes[attribute];
    if (owner->id == NULL || owner->kind == OWNER_TURN || rule->lasts == LASTS_ORDER)
        return false;
    if (stored->from_stale)
        return true;
    if (stored->origin != ORIGIN_DEFAULT)
        return state_is_stale(state, stored->moment);
    /* A roster that gives a unit no markers has seen it without any, and play can change that. */
    const bool changes_in_play =
        rule->changes != CHANGES_NEVER &&
        (rule->written || is_changed_at_will(rule) || rule->measure != BOARD_UNMEASURED);
    return changes_in_play && state_is_stale(state, owner->listed) &&
           state_is_stale(state, stored->moment);
}

Belief state_belief(const State *state, const Owner *owner, size_t attribute)
{
    const Attribute *rule = &state->rules->attributes[owner->kind].items[attribute];
    const AttributeState *stored = &owner->attributes[attribute];
    if (stored->origin == ORIGIN_DEFAULT || stored->moment < life_began(state, rule->lasts))
        return untouched(state, owner, rule);
    if (stored->moment == state->now || (owner->kind == OWNER_TURN && !rule->written))
        return believing(stored, stored->likely, stored->possible);

    /* Where the report marks no turns, one may have ended since. */
    if (!state->in_turn && (rule->lasts == LASTS_HALF || rule->lasts == LASTS_TURN)) {
        const ValueSet everything = type_everything(rule->type);
        return believing(stored, stored->origin == ORIGIN_STATED ? stored->likely : everything,
                         everything);
    }
    const bool holds_this_turn = rule->changes == CHANGES_BETWEEN_TURNS && state->in_turn &&
                                 stored->moment > state->turn_ended;
    if (stored->moment >= state->full_since)
        return believing(stored, stored->likely, stored->possible);
    if (holds_this_turn)
        return held(rule, stored);
    /* A turn that is left out may have brought reinforcements, which no order does. */
    const bool may_be_reinforced =
        rule->total != NOT_FOUND && stored->moment < state->turns_skipped;
    const ValueSet possible =
        may_be_reinforced ? type_everything(rule->type) : drifted(rule, stored->possible);
    const bool says_nothing_happened =
        rule->lasts >= LASTS_HALF && stored->origin != ORIGIN_STATED &&
        rule->default_kind == DEFAULT_VALUE && set_has(stored->likely, rule->default_value);
    return believing(stored, says_nothing_happened ? possible : stored->likely, possible);
}

void state_believe(const State *state, const Owner *owner, const Input *input, Belief *belief)
{
    const size_t attribute = input->index;
    const AttributeState *stored = &owner->attributes[attribute];
    const bool stays = !input->remembers;
    if (stays && stored->origin == ORIGIN_DEFAULT)
        *belief = state->defaults[owner->kind][attribute];
    else if (stays && stored->moment >= state->full_since)
        believe(stored, stored->likely, stored->possible, belief);
    else
        *belief = state_belief(state, owner, attribute);
}
