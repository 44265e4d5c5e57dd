#include "xml/element_spans.h"

#include <string.h>

/* Goes to the first of `stops` that is outside quotes. */
static void pass_values(Scan *scan, const char *stops)
{
    for (char quote = '\0'; scan->at < scan->end; scan->at++) {
        if (quote != '\0' && *scan->at == quote)
            quote = '\0';
        else if (quote == '\0' && (*scan->at == '"' || *scan->at == '\''))
            quote = *scan->at;
        else if (quote == '\0' && strchr(stops, *scan->at) != NULL)
            return;
    }
}

/* The '<' has been taken. */
static bool pass_other_markup(Scan *scan)
{
    if (scan_take(scan, "!--"))
        scan_past(scan, "-->");
    else if (scan_take(scan, "![CDATA["))
        scan_past(scan, "]]>");
    else if (scan_take(scan, "?"))
        scan_past(scan, "?>");
    else if (scan_take(scan, "!"))
        pass_values(scan, "[>");
    else
        return false;
    return true;
}

static XmlSpan take_start_tag(Scan *scan, const char *text, XmlSpan root)
{
    const Scan name = scan_name(scan);
    pass_values(scan, "/>");
    const size_t end = (size_t)(scan->at - text);
    Scan local = name;
    const bool is_foreign = root.name > 0 && scan_past(&local, ":") &&
                            memcmp(name.at, text + root.name, (size_t)(local.at - name.at)) != 0;
    return (XmlSpan){(size_t)(name.at - text), scan_left(name), end, end, is_foreign};
}

bool xml_span_is(const char *text, XmlSpan span, const char *name)
{
    const Scan whole = {text + span.name, text + span.name + span.name_length};
    Scan local = whole;
    return !span.is_foreign && scan_is(scan_past(&local, ":") ? local : whole, name);
}

XmlOutline xml_outline(Scan text, const char *sought)
{
    XmlOutline outline = {0};
    size_t depth = 0;
    for (Scan scan = text; scan_past(&scan, "<");) {
        const size_t start = (size_t)(scan.at - text.at) - 1;
        if (pass_other_markup(&scan))
            continue;
        if (scan_take(&scan, "/")) {
            depth -= depth > 0;
            if (depth <= 1)
                (depth == 0 ? &outline.root : &outline.last)->close = start;
        } else {
            const XmlSpan span = take_start_tag(&scan, text.at, outline.root);
            if (depth <= 1)
                *(depth == 0 ? &outline.root : &outline.last) = span;
            depth += scan_peek(scan) != '/';
        }
        if (outline.first.name == 0)
            outline.first = outline.last;
        if (depth == 1 && xml_span_is(text.at, outline.last, sought))
            outline.sought = outline.last;
    }
    return outline;
}

XmlSpan *xml_spans(Scan text, size_t *count, Arena *arena)
{
    XmlSpan *spans = NULL;
    size_t *parents = NULL;
    size_t parent_count = 0;
    size_t open = NOT_FOUND;
    *count = 0;
    for (Scan scan = text; scan_past(&scan, "<");) {
        const size_t start = (size_t)(scan.at - text.at) - 1;
        if (pass_other_markup(&scan))
            continue;
        if (!scan_take(&scan, "/")) {
            const XmlSpan span = take_start_tag(&scan, text.at, spans ? spans[0] : (XmlSpan){0});
            *APPEND(arena, parents, parent_count) = open;
            open = scan_peek(scan) != '/' ? *count : open;
            *APPEND(arena, spans, *count) = span;
        } else if (open != NOT_FOUND) {
            spans[open].close = start;
            open = parents[open];
        }
    }
    return spans;
}

size_t xml_past_tag(Scan text, size_t offset)
{
    Scan rest = {text.at + offset, text.end};
    scan_past(&rest, ">");
    return (size_t)(rest.at - text.at);
}

size_t xml_indented_from(const char *text, size_t offset)
{
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
        offset--;
    return offset > 0 && xml_is_blank(text[offset - 1]) ? offset : NOT_FOUND;
}

bool xml_take_attribute(Scan *rest, XmlAttributeSpan *attribute)
{
    const char *start = rest->at;
    scan_blanks(rest);
    attribute->name.at = rest->at;
    while (scan_left(*rest) > 0 && *rest->at != '=' && !xml_is_blank(*rest->at))
        rest->at++;
    attribute->name.end = rest->at;
    while (scan_left(*rest) > 0 && *rest->at != '"' && *rest->at != '\'')
        rest->at++;
    const char *end =
        scan_left(*rest) > 0 ? memchr(rest->at + 1, *rest->at, scan_left(*rest) - 1) : NULL;
    if (end == NULL)
        return false;
    rest->at = end + 1;
    attribute->whole = (Scan){start, rest->at};
    return true;
}
