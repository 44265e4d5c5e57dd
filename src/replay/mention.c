/* Units and sides that are named before they are declared, as a brigade names its division. */
#include "base/suggestion.h"
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "xml/tag.h"

#include <string.h>

static size_t count_of(const State *state, OwnerKind kind)
{
    return kind == OWNER_UNIT ? state->unit_count : state->side_count;
}

static Owner *owner_at(const State *state, OwnerKind kind, size_t index)
{
    return kind == OWNER_UNIT ? state->units[index] : state->sides[index];
}

bool mention_has_room(Game *game, OwnerKind kind, const XmlTag *tag)
{
    const size_t most = kind == OWNER_UNIT ? MOST_UNITS : MOST_GAME_SIDES;
    if (count_of(game->state, kind) < most)
        return true;
    if (!game->stopped)
        field_refuse(&game->findings, "limit", tag, NULL, "too many %ss: the limit is %zu",
                     owner_kind_name(kind), most);
    game->stopped = true;
    return false;
}

bool mention_read(Game *game, const Type *type, const XmlTag *tag, const char *name,
                  const char *text, ValueSet *set)
{
    State *state = game->state;
    const OwnerKind kind = type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE;
    const char *advice = "";
    /* Failing to read a name costs a search of the roster, for advice that is not wanted yet. */
    const bool is_new =
        state_find(state, kind, text) == NULL && !field_is_open(text) && !name_equal(text, "none");
    if (!is_new && state_read(state, type, text, false, set, &advice, &game->scratch))
        return true;
    if (!mention_has_room(game, kind, tag))
        return false;
    const size_t earlier = count_of(state, kind);
    if (strlen(text) > LONGEST_NAME ||
        !state_read(state, type, text, true, set, &advice, &game->scratch)) {
        field_refuse(&game->findings, "unknown", tag, name, "%s cannot be \"%s\"%s", name, text,
                     advice);
        return false;
    }
    if (count_of(state, kind) > earlier)
        *APPEND(&game->arena, game->roster.mentions, game->roster.mention_count) =
            (Mention){owner_at(state, kind, earlier),
                      position_keep(xml_value_position(tag->position, name, 0), &game->arena)};
    return true;
}

static void redirect(const State *state, Owner *holder, const Owner *from, const Owner *to)
{
    const Attributes *attributes = &state->rules->attributes[holder->kind];
    const TypeKind type = from->kind == OWNER_UNIT ? TYPE_UNIT : TYPE_SIDE;
    for (size_t i = 0; i < attributes->count; i++) {
        Cell *cell = &holder->cells[i];
        if (attributes->items[i].type->kind == type && set_only(cell->likely) == from->number)
            cell->likely = cell->possible = set_of(to->number);
    }
}

void mention_merge(Game *game, Owner *mentioned, const Owner *owner)
{
    const State *state = game->state;
    for (size_t i = 0; i < state->unit_count; i++)
        redirect(state, state->units[i], mentioned, owner);
    for (size_t i = 0; i < state->side_count; i++)
        redirect(state, state->sides[i], mentioned, owner);
    for (size_t i = 0; i < game->roster.mention_count; i++)
        if (game->roster.mentions[i].owner == mentioned)
            game->roster.mentions[i].owner = NULL;
}

static void refuse(Game *game, const Mention *mention)
{
    const Owner *missing = mention->owner;
    Suggestion suggestion = suggestion_for(missing->id);
    for (size_t i = 0; i < count_of(game->state, missing->kind); i++) {
        const Owner *owner = owner_at(game->state, missing->kind, i);
        if (owner->declared)
            suggestion_offer(&suggestion, owner->id);
    }
    diagnostics_add(&game->findings, SEVERITY_UNREADABLE, "unknown", mention->position,
                    "the report has no %s \"%s\"%s", owner_kind_name(missing->kind), missing->id,
                    suggestion_text(&suggestion, &game->scratch));
}

void mention_check_all(Game *game)
{
    enum { MOST_TOLD = 50 }; /* each is compared with the whole roster */
    size_t missing = 0;
    for (size_t i = 0; i < game->roster.mention_count; i++) {
        const Mention *mention = &game->roster.mentions[i];
        if (mention->owner != NULL && !mention->owner->declared && missing++ < MOST_TOLD)
            refuse(game, mention);
    }
    if (missing > MOST_TOLD)
        diagnostics_note(&game->findings, "%zu more are missing", missing - MOST_TOLD);
}
