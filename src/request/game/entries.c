/* The list of a game's entries, each told and ready to be mended. */
#include "chart/chart.h"
#include "mend/typed_line.h"
#include "request/form/describe.h"
#include "request/game/game.h"
#include "write/article.h"

#include <string.h>

static const char *value_or(const Entry *entry, const char *name, const char *otherwise)
{
    const char *value = entry_get(entry, name);
    return value != NULL ? value : otherwise;
}

/* For what the log has no words for. */
static const char *tell_plainly(const Entry *entry, Arena *arena)
{
    switch (entry->kind) {
    case ELEMENT_REPORT:
        return arena_format(arena, "Title: %s", value_or(entry, "title", "none"));
    case ELEMENT_BOARD:
        return arena_format(arena, "A board of %s by %s", value_or(entry, "columns", "?"),
                            value_or(entry, "rows", "?"));
    case ELEMENT_TERRAIN:
        return arena_format(arena, "%s in %s", name_spoken(arena, value_or(entry, "type", "?")),
                            value_or(entry, "at", "?"));
    case ELEMENT_SIDE:
        return arena_format(arena, "Side: %s", value_or(entry, "name", value_or(entry, "id", "?")));
    default:
        return grammar_form(entry->kind)->name;
    }
}

/* Several entries may share a line, so it goes by their number among those of their kind. */
static const Telling *find_telling(const GameLog *log, const Listing *listing, const Listed *listed)
{
    const ElementKind kind = listed->written->entry.kind;
    if (!grammar_form(listing->items[listed->parent].written->entry.kind)->streams)
        return NULL;
    size_t earlier = 0;
    for (const Listed *at = listed; at > listing->items && at[-1].line == listed->line; at--)
        earlier += at[-1].written->entry.kind == kind;
    size_t low = 0;
    for (size_t high = log->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (log->items[middle].line < listed->line)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < log->count && log->items[low].line == listed->line; low++)
        if (log->items[low].kind == kind && earlier-- == 0)
            return &log->items[low];
    return NULL;
}

Telling telling_of_listed(const OpenGame *game, const Listing *listing, const Listed *listed,
                          Arena *arena)
{
    const Entry *entry = &listed->written->entry;
    const Telling *found = find_telling(&game->log, listing, listed);
    Telling telling = {.kind = entry->kind,
                       .colour = CHART_GREY,
                       .verdict = listed->verdict,
                       .findings = listed->findings};
    if (found != NULL) {
        telling = *found;
    } else if (listed->parent != 0) {
        const Telling whole =
            telling_of_listed(game, listing, &listing->items[listed->parent], arena);
        telling.turn = whole.turn;
        telling.is_play = whole.is_play;
    }
    if (entry->kind == ELEMENT_NOTE) {
        telling.text = entry->text != NULL ? entry->text : "";
        telling.image = entry_get(entry, "image");
    } else if (telling.text == NULL) {
        telling.text = capitalised(tell_plainly(entry, arena), arena);
    }
    return telling;
}

typedef struct {
    const char *name; /* of the order's roll; NULL for one outside any order */
    const char *label;
    const char *field;
    const char *text;
    const Die *die; /* NULL if it is not known */
} Fall;

static const Face *face_of(const Die *die, const char *text, Arena *arena)
{
    for (size_t i = 0; i < die->face_count; i++) {
        const Face *face = &die->faces[i];
        if (face->name != NULL ? name_equal(face->name, text)
                               : strcmp(face_text(face, arena), text) == 0)
            return face;
    }
    return NULL;
}

/* Anything but plain faces, such as dice that were thrown again, is given as one piece of text. */
static void put_fall(Json *json, Fall fall, Arena *arena)
{
    const bool has_commas = strchr(fall.text, ',') != NULL || strcmp(fall.field, "drawn") == 0;
    const char **faces = NULL;
    size_t count = 0;
    for (const char *rest = fall.text; rest != NULL && fall.die != NULL;) {
        rest += strspn(rest, " ");
        const Face *face =
            face_of(fall.die, text_take_piece(&rest, has_commas ? ',' : ' ', arena), arena);
        if (face == NULL)
            fall.die = NULL;
        else
            *APPEND(arena, faces, count) = face_text(face, arena);
    }
    json_begin_object(json, NULL);
    json_put_optional(json, "name", fall.name);
    json_put_string(json, "label", capitalised(name_spoken(arena, fall.label), arena));
    json_put_string(json, "field", fall.field);
    json_put_string(json, "separator", has_commas ? ", " : " ");
    if (fall.die != NULL)
        form_put_die(json, "die", fall.die, arena);
    json_begin_array(json, "faces");
    for (size_t i = 0; fall.die != NULL && i < count; i++)
        json_put_string(json, NULL, faces[i]);
    json_put_optional(json, NULL, fall.die == NULL ? fall.text : NULL);
    json_end_array(json);
    json_end_object(json);
}

static const Die *cards_of(const State *state, const Deck *deck, Arena *arena)
{
    const size_t count = deck->per_unit ? state->side_count : deck->card_count;
    Face *faces = ARENA_NEW(arena, Face, count + 1);
    for (size_t i = 0; i < count; i++)
        faces[i].name = deck->per_unit ? state->sides[i]->id : deck->cards[i].name;
    Die *die = ARENA_NEW(arena, Die, 1);
    *die = (Die){.heading = deck->heading, .faces = faces, .face_count = count};
    return die;
}

static const Die *die_of(const State *state, const Telling *telling, const Roll *roll, Arena *arena)
{
    if (roll == NULL)
        return NULL;
    if (roll->draw != NULL)
        return cards_of(state, roll->draw->deck, arena);
    for (size_t i = 0; i < telling->rolls.count; i++) {
        const DrawnRoll *drawn = &telling->rolls.items[i];
        if (drawn->die != NULL && name_equal(drawn->name, roll->heading.id))
            return die_named(state->rules, drawn->die, arena);
    }
    return NULL;
}

static void put_falls(Json *json, const State *state, const Entry *entry, const Telling *telling,
                      Arena *arena)
{
    json_begin_array(json, "dice");
    if (entry->kind == ELEMENT_LOOSE_ROLL && entry_get(entry, "dice") != NULL)
        put_fall(json,
                 (Fall){NULL, value_or(entry, "name", "roll"), "dice", entry_get(entry, "dice"),
                        die_named(state->rules, value_or(entry, "die", ""), arena)},
                 arena);
    const OrderType *type =
        entry->kind == ELEMENT_ORDER ? order_type_of(entry, state->rules) : NULL;
    for (const Entry *child = entry->first_child; child != NULL; child = child->next) {
        const char *field = entry_get(child, "drawn") != NULL ? "drawn" : "dice";
        if (child->kind != ELEMENT_ROLL || entry_get(child, field) == NULL)
            continue;
        const Roll *roll = roll_of(child, type);
        put_fall(json,
                 (Fall){entry_name(child),
                        roll != NULL ? roll->heading.id : value_or(child, "name", "roll"), field,
                        entry_get(child, field), die_of(state, telling, roll, arena)},
                 arena);
    }
    json_end_array(json);
}

/* game-entries game=KEY */
bool answer_game_entries(Request *request)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    const OpenGame *game = game_of(request);
    Listing listing;
    if (game == NULL || !listing_read(game->table.recording, &listing, request->problems))
        return false;
    json_begin_array(json, "entries");
    for (const Listed *listed = listing.items; listed < END_OF(listing.items, listing.count);
         listed++) {
        const Telling telling = telling_of_listed(game, &listing, listed, arena);
        json_begin_object(json, NULL);
        telling_put(json, &telling, arena);
        json_put_string(json, "number", listed->number);
        json_put_bool(json, "setup", !telling.is_play);
        entry_json(json, "entry", &listed->written->entry);
        put_falls(json, table_judge(&game->table)->state, &listed->written->entry, &telling, arena);
        json_end_object(json);
    }
    json_end_array(json);
    return true;
}
