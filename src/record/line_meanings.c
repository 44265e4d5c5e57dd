/* Tells which of several things a word means, where the rest of the line leaves no doubt. */
#include "record/line_meanings.h"

#include "base/number.h"

#include <string.h>

enum { MOST_MEANINGS_NAMED = 4 };

void meanings_add(Meanings *meanings, const Field *field, const char *value, Arena *arena)
{
    for (size_t i = 0; i < meanings->count; i++)
        if (meanings->items[i].field == field && name_equal(meanings->items[i].value, value))
            return;
    *APPEND(arena, meanings->items, meanings->count) = (Meaning){field, value};
}

/* "none" or "target" says nothing until we know of what. */
static bool is_vague(const Fields *fields, const char *phrase)
{
    bool flag = false;
    return number_parse_yes_no(phrase, &flag) || name_equal(phrase, "none") ||
           order_has_role(fields->order, phrase) ||
           (fields->order != NULL &&
            name_table_find(&fields->order->roll_names, phrase) != NOT_FOUND);
}

static bool is_flag(const Field *field)
{
    return field->type != NULL && field->type->kind == TYPE_YES_NO;
}

static const char *value_alone(const Fields *fields, const Field *field, const char *phrase)
{
    if (is_flag(field) && field_is_called(field, phrase) && !name_equal(phrase, "result"))
        return "yes";
    const bool is_number = text_is_dice(phrase);
    if (field->kind == FIELD_DICE)
        return field_value(fields, field, phrase);
    if (field->kind == FIELD_CELL)
        return field->head == NULL || fields->state->board != NULL || field_is_called(field, "from")
                   ? field_value(fields, field, phrase)
                   : NULL;
    if (field->type == NULL || field->type->kind == TYPE_NAME || field->type->kind == TYPE_UNIT)
        return NULL;
    /* A bare number is seldom a unit's, and never a yes. */
    if (is_number)
        return field->type->kind == TYPE_NUMBER && field->head == NULL &&
                       field->kind == FIELD_STATED
                   ? field_value(fields, field, phrase)
                   : NULL;
    if (field->kind == FIELD_RESULT && field->roll != NULL && field->roll->draw != NULL &&
        roll_result_is_card(fields->order, field->roll))
        return NULL;
    const char *value = field_value(fields, field, phrase);
    return value != NULL && !is_vague(fields, phrase) ? value : NULL;
}

Meanings meanings_of_phrase(const Fields *fields, const char *phrase)
{
    Meanings meanings = {0};
    const char *negated = strchr(phrase, ' ');
    const char *first = arena_copy(fields->arena, phrase, strcspn(phrase, " "));
    if (!name_equal(first, "no") && !name_equal(first, "not"))
        negated = NULL;
    if (*phrase == '\0' || strcmp(phrase, "?") == 0)
        return meanings;
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        const char *value = field->is_quiet ? NULL : value_alone(fields, field, phrase);
        if (value == NULL && negated != NULL && !field->is_quiet && field->type != NULL &&
            !type_is_reference(field->type) && field_is_called(field, negated + 1))
            value = field_value(fields, field, field->type->kind == TYPE_NUMBER ? "0" : "no");
        if (value != NULL)
            meanings_add(&meanings, field, value, fields->arena);
    }
    return meanings;
}

const char *meanings_suggest(const Fields *fields, const char *word)
{
    Suggestion suggestion = suggestion_for(word);
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count);
         field++) {
        if (field->is_quiet || field->kind == FIELD_ROLE)
            continue;
        field_suggest_values(fields, field, &suggestion);
        if (is_flag(field))
            suggestion_offer(&suggestion, field->own);
    }
    /* A word that merely stands inside another is no slip of the pen. */
    return suggestion.best != NULL && strlen(suggestion.best) <= strlen(word) + 2 &&
                   meanings_of_phrase(fields, suggestion.best).count > 0
               ? suggestion.best
               : NULL;
}

static const char *value_to_type(Meaning meaning, Arena *arena)
{
    /* Without the colon it would be read as the dice of the roll of that name. */
    const bool needs_colon = meaning.field->kind == FIELD_RESULT && meaning.field->roll != NULL &&
                             (text_is_dice(meaning.value) || *meaning.value == '-');
    return needs_colon ? arena_format(arena, ":%s", meaning.value) : meaning.value;
}

const char *meaning_text(Meaning meaning, Arena *arena)
{
    return arena_format(arena, "%s=%s", field_name(meaning.field, arena),
                        words_quote(value_to_type(meaning, arena), arena));
}

static const char **given_to(const PlainReader *reader, const Field *field)
{
    return &reader->given[field - reader->fields->items];
}

static const Field *field_of(const PlainReader *reader, FieldKind kind, const Roll *roll,
                             const Result *result)
{
    const Fields *fields = reader->fields;
    for (const Field *field = fields->items; field < END_OF(fields->items, fields->count); field++)
        if (field->kind == kind && (result ? field->result == result : field->roll == roll))
            return field;
    return NULL;
}

static void give(PlainReader *reader, Meaning meaning, LineWord span)
{
    Arena *arena = reader->parse->arena;
    const Field *field = meaning.field;
    span.name = field_name(field, arena);
    span.value = value_to_type(meaning, arena);
    *APPEND(arena, reader->done, reader->done_count) = span;
    *given_to(reader, field) = meaning.value;
    reader->last = field;
    const char *colon = field->kind == FIELD_DICE ? strchr(meaning.value, ':') : NULL;
    const Field *result = colon ? field_of(reader, FIELD_RESULT, field->roll, NULL) : NULL;
    if (result != NULL) {
        *given_to(reader, result) = colon + 1;
        reader->last = result;
    }
}

typedef enum { CUE_DENIED, CUE_UNKNOWN, CUE_GIVEN } Cue;

/* What the results on the line say of a condition such as "shot is hit". */
static Cue cue_of(const PlainReader *reader, const Expr *when)
{
    if (when->kind == EXPR_AND) {
        const Cue first = cue_of(reader, when->operands[0]);
        const Cue second = cue_of(reader, when->operands[1]);
        return first < second ? first : second;
    }
    const bool compares = when->kind == EXPR_EQUAL && when->operands[1]->kind == EXPR_CONSTANT;
    const Expr *read = compares ? when->operands[0] : when;
    if (read->kind != EXPR_RESULT)
        return CUE_UNKNOWN;
    const Result *result = &reader->fields->order->results[read->index];
    const char *given = *given_to(reader, field_of(reader, FIELD_RESULT, NULL, result));
    ValueSet set = {0};
    if (given == NULL || !type_read(result->type, given, &set) || !set_is_single(set))
        return CUE_UNKNOWN;
    return set_only(set) == (compares ? when->operands[1]->value : 1) ? CUE_GIVEN : CUE_DENIED;
}

/* Whether the line shows that its roll was called for. */
static Cue cue_of_field(const PlainReader *reader, const Field *field)
{
    if (field->roll != NULL)
        return roll_opens_order(reader->fields->order, field->roll)
                   ? CUE_GIVEN
                   : cue_of(reader, field->roll->when);
    return field->result->when != NULL ? cue_of(reader, field->result->when) : CUE_GIVEN;
}

typedef bool Test(const PlainReader *reader, const Meanings *all, const Field *field);

/* Keeps those that pass, unless none does. */
static void narrow(const PlainReader *reader, Meanings *meanings, Test *passes)
{
    Meanings kept = {.span = meanings->span};
    for (size_t i = 0; meanings->count > 1 && i < meanings->count; i++)
        if (passes(reader, meanings, meanings->items[i].field))
            *APPEND(reader->parse->arena, kept.items, kept.count) = meanings->items[i];
    if (kept.count > 0)
        *meanings = kept;
}

static bool is_not_given(const PlainReader *reader, const Meanings *all, const Field *field)
{
    (void)all;
    return *given_to(reader, field) == NULL || field->kind == FIELD_MODIFIER;
}

/* "Ney hit" does not say who suffered, if it was his die and the enemy's loss. */
static bool is_of_subject(const PlainReader *reader, const Meanings *all, const Field *field)
{
    const bool is_number = text_is_dice(all->items[0].value) || field->kind == FIELD_DICE;
    const size_t role =
        reader->subject == NOT_FOUND && is_number ? reader->thrower : reader->subject;
    if (role == NOT_FOUND)
        return true;
    if (field->kind == FIELD_RESULT && field->roll != NULL && field->roll->by != field->role)
        return true;
    return field->role == role;
}

/* In "shot 5 hit", unless another roll is waiting for its result too. */
static bool follows_its_dice(const PlainReader *reader, const Meanings *all, const Field *field)
{
    const Field *last = reader->last;
    if (last == NULL || last->roll == NULL || field->roll != last->roll)
        return false;
    for (size_t i = 0; field->kind == FIELD_RESULT && i < all->count; i++) {
        const Roll *other = all->items[i].field->roll;
        if (other != NULL && other != field->roll &&
            *given_to(reader, field_of(reader, FIELD_DICE, other, NULL)) != NULL)
            return false;
    }
    return field->kind != FIELD_DICE;
}

/* In "retreat to C4". */
static bool follows_its_result(const PlainReader *reader, const Meanings *all, const Field *field)
{
    (void)all;
    return reader->last != NULL && reader->last->kind == FIELD_RESULT &&
           field->kind == FIELD_CELL && field->role == reader->last->role &&
           strcmp(field->own, "to") == 0;
}

static bool is_of_a_roll(const Field *field)
{
    return field->roll != NULL || field->result != NULL;
}

/* A word that could be the first roll's or a later one's is the first roll's, once earlier words of
 * its kind have had their pick. */
static bool comes_first(const PlainReader *reader, const Meanings *all, const Field *field)
{
    if (!is_of_a_roll(field))
        return true;
    const Cue cue = cue_of_field(reader, field);
    size_t better = 0;
    for (size_t i = 0; i < all->count; i++)
        better +=
            is_of_a_roll(all->items[i].field) && cue_of_field(reader, all->items[i].field) > cue;
    size_t waiting = 0;
    for (size_t i = 0; field->kind == FIELD_DICE && i < reader->doubt_count; i++)
        waiting += reader->doubts[i].items[0].field->kind == FIELD_DICE;
    return better <= waiting;
}

static bool is_read(const PlainReader *reader, const Meanings *all, const Field *field)
{
    (void)reader;
    (void)all;
    return !field->is_unread;
}

/* What the order itself has by that name comes before what its units have. */
static bool is_not_outranked(const PlainReader *reader, const Meanings *all, const Field *field)
{
    const char *typed = line_typed(reader->parse, &all->span);
    for (size_t i = 0; field->kind == FIELD_STATED && field->head != NULL && i < all->count; i++) {
        const Field *other = all->items[i].field;
        if (other->head == NULL &&
            (name_equal(other->own, field->own) || name_equal(other->own, typed)))
            return false;
    }
    return true;
}

/* A word such as "mk2" only looks like a cell. */
static bool is_no_stray_cell(const PlainReader *reader, const Meanings *all, const Field *field)
{
    const Board *board = reader->fields->state->board;
    GridCell cell;
    return field->kind != FIELD_CELL || !cell_parse(line_typed(reader->parse, &all->span), &cell) ||
           (board != NULL && grid_contains(&board->grid, cell));
}

void meanings_settle(PlainReader *reader, Meanings meanings)
{
    narrow(reader, &meanings, is_not_given);
    narrow(reader, &meanings, follows_its_dice);
    narrow(reader, &meanings, follows_its_result);
    narrow(reader, &meanings, is_of_subject);
    narrow(reader, &meanings, comes_first);
    narrow(reader, &meanings, is_read);
    narrow(reader, &meanings, is_not_outranked);
    narrow(reader, &meanings, is_no_stray_cell);
    reader->last = NULL;
    if (meanings.count == 1)
        give(reader, meanings.items[0], meanings.span);
    else
        *APPEND(reader->parse->arena, reader->doubts, reader->doubt_count) = meanings;
}

/* Does a number for each of the rolls that open the order, and for nothing else, start here? */
static bool is_run_of_dice(const Meanings *doubts, size_t count)
{
    const size_t length = doubts[0].count;
    for (size_t i = 0; i < length; i++) {
        if (i >= count || doubts[i].count != length)
            return false;
        for (size_t j = 0; j < length; j++) {
            const Meaning *meaning = &doubts[i].items[j];
            if (meaning->field != doubts[0].items[j].field || meaning->field->kind != FIELD_DICE)
                return false;
            const Expr *number = meaning->field->roll->number;
            if (strchr(meaning->value, ',') == NULL &&
                !(expr_is_fixed(number) && number->value == 1))
                return false;
        }
    }
    return true;
}

static void refuse_doubt(PlainReader *reader, const Meanings *doubt)
{
    const LineParse *parse = reader->parse;
    const size_t named = doubt->count < MOST_MEANINGS_NAMED ? doubt->count : MOST_MEANINGS_NAMED;
    Text list = text_new(parse->arena);
    for (size_t i = 0; i < doubt->count; i++) {
        const char *text = meaning_text(doubt->items[i], parse->arena);
        line_repair(parse, &doubt->span, text);
        if (i >= named)
            continue;
        text_list_separator(&list, i, named + (named < doubt->count), " or ");
        text_add(&list, text);
    }
    if (parse->line.problems->count == 0)
        words_refuse(&parse->line, doubt->span.offset, "\"%s\" could mean %s%s",
                     line_typed(parse, &doubt->span), text_string(&list),
                     named < doubt->count ? " or something else" : "");
}

bool meanings_settle_doubts(PlainReader *reader)
{
    Meanings *doubts = reader->doubts;
    size_t count = reader->doubt_count;
    reader->doubt_count = 0;
    for (size_t before = count + 1; count < before;) {
        before = count;
        count = 0;
        for (size_t i = 0; i < before; i++) {
            narrow(reader, &doubts[i], is_not_given);
            if (count == 0)
                narrow(reader, &doubts[i], comes_first);
            const size_t run = is_run_of_dice(&doubts[i], before - i) ? doubts[i].count : 0;
            for (size_t j = 0; j < run; j++)
                give(reader, doubts[i + j].items[j], doubts[i + j].span);
            if (run > 0)
                i += run - 1;
            else if (doubts[i].count == 1)
                give(reader, doubts[i].items[0], doubts[i].span);
            else
                doubts[count++] = doubts[i];
        }
    }
    for (size_t i = 0; i < count; i++)
        refuse_doubt(reader, &doubts[i]);
    return count == 0;
}
