/* Looking inside a start tag. Attribute names match as name_equal() matches them. */
#ifndef UMPIRE_XML_TAG_H
#define UMPIRE_XML_TAG_H

#include "xml/stream.h"

/* NULL if the tag has no such attribute. */
const char *xml_attribute(const XmlTag *tag, const char *name);

/* These take the position of a tag's '<', and give it back if the source cannot tell more. */
Position xml_attribute_position(Position tag, const char *name);
/* `offset` counts bytes of the value as it was delivered, after entities were replaced. */
Position xml_value_position(Position tag, const char *name, size_t offset);

#endif
