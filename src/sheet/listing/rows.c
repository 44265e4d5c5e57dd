#include "sheet/listing/rows.h"

#include "base/memory.h"
#include "rules/load/grammar.h"

#include <ctype.h>
#include <string.h>

bool node_says(const XmlNode *node, const char *attribute, const char *value)
{
    const char *found = node_get(node, attribute);
    return found && name_equal(found, value);
}

static const char *own_or(const XmlNode *node, const char *attribute, const char *inherited)
{
    const char *own = node_get(node, attribute);
    return own ? own : inherited;
}

ListedItem item_inside(ListedItem outer, const XmlNode *node)
{
    ListedItem item = outer;
    item.node = node;
    item.marks = (ListedMarks){
        .inferred = outer.marks.inferred || node_flag(node, "inferred", false),
        .not_public = node_says(node, "default", "unset") || node_says(node, "add", "unset") ||
                      node_says(node, "from", "report"),
        .house = own_or(node, MARK_AMENDED, outer.marks.house),
        .removed = node_get(node, MARK_REMOVED),
        .cite = own_or(node, "cite", outer.marks.cite),
        .page = own_or(node, "page", outer.marks.page),
    };
    return item;
}

static void add_contents(ListedItems *items, ListedItem parent)
{
    const char *attribute = "table";
    const char *element = "table";
    if (node_is(parent.node, "check")) {
        attribute = "that";
        element = "checks";
    } else if (node_is(parent.node, "then")) {
        attribute = "do";
        element = "consequence";
    }
    for (const PartCall *call = wording_calls(parent, attribute, element); call->part; call++) {
        ListedItem part = item_inside(parent, call->part);
        part.arguments = call->arguments;
        add_contents(items, part);
    }
    for (const XmlNode *node = parent.node->first_child; node; node = node->next) {
        ListedItem child = item_inside(parent, node);
        if (!node_is(node, "case") && !node_is(node, "check")) {
            *APPEND(parent.wording->arena, items->items, items->count) = child;
        } else if (wording_condition(child, &child.cases)) {
            child.each = node_get(node, "each") ? wording_each(child) : parent.each;
            add_contents(items, child);
        }
    }
}

ListedItems item_contents(ListedItem parent)
{
    ListedItems items = {0};
    add_contents(&items, parent);
    return items;
}

ListedRow row_for(ListedItem item)
{
    const char *id = node_get(item.node, "id");
    return (ListedRow){.condition = item.cases.text,
                       .name = id ? name_spoken(item.wording->arena, id) : NULL,
                       .text = *item.node->text ? item.node->text : NULL,
                       .rule = text_new(item.wording->arena),
                       .marks = item.marks};
}

void row_note(ListedRow *row, const char *label, const char *value)
{
    if (!value)
        return;
    text_separate(&row->rule, "; ");
    text_format(&row->rule, "%s%s%s", label, *label && *value ? " " : "", value);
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

ListedRow row_for_attribute(ListedItem item, const Attributes *attributes)
{
    ListedRow row = row_for(item);
    const size_t index = name_table_find(&attributes->names, node_id(item.node));
    if (index == NOT_FOUND)
        return row;
    const Attribute *attribute = &attributes->items[index];
    row.value = values_of(attribute, item.wording->arena);
    row.marks.not_public = attribute->default_kind == DEFAULT_UNSET;
    if (attribute->default_kind == DEFAULT_COMPUTED)
        row_note(&row, "by default:", wording_of(item, "default"));
    row_note(&row, "unless stated:", wording_of(item, "is"));
    row_note(&row,
             node_says(item.node, "round", "nearest") ? "a fraction rounds to the"
                                                      : "a fraction rounds",
             node_get(item.node, "round"));
    row_note(&row, "lasts the", node_get(item.node, "lasts"));
    row_note(&row, "the sum of its units'", node_get(item.node, "total"));
    row_note(&row, "the sum of its units' starting", node_get(item.node, "starting_total"));
    return row;
}

ListedRow row_for_term(ListedItem item)
{
    Arena *arena = item.wording->arena;
    ListedRow row = row_for(item);
    const char *by = wording_of(item, "by");
    row_note(&row, "", wording_of(item, "is"));
    for (size_t i = 0; by && i < item.node->tag.attribute_count; i++) {
        const char *name = item.node->tag.attributes[i].name;
        if (forms_is_row(name) || name_equal(name, "otherwise"))
            row_note(&row, arena_format(arena, "%s:", name_spoken(arena, name)),
                     wording_of(item, name));
    }
    /* One row stands for all the children, so it gathers their marks. */
    ListedItem child = item;
    for (const XmlNode *node = item.node->first_child; node; node = node->next) {
        child = item_inside(child, node);
        Condition when = {0};
        if (node_is(node, "row"))
            row_note(&row, arena_format(arena, "%s:", node_get(node, "for")),
                     wording_of(child, "is"));
        else if (node_is(node, "add") && wording_condition(child, &when))
            row_note(&row, wording_of(child, "value"),
                     when.text ? arena_format(arena, "if %s", when.text) : "");
    }
    row.marks = child.marks;
    if (row.rule.length == 0 || (!by && !item.node->first_child))
        return row;
    const char *parts = text_string(&row.rule);
    row.rule = text_new(arena);
    if (by)
        text_format(&row.rule, "by %s (%s)", by, parts);
    else
        text_format(&row.rule, "the sum of: %s", parts);
    return row;
}

static Description description_of(ListedRow row, Arena *arena)
{
    ListedMarks marks = row.marks;
    if (marks.page && isdigit((unsigned char)*marks.page))
        marks.page = arena_format(arena, "page %s", marks.page);
    if (marks.house)
        marks.house = strcmp(marks.house, "house rules") == 0
                          ? "house rule"
                          : arena_format(arena, "house rule: %s", marks.house);
    if (marks.removed)
        marks.removed = arena_format(arena, "house rule: without %s", marks.removed);
    const Label labels[] = {{marks.cite, false},
                            {marks.page, false},
                            {marks.inferred ? "inferred" : NULL, false},
                            {marks.not_public ? "not public" : NULL, false},
                            {marks.house, true},
                            {marks.removed, true}};
    Description description = {.text = row.text,
                               .detail = row.rule.length > 0 ? text_string(&row.rule) : NULL};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (labels[i].text)
            *APPEND(arena, description.labels, description.label_count) = labels[i];
    return description;
}

Article listing_table(Arena *arena, const char *heading, const char *head)
{
    Article table = {.arena = arena};
    if (heading)
        article_add(&table, BLOCK_SUBHEADING, "%s", heading);
    article_table(&table, NULL, head)->kind = BLOCK_GROUPED_ROWS;
    return table;
}

void listing_add_row(Article *table, ListedRow row)
{
    Block *block = &table->blocks[table->count - 1];
    const ArticleRow added = {
        .cells = ARENA_NEW(table->arena, const char *, 2),
        .cell_count = block->rows[0].cell_count,
        .group = row.condition ? arena_format(table->arena, "If %s", row.condition) : NULL,
        .description = description_of(row, table->arena),
        .depth = row.depth};
    added.cells[0] = row.name ? row.name : "";
    added.cells[1] = row.value ? row.value : "";
    size_t place = block->row_count;
    article_row(table, NO_COLOUR);
    for (; !added.group && block->rows[place - 1].group; place--)
        block->rows[place] = block->rows[place - 1];
    block->rows[place] = added;
}

void listing_add_requirement(Article *table, ListedItem item)
{
    Condition when = {0};
    if (node_flag(item.node, "note", false) || !wording_condition(item, &when))
        return;
    ListedRow row = row_for(item);
    row.text = row.text ? wording_message(item) : NULL;
    row_note(&row, "", item.each);
    row_note(&row, "", wording_each(item));
    row_note(&row, when.text ? arena_format(table->arena, "if %s, needs:", when.text) : "needs:",
             wording_of(item, "that"));
    listing_add_row(table, row);
}

void listing_add_other(Article *table, ListedItem item, size_t depth)
{
    /* These are shown as its name and its labels. */
    static const char *const shown[] = {"id",       "cite",       "page",
                                        "inferred", MARK_AMENDED, MARK_REMOVED};
    ListedRow row = row_for(item);
    row.depth = depth;
    row_note(&row, name_spoken(table->arena, item.node->tag.name), row.name ? row.name : "");
    for (size_t i = 0; i < item.node->tag.attribute_count; i++) {
        const char *name = item.node->tag.attributes[i].name;
        bool is_shown = false;
        for (size_t s = 0; s < COUNT_OF(shown); s++)
            is_shown = is_shown || name_equal(name, shown[s]);
        if (!is_shown)
            row_note(&row, arena_format(table->arena, "%s:", name_spoken(table->arena, name)),
                     wording_of(item, name));
    }
    listing_add_row(table, row);
    for (const XmlNode *child = item.node->first_child; child; child = child->next)
        listing_add_other(table, item_inside(item, child), depth + 1);
}

void listing_add_paragraph(Article *listing, ListedRow row)
{
    const Description description = description_of(row, listing->arena);
    if (description.text || description.detail || description.label_count > 0)
        article_append(listing, &(Block){.kind = BLOCK_DESCRIPTION, .description = description}, 1);
}

void listing_add_table(Article *listing, Article table)
{
    if (table.blocks[table.count - 1].row_count > 1)
        article_append(listing, table.blocks, table.count);
}

void listing_add_terms(Article *listing, Article terms, Wording *wording)
{
    /* A formula may use others, which makes the list grow. */
    for (size_t i = 0; i < wording->formula_count; i++) {
        const PartCall call = wording->formulas[i];
        const ListedItem caller = {.wording = wording, .arguments = call.arguments};
        ListedRow row = row_for_term(item_inside(caller, call.part));
        row.name = call.text;
        listing_add_row(&terms, row);
    }
    listing_add_table(listing, terms);
}
