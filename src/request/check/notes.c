/* A report made from a file of typed lines. */
#include "dialogue/run_line.h"
#include "request/check/listed.h"
#include "request/request.h"
#include "xml/decode.h"

#include <string.h>

enum { LARGEST_NOTES = 16 * 1024 * 1024, MOST_LISTED = 100 };

static void list_skipped(Json *json, const Diagnostic *refusal, Arena *arena)
{
    Happenings happenings = {.arena = arena};
    Findings findings = {.happenings = &happenings};
    const Happening *line = happenings_add(
        &happenings, (Happening){.kind = HAPPENING_FINDING, .line = refusal->place.line});
    for (; refusal != NULL; refusal = refusal->next)
        findings_add(&findings, refusal, arena);
    listed_json(json, NULL, &findings, line, NULL, arena);
}

/* False if the report can no longer be read. */
static bool take_lines(Request *request, LineRunner *runner, const char *file, const char *text)
{
    Arena scratch = {0};
    size_t skipped = 0;
    json_begin_object(request->json, "skipped");
    json_begin_array(request->json, "items");
    for (size_t number = 1;
         text != NULL && recording_catch_up(runner->table.recording, request->problems); number++) {
        arena_reset(&scratch);
        Source line = {.name = file, .text = text_take_piece(&text, '\n', &scratch)};
        line.length = strlen(line.text);
        const Reply reply = run_line(runner, (Position){&line, 0, number}, &scratch);
        if (reply.refusal != NULL && skipped++ < MOST_LISTED)
            list_skipped(request->json, reply.refusal, &scratch);
        if (reply.kind == REPLY_QUIT)
            break;
    }
    json_end_array(request->json);
    json_put_count(request->json, "count", skipped);
    json_end_object(request->json);
    arena_free(&scratch);
    return request->problems->count == 0;
}

RequestHandler answer_notes;

/* notes file=NOTES rules=RULES: the report, and the lines that had to be left out of it. */
bool answer_notes(Request *request)
{
    const char *file = request_need(request, "file");
    const char *rules = request_need(request, "rules");
    if (file == NULL || rules == NULL || request_rules(request, rules).rules == NULL)
        return false;
    const char *text = decode_file(file, LARGEST_NOTES, request->arena);
    if (text == NULL || strlen(text) > LARGEST_NOTES)
        return request_refuse(request, "\"%s\" is %s", file,
                              text == NULL ? "not plain text" : "too long to be taken as notes");
    ReportText report_text = {0};
    report_text_start(&report_text, rules, false);
    LineRunner runner = {
        .table = {.recording = recording_new(request->file_rules, "notes.xml", report_text)}};
    XmlInput report;
    const bool is_made = take_lines(request, &runner, file, text) &&
                         recording_file(runner.table.recording, &report, request->problems);
    if (is_made)
        json_put_string(request->json, "report",
                        arena_copy(request->arena, report.bytes, report.length));
    recording_free(runner.table.recording);
    arena_free(&runner.table.arena);
    return is_made;
}
