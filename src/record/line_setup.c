/* Players' ways of wording the lines that are not orders. Each is put into the keyword's own form,
 * and a line that is in that form already is left as it is. */
#include "record/line_meanings.h"

#include "base/number.h"

#include <string.h>

typedef struct {
    LineWord *items;
    size_t count;
} WordList;

static void add(const LineParse *parse, WordList *list, LineWord word, const char *name,
                const char *value)
{
    word.name = name;
    word.value = value;
    *APPEND(parse->arena, list->items, list->count) = word;
}

static void replace_words(LineParse *parse, WordList list, size_t taken)
{
    for (size_t i = taken; i < parse->count; i++)
        *APPEND(parse->arena, list.items, list.count) = parse->words[i];
    parse->words = list.items;
    parse->count = list.count;
}

static size_t count_bare(const LineParse *parse)
{
    size_t count = 0;
    while (line_phrase(parse, count, 1) != NULL)
        count++;
    return count;
}

static bool starts_with_cell(const LineParse *parse, const char *text)
{
    size_t length = 0;
    const char *first = arena_copy(parse->arena, text, strcspn(text, ","));
    GridCell cell;
    return cell_parse(cell_block_end(first, &length), &cell);
}

static const char *terrain_called(const LineParse *parse, const char *name, const LineWord *word)
{
    const BoardRules *board = &parse->vocabulary->rules->board;
    const size_t kind = name_table_find(&board->terrain_names, name);
    if (kind != NOT_FOUND)
        return board->terrains[kind].heading.id;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < board->terrain_names.capacity; i++)
        if (name_table_at(&board->terrain_names, i) != NULL)
            suggestion_offer(&suggestion, name_table_at(&board->terrain_names, i));
    if (suggestion.best != NULL)
        line_repair(parse, word, words_quote(suggestion.best, parse->arena));
    return name;
}

/* "wood C4 C5", "rough ground at C4 to E6", "C4 C5 wood". */
static void word_terrain(LineParse *parse)
{
    const size_t count = count_bare(parse);
    if (count < 2)
        return;
    const bool cells_first = starts_with_cell(parse, parse->words[0].value) &&
                             !starts_with_cell(parse, parse->words[count - 1].value);
    Text type = text_new(parse->arena);
    Text cells = text_new(parse->arena);
    LineWord spans[2] = {parse->words[0], parse->words[0]};
    for (size_t i = 0; i < count; i++) {
        const char *word = parse->words[i].value;
        const bool is_cell = (i > 0 || cells_first) && starts_with_cell(parse, word);
        if (!is_cell && i > 0 && i + 1 < count && line_is_filler(word))
            continue;
        const bool is_type = !is_cell && (cells_first || (cells.length == 0 && i + 1 < count));
        Text *text = is_type ? &type : &cells;
        if (text->length == 0)
            spans[is_type] = parse->words[i];
        spans[is_type].end = parse->words[i].end;
        text_separate(text, is_type                                                ? " "
                            : i > 0 && name_equal(parse->words[i - 1].value, "to") ? ":"
                                                                                   : ",");
        text_add(text, word);
    }
    WordList list = {0};
    add(parse, &list, spans[1], NULL, terrain_called(parse, text_string(&type), &spans[1]));
    add(parse, &list, spans[0], NULL, text_string(&cells));
    replace_words(parse, list, count);
}

/* "9x8 hexes", "8 by 8". */
static void word_board(LineParse *parse)
{
    static const char *const sizes[] = {"columns", "rows"};
    const size_t count = count_bare(parse);
    size_t numbers = 0;
    WordList list = {0};
    for (const LineWord *word = parse->words; word < END_OF(parse->words, count); word++) {
        const char *cross = strpbrk(word->value, "xX");
        const char *before = arena_copy(parse->arena, word->value, strcspn(word->value, "xX"));
        int size = 0;
        if (cross != NULL && numbers == 0 && number_parse(before, &size) &&
            number_parse(cross + 1, &size)) {
            add(parse, &list, *word, sizes[numbers++], before);
            add(parse, &list, *word, sizes[numbers++], cross + 1);
        } else if (number_parse(word->value, &size) && numbers < 2) {
            add(parse, &list, *word, sizes[numbers++], word->value);
        } else if (name_equal(word->value, "hexes") || name_equal(word->value, "squares")) {
            add(parse, &list, *word, "grid", name_equal(word->value, "hexes") ? "hex" : "square");
        } else if (!name_equal(word->value, "x") && !line_is_filler(word->value)) {
            add(parse, &list, *word, "grid", word->value);
        }
    }
    if (numbers == 2)
        replace_words(parse, list, count);
}

/* The die that every roll of the rules is made with, or NULL. */
static const char *only_die(const Rules *rules)
{
    const Die *found = NULL;
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        for (const Roll *roll = order->rolls; roll < END_OF(order->rolls, order->roll_count);
             roll++) {
            if (roll->draw != NULL)
                continue;
            if (!expr_is_fixed(roll->die) ||
                (found != NULL && found != &rules->dice[roll->die->value]))
                return NULL;
            found = &rules->dice[roll->die->value];
        }
    }
    return found != NULL ? found->heading.id : NULL;
}

/* "initiative french 4" and "morale french d6 4 3". */
static void word_loose_roll(LineParse *parse)
{
    const size_t count = count_bare(parse);
    const bool lacks_die =
        count > 2 && count == parse->count && text_is_dice(parse->words[2].value);
    const size_t first = lacks_die ? 2 : 3;
    if (count <= first)
        return;
    const LineWord span = line_span(parse, first, count - first);
    const char *die = only_die(parse->vocabulary->rules);
    if (lacks_die && die == NULL) {
        line_repair(parse, &span, arena_format(parse->arena, "d6 %s", line_typed(parse, &span)));
        return;
    }
    WordList list = {0};
    Text dice = text_new(parse->arena);
    for (size_t i = 0; i < first; i++)
        add(parse, &list, parse->words[i], NULL, parse->words[i].value);
    if (lacks_die)
        add(parse, &list, span, NULL, die);
    for (size_t i = first; i < count; i++) {
        text_separate(&dice, ",");
        text_add(&dice, parse->words[i].value);
    }
    add(parse, &list, span, "dice", text_string(&dice));
    replace_words(parse, list, count);
}

static bool word_options(LineParse *parse)
{
    const State *state = parse->vocabulary->state;
    const Fields fields =
        fields_of_element(state, ELEMENT_OPTION, &state->rules->options, parse->arena);
    for (const LineWord *word = parse->words; word < END_OF(parse->words, parse->count); word++) {
        const char *name = word->name ? word->name : word->value;
        if (name_equal(name, "value") || (word->name != NULL && name_equal(name, "name")))
            return true;
    }
    const char *name = parse->count == 2 ? line_phrase(parse, 0, 1) : NULL;
    if (name != NULL && line_phrase(parse, 1, 1) != NULL &&
        (name_table_find(&state->rules->options.names, name) != NOT_FOUND ||
         (meanings_of_phrase(&fields, name).count == 0 &&
          meanings_of_phrase(&fields, line_phrase(parse, 0, 2)).count == 0))) {
        WordList list = {0};
        add(parse, &list, line_span(parse, 0, 2), name, parse->words[1].value);
        list.items[0].value_offset = parse->words[1].offset;
        replace_words(parse, list, 2);
    }
    return line_read_plain(parse, &fields, 0);
}

static bool word_statement(LineParse *parse, ElementKind kind)
{
    const State *state = parse->vocabulary->state;
    const char *who = line_phrase(parse, 0, 1);
    if (who == NULL)
        return true;
    size_t length = 0;
    const Owner *owner = line_owner_at(parse, 0, &length);
    if (owner != NULL && length > 1) {
        WordList list = {0};
        add(parse, &list, line_span(parse, 0, length), NULL, owner->id);
        replace_words(parse, list, length);
    }
    const bool is_side = owner ? owner->kind == OWNER_SIDE : line_names_side(parse, who);
    const Fields fields = fields_of_element(
        state, kind, &state->rules->attributes[is_side ? OWNER_SIDE : OWNER_UNIT], parse->arena);
    Suggestion suggestion = suggestion_for(who);
    if (owner == NULL && strchr(who, ',') == NULL)
        field_suggest_values(&fields, &(Field){.kind = FIELD_ROLE}, &suggestion);
    if (suggestion.best != NULL)
        line_repair(parse, &parse->words[0], words_quote(suggestion.best, parse->arena));
    return line_read_plain(parse, &fields, 1);
}

static bool word_turn(LineParse *parse)
{
    const State *state = parse->vocabulary->state;
    const Fields fields =
        fields_of_element(state, ELEMENT_TURN, &state->rules->attributes[OWNER_TURN], parse->arena);
    WordList list = {0};
    bool has_number = false;
    for (const LineWord *word = parse->words; word < END_OF(parse->words, parse->count); word++) {
        int number = 0;
        const bool is_number =
            word->name == NULL && !has_number &&
            (number_parse(word->value, &number) || strcmp(word->value, "?") == 0 ||
             (parse->count == 1 && meanings_of_phrase(&fields, word->value).count == 0));
        has_number |= is_number;
        add(parse, &list, *word, is_number ? "number" : word->name, word->value);
    }
    replace_words(parse, list, parse->count);
    return line_read_plain(parse, &fields, 0);
}

/* "unit a,b" or "unit 3 archers". */
static bool looks_like_several(const LineParse *parse)
{
    const char *id = parse->words[0].value;
    int count = 0;
    return strcmp(line_typed(parse, &parse->words[0]), id) == 0 &&
           (strchr(id, ',') != NULL ||
            (number_is_one_digit(id, &count) && count > 1 && count_bare(parse) > 1));
}

bool line_word_setup(LineParse *parse, const LineWord *keyword, ElementKind kind)
{
    const State *state = parse->vocabulary->state;
    const size_t bare = count_bare(parse);
    if (kind == ELEMENT_TERRAIN)
        word_terrain(parse);
    if (kind == ELEMENT_BOARD)
        word_board(parse);
    if (kind == ELEMENT_LOOSE_ROLL)
        word_loose_roll(parse);
    if (kind == ELEMENT_REPORT && bare > 1) {
        const LineWord title = line_span(parse, 0, bare);
        line_repair(parse, &title, words_quote(line_phrase(parse, 0, bare), parse->arena));
    }
    if (kind == ELEMENT_OPTION)
        return word_options(parse);
    if (kind == ELEMENT_STATE || kind == ELEMENT_CHANGE)
        return word_statement(parse, kind);
    if (kind == ELEMENT_TURN)
        return word_turn(parse);
    if (kind != ELEMENT_UNIT && kind != ELEMENT_SIDE)
        return true;
    const Fields fields = fields_of_element(
        state, kind, &state->rules->attributes[kind == ELEMENT_UNIT ? OWNER_UNIT : OWNER_SIDE],
        parse->arena);
    if (kind == ELEMENT_UNIT && bare > 0 && looks_like_several(parse))
        line_remark(parse, arena_format(parse->arena,
                                        "this is one unit, called \"%s\"; for several, undo it and "
                                        "start the line with units",
                                        parse->words[0].value));
    return line_word_owner(parse, &fields, keyword);
}
