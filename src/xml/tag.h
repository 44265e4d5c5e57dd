/* A start tag that has been kept. Attribute names match as name_equal() matches them. */
#ifndef UMPIRE_XML_TAG_H
#define UMPIRE_XML_TAG_H

#include "xml/stream.h"

typedef struct {
    const char *name;
    const char *value;
} XmlAttribute;

typedef struct {
    const char *name;
    const XmlAttribute *attributes;
    size_t attribute_count;
    Position position; /* of its '<' */
    uint64_t absent;   /* the xml_name_bit() of names that it is known to lack; may be just 0 */
} XmlTag;

/* Copies all but the Source of its position. */
XmlTag xml_tag_keep(const XmlRawTag *raw, Arena *arena);

/* One bit that all equal names share, or every bit if the name's beginning is not plain enough.
 * The factor tells apart the attributes of an order, and those of a roll. */
static inline uint64_t xml_name_bit(const char *name)
{
    if (name[0] < 'a' || name[0] > 'z' || name[1] < 'a' || name[1] > 'z' ||
        (unsigned char)name[2] >= 0x80U)
        return UINT64_MAX;
    return UINT64_C(1) << (((unsigned)name[0] * 21U + (unsigned)name[1]) & 63U);
}

const char *xml_search_attributes(const XmlTag *tag, const char *name);

/* NULL if the tag has no such attribute, as is mostly the case. */
static inline const char *xml_attribute(const XmlTag *tag, const char *name)
{
    if ((xml_name_bit(name) & ~tag->absent) == 0)
        return NULL;
    /* Where the linker has merged equal string constants, the address is enough. */
    for (size_t i = 0; i < tag->attribute_count; i++)
        if (tag->attributes[i].name == name)
            return tag->attributes[i].value;
    return xml_search_attributes(tag, name);
}

/* These take the position of a tag's '<', and give it back if the source cannot tell more. */
Position xml_attribute_position(Position tag, const char *name);
/* `offset` counts bytes of the value as it was delivered, after entities were replaced. */
Position xml_value_position(Position tag, const char *name, size_t offset);

#endif
