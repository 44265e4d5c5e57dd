#include "sheet/sheet_rows.h"

#include "base/text.h"
#include "rules/load/grammar.h"

typedef struct {
    Wording *wording;
    Visit *visit;
    void *context;
} Walk;

static void walk_calls(const Walk *walk, const Setting *setting, const XmlNode *user,
                       const char *element, const char *attribute)
{
    const Pieces calls = pieces_of(node_get(user, attribute), ",", walk->wording->arena);
    for (size_t i = 0; i < calls.count; i++) {
        const PartCall call = wording_call(walk->wording, setting, user, element, calls.items[i]);
        if (call.part)
            sheet_walk(walk->wording, &call.inside, call.part, walk->visit, walk->context);
    }
}

static void walk_condition(const Walk *walk, const Setting *setting, const XmlNode *node)
{
    const char *condition = NULL;
    if (!wording_condition(walk->wording, setting, node, &condition))
        return;
    Setting inside = *setting;
    inside.group = wording_both(walk->wording, setting->group, condition);
    if (node_get(node, "each"))
        inside.each = wording_each(walk->wording, setting, node);
    inside.marks = marks_of(node, setting->marks);
    if (node_is(node, "check"))
        walk_calls(walk, &inside, node, "checks", "that");
    else
        sheet_walk(walk->wording, &inside, node, walk->visit, walk->context);
}

void sheet_walk(Wording *wording, const Setting *setting, const XmlNode *node, Visit *visit,
                void *context)
{
    const Walk walk = {wording, visit, context};
    walk_calls(&walk, setting, node, "table", "table");
    for (const XmlNode *child = node->first_child; child; child = child->next) {
        if (node_is(child, "case") || node_is(child, "check"))
            walk_condition(&walk, setting, child);
        else
            visit(wording, setting, child, context);
    }
}

SheetRow row_for(const Wording *wording, const Setting *setting, const XmlNode *node)
{
    const char *id = node_get(node, "id");
    return (SheetRow){.group = setting->group,
                      .name = id ? name_spoken(wording->arena, id) : NULL,
                      .text = *node->text ? node->text : NULL,
                      .marks = marks_of(node, setting->marks)};
}

void row_note(const Wording *wording, SheetRow *row, const char *label, const char *value)
{
    if (!value)
        return;
    Text rule = text_new(wording->arena);
    text_add(&rule, row->rule ? row->rule : "");
    text_separate(&rule, "; ");
    text_format(&rule, "%s%s%s", label, *label && *value ? " " : "", value);
    row->rule = text_string(&rule);
}

void sheet_add_row(const Wording *wording, SheetTable *table, SheetRow row)
{
    size_t place = table->row_count;
    *APPEND(wording->arena, table->rows, table->row_count) = row;
    for (; !row.group && place > 0 && table->rows[place - 1].group; place--)
        table->rows[place] = table->rows[place - 1];
    table->rows[place] = row;
}

void sheet_add_table(const Wording *wording, SheetSection *section, SheetTable table)
{
    if (table.row_count > 0 || table.about.rule || table.about.text)
        *APPEND(wording->arena, section->tables, section->table_count) = table;
}

/* The default is starred. */
static const char *values_of(const Attribute *attribute, Arena *arena)
{
    const Type *type = attribute->type;
    const bool has_default = attribute->default_kind == DEFAULT_VALUE;
    if (type_is_reference(type))
        return type_kind_words(type);
    Text text = text_new(arena);
    if (type->kind == TYPE_NUMBER) {
        text_format(&text, "%d to %d", (int)type->low, (int)type->high);
        if (has_default)
            text_format(&text, " (%s*)", type_show(type, attribute->default_value, arena));
        return text_string(&text);
    }
    for (Value value = type->low; value <= type->high; value++) {
        text_separate(&text, ", ");
        text_format(&text, "%s%s", name_spoken(arena, type_show(type, value, arena)),
                    has_default && value == attribute->default_value ? "*" : "");
    }
    return text_string(&text);
}

SheetRow row_for_attribute(Wording *wording, const Setting *setting, const XmlNode *node,
                           const Attributes *attributes)
{
    SheetRow row = row_for(wording, setting, node);
    const size_t index = name_table_find(&attributes->names, node_get(node, "id"));
    if (index == NOT_FOUND)
        return row;
    const Attribute *attribute = &attributes->items[index];
    row.value = values_of(attribute, wording->arena);
    row.marks.not_public = attribute->default_kind == DEFAULT_UNSET;
    if (attribute->default_kind == DEFAULT_COMPUTED)
        row_note(wording, &row, "by default:", wording_of(wording, setting, node, "default"));
    row_note(wording, &row, "unless stated:", wording_of(wording, setting, node, "is"));
    row_note(wording, &row, "lasts the", node_get(node, "lasts"));
    row_note(wording, &row, "the sum of its units'", node_get(node, "total"));
    row_note(wording, &row, "the sum of its units' starting", node_get(node, "starting_total"));
    return row;
}

static void note_term_child(Wording *wording, const Setting *setting, const XmlNode *child,
                            SheetRow *row)
{
    const char *condition = NULL;
    row->marks = marks_of(child, row->marks);
    if (node_is(child, "row")) {
        row_note(wording, row, arena_format(wording->arena, "%s:", node_get(child, "for")),
                 wording_of(wording, setting, child, "is"));
    } else if (node_is(child, "add") && wording_condition(wording, setting, child, &condition)) {
        const char *amount = wording_of(wording, setting, child, "value");
        row_note(wording, row, amount,
                 condition ? arena_format(wording->arena, "if %s", condition) : "");
    }
}

SheetRow row_for_term(Wording *wording, const Setting *setting, const XmlNode *node)
{
    SheetRow row = row_for(wording, setting, node);
    const char *by = wording_of(wording, setting, node, "by");
    row_note(wording, &row, "", wording_of(wording, setting, node, "is"));
    for (size_t i = 0; by && i < node->tag.attribute_count; i++) {
        const XmlAttribute *entry = &node->tag.attributes[i];
        if (forms_is_row(entry->name) || name_equal(entry->name, "otherwise"))
            row_note(wording, &row,
                     arena_format(wording->arena, "%s:", name_spoken(wording->arena, entry->name)),
                     wording_expression(wording, setting, entry->value));
    }
    for (const XmlNode *child = node->first_child; child; child = child->next)
        note_term_child(wording, setting, child, &row);
    if (by && row.rule)
        row.rule = arena_format(wording->arena, "by %s (%s)", by, row.rule);
    else if (node->first_child && row.rule)
        row.rule = arena_format(wording->arena, "the sum of: %s", row.rule);
    return row;
}

void sheet_add_terms(Wording *wording, SheetSection *section, SheetTable terms)
{
    /* A formula may use others, which makes the list grow. */
    for (size_t i = 0; i < wording->formula_count; i++) {
        const PartCall call = wording->formulas[i];
        SheetRow row = row_for_term(wording, &call.inside, call.part);
        row.name = call.text;
        sheet_add_row(wording, &terms, row);
    }
    terms.heading = "Terms";
    terms.name_label = "";
    sheet_add_table(wording, section, terms);
}

void sheet_add_requirement(Wording *wording, const Setting *setting, const XmlNode *node,
                           void *context)
{
    const char *condition = NULL;
    if (!node_is(node, "require") || node_flag(node, "note", false) ||
        !wording_condition(wording, setting, node, &condition))
        return;
    SheetRow row = row_for(wording, setting, node);
    row.name = NULL;
    row.text = row.text ? wording_message(wording, setting, row.text) : NULL;
    row_note(wording, &row, "", setting->each);
    row_note(wording, &row, "", wording_each(wording, setting, node));
    const char *that = wording_of(wording, setting, node, "that");
    row_note(wording, &row,
             condition ? arena_format(wording->arena, "if %s, needs:", condition) : "needs:", that);
    sheet_add_row(wording, context, row);
}
