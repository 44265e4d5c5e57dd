/* <side> and <unit>: who is in the game. */
#include "judge/wording.h"
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"

#include <string.h>

static NameTable *names_of(State *state, OwnerKind kind)
{
    return kind == OWNER_UNIT ? &state->unit_names : &state->side_names;
}

static bool names_fit(Replay *replay, const XmlTag *tag)
{
    static const char *const kept[] = {"id", "name", "player", "side", NULL};
    for (const char *const *name = kept; *name; name++) {
        const char *text = field_text(tag, *name);
        if (text != NULL && strlen(text) > LONGEST_NAME) {
            field_refuse(&replay->findings, "limit", tag, *name,
                         "this %s is too long: the limit is %d bytes", *name, LONGEST_NAME);
            return false;
        }
    }
    return true;
}

/* Has it been named, but not yet by an element of its own? A side that an order made has no line.
 */
static bool is_awaited(const Replay *replay, const Owner *owner)
{
    if (owner == NULL || owner->kind != OWNER_SIDE)
        return owner != NULL && !owner->declared;
    return !owner->declared || owner->line == 0 || replay->roster.implied[owner->number];
}

static Owner *add(Replay *replay, OwnerKind kind, const XmlTag *tag, const char *id)
{
    if (!mention_has_room(replay, kind, tag))
        return NULL;
    Owner *owner = state_add(replay->state, kind, id);
    name_table_set(names_of(replay->state, kind), &replay->arena, owner->id, (size_t)owner->number);
    owner->line = tag->position.line;
    return owner;
}

static void ally(State *state, const Owner *side, const Owner *other)
{
    const Value joining = other->team;
    const Value team = side->team;
    for (size_t i = 0; i < state->side_count; i++)
        if (state->sides[i]->team == joining)
            state->sides[i]->team = team;
}

/* An id wins over a name, and a name that two share finds neither. */
static void add_name(Replay *replay, Owner *owner, const char *name)
{
    NameTable *names = names_of(replay->state, owner->kind);
    owner->name = arena_string(&replay->arena, name);
    Owner *holder = state_find(replay->state, owner->kind, name);
    if (holder == NULL) {
        name_table_add(names, &replay->arena, owner->name, (size_t)owner->number);
    } else if (!holder->declared) {
        mention_merge(replay, holder, owner);
        if (owner->kind == OWNER_SIDE)
            ally(replay->state, owner, holder);
        name_table_set(names, &replay->arena, owner->name, (size_t)owner->number);
    } else if (holder != owner && !name_equal(holder->id, name)) {
        name_table_set(names, &replay->arena, owner->name, NOT_FOUND);
    }
}

/* The owner that a <side> or <unit> declares. NULL after adding a problem. */
static Owner *declare(Replay *replay, OwnerKind kind, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    const char *id = field_text(tag, "id") ? field_text(tag, "id") : name;
    if (id == NULL) {
        field_refuse(&replay->findings, "missing", tag, NULL, "this <%s> needs an id or a name",
                     tag->name);
        return NULL;
    }
    if (!names_fit(replay, tag))
        return NULL;
    Owner *owner = state_find(replay->state, kind, id);
    if (owner != NULL && !is_awaited(replay, owner) && name_equal(owner->id, id)) {
        field_refuse(&replay->findings, "duplicate", tag, id == name ? "name" : "id",
                     "there is already a %s \"%s\", ", tag->name, id);
        diagnostics_cite(&replay->findings, CITED_AT_LINE, owner->line);
        diagnostics_continue(&replay->findings, "; give each ");
        diagnostics_gloss(&replay->findings, "an id", "a name");
        diagnostics_continue(&replay->findings, " of its own");
        if (kind == OWNER_SIDE)
            diagnostics_note(&replay->findings,
                             "to add a unit to it later, give the unit side=\"%s\"", id);
        return NULL;
    }
    if (!is_awaited(replay, owner) && name != NULL)
        owner = state_find(replay->state, kind, name);
    if (!is_awaited(replay, owner))
        owner = add(replay, kind, tag, id);
    if (owner == NULL)
        return NULL;
    owner->id = owner->name = arena_string(&replay->arena, id);
    name_table_set(names_of(replay->state, kind), &replay->arena, owner->id, (size_t)owner->number);
    owner->declared = true;
    owner->listed = replay->state->now;
    owner->listed_turn = replay->state->turn_number;
    owner->line = tag->position.line;
    if (name != NULL)
        add_name(replay, owner, name);
    return owner;
}

static void read_allies(Replay *replay, const XmlTag *tag, const Owner *side)
{
    static const Type side_type = {.kind = TYPE_SIDE};
    const char *rest = field_text(tag, "ally");
    for (const char *name = NULL; rest && (name = field_next_item(&rest, &replay->scratch));) {
        ValueSet set = {0};
        if (mention_read(replay, &side_type, tag, "ally", name, &set) &&
            value_is_plain(set_only(set)))
            ally(replay->state, side, replay->state->sides[set_only(set)]);
    }
}

void roster_begin_side(Replay *replay, const XmlTag *tag)
{
    Roster *roster = &replay->roster;
    roster->has_side_elements = true;
    roster->in_side = true;
    Owner *side = declare(replay, OWNER_SIDE, tag);
    if (side == NULL) {
        const char *id = field_text(tag, field_text(tag, "id") ? "id" : "name");
        roster->side = id ? state_find(replay->state, OWNER_SIDE, id) : NULL;
        return;
    }
    roster->side = side;
    roster->implied[side->number] = false;
    side->player = arena_optional_string(&replay->arena, field_text(tag, "player"));
    read_allies(replay, tag, side);
    const StatedList stated = stated_read(replay, tag, OWNER_SIDE, true);
    stated_set_all(replay, side, stated, tag);
    totals_begin_side(replay, side, stated, tag->position.line);
}

void roster_end_side(Replay *replay)
{
    replay->roster.side = NULL;
    replay->roster.in_side = false;
}

Owner *roster_side_of(Replay *replay, const XmlTag *tag, const char *attribute)
{
    const char *name = field_text(tag, attribute);
    if (name == NULL || field_is_open(name) || !names_fit(replay, tag))
        return NULL;
    Owner *side = state_find(replay->state, OWNER_SIDE, name);
    if (side != NULL)
        return side;
    if (replay->roster.has_side_elements) {
        field_refuse(&replay->findings, "unknown", tag, attribute, "the report has no side \"%s\"",
                     name);
        advise_on_owner(&replay->findings, replay->state, OWNER_SIDE, name);
        return NULL;
    }
    side = add(replay, OWNER_SIDE, tag, name);
    if (side != NULL)
        replay->roster.implied[side->number] = true;
    return side;
}

void roster_check_unit(Replay *replay, const UnitValues *values, const XmlTag *tag)
{
    if (values->broken == NULL)
        return;
    diagnostics_add(&replay->findings, SEVERITY_ERROR, "state", tag->position, "%s",
                    values->complaint);
    wording_quote(&(Heading){.cite = values->broken->heading.cite}, &replay->findings);
}

void roster_read_unit(Replay *replay, const XmlTag *tag)
{
    const Roster *roster = &replay->roster;
    Owner *unit = declare(replay, OWNER_UNIT, tag);
    if (unit == NULL)
        return;
    Owner *named = roster_side_of(replay, tag, "side");
    if (named != NULL && roster->side != NULL && named != roster->side)
        field_refuse(&replay->findings, "value", tag, "side",
                     "%s is listed under %s, so it cannot belong to %s", unit->name,
                     roster->side->name, named->name);
    unit->side = roster->side ? roster->side : named;
    const StatedList stated = stated_read(replay, tag, OWNER_UNIT, true);
    board_place(replay, tag, unit, stated, ELEMENT_UNIT);
    stated_set_all(replay, unit, stated, tag);

    const UnitValues values = unit_values_of(&replay->judge, unit, &replay->scratch);
    roster_check_unit(replay, &values, tag);
    board_weigh(replay, tag, unit, &values);
    const bool arrives = !roster->in_side && (replay->turns.any || replay->state->last_order != 0);
    totals_move(replay, unit, NULL, NULL, &values, arrives ? MOVE_ARRIVED : MOVE_LISTED,
                tag->position.line);
    diagnostics_set_subject(&replay->findings, NULL, unit->id);
}
