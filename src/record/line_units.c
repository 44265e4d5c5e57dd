/* The lines that list units: `unit`, and `units` for several that are alike. */
#include "record/line_meanings.h"

#include "base/number.h"
#include "replay/read_attribute.h"

#include <ctype.h>
#include <string.h>

enum { MOST_LIKE_UNITS = 100 };

typedef struct {
    const char **items;
    size_t count;
} Ids;

static bool is_capital(const char *word)
{
    return isupper((unsigned char)word[0]) && islower((unsigned char)word[1]);
}

/* Whether the word starts to say something of a unit. */
static bool describes(const LineParse *parse, const Fields *fields, size_t index)
{
    Direction direction = DIRECTION_N;
    for (size_t length = 1; length <= LONGEST_PHRASE; length++) {
        const char *phrase = line_phrase(parse, index, length);
        if (phrase == NULL)
            return length == 1;
        phrase = arena_copy(parse->arena, phrase, strcspn(phrase, ",:"));
        if (meanings_of_phrase(fields, phrase).count > 0 || line_is_filler(phrase) ||
            text_is_dice(phrase) || direction_parse(phrase, &direction))
            return true;
        for (size_t i = 0; i < fields->count; i++)
            if (!fields->items[i].is_quiet && field_is_called(&fields->items[i], phrase))
                return true;
    }
    return false;
}

/* "x4" */
static bool is_count(const LineParse *parse, const char *word, int *count)
{
    const Board *board = parse->vocabulary->state->board;
    GridCell cell;
    return word != NULL && *word == 'x' && number_parse(word + 1, count) &&
           (board == NULL || !cell_parse(word, &cell) || !grid_contains(&board->grid, cell));
}

static void remove_word(LineParse *parse, size_t index)
{
    LineWord *words = NULL;
    size_t count = 0;
    for (size_t i = 0; i < parse->count; i++)
        if (i != index)
            *APPEND(parse->arena, words, count) = parse->words[i];
    parse->words = words;
    parse->count = count;
}

static bool is_quoted(const LineParse *parse, const LineWord *word)
{
    return word->name == NULL && strcmp(line_typed(parse, word), word->value) != 0 &&
           strchr(word->value, ',') == NULL;
}

/* "unit Old Guard" may be one unit or two, and "unit French Line" need not be in line. */
static bool check_one_name(const LineParse *parse, const Fields *fields, const LineWord *keyword)
{
    size_t length = 1;
    bool means_more = false;
    for (const char *word = NULL; (word = line_phrase(parse, length, 1)) != NULL; length++) {
        const bool is_capitalised =
            is_capital(word) && !islower((unsigned char)*parse->words[0].value);
        const bool has_meaning = describes(parse, fields, length);
        if (!is_capitalised && (has_meaning || meanings_suggest(fields, word) != NULL))
            break;
        means_more |= has_meaning;
    }
    if (length == 1)
        return true;
    LineWord span = line_span(parse, 0, length);
    span.offset = keyword->offset;
    const char *name = line_phrase(parse, 0, length);
    line_repair(
        parse, &span,
        arena_format(parse->arena, "%s %s", keyword->value, words_quote(name, parse->arena)));
    if (means_more)
        line_repair(
            parse, &span,
            arena_format(parse->arena, "%s %s %s", keyword->value, parse->words[0].value,
                         name_spoken(parse->arena,
                                     name_fold(parse->arena, line_phrase(parse, 1, length - 1)))));
    else if (name_equal(keyword->value, "unit"))
        line_repair(parse, &span, arena_format(parse->arena, "units %s", name));
    return line_refuse_bare(parse, &parse->words[1]);
}

bool line_word_owner(LineParse *parse, const Fields *fields, const LineWord *keyword)
{
    size_t id = 0;
    while (id < parse->count && parse->words[id].name != NULL)
        id++;
    LineWord *words = ARENA_NEW(parse->arena, LineWord, parse->count + 1);
    for (size_t i = 0; i < parse->count; i++) {
        words[i] = parse->words[i];
        if (words[i].name != NULL && name_equal(words[i].name, "id"))
            id = parse->count;
    }
    parse->words = words;
    if (id == parse->count)
        return line_read_plain(parse, fields, 0);
    words[id].name = "id";
    if (id + 1 < parse->count && is_quoted(parse, &words[id + 1]) &&
        !describes(parse, fields, id + 1))
        words[id + 1].name = "name";
    if (id == 0) {
        words[0].name = NULL;
        if (!check_one_name(parse, fields, keyword))
            return false;
    }
    return line_read_plain(parse, fields, id == 0);
}

static bool number_ids(LineParse *parse, const LineWord *stem, int count, Ids *ids)
{
    if (count < 1 || count > MOST_LIKE_UNITS)
        return words_refuse(&parse->line, stem->offset, "a line can list from 1 to %d units",
                            MOST_LIKE_UNITS);
    for (int number = 1; ids->count < (size_t)count; number++) {
        const char *id = arena_format(parse->arena, "%s%d", stem->value, number);
        if (state_find(parse->vocabulary->state, OWNER_UNIT, id) == NULL)
            *APPEND(parse->arena, ids->items, ids->count) = id;
    }
    return true;
}

/* "units 3 archers" are archers, unless the line says otherwise. */
static void take_stem_as_value(const Fields *fields, const char *stem, Entry *entry)
{
    const Meanings meanings = meanings_of_phrase(fields, stem);
    if (meanings.count == 1 && meanings.items[0].field->kind == FIELD_STATED &&
        meanings.items[0].field->type->kind == TYPE_WORD && meanings.items[0].field->type->high > 1)
        entry_set(entry, field_name(meanings.items[0].field, fields->arena),
                  meanings.items[0].value, fields->arena);
}

/* Takes the ids off the front of the line. */
static bool take_ids(LineParse *parse, const Fields *fields, Ids *ids, const char **stem)
{
    const char *first = line_phrase(parse, 0, 1);
    const char *second = line_phrase(parse, 1, 1);
    int count = 0;
    size_t taken = 1;
    if (first == NULL)
        return words_refuse(&parse->line, parse->words[0].offset,
                            "their names must come first: units ID,ID... or units NUMBER ID");
    if (second != NULL && (number_parse(first, &count) || is_count(parse, second, &count))) {
        const LineWord *word = &parse->words[number_parse(first, &count)];
        *stem = word->value;
        taken = 2;
        if (!number_ids(parse, word, count, ids))
            return false;
    } else if (strchr(first, ',') != NULL) {
        for (const char *id = NULL; (id = field_next_item(&first, parse->arena));)
            *APPEND(parse->arena, ids->items, ids->count) = id;
        if (second != NULL && name_equal(second, "and") && line_phrase(parse, 2, 1) != NULL) {
            *APPEND(parse->arena, ids->items, ids->count) = parse->words[2].value;
            taken = 3;
        }
    } else if (second != NULL && describes(parse, fields, 0)) {
        LineWord span = line_span(parse, 0, 2);
        line_repair(parse, &span, arena_format(parse->arena, "%s,%s", first, second));
        return words_refuse(&parse->line, span.offset,
                            "\"%s\" could be a name or a description; put commas between the names",
                            first);
    } else {
        *APPEND(parse->arena, ids->items, ids->count) = first;
        for (; (second = line_phrase(parse, taken, 1)) != NULL; taken++) {
            if (name_equal(second, "and"))
                continue;
            if (describes(parse, fields, taken))
                break;
            *APPEND(parse->arena, ids->items, ids->count) = second;
        }
    }
    while (taken-- > 0)
        remove_word(parse, 0);
    return ids->count > 0 || words_refuse(&parse->line, 0, "this names no units");
}

/* Cells in a row are one list. */
static void join_cells(LineParse *parse)
{
    GridCell cell;
    LineWord *words = NULL;
    size_t count = 0;
    bool follows_cell = false;
    for (size_t i = 0; i < parse->count; i++) {
        const LineWord *word = &parse->words[i];
        const bool is_cell = cell_parse(word->value, &cell);
        if (follows_cell && is_cell && word->name == NULL) {
            words[count - 1].value =
                arena_format(parse->arena, "%s,%s", words[count - 1].value, word->value);
            words[count - 1].end = word->end;
        } else {
            *APPEND(parse->arena, words, count) = *word;
        }
        follows_cell = is_cell && (word->name == NULL || name_equal(word->name, "at"));
    }
    parse->words = words;
    parse->count = count;
}

static bool give_words(const LineParse *parse, Entry *entry, size_t index, size_t count)
{
    for (const LineWord *word = parse->words; word < END_OF(parse->words, parse->count); word++) {
        const char *value = word->value;
        if (name_equal(word->name, "at") && !field_is_open(value) && !name_equal(value, "off")) {
            size_t cells = 0;
            const char *rest = word->value;
            for (const char *item = NULL; (item = field_next_item(&rest, parse->arena)); cells++)
                value = cells == index ? item : value;
            if (cells != count)
                return words_refuse(&parse->line, word->value_offset,
                                    "there are %zu units and %zu cell%s; give one for each", count,
                                    cells, plural(cells));
        }
        if (!line_set(parse, entry, word->name, value, word))
            return false;
    }
    return true;
}

bool line_lists_units(const LineParse *parse)
{
    int count = 0;
    return line_phrase(parse, 0, 1) != NULL && is_count(parse, line_phrase(parse, 1, 1), &count);
}

bool line_read_units(LineParse *parse, const Fields *fields, Entry *entry)
{
    const LineWord names = parse->words[0];
    const char *stem = NULL;
    Ids ids = {0};
    if (!take_ids(parse, fields, &ids, &stem))
        return false;
    if (ids.count > MOST_LIKE_UNITS)
        return words_refuse(&parse->line, names.offset, "a line can list from 1 to %d units",
                            MOST_LIKE_UNITS);
    join_cells(parse);
    if (!line_read_plain(parse, fields, 0))
        return false;
    Text added = text_new(parse->arena);
    for (size_t i = 0; i < ids.count; i++) {
        if (i > 0)
            entry = entry->next = entry_new(ELEMENT_UNIT, parse->arena);
        line_set(parse, entry, "id", ids.items[i], &names);
        if (!give_words(parse, entry, i, ids.count))
            return false;
        if (stem != NULL)
            take_stem_as_value(fields, stem, entry);
        text_list_separator(&added, i, ids.count, " and ");
        text_add(&added, ids.items[i]);
    }
    line_remark(parse, arena_format(parse->arena, "this adds %s", text_string(&added)));
    return true;
}
