#include "write/json.h"

#include <string.h>
#include <utf8proc.h>

void json_flush(Json *json)
{
    writer_bytes(json->writer, json->buffer, json->length);
    json->length = 0;
}

static void put_byte(Json *json, char byte)
{
    if (json->length == sizeof json->buffer)
        json_flush(json);
    json->buffer[json->length++] = byte;
}

static void put_bytes(Json *json, const char *bytes, size_t length)
{
    if (length > sizeof json->buffer - json->length)
        json_flush(json);
    if (length > sizeof json->buffer) {
        writer_bytes(json->writer, bytes, length);
        return;
    }
    memcpy(json->buffer + json->length, bytes, length);
    json->length += length;
}

static void put_word(Json *json, const char *word)
{
    put_bytes(json, word, strlen(word));
}

/* Gives the bytes taken. Controls beyond those that JSON forbids are escaped too, since this
 * output is often read on a terminal. */
static size_t put_unusual(Json *json, const char *text)
{
    if (*text == '"' || *text == '\\' || *text == '\n') {
        put_word(json, *text == '"' ? "\\\"" : *text == '\\' ? "\\\\" : "\\n");
        return 1;
    }
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)text,
                                                    (utf8proc_ssize_t)strnlen(text, 4), &character);
    if (taken < 1) {
        put_word(json, "\\ufffd");
        return 1;
    }
    if (character_is_control(character)) {
        char escape[16];
        snprintf(escape, sizeof escape, "\\u%04x", (unsigned)character);
        put_word(json, escape);
    } else {
        put_bytes(json, text, (size_t)taken);
    }
    return (size_t)taken;
}

static bool is_usual(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static void put_quoted(Json *json, const char *text)
{
    put_byte(json, '"');
    while (*text != '\0') {
        size_t usual = 0;
        while (is_usual(text[usual]))
            usual++;
        put_bytes(json, text, usual);
        text += usual;
        if (*text != '\0')
            text += put_unusual(json, text);
    }
    put_byte(json, '"');
}

static void begin_value(Json *json, const char *key)
{
    if (json->after_value)
        put_byte(json, ',');
    json->after_value = true;
    if (key != NULL) {
        put_quoted(json, key);
        put_byte(json, ':');
    }
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    put_byte(json, bracket);
    json->after_value = false;
}

static void close_bracket(Json *json, char bracket)
{
    put_byte(json, bracket);
    json->after_value = true;
}

void json_begin_line(Json *json, Writer *writer, const char *kind)
{
    json->writer = writer;
    json->after_value = false;
    json->length = 0;
    json_begin_object(json, NULL);
    json_put_string(json, "kind", kind);
}

void json_end_line(Json *json)
{
    put_word(json, "}\n");
    json_flush(json);
}

void json_begin_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_end_object(Json *json)
{
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_array(Json *json)
{
    close_bracket(json, ']');
}

void json_put_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text != NULL)
        put_quoted(json, text);
    else
        put_word(json, "null");
}

void json_put_optional(Json *json, const char *key, const char *text)
{
    if (text != NULL)
        json_put_string(json, key, text);
}

static void put_whole(Json *json, uint64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put_bytes(json, digits + start, sizeof digits - start);
}

void json_put_count(Json *json, const char *key, uint64_t count)
{
    begin_value(json, key);
    put_whole(json, count);
}

void json_put_integer(Json *json, const char *key, int64_t number)
{
    begin_value(json, key);
    if (number < 0)
        put_byte(json, '-');
    put_whole(json, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void json_put_digits(Json *json, const char *key, const char *digits)
{
    begin_value(json, key);
    put_word(json, digits);
}

void json_put_bool(Json *json, const char *key, bool truth)
{
    json_put_digits(json, key, truth ? "true" : "false");
}

void json_put_value(Json *json, const char *key, const Type *type, Value value, Arena *arena)
{
    if (type->kind == TYPE_NUMBER && value_is_plain(value))
        json_put_integer(json, key, value);
    else
        json_put_string(json, key,
                        value == VALUE_UNKNOWN ? "unknown" : type_show(type, value, arena));
}
