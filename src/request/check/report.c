/* A whole report, checked: the summary, and its findings as a debrief has them. */
#include "base/number.h"
#include "debrief/story.h"
#include "mend/patch.h"
#include "request/check/happening.h"
#include "request/request.h"

/* Of each list in one reply. There may be many thousands, and a mistake comes with a map. */
enum { MOST_LISTED = 100 };

typedef enum { LIST_UNREAD, LIST_MISTAKES, LIST_DOUBTS, LIST_REMARKS, LIST_NONE } ListKind;

static const char *const LIST_NAMES[LIST_NONE] = {"unread", "mistakes", "doubts", "remarks"};

static ListKind list_of(const Findings *findings, const Happening *happening)
{
    const bool is_at_fault =
        happening->kind == HAPPENING_ORDER && happening->verdict <= VERDICT_SLIP;
    for (size_t i = 0; !is_at_fault && i < happening->finding_count; i++)
        if (findings->items[happening->first_finding + i].severity == SEVERITY_UNREADABLE)
            return LIST_UNREAD;
    if (findings_mark(findings, happening).blame != BLAME_NONE)
        return LIST_MISTAKES;
    if (happening->doubt != NULL)
        return LIST_DOUBTS;
    return happening->finding_count > 0 ? LIST_REMARKS : LIST_NONE;
}

static void put_list(Json *json, const Collector *collector, ListKind list, size_t from)
{
    const Happenings *happenings = &collector->happenings;
    Arena scratch = {0};
    size_t count = 0;
    json_begin_object(json, LIST_NAMES[list]);
    json_begin_array(json, "items");
    for (size_t i = 0; i < happenings->count; i++) {
        if (list_of(&collector->findings, &happenings->items[i]) != list)
            continue;
        if (count >= from && count - from < MOST_LISTED)
            happening_json(json, NULL, &collector->findings, &happenings->items[i], &collector->map,
                           &scratch);
        count++;
        arena_reset(&scratch);
    }
    json_end_array(json);
    json_put_count(json, "count", count);
    json_end_object(json);
    arena_free(&scratch);
}

static void put_untested(Json *json, const Summary *summary, Arena *arena)
{
    json_begin_array(json, "untested");
    for (size_t i = 0; i < summary->untested_count; i++) {
        const Untested *rule = &summary->untested[i];
        json_put_string(json, NULL,
                        arena_format(arena, "\"%s\" in %zu %s order%s",
                                     name_spoken(arena, rule->id), rule->orders,
                                     name_spoken(arena, rule->type), plural(rule->orders)));
    }
    json_end_array(json);
}

static void put_summary(Json *json, const Collector *collector, const Tally *tally, Arena *arena)
{
    Summary summary = collector->stats.summary;
    summary.tally = *tally;
    const bool is_whole = tally->read_to_end && tally->severities[SEVERITY_UNREADABLE] == 0;
    summary.unread = !is_whole;
    GameStory story = {0};
    story_count_mistakes(&story, &summary, arena);
    const bool is_unchecked =
        !is_whole && summary_orders(&summary) == 0 && story.mistake_count == 0;
    json_put_string(json, "headline", is_unchecked ? "This could not be checked" : story.mistakes);
    json_put_string(json, "rest", is_unchecked ? "." : story.about_mistakes);
    json_put_string(json, "tone",
                    is_unchecked || tally->severities[SEVERITY_ERROR] > 0 ? "grave"
                    : story.mistake_count > 0 || !is_whole                ? "slight"
                    : tally->verdicts[VERDICT_CONFIRMED] > 0              ? "good"
                                                                          : "plain");
    json_put_bool(json, "whole", is_whole);
    json_begin_object(json, "verdicts");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        json_put_count(json, verdict_name(verdict), tally->verdicts[verdict]);
    json_end_object(json);
    const Article *heading = &collector->heading;
    json_put_optional(json, "title", heading->count > 0 ? heading->blocks[0].text : NULL);
    json_put_optional(json, "byline", heading->count > 1 ? heading->blocks[1].text : NULL);
    put_untested(json, &summary, arena);
}

RequestHandler answer_check, answer_as_prose;

/* check file=REPORT [prose=yes] [from=N]
 * With `prose`, nothing is assumed. Each list starts at its item `from`. */
bool answer_check(Request *request)
{
    const char *file = request_need(request, "file");
    const char *skipped = request_value(request, "from");
    int from = 0;
    if (file == NULL)
        return false;
    if (skipped != NULL && (!number_parse(skipped, &from) || from < 0))
        return request_refuse(request, "a list cannot start from \"%s\"", skipped);
    Collector *collector = collector_new(WHOLE_GAME);
    collector->only_findings = true;
    const Listener listener = collector_listener(collector);
    const Overrides overrides = {.assume_nothing = request_says(request, "prose")};
    const Tally tally = replay_file(
        request->file_rules, &(XmlInput){.path = file, .root = "report"}, &overrides, &listener);
    put_summary(request->json, collector, &tally, request->arena);
    for (ListKind list = 0; list < LIST_NONE; list++)
        put_list(request->json, collector, list, (size_t)from);
    collector_free(collector);
    return true;
}

static const char *assuming_nothing(const ReportText *report_text, const Listing *listing,
                                    Arena *arena)
{
    const Written *old = listing->items[0].written;
    Entry *heading = entry_copy(&old->entry, arena);
    entry_unset(heading, "assume");
    entry_set(heading, "assume", "nothing", arena);
    Patch patch = {.report_text = report_text, .listing = listing, .arena = arena};
    patch_change(&patch, old, heading);
    const Splice splice = patch_splice(&patch);
    const XmlDocument *document = &report_text->document;
    if (splice.added == NULL)
        return arena_copy(arena, document->text, document->length);
    const size_t rest = splice.offset + splice.removed;
    Text text = text_new(arena);
    text_add_bytes(&text, document->text, splice.offset);
    text_add(&text, splice.added);
    text_add_bytes(&text, document->text + rest, document->length - rest);
    return text_string(&text);
}

/* as-prose file=REPORT: its text, which must be UTF-8, with a heading that says to assume nothing.
 * A copy that is kept is then judged as it was checked. */
bool answer_as_prose(Request *request)
{
    const char *file = request_need(request, "file");
    XmlDocument document = {0};
    if (file == NULL ||
        !xml_document_read(&document, &(XmlInput){.path = file}, request->problems)) {
        xml_document_free(&document);
        return false;
    }
    ReportText report_text = {0};
    report_text_adopt(&report_text, document);
    Recording *recording = recording_new(request->file_rules, file, report_text);
    Listing listing;
    const bool is_read =
        listing_read(recording, &listing, request->problems) &&
        (listing.has_spans ||
         request_refuse(request, "this report is written in a way that Umpire cannot change"));
    if (is_read)
        json_put_string(
            request->json, "report",
            assuming_nothing(recording_report_text(recording), &listing, request->arena));
    recording_free(recording);
    return is_read;
}
