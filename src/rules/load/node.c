#include "rules/load/node.h"

#include "base/name.h"
#include "base/number.h"
#include "xml/tag.h"

const char *const PASSED_DOWN[] = {"cite", "page", "inferred"};

bool node_is(const XmlNode *node, const char *name)
{
    return name_equal(node->tag.name, name);
}

const char *node_get(const XmlNode *node, const char *attribute)
{
    return xml_attribute(&node->tag, attribute);
}

const char *node_inherit(const XmlNode *node, const char *attribute)
{
    const char *value = NULL;
    for (; node != NULL && value == NULL; node = node->parent)
        value = node_get(node, attribute);
    return value;
}

const char *node_id(const XmlNode *node)
{
    const char *id = node_get(node, "id");
    return id ? id : "";
}

bool node_flag(const XmlNode *node, const char *attribute, bool otherwise)
{
    const char *text = node_get(node, attribute);
    bool yes = otherwise;
    return text != NULL && number_parse_yes_no(text, &yes) ? yes : otherwise;
}

XmlNode *node_child(const XmlNode *node, const char *name, const char *id)
{
    XmlNode *child = node->first_child;
    while (child != NULL && !(node_is(child, name) && name_equal(node_id(child), id)))
        child = child->next;
    return child;
}

void node_offer_children(const XmlNode *node, const char *name, Suggestion *suggestion)
{
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        if (node_is(child, name))
            suggestion_offer(suggestion, node_id(child));
}

XmlNode *node_clone(Arena *arena, const XmlNode *node)
{
    XmlNode *copy = ARENA_NEW(arena, XmlNode, 1);
    *copy = (XmlNode){.tag = node->tag, .text = node->text};
    XmlNode **link = &copy->first_child;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        *link = node_clone(arena, child);
        (*link)->parent = copy;
        link = &(*link)->next;
    }
    return copy;
}

void node_set(Arena *arena, XmlNode *node, const char *attribute, const char *value)
{
    XmlAttribute *attributes = ARENA_NEW(arena, XmlAttribute, node->tag.attribute_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < node->tag.attribute_count; i++)
        if (!name_equal(node->tag.attributes[i].name, attribute))
            attributes[count++] = node->tag.attributes[i];
    if (value != NULL)
        attributes[count++] = (XmlAttribute){attribute, value};
    node->tag.attributes = attributes;
    node->tag.attribute_count = count;
}

static XmlNode **link_to(XmlNode *parent, const XmlNode *child)
{
    XmlNode **link = &parent->first_child;
    while (*link != NULL && *link != child)
        link = &(*link)->next;
    return link;
}

void node_insert(XmlNode *parent, XmlNode *child, const XmlNode *before)
{
    XmlNode **link = link_to(parent, before);
    child->parent = parent;
    child->next = *link;
    *link = child;
}

void node_detach(XmlNode *node)
{
    if (node->parent != NULL)
        *link_to(node->parent, node) = node->next;
    node->parent = NULL;
    node->next = NULL;
}
