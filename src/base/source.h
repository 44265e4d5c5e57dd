/* Places in a file, and the text around them. */
#ifndef UMPIRE_BASE_SOURCE_H
#define UMPIRE_BASE_SOURCE_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* A file as UTF-8 with "\n" line ends. Of a streamed file only a recent window is at hand. */
typedef struct {
    const char *name; /* NULL for a line typed at a prompt */
    const char *text;
    size_t length;
    uint64_t start;      /* offset of text[0] in the file */
    size_t start_column; /* characters of its line that come before text[0] */
} Source;

typedef struct {
    const Source *source; /* NULL for something typed on the command line */
    uint64_t offset;
    size_t line; /* from 1; 0 stands for the whole file */
} Position;

/* A position made independent of its source, with the line to show. */
typedef struct {
    const char *file; /* may be NULL */
    size_t line;      /* 0 if there is none */
    size_t column;    /* in characters, from 1; 0 if the text has left the window */
    const char *text; /* the line, clipped with "..." if it is long; may be NULL */
    size_t caret;     /* the byte of `text` to point at */
} Excerpt;

/* Whether the text at `position` is at hand. */
bool source_holds(Position position);
/* In characters, from 1. The text at `offset` must be at hand. */
size_t source_column(const Source *source, uint64_t offset);
Excerpt source_excerpt(Position position, Arena *arena);
/* A position that can still be shown after the reading has moved on. */
Position position_keep(Position position, Arena *arena);

#endif
