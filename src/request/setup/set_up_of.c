/* How a report begins, as the entries of a draft: its options, its board and its armies. */
#include "base/filename.h"
#include "base/memory.h"
#include "replay/read_attribute.h"
#include "request/request.h"
#include "xml/document.h"
#include "xml/element_spans.h"

RequestHandler answer_set_up_of;

typedef struct {
    Arena *arena;
    Replay *replay;
    Diagnostics *problems;
    bool carries_rules;
    const char *base_rules; /* what those extend without saying so; may be NULL */
    bool has_begun;         /* there has been a turn or an order */
    Entry *root;            /* its children are the options, the modifiers and the sides */
} Opening;

/* A synonym becomes the rule set's own word, and a side's or unit's name its id. */
static const char *own_word(const State *state, const Type *type, const char *text, Arena *arena)
{
    ValueSet set;
    if (type->kind >= TYPE_UNIT) {
        const Owner *owner =
            state_find(state, type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE, text);
        return owner != NULL ? owner->id : text;
    }
    if (type_is_reference(type) || !type_read(type, text, &set) || !value_is_plain(set_only(set)))
        return text;
    return type_show(type, set_only(set), arena);
}

static void put_in_own_words(const State *state, const Attributes *known, Entry *entry,
                             Arena *arena)
{
    for (size_t i = 0; i < entry->attribute_count; i++) {
        XmlAttribute *given = &entry->attributes[i];
        const size_t index = name_table_find(&known->names, given->name);
        if (index != NOT_FOUND)
            *given = (XmlAttribute){known->items[index].heading.id,
                                    own_word(state, known->items[index].type, given->value, arena)};
    }
}

static void copy_attributes(Entry *entry, const XmlTag *tag, Arena *arena)
{
    for (size_t i = 0; i < tag->attribute_count; i++)
        entry_set(entry, arena_string(arena, tag->attributes[i].name),
                  arena_string(arena, tag->attributes[i].value), arena);
}

/* One that was first given in play is most likely a figure from the players' book, so it is kept.
 */
static void take_option(Opening *opening, const XmlTag *tag)
{
    const State *state = replay_judge(opening->replay)->state;
    const char *name = field_text(tag, "name");
    const char *value = field_text(tag, "value");
    const size_t index = name ? name_table_find(&state->rules->options.names, name) : NOT_FOUND;
    if (index == NOT_FOUND || value == NULL || field_is_open(value))
        return;
    const Attribute *option = &state->rules->options.items[index];
    if (opening->has_begun && option->default_kind != DEFAULT_UNSET)
        return;
    Entry *entry = entry_child(opening->root, ELEMENT_OPTION, option->heading.id, opening->arena);
    if (!opening->has_begun)
        entry_unset(entry, "value");
    entry_set(entry, "value",
              own_word(state, option->type, arena_string(opening->arena, value), opening->arena),
              opening->arena);
}

static Entry *side_entry(Opening *opening, const Owner *side)
{
    for (Entry *entry = opening->root->first_child; entry != NULL; entry = entry->next)
        if (entry->kind == ELEMENT_SIDE && name_equal(entry_get(entry, "id"), side->id))
            return entry;
    Entry *entry = entry_add(opening->root, ELEMENT_SIDE, NULL, opening->arena);
    entry_set(entry, "id", side->id, opening->arena);
    entry_set(entry, "name", side->name, opening->arena);
    return entry;
}

static void take_owner(Opening *opening, OwnerKind kind, const XmlTag *tag)
{
    Arena *arena = opening->arena;
    const char *id = field_text(tag, field_text(tag, "id") ? "id" : "name");
    const Owner *owner = id ? state_find(replay_judge(opening->replay)->state, kind, id) : NULL;
    if (owner != NULL && kind == OWNER_SIDE)
        copy_attributes(side_entry(opening, owner), tag, arena);
    if (owner == NULL || kind == OWNER_SIDE || owner->side == NULL)
        return;
    Entry *unit = entry_add(side_entry(opening, owner->side), ELEMENT_UNIT, NULL, arena);
    entry_set(unit, "id", owner->id, arena);
    entry_set(unit, "name", owner->name, arena);
    copy_attributes(unit, tag, arena);
    entry_unset(unit, "side");
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Opening *opening = context;
    (void)replay;
    if (event->kind == EVENT_SIDE || event->kind == EVENT_UNIT)
        take_owner(opening, event->kind == EVENT_SIDE ? OWNER_SIDE : OWNER_UNIT,
                   &event->element->tag);
    if (event->kind == EVENT_MODIFIER)
        copy_attributes(entry_add(opening->root, ELEMENT_STANDING_MODIFIER, NULL, opening->arena),
                        &event->element->tag, opening->arena);
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    diagnostics_copy(((Opening *)context)->problems, finding);
}

/* The replay hears nothing of play, so it is left with the game as it began. */
static bool pass_on(void *context, const Event *event)
{
    Opening *opening = context;
    if (event->kind == EVENT_REPORT)
        opening->base_rules =
            arena_optional_string(opening->arena, field_text(&event->element->tag, "rules"));
    if (event->kind == EVENT_RULES && xml_attribute(&event->element->tag, "extends") != NULL)
        opening->base_rules = NULL;
    opening->carries_rules |= event->kind == EVENT_RULES;
    opening->has_begun |= event->kind == EVENT_TURN || event->kind == EVENT_ORDER;
    if (opening->has_begun ? !replay_begin(opening->replay) : !replay_event(opening->replay, event))
        return false;
    if (event->kind == EVENT_OPTION)
        take_option(opening, &event->element->tag);
    return true;
}

static void add_board(const Board *board, Entry *root, Arena *arena)
{
    const Grid *grid = &board->grid;
    Entry *entry = entry_add(root, ELEMENT_BOARD, NULL, arena);
    entry_set(entry, "grid", GRID_SHAPE_NAMES[grid->shape], arena);
    if (grid->shape == GRID_HEX)
        entry_set(entry, "stagger", STAGGER_NAMES[grid->stagger], arena);
    entry_set(entry, "columns", arena_format(arena, "%d", grid->columns), arena);
    entry_set(entry, "rows", arena_format(arena, "%d", grid->rows), arena);
    for (size_t kind = 0; kind < board->terrain_count; kind++) {
        Text cells = text_new(arena);
        for (GridCell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
            for (cell.column = 0; cell.column < grid->columns; cell.column++) {
                if ((board_ground(board, cell) >> kind & 1U) != 0) {
                    text_separate(&cells, ", ");
                    text_add(&cells, cell_name(cell).text);
                }
            }
        }
        if (cells.length == 0)
            continue;
        Entry *terrain = entry_add(entry, ELEMENT_TERRAIN, NULL, arena);
        entry_set(terrain, "type", board->terrain_names[kind], arena);
        entry_set(terrain, "at", text_string(&cells), arena);
    }
}

static void put_place(const Owner *unit, Entry *entry, Arena *arena)
{
    entry_unset(entry, "at");
    entry_unset(entry, "facing");
    if (unit == NULL || unit->place.where != WHERE_CELL)
        return;
    entry_set(entry, "at", arena_string(arena, cell_name(unit->place.cell).text), arena);
    if (unit->place.has_facing)
        entry_set(entry, "facing", direction_name(unit->place.facing), arena);
}

static void finish_sides(const State *state, Entry *root, Arena *arena)
{
    const Attributes *known = state->rules->attributes;
    for (Entry *side = root->first_child; side != NULL; side = side->next) {
        if (side->kind != ELEMENT_SIDE)
            continue;
        put_in_own_words(state, &known[OWNER_SIDE], side, arena);
        for (Entry *unit = side->first_child; unit != NULL; unit = unit->next) {
            put_in_own_words(state, &known[OWNER_UNIT], unit, arena);
            put_place(state_find(state, OWNER_UNIT, entry_get(unit, "id")), unit, arena);
        }
    }
}

/* The edge that each side's units are nearest to, taken together. */
static void put_edges(Json *json, const State *state)
{
    static const Direction edges[] = {DIRECTION_S, DIRECTION_N, DIRECTION_W, DIRECTION_E};
    json_begin_object(json, "edges");
    for (size_t s = 0; s < state->side_count && state->board != NULL; s++) {
        const Grid *grid = &state->board->grid;
        double away[] = {0, 0, 0, 0};
        for (size_t i = 0; i < state->unit_count; i++) {
            const Owner *unit = state->units[i];
            if (unit->side != state->sides[s] || unit->place.where != WHERE_CELL)
                continue;
            const double down = (unit->place.cell.row + 0.5) / grid->rows;
            const double across = (unit->place.cell.column + 0.5) / grid->columns;
            away[0] += 1 - down;
            away[1] += down;
            away[2] += across;
            away[3] += 1 - across;
        }
        size_t nearest = 0;
        for (size_t i = 1; i < COUNT_OF(edges); i++)
            nearest = away[i] < away[nearest] ? i : nearest;
        if (away[nearest] > 0)
            json_put_string(json, state->sides[s]->id, direction_word(edges[nearest]));
    }
    json_end_object(json);
}

/* The report's own <rules> become a file beside it, since forms are made from files. */
static bool put_carried_rules(Request *request, const Opening *opening, const char *path)
{
    XmlDocument document;
    const bool is_read = xml_document_read(&document, &(XmlInput){.path = path}, request->problems);
    const Scan text = {document.text, END_OF(document.text, document.length)};
    const XmlSpan span = is_read ? xml_outline(text, "rules").sought : (XmlSpan){0};
    if (span.name > 0) {
        XmlAttribute extends = {"extends", opening->base_rules};
        Text file = text_new(request->arena);
        text_add_bytes(&file, text.at + span.name - 1, span.attributes_end - span.name + 1);
        entry_write_attributes(
            &file, &(Entry){.attributes = &extends, .attribute_count = extends.value != NULL},
            &(TextLayout){0});
        text_add_bytes(&file, text.at + span.attributes_end,
                       xml_past_tag(text, span.close) - span.attributes_end);
        text_add(&file, "\n");
        json_put_string(request->json, "rules",
                        filename_beside(path, "house.rules.xml", request->arena));
        json_put_string(request->json, "rulesText", text_string(&file));
    }
    xml_document_free(&document);
    return is_read;
}

static bool tell(Request *request, Opening *opening, const char *path)
{
    const State *state = replay_judge(opening->replay)->state;
    const ReportHeading *heading = replay_heading(opening->replay);
    json_put_optional(request->json, "title", heading->title);
    if (!opening->carries_rules)
        json_put_string(request->json, "rules", heading->rules_name);
    if (state->board != NULL)
        add_board(state->board, opening->root, request->arena);
    finish_sides(state, opening->root, request->arena);
    json_begin_array(request->json, "entries");
    for (const Entry *entry = opening->root->first_child; entry != NULL; entry = entry->next)
        entry_json(request->json, NULL, entry);
    json_end_array(request->json);
    put_edges(request->json, state);
    return !opening->carries_rules || put_carried_rules(request, opening, path);
}

/* set-up-of file=REPORT */
bool answer_set_up_of(Request *request)
{
    const char *path = request_need(request, "file");
    if (path == NULL)
        return false;
    Diagnostics problems = {.arena = request->arena};
    Opening opening = {.arena = request->arena,
                       .problems = &problems,
                       .root = entry_new(ELEMENT_REPORT, request->arena)};
    const Listener listener = {.context = &opening, .event = on_event, .finding = on_finding};
    opening.replay = replay_new(request->file_rules, path, NULL, &listener);
    const bool is_read = report_read(&(XmlInput){.path = path},
                                     &(EventHandler){.event = pass_on, .context = &opening},
                                     request->arena, &problems) &&
                         replay_begin(opening.replay);
    if (!is_read)
        diagnostics_copy_all(request->problems, problems.first);
    const bool answered = is_read && tell(request, &opening, path);
    replay_free(opening.replay);
    return answered;
}
