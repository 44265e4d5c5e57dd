/* A small document held whole, with its text, so that any word of it can be pointed at later. */
#ifndef UMPIRE_XML_TREE_H
#define UMPIRE_XML_TREE_H

#include "base/text.h"
#include "xml/tag.h"

/* Text that is trimmed as it grows, with each run of blanks as one space. */
typedef struct {
    Text text;
    bool space_due;
} XmlText;

void xml_text_add(XmlText *prose, const char *text, size_t length);

typedef struct XmlNode {
    XmlTag tag;
    const char *text; /* its own text, trimmed, each run of blanks as one space; never NULL */
    struct XmlNode *parent;
    struct XmlNode *first_child;
    struct XmlNode *next;
} XmlNode;

/* `*last_child` is the parent's last child so far, or NULL, and is moved on. */
static inline void xml_node_append(XmlNode *parent, XmlNode **last_child, XmlNode *child)
{
    child->parent = parent;
    if (*last_child != NULL)
        (*last_child)->next = child;
    else
        parent->first_child = child;
    *last_child = child;
}

/* Everything, the Source included, lives in `arena`. NULL after adding one diagnostic. */
XmlNode *xml_tree_read(const XmlInput *input, Arena *arena, Diagnostics *problems);

/* Makes a tree of one element met inside a stream. Feed it that element's events, its own start and
 * end included. The tree gets a Source of its own, with the stream's name, lines and columns. */
typedef struct XmlTreeBuilder XmlTreeBuilder;
XmlTreeBuilder *xml_tree_builder(Arena *arena);
void xml_tree_start(XmlTreeBuilder *builder, const XmlRawTag *tag);
void xml_tree_text(XmlTreeBuilder *builder, const char *text, size_t length);
/* The finished tree when the outermost element ends, and NULL before that. */
XmlNode *xml_tree_end(XmlTreeBuilder *builder, Position end);
/* False, after adding one diagnostic, if the element has outgrown XML_LARGEST_TREE. The builder
 * then takes no more, so the tree is incomplete and must not be used. */
bool xml_tree_fits(const XmlTreeBuilder *builder, Diagnostics *problems);

#endif
