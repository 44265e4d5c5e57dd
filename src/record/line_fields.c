#include "record/line_fields.h"

#include "base/memory.h"
#include "base/number.h"
#include "judge/attempt.h"
#include "replay/read_attribute.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static const Type SIDE_REFERENCE = {.kind = TYPE_SIDE};

static Field *add(Fields *fields, FieldKind kind, const char *head, const char *own, size_t role)
{
    Field *field = APPEND(fields->arena, fields->items, fields->count);
    *field = (Field){.kind = kind, .head = head, .own = own, .role = role};
    return field;
}

static void add_synonym(Fields *fields, Field *field, const char *word, const char *value)
{
    *APPEND(fields->arena, field->synonyms.items, field->synonyms.count) = (Synonym){word, value};
}

static void add_names(Fields *fields, Field *field, const Heading *heading, const char *value)
{
    const Synonyms names = synonyms_read(heading->also, fields->arena);
    for (size_t i = 0; i < names.count; i++)
        add_synonym(fields, field, names.items[i].word, value);
}

static Field *add_stated(Fields *fields, const char *head, const Attribute *attribute, size_t role)
{
    Field *field = add(fields, FIELD_STATED, head, attribute->heading.id, role);
    field->type = attribute->type;
    field->is_quiet = attribute->hidden || attribute->automatic;
    field->synonyms = synonyms_read(attribute->heading.also, fields->arena);
    return field;
}

static void add_own_attributes(Fields *fields, ElementKind kind)
{
    for (const char *const *own = grammar_form(kind)->attributes; *own; own++) {
        if (order_has_role(fields->order, *own))
            continue;
        Field *field = add(fields, FIELD_TEXT, NULL, *own, NOT_FOUND);
        field->is_quiet = strcmp(*own, "name") != 0 && strcmp(*own, "player") != 0;
        if (strcmp(*own, "at") == 0 || strcmp(*own, "facing") == 0) {
            field->kind = **own == 'a' ? FIELD_CELL : FIELD_FACING;
            field->is_quiet = false;
        } else if (strcmp(*own, "side") == 0 && kind != ELEMENT_STATE && kind != ELEMENT_CHANGE) {
            field->kind = FIELD_STATED;
            field->type = &SIDE_REFERENCE;
            field->is_quiet = false;
        }
    }
}

Fields fields_of_element(const State *state, ElementKind kind, const Attributes *attributes,
                         Arena *arena)
{
    Fields fields = {.state = state, .arena = arena};
    for (size_t i = 0; i < attributes->count; i++)
        add_stated(&fields, NULL, &attributes->items[i], NOT_FOUND);
    if (kind != ELEMENT_OPTION)
        add_own_attributes(&fields, kind);
    return fields;
}

static bool order_reads(const OrderType *order, size_t role, size_t attribute)
{
    for (size_t i = 0; i < order->reference_count; i++) {
        const Reference *reference = &order->references[i];
        if (reference->kind == REFERENCE_ATTRIBUTE && reference->path == role &&
            reference->index == attribute)
            return true;
    }
    return false;
}

static void add_role(Fields *fields, size_t role, const BoardOrder *board)
{
    const Attributes *attributes = &fields->state->rules->attributes[OWNER_UNIT];
    const char *id = fields->order->roles[role].heading.id;
    const size_t first = fields->count;
    for (size_t i = 0; i < attributes->count; i++)
        add_stated(fields, id, &attributes->items[i], role)->is_unread =
            attributes->items[i].measure == BOARD_TERRAIN && !order_reads(fields->order, role, i);
    Field *at = add(fields, FIELD_CELL, id, "at", role);
    const bool moves = board != NULL && board->moves && role == 0;
    if (moves)
        add_synonym(fields, at, "from", NULL);
    add(fields, FIELD_FACING, id, "facing", role)->is_quiet = moves;
    for (size_t i = 0; board != NULL && i < board->effect_count; i++) {
        if (board->effects[i].role == role) {
            add(fields, FIELD_CELL, id, "to", role);
            break;
        }
    }
    for (size_t i = first; i < fields->count; i++)
        fields->items[i].is_quiet |= fields->order->roles[role].optional;
}

static void add_roll(Fields *fields, const Roll *roll)
{
    static const char *const usual_names[] = {"roll", "rolls", "rolled", "rolling", "die", "dice"};
    static const char *const working[] = {"total", "needed", "sum", "net", "against"};
    const size_t first = fields->count;
    Field *dice = add(fields, FIELD_DICE, NULL, roll->heading.id, roll->by);
    add_names(fields, dice, &roll->heading, NULL);
    for (size_t i = 0; roll->draw == NULL && i < COUNT_OF(usual_names); i++)
        add_synonym(fields, dice, usual_names[i], NULL);
    for (size_t i = 0; i < roll->modifier_count; i++)
        if (name_table_find(&roll->modifier_names, roll->modifiers[i].heading.id) == i)
            add(fields, FIELD_MODIFIER, roll->heading.id, roll->modifiers[i].heading.id, roll->by);
    for (size_t i = 0; i < COUNT_OF(working); i++) {
        Field *part = add(fields, FIELD_WORKING, roll->heading.id, working[i], roll->by);
        if (strcmp(working[i], "needed") == 0)
            add_synonym(fields, part, "needing", NULL);
    }
    for (size_t i = first; i < fields->count; i++)
        fields->items[i].roll = roll;
}

static void add_result(Fields *fields, const Result *result)
{
    const OrderType *order = fields->order;
    const size_t roll = name_table_find(&order->roll_names, result->heading.id);
    Field *field = add(fields, FIELD_RESULT, NULL, result->heading.id, result->about);
    field->type = result->type;
    field->result = result;
    field->roll = roll != NOT_FOUND ? &order->rolls[roll] : NULL;
    add_names(fields, field, &result->heading, NULL);
    add_synonym(fields, field, "result", NULL);
    for (size_t i = 0; i < result->outcome_count; i++) {
        const Outcome *outcome = &result->outcomes[i];
        const char *value = type_show(result->type, outcome->value, fields->arena);
        add_names(fields, field, &outcome->heading, value);
        if (outcome->heading.text != NULL)
            add_synonym(fields, field, outcome->heading.text, value);
    }
}

Fields fields_of_order(const State *state, const OrderType *order, Arena *arena)
{
    const Rules *rules = state->rules;
    const BoardOrder *board =
        rules->board.orders != NULL ? &rules->board.orders[order - rules->orders] : NULL;
    Fields fields = {.state = state, .order = order, .arena = arena};
    for (size_t r = 0; r < order->role_count; r++)
        add(&fields, FIELD_ROLE, NULL, order->roles[r].heading.id, r);
    for (size_t i = 0; i < order->roll_count; i++)
        add_roll(&fields, &order->rolls[i]);
    for (size_t i = 0; i < order->result_count; i++)
        add_result(&fields, &order->results[i]);
    for (size_t i = 0; i < order->facts.count; i++)
        add_stated(&fields, NULL, &order->facts.items[i], NOT_FOUND);
    if (attempt_may_move(&(Attempt){.order = order, .is_known = true}, state)) {
        const bool is_quiet = board == NULL || !board->moves;
        add(&fields, FIELD_CELL, NULL, "to", NOT_FOUND)->is_quiet = is_quiet;
        add(&fields, FIELD_CELL, NULL, "via", NOT_FOUND)->is_quiet = is_quiet;
        add(&fields, FIELD_FACING, NULL, "facing", NOT_FOUND)->is_quiet = is_quiet;
    }
    for (size_t r = 0; r < order->role_count; r++)
        add_role(&fields, r, board);
    add_own_attributes(&fields, ELEMENT_ORDER);
    return fields;
}

const char *field_name(const Field *field, Arena *arena)
{
    return name_joined(arena, field->head != NULL
                                  ? arena_format(arena, "%s.%s", field->head, field->own)
                                  : field->own);
}

static bool same(const char *a, const char *b)
{
    return !name_plainly_differs(a, b) && name_equal(a, b);
}

bool field_is_called(const Field *field, const char *word)
{
    for (size_t i = 0; i < field->synonyms.count; i++)
        if (field->synonyms.items[i].value == NULL && same(field->synonyms.items[i].word, word))
            return true;
    return same(field->own, word);
}

bool text_is_dice(const char *text)
{
    return (isdigit((unsigned char)*text) || *text == '?') &&
           text[strspn(text, "0123456789?,+>- ")] == '\0' && text[strlen(text) - 1] != '+';
}

bool text_is_face(const Rules *rules, const char *name)
{
    for (const Die *die = rules->dice; die < END_OF(rules->dice, rules->die_count); die++)
        for (size_t i = 0; i < die->face_count; i++)
            if (die->faces[i].name != NULL && name_equal(die->faces[i].name, name))
                return true;
    return false;
}

static bool takes_item(const Fields *fields, const Field *field, const char *text)
{
    const State *state = fields->state;
    GridCell cell;
    if (field->kind == FIELD_ROLE)
        return state_find(state, OWNER_UNIT, text) != NULL;
    if (field->kind == FIELD_CELL)
        return (cell_parse(text, &cell) && strchr(text, ' ') == NULL) || name_equal(text, "off");
    if (field->roll->draw == NULL)
        return text_is_dice(text) || text_is_face(state->rules, text);
    const Deck *deck = field->roll->draw->deck;
    return deck->per_unit
               ? state_find(state, OWNER_SIDE, text) != NULL
               : text_is_dice(text) || name_table_find(&deck->names->lookup, text) != NOT_FOUND;
}

static bool takes_list(const Fields *fields, const Field *field, const char *text)
{
    size_t count = 0;
    if (takes_item(fields, field, text))
        return true;
    for (const char *item = NULL; (item = field_next_item(&text, fields->arena)); count++)
        if (!field_is_open(item) && !takes_item(fields, field, item))
            return false;
    return count > 0;
}

bool field_takes(const Fields *fields, const Field *field, const char *text)
{
    ValueSet set = {0};
    Direction direction = DIRECTION_N;
    int number = 0;
    if (field_is_open(text))
        return true;
    switch (field->kind) {
    case FIELD_TEXT:
        return true;
    case FIELD_ROLE:
    case FIELD_DICE:
    case FIELD_CELL:
        return takes_list(fields, field, text);
    case FIELD_FACING:
        return direction_parse(text, &direction);
    case FIELD_WORKING:
        return number_parse_bytes(text, strcspn(text + 1, "+") + 1, &number);
    case FIELD_MODIFIER:
        return number_parse(text, &number);
    case FIELD_STATED:
    case FIELD_RESULT:
        break;
    }
    assert(field->type != NULL);
    if (field->type->kind == TYPE_UNIT || field->type->kind == TYPE_SIDE)
        return state_find(fields->state, field->type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE,
                          text) != NULL;
    return field->type->kind == TYPE_NAME || type_read(field->type, text, &set) ||
           (field->kind == FIELD_RESULT && name_equal(text, "none"));
}

static bool terrain_sets(const TerrainRule *terrain, const Field *field)
{
    return field->kind == FIELD_STATED && terrain->sets != NULL && terrain->value_count > 0 &&
           name_equal(terrain->sets, field->own);
}

const char *field_value(const Fields *fields, const Field *field, const char *text)
{
    const BoardRules *board = &fields->state->rules->board;
    const size_t word = field->type != NULL && field->type->kind == TYPE_WORD
                            ? name_table_find(&field->type->lookup, text)
                            : NOT_FOUND;
    if (word != NOT_FOUND)
        return field->type->words[word];
    if (field_takes(fields, field, text))
        return text;
    for (size_t i = 0; i < field->synonyms.count; i++)
        if (field->synonyms.items[i].value != NULL && same(field->synonyms.items[i].word, text))
            return field->synonyms.items[i].value;
    const size_t kind =
        field->kind == FIELD_STATED ? name_table_find(&board->terrain_names, text) : NOT_FOUND;
    if (kind == NOT_FOUND || !terrain_sets(&board->terrains[kind], field))
        return NULL;
    return board->terrains[kind].value_count == 1 ? board->terrains[kind].values[0] : "?";
}

void field_suggest_values(const Fields *fields, const Field *field, Suggestion *suggestion)
{
    const State *state = fields->state;
    const BoardRules *board = &state->rules->board;
    const TypeKind kind = field->kind == FIELD_ROLE ? TYPE_UNIT
                          : field->type != NULL     ? field->type->kind
                                                    : TYPE_NAME;
    for (Value word = 0; kind == TYPE_WORD && word <= field->type->high; word++)
        suggestion_offer(suggestion, field->type->words[word]);
    for (size_t i = 0; i < field->synonyms.count; i++)
        if (field->synonyms.items[i].value != NULL)
            suggestion_offer(suggestion, field->synonyms.items[i].word);
    for (size_t i = 0; i < board->terrain_count; i++)
        if (terrain_sets(&board->terrains[i], field))
            suggestion_offer(suggestion, board->terrains[i].heading.id);
    for (size_t i = 0; kind == TYPE_UNIT && i < state->unit_count; i++)
        suggestion_offer(suggestion, state->units[i]->id);
    for (size_t i = 0; kind == TYPE_SIDE && i < state->side_count; i++)
        suggestion_offer(suggestion, state->sides[i]->id);
}

/* Named parts are written out in an expression, so that one can be long. */
static bool are_alike(const Expr *a, const Expr *b, size_t *budget)
{
    if (a == NULL || b == NULL || *budget == 0)
        return false;
    --*budget;
    bool alike = a->kind == b->kind && a->value == b->value && a->index == b->index &&
                 a->part == b->part && a->operand_count == b->operand_count;
    for (size_t i = 0; alike && i < a->operand_count; i++)
        alike = are_alike(a->operands[i], b->operands[i], budget);
    return alike;
}

bool roll_opens_order(const OrderType *order, const Roll *roll)
{
    enum { MOST_TERMS_COMPARED = 400 };
    size_t budget = MOST_TERMS_COMPARED;
    return roll->when == NULL || roll == order->rolls ||
           are_alike(roll->when, order->rolls[0].when, &budget);
}
