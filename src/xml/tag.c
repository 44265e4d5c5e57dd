#include "xml/tag.h"

#include "base/name.h"
#include "xml/entity.h"
#include "xml/limits.h"
#include "xml/scan.h"

#include <string.h>

/* An attribute as it stands in the source. */
typedef struct {
    Scan name;
    Scan value;
} Written;

XmlTag xml_tag_keep(const XmlRawTag *raw, Arena *arena)
{
    XmlAttribute *attributes = ARENA_NEW(arena, XmlAttribute, raw->attribute_count);
    for (size_t i = 0; i < raw->attribute_count; i++) {
        const XmlRawAttribute *given = &raw->attributes[i];
        attributes[i] = (XmlAttribute){arena_string(arena, given->name),
                                       arena_copy(arena, given->value, given->length)};
    }
    return (XmlTag){arena_string(arena, raw->name), attributes, raw->attribute_count, raw->position,
                    0};
}

const char *xml_search_attributes(const XmlTag *tag, const char *name)
{
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const char *own = tag->attributes[i].name;
        if (!name_plainly_differs(own, name) && name_equal(own, name))
            return tag->attributes[i].value;
    }
    return NULL;
}

static bool take_attribute(Scan *scan, Written *written)
{
    scan_blanks(scan);
    written->name = scan_name(scan);
    scan_blanks(scan);
    if (!scan_take(scan, "="))
        return false;
    scan_blanks(scan);
    const char quote[] = {scan_peek(*scan), '\0'};
    scan_take(scan, quote);
    written->value.at = scan->at;
    scan_to(scan, quote);
    written->value.end = scan->at;
    return scan_take(scan, quote);
}

static bool is_named(Scan written, const char *name)
{
    Scan local = written;
    if (scan_past(&local, ":"))
        written = local;
    char copy[XML_LONGEST_NAME + 1] = {0};
    if (scan_left(written) >= sizeof copy)
        return false;
    memcpy(copy, written.at, scan_left(written));
    return name_equal(copy, name);
}

static const char *text_at(Position position)
{
    return position.source->text + (position.offset - position.source->start);
}

static bool find_attribute(Position tag, const char *name, Written *written)
{
    if (!source_holds(tag))
        return false;
    Scan scan = {text_at(tag), tag.source->text + tag.source->length};
    if (!scan_take(&scan, "<"))
        return false;
    scan_name(&scan);
    bool found = false;
    for (Written next; take_attribute(&scan, &next);) {
        if (!is_named(next.name, name))
            continue;
        *written = next;
        found = true;
        /* One with a prefix may be foreign, so a plain one is better. */
        if (!scan_to(&next.name, ":"))
            break;
    }
    return found;
}

static Position moved_to(Position position, const char *to)
{
    for (const char *at = text_at(position); at < to; at++, position.offset++)
        position.line += *at == '\n';
    return position;
}

Position xml_attribute_position(Position tag, const char *name)
{
    Written written = {0};
    return find_attribute(tag, name, &written) ? moved_to(tag, written.name.at) : tag;
}

Position xml_value_position(Position tag, const char *name, size_t offset)
{
    Written written = {0};
    if (!find_attribute(tag, name, &written))
        return tag;
    Scan value = written.value;
    for (size_t delivered = 0; delivered < offset && value.at < value.end;) {
        EntityText text;
        const size_t escape = *value.at == '&' ? entity_read(value.at, value.end, &text) : 0;
        value.at += escape > 0 ? escape : 1;
        delivered += escape > 0 ? text.length : 1;
    }
    return moved_to(tag, value.at);
}
