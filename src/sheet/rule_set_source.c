/* A rule set written out as one file. */
#include "sheet/rule_set.h"
#include "write/html.h"
#include "xml/tree.h"

#include <string.h>

enum { INDENT = 2, LINE_WIDTH = 110 };

static void write_attributes(Writer *writer, const XmlTag *tag, size_t margin)
{
    size_t column = margin;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *attribute = &tag->attributes[i];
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

void rule_set_source(const Rules *rules, Writer *writer)
{
    write_element(writer, rules->tree, 0);
}
