/* <state>, which is compared with the replay, and <change>, which is taken on trust. */
#include "judge/doubt.h"
#include "judge/wording.h"
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "xml/tag.h"

static const Attribute *attribute_of(const Replay *replay, const Owner *owner, size_t index)
{
    return &replay->state->rules->attributes[owner->kind].items[index];
}

static bool disjoint(ValueSet a, ValueSet b)
{
    return !set_is_empty(a) && set_is_empty(set_intersection(a, b));
}

static void accuse(Replay *replay, const XmlTag *tag, const Owner *owner, const Stated *stated,
                   ValueSet known, size_t line)
{
    const Attribute *attribute = attribute_of(replay, owner, stated->attribute);
    diagnostics_add(&replay->findings, SEVERITY_ERROR, "state",
                    xml_attribute_position(tag->position, stated->name), "%s should have ",
                    owner->name);
    wording_add_contrast(replay->state, attribute, known, " by now", stated->set,
                         &replay->findings);
    if (line != 0) {
        diagnostics_note(&replay->findings, "that has been so since ");
        diagnostics_cite(&replay->findings, CITED_LINE, line);
    }
    diagnostics_note_for_writer(&replay->findings,
                                "if it changed outside the rules, write <change> for <state>");
}

/* In a full record, a count or a marker that no order has touched is still what it began as. That
 * holds once the unit has played, and not where the count was a mere guess. Empty otherwise. */
static ValueSet untouched_value(Replay *replay, Owner *unit, size_t index)
{
    const Attribute *attribute = attribute_of(replay, unit, index);
    const TypeKind kind = attribute->type->kind;
    if (!unit->has_played || replay->state->full_since != 0 || !attribute->written ||
        replay->state->assume_nothing || (kind != TYPE_YES_NO && kind != TYPE_NUMBER))
        return (ValueSet){0};
    if (attribute->default_kind == DEFAULT_VALUE && attribute->default_value == 0)
        return set_of(0);
    if (count_behind_default(replay->state->rules, index) != NOT_FOUND &&
        !is_guesswork(replay->state, unit, index))
        return unit_values_of(&replay->judge, unit, &replay->scratch).attributes[OWNER_UNIT][index];
    return (ValueSet){0};
}

static void restate(Replay *replay, const XmlTag *tag, Owner *owner, const Stated *stated)
{
    const Attribute *attribute = attribute_of(replay, owner, stated->attribute);
    const Belief belief = state_belief(replay->state, owner, stated->attribute);
    const bool followed = (attribute->written || attribute->total != NOT_FOUND) &&
                          belief.origin != ORIGIN_DEFAULT && belief.origin != ORIGIN_INFERRED;
    const bool checked = !is_changed_at_will(attribute);
    if (checked && followed && disjoint(belief.possible, stated->set))
        accuse(replay, tag, owner, stated, belief.possible, belief.line);
    /* That is weaker ground, so it is never a second finding on one element. */
    const ValueSet untouched = belief.origin == ORIGIN_DEFAULT && replay->findings.count == 0
                                   ? untouched_value(replay, owner, stated->attribute)
                                   : (ValueSet){0};
    if (checked && disjoint(untouched, stated->set))
        accuse(replay, tag, owner, stated, untouched, 0);

    const ValueSet news = disjoint(untouched, stated->set) ? (ValueSet){0} : stated->set;
    doubt_dependents(replay->state, owner, stated->attribute, news, tag->position.line);
    AttributeState *stored = &owner->attributes[stated->attribute];
    state_set(replay->state, stored, stated->set, ORIGIN_STATED, tag->position.line);
    /* A vague statement takes nothing away from what is known. */
    if (followed && !set_is_single(stated->set) && !disjoint(belief.likely, stated->set)) {
        stored->likely = set_intersection(belief.likely, stated->set);
        stored->possible = set_intersection(belief.possible, stated->set);
    }
}

/* Does all that was said or played of it stand beyond doubt? Then `*line` is its last change. */
static bool is_beyond_doubt(const Replay *replay, const Owner *owner, size_t *line)
{
    const Attributes *attributes = &replay->state->rules->attributes[owner->kind];
    for (size_t i = 0; i < attributes->count; i++) {
        const Belief belief = state_belief(replay->state, owner, i);
        if (belief.origin == ORIGIN_DEFAULT && attributes->items[i].total == NOT_FOUND)
            continue;
        if (belief.origin == ORIGIN_DEFAULT || belief.origin == ORIGIN_INFERRED ||
            !set_equal(belief.likely, belief.possible))
            return false;
        *line = belief.line > *line ? belief.line : *line;
    }
    return replay->state->full_since != UINT64_MAX && *line != 0;
}

/* While it agrees with the rules it is left to them, so that it goes on following the game. */
static void restate_derived(Replay *replay, const XmlTag *tag, Owner *owner, const Stated *stated)
{
    AttributeState *stored = &owner->attributes[stated->attribute];
    const bool was_derived = state_belief(replay->state, owner, stated->attribute).derived;
    *stored = (AttributeState){0};
    const UnitValues values = unit_values_of(&replay->judge, owner, &replay->scratch);
    const ValueSet computed = values.attributes[owner->kind][stated->attribute];
    if (!computed.unknown && set_equal(set_intersection(computed, stated->set), computed))
        return;
    size_t line = 0;
    if (was_derived && disjoint(computed, stated->set) && is_beyond_doubt(replay, owner, &line))
        accuse(replay, tag, owner, stated, computed, line);
    state_set(replay->state, stored, stated->set, ORIGIN_STATED, tag->position.line);
}

/* What is derived comes last, since it reads the rest. */
static void restate_all(Replay *replay, const XmlTag *tag, Owner *owner, StatedList list)
{
    for (size_t i = 0; i < list.count; i++) {
        const Stated *stated = &list.items[i];
        const Attribute *attribute = attribute_of(replay, owner, stated->attribute);
        /* The board has had its say already. */
        if (attribute->measure != BOARD_UNMEASURED && replay->state->board &&
            owner->place.line != 0)
            stated_set_all(replay, owner, (StatedList){&list.items[i], 1}, tag);
        else if (attribute->default_kind != DEFAULT_DERIVED)
            restate(replay, tag, owner, stated);
        if (owner->kind == OWNER_SIDE)
            totals_restated(replay, owner, stated->attribute);
    }
    for (size_t i = 0; i < list.count; i++)
        if (attribute_of(replay, owner, list.items[i].attribute)->default_kind == DEFAULT_DERIVED)
            restate_derived(replay, tag, owner, &list.items[i]);
}

/* Is nothing but its default known of what the unit adds to its side's totals? */
static bool counts_by_default(const Replay *replay, const Owner *unit)
{
    const Attributes *sums = &replay->state->rules->attributes[OWNER_SIDE];
    for (size_t i = 0; i < sums->count; i++)
        if (sums->items[i].total != NOT_FOUND &&
            unit->attributes[sums->items[i].total].origin != ORIGIN_DEFAULT)
            return false;
    return true;
}

static void apply(Replay *replay, const XmlTag *tag, Owner *owner, StatedList list, bool on_trust)
{
    if (on_trust)
        stated_set_all(replay, owner, list, tag);
    else
        restate_all(replay, tag, owner, list);
}

/* What each of the unit's attributes could be; empty for a default in an unbroken record. */
static ValueSet *list_possible(const State *state, const Owner *unit, Arena *arena)
{
    const size_t count = state->rules->attributes[OWNER_UNIT].count;
    ValueSet *sets = ARENA_NEW(arena, ValueSet, count);
    for (size_t i = 0; i < count; i++)
        if (unit->attributes[i].origin != ORIGIN_DEFAULT || unit->listed < state->full_since)
            sets[i] = state_belief(state, unit, i).possible;
    return sets;
}

static void apply_to_unit(Replay *replay, const XmlTag *tag, Owner *unit, StatedList list,
                          bool on_trust)
{
    const TotalsMove why = on_trust                          ? MOVE_CHANGED
                           : counts_by_default(replay, unit) ? MOVE_CORRECTED
                                                             : MOVE_RESTATED;
    const UnitValues before = unit_values_of(&replay->judge, unit, &replay->scratch);
    const ValueSet *possible = list_possible(replay->state, unit, &replay->scratch);
    board_place(replay, tag, unit, list, on_trust ? ELEMENT_CHANGE : ELEMENT_STATE);
    apply(replay, tag, unit, list, on_trust);
    const UnitValues after = unit_values_of(&replay->judge, unit, &replay->scratch);
    board_weigh(replay, tag, unit, &after);
    if (after.broken != before.broken)
        roster_check_unit(replay, &after, tag);
    totals_move(replay, unit, &before, possible, &after, why, tag->position.line);
}

static void apply_to(Replay *replay, const XmlTag *tag, Owner *owner, StatedList list,
                     bool on_trust)
{
    if (owner->kind == OWNER_SIDE) {
        apply(replay, tag, owner, list, on_trust);
        return;
    }
    Diagnostic *earlier = replay->findings.last;
    const Owner *side = roster_side_of(replay, tag, "side");
    if (side != NULL && side != owner->side)
        field_refuse(&replay->findings, "value", tag, "side", "%s does not belong to %s",
                     owner->name, side->name);
    apply_to_unit(replay, tag, owner, list, on_trust);
    diagnostics_set_subject(&replay->findings, earlier, owner->id);
}

void statement_read(Replay *replay, const XmlTag *tag, bool on_trust)
{
    enum { MOST_LISTED = 1000 };
    const OwnerKind kind = field_text(tag, "unit") ? OWNER_UNIT : OWNER_SIDE;
    const char *subject = owner_kind_name(kind);
    const char *rest = field_text(tag, subject);
    if (rest == NULL) {
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "say whom this <%s> is about, with unit=\"...\" or side=\"...\"", tag->name);
        return;
    }
    const StatedList list = stated_read(replay, tag, kind, false);
    /* A name may have a comma in it. */
    Owner *owner = state_find(replay->state, kind, rest);
    if (owner != NULL) {
        apply_to(replay, tag, owner, list, on_trust);
        return;
    }
    size_t count = 0;
    for (const char *name = NULL; (name = field_next_item(&rest, &replay->scratch)) != NULL;) {
        if (++count > MOST_LISTED) {
            field_refuse(&replay->findings, "limit", tag, subject,
                         "this list is too long: the limit is %d", MOST_LISTED);
            return;
        }
        owner = state_find(replay->state, kind, name);
        if (owner != NULL) {
            apply_to(replay, tag, owner, list, on_trust);
            continue;
        }
        field_refuse(&replay->findings, "unknown", tag, subject, "the report has no %s \"%s\"",
                     subject, name)
            ->word = name;
        advise_on_owner(&replay->findings, replay->state, kind, name);
    }
}
