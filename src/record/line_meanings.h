/* Shared by the files that turn a player's words into NAME=VALUE. */
#ifndef UMPIRE_RECORD_LINE_MEANINGS_H
#define UMPIRE_RECORD_LINE_MEANINGS_H

#include "record/line_parts.h"

enum { LONGEST_PHRASE = 4 };

typedef struct {
    const Field *field;
    const char *value;
} Meaning;

/* What some words could mean. */
typedef struct {
    Meaning *items;
    size_t count;
    LineWord span; /* from the first of them to the last */
} Meanings;

typedef struct {
    LineParse *parse;
    const Fields *fields;
    size_t next; /* the word in hand, of parse->words */
    LineWord *done;
    size_t done_count;
    const char **given; /* for each field, the value that the line has given it so far, or NULL */
    Meanings *doubts;   /* put off, since the rest of the line may settle them */
    size_t doubt_count;
    const Field *last;    /* that was given */
    size_t subject;       /* the role that the line is speaking of, or NOT_FOUND */
    size_t thrower;       /* the same, for numbers alone */
    const Owner *held[2]; /* the units that have the first roles */
    size_t roles_filled;
} PlainReader;

/* line_meanings.c */
void meanings_add(Meanings *meanings, const Field *field, const char *value, Arena *arena);
/* Gives the one that the line leaves possible, or else puts them off. */
void meanings_settle(PlainReader *reader, Meanings meanings);
/* At the end of the line. False, after a refusal, if some words could still mean two things. */
bool meanings_settle_doubts(PlainReader *reader);
/* "name=value", as it could be typed. */
const char *meaning_text(Meaning meaning, Arena *arena);
/* What a word or phrase can mean by itself. */
Meanings meanings_of_phrase(const Fields *fields, const char *phrase);
/* The nearest word that means something by itself, or NULL. */
const char *meanings_suggest(const Fields *fields, const char *word);

/* line_named.c: reads the NAME=VALUE in hand. */
void plain_read_named(PlainReader *reader);
/* As field_value(), but also for "5:hit", and for a list with one value for each unit. */
const char *plain_value(const Fields *fields, const Field *field, const char *text);
/* The role of that name, of the unit of that name, or that throws the opposed roll of that name. */
size_t plain_role_called(const PlainReader *reader, const char *name);

/* line_plain.c: cuts the word in hand wherever a comma is only a pause. False if there is none. */
bool plain_cut_at_commas(PlainReader *reader);
/* Takes the further dice of "volley 6 4 2", or the further cells of "via D2 D3 to D4". */
void plain_take_rest_of_list(PlainReader *reader, Meanings *meanings);

#endif
