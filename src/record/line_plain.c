/* Words without "=": `tired`, `3 paces`, `to E3`, `5 hit`. */
#include "record/line_meanings.h"

#include "base/memory.h"
#include "base/number.h"
#include "replay/read_attribute.h"

#include <string.h>

bool line_is_filler(const char *word)
{
    static const char *const fillers[] = {"a",    "against", "an",   "and", "are",  "at", "by",
                                          "for",  "in",      "into", "is",  "of",   "on", "the",
                                          "then", "to",      "v",    "vs",  "with", "->"};
    for (size_t i = 0; i < COUNT_OF(fillers); i++)
        if (name_equal(word, fillers[i]))
            return true;
    return false;
}

const char *line_phrase(const LineParse *parse, size_t first, size_t length)
{
    Text text = text_new(parse->arena);
    for (size_t i = first; i < first + length; i++) {
        if (i >= parse->count || parse->words[i].name != NULL)
            return NULL;
        if (length == 1)
            return parse->words[i].value;
        text_separate(&text, " ");
        text_add(&text, parse->words[i].value);
    }
    return text_string(&text);
}

LineWord line_span(const LineParse *parse, size_t first, size_t length)
{
    LineWord span = parse->words[first];
    span.end = parse->words[first + length - 1].end;
    return span;
}

const Owner *line_owner_at(const LineParse *parse, size_t first, size_t *length)
{
    const State *state = parse->vocabulary->state;
    for (*length = LONGEST_PHRASE; *length > 0; --*length) {
        const char *phrase = line_phrase(parse, first, *length);
        for (OwnerKind kind = OWNER_UNIT; phrase != NULL && kind <= OWNER_SIDE; kind++)
            if (state_find(state, kind, phrase) != NULL)
                return state_find(state, kind, phrase);
    }
    return NULL;
}

bool plain_cut_at_commas(PlainReader *reader)
{
    LineParse *parse = reader->parse;
    const LineWord *whole = &parse->words[reader->next];
    LineWords pieces = {parse->line.start, whole->offset, &(Diagnostics){.arena = parse->arena},
                        true};
    LineWord *words = NULL;
    size_t count = 0;
    for (size_t i = 0; i < reader->next; i++)
        *APPEND(parse->arena, words, count) = parse->words[i];
    for (LineWord piece; pieces.next < whole->end && words_take(&pieces, &piece);)
        *APPEND(parse->arena, words, count) = piece;
    if (pieces.problems->count > 0 || count == reader->next || count > MOST_WORDS ||
        (count == reader->next + 1 && strcmp(words[count - 1].value, whole->value) == 0))
        return false;
    for (size_t i = reader->next + 1; i < parse->count; i++)
        *APPEND(parse->arena, words, count) = parse->words[i];
    parse->words = words;
    parse->count = count;
    return true;
}

static const char *phrase_at(const PlainReader *reader, size_t ahead, size_t length)
{
    return line_phrase(reader->parse, reader->next + ahead, length);
}

static bool is_signed(const char *text)
{
    return *text == '+' || number_dash_length(text, strlen(text)) > 0;
}

/* What a name and a value mean together, whichever came first. */
static Meanings meanings_of_pair(const PlainReader *reader, const char *name, const char *text)
{
    const Fields *fields = reader->fields;
    Meanings meanings = {0};
    if (name == NULL || text == NULL || *text == '\0')
        return meanings;
    if (*name != '\0' && name[strlen(name) - 1] == ':')
        name = arena_copy(fields->arena, name, strlen(name) - 1);
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        if (field->is_quiet || !field_is_called(field, name) ||
            (field->kind == FIELD_MODIFIER && !is_signed(text)))
            continue;
        const bool takes_anything =
            field->kind == FIELD_TEXT || (field->type != NULL && field->type->kind == TYPE_NAME);
        const bool is_flag = field->type != NULL && field->type->kind == TYPE_YES_NO;
        const bool is_own_dice = field->kind == FIELD_RESULT && field->roll != NULL;
        if (takes_anything ? strchr(text, ' ') != NULL
                           : (is_flag || is_own_dice) && (text_is_dice(text) || is_signed(text)))
            continue;
        const char *value = plain_value(fields, field, text);
        if (value != NULL && (strchr(text, ' ') == NULL || !text_is_dice(text)))
            meanings_add(&meanings, field, value, fields->arena);
    }
    return meanings;
}

static Meanings spanning(const PlainReader *reader, Meanings meanings, size_t ahead, size_t length)
{
    if (meanings.count > 0)
        meanings.span = line_span(reader->parse, reader->next + ahead, length);
    return meanings;
}

/* "range 3". `*length` is how many words it takes. */
static Meanings name_then_value(const PlainReader *reader, size_t ahead, size_t *length)
{
    for (size_t names = LONGEST_PHRASE - 1; names > 0; names--) {
        const char *name = phrase_at(reader, ahead, names);
        for (size_t values = LONGEST_PHRASE - 1; name != NULL && values > 0; values--) {
            const Meanings meanings =
                meanings_of_pair(reader, name, phrase_at(reader, ahead + names, values));
            *length = names + values;
            if (meanings.count > 0)
                return spanning(reader, meanings, ahead, *length);
        }
    }
    return (Meanings){0};
}

/* "3 paces", but not in "5 range 3", where the name has a value of its own. */
static Meanings value_then_name(const PlainReader *reader, size_t ahead, size_t *length)
{
    for (size_t names = LONGEST_PHRASE - 1; names > 0; names--) {
        const Meanings all = meanings_of_pair(reader, phrase_at(reader, ahead + 1, names),
                                              phrase_at(reader, ahead, 1));
        Meanings meanings = {0};
        for (size_t i = 0; i < all.count; i++)
            if (all.items[i].field->kind == FIELD_MODIFIER ||
                (all.items[i].field->type != NULL && all.items[i].field->type->kind != TYPE_NAME &&
                 !(all.items[i].field->kind == FIELD_RESULT && all.items[i].field->roll != NULL)))
                *APPEND(reader->parse->arena, meanings.items, meanings.count) = all.items[i];
        size_t taken = 0;
        if (meanings.count == 0)
            continue;
        if (name_then_value(reader, ahead + 1, &taken).count > 0 &&
            value_then_name(reader, ahead + 1 + names, &taken).count == 0)
            break;
        *length = 1 + names;
        return spanning(reader, meanings, ahead, *length);
    }
    return (Meanings){0};
}

static bool has_several_dice(const Field *field)
{
    const Roll *roll = field->roll;
    return field->kind == FIELD_DICE &&
           (!expr_is_fixed(roll->number) || roll->number->value > 1 || !roll->is_plain);
}

static void take_word(PlainReader *reader, Meanings *meanings)
{
    const LineWord *word = &reader->parse->words[reader->next++];
    for (size_t i = 0; i < meanings->count; i++)
        meanings->items[i].value =
            arena_format(reader->parse->arena, "%s,%s", meanings->items[i].value, word->value);
    meanings->span.end = word->end;
}

static bool names_goal(const LineParse *parse)
{
    for (const LineWord *word = parse->words; word < END_OF(parse->words, parse->count); word++)
        if (name_equal(word->name != NULL ? word->name : word->value, "to"))
            return true;
    return false;
}

void plain_take_rest_of_list(PlainReader *reader, Meanings *meanings)
{
    const Field *first = meanings->items[0].field;
    const char *more = NULL;
    if (meanings->count == 1 && first->kind == FIELD_CELL && strcmp(first->own, "via") == 0 &&
        names_goal(reader->parse))
        while ((more = phrase_at(reader, 0, 1)) != NULL && field_takes(reader->fields, first, more))
            take_word(reader, meanings);
    for (size_t i = 0; i < meanings->count; i++)
        if (!has_several_dice(meanings->items[i].field) ||
            !text_is_dice(meanings->items[i].value) ||
            strchr(meanings->items[i].value, ',') != NULL)
            return;
    size_t length = 0;
    while ((more = phrase_at(reader, 0, 1)) != NULL && text_is_dice(more) &&
           value_then_name(reader, 0, &length).count == 0)
        take_word(reader, meanings);
}

/* "5 hit" or "5:hit". */
static Meanings dice_then_result(const PlainReader *reader, size_t *length)
{
    const Fields *fields = reader->fields;
    const char *dice = phrase_at(reader, 0, 1);
    const bool is_joined = strchr(dice, ':') != NULL;
    Meanings meanings = {0};
    if (!is_joined && !text_is_dice(dice))
        return meanings;
    for (size_t words = is_joined ? 1 : LONGEST_PHRASE - 1; words > 0 && !meanings.count; words--) {
        const char *result = phrase_at(reader, 1, words);
        if (!is_joined && (result == NULL || text_is_dice(result)))
            continue;
        const char *text = is_joined ? dice : arena_format(fields->arena, "%s:%s", dice, result);
        for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
             field++) {
            const char *value = field->kind == FIELD_DICE ? plain_value(fields, field, text) : NULL;
            if (value != NULL)
                meanings_add(&meanings, field, value, fields->arena);
        }
        *length = is_joined ? 1 : 1 + words;
    }
    return spanning(reader, meanings, 0, *length);
}

static bool lacks_role(const PlainReader *reader)
{
    const OrderType *order = reader->fields->order;
    return order != NULL && reader->roles_filled < order->role_count &&
           !order->roles[reader->roles_filled].optional;
}

/* A lone cell is where a unit goes, and a compass point after a cell is how it faces. */
static Meanings place_alone(const PlainReader *reader, Meanings meanings, const char *phrase)
{
    const Fields *fields = reader->fields;
    const char *after = phrase_at(reader, 1, 1);
    const bool follows_cell = reader->last != NULL && reader->last->kind == FIELD_CELL;
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        if (field->head != NULL || field->is_quiet)
            continue;
        const bool is_goal =
            field->kind == FIELD_CELL && strcmp(field->own, "to") == 0 &&
            strchr(phrase, ',') == NULL && reader->given[field - fields->items] == NULL &&
            (after == NULL || !(field_takes(fields, field, after) || name_equal(after, "to")));
        if (is_goal && field_takes(fields, field, phrase) && !field_is_open(phrase)) {
            Meanings goal = {0};
            for (size_t i = 0; i < meanings.count; i++)
                if (meanings.items[i].field == field || meanings.items[i].field->kind != FIELD_CELL)
                    *APPEND(fields->arena, goal.items, goal.count) = meanings.items[i];
            return goal;
        }
        if (field->kind == FIELD_FACING && (follows_cell || fields->order == NULL) &&
            field_takes(fields, field, phrase) && !field_is_open(phrase))
            meanings_add(&meanings, field, phrase, fields->arena);
    }
    return meanings;
}

static Meanings phrase_alone(const PlainReader *reader, size_t length)
{
    const char *phrase = phrase_at(reader, 0, length);
    Meanings kept = {0};
    if (phrase == NULL || (length > 1 && text_is_dice(phrase)))
        return kept;
    const Meanings all = meanings_of_phrase(reader->fields, phrase);
    /* Where a unit is still to be named, a word that describes one is more likely its name. */
    const bool awaits_name = lacks_role(reader) && reader->subject == NOT_FOUND;
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].field->head == NULL || all.items[i].field->kind == FIELD_CELL ||
            !awaits_name)
            *APPEND(reader->parse->arena, kept.items, kept.count) = all.items[i];
    return spanning(reader, length == 1 ? place_alone(reader, kept, phrase) : kept, 0, length);
}

/* "6 4 2", where only one roll could have so many dice. */
static Meanings row_of_dice(const PlainReader *reader)
{
    const Fields *fields = reader->fields;
    const char *first = phrase_at(reader, 0, 1);
    const char *second = phrase_at(reader, 1, 1);
    Meanings meanings = {0};
    size_t length = 0;
    if (second == NULL || !text_is_dice(first) || !text_is_dice(second) ||
        strchr(first, ',') != NULL || value_then_name(reader, 1, &length).count > 0)
        return meanings;
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count); field++)
        if (field->kind == FIELD_DICE && reader->given[field - fields->items] == NULL)
            meanings_add(&meanings, field, first, fields->arena);
    return meanings.count == 1 && has_several_dice(meanings.items[0].field)
               ? spanning(reader, meanings, 0, 1)
               : (Meanings){0};
}

static Meanings find_meanings(const PlainReader *reader, size_t *length)
{
    Meanings meanings;
    for (*length = LONGEST_PHRASE; *length > 1; --*length)
        if ((meanings = phrase_alone(reader, *length)).count > 0) {
            /* The words may be the name of something, as in "long range no". */
            size_t longer = 0;
            if (name_then_value(reader, 0, &longer).count == 0 || longer <= *length)
                return meanings;
        }
    if ((meanings = name_then_value(reader, 0, length)).count > 0 ||
        (meanings = value_then_name(reader, 0, length)).count > 0 ||
        (meanings = dice_then_result(reader, length)).count > 0)
        return meanings;
    *length = 1;
    meanings = row_of_dice(reader);
    return meanings.count > 0 ? meanings : phrase_alone(reader, 1);
}

static void fill_role(PlainReader *reader, const Owner *unit, size_t length)
{
    LineWord word = line_span(reader->parse, reader->next, length);
    word.value = length > 1 ? unit->id : word.value;
    *APPEND(reader->parse->arena, reader->done, reader->done_count) = word;
    reader->next += length;
    const size_t role = reader->roles_filled++;
    if (role < COUNT_OF(reader->held))
        reader->held[role] = unit;
    /* In "combat ney 3 picton 1", but not in "combat ney picton 3 1". */
    const bool is_described = reader->done_count > reader->roles_filled || reader->doubt_count > 0;
    bool names_another = false;
    for (size_t i = reader->next; role == 0 && i < reader->parse->count; i++)
        names_another |= line_owner_at(reader->parse, i, &length) != NULL;
    reader->thrower = (role == 0 ? names_another : is_described) ? role : NOT_FOUND;
    reader->subject = NOT_FOUND;
    reader->last = NULL;
}

/* Two units in a row are not one with a longer name, if the order has room for both. */
static const Owner *party_in_hand(const PlainReader *reader, size_t *length)
{
    const State *state = reader->fields->state;
    const Owner *owner = line_owner_at(reader->parse, reader->next, length);
    if (*length < 2 || reader->roles_filled + 1 >= reader->fields->order->role_count ||
        state_find(state, OWNER_UNIT, phrase_at(reader, 1, 1)) == NULL)
        return owner;
    for (OwnerKind kind = OWNER_UNIT; kind <= OWNER_SIDE; kind++) {
        if (state_find(state, kind, phrase_at(reader, 0, 1)) != NULL) {
            *length = 1;
            return state_find(state, kind, phrase_at(reader, 0, 1));
        }
    }
    return owner;
}

static bool read_party(PlainReader *reader)
{
    const OrderType *order = reader->fields->order;
    const char *word = phrase_at(reader, 0, 1);
    size_t length = 0;
    const Owner *owner = party_in_hand(reader, &length);
    size_t ahead = 0;
    const char *after = owner ? phrase_at(reader, length, 1) : NULL;
    const bool is_described = after != NULL && !field_is_open(after) && !strchr(after, ',') &&
                              line_owner_at(reader->parse, reader->next + length, &ahead) == NULL;
    const bool has_room = reader->roles_filled < order->role_count;
    for (size_t role = 0; owner != NULL && role < COUNT_OF(reader->held); role++) {
        if (reader->held[role] == owner && (is_described || !has_room) &&
            reader->next + length < reader->parse->count) {
            reader->subject = role;
            reader->last = NULL;
            reader->next += length;
            return true;
        }
    }
    if (!has_room)
        return false;
    const bool is_list = strchr(word, ',') != NULL &&
                         (order->roles[reader->roles_filled].many || strstr(word, ", ") == NULL) &&
                         field_takes(reader->fields, &reader->fields->items[0], word);
    if (owner != NULL && (owner->kind == OWNER_UNIT || reader->roles_filled == 0))
        fill_role(reader, owner, length);
    else if (field_is_open(word) || is_list)
        fill_role(reader, NULL, 1);
    else
        return false;
    return true;
}

/* The name of something, with no value. */
static bool repair_lone_name(const PlainReader *reader, const LineWord *word)
{
    enum { MOST_VALUES_OFFERED = 6 };
    const Fields *fields = reader->fields;
    bool found = false;
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        if (field->is_quiet || field->type == NULL || !field_is_called(field, word->value))
            continue;
        const bool has_few =
            field->type->kind == TYPE_WORD && field->type->high < MOST_VALUES_OFFERED;
        for (Value value = 0; value <= (has_few ? field->type->high : 0); value++)
            line_repair(reader->parse, word,
                        meaning_text((Meaning){field, has_few ? field->type->words[value] : "?"},
                                     fields->arena));
        found = true;
    }
    return found;
}

static void refuse_word(PlainReader *reader)
{
    const LineParse *parse = reader->parse;
    const Fields *fields = reader->fields;
    const LineWord *word = &parse->words[reader->next];
    const char *near = meanings_suggest(fields, word->value);
    Suggestion unit = suggestion_for(word->value);
    const bool has_room = fields->order != NULL && reader->roles_filled < fields->order->role_count;
    for (size_t i = 0; has_room && i < fields->state->unit_count; i++)
        if (fields->state->units[i] != reader->held[0])
            suggestion_offer(&unit, fields->state->units[i]->id);
    /* The replay tells of a unit that it does not know. */
    if (lacks_role(reader) || unit.best != NULL) {
        if (unit.best != NULL)
            line_repair(parse, word, words_quote(unit.best, parse->arena));
        else if (!repair_lone_name(reader, word))
            line_repair(parse, word, near != NULL && !name_equal(near, word->value) ? near : "?");
        fill_role(reader, NULL, 1);
        return;
    }
    Direction direction = DIRECTION_N;
    const bool is_name = repair_lone_name(reader, word);
    if (!is_name && direction_parse(word->value, &direction) && fields->order != NULL &&
        meanings_of_pair(reader, "facing", word->value).count == 1)
        near = arena_format(parse->arena, "facing=%s", word->value);
    if (!is_name)
        line_repair(parse, word, near);
    if (parse->line.problems->count == 0 && is_name)
        words_refuse(&parse->line, word->offset, "\"%s\" needs a value", word->value);
    else if (parse->line.problems->count == 0)
        line_refuse_bare(parse, word);
    reader->next++;
}

static void read_bare(PlainReader *reader)
{
    const char *word = phrase_at(reader, 0, 1);
    if (reader->fields->order != NULL && read_party(reader))
        return;
    size_t length = 0;
    Meanings meanings = find_meanings(reader, &length);
    const size_t role = plain_role_called(reader, word);
    if (meanings.count > 0) {
        reader->next += length;
        plain_take_rest_of_list(reader, &meanings);
        meanings_settle(reader, meanings);
    } else if (role != NOT_FOUND && reader->next + 1 < reader->parse->count) {
        reader->subject = role;
        reader->last = NULL;
        reader->next++;
    } else if (line_is_filler(word) && reader->next + 1 < reader->parse->count &&
               !(lacks_role(reader) && name_equal(word, "a"))) {
        reader->next++;
    } else if (strchr(word, ',') == NULL || !plain_cut_at_commas(reader)) {
        refuse_word(reader);
    }
}

/* A comma after a word is a pause, unless the whole is a list of units, dice or cells. */
static void cut_at_pauses(PlainReader *reader)
{
    const Fields *fields = reader->fields;
    const size_t first = reader->next;
    for (; reader->next < reader->parse->count; reader->next++) {
        const char *word = phrase_at(reader, 0, 1);
        if (word != NULL && strchr(word, ',') != NULL &&
            meanings_of_phrase(fields, word).count == 0 &&
            (fields->order == NULL || !field_takes(fields, &fields->items[0], word)))
            plain_cut_at_commas(reader);
    }
    reader->next = first;
}

bool line_read_plain(LineParse *parse, const Fields *fields, size_t first)
{
    PlainReader reader = {.parse = parse,
                          .fields = fields,
                          .next = first,
                          .given = ARENA_NEW(parse->arena, const char *, fields->count + 1),
                          .subject = NOT_FOUND,
                          .thrower = NOT_FOUND};
    cut_at_pauses(&reader);
    while (reader.next < parse->count) {
        if (parse->words[reader.next].name != NULL)
            plain_read_named(&reader);
        else
            read_bare(&reader);
    }
    meanings_settle_doubts(&reader);
    LineWord *words = NULL;
    size_t count = 0;
    for (size_t i = 0; i < first + reader.done_count; i++)
        *APPEND(parse->arena, words, count) = i < first ? parse->words[i] : reader.done[i - first];
    parse->words = words;
    parse->count = count;
    return parse->line.problems->count == 0;
}
