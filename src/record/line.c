/* How a player's words become an entry:
 *
 *   line_words.c     cuts the line into words
 *   line_fields.c    lists all that the line can give, with the rule set's synonyms
 *   line_plain.c     finds what a bare word could mean among those, and line_named.c a NAME=VALUE
 *   line_meanings.c  narrows that by the rest of the line
 *
 * What is left is NAME=VALUE, as a report would have it. A word that a report could hold is passed
 * on unchanged, so no synonym alters a line that was good without it. Each word that is not
 * understood leaves a repair, from which line_repair.c makes the line to type instead. */
#include "record/line.h"

#include "base/memory.h"
#include "record/line_mending.h"
#include "record/line_parts.h"
#include "xml/scan.h"

#include <string.h>

const Keyword keywords[] = {
    {"report",
     REQUEST_ENTRY,
     ELEMENT_REPORT,
     {"title"},
     1,
     "NAME=VALUE...",
     "Its title, author, date or source, or record=full"},
    {"option",
     REQUEST_ENTRY,
     ELEMENT_OPTION,
     {"name", "value"},
     2,
     "NAME=VALUE...",
     "Set an option of the rules"},
    {"modifier",
     REQUEST_ENTRY,
     ELEMENT_STANDING_MODIFIER,
     {"name", "value"},
     2,
     "NAME VALUE [WHERE]",
     "A house modifier, on every roll or on the orders and rolls named"},
    {"board",
     REQUEST_ENTRY,
     ELEMENT_BOARD,
     {"grid", "columns", "rows"},
     3,
     "GRID COLUMNS ROWS",
     "Lay out a square or hex board"},
    {"terrain",
     REQUEST_ENTRY,
     ELEMENT_TERRAIN,
     {"type", "at"},
     2,
     "TYPE CELL...",
     "Put terrain on it"},
    {"side", REQUEST_ENTRY, ELEMENT_SIDE, {"id"}, 1, "ID", "Start an army"},
    {"unit", REQUEST_ENTRY, ELEMENT_UNIT, {"id"}, 1, "ID", "Add a unit to it"},
    {"units", REQUEST_ENTRY, ELEMENT_UNIT, {NULL}, 1, "ID,ID...", "Add several that are alike"},
    {"turn", REQUEST_ENTRY, ELEMENT_TURN, {"number"}, 0, "[NUMBER]", "Start a turn"},
    {"order",
     REQUEST_ENTRY,
     ELEMENT_ORDER,
     {NULL},
     1,
     "TYPE UNIT [TARGET]",
     "An order; the word \"order\" may be left out"},
    {"roll",
     REQUEST_ENTRY,
     ELEMENT_LOOSE_ROLL,
     {"name", "side", "die", "dice"},
     1,
     "NAME SIDE DIE DICE",
     "Dice thrown outside any order"},
    {"state",
     REQUEST_ENTRY,
     ELEMENT_STATE,
     {"unit"},
     1,
     "WHO NAME=VALUE...",
     "Check how a unit or side stands"},
    {"change",
     REQUEST_ENTRY,
     ELEMENT_CHANGE,
     {"unit"},
     1,
     "WHO NAME=VALUE...",
     "Change it, on trust"},
    {"note", REQUEST_ENTRY, ELEMENT_NOTE, {NULL}, 1, "TEXT", "Tell the story"},
    {"photo", REQUEST_ENTRY, ELEMENT_NOTE, {"image"}, 1, "FILE [CAPTION]", "A note with a picture"},
    {"outcome",
     REQUEST_ENTRY,
     ELEMENT_OUTCOME,
     {"winner"},
     1,
     "SIDE [TEXT]",
     "End the game: who won, or draw"},
    {"odds",
     REQUEST_ODDS,
     ELEMENT_ORDER,
     {NULL},
     1,
     "TYPE UNIT [TARGET]",
     "The chances of an order, as things stand"},
    {"fight",
     REQUEST_FIGHT,
     ELEMENT_ORDER,
     {NULL},
     1,
     "TYPE UNIT TARGET",
     "The chances if it is fought to the finish"},
    {"map", REQUEST_MAP, ELEMENT_COUNT, {NULL}, 0, "", "Draw the board"},
    {"next",
     REQUEST_NEXT,
     ELEMENT_COUNT,
     {NULL},
     0,
     "[UNIT]",
     "Whose go it is, or what a unit may do"},
    {"show", REQUEST_SHOW, ELEMENT_COUNT, {NULL}, 0, "[WHO]", "How things stand"},
    {"undo", REQUEST_UNDO, ELEMENT_COUNT, {NULL}, 0, "", "Take back the last line"},
    {"redo", REQUEST_REDO, ELEMENT_COUNT, {NULL}, 0, "", "Put it back, with the same dice"},
    {"list",
     REQUEST_LIST,
     ELEMENT_COUNT,
     {NULL},
     0,
     "[N]",
     "The entries and their numbers, from N on"},
    {"edit",
     REQUEST_EDIT,
     ELEMENT_COUNT,
     {NULL},
     1,
     "N LINE",
     "Type entry N afresh; its dice are kept"},
    {"delete", REQUEST_DELETE, ELEMENT_COUNT, {NULL}, 1, "N", "Take entry N out"},
    {"rename", REQUEST_RENAME, ELEMENT_COUNT, {NULL}, 2, "UNIT NAME", "Rename a unit everywhere"},
    {"help",
     REQUEST_HELP,
     ELEMENT_COUNT,
     {NULL},
     0,
     "[WORD]",
     "This list, or what can follow a word"},
    {"quit", REQUEST_QUIT, ELEMENT_COUNT, {NULL}, 0, "", "Stop; the report is already saved"},
};
const size_t keyword_count = COUNT_OF(keywords);

const Keyword *keyword_find(const char *word)
{
    for (size_t i = 0; i < keyword_count; i++)
        if (name_equal(keywords[i].word, word))
            return &keywords[i];
    return NULL;
}

/* XML keeps some names for itself, and the reader would drop them without a word. */
static bool is_attribute_name(const char *name)
{
    Scan scan = {name, name + strlen(name)};
    return !scan_is(scan, "xmlns") && strchr(name, ':') == NULL &&
           scan_left(scan_name(&scan)) > 0 && scan_left(scan) == 0;
}

bool line_set(const LineParse *parse, Entry *entry, const char *name, const char *value,
              const LineWord *word)
{
    const char *joined = name_joined(parse->arena, name);
    if (!is_attribute_name(joined))
        return words_refuse(&parse->line, word->offset, "\"%s\" cannot stand before \"=\"", name);
    line_trace(parse, entry, joined, word);
    if (entry_set(entry, joined, value, parse->arena))
        return true;
    line_repair(parse, word, NULL);
    return words_refuse(&parse->line, word->offset, "this line gives \"%s\" twice",
                        word->name ? word->name : name);
}

void line_trace(const LineParse *parse, const Entry *entry, const char *name, const LineWord *word)
{
    LineTrace *trace = &parse->typed->trace;
    *APPEND(parse->arena, trace->origins, trace->origin_count) =
        (TypedOrigin){entry, name, word->offset, word->value_offset, word->end};
}

const char *line_typed(const LineParse *parse, const LineWord *word)
{
    return arena_copy(parse->arena, parse->line.start.source->text + word->offset,
                      word->end - word->offset);
}

void line_repair(const LineParse *parse, const LineWord *word, const char *text)
{
    trace_repair(&parse->typed->trace, word->offset, word->end, text, parse->arena);
}

void line_remark(const LineParse *parse, const char *text)
{
    *APPEND(parse->arena, parse->typed->remarks, parse->typed->remark_count) = text;
}

bool line_refuse_bare(const LineParse *parse, const LineWord *word)
{
    const LineTrace *trace = &parse->typed->trace;
    bool has_repair = false;
    for (size_t i = 0; i < trace->repair_count; i++)
        has_repair |=
            trace->repairs[i].start <= word->offset && word->offset < trace->repairs[i].end;
    if (!has_repair)
        line_repair(parse, word, NULL);
    return words_refuse(&parse->line, word->offset, "\"%s\" has no meaning here", word->value);
}

bool line_names_side(const LineParse *parse, const char *list)
{
    const char *first = arena_copy(parse->arena, list, strcspn(list, ","));
    return name_table_find(parse->vocabulary->units, first) == NOT_FOUND &&
           name_table_find(parse->vocabulary->sides, first) != NOT_FOUND;
}

static void repair_attribute(const LineParse *parse, const Form *form, const LineWord *word)
{
    Suggestion suggestion = suggestion_for(word->name);
    for (const char *const *own = form->attributes; *own; own++)
        suggestion_offer(&suggestion, *own);
    line_repair(parse, word,
                suggestion.best != NULL ? arena_format(parse->arena, "%s=%s", suggestion.best,
                                                       words_quote(word->value, parse->arena))
                                        : NULL);
}

static bool read_attributes(const LineParse *parse, const Keyword *keyword, Entry *entry)
{
    const Form *form = grammar_form(entry->kind);
    size_t bare_count = 0;
    for (const LineWord *word = parse->words; word < END_OF(parse->words, parse->count); word++) {
        const char *name = word->name;
        if (name == NULL && bare_count < MOST_BARE_WORDS)
            name = keyword->bare[bare_count++];
        if (name == NULL)
            return line_refuse_bare(parse, word);
        if (word->name == NULL && strcmp(name, "unit") == 0 && line_names_side(parse, word->value))
            name = "side";
        if (!line_set(parse, entry, name, word->value, word))
            return false;
        if (!form->takes_words && grammar_attribute(form, name) == NULL)
            repair_attribute(parse, form, word);
    }
    return true;
}

static bool is_list_of_options(const LineParse *parse)
{
    for (size_t i = 0; i < parse->count; i++)
        if (parse->words[i].name == NULL || name_equal(parse->words[i].name, "value"))
            return false;
    return true;
}

/* Caught here, since the replay's advice would be in XML. */
static bool is_cut_short(const LineParse *parse, const Keyword *keyword)
{
    for (size_t i = 0; i < parse->count; i++)
        if (parse->words[i].name != NULL)
            return false;
    return parse->count < keyword->least_words;
}

static bool read_after_keyword(LineParse *parse, const Keyword *keyword, TypedLine *typed)
{
    const LineWord first = parse->words[0];
    parse->words++;
    parse->count--;
    if (typed->entry == NULL) {
        const size_t most = *keyword->usage != '\0';
        if (parse->count > most)
            return words_refuse(&parse->line, parse->words[most].offset, "%s takes %s",
                                keyword->word, most ? "just one word" : "nothing after it");
        typed->topic = parse->count > 0 ? parse->words[0].value : NULL;
        return true;
    }
    Entry *entry = typed->entry;
    const State *state = parse->vocabulary->state;
    if (entry->kind == ELEMENT_UNIT && parse->count > 0 &&
        (keyword->bare[0] == NULL || line_lists_units(parse))) {
        const Fields fields = fields_of_element(
            state, ELEMENT_UNIT, &state->rules->attributes[OWNER_UNIT], parse->arena);
        return line_read_units(parse, &fields, entry);
    }
    if (!line_word_setup(parse, &first, entry->kind))
        return false;
    if (is_cut_short(parse, keyword))
        return words_refuse(&parse->line, first.offset, "there must be more: %s %s", keyword->word,
                            keyword->usage);
    if (entry->kind == ELEMENT_STANDING_MODIFIER)
        return line_read_modifier(parse, entry);
    if (entry->kind == ELEMENT_ORDER)
        return line_read_order(parse, false, entry);
    if (entry->kind == ELEMENT_OPTION && is_list_of_options(parse)) {
        for (size_t i = 0; i < parse->count; i++) {
            if (i > 0)
                entry = entry->next = entry_new(ELEMENT_OPTION, parse->arena);
            LineWord name = parse->words[i];
            name.value_offset = name.offset;
            line_set(parse, entry, "name", name.name, &name);
            line_set(parse, entry, "value", name.value, &parse->words[i]);
        }
        return true;
    }
    if (!read_attributes(parse, keyword, entry))
        return false;
    if (entry->kind == ELEMENT_TURN)
        entry_set(entry, "number",
                  arena_format(parse->arena, "%d", parse->vocabulary->last_turn + 1), parse->arena);
    return true;
}

static bool read_outcome(LineParse *parse, const LineWord *keyword, Entry *entry)
{
    LineWord winner;
    if (!words_take(&parse->line, &winner) ||
        (winner.name != NULL && !name_equal(winner.name, "winner")))
        return parse->line.problems->count == 0 &&
               words_refuse(&parse->line, keyword->offset,
                            "say who won: outcome SIDE [TEXT], or outcome draw [TEXT]");
    entry_set(entry, "winner", winner.value, parse->arena);
    const char *text = words_rest(&parse->line);
    entry->text = *text != '\0' ? text : NULL;
    return true;
}

static bool goes_on_to_say_house(const LineParse *parse)
{
    LineParse ahead = *parse;
    ahead.line.problems = &(Diagnostics){.arena = parse->arena};
    for (LineWord word; words_take(&ahead.line, &word);)
        if (word.name != NULL && name_equal(word.name, "house"))
            return true;
    return false;
}

/* A rule set or a house order may have the same name, and that comes first. `fight` keeps its
 * meaning where an order follows it, and no unit has that name. */
static bool gives_way(const LineParse *parse, const Keyword *keyword)
{
    const Vocabulary *vocabulary = parse->vocabulary;
    if (request_mends(keyword->request))
        return mending_gives_way(parse, keyword);
    if ((keyword->request == REQUEST_FIGHT || keyword->request == REQUEST_MAP ||
         keyword->request == REQUEST_NEXT) &&
        goes_on_to_say_house(parse))
        return true;
    if (order_find(vocabulary->rules, keyword->word) == NULL)
        return false;
    if (keyword->request != REQUEST_FIGHT)
        return keyword->element == ELEMENT_OUTCOME || strcmp(keyword->word, "photo") == 0 ||
               strcmp(keyword->word, "units") == 0 || keyword->request == REQUEST_MAP ||
               keyword->request == REQUEST_NEXT;
    LineParse ahead = *parse;
    ahead.line.problems = &(Diagnostics){.arena = parse->arena};
    LineWord second;
    return !words_take(&ahead.line, &second) || second.name != NULL ||
           order_find(vocabulary->rules, second.value) == NULL ||
           name_table_find(vocabulary->units, second.value) != NOT_FOUND;
}

static bool read_photo(LineParse *parse, const LineWord *keyword, Entry *entry)
{
    LineWord file;
    if (!words_take(&parse->line, &file) || *file.value == '\0')
        return parse->line.problems->count == 0 &&
               words_refuse(&parse->line, keyword->offset,
                            "there must be more: photo FILE [CAPTION]");
    const bool is_whole = file.name == NULL || name_equal(file.name, "image");
    entry_set(entry, "image", is_whole ? file.value : line_typed(parse, &file), parse->arena);
    const char *caption = words_rest(&parse->line);
    const size_t length = strlen(caption);
    const bool is_quoted =
        length > 2 && *caption == '"' && strchr(caption + 1, '"') == caption + length - 1;
    entry->text = is_quoted    ? arena_copy(parse->arena, caption + 1, length - 2)
                  : length > 0 ? caption
                               : NULL;
    return true;
}

static bool read_words(Position line, const Vocabulary *vocabulary, TypedLine *typed,
                       Diagnostics *problems)
{
    LineParse parse = {
        {line, (size_t)line.offset, problems, false}, vocabulary, problems->arena, NULL, 0, typed};
    LineWord first;
    if (!words_are_fit(&parse.line) || !words_take(&parse.line, &first))
        return problems->count == 0;
    const Keyword *keyword = first.name == NULL ? keyword_find(first.value) : NULL;
    if (keyword != NULL && gives_way(&parse, keyword))
        keyword = NULL;
    const ElementKind kind = keyword ? keyword->element : ELEMENT_ORDER;
    typed->request = keyword ? keyword->request : REQUEST_ENTRY;
    typed->entry = kind == ELEMENT_COUNT ? NULL : entry_new(kind, parse.arena);
    if (request_mends(typed->request))
        return true;
    if (kind == ELEMENT_NOTE && keyword->bare[0] != NULL)
        return read_photo(&parse, &first, typed->entry);
    if (kind == ELEMENT_NOTE) {
        typed->entry->text = words_rest(&parse.line);
        return *typed->entry->text != '\0' ||
               words_refuse(&parse.line, first.offset, "there must be more: note TEXT");
    }
    if (kind == ELEMENT_OUTCOME)
        return read_outcome(&parse, &first, typed->entry);
    LineWord word = first;
    LineWord *words = NULL;
    do {
        if (parse.count == MOST_WORDS)
            return words_refuse(&parse.line, word.offset,
                                "this line has too many words: the limit is %d", MOST_WORDS);
        *APPEND(parse.arena, words, parse.count) = word;
    } while (words_take(&parse.line, &word));
    parse.words = words;
    if (problems->count > 0)
        return false;
    return keyword ? read_after_keyword(&parse, keyword, typed)
                   : line_read_order(&parse, true, typed->entry);
}

bool line_read(Position line, const Vocabulary *vocabulary, TypedLine *typed, Diagnostics *problems)
{
    *typed = (TypedLine){.request = REQUEST_NOTHING};
    if (read_words(line, vocabulary, typed, problems))
        return true;
    trace_offer(&typed->trace, line, problems);
    return false;
}
