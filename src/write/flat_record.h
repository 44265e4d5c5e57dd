/* Flat records, to be written as lines of JSON or as one CSV table. Strings are not copied. */
#ifndef UMPIRE_WRITE_FLAT_RECORD_H
#define UMPIRE_WRITE_FLAT_RECORD_H

#include "write/writer.h"

#include <stdint.h>

/* Start one as `{.arena = ...}`. */
typedef struct {
    Arena *arena;
    struct Record *items;
    size_t count;
} Records;

void record_begin(Records *records, const char *kind);
/* These add a field to the newest record. A NULL text is null, or an empty cell. */
void record_text(Records *records, const char *key, const char *text);
void record_integer(Records *records, const char *key, int64_t number);
void record_count(Records *records, const char *key, uint64_t count);
void record_real(Records *records, const char *key, double number);
void record_truth(Records *records, const char *key, bool truth);
/* Arrays; in CSV, one cell with spaces between the items. */
void record_counts(Records *records, const char *key, const uint64_t *counts, size_t count);
void record_texts(Records *records, const char *key, const char *const *texts, size_t count);

/* `only` is a kind, or NULL for all. The CSV has a column for each key that any of them has. */
void records_write_json(const Records *records, const char *only, Writer *writer);
void records_write_csv(const Records *records, const char *only, Writer *writer);

#endif
