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

bool mention_has_room(Replay *replay, OwnerKind kind, const XmlTag *tag)
{
    const size_t most = kind == OWNER_UNIT ? MOST_UNITS : MOST_GAME_SIDES;
    if (count_of(replay->state, kind) < most)
        return true;
    if (!replay->stopped)
        field_refuse(&replay->findings, "limit", tag, NULL, "too many %ss: the limit is %zu",
                     owner_kind_name(kind), most);
    replay->stopped = true;
    return false;
}

bool mention_read(Replay *replay, const Type *type, const XmlTag *tag, const char *name,
                  const char *text, ValueSet *set)
{
    State *state = replay->state;
    const OwnerKind kind = type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE;
    if (value_read(state, type, text, false, set))
        return true;
    if (!mention_has_room(replay, kind, tag))
        return false;
    const size_t earlier = count_of(state, kind);
    if (strlen(text) > LONGEST_NAME || !value_read(state, type, text, true, set)) {
        field_refuse(&replay->findings, "unknown", tag, name, "%s cannot be \"%s\"", name, text);
        return false;
    }
    if (count_of(state, kind) > earlier)
        *APPEND(&replay->arena, replay->roster.mentions, replay->roster.mention_count) =
            (Mention){owner_at(state, kind, earlier),
                      position_keep(xml_value_position(tag->position, name, 0), &replay->arena)};
    return true;
}

static void redirect(const State *state, Owner *holder, const Owner *from, const Owner *to)
{
    const Attributes *attributes = &state->rules->attributes[holder->kind];
    const TypeKind type = from->kind == OWNER_UNIT ? TYPE_UNIT : TYPE_SIDE;
    for (size_t i = 0; i < attributes->count; i++) {
        AttributeState *stored = &holder->attributes[i];
        if (attributes->items[i].type->kind == type && set_only(stored->likely) == from->number)
            stored->likely = stored->possible = set_of(to->number);
    }
}

void mention_merge(Replay *replay, Owner *mentioned, const Owner *owner)
{
    const State *state = replay->state;
    for (size_t i = 0; i < state->unit_count; i++)
        redirect(state, state->units[i], mentioned, owner);
    for (size_t i = 0; i < state->side_count; i++)
        redirect(state, state->sides[i], mentioned, owner);
    for (size_t i = 0; i < replay->roster.mention_count; i++)
        if (replay->roster.mentions[i].owner == mentioned)
            replay->roster.mentions[i].owner = NULL;
}

static void refuse(Replay *replay, const Mention *mention)
{
    const Owner *missing = mention->owner;
    Suggestion suggestion = suggestion_for(missing->id);
    for (size_t i = 0; i < count_of(replay->state, missing->kind); i++) {
        const Owner *owner = owner_at(replay->state, missing->kind, i);
        if (owner->declared)
            suggestion_offer(&suggestion, owner->id);
    }
    diagnostics_add(&replay->findings, SEVERITY_UNREADABLE, "unknown", mention->position,
                    "the report has no %s \"%s\"%s", owner_kind_name(missing->kind), missing->id,
                    suggestion_text(&suggestion, &replay->scratch));
}

void mention_check_all(Replay *replay)
{
    enum { MOST_TOLD = 50 }; /* each is compared with the whole roster */
    size_t missing = 0;
    for (size_t i = 0; i < replay->roster.mention_count; i++) {
        const Mention *mention = &replay->roster.mentions[i];
        if (mention->owner != NULL && !mention->owner->declared && missing++ < MOST_TOLD)
            refuse(replay, mention);
    }
    if (missing > MOST_TOLD)
        diagnostics_note(&replay->findings, "%zu more are missing", missing - MOST_TOLD);
}
