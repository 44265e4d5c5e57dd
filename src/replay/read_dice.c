#include "replay/read_dice.h"

#include "base/memory.h"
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
        *face = (DieEvidence){.low = *text - '0', .high = *text - '0'};
        return true;
    }
    int low = -VALUE_LIMIT;
    int high = VALUE_LIMIT;
    if (!(length == 1 && *text == '?') && !number_parse_range_bytes(text, length, &low, &high))
        return false;
    *face = (DieEvidence){.low = low, .high = high};
    return low >= -VALUE_LIMIT && high <= VALUE_LIMIT;
}

/* A name that stands for several numbers is known only to lie among them. */
static bool read_name(const char *name, const Die *dice, size_t die_count, DieEvidence *face)
{
    *face = (DieEvidence){.low = VALUE_LIMIT, .high = -VALUE_LIMIT};
    for (const Die *die = dice; die_count-- > 0; die++) {
        for (size_t i = 0; i < die->face_count; i++) {
            const Face *known = &die->faces[i];
            if (known->name == NULL || !name_equal(known->name, name))
                continue;
            face->low = known->value < face->low ? known->value : face->low;
            face->high = known->value > face->high ? known->value : face->high;
            if (face->name == NULL)
                face->name = known->name;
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

/* Where "1>5" or "1->5" joins a throw to the one that replaced it; NULL if nothing does. */
static const char *find_arrow(const char *word, size_t *length)
{
    static const char *const arrows[] = {"->", ">", "\xE2\x86\x92"};
    for (; *word != '\0'; word++)
        for (size_t i = 0; i < COUNT_OF(arrows); i++)
            if (strncmp(word, arrows[i], *length = strlen(arrows[i])) == 0)
                return word;
    return NULL;
}

static bool sets_off_further_throws(const char *word)
{
    static const char *const words[] = {"then", "again", "reroll", "rerolls", "rerolled"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (name_equal(word, words[i]))
            return true;
    return false;
}

typedef struct {
    const DiceOnHand *on_hand;
    Faces faces;
    ThrowLink link; /* these two are for the next throw */
    bool replaces;
    Arena *arena;
} FaceReader;

static void add_throw(FaceReader *reader, DieEvidence face)
{
    face.link = reader->faces.count > 0 ? reader->link : THROW_APART;
    if (!reader->on_hand->keeps_names)
        face.name = NULL;
    face.replaces = reader->replaces;
    reader->link = THROW_APART;
    reader->replaces = false;
    *APPEND(reader->arena, reader->faces.dice, reader->faces.count) = face;
}

/* Gives how much of `text` it took, which is 0 if it cannot be read. A face's own name comes before
 * any other meaning of a word. */
static size_t read_word(FaceReader *reader, const char *text, size_t length)
{
    DieEvidence face;
    if (read_numbers(text, length, &face)) {
        add_throw(reader, face);
        return length;
    }
    const char *word = arena_copy(reader->arena, text, length);
    size_t arrow_length = 0;
    const char *arrow = find_arrow(word, &arrow_length);
    if (read_name(word, reader->on_hand->dice, reader->on_hand->count, &face)) {
        add_throw(reader, face);
    } else if (reader->faces.count > 0 && (arrow == word || sets_off_further_throws(word))) {
        reader->link = arrow == word ? THROW_JOINED : THROW_THEN;
        reader->replaces = arrow == word;
        return arrow == word ? arrow_length : length;
    } else {
        return arrow != NULL && arrow > word ? read_word(reader, text, (size_t)(arrow - word)) : 0;
    }
    return length;
}

Faces read_faces(const XmlTag *tag, const DiceOnHand *on_hand, size_t most, Arena *arena,
                 Diagnostics *problems)
{
    FaceReader reader = {.on_hand = on_hand, .arena = arena};
    const char *text = xml_attribute(tag, "dice");
    const size_t length = text ? strlen(text) : 0;
    for (size_t at = 0; at < length;) {
        size_t end = at;
        while (end < length && separator_length(text + end, length - end) == 0)
            end++;
        if (end == at) {
            reader.link = text[at] == '+' ? THROW_JOINED : reader.link;
            at += separator_length(text + at, length - at);
            continue;
        }
        if (reader.faces.count == most) {
            field_refuse(problems, "limit", tag, "dice",
                         "this roll has too many dice: the limit is %zu", most);
            return (Faces){0};
        }
        const size_t taken = read_word(&reader, text + at, end - at);
        if (taken == 0) {
            const char *word = arena_copy(arena, text + at, end - at);
            diagnostics_add(problems, SEVERITY_UNREADABLE, "value",
                            xml_value_position(tag->position, "dice", at),
                            "cannot read \"%s\" as the face of a die%s", word,
                            advice(word, on_hand->dice, on_hand->count, arena))
                ->word = word;
            return (Faces){0};
        }
        at += taken;
    }
    return reader.faces;
}
