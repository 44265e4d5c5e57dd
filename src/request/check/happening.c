#include "request/check/happening.h"

#include "write/article.h"

static void put_strings(Json *json, const char *key, const char *const *items, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_put_string(json, NULL, items[i]);
    json_end_array(json);
}

static void put_line(Json *json, size_t number, const char *text, const char *marked)
{
    json_begin_object(json, NULL);
    json_put_count(json, "number", number);
    json_put_string(json, "text", text);
    json_put_optional(json, "marked", marked);
    json_end_object(json);
}

/* The finding's own line comes in two parts, cut at the spot. */
static void put_source(Json *json, const Happening *happening, const Excerpt *place, Arena *arena)
{
    const size_t count = happening->source_count;
    const bool is_among = place->line >= happening->line && place->line < happening->line + count;
    json_begin_array(json, "source");
    for (size_t i = 0; i < (is_among ? count : 1); i++) {
        const size_t number = is_among ? happening->line + i : place->line;
        if (number == place->line && place->text != NULL)
            put_line(json, number, arena_copy(arena, place->text, place->caret),
                     place->text + place->caret);
        else if (is_among)
            put_line(json, number, happening->source[i], NULL);
    }
    json_end_array(json);
}

static void put_finding(Json *json, const Findings *findings, const Finding *finding, Arena *arena)
{
    const Happening *happenings = findings->happenings->items;
    json_begin_object(json, NULL);
    json_put_string(json, "message", finding->message);
    put_strings(json, "notes", finding->lines, finding->line_count);
    if (finding->cited != NOT_FOUND)
        json_put_optional(json, "earlier", happenings[finding->cited].told.sentence);
    json_put_optional(json, "file", finding->place.file);
    if (finding->place.line > 0)
        json_put_count(json, "line", finding->place.line);
    put_source(json, &happenings[finding->happening], &finding->place, arena);
    json_end_object(json);
}

static void put_map(Json *json, const Findings *findings, const Happening *happening,
                    const BattleMap *map, Arena *arena)
{
    BattleView view;
    if (!findings_view(findings, happening, map, &view, arena))
        return;
    Text svg = text_new(arena);
    Writer writer = writer_into(&svg);
    battle_map_write_svg(map, &view, &writer);
    json_put_string(json, "map", text_string(&svg));
}

void happening_json(Json *json, const char *key, const Findings *findings,
                    const Happening *happening, const BattleMap *map, Arena *arena)
{
    static const char *const tones[] = {
        [BLAME_NONE] = "plain", [BLAME_SLIGHT] = "slight", [BLAME_GRAVE] = "grave"};
    const FaultMark mark = findings_mark(findings, happening);
    const bool is_doubtful = mark.blame == BLAME_NONE && happening->doubt != NULL;
    json_begin_object(json, key);
    json_put_string(json, "tone", tones[mark.blame]);
    json_put_optional(json, "label",
                      is_doubtful ? capitalised(verdict_name(happening->verdict), arena)
                                  : mark.label);
    if (happening->turn > 0)
        json_put_integer(json, "turn", happening->turn);
    if (happening->kind == HAPPENING_ORDER)
        json_put_count(json, "order", happening->number);
    if (happening->line > 0)
        json_put_count(json, "line", happening->line);
    json_put_optional(json, "what", happening->told.sentence);
    json_put_optional(json, "doubt", is_doubtful ? happening->doubt : NULL);
    json_begin_array(json, "details");
    for (size_t i = 0; i < happening->detail_count; i++)
        if (happening->details[i] != happening->doubt)
            json_put_string(json, NULL, happening->details[i]);
    json_end_array(json);
    json_begin_array(json, "findings");
    for (size_t i = 0; i < happening->finding_count; i++)
        put_finding(json, findings, &findings->items[happening->first_finding + i], arena);
    json_end_array(json);
    if (map != NULL)
        put_map(json, findings, happening, map, arena);
    json_end_object(json);
}
