#include "write/flat_record.h"

#include "base/name.h"
#include "base/text.h"
#include "write/csv.h"
#include "write/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct {
    const char *key;
    bool is_text; /* otherwise its items are numbers or truths, as JSON writes them */
    bool is_list;
    const char *const *items;
    size_t count;
} RecordField;

typedef struct Record {
    const char *kind;
    RecordField *fields;
    size_t field_count;
} Record;

void record_begin(Records *records, const char *kind)
{
    APPEND(records->arena, records->items, records->count)->kind = kind;
}

static void add_field(Records *records, RecordField field)
{
    Record *record = &records->items[records->count - 1];
    *APPEND(records->arena, record->fields, record->field_count) = field;
}

static void add_single(Records *records, const char *key, bool is_text, const char *item)
{
    const char **items = ARENA_NEW(records->arena, const char *, 1);
    items[0] = item;
    add_field(records, (RecordField){key, is_text, false, items, 1});
}

void record_text(Records *records, const char *key, const char *text)
{
    add_single(records, key, true, text);
}

void record_integer(Records *records, const char *key, int64_t number)
{
    add_single(records, key, false, arena_format(records->arena, "%" PRId64, number));
}

void record_count(Records *records, const char *key, uint64_t count)
{
    add_single(records, key, false, arena_format(records->arena, "%" PRIu64, count));
}

void record_real(Records *records, const char *key, double number)
{
    if (isfinite(number))
        add_single(records, key, false, arena_format(records->arena, "%.12g", number + 0.0));
    else
        record_text(records, key, NULL);
}

void record_truth(Records *records, const char *key, bool truth)
{
    add_single(records, key, false, truth ? "true" : "false");
}

void record_counts(Records *records, const char *key, const uint64_t *counts, size_t count)
{
    const char **items = ARENA_NEW(records->arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        items[i] = arena_format(records->arena, "%" PRIu64, counts[i]);
    add_field(records, (RecordField){key, false, true, items, count});
}

void record_texts(Records *records, const char *key, const char *const *texts, size_t count)
{
    add_field(records, (RecordField){key, true, true, texts, count});
}

static bool is_wanted(const Record *record, const char *only)
{
    return only == NULL || name_equal(record->kind, only);
}

static void put_field(Json *json, const RecordField *field)
{
    if (field->is_list)
        json_begin_array(json, field->key);
    for (size_t i = 0; i < field->count; i++) {
        const char *key = field->is_list ? NULL : field->key;
        if (field->is_text)
            json_put_string(json, key, field->items[i]);
        else
            json_put_digits(json, key, field->items[i]);
    }
    if (field->is_list)
        json_end_array(json);
}

void records_write_json(const Records *records, const char *only, Writer *writer)
{
    for (size_t r = 0; r < records->count; r++) {
        const Record *record = &records->items[r];
        if (!is_wanted(record, only))
            continue;
        Json json;
        json_begin_line(&json, writer, record->kind);
        for (size_t f = 0; f < record->field_count; f++)
            put_field(&json, &record->fields[f]);
        json_end_line(&json);
    }
}

static void write_cell(Writer *writer, const RecordField *field, Arena *arena)
{
    Text joined = text_new(arena);
    for (size_t i = 0; i < field->count && field->items[i] != NULL; i++) {
        text_separate(&joined, " ");
        text_add(&joined, field->items[i]);
    }
    csv_write_cell(writer, text_string(&joined), field->is_text, arena);
}

static void write_row(const Record *record, const char *const *keys, size_t key_count,
                      Writer *writer, Arena *arena)
{
    writer_text(writer, STYLE_PLAIN, record->kind);
    for (size_t k = 0; k < key_count; k++) {
        writer_text(writer, STYLE_PLAIN, ",");
        for (size_t f = 0; f < record->field_count; f++)
            if (strcmp(record->fields[f].key, keys[k]) == 0)
                write_cell(writer, &record->fields[f], arena);
    }
    writer_end_line(writer);
}

void records_write_csv(const Records *records, const char *only, Writer *writer)
{
    NameTable seen = {0};
    const char **keys = NULL;
    size_t key_count = 0;
    writer_text(writer, STYLE_PLAIN, "kind");
    for (size_t r = 0; r < records->count; r++) {
        const Record *record = &records->items[r];
        for (size_t f = 0; f < record->field_count && is_wanted(record, only); f++) {
            const char *key = record->fields[f].key;
            if (name_table_find(&seen, key) != NOT_FOUND)
                continue;
            name_table_add(&seen, records->arena, key, key_count);
            *APPEND(records->arena, keys, key_count) = key;
            writer_format(writer, STYLE_PLAIN, ",%s", key);
        }
    }
    writer_end_line(writer);
    for (size_t r = 0; r < records->count; r++)
        if (is_wanted(&records->items[r], only))
            write_row(&records->items[r], keys, key_count, writer, records->arena);
}
