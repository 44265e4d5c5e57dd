/* Reads a document and writes down what the XML layer made of it. */
#ifndef UMPIRE_TESTS_SUPPORT_EVENTS_H
#define UMPIRE_TESTS_SUPPORT_EVENTS_H

#include "base/memory.h"
#include "base/text.h"
#include "support/unit.h"
#include "xml/stream.h"

#include <stdlib.h>

typedef struct {
    Text events; /* such as "(a x=1)text(/)" */
    Text places; /* such as "1:1 2:3", one for each start tag */
    Diagnostics problems;
} Reading;

static inline bool note_start(void *context, const XmlRawTag *tag)
{
    Reading *reading = context;
    text_format(&reading->events, "(%s", tag->name);
    for (size_t i = 0; i < tag->attribute_count; i++)
        text_format(&reading->events, " %s=%.*s", tag->attributes[i].name,
                    (int)tag->attributes[i].length, tag->attributes[i].value);
    text_add(&reading->events, ")");
    text_separate(&reading->places, " ");
    text_format(&reading->places, "%zu:%zu", tag->position.line,
                source_column(tag->position.source, tag->position.offset));
    return true;
}

static inline bool note_text(void *context, const char *text, size_t length)
{
    text_add_bytes(&((Reading *)context)->events, text, length);
    return true;
}

static inline bool note_end(void *context, const Position *end)
{
    assert_int_equal(end->source->text[end->offset - end->source->start - 1], '>');
    text_add(&((Reading *)context)->events, "(/)");
    return true;
}

static inline Reading read_input(Arena *arena, XmlInput input)
{
    Reading reading = {text_new(arena), text_new(arena), {.arena = arena}};
    const XmlHandler handler = {note_start, note_text, note_end, &reading};
    const bool whole = xml_stream(&input, &handler, &reading.problems);
    assert_int_equal(reading.problems.count, whole ? 0 : 1);
    assert_true(whole || diagnostics_have(&reading.problems, SEVERITY_UNREADABLE));
    return reading;
}

static inline Reading read_bytes(Arena *arena, const char *bytes, size_t length)
{
    return read_input(arena, (XmlInput){.path = "test.xml", .bytes = bytes, .length = length});
}

static inline Reading read_text(Arena *arena, const char *text)
{
    return read_bytes(arena, text, strlen(text));
}

/* "line:column: message", or "" if all was well. */
static inline const char *problem_of(Reading reading)
{
    const Diagnostic *problem = reading.problems.first;
    return problem ? arena_format(reading.problems.arena, "%zu:%zu: %s", problem->place.line,
                                  problem->place.column, problem->message)
                   : "";
}

static inline const char *events_of(Reading reading)
{
    assert_string_equal(problem_of(reading), "");
    return text_string(&reading.events);
}

static inline const char *repeated(Arena *arena, const char *before, const char *piece,
                                   size_t count, const char *after)
{
    Text text = text_new(arena);
    text_add(&text, before);
    for (size_t i = 0; i < count; i++)
        text_add(&text, piece);
    text_add(&text, after);
    return text_string(&text);
}

/* A group's set-up and tear-down, which give each of its tests an arena as *state. */
static inline int open_arena(void **state)
{
    xml_prepare();
    *state = memory_new(1, sizeof(Arena));
    return 0;
}

static inline int close_arena(void **state)
{
    arena_free(*state);
    free(*state);
    return 0;
}

#endif
