/* Files that a player brings: what each is and what it names, and a report made from notes. */
#include "base/english.h"
#include "base/memory.h"
#include "dialogue/run_line.h"
#include "render/describe.h"
#include "request/findings.h"
#include "request/request.h"
#include "rules/load/load.h"
#include "write/html.h"
#include "xml/decode.h"
#include "xml/limits.h"
#include "xml/preview.h"
#include "xml/saved_page.h"

RequestHandler answer_identify, answer_notes, answer_plain_text;

static void put_rules(Json *json, const Rules *rules)
{
    json_put_string(json, "rules", rules->title != NULL ? rules->title : rules->heading.id);
    json_begin_array(json, "files");
    for (size_t i = 0; i < rules->file_count; i++)
        json_put_string(json, NULL, rules->files[i]);
    json_end_array(json);
}

static void put_problem(Request *request, const Diagnostic *problem)
{
    if (problem == NULL)
        return;
    plain_finding_json(request->json, "problem", problem, request->arena);
    json_put_optional(request->json, "missing", problem->missing_file);
}

typedef struct {
    Request *request;
    const char **photos;
    size_t photo_count;
    int *turns;
    size_t turn_count;
    Diagnostics stoppage; /* the last thing that could not be read, or else a missing file */
    Arena scratch;
} Survey;

static void gather_photos(Survey *survey, const XmlNode *element)
{
    Arena *arena = survey->request->arena;
    const ToldNotes notes = tell_notes(element, &survey->scratch);
    for (size_t i = 0; i < notes.count; i++) {
        const char *image = notes.items[i].image;
        if (image != NULL && *image != '\0' && !address_is_on_the_web(image))
            *APPEND(arena, survey->photos, survey->photo_count) = arena_string(arena, image);
    }
    arena_reset(&survey->scratch);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Survey *survey = context;
    if (event->kind == EVENT_TURN)
        *APPEND(survey->request->arena, survey->turns, survey->turn_count) = replay_turn(replay);
    gather_photos(survey, event->element);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    (void)judged;
    gather_photos(context, replay_order(replay));
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    Diagnostics *stoppage = &((Survey *)context)->stoppage;
    if (finding->severity == SEVERITY_UNREADABLE &&
        (stoppage->last == NULL || stoppage->last->missing_file == NULL))
        diagnostics_copy(stoppage, finding);
}

static void on_end(void *context, const Replay *replay)
{
    Json *json = ((Survey *)context)->request->json;
    json_put_optional(json, "title", replay_heading(replay)->title);
    if (replay_judge(replay) != NULL)
        put_rules(json, replay_judge(replay)->state->rules);
}

static void identify_report(Request *request, const char *path)
{
    Json *json = request->json;
    Survey survey = {.request = request, .stoppage = {.arena = request->arena}};
    const Listener listener = {.context = &survey,
                               .event = on_event,
                               .order = on_order,
                               .finding = on_finding,
                               .end = on_end};
    const Tally tally =
        replay_file(request->file_rules, &(XmlInput){.path = path}, NULL, &listener);
    arena_free(&survey.scratch);
    json_begin_array(json, "turns");
    for (size_t i = 0; i < survey.turn_count; i++)
        json_put_integer(json, NULL, survey.turns[i]);
    json_end_array(json);
    json_begin_array(json, "photos");
    for (size_t i = 0; i < survey.photo_count; i++)
        json_put_string(json, NULL, survey.photos[i]);
    json_end_array(json);
    if (!tally.read_to_end)
        put_problem(request, survey.stoppage.last);
}

static void identify_rules(Request *request, const char *path)
{
    Diagnostics problems = {.arena = request->arena};
    const XmlNode *root = xml_tree_read(&(XmlInput){.path = path, .root = "rules"}, request->arena,
                                        &(Diagnostics){.arena = request->arena});
    json_put_optional(request->json, "title",
                      root != NULL ? xml_attribute(&root->tag, "title") : NULL);
    Rules *rules = rules_load(path, NULL, (Position){0}, &problems);
    if (rules == NULL) {
        put_problem(request, problems.first);
        return;
    }
    put_rules(request->json, rules);
    rules_free(rules);
}

static const char *kind_of(const XmlPreview *preview, const char *path, Arena *arena)
{
    static const char *const roots[] = {"report", "rules"};
    if (preview->refusal != NULL)
        return "other";
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (xml_preview_starts_with(preview, roots[i]))
            return roots[i];
    if (page_recognise(preview->text))
        return "other";
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (xml_preview_holds(preview, roots[i]))
            return roots[i];
    Scan text = preview->text;
    scan_blanks(&text);
    const bool is_words = scan_left(text) > 0 && scan_peek(text) != '<';
    return is_words && decode_file(path, 0, arena) != NULL ? "notes" : "other";
}

/* identify file=PATH. Its reply is an Identity of src/page/games/identify.ts. */
bool answer_identify(Request *request)
{
    const char *path = request_need(request, "file");
    if (path == NULL)
        return false;
    const XmlPreview preview = xml_preview(path, request->arena);
    const char *kind = kind_of(&preview, path, request->arena);
    json_put_string(request->json, "is", kind);
    json_put_bool(request->json, "page", page_recognise(preview.text));
    json_put_bool(request->json, "gzipped", preview.gzipped);
    if (strcmp(kind, "report") == 0)
        identify_report(request, path);
    else if (strcmp(kind, "rules") == 0)
        identify_rules(request, path);
    return true;
}

static const char *read_text(Request *request)
{
    const char *path = request_need(request, "file");
    const char *text = path ? decode_file(path, XML_LARGEST_DOCUMENT, request->arena) : NULL;
    if (path != NULL && text == NULL)
        request_refuse(request, "it is damaged, or is not text");
    else if (text != NULL && strlen(text) > XML_LARGEST_DOCUMENT)
        request_refuse(request, "it has more than %d MB of text", XML_LARGEST_DOCUMENT / 1000000);
    return request->problems->count == 0 ? text : NULL;
}

/* plain-text file=PATH root=report: the document as UTF-8, out of its web page or gzip file. */
bool answer_plain_text(Request *request)
{
    const char *text = read_text(request);
    if (text == NULL)
        return false;
    Scan document = {text, text + strlen(text)};
    if (page_recognise(document)) {
        char *pasted = ARENA_NEW(request->arena, char, scan_left(document) + 1);
        const size_t length = page_extract(document, request_value(request, "root"), pasted);
        document = (Scan){pasted, pasted + length};
    }
    scan_blanks(&document);
    /* It may declare the encoding that it had. */
    if (scan_sees(document, "<?xml") && !scan_sees(document, "<?xml-"))
        scan_past(&document, "?>");
    json_put_string(request->json, "text",
                    arena_copy(request->arena, document.at, scan_left(document)));
    return true;
}

/* Gives how many lines changed the report. */
static size_t take_lines(Request *request, LineRunner *runner, const char *rest)
{
    Json *json = request->json;
    Arena scratch = {0};
    size_t taken = 0;
    json_begin_array(json, "skipped");
    for (size_t number = 1; rest != NULL; number++) {
        const size_t length = strcspn(rest, "\n");
        const Source line = {.text = arena_copy(&scratch, rest, length), .length = length};
        rest = rest[length] != '\0' ? rest + length + 1 : NULL;
        const Reply reply = run_line(runner, (Position){&line, 0, number}, &scratch);
        taken += reply.kind == REPLY_CHANGED;
        if (reply.refusal != NULL) {
            json_begin_object(json, NULL);
            json_put_count(json, "line", number);
            json_put_string(json, "text", line.text);
            json_put_string(
                json, "why",
                english_sentence(plain_finding(reply.refusal, &scratch).message, &scratch));
            json_end_object(json);
        }
        arena_reset(&scratch);
        if (reply.kind == REPLY_QUIT ||
            !recording_catch_up(runner->table.recording, request->problems))
            break;
    }
    json_end_array(json);
    arena_free(&scratch);
    return taken;
}

/* notes file=PATH rules=RULES: the report that `record` makes of them, and the lines it skips. */
bool answer_notes(Request *request)
{
    const char *rules = request_need(request, "rules");
    const char *notes = rules != NULL ? read_text(request) : NULL;
    if (notes == NULL || request_rules(request, rules).rules == NULL)
        return false;
    ReportText report_text = {0};
    report_text_start(&report_text, rules, false);
    Recording *recording = recording_new(request->file_rules, "report.xml", report_text);
    LineRunner runner = {.table = {.recording = recording}};
    if (recording_catch_up(recording, request->problems))
        json_put_count(request->json, "taken", take_lines(request, &runner, notes));
    XmlInput file;
    if (request->problems->count == 0 && recording_file(recording, &file, request->problems))
        json_put_string(request->json, "report",
                        arena_copy(request->arena, file.bytes, file.length));
    recording_free(recording);
    arena_free(&runner.table.arena);
    return request->problems->count == 0;
}
