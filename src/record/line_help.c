#include "record/line_help.h"

#include "record/line.h"
#include "rules/synonyms.h"
#include "write/text_table.h"

#include <ctype.h>

static const char *values_of(const Type *type, Arena *arena)
{
    if (type_is_reference(type))
        return type_kind_words(type);
    if (type->kind == TYPE_NUMBER && type->high >= VALUE_LIMIT)
        return "a number";
    return type_show_set(type, type_everything(type), arena);
}

static void add_row(TextTable *table, const char *name, const char *values, const char *text)
{
    table_row(table, STYLE_PLAIN);
    table_cell(table, "%s=", name);
    table_cell(table, "%s%s%s", values, text ? ". " : "", text ? text : "");
}

/* "Also: size; tiny or wee for small". */
static void add_synonyms(TextTable *table, const char *also, const char *value)
{
    const Synonyms synonyms = synonyms_read(also, table->arena);
    Text text = text_new(table->arena);
    for (size_t i = 0; i < synonyms.count; i++) {
        const Synonym *synonym = &synonyms.items[i];
        const bool is_last = i + 1 == synonyms.count || synonym[1].value != synonym->value;
        const char *meaning = synonym->value != NULL ? synonym->value : value;
        text_format(&text, "%s%s", synonym->word, is_last ? "" : ", ");
        if (is_last && meaning != NULL)
            text_format(&text, " (%s)", meaning);
        if (is_last && i + 1 < synonyms.count)
            text_add(&text, "; ");
    }
    if (synonyms.count == 0)
        return;
    table_row(table, STYLE_DIM);
    table_cell(table, "%s", "");
    table_cell(table, "also %s", text_string(&text));
}

static void add_outcomes(TextTable *table, const Result *result)
{
    for (const Outcome *outcome = result->outcomes;
         outcome < END_OF(result->outcomes, result->outcome_count); outcome++)
        add_synonyms(table, outcome->heading.also,
                     type_show(result->type, outcome->value, table->arena));
}

static void add_attributes(TextTable *table, const Attributes *attributes)
{
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (attribute->automatic || attribute->hidden)
            continue;
        add_row(table, attribute->heading.id, values_of(attribute->type, table->arena),
                attribute->heading.text);
        add_synonyms(table, attribute->heading.also, NULL);
    }
}

static const char *usage_of(const OrderType *order, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, order->heading.id);
    for (size_t i = 0; i < order->role_count; i++) {
        const Role *role = &order->roles[i];
        char *name = arena_string(arena, role->heading.id);
        for (char *letter = name; *letter != '\0'; letter++)
            *letter = (char)toupper((unsigned char)*letter);
        text_format(&text, role->optional ? " [%s%s]" : " %s%s", name, role->many ? ",..." : "");
    }
    return text_string(&text);
}

static const char *cards_of(const Deck *deck, Arena *arena)
{
    return arena_format(arena, "what was drawn: %s",
                        deck->per_unit ? "a side" : values_of(deck->names, arena));
}

static const char *other_names(const OrderType *order, Arena *arena)
{
    const Synonyms names = synonyms_read(order->heading.also, arena);
    Text text = text_new(arena);
    for (size_t i = 0; i < names.count; i++) {
        text_list_separator(&text, i, names.count, " or ");
        text_add(&text, names.items[i].word);
    }
    return text_string(&text);
}

static void write_order(Writer *writer, const OrderType *order, Arena *arena)
{
    TextTable table = table_new(arena, "lw");
    add_attributes(&table, &order->facts);
    for (size_t i = 0; i < order->roll_count; i++) {
        const Roll *roll = &order->rolls[i];
        add_row(&table, roll->heading.id,
                roll->draw != NULL ? cards_of(roll->draw->deck, arena)
                : roll->result == NOT_FOUND
                    ? "its dice"
                    : arena_format(arena, "its dice, then perhaps \":\" and %s",
                                   values_of(order->results[roll->result].type, arena)),
                NULL);
        add_synonyms(&table, roll->heading.also, NULL);
        if (roll->result != NOT_FOUND)
            add_outcomes(&table, &order->results[roll->result]);
    }
    for (size_t i = 0; i < order->result_count; i++) {
        const Result *result = &order->results[i];
        if (name_table_find(&order->roll_names, result->heading.id) != NOT_FOUND)
            continue;
        add_row(&table, result->heading.id, values_of(result->type, arena), "A result");
        add_synonyms(&table, result->heading.also, NULL);
        add_outcomes(&table, result);
    }
    writer_line(writer, STYLE_BOLD, "%s", usage_of(order, arena));
    table_write(&table, writer, 2);
    const char *others = other_names(order, arena);
    if (*others != '\0')
        writer_wrap(writer, STYLE_PLAIN, arena_format(arena, "It is also called %s.", others), 0,
                    0);
}

static void write_keyword(Writer *writer, const Rules *rules, const Keyword *keyword, Arena *arena)
{
    const ElementKind kind = keyword->element;
    const bool is_statement = kind == ELEMENT_STATE || kind == ELEMENT_CHANGE;
    TextTable table = table_new(arena, "lw");
    if (kind == ELEMENT_OPTION)
        add_attributes(&table, &rules->options);
    if (kind == ELEMENT_UNIT || is_statement)
        add_attributes(&table, &rules->attributes[OWNER_UNIT]);
    if (kind == ELEMENT_SIDE || kind == ELEMENT_TURN)
        add_attributes(&table, &rules->attributes[kind == ELEMENT_SIDE ? OWNER_SIDE : OWNER_TURN]);
    writer_text(writer, STYLE_BOLD, keyword->word);
    writer_line(writer, STYLE_PLAIN, "%s%s: %s", *keyword->usage ? " " : "", keyword->usage,
                keyword->meaning);
    table_write(&table, writer, 2);
}

static void write_all(Writer *writer, const Rules *rules, Arena *arena)
{
    TextTable table = table_new(arena, "lw");
    for (size_t i = 0; i < keyword_count; i++) {
        table_row(&table, STYLE_PLAIN);
        table_cell(&table, "%s %s", keywords[i].word, keywords[i].usage);
        table_cell(&table, "%s", keywords[i].meaning);
    }
    table_write(&table, writer, 2);
    writer_line(writer, STYLE_BOLD, "The orders of %s", rules->heading.id);
    for (size_t i = 0; i < rules->order_count; i++)
        writer_line(writer, STYLE_PLAIN, "  %s", usage_of(&rules->orders[i], arena));
    writer_wrap(
        writer, STYLE_PLAIN,
        "After these come facts and results as NAME=VALUE, and rolls as NAME=6,4,? or "
        "NAME=6,4:RESULT. A word that can mean only one thing needs no NAME=, and nor does the "
        "cell that a unit moves to. Type help and an order for its words.",
        0, 0);
}

bool line_help_write(Writer *writer, const Rules *rules, const char *topic, Arena *arena)
{
    if (topic == NULL)
        write_all(writer, rules, arena);
    else if (order_find(rules, topic) != NULL)
        write_order(writer, order_find(rules, topic), arena);
    else if (keyword_find(topic) != NULL)
        write_keyword(writer, rules, keyword_find(topic), arena);
    else
        return false;
    return true;
}
