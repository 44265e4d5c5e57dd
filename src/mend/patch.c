#include "mend/patch.h"

#include "mend/typed_line.h"

#include <stdlib.h>
#include <string.h>

typedef struct Piece {
    Splice splice;
    size_t rank; /* among those at one offset */
} Piece;

static Scan text_of(const Patch *patch)
{
    const XmlDocument *document = &patch->report_text->document;
    return (Scan){document->text, document->text + document->length};
}

static size_t start_of(const Written *written)
{
    return written->span.name - 1;
}

static size_t end_of(const Patch *patch, const Written *written)
{
    return xml_past_tag(text_of(patch), written->span.close);
}

static bool is_empty(const Written *written)
{
    return written->span.close == written->span.attributes_end;
}

static const char *end_tag_of(const Patch *patch, const Written *written)
{
    return arena_format(patch->arena, "</%.*s>", (int)written->span.name_length,
                        text_of(patch).at + written->span.name);
}

static void replace(Patch *patch, size_t start, size_t end, const char *added)
{
    const Piece piece = {{start, end - start, added}, patch->count};
    *APPEND(patch->arena, patch->pieces, patch->count) = piece;
}

/* With its lines, if nothing else is on them. */
static void cut(Patch *patch, size_t start, size_t end)
{
    const Scan text = text_of(patch);
    const size_t line = xml_indented_from(text.at, start);
    Scan rest = {text.at + end, text.end};
    while (scan_take(&rest, " ") || scan_take(&rest, "\t"))
        continue;
    if (line != NOT_FOUND &&
        (scan_take(&rest, "\r\n") || scan_take(&rest, "\n") || scan_take(&rest, "\r")))
        replace(patch, line, (size_t)(rest.at - text.at), "");
    else
        replace(patch, start, end, "");
}

/* A line end, and the element's own indent. */
static const char *break_like(const Patch *patch, const Written *written)
{
    const TextLayout *layout = &patch->report_text->layout;
    const size_t line = xml_indented_from(text_of(patch).at, start_of(written));
    Text text = text_new(patch->arena);
    text_add(&text, layout->line_end);
    if (line != NOT_FOUND)
        text_add_bytes(&text, text_of(patch).at + line, start_of(written) - line);
    else
        text_layout_indent(&text, layout, written->depth);
    return text_string(&text);
}

/* The entry and those after it, without the first indent or the last line end. */
static const char *xml_of(const Patch *patch, const Entry *entry, size_t depth)
{
    const TextLayout *layout = &patch->report_text->layout;
    Text text = text_new(patch->arena);
    entry_write(&text, entry, layout, depth);
    const size_t indent = depth * strlen(layout->indent);
    return arena_copy(patch->arena, text_string(&text) + indent,
                      text.length - indent - strlen(layout->line_end));
}

/* Adds the comments and the entries that stand inside an element, parted by `separator`. */
static void add_survivors(const Patch *patch, const Written *written, const char *separator,
                          Text *kept)
{
    const Scan text = text_of(patch);
    const Listing *listing = patch->listing;
    size_t next = listing_count_before(listing, written->span.name);
    Scan rest = {text.at + written->span.attributes_end, text.at + written->span.close};
    while (scan_to(&rest, "<")) {
        const char *start = rest.at;
        const Written *inner = next < listing->count ? listing->items[next].written : NULL;
        if (inner != NULL && start == text.at + start_of(inner)) {
            rest.at = text.at + end_of(patch, inner);
            next = listing_count_before(listing, end_of(patch, inner));
        } else if (scan_take(&rest, "<!--")) {
            scan_past(&rest, "-->");
        } else {
            scan_past(&rest, scan_sees(rest, "<![CDATA[") ? "]]>" : "<");
            continue;
        }
        text_separate(kept, separator);
        text_add_bytes(kept, start, (size_t)(rest.at - start));
    }
}

void patch_replace(Patch *patch, const Written *old, const Entry *entry)
{
    Text text = text_new(patch->arena);
    if (entry != NULL)
        text_add(&text, xml_of(patch, entry_copy(entry, patch->arena), old->depth));
    add_survivors(patch, old, break_like(patch, old), &text);
    if (text.length == 0)
        cut(patch, start_of(old), end_of(patch, old));
    else
        replace(patch, start_of(old), end_of(patch, old), text_string(&text));
}

static const char *attribute_text(const Patch *patch, const char *name, const char *value)
{
    XmlAttribute attribute = {name, value};
    Text text = text_new(patch->arena);
    entry_write_attributes(&text, &(Entry){.attributes = &attribute, .attribute_count = 1},
                           &patch->report_text->layout);
    return text_string(&text);
}

static void change_attributes(Patch *patch, const Written *old, const Entry *entry)
{
    const char *text = text_of(patch).at;
    const char *colon = memchr(text + old->span.name, ':', old->span.name_length);
    const size_t prefix = colon != NULL ? (size_t)(colon - text) + 1 - old->span.name : 0;
    Entry *unwritten = entry_copy(entry, patch->arena);
    Scan rest = xml_span_attributes(text, old->span);
    size_t last = (size_t)(rest.at - text);
    for (XmlAttributeSpan raw; xml_take_attribute(&rest, &raw);) {
        const char *whole = arena_copy(patch->arena, raw.name.at, scan_left(raw.name));
        const char *name =
            whole + (strncmp(whole, text + old->span.name, prefix) == 0 ? prefix : 0);
        const char *was = entry_get(&old->entry, name);
        const char *value = entry_get(entry, name);
        last = (size_t)(raw.whole.end - text);
        if (was != NULL && value == NULL)
            replace(patch, (size_t)(raw.whole.at - text), last, "");
        else if (was != NULL && strcmp(was, value) != 0)
            replace(patch, (size_t)(raw.name.at - text), last,
                    attribute_text(patch, whole, value) + 1);
        entry_unset(unwritten, name);
    }
    for (size_t i = 0; i < unwritten->attribute_count; i++) {
        const XmlAttribute *attribute = &unwritten->attributes[i];
        const char *was = entry_get(&old->entry, attribute->name);
        if (was == NULL || strcmp(was, attribute->value) != 0)
            replace(patch, last, last, attribute_text(patch, attribute->name, attribute->value));
    }
}

/* The same words keep their paragraphs and markup. */
static void change_text(Patch *patch, const Written *old, const Entry *entry)
{
    Arena *arena = patch->arena;
    if (strcmp(typed_text_of(&old->entry, arena), typed_text_of(entry, arena)) == 0)
        return;
    Text text = text_new(arena);
    text_add(&text, ">");
    entry_write_text(&text, entry, &patch->report_text->layout);
    add_survivors(patch, old, "", &text);
    text_add(&text, end_tag_of(patch, old));
    replace(patch, old->span.attributes_end, end_of(patch, old), text_string(&text));
}

/* Takes from `children` the first that stands for the same thing as `old`; else NULL. */
static const Entry *take_match(Entry **children, const Entry *old)
{
    for (Entry **place = children; *place != NULL; place = &(*place)->next) {
        const Entry *child = *place;
        if (child->kind == old->kind && (old->kind == ELEMENT_RESULT || *entry_name(old) == '\0' ||
                                         name_equal(entry_name(child), entry_name(old)))) {
            *place = child->next;
            return child;
        }
    }
    return NULL;
}

void patch_change(Patch *patch, const Written *old, const Entry *entry)
{
    change_attributes(patch, old, entry);
    if (form_is_prose(grammar_form(entry->kind)))
        change_text(patch, old, entry);
    Entry *children = entry_copy(entry, patch->arena)->first_child;
    for (const Entry *child = old->entry.first_child; child != NULL; child = child->next) {
        const Entry *match = take_match(&children, child);
        if (match != NULL)
            patch_change(patch, written_of(child), match);
        else
            patch_replace(patch, written_of(child), NULL);
    }
    if (children == NULL)
        return;
    const Splice splice = report_text_insertion(patch->report_text, old->span, old->depth + 1,
                                                children, patch->arena);
    replace(patch, splice.offset, splice.offset + splice.removed, splice.added);
}

void patch_add_before(Patch *patch, const Written *next, const Entry *entry)
{
    replace(patch, start_of(next), start_of(next),
            arena_format(patch->arena, "%s%s", xml_of(patch, entry, next->depth),
                         break_like(patch, next)));
}

void patch_add_after(Patch *patch, const Written *last, const Entry *entry)
{
    replace(patch, end_of(patch, last), end_of(patch, last),
            arena_format(patch->arena, "%s%s", break_like(patch, last),
                         xml_of(patch, entry, last->depth)));
}

void patch_remove(Patch *patch, const Listed *listed)
{
    const Written *gone = listed->written;
    if (!grammar_form(gone->entry.kind)->streams || is_empty(gone)) {
        patch_replace(patch, gone, NULL);
        return;
    }
    const Listed *before = listed - 1;
    while (before->written->depth > gone->depth)
        before--;
    const Written *heir = before->written;
    cut(patch, start_of(gone), gone->span.attributes_end + 1);
    if (heir->entry.kind != gone->entry.kind) {
        cut(patch, gone->span.close, end_of(patch, gone));
        return;
    }
    if (is_empty(heir))
        replace(patch, heir->span.close, end_of(patch, heir), ">");
    else
        cut(patch, heir->span.close, end_of(patch, heir));
    replace(patch, gone->span.close, end_of(patch, gone), end_tag_of(patch, heir));
}

static int compare_pieces(const void *one, const void *other)
{
    const Piece *a = one;
    const Piece *b = other;
    if (a->splice.offset != b->splice.offset)
        return a->splice.offset < b->splice.offset ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

Splice patch_splice(Patch *patch)
{
    if (patch->count == 0)
        return (Splice){0};
    qsort(patch->pieces, patch->count, sizeof *patch->pieces, compare_pieces);
    const size_t start = patch->pieces[0].splice.offset;
    size_t end = start;
    Text text = text_new(patch->arena);
    for (size_t i = 0; i < patch->count; i++) {
        const Splice *splice = &patch->pieces[i].splice;
        text_add_bytes(&text, text_of(patch).at + end, splice->offset - end);
        text_add(&text, splice->added);
        end = splice->offset + splice->removed;
    }
    return (Splice){start, end - start, text_string(&text)};
}
