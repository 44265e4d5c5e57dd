#include "record/line.h"

#include "base/memory.h"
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
     "NAME VALUE",
     "A house modifier for the whole game"},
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
     "TYPE CELL,...",
     "Put terrain on it"},
    {"side", REQUEST_ENTRY, ELEMENT_SIDE, {"id"}, 1, "ID", "Start an army"},
    {"unit", REQUEST_ENTRY, ELEMENT_UNIT, {"id"}, 1, "ID", "Add a unit to it"},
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
    {"odds",
     REQUEST_ODDS,
     ELEMENT_ORDER,
     {NULL},
     1,
     "TYPE UNIT [TARGET]",
     "The chances of an order, as things stand"},
    {"show", REQUEST_SHOW, ELEMENT_COUNT, {NULL}, 0, "[WHO]", "How things stand"},
    {"undo", REQUEST_UNDO, ELEMENT_COUNT, {NULL}, 0, "", "Take back the last line"},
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

bool jotting_set(const Jotting *jotting, Entry *entry, const char *name, const char *value,
                 const Word *word)
{
    const char *joined = name_joined(jotting->arena, name);
    if (!is_attribute_name(joined))
        return words_refuse(&jotting->line, word->offset, "\"%s\" cannot stand before \"=\"", name);
    return entry_set(entry, joined, value, jotting->arena) ||
           words_refuse(&jotting->line, word->offset, "this line gives \"%s\" twice",
                        word->name ? word->name : name);
}

bool jotting_refuse_bare(const Jotting *jotting, const Word *word)
{
    words_refuse(&jotting->line, word->offset, "\"%s\" is a word too many", word->value);
    diagnostics_note(
        jotting->line.problems,
        "give it a value, as in %s=yes, or put \"double quotes\" round a name with spaces",
        word->value);
    return false;
}

bool jotting_names_side(const Jotting *jotting, const char *list)
{
    const char *first = arena_copy(jotting->arena, list, strcspn(list, ","));
    return name_table_find(jotting->vocabulary->units, first) == NOT_FOUND &&
           name_table_find(jotting->vocabulary->sides, first) != NOT_FOUND;
}

static bool read_attributes(const Jotting *jotting, const Keyword *keyword, Entry *entry)
{
    size_t bare_count = 0;
    for (const Word *word = jotting->words; word < jotting->words + jotting->count; word++) {
        const char *name = word->name;
        if (name == NULL && bare_count < MOST_BARE_WORDS)
            name = keyword->bare[bare_count++];
        if (name == NULL)
            return jotting_refuse_bare(jotting, word);
        if (word->name == NULL && strcmp(name, "unit") == 0 &&
            jotting_names_side(jotting, word->value))
            name = "side";
        if (!jotting_set(jotting, entry, name, word->value, word))
            return false;
    }
    return true;
}

static bool is_list_of_options(const Jotting *jotting)
{
    for (size_t i = 0; i < jotting->count; i++)
        if (jotting->words[i].name == NULL || name_equal(jotting->words[i].name, "value"))
            return false;
    return true;
}

static void read_options(const Jotting *jotting, Entry *entry)
{
    for (size_t i = 0; i < jotting->count; i++) {
        if (i > 0)
            entry = entry->next = entry_new(ELEMENT_OPTION, jotting->arena);
        entry_set(entry, "name", jotting->words[i].name, jotting->arena);
        entry_set(entry, "value", jotting->words[i].value, jotting->arena);
    }
}

static bool read_entry(const Jotting *jotting, const Keyword *keyword, Entry *entry)
{
    if (entry->kind == ELEMENT_ORDER)
        return jotting_read_order(jotting, false, entry);
    if (entry->kind == ELEMENT_OPTION && is_list_of_options(jotting))
        read_options(jotting, entry);
    else if (!read_attributes(jotting, keyword, entry))
        return false;
    if (entry->kind == ELEMENT_STANDING_MODIFIER)
        entry_set(entry, "house", "yes", jotting->arena);
    if (entry->kind == ELEMENT_TURN)
        entry_set(entry, "number",
                  arena_format(jotting->arena, "%d", jotting->vocabulary->last_turn + 1),
                  jotting->arena);
    return true;
}

static bool read_topic(const Jotting *jotting, const Keyword *keyword, Note *note)
{
    const size_t most = *keyword->usage != '\0';
    if (jotting->count > most)
        return words_refuse(&jotting->line, jotting->words[most].offset, "%s takes %s",
                            keyword->word, most ? "just one word" : "nothing after it");
    note->topic = jotting->count > 0 ? jotting->words[0].value : NULL;
    return true;
}

static bool take_all(Jotting *jotting, Word first)
{
    Word *words = NULL;
    do {
        if (jotting->count == MOST_WORDS)
            return words_refuse(&jotting->line, first.offset,
                                "this line has too many words: the limit is %d", MOST_WORDS);
        *APPEND(jotting->arena, words, jotting->count) = first;
    } while (words_take(&jotting->line, &first));
    jotting->words = words;
    return jotting->line.problems->count == 0;
}

/* Caught here, since the replay's advice would be in XML. */
static bool is_cut_short(const Jotting *jotting, const Keyword *keyword)
{
    for (size_t i = 0; i < jotting->count; i++)
        if (jotting->words[i].name != NULL)
            return false;
    return jotting->count < keyword->least_words;
}

static bool read_after_keyword(Jotting *jotting, const Keyword *keyword, Note *note)
{
    const size_t offset = jotting->words[0].offset;
    jotting->words++;
    jotting->count--;
    if (note->entry == NULL)
        return read_topic(jotting, keyword, note);
    if (is_cut_short(jotting, keyword))
        return words_refuse(&jotting->line, offset, "there must be more: %s %s", keyword->word,
                            keyword->usage);
    return read_entry(jotting, keyword, note->entry);
}

bool note_read(Position line, const Vocabulary *vocabulary, Note *note, Diagnostics *problems)
{
    Jotting jotting = {{line, 0, problems}, vocabulary, problems->arena, NULL, 0};
    *note = (Note){REQUEST_NOTHING, NULL, NULL};
    Word first;
    if (!words_are_fit(&jotting.line) || !words_take(&jotting.line, &first))
        return problems->count == 0;
    const Keyword *keyword = first.name == NULL ? keyword_find(first.value) : NULL;
    const ElementKind kind = keyword ? keyword->element : ELEMENT_ORDER;
    note->request = keyword ? keyword->request : REQUEST_ENTRY;
    note->entry = kind == ELEMENT_COUNT ? NULL : entry_new(kind, jotting.arena);
    if (kind == ELEMENT_NOTE) {
        note->entry->text = words_rest(&jotting.line);
        return *note->entry->text != '\0' ||
               words_refuse(&jotting.line, first.offset, "there must be more: note TEXT");
    }
    if (!take_all(&jotting, first))
        return false;
    return keyword ? read_after_keyword(&jotting, keyword, note)
                   : jotting_read_order(&jotting, true, note->entry);
}
