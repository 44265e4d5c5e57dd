/* NAME=VALUE in a player's words. Whatever a report could say is passed on with its meaning, and so
 * is whatever has no meaning here, for the replay to judge. */
#include "record/line_in_full.h"
#include "record/line_meanings.h"

#include "replay/read_attribute.h"

#include <ctype.h>
#include <string.h>

enum { MOST_VALUES_OFFERED = 4 };

typedef struct {
    const Field **items;
    size_t count;
} FieldList;

static bool is_named(const Field *field, const char *head, const char *own)
{
    return !name_plainly_differs(field->own, own) && name_equal(field->own, own) &&
           (head == NULL ? field->head == NULL : field->head && name_equal(field->head, head));
}

size_t plain_role_called(const PlainReader *reader, const char *name)
{
    const OrderType *order = reader->fields->order;
    if (order == NULL || order_has_role(order, name))
        return order ? order_find_role(order, name) : NOT_FOUND;
    const size_t roll = name_table_find(&order->roll_names, name);
    for (size_t other = 0; roll != NOT_FOUND && other < order->roll_count; other++)
        if (order->rolls[other].by != order->rolls[roll].by &&
            roll_opens_order(order, &order->rolls[other]) &&
            roll_opens_order(order, &order->rolls[roll]))
            return order->rolls[roll].by;
    const Owner *unit = state_find(reader->fields->state, OWNER_UNIT, name);
    for (size_t role = 0; roll == NOT_FOUND && unit != NULL && role < 2; role++)
        if (reader->held[role] == unit)
            return role;
    return NOT_FOUND;
}

/* A modifier that the rule set lacks, a house modifier, or an attribute of a side or the turn. */
static bool is_beyond_fields(const PlainReader *reader, const char *head, const char *own,
                             const char *value)
{
    const State *state = reader->fields->state;
    const OrderType *order = reader->fields->order;
    if (head == NULL)
        return false;
    if (order == NULL || strchr(own, '.') || name_equal(head, "side") || name_equal(head, "turn"))
        return true;
    const size_t roll = name_table_find(&order->roll_names, head);
    if (roll == NOT_FOUND)
        return false;
    for (size_t i = 0; i < state->standing_count; i++)
        if (name_equal(state->standing[i].modifier.name, own))
            return true;
    const Field modifier = {.kind = FIELD_MODIFIER};
    return field_is_open(own) || grammar_attribute(grammar_form(ELEMENT_ROLL), own) != NULL ||
           (!order->rolls[roll].complete && field_takes(reader->fields, &modifier, value));
}

static FieldList find_exact(const PlainReader *reader, const char *head, const char *own)
{
    const Fields *fields = reader->fields;
    FieldList found = {0};
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count); field++)
        if (is_named(field, head, own))
            *APPEND(fields->arena, found.items, found.count) = field;
    return found;
}

static FieldList find_called(const PlainReader *reader, const char *head, const char *own)
{
    const Fields *fields = reader->fields;
    const size_t role = plain_role_called(reader, head ? head : own);
    FieldList found = {0};
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        bool fits = false;
        if (head != NULL)
            fits = role != NOT_FOUND && field->role == role && field->head != NULL &&
                   field->roll == NULL && field_is_called(field, own);
        else
            fits =
                !field->is_quiet && field->kind != FIELD_MODIFIER &&
                (field_is_called(field, own) || (field->kind == FIELD_DICE && field->role == role));
        if (fits)
            *APPEND(fields->arena, found.items, found.count) = field;
    }
    return found;
}

static const Field *result_of(const Fields *fields, const Field *dice)
{
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count); field++)
        if (field->kind == FIELD_RESULT && field->roll == dice->roll)
            return field;
    return NULL;
}

const char *plain_value(const Fields *fields, const Field *field, const char *text)
{
    const char *colon = field->kind == FIELD_DICE ? strchr(text, ':') : NULL;
    if (colon != NULL) {
        const char *dice = arena_copy(fields->arena, text, (size_t)(colon - text));
        const Field *result = result_of(fields, field);
        const char *value = result && colon[1] ? field_value(fields, result, colon + 1) : NULL;
        return value != NULL && field_takes(fields, field, dice)
                   ? arena_format(fields->arena, "%s:%s", dice, value)
                   : NULL;
    }
    const char *value = field_value(fields, field, text);
    if (value != NULL || field->kind != FIELD_STATED || strchr(text, ',') == NULL ||
        fields->order == NULL || !order_has_parties(fields->order))
        return value;
    /* One for each unit of a role. */
    Text list = text_new(fields->arena);
    for (const char *item = NULL; (item = field_next_item(&text, fields->arena));) {
        if ((value = field_value(fields, field, item)) == NULL)
            return NULL;
        text_separate(&list, ",");
        text_add(&list, value);
    }
    return list.length > 0 ? text_string(&list) : NULL;
}

static Meanings meanings_among(const PlainReader *reader, FieldList fields, const LineWord *word)
{
    Meanings meanings = {.span = *word};
    for (size_t i = 0; i < fields.count; i++) {
        const char *value = plain_value(reader->fields, fields.items[i], word->value);
        if (value != NULL)
            meanings_add(&meanings, fields.items[i], value, reader->parse->arena);
    }
    return meanings;
}

/* As in kind="heavy horse": one word is a value of the field, and the rest are values of others. */
static bool read_compound(PlainReader *reader, const Field *field, const LineWord *word)
{
    Arena *arena = reader->parse->arena;
    Meanings parts = {0};
    size_t own = 0;
    for (const char *rest = name_spoken(arena, word->value); rest != NULL;) {
        const Meanings all = meanings_of_phrase(reader->fields, text_take_piece(&rest, ' ', arena));
        const size_t before = parts.count;
        for (size_t i = 0; i < all.count; i++) {
            const Field *other = all.items[i].field;
            if (other->kind == FIELD_STATED && other->role == field->role) {
                *APPEND(arena, parts.items, parts.count) = all.items[i];
                own += other == field;
            }
        }
        if (parts.count != before + 1)
            return false;
    }
    for (size_t i = 0; own == 1 && i < parts.count; i++)
        meanings_settle(reader, (Meanings){&parts.items[i], 1, *word});
    return own == 1;
}

static void repair_value(const PlainReader *reader, FieldList fields, const LineWord *word)
{
    const LineParse *parse = reader->parse;
    const char *colon = strchr(word->value, ':');
    const char *value = colon != NULL ? colon + 1 : word->value;
    const char *kept =
        arena_format(parse->arena, "%s=%.*s", word->name, (int)(value - word->value), word->value);
    const Field *field = fields.items[fields.count - 1];
    Suggestion suggestion = suggestion_for(value);
    for (size_t i = 0; i < fields.count; i++)
        field_suggest_values(reader->fields, fields.items[i], &suggestion);
    const Meanings others = meanings_of_phrase(reader->fields, value);
    const bool has_few = field->type != NULL && field->type->high < MOST_VALUES_OFFERED &&
                         (field->type->kind == TYPE_WORD || field->type->kind == TYPE_YES_NO);
    if (colon != NULL && field->kind == FIELD_DICE) {
        line_repair(parse, word, arena_copy(parse->arena, kept, strlen(kept) - 1));
    } else if (others.count == 1 && colon == NULL && !text_is_dice(value)) {
        line_repair(parse, word, meaning_text(others.items[0], parse->arena));
    } else if (suggestion.best != NULL) {
        line_repair(
            parse, word,
            arena_format(parse->arena, "%s%s", kept, words_quote(suggestion.best, parse->arena)));
    } else if (has_few && (colon != NULL || !isdigit((unsigned char)*value))) {
        for (Value each = 0; each <= field->type->high; each++)
            line_repair(parse, word,
                        arena_format(
                            parse->arena, "%s%s", kept,
                            words_quote(type_show(field->type, each, parse->arena), parse->arena)));
    } else {
        line_repair(parse, word, arena_format(parse->arena, "%s=?", word->name));
    }
}

static bool could_be_meant(const Fields *fields, const Field *field, const char *head,
                           const LineWord *word)
{
    return !field->is_quiet && plain_value(fields, field, word->value) != NULL &&
           (head == NULL ? field->kind != FIELD_MODIFIER
                         : field->head != NULL && name_equal(field->head, head));
}

static void repair_name(const PlainReader *reader, const char *head, const char *own,
                        const LineWord *word)
{
    const LineParse *parse = reader->parse;
    const Fields *fields = reader->fields;
    Suggestion suggestion = suggestion_for(own);
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count); field++)
        if (could_be_meant(fields, field, head, word))
            suggestion_offer(&suggestion, field->own);
    const char *value = words_quote(word->value, parse->arena);
    const bool is_roll =
        head != NULL && name_table_find(&fields->order->roll_names, head) != NOT_FOUND;
    const Meanings others = meanings_of_phrase(fields, word->value);
    if (suggestion.best != NULL) {
        const Field *last = NULL;
        for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
             field++) {
            const bool repeats = last != NULL && is_named(field, last->head, last->own);
            if (!repeats && could_be_meant(fields, field, head, word) &&
                name_equal(field->own, suggestion.best)) {
                line_repair(parse, word, meaning_text((Meaning){field, word->value}, parse->arena));
                last = field;
            }
        }
    } else if (is_roll && field_takes(fields, &(Field){.kind = FIELD_MODIFIER}, word->value)) {
        line_repair(parse, word, arena_format(parse->arena, "%s.house.%s=%s", head, own, value));
    } else {
        line_repair(parse, word, NULL);
        for (size_t i = 0; i < others.count && !text_is_dice(word->value); i++)
            line_repair(parse, word, meaning_text(others.items[i], parse->arena));
    }
}

static void pass_on(PlainReader *reader, LineWord word)
{
    *APPEND(reader->parse->arena, reader->done, reader->done_count) = word;
    reader->last = NULL;
    reader->next++;
}

/* As in "size=3, tired=yes", where the comma is only a pause. */
static bool runs_on(const PlainReader *reader, FieldList fields, const LineWord *word)
{
    const char *comma = strstr(word->value, ", ");
    if (comma == NULL)
        comma = strrchr(word->value, ',');
    if (comma == NULL || (comma[1] != ' ' && comma[1] != '\0'))
        return false;
    const char *rest = comma + 1 + (comma[1] != '\0');
    LineWord first = *word;
    first.value = arena_copy(reader->parse->arena, word->value, (size_t)(comma - word->value));
    const Meanings meanings = meanings_among(reader, fields, &first);
    /* Dice may go on in ways that only the replay knows. */
    return meanings.count > 0 &&
           (meanings.items[0].field->kind != FIELD_DICE || strchr(rest, '=') != NULL ||
            strchr(first.value, ':') != NULL ||
            (!text_is_dice(rest) && meanings_of_phrase(reader->fields, rest).count > 0));
}

void plain_read_named(PlainReader *reader)
{
    Arena *arena = reader->parse->arena;
    LineWord word = reader->parse->words[reader->next];
    if (line_word_is_in_full(&word)) {
        pass_on(reader, word);
        return;
    }
    const char *dot = strchr(word.name, '.');
    const char *head = dot ? arena_copy(arena, word.name, (size_t)(dot - word.name)) : NULL;
    const char *own = dot ? dot + 1 : word.name;
    FieldList fields = find_exact(reader, head, own);
    Meanings meanings = meanings_among(reader, fields, &word);
    const bool is_exact = fields.count > 0;
    if (!is_exact && is_beyond_fields(reader, head, own, word.value)) {
        pass_on(reader, word);
        return;
    }
    /* A roll and its result share a name, and the dice come first. */
    if (meanings.count > 1)
        meanings.count = 1;
    if (meanings.count == 0) {
        const FieldList called = find_called(reader, head, own);
        const Meanings others = meanings_among(reader, called, &word);
        if (!is_exact)
            fields = called;
        if (others.count > 0 && (!is_exact || head != NULL))
            meanings = others;
    }
    if (meanings.count > 0) {
        reader->next++;
        plain_take_rest_of_list(reader, &meanings);
        meanings_settle(reader, meanings);
        if (is_exact && meanings.count == 1 && strcmp(meanings.items[0].value, word.value) == 0)
            reader->done[reader->done_count - 1].value = word.value;
        return;
    }
    if (runs_on(reader, fields, &word) && plain_cut_at_commas(reader))
        return;
    if (fields.count == 1 && fields.items[0]->kind == FIELD_STATED &&
        read_compound(reader, fields.items[0], &word)) {
        reader->next++;
        return;
    }
    if (fields.count > 0 && !is_exact)
        word.name = field_name(fields.items[0], arena);
    if (fields.count > 0)
        repair_value(reader, fields, &word);
    else
        repair_name(reader, head, own, &word);
    pass_on(reader, word);
}
