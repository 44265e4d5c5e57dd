#include "request/setup/draft.h"

#include "base/memory.h"
#include "replay/read_attribute.h"

#include <string.h>

/* It only locates the rules, which are beside it. */
static const char REPORT_PATH[] = "new game";

static bool is_owner(const Entry *entry)
{
    return entry->kind == ELEMENT_SIDE || entry->kind == ELEMENT_UNIT;
}

/* Trimmed and on one line, with blanks in place of control characters and of those in `also`. */
static const char *tidied(const char *raw, const char *also, Arena *arena)
{
    char *copy = arena_string(arena, raw);
    for (char *at = copy; *at != '\0'; at++)
        if ((unsigned char)*at < ' ' || strchr(also, *at) != NULL)
            *at = ' ';
    XmlText text = {text_new(arena), false};
    xml_text_add(&text, copy, strlen(copy));
    return text_string(&text.text);
}

static bool belongs_in_set_up(ElementKind kind)
{
    return kind == ELEMENT_REPORT || kind == ELEMENT_OPTION || kind == ELEMENT_STANDING_MODIFIER ||
           kind == ELEMENT_BOARD || kind == ELEMENT_TERRAIN || kind == ELEMENT_SIDE ||
           kind == ELEMENT_UNIT;
}

/* Each entry becomes a part, followed by its children. */
static bool add_parts(Draft *draft, const Entry *given, Request *request)
{
    for (; given != NULL; given = given->next) {
        if (!belongs_in_set_up(given->kind))
            return request_refuse(request, "the set-up of a game has no %s",
                                  grammar_form(given->kind)->name);
        Entry *entry = entry_new(given->kind, draft->arena);
        for (size_t i = 0; i < given->attribute_count; i++) {
            const char *value = tidied(given->attributes[i].value, "", draft->arena);
            if (*value != '\0')
                entry_set(entry, given->attributes[i].name, value, draft->arena);
        }
        *APPEND(draft->arena, draft->parts, draft->part_count) =
            (DraftPart){.entry = entry, .key = entry_get(entry, is_owner(entry) ? "id" : "name")};
        if (!add_parts(draft, given->first_child, request))
            return false;
    }
    return true;
}

static void replace(Entry *entry, const char *name, const char *value)
{
    for (size_t i = 0; i < entry->attribute_count; i++)
        if (name_equal(entry->attributes[i].name, name))
            entry->attributes[i].value = value;
}

/* A name is its own id, unless it is taken, or would be read as a list or as something else. */
static void give_ids(const Draft *draft)
{
    static const char *const reserved[] = {"none", "unknown", "draw"};
    Arena *arena = draft->arena;
    NameTable taken = {0};
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        name_table_add(&taken, arena, reserved[i], 0);
    for (DraftPart *part = draft->parts; part < END_OF(draft->parts, draft->part_count); part++) {
        const Entry *given = part->entry;
        if (!is_owner(given))
            continue;
        const char *stem = tidied(entry_name(given), ",?=\"", arena);
        if (*name_fold(arena, stem) == '\0')
            stem = grammar_form(given->kind)->name;
        const char *id = stem;
        for (int number = 2; name_table_find(&taken, id) != NOT_FOUND; number++)
            id = arena_format(arena, "%s %d", stem, number);
        name_table_add(&taken, arena, id, 0);
        part->entry = entry_new(given->kind, arena);
        entry_set(part->entry, "id", id, arena);
        for (size_t i = 0; i < given->attribute_count; i++)
            entry_set(part->entry, given->attributes[i].name, given->attributes[i].value, arena);
        if (strcmp(id, entry_name(given)) == 0)
            entry_unset(part->entry, "name");
    }
}

static const char *ids_for_keys(const Draft *draft, const char *keys)
{
    Text ids = text_new(draft->arena);
    for (const char *key = NULL; (key = field_next_item(&keys, draft->arena)) != NULL;) {
        const char *id = key;
        for (size_t i = 0; i < draft->part_count; i++) {
            const DraftPart *part = &draft->parts[i];
            if (is_owner(part->entry) && part->key != NULL && strcmp(part->key, key) == 0)
                id = entry_get(part->entry, "id");
        }
        text_separate(&ids, ", ");
        text_add(&ids, id);
    }
    return text_string(&ids);
}

static void resolve_keys(const Draft *draft, const Rules *rules, Entry *entry)
{
    const Attributes *known =
        &rules->attributes[entry->kind == ELEMENT_UNIT ? OWNER_UNIT : OWNER_SIDE];
    for (size_t i = 0; i < entry->attribute_count; i++) {
        XmlAttribute *given = &entry->attributes[i];
        const size_t index = name_table_find(&known->names, given->name);
        const bool refers = index == NOT_FOUND ? name_equal(given->name, "ally")
                                               : known->items[index].type->kind >= TYPE_UNIT;
        if (refers)
            given->value = ids_for_keys(draft, given->value);
    }
}

static bool is_on(const Grid *grid, const char *name)
{
    GridCell cell;
    return name != NULL && cell_parse(name, &cell) && grid_contains(grid, cell);
}

static void fit_place(const Board *board, Entry *unit, Arena *arena)
{
    Direction facing = DIRECTION_N;
    const char *said = entry_get(unit, "facing");
    if (board == NULL || !is_on(&board->grid, entry_get(unit, "at"))) {
        entry_unset(unit, "at");
        entry_unset(unit, "facing");
        if (board != NULL)
            entry_set(unit, "at", "off", arena);
    } else if (said != NULL && direction_parse(said, &facing)) {
        replace(unit, "facing", direction_name(grid_nearest_facing(&board->grid, facing)));
    }
}

static void add_terrain(const State *state, Entry *board, const Entry *terrain, Arena *arena)
{
    const BoardRules *rules = &state->rules->board;
    const char *type = entry_get(terrain, "type");
    const char *rest = entry_get(terrain, "at");
    if (type == NULL || rest == NULL ||
        (rules->terrain_count > 0 && name_table_find(&rules->terrain_names, type) == NOT_FOUND))
        return;
    Text cells = text_new(arena);
    for (const char *cell = NULL; (cell = field_next_item(&rest, arena)) != NULL;) {
        if (is_on(&state->board->grid, cell)) {
            text_separate(&cells, ", ");
            text_add(&cells, cell);
        }
    }
    if (cells.length == 0)
        return;
    Entry *fitted = entry_add(board, ELEMENT_TERRAIN, NULL, arena);
    entry_set(fitted, "type", type, arena);
    entry_set(fitted, "at", text_string(&cells), arena);
}

/* `state` has the rules, and the bare board if there is one. */
static void fit_parts(const Draft *draft, const State *state)
{
    Entry *board = NULL;
    for (DraftPart *part = draft->parts; part < END_OF(draft->parts, draft->part_count); part++) {
        Entry *entry = part->entry;
        if (is_owner(entry))
            resolve_keys(draft, state->rules, entry);
        if (entry->kind == ELEMENT_UNIT)
            fit_place(state->board, entry, draft->arena);
        if (entry->kind == ELEMENT_BOARD && state->board != NULL)
            board = entry;
        if (entry->kind == ELEMENT_TERRAIN && board != NULL)
            add_terrain(state, board, entry, draft->arena);
    }
}

static void add_entry(Draft *draft, DraftPart *part)
{
    const Addition addition = report_text_add(&draft->text, part->entry, "", draft->arena);
    report_text_settle(&draft->text);
    part->line = addition.input.bytes != NULL ? addition.input.lines_before + 2 : 1;
}

static void write_text(Draft *draft, const char *rules, bool is_whole)
{
    DraftPart heading = {.entry = entry_new(ELEMENT_REPORT, draft->arena)};
    entry_set(heading.entry, "record", "full", draft->arena);
    report_text_free(&draft->text);
    report_text_start(&draft->text, rules, false);
    add_entry(draft, &heading);
    for (DraftPart *part = draft->parts; part < END_OF(draft->parts, draft->part_count); part++)
        if (is_whole ? part->entry->kind != ELEMENT_TERRAIN : part->entry->kind == ELEMENT_BOARD)
            add_entry(draft, part);
}

static void keep_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    diagnostics_copy(context, finding);
}

static bool pass_on(void *context, const Event *event)
{
    return replay_event(context, event);
}

/* False if the rules cannot be loaded, or the text is no report. */
static bool replay_text(Draft *draft, RulesCache *rules_cache)
{
    replay_free(draft->replay);
    draft->findings = (Diagnostics){.arena = draft->arena};
    draft->replay = replay_new(rules_cache, REPORT_PATH, NULL,
                               &(Listener){.context = &draft->findings, .finding = keep_finding});
    const XmlInput input = {.path = REPORT_PATH,
                            .bytes = draft->text.document.text,
                            .length = draft->text.document.length};
    const EventHandler handler = {.event = pass_on, .context = draft->replay};
    replay_end(draft->replay, report_read(&input, &handler, draft->arena, &draft->findings));
    return replay_tally(draft->replay)->read_to_end;
}

bool draft_make(Draft *draft, Request *request)
{
    *draft = (Draft){.arena = request->arena};
    const char *rules = request_need(request, "rules");
    const Entry *entries = rules != NULL ? request_entries(request) : NULL;
    if (entries == NULL || !add_parts(draft, entries, request))
        return false;
    RulesCache *rules_cache = request_rules_cache(request, rules);
    give_ids(draft);
    /* The rules and the bare board come first, since they say what else fits. */
    write_text(draft, rules, false);
    if (replay_text(draft, rules_cache)) {
        fit_parts(draft, replay_judge(draft->replay)->state);
        write_text(draft, rules, true);
        if (replay_text(draft, rules_cache))
            return true;
    }
    diagnostics_copy_all(request->problems, draft->findings.first);
    return false;
}

void draft_free(Draft *draft)
{
    replay_free(draft->replay);
    report_text_free(&draft->text);
}

Owner *draft_owner(const Draft *draft, const DraftPart *part)
{
    if (!is_owner(part->entry))
        return NULL;
    return state_find(replay_judge(draft->replay)->state,
                      part->entry->kind == ELEMENT_UNIT ? OWNER_UNIT : OWNER_SIDE,
                      entry_get(part->entry, "id"));
}

void draft_put_place(Json *json, const DraftPart *part, const Owner *unit)
{
    json_put_string(json, "key", part->key);
    if (unit->place.where != WHERE_CELL)
        return;
    json_put_string(json, "cell", cell_name(unit->place.cell).text);
    if (unit->place.has_facing)
        json_put_string(json, "facing", direction_name(unit->place.facing));
}

/* Which attribute is written at that column of the entry's line? */
static const char *attribute_at(const Draft *draft, const Entry *entry, size_t column)
{
    const TextLayout *layout = &draft->text.layout;
    Text line = text_new(draft->arena);
    text_layout_indent(&line, layout, entry->kind == ELEMENT_UNIT ? 2 : 1);
    text_format(&line, "<%s", grammar_form(entry->kind)->name);
    if (column <= line.length)
        return NULL;
    for (size_t i = 0; i < entry->attribute_count; i++) {
        const Entry one = {.attributes = &entry->attributes[i], .attribute_count = 1};
        entry_write_attributes(&line, &one, layout);
        const Source source = {.text = text_string(&line), .length = line.length};
        if (column < source_column(&source, line.length))
            return entry->attributes[i].name;
    }
    return NULL;
}

const DraftPart *draft_blame(const Draft *draft, const Diagnostic *finding, const char **attribute)
{
    *attribute = NULL;
    for (DraftPart *part = draft->parts; part < END_OF(draft->parts, draft->part_count); part++) {
        if (part->line > 1 && part->line == finding->place.line) {
            *attribute = attribute_at(draft, part->entry, finding->place.column);
            return part;
        }
    }
    return NULL;
}
