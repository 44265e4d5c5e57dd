/* `modifier NAME VALUE [ORDER or ROLL...]`: a house modifier for the whole game. */
#include "record/line_parts.h"

#include "base/number.h"
#include "replay/read_attribute.h"

#include <string.h>

/* The rolls that it is limited to; each becomes an element. */
typedef struct {
    StandingModifier *items;
    size_t count;
} Limits;

static void add_limit(Limits *limits, const OrderType *order, const char *roll, Arena *arena)
{
    for (size_t i = 0; i < limits->count; i++)
        if (name_equal(limits->items[i].roll, roll) && limits->items[i].order == order)
            return;
    *APPEND(arena, limits->items, limits->count) = (StandingModifier){.order = order, .roll = roll};
}

/* The roll as the rule set spells it. `only` may be NULL. */
static const char *find_roll(const Rules *rules, const OrderType *only, const char *name)
{
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        const size_t roll = name_table_find(&order->roll_names, name);
        if (roll != NOT_FOUND && (only == NULL || only == order))
            return order->rolls[roll].heading.id;
    }
    return NULL;
}

static bool refuse_limit(const LineParse *parse, const LineWord *word, const char *name)
{
    const Rules *rules = parse->vocabulary->rules;
    Suggestion suggestion = suggestion_for(name);
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        if (order->roll_count > 0)
            suggestion_offer(&suggestion, order->heading.id);
        for (size_t i = 0; i < order->roll_count; i++)
            suggestion_offer(&suggestion, order->rolls[i].heading.id);
    }
    if (suggestion.best != NULL && word->name == NULL && strcmp(name, word->value) == 0)
        line_repair(parse, word, suggestion.best);
    return words_refuse(&parse->line, word->value_offset,
                        "these rules have no roll \"%s\", nor an order with rolls by that name%s",
                        name, suggestion_text(&suggestion, parse->arena));
}

/* An order stands for the rolls that open it, unless some of its rolls are named after it. */
static bool read_limits(const LineParse *parse, const LineWord *words, size_t count,
                        const OrderType *order, Limits *limits)
{
    const Rules *rules = parse->vocabulary->rules;
    size_t implied = limits->count;
    for (const LineWord *word = words; word < END_OF(words, count); word++) {
        const char *rest = word->value;
        for (const char *name = NULL; (name = field_next_item(&rest, parse->arena));) {
            const char *own = order != NULL ? find_roll(rules, order, name) : NULL;
            const char *any = find_roll(rules, NULL, name);
            const OrderType *named = (any ? order_find_by_id : order_find)(rules, name);
            if (own != NULL) {
                limits->count = implied++;
                *APPEND(parse->arena, limits->items, limits->count) =
                    (StandingModifier){.order = order, .roll = own};
            } else if (named != NULL && named->roll_count > 0 && word->name == NULL) {
                order = named;
                implied = limits->count;
                for (const Roll *roll = order->rolls;
                     roll < END_OF(order->rolls, order->roll_count); roll++)
                    if (roll_opens_order(order, roll))
                        add_limit(limits, order, roll->heading.id, parse->arena);
            } else if (any != NULL) {
                add_limit(limits, NULL, any, parse->arena);
                order = NULL;
            } else if (!line_is_filler(name) && !name_equal(name, "rolls") &&
                       !name_equal(name, "only")) {
                return refuse_limit(parse, word, name);
            }
        }
    }
    return true;
}

static bool touches(const Entry *entries, const Rules *rules, const OrderType *order,
                    const Roll *roll)
{
    for (const Entry *entry = entries; entry != NULL; entry = entry->next) {
        const StandingModifier standing = {.order = order_find(rules, entry_get(entry, "order")),
                                           .roll = entry_get(entry, "roll")};
        if (standing_applies(&standing, order, roll))
            return true;
    }
    return false;
}

static bool replaces(const Entry *entries, const Rules *rules, const StandingModifier *earlier)
{
    for (const Entry *entry = entries; entry != NULL; entry = entry->next) {
        const char *roll = entry_get(entry, "roll");
        if (order_find(rules, entry_get(entry, "order")) == earlier->order &&
            (roll && earlier->roll ? name_equal(roll, earlier->roll) : roll == earlier->roll))
            return true;
    }
    return false;
}

static void remark_on_earlier(const LineParse *parse, const Entry *entry, const char *name)
{
    const State *state = parse->vocabulary->state;
    for (size_t i = 0; i < state->standing_count; i++) {
        const StandingModifier *earlier = &state->standing[i];
        if (earlier->modifier.value == 0 || !name_equal(earlier->modifier.name, name) ||
            replaces(entry, state->rules, earlier))
            continue;
        Text line = text_new(parse->arena);
        text_format(&line, "modifier %s 0", words_quote(name, parse->arena));
        if (earlier->order != NULL)
            text_format(&line, " order=%s", name_joined(parse->arena, earlier->order->heading.id));
        if (earlier->roll != NULL)
            text_format(&line, " roll=%s", name_joined(parse->arena, earlier->roll));
        line_remark(parse, arena_format(parse->arena,
                                        "an earlier %s of %+d still counts too; to end it: %s",
                                        name, earlier->modifier.value, text_string(&line)));
    }
}

static void remark_on_rolls(const LineParse *parse, const Entry *entry)
{
    const Rules *rules = parse->vocabulary->rules;
    const char *name = entry_get(entry, "name") ? entry_get(entry, "name") : "house rule";
    const char *value = entry_get(entry, "value");
    Text rolls = text_new(parse->arena);
    Text orders = text_new(parse->arena);
    bool has_later = false;
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        Text own = text_new(parse->arena);
        for (const Roll *roll = order->rolls; roll < END_OF(order->rolls, order->roll_count);
             roll++) {
            if (!touches(entry, rules, order, roll))
                continue;
            text_separate(&own, ", ");
            text_add(&own, name_spoken(parse->arena, roll->heading.id));
            has_later |= !roll_opens_order(order, roll);
        }
        if (own.length == 0)
            continue;
        text_separate(&rolls, "; ");
        text_format(&rolls, "%s (%s)", name_spoken(parse->arena, order->heading.id),
                    text_string(&own));
        text_separate(&orders, ",");
        text_add(&orders, name_joined(parse->arena, order->heading.id));
    }
    int amount = 0;
    if (value != NULL && number_parse(value, &amount) && amount != 0) {
        line_remark(parse, rolls.length == 0
                               ? arena_format(parse->arena, "%s counts on no roll", name)
                               : arena_format(parse->arena, "%s counts on these rolls: %s", name,
                                              text_string(&rolls)));
        if (has_later && entry_get(entry, "roll") == NULL)
            line_remark(parse,
                        arena_format(parse->arena,
                                     "to keep it off the rolls that follow the first, undo "
                                     "this and type: modifier %s %s %s",
                                     words_quote(name, parse->arena), value, text_string(&orders)));
    }
    remark_on_earlier(parse, entry, name);
}

static bool is_amount(const char *text)
{
    int number = 0;
    return text != NULL && number_parse(text, &number);
}

/* "mud -1", "deep mud -1", "-1 mud" or "mud=-1". Gives how many words that was, or 0 if it is none
 * of them. */
static size_t read_name_and_value(const LineParse *parse, Entry *entry)
{
    const LineWord *first = &parse->words[0];
    const Form *form = grammar_form(ELEMENT_STANDING_MODIFIER);
    size_t length = 1;
    if (first->name != NULL) {
        if (grammar_attribute(form, first->name) != NULL || !is_amount(first->value))
            return 0;
        line_set(parse, entry, "name", first->name, first);
        line_set(parse, entry, "value", first->value, first);
        return 1;
    }
    while (line_phrase(parse, length, 1) != NULL && !is_amount(line_phrase(parse, length, 1)))
        length++;
    if (line_phrase(parse, length, 1) != NULL) {
        line_set(parse, entry, "name", line_phrase(parse, 0, length), first);
        line_set(parse, entry, "value", parse->words[length].value, &parse->words[length]);
        return length + 1;
    }
    if (length == 1 || !is_amount(first->value))
        return 0;
    const size_t name = length > 2 && line_is_filler(parse->words[1].value) ? 2 : 1;
    line_set(parse, entry, "name", parse->words[name].value, &parse->words[name]);
    line_set(parse, entry, "value", first->value, first);
    return name + 1;
}

bool line_read_modifier(const LineParse *parse, Entry *entry)
{
    const Rules *rules = parse->vocabulary->rules;
    const size_t taken = read_name_and_value(parse, entry);
    LineWord *limiting = NULL;
    size_t count = 0;
    for (const LineWord *word = parse->words + taken; word < parse->words + parse->count; word++) {
        const char *name = word->name;
        if (name == NULL)
            name = !entry_get(entry, "name") ? "name" : !entry_get(entry, "value") ? "value" : NULL;
        const OrderType *order =
            name && name_equal(name, "order") ? order_find(rules, word->value) : NULL;
        if (name == NULL || (name_equal(name, "roll") && strchr(word->value, ',') != NULL))
            *APPEND(parse->arena, limiting, count) = *word;
        else if (!line_set(parse, entry, name, order ? order->heading.id : word->value, word))
            return false;
    }
    Limits limits = {0};
    const OrderType *order = order_find(rules, entry_get(entry, "order"));
    if (count > 0 && (entry_get(entry, "roll") != NULL || (entry_get(entry, "order") && !order)))
        return line_refuse_bare(parse, &limiting[0]);
    if (!read_limits(parse, limiting, count, order, &limits))
        return false;
    const Entry shared = *entry;
    Entry *each = entry;
    for (size_t i = 0; i < limits.count; i++) {
        if (i > 0)
            each = each->next = entry_new(ELEMENT_STANDING_MODIFIER, parse->arena);
        *each = (Entry){.kind = ELEMENT_STANDING_MODIFIER};
        for (size_t a = 0; a < shared.attribute_count; a++)
            if (!name_equal(shared.attributes[a].name, "order"))
                entry_set(each, shared.attributes[a].name, shared.attributes[a].value,
                          parse->arena);
        if (limits.items[i].order != NULL)
            entry_set(each, "order", limits.items[i].order->heading.id, parse->arena);
        entry_set(each, "roll", limits.items[i].roll, parse->arena);
    }
    for (each = entry; each != NULL; each = each->next)
        entry_set(each, "house", "yes", parse->arena);
    remark_on_rolls(parse, entry);
    return true;
}
