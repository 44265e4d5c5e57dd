#include "write/finding.h"

#include "base/text.h"

#include <string.h>

enum { TAB_STOP = 4, LEAST_GUTTER = 5 };

static Style severity_style(Severity severity)
{
    if (severity == SEVERITY_NOTE)
        return STYLE_NOTE;
    return severity == SEVERITY_WARNING ? STYLE_WARNING : STYLE_ERROR;
}

static void write_place(Writer *writer, const Excerpt *place)
{
    if (place->file == NULL)
        writer_text(writer, STYLE_BOLD, "umpire:");
    else if (place->line == 0)
        writer_format(writer, STYLE_BOLD, "%s:", place->file);
    else if (place->column == 0)
        writer_format(writer, STYLE_BOLD, "%s:%zu:", place->file, place->line);
    else
        writer_format(writer, STYLE_BOLD, "%s:%zu:%zu:", place->file, place->line, place->column);
    writer_spaces(writer, 1);
}

/* Tabs become spaces, so that the caret lines up whatever the terminal's tab stops are. */
static const char *without_tabs(const char *line, size_t length, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < length; i++) {
        if (line[i] != '\t') {
            text_add_bytes(&text, &line[i], 1);
            continue;
        }
        const size_t spaces = TAB_STOP - display_width(text_string(&text)) % TAB_STOP;
        text_format(&text, "%*s", (int)spaces, "");
    }
    return text_string(&text);
}

static void write_source(Writer *writer, const Excerpt *place, Style style)
{
    Arena arena = {0};
    const char *number = arena_format(&arena, "%*.0zu", LEAST_GUTTER, place->line); /* 0 is blank */
    const char *line = without_tabs(place->text, strlen(place->text), &arena);
    writer_format(writer, STYLE_DIM, "%s |", number);
    writer_line(writer, STYLE_PLAIN, "%s%s", *line != '\0' ? " " : "", line);
    writer_spaces(writer, strlen(number) + 1);
    writer_text(writer, STYLE_DIM, "|");
    writer_spaces(writer, 1 + display_width(without_tabs(place->text, place->caret, &arena)));
    writer_line(writer, style, "^");
    arena_free(&arena);
}

void picture_write(Writer *writer, const char *picture, size_t indent)
{
    while (*picture != '\0') {
        const size_t length = strcspn(picture, "\n");
        writer_spaces(writer, indent);
        writer_line(writer, STYLE_PLAIN, "%.*s", (int)length, picture);
        picture += length + (picture[length] == '\n');
    }
}

void finding_write(Writer *writer, const Diagnostic *finding)
{
    const Style style = severity_style(finding->severity);
    write_place(writer, &finding->place);
    writer_format(writer, style, "%s:", severity_name(finding->severity));
    writer_spaces(writer, 1);
    writer_text(writer, STYLE_BOLD, finding->message);
    writer_line(writer, STYLE_PLAIN, " [%s]", finding->code);
    if (finding->place.text != NULL)
        write_source(writer, &finding->place, style);
    if (finding->working != NULL)
        writer_line(writer, STYLE_PLAIN, "  %s", finding->working);
    for (size_t i = 0; i < finding->note_count; i++) {
        writer_spaces(writer, 2);
        writer_text(writer, STYLE_NOTE, "note:");
        writer_line(writer, STYLE_PLAIN, " %s", finding->notes[i]);
    }
    if (finding->picture != NULL)
        picture_write(writer, finding->picture, 2);
}

void findings_write(Writer *writer, const Diagnostics *findings)
{
    for (const Diagnostic *finding = findings->first; finding; finding = finding->next)
        finding_write(writer, finding);
}

void finding_json(Json *json, const Diagnostic *finding, const char *file)
{
    const Excerpt *place = &finding->place;
    json_begin_object(json, NULL);
    json_put_string(json, "severity", severity_name(finding->severity));
    json_put_string(json, "code", finding->code);
    if (place->file != NULL && (file == NULL || strcmp(place->file, file) != 0))
        json_put_string(json, "file", place->file);
    json_put_count(json, "line", place->line);
    json_put_count(json, "column", place->column);
    json_put_string(json, "message", finding->message);
    json_put_optional(json, "working", finding->working);
    json_put_optional(json, "picture", finding->picture);
    json_begin_array(json, "notes");
    for (size_t i = 0; i < finding->note_count; i++)
        json_put_string(json, NULL, finding->notes[i]);
    json_end_array(json);
    json_end_object(json);
}

void findings_json(Json *json, const Diagnostics *findings, const char *file)
{
    json_begin_array(json, "findings");
    for (const Diagnostic *finding = findings->first; finding; finding = finding->next)
        finding_json(json, finding, file);
    json_end_array(json);
}
