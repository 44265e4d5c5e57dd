#include "request/findings.h"

#include "base/english.h"
#include "board/grid.h"
#include "debrief/happenings.h"

static const char *plain_words(void *arena, const Citation *citation)
{
    if (citation->kind == CITED_OPTION)
        return "among the game's options";
    if (citation->kind == CITED_NEW_UNIT || citation->kind == CITED_NEW_SIDE)
        return "among the armies";
    return happenings_cite(&(Happenings){0}, citation, 0, arena);
}

Diagnostic plain_finding(const Diagnostic *finding, Arena *arena)
{
    return diagnostic_reworded(finding, plain_words, arena, arena);
}

static void put_cell(Json *json, const char *key, PicturedCell cell)
{
    if (cell.is_given)
        json_put_string(json, key, cell_name((GridCell){cell.column, cell.row}).text);
}

void plain_finding_json(Json *json, const char *key, const Diagnostic *finding, Arena *arena)
{
    const Diagnostic plain = plain_finding(finding, arena);
    json_begin_object(json, key);
    json_put_string(json, "severity", severity_name(plain.severity));
    json_put_string(json, "code", plain.code);
    json_put_string(json, "message",
                    english_agreeing(english_sentence(plain.message, arena), arena));
    json_put_optional(json, "working", plain.working);
    json_begin_array(json, "notes");
    for (size_t i = 0; i < plain.note_count; i++)
        json_put_string(json, NULL, english_sentence(plain.notes[i], arena));
    json_end_array(json);
    json_put_optional(json, "subject", plain.subject);
    json_put_optional(json, "word", plain.word);
    put_cell(json, "cell", plain.marked);
    json_put_optional(json, "file", plain.place.file);
    if (plain.place.line > 0) {
        json_put_count(json, "line", plain.place.line);
        json_put_count(json, "column", plain.place.column);
    }
    json_end_object(json);
}

void plain_findings_json(Json *json, const char *key, const Diagnostics *findings, Arena *arena)
{
    json_begin_array(json, key);
    for (const Diagnostic *finding = findings->first; finding != NULL; finding = finding->next)
        plain_finding_json(json, NULL, finding, arena);
    json_end_array(json);
}
