#include "replay/read_dice.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "replay/read_attribute.h"
#include "xml/tag.h"

#include <string.h>

static size_t separator_length(const char *text, size_t length)
{
    if (*text >= '0' && *text <= '9')
        return 0;
    return *text == ',' || *text == '+' || *text == ';' ? 1 : number_blank_length(text, length);
}

static bool read_numbers(const char *text, size_t length, DieEvidence *face)
{
    if (length == 1 && *text >= '0' && *text <= '9') {
        *face = (DieEvidence){*text - '0', *text - '0'};
        return true;
    }
    int low = -VALUE_LIMIT;
    int high = VALUE_LIMIT;
    if (!(length == 1 && *text == '?') && !number_parse_range_bytes(text, length, &low, &high))
        return false;
    *face = (DieEvidence){low, high};
    return low >= -VALUE_LIMIT && high <= VALUE_LIMIT;
}

/* A name that stands for several numbers is known only to lie among them. */
static bool read_name(const char *name, const Die *dice, size_t die_count, DieEvidence *face)
{
    *face = (DieEvidence){VALUE_LIMIT, -VALUE_LIMIT};
    for (const Die *die = dice; die_count-- > 0; die++) {
        for (size_t i = 0; i < die->face_count; i++) {
            const Face *known = &die->faces[i];
            if (known->name == NULL || !name_equal(known->name, name))
                continue;
            face->low = known->value < face->low ? known->value : face->low;
            face->high = known->value > face->high ? known->value : face->high;
        }
    }
    return face->low <= face->high;
}

static const char *advice(const char *word, const Die *dice, size_t die_count, Arena *arena)
{
    Suggestion suggestion = suggestion_for(word);
    for (const Die *die = dice; die_count-- > 0; die++)
        for (size_t i = 0; i < die->face_count; i++)
            if (die->faces[i].name != NULL)
                suggestion_offer(&suggestion, die->faces[i].name);
    const char *text = suggestion_text(&suggestion, arena);
    return *text ? text
                 : "; write the faces as \"6 4 2\", with ? for a die that nobody wrote down, "
                   "or 1-3 for one known only that far";
}

Faces read_faces(const XmlTag *tag, const Die *dice, size_t die_count, size_t most, Arena *arena,
                 Diagnostics *problems)
{
    Faces faces = {0};
    const char *text = xml_attribute(tag, "dice");
    const size_t length = text ? strlen(text) : 0;
    for (size_t at = 0; at < length;) {
        const size_t start = at;
        while (at < length && separator_length(text + at, length - at) == 0)
            at++;
        if (at == start) {
            at += separator_length(text + at, length - at);
            continue;
        }
        if (faces.count == most) {
            field_refuse(problems, "limit", tag, "dice",
                         "this roll has too many dice: the limit is %zu", most);
            return (Faces){0};
        }
        DieEvidence *face = APPEND(arena, faces.dice, faces.count);
        if (read_numbers(text + start, at - start, face))
            continue;
        const char *word = arena_copy(arena, text + start, at - start);
        if (!read_name(word, dice, die_count, face)) {
            diagnostics_add(problems, SEVERITY_UNREADABLE, "value",
                            xml_value_position(tag->position, "dice", start),
                            "cannot read \"%s\" as the face of a die%s", word,
                            advice(word, dice, die_count, arena))
                ->word = word;
            return (Faces){0};
        }
    }
    return faces;
}
