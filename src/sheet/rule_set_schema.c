/* The report format's grammar as an XSD, with one rule set's words filled in. XSD 1.0 cannot make
 * one attribute depend on another, so every order is offered the words of all of them. */
#include "base/memory.h"
#include "base/text.h"
#include "board/grid.h"
#include "report/grammar.h"
#include "sheet/rule_set.h"
#include "write/html.h"

#include <ctype.h>
#include <string.h>

/* An attribute of the report, and all that it may hold. */
typedef struct {
    const char *name;
    const char **words;
    size_t word_count;
    bool takes_numbers;
    Value low;
    Value high;
    bool takes_anything; /* then its words are only suggestions */
} Field;

typedef struct {
    const Rules *rules;
    Arena *arena;
    Field *fields;
    size_t field_count;
    NameTable names;
} Fields;

/* It holds until the next call. */
static Field *field_named(Fields *fields, const char *name)
{
    const size_t index = name_table_find(&fields->names, name);
    if (index != NOT_FOUND)
        return &fields->fields[index];
    name = name_fold(fields->arena, name);
    name_table_add(&fields->names, fields->arena, name, fields->field_count);
    Field *field = APPEND(fields->arena, fields->fields, fields->field_count);
    field->name = name;
    return field;
}

static void offer_word(Field *field, const char *word, Arena *arena)
{
    for (size_t i = 0; i < field->word_count; i++)
        if (name_equal(field->words[i], word))
            return;
    *APPEND(arena, field->words, field->word_count) = word;
}

static void offer_type(Fields *fields, const char *name, const Type *type)
{
    Field *field = field_named(fields, name);
    field->takes_anything |= type_is_reference(type) || type->rounding != ROUND_NEVER;
    if (type->kind == TYPE_NUMBER) {
        field->low = field->takes_numbers && field->low < type->low ? field->low : type->low;
        field->high = field->takes_numbers && field->high > type->high ? field->high : type->high;
        field->takes_numbers = true;
    }
    if (type->kind == TYPE_YES_NO) {
        offer_word(field, "no", fields->arena);
        offer_word(field, "yes", fields->arena);
    }
    for (Value value = 0; type->kind == TYPE_WORD && value <= type->high; value++)
        offer_word(field, type->words[value], fields->arena);
    for (size_t i = 0; type->kind == TYPE_WORD && i < type->lookup.capacity; i++)
        if (name_table_at(&type->lookup, i))
            offer_word(field, name_table_at(&type->lookup, i), fields->arena);
}

/* A house order, roll or modifier may have any name. */
static void suggest(Fields *fields, const char *name, const Heading *heading)
{
    Field *field = field_named(fields, name);
    field->takes_anything = true;
    offer_word(field, heading->id, fields->arena);
}

static void offer_attributes(Fields *fields, const char *prefix, const Attributes *attributes)
{
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (!attribute->automatic)
            offer_type(fields, arena_format(fields->arena, "%s%s", prefix, attribute->heading.id),
                       attribute->type);
    }
}

static void offer_roles(Fields *fields, const OrderType *order)
{
    static const char *const on_board[] = {"at", "facing", "to"};
    static const char *const of_a_move[] = {"to", "via", "facing"};
    for (size_t w = 0; w < COUNT_OF(of_a_move); w++)
        field_named(fields, of_a_move[w]);
    for (size_t i = 0; i < order->role_count; i++) {
        const char *role = order->roles[i].heading.id;
        field_named(fields, role)->takes_anything = true;
        for (size_t w = 0; w < COUNT_OF(on_board); w++)
            field_named(fields, arena_format(fields->arena, "%s.%s", role, on_board[w]));
        offer_attributes(fields, arena_format(fields->arena, "%s.", role),
                         &fields->rules->attributes[OWNER_UNIT]);
    }
}

static void offer_results(Fields *fields, ElementKind kind, const OrderType *order)
{
    for (size_t i = 0; i < order->result_count; i++) {
        const Result *result = &order->results[i];
        const char *name = kind == ELEMENT_RESULT ? result->heading.id : "result";
        if (kind == ELEMENT_RESULT ||
            name_table_find(&order->roll_names, result->heading.id) != NOT_FOUND) {
            offer_type(fields, name, result->type);
            offer_word(field_named(fields, name), "none", fields->arena);
        }
    }
}

static void offer_order(Fields *fields, ElementKind kind, const OrderType *order)
{
    if (kind == ELEMENT_ORDER) {
        suggest(fields, "type", &order->heading);
        offer_roles(fields, order);
        offer_attributes(fields, "", &order->facts);
        for (size_t i = 0; i < order->facts.count; i++)
            if (fact_is_of_each(order->roles, &order->facts.items[i]))
                field_named(fields, order->facts.items[i].heading.id)->takes_anything = true;
    }
    if (kind == ELEMENT_STANDING_MODIFIER)
        suggest(fields, "order", &order->heading);
    if (kind == ELEMENT_RESULT || kind == ELEMENT_ROLL)
        offer_results(fields, kind, order);
    for (size_t r = 0; r < order->roll_count; r++) {
        const Roll *roll = &order->rolls[r];
        if (kind == ELEMENT_ROLL || kind == ELEMENT_STANDING_MODIFIER)
            suggest(fields, kind == ELEMENT_ROLL ? "name" : "roll", &roll->heading);
        for (size_t i = 0; kind == ELEMENT_MODIFIER && i < roll->modifier_count; i++)
            suggest(fields, "name", &roll->modifiers[i].heading);
    }
}

static void offer_own(Fields *fields, const Form *form)
{
    static const char *const flags[] = {"no", "yes"};
    static const struct {
        const char *attribute;
        const char *const *words;
        size_t count;
    } choices[] = {
        {"house", flags, COUNT_OF(flags)},
        {"admitted", flags, COUNT_OF(flags)},
        {"record", RECORD_NAMES, COUNT_OF(RECORD_NAMES)},
        {"assume", ASSUME_NAMES, COUNT_OF(ASSUME_NAMES)},
        {"grid", GRID_SHAPE_NAMES, COUNT_OF(GRID_SHAPE_NAMES)},
        {"stagger", STAGGER_NAMES, COUNT_OF(STAGGER_NAMES)},
    };
    for (const char *const *name = form->attributes; *name; name++) {
        Field *field = field_named(fields, *name);
        for (size_t i = 0; i < COUNT_OF(choices); i++)
            for (size_t w = 0; strcmp(choices[i].attribute, *name) == 0 && w < choices[i].count;
                 w++)
                offer_word(field, choices[i].words[w], fields->arena);
    }
}

static Fields fields_of(const Rules *rules, ElementKind kind, Arena *arena)
{
    Fields fields = {.rules = rules, .arena = arena};
    const bool is_statement = kind == ELEMENT_STATE || kind == ELEMENT_CHANGE;
    offer_own(&fields, grammar_form(kind));
    if (kind == ELEMENT_UNIT || is_statement)
        offer_attributes(&fields, "", &rules->attributes[OWNER_UNIT]);
    if (kind == ELEMENT_SIDE || is_statement)
        offer_attributes(&fields, "", &rules->attributes[OWNER_SIDE]);
    if (kind == ELEMENT_TURN)
        offer_attributes(&fields, "", &rules->attributes[OWNER_TURN]);
    for (size_t i = 0; kind == ELEMENT_OPTION && i < rules->options.count; i++) {
        offer_word(field_named(&fields, "name"), rules->options.items[i].heading.id, arena);
        offer_type(&fields, "value", rules->options.items[i].type);
    }
    for (size_t i = 0; i < rules->order_count; i++)
        offer_order(&fields, kind, &rules->orders[i]);
    return fields;
}

/* Every spelling that a report may use for the word. */
static void add_pattern(Text *pattern, const char *word)
{
    text_add(pattern, strcmp(word, "yes") == 0 ? "|[yY1]|[tT]rue|TRUE|" : "|");
    text_add(pattern, strcmp(word, "no") == 0 ? "[nN0]|[fF]alse|FALSE|" : "");
    for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
        if (isalnum(*at))
            text_format(pattern, "[%c%c]", tolower(*at), toupper(*at));
        else if (strchr(" _-", *at))
            text_add(pattern, "[ _\\-]+");
        else if (!continues_character((char)*at))
            text_add(pattern, ".");
    }
}

static void write_restriction(Writer *writer, const char *base)
{
    html_format(writer, "          <xs:simpleType><xs:restriction base=\"xs:%s\">\n", base);
}

static void end_restriction(Writer *writer)
{
    html_format(writer, "          </xs:restriction></xs:simpleType>\n");
}

static void write_members(Writer *writer, const Field *field, Arena *arena)
{
    Text pattern = text_new(arena);
    text_add(&pattern, "\\?");
    if (field->word_count > 0) {
        write_restriction(writer, "token");
        for (size_t i = 0; i < field->word_count; i++) {
            html_format(writer, "            <xs:enumeration value=\"%s\"/>\n", field->words[i]);
            add_pattern(&pattern, field->words[i]);
        }
        end_restriction(writer);
    }
    if (field->takes_numbers) {
        write_restriction(writer, "integer");
        html_format(writer,
                    "            <xs:minInclusive value=\"%d\"/><xs:maxInclusive value=\"%d\"/>\n",
                    (int)field->low, (int)field->high);
        end_restriction(writer);
        text_add(&pattern, "|[+\\-]?[0-9]+ ?(\\.\\.|\\p{Pd}) ?[+\\-]?[0-9]+");
    }
    write_restriction(writer, "token");
    if (!field->takes_anything)
        html_format(writer, "            <xs:pattern value=\"%s\"/>\n", text_string(&pattern));
    end_restriction(writer);
}

static bool is_xml_name(const char *name)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++)
        if (!isalnum(*at) && *at < 0x80U && *at != '_' && *at != '.')
            return false;
    return *name && *name != '.' && !isdigit((unsigned char)*name);
}

static void write_field(Writer *writer, const Field *field, Arena *arena)
{
    if (field->word_count == 0 && !field->takes_numbers) {
        html_format(writer, "    <xs:attribute name=\"%s\" type=\"xs:string\"/>\n", field->name);
        return;
    }
    html_format(writer,
                "    <xs:attribute name=\"%s\">\n      <xs:simpleType>\n        <xs:union>\n",
                field->name);
    write_members(writer, field, arena);
    html_format(writer, "        </xs:union>\n      </xs:simpleType>\n    </xs:attribute>\n");
}

static bool holds_any_text(ElementKind kind)
{
    return kind == ELEMENT_RULES || kind == ELEMENT_NOTE || kind == ELEMENT_OUTCOME;
}

static void write_children(Writer *writer, ElementKind kind)
{
    html_format(writer, "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n");
    if (holds_any_text(kind))
        html_format(writer, "      <xs:any processContents=\"skip\"/>\n");
    for (ElementKind child = 0; child < ELEMENT_COUNT; child++)
        if (grammar_allows(grammar_form(kind), child))
            html_format(writer, "      <xs:element name=\"%s\" type=\"%s\"/>\n",
                        grammar_form(child)->name, grammar_form(child)->type);
    html_format(writer, "    </xs:choice>\n");
}

static void write_type(Writer *writer, const Rules *rules, ElementKind kind, Arena *arena)
{
    for (ElementKind earlier = 0; earlier < kind; earlier++)
        if (strcmp(grammar_form(earlier)->type, grammar_form(kind)->type) == 0)
            return;
    html_format(writer, "  <xs:complexType name=\"%s\" mixed=\"%s\">\n", grammar_form(kind)->type,
                holds_any_text(kind) ? "true" : "false");
    write_children(writer, kind);
    const Fields fields = fields_of(rules, kind, arena);
    for (size_t i = 0; i < fields.field_count; i++)
        if (is_xml_name(fields.fields[i].name))
            write_field(writer, &fields.fields[i], arena);
    if (kind == ELEMENT_RULES)
        html_format(writer, "    <xs:anyAttribute processContents=\"skip\"/>\n");
    html_format(writer, "  </xs:complexType>\n");
}

void rule_set_schema(const Rules *rules, Writer *writer, Arena *arena)
{
    html_format(writer,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
                "  <xs:annotation><xs:documentation>Battle reports for %s"
                "</xs:documentation></xs:annotation>\n"
                "  <xs:element name=\"report\" type=\"%s\"/>\n",
                rules->title ? rules->title : rules->heading.id,
                grammar_form(ELEMENT_REPORT)->type);
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++)
        write_type(writer, rules, kind, arena);
    html_format(writer, "</xs:schema>\n");
}
