/* One JSON object a line, written as it is made. The output is valid UTF-8 whatever goes in.
 * `key` is NULL for an item of an array. */
#ifndef UMPIRE_WRITE_JSON_H
#define UMPIRE_WRITE_JSON_H

#include "rules/type.h"
#include "write/writer.h"

#include <stdint.h>

typedef struct {
    Writer *writer;
    bool after_value;
    size_t length;
    char buffer[1024];
} Json;

/* Opens the line's object, with its "kind". */
void json_begin_line(Json *json, Writer *writer, const char *kind);
void json_end_line(Json *json);
/* Hands what has been made so far to the writer. */
void json_flush(Json *json);

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

/* NULL is null. */
void json_put_string(Json *json, const char *key, const char *text);
/* Leaves the key out if `text` is NULL. */
void json_put_optional(Json *json, const char *key, const char *text);
void json_put_integer(Json *json, const char *key, int64_t number);
void json_put_count(Json *json, const char *key, uint64_t count);
/* `digits` is a number of any size that is already in JSON's form. */
void json_put_digits(Json *json, const char *key, const char *digits);
void json_put_bool(Json *json, const char *key, bool truth);
/* A number as a number, and anything else as a word; "unknown" in place of "?". */
void json_put_value(Json *json, const char *key, const Type *type, Value value, Arena *arena);

#endif
