/* What <lookup>, <let> and <formula> have in common. */
#include "rules/compile/compile.h"

#include "rules/compile/build.h"
#include "rules/compile/convert.h"
#include "rules/compile/declare.h"
#include "rules/load/grammar.h"
#include "xml/tag.h"

/* One value, or range of numbers, and the cell that it picks. */
typedef struct {
    const char *text;
    Position position;
    size_t cell;
    Value low;
    Value high;
} Key;

typedef struct {
    const Scope *scope;
    const XmlNode *node;
    const Expr *by;
    Key *keys;
    size_t key_count;
    const Syntax **cells;
    size_t cell_count;
    const Expr **values; /* of the cells */
    const Type *type;
    size_t otherwise; /* a cell, or NOT_FOUND */
} LookupTable;

static void add_key(LookupTable *table, const char *text, Position position)
{
    *APPEND(&table->scope->loader->scratch, table->keys, table->key_count) =
        (Key){.text = text, .position = position, .cell = table->cell_count};
}

static bool add_cell(LookupTable *table, const XmlNode *node, const char *attribute)
{
    Loader *loader = table->scope->loader;
    const Syntax *cell = syntax_parse(loader, node, attribute);
    *APPEND(&loader->scratch, table->cells, table->cell_count) = cell;
    return cell != NULL;
}

static bool gather_rows(LookupTable *table)
{
    const XmlTag *tag = &table->node->tag;
    bool whole = true;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const char *name = tag->attributes[i].name;
        if (forms_is_row(name)) {
            add_key(table, name, xml_attribute_position(tag->position, name));
            whole &= add_cell(table, table->node, name);
        }
    }
    for (const XmlNode *row = table->node->first_child; row != NULL; row = row->next) {
        const char *text = node_get(row, "for");
        const Words words = loader_list(table->scope->loader, text);
        int low = 0;
        int high = 0;
        if (name_table_find(&table->by->type->lookup, text) != NOT_FOUND ||
            loader_is_range(table->scope->loader, text, &low, &high))
            add_key(table, text, spot_position(spot_of(row, "for")));
        else
            for (size_t i = 0; i < words.count; i++)
                add_key(table, words.items[i].text,
                        spot_position(spot_in(row, "for", words.items[i].offset)));
        whole &= add_cell(table, row, "is");
    }
    if (node_get(table->node, "otherwise") == NULL)
        return whole;
    table->otherwise = table->cell_count;
    return add_cell(table, table->node, "otherwise") && whole;
}

/* A part may be given a bare word to look up, which has no type but that of the rows. */
static const Expr *type_by_rows(const LookupTable *table, const Syntax *syntax)
{
    Loader *loader = table->scope->loader;
    if (scope_unwrap(table->scope, syntax).syntax == syntax)
        return convert_settle(table->scope, table->by);
    Type *type = declare_words(loader);
    for (size_t i = 0; i < table->key_count; i++)
        declare_word(loader, type, table->keys[i].text);
    const Stray *stray = convert_as_stray(loader, table->by);
    if (stray != NULL && table->otherwise != NOT_FOUND)
        declare_word(loader, type, stray->word.syntax->name);
    return convert_to(table->scope, table->by, type, syntax);
}

static bool read_key(const LookupTable *table, Key *key)
{
    Loader *loader = table->scope->loader;
    const Type *type = table->by->type;
    ValueSet set = {0};
    if (type_read(type, key->text, &set)) {
        key->low = set.low;
        key->high = set.high;
    } else if (name_equal(key->text, "none")) {
        key->low = key->high = VALUE_NONE;
    } else {
        loader_fail_at(loader, key->position, "%s is never \"%s\"%s", node_get(table->node, "by"),
                       key->text, type_advice(type, key->text, &loader->scratch));
        return false;
    }
    for (const Key *earlier = table->keys; earlier < key; earlier++) {
        if (earlier->low <= key->high && key->low <= earlier->high) {
            loader_fail_at(loader, key->position, "there is already a row for \"%s\"",
                           earlier->text);
            return false;
        }
    }
    return loader_spend(loader, spot_of(table->node, "by"), 1 + (size_t)(key - table->keys) / 64);
}

static const Key *key_for(const LookupTable *table, Value value)
{
    for (size_t i = 0; i < table->key_count; i++)
        if (table->keys[i].low <= value && value <= table->keys[i].high)
            return &table->keys[i];
    return NULL;
}

static bool covers_everything(const LookupTable *table)
{
    const Type *type = table->by->type;
    Value value = type->low;
    for (const Key *key = NULL; value <= type->high && (key = key_for(table, value)) != NULL;)
        value = key->high + 1;
    if (value > type->high || table->otherwise != NOT_FOUND)
        return true;
    const Spot spot = spot_of(table->node, "by");
    if (value == -VALUE_LIMIT)
        scope_fail(table->scope, spot, "this could be any number, so \"otherwise\" is needed");
    else
        scope_fail(table->scope, spot, "there is no row for \"%s\"; add one, or \"otherwise\"",
                   type_show(type, value, &table->scope->loader->scratch));
    return false;
}

static const Expr *choose_if_key(const LookupTable *table, Key key, const Expr *rest)
{
    Loader *loader = table->scope->loader;
    const Expr *low = build_constant(loader, table->by->type, key.low);
    const Expr *test = build_binary(loader, EXPR_EQUAL, table->by, low);
    if (key.low != key.high)
        test = build_binary(
            loader, EXPR_AND, build_binary(loader, EXPR_AT_MOST, low, table->by),
            build_binary(loader, EXPR_AT_MOST, table->by, build_number(loader, key.high)));
    return build_if(loader, table->type, test, table->values[key.cell], rest);
}

/* A choice among stray words can hold nothing but them, so there "none" has to be one too. */
static const Expr *build_none(const LookupTable *table)
{
    Loader *loader = table->scope->loader;
    if (table->type != &STRAY_TYPE)
        return build_constant(loader, table->type, VALUE_NONE);
    Syntax *word = ARENA_NEW(&loader->scratch, Syntax, 1);
    *word = (Syntax){.kind = SYNTAX_NAME, .name = "none", .spot = spot_of(table->node, "by")};
    return convert_stray(table->scope, word);
}

static const Expr *choose_by_word(const LookupTable *table)
{
    Loader *loader = table->scope->loader;
    const size_t count = (size_t)table->by->type->high + 1;
    const Expr **operands = ARENA_NEW(&loader->scratch, const Expr *, count + 1);
    operands[0] = table->by;
    for (size_t i = 0; i < count; i++) {
        const Key *key = key_for(table, (Value)i);
        operands[1 + i] = table->values[key ? key->cell : table->otherwise];
    }
    const Expr *chosen = build_select(loader, table->type, operands, count + 1);
    const Key *none = key_for(table, VALUE_NONE);
    const size_t cell = none ? none->cell : table->otherwise;
    if (cell == NOT_FOUND || table->by->kind == EXPR_INPUT)
        return chosen;
    return choose_if_key(table, (Key){.cell = cell, .low = VALUE_NONE, .high = VALUE_NONE}, chosen);
}

static const Expr *compile_rows(const Scope *scope, const XmlNode *node, const Type *expected)
{
    Loader *loader = scope->loader;
    const Syntax *by = syntax_parse(loader, node, "by");
    LookupTable table = {scope, node, compile_value(scope, by, NULL), .otherwise = NOT_FOUND};
    if (table.by == NULL || !gather_rows(&table))
        return NULL;
    if (table.by->type == &STRAY_TYPE && (table.by = type_by_rows(&table, by)) == NULL)
        return NULL;
    if (table.by->type->kind > TYPE_WORD)
        return convert_refuse(scope, table.by, by, "a word, a number or a yes or no");
    for (size_t i = 0; i < table.key_count; i++)
        if (!read_key(&table, &table.keys[i]))
            return NULL;
    if (!covers_everything(&table))
        return NULL;
    table.values = ARENA_NEW(&loader->scratch, const Expr *, table.cell_count);
    table.type = convert_alternatives(scope, table.cells, table.cell_count, expected, table.values);
    if (table.by->type->kind != TYPE_NUMBER)
        return choose_by_word(&table);
    const Expr *chosen =
        table.otherwise != NOT_FOUND ? table.values[table.otherwise] : build_none(&table);
    for (size_t i = table.key_count; i-- > 0;)
        chosen = choose_if_key(&table, table.keys[i], chosen);
    return chosen;
}

static const Expr *compile_sum(const Scope *scope, const XmlNode *node)
{
    const Expr *sum = NULL;
    for (const XmlNode *add = node->first_child; add != NULL; add = add->next) {
        const Expr *when = compile_attribute(scope, add, "when", &YES_NO_TYPE);
        const Expr *term = build_amount_if(scope->loader, when,
                                           compile_attribute(scope, add, "value", &NUMBER_TYPE));
        sum = add == node->first_child ? term : build_binary(scope->loader, EXPR_ADD, sum, term);
    }
    return sum;
}

static bool has_one_form(Loader *loader, const XmlNode *node)
{
    const bool by = node_get(node, "by") != NULL;
    const bool is = node_get(node, "is") != NULL;
    if (!loader_at_most_one(loader, node, "is by") ||
        !loader_at_most_one(loader, node, "is otherwise"))
        return false;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        if (is || node_is(child, "row") != by) {
            loader_fail(loader, spot_of(child, NULL),
                        "a <%s> has one of \"is\", \"by\" with its rows, or <add> elements",
                        node->tag.name);
            return false;
        }
    }
    if (!by && !is && node->first_child == NULL)
        loader_fail(loader, spot_of(node, NULL), "<%s> needs \"is\" or \"by\"", node->tag.name);
    return by || is || node->first_child != NULL;
}

static const Expr *compile_any_form(const Scope *scope, const XmlNode *node, const Type *expected)
{
    Loader *loader = scope->loader;
    const Type *declared = NULL;
    if (!has_one_form(loader, node) ||
        (node_get(node, "values") != NULL && (declared = declare_type(loader, node)) == NULL))
        return NULL;
    const char *attribute = node_get(node, "is") ? "is" : "by";
    if (node_get(node, attribute) == NULL)
        return compile_sum(scope, node);
    const Syntax *syntax = syntax_parse(loader, node, attribute);
    expected = declared ? declared : expected;
    const Expr *value = node_get(node, "is") ? compile_value(scope, syntax, expected)
                                             : compile_rows(scope, node, expected);
    return declared ? convert_to(scope, value, declared, syntax) : value;
}

const Expr *definition_compile(const Scope *scope, const XmlNode *node, const Type *expected)
{
    const Expr *value = compile_any_form(scope, node, expected);
    Definition definition = {.heading = loader_heading(node), .is_lookup = node_is(node, "lookup")};
    for (const XmlNode *row = node->first_child; row != NULL; row = row->next)
        heading_take_marks(&definition.heading, loader_heading(row));
    return build_defined(scope->loader, value, definition);
}

const Expr *definition_call(const Scope *scope, const Syntax *call, const Type *expected)
{
    const Scope *inner = scope_call(scope, "formula", call);
    return inner ? definition_compile(inner, inner->part, expected) : NULL;
}
