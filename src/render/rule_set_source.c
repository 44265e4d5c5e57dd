/* A rule set written out as one file. */
#include "base/text.h"
#include "render/html.h"
#include "render/rule_set.h"
#include "render/sheet_words.h"

#include <string.h>

enum { INDENT = 2, LINE_WIDTH = 110 };

/* Nothing else refers to the table, so it can stand at the top under a name of its own. */
static void move_to_top(XmlNode *root, XmlNode *table, Arena *arena)
{
    XmlNode *user = table->parent;
    const char *old_id = node_id(table);
    const char *id = old_id;
    for (size_t number = 2; node_child(root, "table", id); number++)
        id = arena_format(arena, "%s_%zu", name_fold(arena, old_id), number);
    const Pieces calls = pieces_of(node_get(user, "table"), ",", arena);
    Text list = text_new(arena);
    for (size_t i = 0; i < calls.count; i++) {
        const char *call = calls.items[i];
        const size_t length = strcspn(call, "( ");
        text_separate(&list, ", ");
        if (name_equal(arena_copy(arena, call, length), old_id))
            text_format(&list, "%s%s", id, call + length);
        else
            text_add(&list, call);
    }
    node_set(arena, user, "table", text_string(&list));
    node_set(arena, table, "id", id);
    node_detach(table);
    node_insert(root, table, NULL);
}

/* A file has no way to put a table inside the roll that uses it. */
static void share_private_tables(XmlNode *root, XmlNode *node, Arena *arena)
{
    XmlNode *next = NULL;
    for (XmlNode *child = node->first_child; child; child = next) {
        next = child->next;
        share_private_tables(root, child, arena);
        if (node != root && node_get(child, MARK_PRIVATE))
            move_to_top(root, child, arena);
    }
}

static void write_attributes(Writer *writer, const XmlTag *tag, size_t margin)
{
    size_t column = margin;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *attribute = &tag->attributes[i];
        if (attribute->name[0] == '#')
            continue;
        const size_t width = strlen(attribute->name) + strlen(attribute->value) + strlen(" =\"\"");
        if (column > margin && column + width > LINE_WIDTH) {
            writer_end_line(writer);
            writer_spaces(writer, margin);
            column = margin;
        }
        html_format(writer, " %s=\"%s\"", attribute->name, attribute->value);
        column += width;
    }
}

static void write_element(Writer *writer, const XmlNode *node, size_t indent)
{
    writer_spaces(writer, indent);
    html_format(writer, "<%s", node->tag.name);
    write_attributes(writer, &node->tag, indent + 1 + strlen(node->tag.name));
    if (!node->first_child && !*node->text) {
        html_format(writer, "/>\n");
        return;
    }
    html_format(writer, node->first_child ? ">%s\n" : ">%s", node->text);
    for (const XmlNode *child = node->first_child; child; child = child->next) {
        write_element(writer, child, indent + INDENT);
        if (indent == 0 && child->next && (child->first_child || child->next->first_child))
            writer_end_line(writer);
    }
    writer_spaces(writer, node->first_child ? indent : 0);
    html_format(writer, "</%s>\n", node->tag.name);
}

void rule_set_source(const Rules *rules, Writer *writer, Arena *arena)
{
    XmlNode *root = node_clone(arena, rules->tree);
    node_set(arena, root, "extends", NULL);
    share_private_tables(root, root, arena);
    write_element(writer, root, 0);
}
