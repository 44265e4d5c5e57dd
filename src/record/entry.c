#include "record/entry.h"

#include <utf8proc.h>

Entry *entry_new(ElementKind kind, Arena *arena)
{
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    entry->kind = kind;
    return entry;
}

const char *entry_get(const Entry *entry, const char *name)
{
    for (size_t i = 0; i < entry->attribute_count; i++)
        if (name_equal(entry->attributes[i].name, name))
            return entry->attributes[i].value;
    return NULL;
}

const char *entry_name(const Entry *entry)
{
    const char *name = entry_get(entry, "name");
    return name != NULL ? name : "";
}

Entry *entry_copy(const Entry *entry, Arena *arena)
{
    Entry *copy = entry_new(entry->kind, arena);
    copy->text = entry->text;
    for (size_t i = 0; i < entry->attribute_count; i++)
        *APPEND(arena, copy->attributes, copy->attribute_count) = entry->attributes[i];
    Entry **place = &copy->first_child;
    for (const Entry *child = entry->first_child; child != NULL; child = child->next) {
        *place = entry_copy(child, arena);
        place = &(*place)->next;
    }
    return copy;
}

bool entry_set(Entry *entry, const char *name, const char *value, Arena *arena)
{
    if (entry_get(entry, name) != NULL)
        return false;
    *APPEND(arena, entry->attributes, entry->attribute_count) = (XmlAttribute){name, value};
    return true;
}

void entry_unset(Entry *entry, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < entry->attribute_count; i++)
        if (!name_equal(entry->attributes[i].name, name))
            entry->attributes[kept++] = entry->attributes[i];
    entry->attribute_count = kept;
}

Entry *entry_find(const Entry *parent, ElementKind kind, const char *name)
{
    Entry *child = parent->first_child;
    while (child != NULL &&
           (child->kind != kind || (name != NULL && !name_equal(entry_name(child), name))))
        child = child->next;
    return child;
}

Entry *entry_add(Entry *parent, ElementKind kind, const char *name, Arena *arena)
{
    Entry **place = &parent->first_child;
    while (*place != NULL && (*place)->kind != ELEMENT_RESULT)
        place = &(*place)->next;
    Entry *child = entry_new(kind, arena);
    if (name != NULL)
        entry_set(child, "name", name, arena);
    child->next = *place;
    *place = child;
    return child;
}

Entry *entry_child(Entry *parent, ElementKind kind, const char *name, Arena *arena)
{
    Entry *child = entry_find(parent, kind, name);
    return child != NULL ? child : entry_add(parent, kind, name, arena);
}

static void write_escaped(Text *text, const char *raw, bool in_quotes, const TextLayout *layout)
{
    while (*raw != '\0') {
        int32_t character = 0;
        const utf8proc_ssize_t taken = utf8proc_iterate((const uint8_t *)raw, -1, &character);
        const size_t length = taken > 0 ? (size_t)taken : 1;
        if (character == '&')
            text_add(text, "&amp;");
        else if (character == '<')
            text_add(text, "&lt;");
        else if (character == '>')
            text_add(text, "&gt;");
        else if (character == '"' && in_quotes)
            text_add(text, "&quot;");
        else if (length > 1 && layout->narrow)
            text_format(text, "&#%d;", (int)character);
        else
            text_add_bytes(text, raw, length);
        raw += length;
    }
}

void entry_write_text(Text *text, const Entry *entry, const TextLayout *layout)
{
    write_escaped(text, entry->text != NULL ? entry->text : "", false, layout);
}

void text_layout_indent(Text *text, const TextLayout *layout, size_t depth)
{
    for (size_t i = 0; i < depth; i++)
        text_add(text, layout->indent);
}

void entry_write_attributes(Text *text, const Entry *entry, const TextLayout *layout)
{
    for (size_t i = 0; i < entry->attribute_count; i++) {
        text_format(text, " %s=\"", entry->attributes[i].name);
        write_escaped(text, entry->attributes[i].value, true, layout);
        text_add(text, "\"");
    }
}

void entry_write(Text *text, const Entry *entry, const TextLayout *layout, size_t depth)
{
    for (; entry != NULL; entry = entry->next) {
        const char *name = grammar_form(entry->kind)->name;
        text_layout_indent(text, layout, depth);
        text_format(text, "<%s", name);
        entry_write_attributes(text, entry, layout);
        if (entry->text != NULL) {
            text_add(text, ">");
            write_escaped(text, entry->text, false, layout);
            text_format(text, "</%s>", name);
        } else if (entry->first_child != NULL) {
            text_format(text, ">%s", layout->line_end);
            entry_write(text, entry->first_child, layout, depth + 1);
            text_layout_indent(text, layout, depth);
            text_format(text, "</%s>", name);
        } else {
            text_add(text, "/>");
        }
        text_add(text, layout->line_end);
    }
}
