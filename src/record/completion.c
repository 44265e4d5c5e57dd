#include "record/completion.h"

#include "record/line.h"
#include "record/line_fields.h"

#include <string.h>

typedef struct {
    const State *state;
    Arena *arena;
    const char *stem; /* folded */
    Completions found;
    /* What the finished words of the line say. */
    const Keyword *keyword;
    const OrderType *order;
    size_t word_count;
    size_t bare_count; /* after the keyword or the order's type */
} WordSearch;

static void offer(WordSearch *search, const char *word, const char *suffix)
{
    const char *folded = name_fold(search->arena, word);
    if (strncmp(folded, search->stem, strlen(search->stem)) != 0)
        return;
    const char *whole =
        arena_format(search->arena, "%s%s", name_joined(search->arena, word), suffix);
    for (size_t i = 0; i < search->found.count; i++)
        if (strcmp(search->found.words[i], whole) == 0)
            return;
    *APPEND(search->arena, search->found.words, search->found.count) = whole;
}

static void offer_owners(WordSearch *search, OwnerKind kind)
{
    const State *state = search->state;
    Owner *const *owners = kind == OWNER_UNIT ? state->units : state->sides;
    for (size_t i = 0; i < (kind == OWNER_UNIT ? state->unit_count : state->side_count); i++)
        offer(search, owners[i]->id, "");
}

static void offer_anyone(WordSearch *search)
{
    offer_owners(search, OWNER_UNIT);
    offer_owners(search, OWNER_SIDE);
}

static void offer_values(WordSearch *search, const Type *type)
{
    if (type->kind == TYPE_UNIT || type->kind == TYPE_SIDE)
        offer_owners(search, type->kind == TYPE_UNIT ? OWNER_UNIT : OWNER_SIDE);
    if (type->kind == TYPE_WORD || type->kind == TYPE_YES_NO)
        for (Value value = type->low; value <= type->high; value++)
            offer(search, type_show(type, value, search->arena), "");
}

/* With a name, the values of that attribute; without, the names of all. */
static void offer_attributes(WordSearch *search, const Attributes *attributes, const char *name)
{
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (name == NULL && !attribute->automatic && !attribute->hidden)
            offer(search, attribute->heading.id, "=");
        else if (name != NULL && name_equal(attribute->heading.id, name))
            offer_values(search, attribute->type);
    }
}

static void offer_terrain(WordSearch *search, const char *setting)
{
    const BoardRules *board = &search->state->rules->board;
    for (const TerrainRule *terrain = board->terrains;
         terrain < END_OF(board->terrains, board->terrain_count); terrain++)
        if (setting == NULL || (terrain->sets != NULL && name_equal(terrain->sets, setting)))
            offer(search, terrain->heading.id, "");
}

/* Bare words and synonyms are many, so they are offered only where nothing else fits. */
static void offer_players_words(WordSearch *search, Fields fields, const char *name)
{
    if (search->found.count > 0 || *search->stem == '\0')
        return;
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    for (const Field *field = fields.items; field < END_OF(fields.items, fields.count); field++) {
        if (field->is_quiet || field->type == NULL ||
            (name != NULL && !field_is_called(field, dot != NULL ? dot + 1 : name)))
            continue;
        if (name != NULL || field->type->kind == TYPE_WORD)
            offer_values(search, field->type);
        offer_terrain(search, field->own);
        for (size_t i = 0; i < field->synonyms.count; i++) {
            const Synonym *synonym = &field->synonyms.items[i];
            if (synonym->value != NULL || (name == NULL && field->head == NULL))
                offer(search, synonym->word, synonym->value != NULL ? "" : "=");
        }
    }
}

static void offer_orders_and_rolls(WordSearch *search)
{
    const Rules *rules = search->state->rules;
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++)
        for (size_t i = 0; i < order->roll_count; i++) {
            offer(search, order->heading.id, "");
            offer(search, order->rolls[i].heading.id, "");
        }
}

static void offer_starts(WordSearch *search)
{
    const Rules *rules = search->state->rules;
    for (size_t i = 0; i < rules->order_count; i++)
        offer(search, rules->orders[i].heading.id, "");
    const bool any = search->keyword == NULL || search->keyword->request == REQUEST_HELP;
    /* `units` would keep Tab from finishing `unit`. */
    for (size_t i = 0; any && i < keyword_count; i++)
        if (strcmp(keywords[i].word, "units") != 0 || strcmp(search->stem, "units") == 0)
            offer(search, keywords[i].word, "");
    const bool has_none = search->found.count == 0;
    for (size_t i = 0; has_none && i < rules->order_names.capacity; i++)
        if (name_table_at(&rules->order_names, i) != NULL)
            offer(search, name_table_at(&rules->order_names, i), "");
}

static void offer_in_order(WordSearch *search, const char *word, const char *name)
{
    const OrderType *order = search->order;
    const char *dot = strchr(name ? name : word, '.');
    if (dot != NULL) {
        const char *head = arena_copy(search->arena, word, strcspn(word, "."));
        const size_t index = name_table_find(&order->roll_names, head);
        if (index == NOT_FOUND)
            offer_attributes(search, &search->state->rules->attributes[OWNER_UNIT],
                             name ? dot + 1 : NULL);
        for (size_t i = 0; index != NOT_FOUND && !name && i < order->rolls[index].modifier_count;
             i++)
            offer(search, order->rolls[index].modifiers[i].heading.id, "=");
    } else if (name != NULL) {
        const bool after_dice = strchr(word, ':') != NULL;
        const size_t result = name_table_find(&order->result_names, name);
        const bool takes_dice = name_table_find(&order->roll_names, name) != NOT_FOUND;
        if (result != NOT_FOUND && (after_dice || !takes_dice || *search->stem != '\0'))
            offer_values(search, order->results[result].type);
        offer_attributes(search, &order->facts, name);
        for (size_t i = 0; i < order->role_count; i++)
            if (i >= search->bare_count && name_equal(order->roles[i].heading.id, name))
                offer_owners(search, OWNER_UNIT);
    } else {
        if (search->bare_count < order->role_count)
            offer_owners(search, OWNER_UNIT);
        if (search->found.count > 0)
            return;
        offer_attributes(search, &order->facts, NULL);
        for (size_t i = 0; i < order->roll_count; i++)
            offer(search, order->rolls[i].heading.id, "=");
        for (size_t i = 0; i < order->result_count; i++)
            offer(search, order->results[i].heading.id, "=");
        for (size_t i = 0; i < order->role_count; i++)
            offer(search, order->roles[i].heading.id, ".");
        if (search->state->board != NULL)
            offer(search, "to", "=");
    }
    if (dot == NULL || name != NULL)
        offer_players_words(search, fields_of_order(search->state, order, search->arena), name);
}

static void offer_in_entry(WordSearch *search, const char *name)
{
    const Rules *rules = search->state->rules;
    const ElementKind kind = search->keyword->element;
    const bool is_statement = kind == ELEMENT_STATE || kind == ELEMENT_CHANGE;
    if (is_statement && name == NULL && search->word_count == 1) {
        offer_anyone(search);
        return;
    }
    if (kind == ELEMENT_TERRAIN && name == NULL && search->word_count == 1) {
        offer_terrain(search, NULL);
        return;
    }
    if (kind == ELEMENT_STANDING_MODIFIER && search->word_count > 2) {
        offer_orders_and_rolls(search);
        if (search->found.count > 0)
            return;
    }
    if (kind == ELEMENT_OUTCOME) {
        if (search->word_count == 1)
            offer_owners(search, OWNER_SIDE);
        return;
    }
    if (name != NULL && (name_equal(name, "side") || name_equal(name, "ally")))
        offer_owners(search, OWNER_SIDE);
    if (is_statement || kind == ELEMENT_UNIT)
        offer_attributes(search, &rules->attributes[OWNER_UNIT], name);
    if (is_statement || kind == ELEMENT_SIDE)
        offer_attributes(search, &rules->attributes[OWNER_SIDE], name);
    if (kind == ELEMENT_TURN)
        offer_attributes(search, &rules->attributes[OWNER_TURN], name);
    if (kind == ELEMENT_OPTION)
        offer_attributes(search, &rules->options, name);
    else if (name == NULL && kind != ELEMENT_NOTE)
        for (const char *const *own = grammar_form(kind)->attributes; *own; own++)
            offer(search, *own, "=");
    if ((is_statement || kind == ELEMENT_UNIT) && search->word_count > 1)
        offer_players_words(
            search,
            fields_of_element(search->state, kind, &rules->attributes[OWNER_UNIT], search->arena),
            name);
}

static size_t after_last(const char *text, const char *marks)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(marks, text[length - 1]) == NULL)
        length--;
    return length;
}

Completions completions_find(const State *state, const char *line, Arena *arena)
{
    const char *word = line + after_last(line, " \t");
    const char *name = strchr(word, '=') ? arena_copy(arena, word, strcspn(word, "=")) : NULL;
    const char *stem = word + after_last(word, name ? "=:," : ".,");
    WordSearch search = {state, arena, name_fold(arena, stem),
                         .found = {.kept = (size_t)(stem - line)}};
    /* Read the finished words. */
    const Source source = {.text = line, .length = (size_t)(word - line)};
    Diagnostics ignored = {.arena = arena};
    LineWords words = {{&source, 0, 1}, 0, &ignored, false};
    for (LineWord finished; words_take(&words, &finished); search.word_count++) {
        if (search.word_count == 1 && search.keyword != NULL &&
            search.keyword->request == REQUEST_EDIT) {
            /* What follows "edit N" is a line of its own. */
            Completions inner = completions_find(state, line + words.next, arena);
            inner.kept += words.next;
            return inner;
        }
        if (search.word_count == 0)
            search.keyword = keyword_find(finished.value);
        const bool names_order =
            search.keyword == NULL
                ? search.word_count == 0
                : search.word_count == 1 && search.keyword->element == ELEMENT_ORDER;
        if (names_order)
            search.order = order_find(state->rules, finished.value);
        else
            search.bare_count += search.order != NULL && finished.name == NULL;
    }

    const Keyword *keyword = search.keyword;
    const bool is_second = keyword != NULL && search.word_count == 1;
    if (search.word_count == 0 ||
        (is_second && (keyword->element == ELEMENT_ORDER || keyword->request == REQUEST_HELP)))
        offer_starts(&search);
    else if (is_second && (keyword->request == REQUEST_RENAME || keyword->request == REQUEST_SHOW ||
                           keyword->request == REQUEST_NEXT))
        offer_anyone(&search);
    else if (search.order != NULL)
        offer_in_order(&search, word, name);
    else if (keyword != NULL && keyword->request == REQUEST_ENTRY)
        offer_in_entry(&search, name);
    return search.found;
}
