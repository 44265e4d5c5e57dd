/* An order in a note: TYPE UNIT [TARGET] [NAME=VALUE...], where a name may be a roll or result. */
#include "record/line_parts.h"

#include "base/english.h"
#include "base/number.h"
#include "base/suggestion.h"
#include "record/line_in_full.h"

#include <string.h>

typedef struct {
    const LineParse *parse;
    const OrderType *order; /* NULL for a house order of no known type */
    Entry *entry;
    size_t bare_count;
} OrderParse;

static bool has(const NameTable *table, const char *name)
{
    return name_table_find(table, name) != NOT_FOUND;
}

static bool is_attribute(const OrderType *order, const char *name)
{
    return has(&order->facts.names, name) || order_has_role(order, name) ||
           grammar_attribute(grammar_form(ELEMENT_ORDER), name) != NULL;
}

/* A roll and its result share a name, so "shot=hit" gives just the result. */
static bool is_result_word(const OrderParse *order_parse, const Roll *roll, const char *value)
{
    const char *first = arena_copy(order_parse->parse->arena, value, strcspn(value, ",+;> "));
    int low = 0;
    int high = 0;
    return roll->result != NOT_FOUND && strpbrk(value, "?,") == NULL &&
           !(*value >= '0' && *value <= '9') && !number_parse_range(first, &low, &high) &&
           !text_is_face(order_parse->parse->vocabulary->rules, first);
}

/* For a draw: it is no card, but is a word of the result that the cards lead to. */
static bool is_band_word(const OrderType *order, const Roll *roll, const char *value)
{
    return roll->result != NOT_FOUND && !has(&roll->draw->deck->names->lookup, value) &&
           has(&order->results[roll->result].type->lookup, value);
}

static Entry *roll_entry(const OrderParse *order_parse, const Roll *roll)
{
    return entry_child(order_parse->entry, ELEMENT_ROLL, roll->heading.id,
                       order_parse->parse->arena);
}

static bool read_roll(const OrderParse *order_parse, const Roll *roll, const LineWord *word)
{
    const LineParse *parse = order_parse->parse;
    const char *colon = strchr(word->value, ':');
    const char *dice = arena_copy(parse->arena, word->value, strcspn(word->value, ":"));
    Entry *entry = roll_entry(order_parse, roll);
    const char *fall = roll->draw != NULL ? "drawn" : "dice";
    if (colon == NULL && roll->draw != NULL && !is_band_word(order_parse->order, roll, dice))
        return line_set(parse, entry, fall, dice, word);
    if (colon == NULL)
        return line_set(parse, entry, is_result_word(order_parse, roll, dice) ? "result" : "dice",
                        dice, word);
    if (roll->result == NOT_FOUND)
        return words_refuse(&parse->line, word->offset,
                            "the %s roll has no result of its own; give just its dice, and any "
                            "result as NAME=VALUE (see: help %s)",
                            roll->heading.id, order_parse->order->heading.id);
    if (colon[1] == '\0')
        return words_refuse(&parse->line, word->offset,
                            "the result must follow \":\", with no space");
    return (*dice == '\0' || line_set(parse, entry, fall, dice, word)) &&
           line_set(parse, entry, "result", colon + 1, word);
}

/* "shot.total=5", "shot.cover=-1" or "shot.house.mud=-1". */
static bool read_working(const OrderParse *order_parse, const Roll *roll, const char *part,
                         const LineWord *word)
{
    static const char HOUSE[] = "house.";
    const LineParse *parse = order_parse->parse;
    Entry *entry = roll_entry(order_parse, roll);
    if (grammar_attribute(grammar_form(ELEMENT_ROLL), part) != NULL &&
        !has(&roll->modifier_names, part) && (roll->draw != NULL || strcmp(part, "drawn") != 0))
        return line_set(parse, entry, part, word->value, word);
    const bool house = strncmp(part, HOUSE, strlen(HOUSE)) == 0;
    const char *name = house ? part + strlen(HOUSE) : part;
    if (*name == '\0')
        return words_refuse(&parse->line, word->offset, "a name must follow \"%s\"", word->name);
    Entry *modifier = entry_add(entry, ELEMENT_MODIFIER, name, parse->arena);
    entry_set(modifier, "value", word->value, parse->arena);
    LineWord named = *word;
    named.value_offset = word->offset;
    line_trace(parse, modifier, "name", &named);
    line_trace(parse, modifier, "value", word);
    return !house || entry_set(modifier, "house", "yes", parse->arena);
}

/* The replay would take a misspelt roll or result for a fact, and offer only facts. */
static bool is_misspelt(const OrderParse *order_parse, const LineWord *word)
{
    const OrderType *order = order_parse->order;
    Suggestion suggestion = suggestion_for(word->name);
    for (size_t i = 0; i < order->facts.count; i++)
        suggestion_offer(&suggestion, order->facts.items[i].heading.id);
    const char *fact = suggestion.best;
    for (size_t i = 0; i < order->roll_count; i++)
        suggestion_offer(&suggestion, order->rolls[i].heading.id);
    for (size_t i = 0; i < order->result_count; i++)
        suggestion_offer(&suggestion, order->results[i].heading.id);
    if (suggestion.best == fact)
        return false;
    return !words_refuse(&order_parse->parse->line, word->offset,
                         "%s has no fact, roll or result \"%s\"%s", order->heading.id, word->name,
                         suggestion_text(&suggestion, order_parse->parse->arena));
}

static bool is_place(const char *name)
{
    return name_equal(name, "to") || name_equal(name, "via") || name_equal(name, "at") ||
           name_equal(name, "facing");
}

/* A roll or result may have the name of a role, as when "target" is what happens to the target. */
static bool is_of_order(const OrderParse *order_parse, const LineWord *word)
{
    const OrderType *order = order_parse->order;
    const NameTable *units = order_parse->parse->vocabulary->units;
    if (!is_attribute(order, word->name))
        return false;
    if (!has(&order->roll_names, word->name) && !has(&order->result_names, word->name))
        return true;
    const char *first =
        arena_copy(order_parse->parse->arena, word->value, strcspn(word->value, ","));
    return entry_get(order_parse->entry, word->name) == NULL &&
           (!order_has_role(order, word->name) || has(units, first) || has(units, word->value));
}

static bool is_of_party(const OrderParse *order_parse, const char *head, const char *rest)
{
    const Rules *rules = order_parse->parse->vocabulary->rules;
    return order_has_role(order_parse->order, head) &&
           (!has(&order_parse->order->roll_names, head) ||
            has(&rules->attributes[OWNER_UNIT].names, rest));
}

static bool read_named(const OrderParse *order_parse, const LineWord *word)
{
    const LineParse *parse = order_parse->parse;
    const OrderType *order = order_parse->order;
    if (line_word_is_in_full(word))
        return line_read_in_full(parse, order_parse->entry, word);
    const char *dot = strchr(word->name, '.');
    const char *head = arena_copy(parse->arena, word->name, strcspn(word->name, "."));
    if (order == NULL ||
        (dot ? is_of_party(order_parse, head, dot + 1) : is_of_order(order_parse, word)))
        return line_set(parse, order_parse->entry, word->name, word->value, word);
    const size_t roll = name_table_find(&order->roll_names, head);
    if (roll != NOT_FOUND)
        return dot ? read_working(order_parse, &order->rolls[roll], dot + 1, word)
                   : read_roll(order_parse, &order->rolls[roll], word);
    Entry *entry = order_parse->entry;
    if (has(&order->result_names, word->name))
        entry = entry_child(entry, ELEMENT_RESULT, NULL, parse->arena);
    else if (dot == NULL && !is_place(head) && is_misspelt(order_parse, word))
        return false;
    return line_set(parse, entry, word->name, word->value, word);
}

static bool read_party(OrderParse *order_parse, const LineWord *word)
{
    static const char *const usual_roles[] = {"unit", "target"};
    const OrderType *order = order_parse->order;
    const size_t role = order_parse->bare_count++;
    if (role >= (order ? order->role_count : 2))
        return line_refuse_bare(order_parse->parse, word);
    if (role == 0 && line_names_side(order_parse->parse, word->value))
        return line_set(order_parse->parse, order_parse->entry, "side", word->value, word);
    return line_set(order_parse->parse, order_parse->entry,
                    order ? order->roles[role].heading.id : usual_roles[role], word->value, word);
}

static bool is_house_order(const LineParse *parse)
{
    for (size_t i = 0; i < parse->count; i++)
        if (parse->words[i].name != NULL && name_equal(parse->words[i].name, "house"))
            return true;
    return false;
}

/* The order that a phrase names, as "fire", "fires" or, by its verb, "fire at". */
static const OrderType *order_called(const LineParse *parse, const char *phrase)
{
    const Rules *rules = parse->vocabulary->rules;
    const OrderType *found = order_find(rules, phrase);
    if (found != NULL || phrase == NULL)
        return found;
    for (size_t i = 0; i < rules->order_names.capacity; i++) {
        const char *name = name_table_at(&rules->order_names, i);
        if (name != NULL &&
            name_equal(phrase, english_verb(name_spoken(parse->arena, name), false, parse->arena)))
            return order_find(rules, name);
    }
    size_t count = 0;
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        if (order->verb != NULL &&
            (name_equal(phrase, order->verb) ||
             name_equal(phrase, english_verb(order->verb, false, parse->arena)))) {
            found = order;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

/* Makes the order's name the first word: it may take several, or come after the unit. */
static const OrderType *take_type(LineParse *parse)
{
    enum { LONGEST_TYPE = 4 };
    const OrderType *order = order_find(parse->vocabulary->rules, line_phrase(parse, 0, 1));
    size_t start = 0;
    for (int tries = 0; order == NULL && tries < 2; tries++) {
        if (tries > 0 && line_owner_at(parse, 0, &start) == NULL)
            break;
        size_t length = LONGEST_TYPE;
        while (length > 0 &&
               (order = order_called(parse, line_phrase(parse, start, length))) == NULL)
            length--;
        if (order == NULL)
            continue;
        LineWord *words = NULL;
        size_t count = 0;
        *APPEND(parse->arena, words, count) = line_span(parse, start, length);
        for (size_t i = 0; i < parse->count; i++)
            if (i < start || i >= start + length)
                *APPEND(parse->arena, words, count) = parse->words[i];
        parse->words = words;
        parse->count = count;
    }
    return order;
}

/* The keyword that the line most likely lacks. */
static const char *keyword_lacking(const LineParse *parse)
{
    const Rules *rules = parse->vocabulary->rules;
    const LineWord *first = &parse->words[0];
    const char *word = first->name ? first->name : first->value;
    size_t length = 0;
    const Owner *owner = line_owner_at(parse, 0, &length);
    if (has(&rules->options.names, word))
        return "option";
    if (first->name == NULL && parse->count > 1 && has(&rules->board.terrain_names, word))
        return "terrain";
    if (rules->board.initiative != NULL && name_equal(word, rules->board.initiative))
        return "roll";
    for (size_t i = 1; first->name == NULL && i < parse->count; i++)
        if (parse->words[i].name != NULL &&
            has(&rules->attributes[OWNER_UNIT].names, parse->words[i].name))
            return owner != NULL ? "change" : "unit";
    return "note";
}

static bool harms_target(const OrderType *order)
{
    const size_t target = order_find_role(order, "target");
    bool harms = false;
    for (size_t r = 0; target != NOT_FOUND && r < order->result_count; r++) {
        const Result *result = &order->results[r];
        harms |= result->harms == target && result->worth >= 0;
        for (size_t o = 0; o < result->outcome_count; o++)
            harms |= result->outcomes[o].harms == target && result->outcomes[o].worth >= 0;
    }
    return harms;
}

/* `near` is the order or keyword that it most resembles, or NULL. */
static void repair_type(const LineParse *parse, const char *near, bool starts_line)
{
    const LineWord whole = line_span(parse, 0, parse->count);
    const char *line = line_typed(parse, &whole);
    const char *lacking = keyword_lacking(parse);
    size_t length = 0;
    const bool names_unit =
        parse->words[0].name == NULL && line_owner_at(parse, 1, &length) != NULL;
    const bool is_order = order_find(parse->vocabulary->rules, near) != NULL;
    const bool takes_unit =
        near != NULL && !is_order && strstr(keyword_find(near)->usage, "WHO") != NULL;
    if (near != NULL && parse->words[0].name == NULL && line_owner_at(parse, 0, &length) == NULL &&
        (is_order || takes_unit || !names_unit)) {
        line_repair(parse, &parse->words[0], name_joined(parse->arena, near));
        return;
    }
    /* Two units, with no word for what one does to the other. */
    const Rules *rules = parse->vocabulary->rules;
    if (names_unit && parse->count == 2 && line_owner_at(parse, 0, &length) != NULL) {
        for (size_t i = 0; i < rules->order_count; i++)
            if (harms_target(&rules->orders[i]))
                line_repair(parse, &whole,
                            arena_format(parse->arena, "%s %s", rules->orders[i].heading.id, line));
        return;
    }
    bool is_house = names_unit;
    for (size_t i = 1; i < parse->count; i++)
        is_house &=
            parse->words[i].name != NULL || (i < 3 && line_owner_at(parse, i, &length) != NULL);
    if (is_house && starts_line)
        line_repair(parse, &whole, arena_format(parse->arena, "%s house=yes", line));
    if (starts_line)
        line_repair(parse, &whole, arena_format(parse->arena, "%s %s", lacking, line));
}

static bool refuse_type(const LineParse *parse, bool starts_line)
{
    const LineWord *type = &parse->words[0];
    const Rules *rules = parse->vocabulary->rules;
    const char *written = type->name ? type->name : type->value;
    Suggestion suggestion = suggestion_for(written);
    for (size_t i = 0; i < rules->order_count; i++)
        suggestion_offer(&suggestion, rules->orders[i].heading.id);
    for (size_t i = 0; starts_line && i < keyword_count; i++)
        suggestion_offer(&suggestion, keywords[i].word);
    if (type->name != NULL)
        words_refuse(&parse->line, type->offset, "the kind of order must come before %s=", written);
    else
        words_refuse(&parse->line, type->offset, "%s has no order \"%s\"%s", rules->heading.id,
                     written, suggestion_text(&suggestion, parse->arena));
    if (suggestion.best == NULL)
        diagnostics_note(parse->line.problems,
                         "type help for what a line can start with; an order from outside the "
                         "rules needs house=yes");
    repair_type(parse, suggestion.best, starts_line);
    return false;
}

bool line_read_order(LineParse *parse, bool starts_line, Entry *order)
{
    const Rules *rules = parse->vocabulary->rules;
    /* A house order may have any words, so none of them is taken for one of the rule set's. */
    const bool is_house = is_house_order(parse);
    OrderParse order_parse = {
        parse, is_house ? order_find_by_id(rules, parse->words[0].value) : take_type(parse), order,
        0};
    if (parse->words[0].name != NULL || (order_parse.order == NULL && !is_house))
        return refuse_type(parse, starts_line);
    entry_set(order, "type",
              order_parse.order ? order_parse.order->heading.id : parse->words[0].value,
              parse->arena);
    if (!is_house) {
        const Fields fields =
            fields_of_order(parse->vocabulary->state, order_parse.order, parse->arena);
        if (!line_read_plain(parse, &fields, 1))
            return false;
    }
    for (const LineWord *word = parse->words + 1; word < parse->words + parse->count; word++)
        if (!(word->name ? read_named(&order_parse, word) : read_party(&order_parse, word)))
            return false;
    return true;
}
