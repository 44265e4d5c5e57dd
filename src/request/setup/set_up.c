/* A draft as a report, with its map, and with each problem tied to what is at fault. */
#include "base/english.h"
#include "chart/chart.h"
#include "game/ground.h"
#include "game/places.h"
#include "request/board.h"
#include "request/findings.h"
#include "request/setup/draft.h"

RequestHandler answer_set_up;

/* `part` and `field` may be NULL. */
static void put_problem(Request *request, const Diagnostic *finding, const DraftPart *part,
                        const char *field)
{
    Json *json = request->json;
    json_begin_object(json, NULL);
    plain_finding_json(json, "finding", finding, request->arena);
    if (part != NULL) {
        json_put_string(json, "part", grammar_form(part->entry->kind)->name);
        json_put_optional(json, "key", part->key);
        json_put_optional(json, "field", field);
    }
    json_end_object(json);
}

/* For what a report may hold, but a game should not begin with. */
static void object(Request *request, Severity severity, const DraftPart *part, const char *field,
                   const char *message)
{
    const Diagnostic finding = {.severity = severity,
                                .code = "setup",
                                .message = english_agreeing(message, request->arena)};
    put_problem(request, &finding, part, field);
}

static void check_side(Request *request, const State *state, const DraftPart *part,
                       const Owner *side)
{
    size_t units = 0;
    size_t placed = 0;
    for (size_t i = 0; i < state->unit_count; i++) {
        units += state->units[i]->side == side;
        placed += state->units[i]->side == side && state->units[i]->place.where == WHERE_CELL;
    }
    const char *name = english_side(side->name, request->arena);
    if (units == 0)
        object(request, SEVERITY_ERROR, part, NULL,
               arena_format(request->arena, "there are no units for %s", name));
    else if (placed == 0 && state->board != NULL)
        object(request, SEVERITY_WARNING, part, "at",
               arena_format(request->arena, "no unit is on the board for %s", name));
}

static const Owner *earlier_friend(const State *state, const Owner *unit)
{
    for (const Owner *other = place_occupant(state, unit->place.cell); other != NULL;
         other = other->place.next_in_cell)
        if (other->number < unit->number && place_are_friends(unit, other) &&
            !place_is_leader(state, other))
            return other;
    return NULL;
}

static void check_unit(Request *request, const Judge *judge, const DraftPart *part, Owner *unit)
{
    Arena *arena = request->arena;
    const State *state = judge->state;
    if (state->board == NULL)
        return;
    if (set_only(unit_values_of(judge, unit, arena).strength) == 0)
        object(request, SEVERITY_WARNING, part, NULL,
               arena_format(arena, "%s has no strength", unit->name));
    if (unit->place.where != WHERE_CELL)
        return;
    const CellName cell = cell_name(unit->place.cell);
    const Owner *friend = earlier_friend(state, unit);
    if (board_bars(state, unit->place.cell))
        object(request, SEVERITY_WARNING, part, "at",
               arena_format(arena, "%s is in %s, which no unit may enter", unit->name, cell.text));
    if (friend != NULL && state->rules->board.friends != FRIENDS_SHARE &&
        !place_is_leader(state, unit))
        object(request, SEVERITY_WARNING, part, "at",
               arena_format(arena, "%s and %s are both in %s, where the rules allow only one unit",
                            friend->name, unit->name, cell.text));
}

static void put_problems(Request *request, const Draft *draft)
{
    const Judge *judge = replay_judge(draft->replay);
    json_begin_array(request->json, "problems");
    for (const Diagnostic *finding = draft->findings.first; finding; finding = finding->next) {
        const char *field = NULL;
        const DraftPart *part = draft_blame(draft, finding, &field);
        put_problem(request, finding, part, field);
    }
    for (size_t i = 0; i < draft->part_count; i++) {
        Owner *owner = draft_owner(draft, &draft->parts[i]);
        if (owner != NULL && owner->kind == OWNER_SIDE)
            check_side(request, judge->state, &draft->parts[i], owner);
        else if (owner != NULL)
            check_unit(request, judge, &draft->parts[i], owner);
    }
    json_end_array(request->json);
}

static void put_unit(Request *request, const Judge *judge, const DraftPart *part, const Owner *unit)
{
    BattleMap map = board_map_new(request->arena);
    MapCounter counter = battle_map_counter(&map, judge, unit);
    counter.fate = COUNTER_PRESENT;
    counter.has_facing = false;
    Text svg = text_new(request->arena);
    Writer writer = writer_into(&svg);
    map_write_counter_sample(&counter, &writer);
    draft_put_place(request->json, part, unit);
    json_put_string(request->json, "svg", text_string(&svg));
    json_put_bool(request->json, "leads", place_is_leader(judge->state, unit));
    if (value_is_plain(counter.strength))
        json_put_integer(request->json, "strength", counter.strength);
}

static void put_owners(Request *request, const Draft *draft, const char *key, OwnerKind kind)
{
    json_begin_array(request->json, key);
    for (size_t i = 0; i < draft->part_count; i++) {
        const Owner *owner = draft_owner(draft, &draft->parts[i]);
        if (owner == NULL || owner->kind != kind)
            continue;
        json_begin_object(request->json, NULL);
        if (kind == OWNER_UNIT) {
            put_unit(request, replay_judge(draft->replay), &draft->parts[i], owner);
        } else {
            json_put_string(request->json, "key", draft->parts[i].key);
            json_put_string(request->json, "colour", chart_colour(colour_of_side(owner)));
        }
        json_end_object(request->json);
    }
    json_end_array(request->json);
}

/* set-up rules=NAME ENTRY... */
bool answer_set_up(Request *request)
{
    Draft draft;
    const bool is_made = draft_make(&draft, request);
    if (is_made) {
        const Judge *judge = replay_judge(draft.replay);
        const Rules *rules = judge->state->rules;
        const XmlDocument *document = &draft.text.document;
        json_put_string(request->json, "report",
                        arena_copy(request->arena, document->text, document->length));
        json_begin_array(request->json, "ruleFiles");
        for (size_t i = 0; i < rules->file_count; i++)
            json_put_string(request->json, NULL, rules->files[i]);
        json_end_array(request->json);
        board_json(request->json, "board", judge, NULL, request->arena);
        put_owners(request, &draft, "sides", OWNER_SIDE);
        put_owners(request, &draft, "units", OWNER_UNIT);
        put_problems(request, &draft);
    }
    draft_free(&draft);
    return is_made;
}
