/* <side> and <unit>: who is in the game. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"

#include <string.h>

static NameTable *names_of(State *state, OwnerKind kind)
{
    return kind == OWNER_UNIT ? &state->unit_names : &state->side_names;
}

static bool names_fit(Game *game, const XmlTag *tag)
{
    static const char *const kept[] = {"id", "name", "player", "side", NULL};
    for (const char *const *name = kept; *name; name++) {
        const char *text = field_text(tag, *name);
        if (text != NULL && strlen(text) > LONGEST_NAME) {
            field_refuse(&game->findings, "limit", tag, *name,
                         "this %s is too long: the limit is %d bytes", *name, LONGEST_NAME);
            return false;
        }
    }
    return true;
}

/* Has it been named, but not yet by an element of its own? A side that an order made has no line.
 */
static bool is_awaited(const Game *game, const Owner *owner)
{
    if (owner == NULL || owner->kind != OWNER_SIDE)
        return owner != NULL && !owner->declared;
    return !owner->declared || owner->line == 0 || game->roster.implied[owner->number];
}

static Owner *add(Game *game, OwnerKind kind, const XmlTag *tag, const char *id)
{
    if (!mention_has_room(game, kind, tag))
        return NULL;
    Owner *owner = state_add(game->state, kind, id);
    name_table_set(names_of(game->state, kind), &game->arena, owner->id, (size_t)owner->number);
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
static void add_name(Game *game, Owner *owner, const char *name)
{
    NameTable *names = names_of(game->state, owner->kind);
    owner->name = arena_string(&game->arena, name);
    Owner *holder = state_find(game->state, owner->kind, name);
    if (holder == NULL) {
        name_table_add(names, &game->arena, owner->name, (size_t)owner->number);
    } else if (!holder->declared) {
        mention_merge(game, holder, owner);
        if (owner->kind == OWNER_SIDE)
            ally(game->state, owner, holder);
        name_table_set(names, &game->arena, owner->name, (size_t)owner->number);
    } else if (holder != owner && !name_equal(holder->id, name)) {
        name_table_set(names, &game->arena, owner->name, NOT_FOUND);
    }
}

/* The owner that a <side> or <unit> declares. NULL after adding a problem. */
static Owner *declare(Game *game, OwnerKind kind, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    const char *id = field_text(tag, "id") ? field_text(tag, "id") : name;
    if (id == NULL) {
        field_refuse(&game->findings, "missing", tag, NULL, "this <%s> needs an id or a name",
                     tag->name);
        return NULL;
    }
    if (!names_fit(game, tag))
        return NULL;
    Owner *owner = state_find(game->state, kind, id);
    if (owner != NULL && !is_awaited(game, owner) && name_equal(owner->id, id)) {
        field_refuse(&game->findings, "duplicate", tag, id == name ? "name" : "id",
                     "there is already a %s \"%s\", at line %zu; give each an id of its own",
                     tag->name, id, owner->line);
        if (kind == OWNER_SIDE)
            diagnostics_note(&game->findings,
                             "to add a unit to it later, give the unit side=\"%s\"", id);
        return NULL;
    }
    if (!is_awaited(game, owner) && name != NULL)
        owner = state_find(game->state, kind, name);
    if (!is_awaited(game, owner))
        owner = add(game, kind, tag, id);
    if (owner == NULL)
        return NULL;
    owner->id = owner->name = arena_string(&game->arena, id);
    name_table_set(names_of(game->state, kind), &game->arena, owner->id, (size_t)owner->number);
    owner->declared = true;
    owner->listed = game->state->now;
    owner->listed_turn = game->state->turn_number;
    owner->line = tag->position.line;
    if (name != NULL)
        add_name(game, owner, name);
    return owner;
}

static void read_allies(Game *game, const XmlTag *tag, const Owner *side)
{
    static const Type side_type = {.kind = TYPE_SIDE};
    const char *rest = field_text(tag, "ally");
    for (const char *name = NULL; rest && (name = field_next_item(&rest, &game->scratch));) {
        ValueSet set = {0};
        if (mention_read(game, &side_type, tag, "ally", name, &set) &&
            value_is_plain(set_only(set)))
            ally(game->state, side, game->state->sides[set_only(set)]);
    }
}

void roster_begin_side(Game *game, const XmlTag *tag)
{
    Roster *roster = &game->roster;
    roster->has_side_elements = true;
    roster->in_side = true;
    Owner *side = declare(game, OWNER_SIDE, tag);
    if (side == NULL) {
        const char *id = field_text(tag, field_text(tag, "id") ? "id" : "name");
        roster->side = id ? state_find(game->state, OWNER_SIDE, id) : NULL;
        return;
    }
    roster->side = side;
    roster->implied[side->number] = false;
    side->player = arena_optional_string(&game->arena, field_text(tag, "player"));
    read_allies(game, tag, side);
    const StatedList stated = stated_read(game, tag, OWNER_SIDE, true);
    stated_set_all(game, side, stated, tag);
    totals_begin_side(game, side, stated, tag->position.line);
}

void roster_end_side(Game *game)
{
    game->roster.side = NULL;
    game->roster.in_side = false;
}

Owner *roster_side_of(Game *game, const XmlTag *tag)
{
    const char *name = field_text(tag, "side");
    if (name == NULL || field_is_open(name) || !names_fit(game, tag))
        return NULL;
    Owner *side = state_find(game->state, OWNER_SIDE, name);
    if (side != NULL)
        return side;
    if (game->roster.has_side_elements) {
        field_refuse(&game->findings, "unknown", tag, "side", "the report has no side \"%s\"%s",
                     name, state_suggest(game->state, OWNER_SIDE, name, &game->scratch));
        return NULL;
    }
    side = add(game, OWNER_SIDE, tag, name);
    if (side != NULL)
        game->roster.implied[side->number] = true;
    return side;
}

void roster_check_unit(Game *game, const Muster *muster, const XmlTag *tag)
{
    if (muster->broken == NULL)
        return;
    diagnostics_add(&game->findings, SEVERITY_ERROR, "state", tag->position, "%s",
                    muster->complaint);
    if (muster->broken->heading.cite != NULL)
        diagnostics_note(&game->findings, "the rule is %s", muster->broken->heading.cite);
}

void roster_read_unit(Game *game, const XmlTag *tag)
{
    const Roster *roster = &game->roster;
    Owner *unit = declare(game, OWNER_UNIT, tag);
    if (unit == NULL)
        return;
    Owner *named = roster_side_of(game, tag);
    if (named != NULL && roster->side != NULL && named != roster->side)
        field_refuse(&game->findings, "value", tag, "side",
                     "%s is listed under %s, so it cannot belong to %s", unit->name,
                     roster->side->name, named->name);
    unit->side = roster->side ? roster->side : named;
    const StatedList stated = stated_read(game, tag, OWNER_UNIT, true);
    board_place(game, tag, unit, stated, ELEMENT_UNIT);
    stated_set_all(game, unit, stated, tag);

    const Muster muster = judge_muster(&game->judge, unit, &game->scratch);
    roster_check_unit(game, &muster, tag);
    board_weigh(game, tag, unit, &muster);
    const bool arrives = !roster->in_side && (game->turns.any || game->last_order != 0);
    totals_move(game, unit, NULL, NULL, &muster, arrives ? MOVE_ARRIVED : MOVE_MUSTERED,
                tag->position.line);
}
