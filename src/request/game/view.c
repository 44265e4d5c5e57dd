/* The game as it stands. */
#include "base/english.h"
#include "chart/chart.h"
#include "game/places.h"
#include "judge/wording.h"
#include "play/news.h"
#include "play/whose_go.h"
#include "render/board_story.h"
#include "render/describe.h"
#include "request/board.h"
#include "request/game/game.h"
#include "write/article.h"

enum { MOST_LATEST = 6 };

typedef struct {
    Json *json;
    const OpenGame *game;
    const Judge *judge;
    WhoseGo go;
    Arena *arena;
} Viewing;

static void put_heading(const Viewing *viewing)
{
    Json *json = viewing->json;
    const State *state = viewing->judge->state;
    const Rules *rules = state->rules;
    const ReportHeading *heading = replay_heading(recording_replay(viewing->game->table.recording));
    json_put_string(json, "title", heading->title != NULL ? heading->title : "");
    json_put_string(json, "rules", rules->title != NULL ? rules->title : rules->heading.id);
    json_put_optional(json, "rulesName", heading->rules_name);
    json_begin_object(json, "options");
    for (size_t i = 0; i < rules->options.count; i++) {
        const Attribute *option = &rules->options.items[i];
        const AttributeState *set = &state->options[i];
        if (set->origin == ORIGIN_STATED && value_is_plain(set_only(set->likely)))
            json_put_string(json, option->heading.id,
                            state_show(state, option->type, set->likely, viewing->arena));
    }
    json_end_object(json);
    json_put_integer(json, "turn", state->turn_number);
}

static const char *tell_go(const Viewing *viewing, bool wants_initiative)
{
    const WhoseGo *go = &viewing->go;
    Arena *arena = viewing->arena;
    switch (go->stage) {
    case GO_ENDED:
        return "The game is over";
    case GO_NO_TURN:
        return "No turn is in play";
    case GO_DRAW:
        return "Draw to see who acts next";
    case GO_TURN_DONE:
        return "Nobody else has a go";
    case GO_UNITS:
        break;
    }
    if (wants_initiative)
        return "Throw to see who goes first";
    return go->side == NULL
               ? "Either side may act"
               : capitalised(arena_format(arena, "%s to act", english_side(go->side->name, arena)),
                             arena);
}

static void put_go(const Viewing *viewing, bool wants_initiative)
{
    static const char *const stages[] = {[GO_NO_TURN] = "no-turn",
                                         [GO_DRAW] = "draw",
                                         [GO_UNITS] = "units",
                                         [GO_TURN_DONE] = "turn-done",
                                         [GO_ENDED] = "ended"};
    Json *json = viewing->json;
    const WhoseGo *go = &viewing->go;
    Arena *arena = viewing->arena;
    json_put_string(json, "stage", stages[go->stage]);
    json_put_string(json, "go", tell_go(viewing, wants_initiative));
    if (go->side != NULL && !wants_initiative)
        json_put_optional(json, "side", go->side->id);
    if (go->phase != NULL && !wants_initiative)
        json_put_string(
            json, "phase",
            capitalised(arena_format(arena, "%s phase", name_spoken(arena, go->phase->heading.id)),
                        arena));
    if (go->result.basis == DECIDED_BY_NOTHING)
        return;
    json_begin_object(json, "result");
    json_put_string(json, "text", game_over_text(go->result.winner, arena));
    json_put_optional(json, "winner", go->result.winner != NULL ? go->result.winner->id : NULL);
    json_put_bool(json, "final", go->stage == GO_ENDED);
    json_end_object(json);
}

static void put_action(Json *json, const char *kind, const char *label, bool is_due,
                       const Entry *entry)
{
    json_begin_object(json, NULL);
    json_put_string(json, "kind", kind);
    json_put_string(json, "label", label);
    json_put_bool(json, "due", is_due);
    entry_json(json, "entry", entry);
    json_end_object(json);
}

static void put_actions(const Viewing *viewing, const Entry *initiative)
{
    Json *json = viewing->json;
    Arena *arena = viewing->arena;
    const WhoseGo *go = &viewing->go;
    if (initiative != NULL)
        put_action(json, "initiative",
                   arena_format(arena, "Throw for %s", name_spoken(arena, entry_name(initiative))),
                   true, initiative);
    const Dealing *dealing = &go->dealing;
    if (dealing->draw != NULL && !dealing->is_spent && go->stage != GO_TURN_DONE)
        put_action(
            json, "draw",
            arena_format(arena, "Draw from the %s", name_spoken(arena, dealing->deck->heading.id)),
            initiative == NULL && go->stage == GO_DRAW, dealing_draw(dealing->draw, arena));

    const int number = viewing->judge->state->turn_number + 1;
    Entry *turn = entry_new(ELEMENT_TURN, arena);
    entry_set(turn, "number", arena_format(arena, "%d", number), arena);
    put_action(json, "turn", arena_format(arena, "Start turn %d", number),
               initiative == NULL && (go->stage == GO_NO_TURN || go->stage == GO_TURN_DONE), turn);

    Entry *outcome = entry_new(ELEMENT_OUTCOME, arena);
    if (go->result.basis != DECIDED_BY_NOTHING)
        entry_set(outcome, "winner", go->result.winner != NULL ? go->result.winner->id : "draw",
                  arena);
    put_action(json, "outcome", "End the game", false, outcome);
}

static void put_conditions(const Viewing *viewing, const ToldOwner *told)
{
    const Rules *rules = viewing->judge->state->rules;
    json_begin_array(viewing->json, "conditions");
    for (size_t i = 0; i < told->value_count; i++) {
        const ToldValue *value = &told->values[i];
        const Attribute *attribute = value->attribute;
        if (!value->vague && attribute->changes != CHANGES_NEVER &&
            (set_is_empty(told->strength) || !wording_is_strength(rules, attribute)))
            json_put_string(viewing->json, NULL,
                            wording_trait(rules, attribute, value->text, viewing->arena));
    }
    json_end_array(viewing->json);
}

static void put_attributes(const Viewing *viewing, Owner *owner)
{
    Json *json = viewing->json;
    Arena *arena = viewing->arena;
    const State *state = viewing->judge->state;
    const Attributes *attributes = &state->rules->attributes[owner->kind];
    const ValueSet *sets = unit_values_of(viewing->judge, owner, arena).attributes[owner->kind];
    const char **traits = NULL;
    size_t trait_count = 0;
    json_begin_object(json, "values");
    for (size_t i = 0; sets != NULL && i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (attribute->automatic || attribute->hidden || !value_is_plain(set_only(sets[i])))
            continue;
        const char *value = state_show(state, attribute->type, sets[i], arena);
        json_put_string(json, attribute->heading.id, value);
        if (attribute->changes == CHANGES_NEVER && owner->attributes[i].origin == ORIGIN_STATED &&
            (attribute->type->kind != TYPE_YES_NO || set_only(sets[i]) == 1))
            *APPEND(arena, traits, trait_count) =
                wording_trait(state->rules, attribute, value, arena);
    }
    json_end_object(json);
    json_begin_array(json, "traits");
    for (size_t i = 0; i < trait_count; i++)
        json_put_string(json, NULL, traits[i]);
    json_end_array(json);
}

static void put_side(const Viewing *viewing, Owner *side)
{
    Json *json = viewing->json;
    const ToldOwner told = tell_owner(viewing->judge, side, viewing->arena);
    json_begin_object(json, NULL);
    json_put_string(json, "id", side->id);
    json_put_string(json, "name", side->name);
    json_put_optional(json, "player", side->player);
    json_put_string(json, "colour", chart_colour(colour_of_side(side)));
    put_attributes(viewing, side);
    put_conditions(viewing, &told);
    json_put_bool(json, "defeated", side_defeat(viewing->judge, side, viewing->arena) != NULL);
    json_end_object(json);
}

static bool is_among(const Owner *unit, const Owner *const *units, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (units[i] == unit)
            return true;
    return false;
}

static const char *status_of(const Viewing *viewing, Owner *unit)
{
    const WhoseGo *go = &viewing->go;
    const State *state = viewing->judge->state;
    if (unit->place.where == WHERE_GONE && unit->place.sent_off &&
        !unit_is_destroyed(viewing->judge, unit, viewing->arena))
        return "reserve";
    if (!unit_is_in_play(viewing->judge, unit, viewing->arena))
        return "out";
    if (is_among(unit, go->ready, go->ready_count))
        return "ready";
    if (is_among(unit, go->later, go->later_count))
        return "later";
    for (size_t i = 0; i < go->unfinished_count; i++)
        if (go->unfinished[i].unit == unit)
            return "unfinished";
    return state->in_turn && unit_has_acted(state, unit) ? "acted" : "idle";
}

static void put_strength(const Viewing *viewing, const Owner *unit, const ToldOwner *told)
{
    const GameLog *log = &viewing->game->log;
    const Value strength = set_only(told->strength);
    if (!value_is_plain(strength)) {
        if (!set_is_empty(told->strength) && !told->strength.unknown)
            json_put_string(viewing->json, "strengthText", told->strength_text);
        return;
    }
    Value full = (size_t)unit->number < log->unit_count ? log->first_strengths[unit->number] : 0;
    full = full > strength ? full : strength;
    if (full == 0)
        return;
    json_put_integer(viewing->json, "strength", strength);
    json_put_integer(viewing->json, "fullStrength", full);
    json_put_string(viewing->json, "strengthText",
                    arena_format(viewing->arena, "%d of %d", strength, full));
}

static void put_unit(const Viewing *viewing, Owner *unit)
{
    Json *json = viewing->json;
    const ToldOwner told = tell_owner(viewing->judge, unit, viewing->arena);
    const UnitPlace *place = &unit->place;
    json_begin_object(json, NULL);
    json_put_string(json, "id", unit->id);
    json_put_string(json, "name", unit->name);
    json_put_optional(json, "side", unit->side != NULL ? unit->side->id : NULL);
    put_attributes(viewing, unit);
    put_conditions(viewing, &told);
    put_strength(viewing, unit, &told);
    /* One that has been lost track of is drawn where it was last seen. */
    if (place->where == WHERE_CELL || place_is_lost(unit))
        json_put_string(json, "cell", cell_name(place->cell).text);
    if (place->where == WHERE_CELL && place->has_facing)
        json_put_string(json, "facing", direction_name(place->facing));
    json_put_optional(json, "place", tell_place(viewing->judge->state, unit, viewing->arena));
    json_put_string(json, "status", status_of(viewing, unit));
    json_end_object(json);
}

static size_t first_of_latest(const GameLog *log)
{
    size_t first = log->count;
    while (first > 0 && log->items[first - 1].is_play && log->count - first < MOST_LATEST) {
        const Telling *telling = &log->items[--first];
        if (telling->kind == ELEMENT_TURN || (telling->kind == ELEMENT_ORDER && !telling->deals))
            break;
    }
    return first;
}

void view_json(Json *json, const OpenGame *game, Arena *arena)
{
    const Judge *judge = table_judge(&game->table);
    const State *state = judge->state;
    const Viewing viewing = {json, game, judge, whose_go(judge, arena), arena};
    const bool has_ended = viewing.go.stage == GO_ENDED;
    const Entry *initiative =
        has_ended ? NULL : dealing_initiative(recording_replay(game->table.recording), arena);
    json_begin_object(json, "view");
    put_heading(&viewing);
    put_go(&viewing, initiative != NULL);
    json_begin_array(json, "actions");
    if (!has_ended)
        put_actions(&viewing, initiative);
    json_end_array(json);
    json_begin_array(json, "sides");
    for (size_t i = 0; i < state->side_count; i++)
        put_side(&viewing, state->sides[i]);
    json_end_array(json);
    json_begin_array(json, "units");
    for (size_t i = 0; i < state->unit_count; i++)
        if (state->units[i]->declared)
            put_unit(&viewing, state->units[i]);
    json_end_array(json);
    board_json(json, "board", judge, &game->log.map, arena);
    tellings_json(json, "latest", &game->log, first_of_latest(&game->log), arena);
    json_put_optional(json, "undo", history_undo_label(game));
    if (game->undone.count > 0)
        json_put_string(json, "redo", game->undone.items[game->undone.count - 1].label);
    json_end_object(json);
}
