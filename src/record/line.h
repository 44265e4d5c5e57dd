/* The typed notes of doc/recording.md: one line becomes a request, most often for a new entry.
 * A player's words are put into those of a report, which are then the replay's to judge. */
#ifndef UMPIRE_RECORD_LINE_H
#define UMPIRE_RECORD_LINE_H

#include "game/state.h"
#include "record/entry.h"
#include "record/line_repair.h"
#include "record/line_words.h"

typedef enum {
    REQUEST_NOTHING, /* a blank line or a comment */
    REQUEST_ENTRY,
    REQUEST_ODDS,
    REQUEST_FIGHT,
    REQUEST_MAP,
    REQUEST_NEXT,
    REQUEST_UNDO,
    REQUEST_LIST, /* for these five, see line_mending.h */
    REQUEST_EDIT,
    REQUEST_DELETE,
    REQUEST_RENAME,
    REQUEST_REDO,
    REQUEST_SHOW,
    REQUEST_HELP,
    REQUEST_QUIT
} LineRequest;

enum { MOST_BARE_WORDS = 4 };

/* A word that can start a line, besides the rule set's orders. */
typedef struct {
    const char *word;
    LineRequest request;
    ElementKind element;
    const char *bare[MOST_BARE_WORDS]; /* the attributes that words without "=" give, in turn */
    size_t least_words;                /* that must follow it, if none of them has "=" */
    const char *usage;                 /* what follows it */
    const char *meaning;
} Keyword;

extern const Keyword keywords[];
extern const size_t keyword_count;

/* What a line is read by. */
typedef struct {
    const Rules *rules;
    const NameTable *units;
    const NameTable *sides;
    int last_turn;
    const State *state;
} Vocabulary;

typedef struct {
    LineRequest request;
    Entry *entry;         /* for an entry or odds */
    const char *topic;    /* what `show` or `help` is asked about; may be NULL */
    const char **remarks; /* for the player, once the entry is made */
    size_t remark_count;
    LineTrace trace;
} TypedLine;

/* `line` is where to start, in a source that is one line long. Everything lives in the arena of
 * `problems`, which must be empty. False after adding a diagnostic. */
bool line_read(Position line, const Vocabulary *vocabulary, TypedLine *typed,
               Diagnostics *problems);

/* NULL if there is none. */
const Keyword *keyword_find(const char *word);

#endif
