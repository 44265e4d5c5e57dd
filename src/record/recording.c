#include "record/recording.h"

#include "base/memory.h"
#include "record/checkpoints.h"
#include "replay/read_order.h"

#include <stdlib.h>

struct Recording {
    RulesCache *rules_cache;
    const char *path;
    ReportText report_text;
    Replay *replay;
    Arena carried_rules;
    bool stale; /* the game is not as the text has it */
    Progress progress;
    Checkpoints checkpoints;

    /* For one reading. */
    size_t wrappers; /* the events still to be passed over */
    Listener listener;
    Diagnostics *problems;
};

/* From `finding` and all that follow it. */
static void take_unreadable(Diagnostics *problems, const Diagnostic *finding)
{
    for (; finding != NULL; finding = finding->next)
        if (finding->severity == SEVERITY_UNREADABLE)
            diagnostics_copy(problems, finding);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    Recording *recording = context;
    if (recording->listener.event != NULL)
        recording->listener.event(recording->listener.context, replay, event);
    if (event->kind == EVENT_TURN)
        recording->progress.last_turn = replay_turn(replay);
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    const Recording *recording = context;
    take_unreadable(recording->problems, judged->findings.first);
    if (recording->listener.order != NULL && recording->problems->count == 0)
        recording->listener.order(recording->listener.context, replay, judged);
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    const Recording *recording = context;
    if (recording->listener.roll != NULL)
        recording->listener.roll(recording->listener.context, replay, roll);
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    const Recording *recording = context;
    if (finding->severity == SEVERITY_UNREADABLE)
        diagnostics_copy(recording->problems, finding);
    if (recording->listener.finding != NULL)
        recording->listener.finding(recording->listener.context, replay, finding);
}

static void release_held_end(Recording *recording)
{
    const Diagnostics none = {0};
    if (recording->progress.holds_end)
        replay_event(recording->replay,
                     &(Event){.kind = recording->progress.end, .problems = &none});
    recording->progress.holds_end = false;
}

static bool pass_on(void *context, const Event *event)
{
    Recording *recording = context;
    if (recording->wrappers > 0) {
        recording->wrappers--;
        return true;
    }
    release_held_end(recording);
    recording->progress.holds_end = event->element == NULL;
    recording->progress.end = event->kind;
    return recording->progress.holds_end || replay_event(recording->replay, event);
}

static bool read_input(Recording *recording, XmlInput input, size_t wrappers,
                       const Listener *listener, Diagnostics *problems)
{
    recording->wrappers = wrappers;
    recording->listener = listener ? *listener : (Listener){0};
    recording->problems = problems;
    input.path = recording->path;
    const EventHandler handler = {.event = pass_on, .context = recording};
    Diagnostics loose = {.arena = problems->arena};
    const bool whole = report_read(&input, &handler, &recording->carried_rules, &loose);
    take_unreadable(problems, loose.first);
    return whole && replay_begin(recording->replay) && problems->count == 0;
}

static size_t edit_count(const Recording *recording)
{
    return recording->report_text.forgotten + recording->report_text.done.count;
}

static bool read_addition(Recording *recording, const Addition *addition, size_t edits,
                          const Listener *listener, Diagnostics *problems)
{
    const bool wrapped = addition->parent != ELEMENT_REPORT;
    if (wrapped)
        recording->progress.holds_end = false;
    if (!read_input(recording, addition->input, wrapped ? 2 : 1, listener, problems))
        return false;
    checkpoints_offer(&recording->checkpoints, edits, recording->replay, recording->progress);
    return true;
}

/* False unless entries at the end are all that the text has gained since the last checkpoint. */
static bool replay_from_checkpoint(Recording *recording, Diagnostics *problems)
{
    const ReportText *report_text = &recording->report_text;
    if (recording->checkpoints.count == 0)
        return false;
    const Checkpoint last = recording->checkpoints.items[recording->checkpoints.count - 1];
    if (last.edits < report_text->forgotten)
        return false;
    replay_rewind(recording->replay, last.mark);
    recording->progress = last.progress;
    for (size_t i = last.edits; i < edit_count(recording); i++) {
        const Addition *addition = &report_text->done.items[i - report_text->forgotten].addition;
        if (addition->input.bytes == NULL ||
            !read_addition(recording, addition, i + 1, NULL, problems))
            return false;
    }
    recording->stale = false;
    return true;
}

bool recording_replay_afresh(Recording *recording, const Listener *listener, Diagnostics *problems)
{
    const Listener own = {.context = recording,
                          .event = on_event,
                          .order = on_order,
                          .roll = on_roll,
                          .finding = on_finding};
    checkpoints_drop_from(&recording->checkpoints, 0);
    replay_free(recording->replay);
    arena_reset(&recording->carried_rules);
    recording->replay = replay_new(recording->rules_cache, recording->path, NULL, &own);
    recording->progress = (Progress){0};
    XmlInput file;
    recording->stale = !recording_file(recording, &file, problems) ||
                       !read_input(recording, file, 0, listener, problems);
    if (!recording->stale)
        checkpoints_offer(&recording->checkpoints, edit_count(recording), recording->replay,
                          recording->progress);
    return !recording->stale;
}

Recording *recording_new(RulesCache *rules_cache, const char *path, ReportText report_text)
{
    Recording *recording = memory_new(1, sizeof *recording);
    *recording = (Recording){
        .rules_cache = rules_cache, .path = path, .report_text = report_text, .stale = true};
    return recording;
}

Recording *recording_like(const Recording *recording, const char *text)
{
    const XmlDocument *own = &recording->report_text.document;
    XmlDocument document = {.form = own->form, .narrow = own->narrow};
    xml_document_splice(&document, 0, 0, text);
    ReportText report_text = {0};
    report_text_adopt(&report_text, document);
    return recording_new(recording->rules_cache, recording->path, report_text);
}

void recording_free(Recording *recording)
{
    if (recording == NULL)
        return;
    checkpoints_drop_from(&recording->checkpoints, 0);
    replay_free(recording->replay);
    arena_free(&recording->carried_rules);
    report_text_free(&recording->report_text);
    free(recording);
}

bool recording_catch_up(Recording *recording, Diagnostics *problems)
{
    return !recording->stale || replay_from_checkpoint(recording, problems) ||
           recording_replay_afresh(recording, NULL, problems);
}

const Replay *recording_replay(const Recording *recording)
{
    return recording->replay;
}

Vocabulary recording_vocabulary(const Recording *recording)
{
    const State *state = replay_judge(recording->replay)->state;
    return (Vocabulary){state->rules, &state->unit_names, &state->side_names,
                        recording->progress.last_turn, state};
}

bool recording_add(Recording *recording, const Entry *entry, const char *label,
                   const Listener *listener, Diagnostics *problems)
{
    const char *objection = report_text_objection(&recording->report_text, entry);
    if (objection != NULL) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "line", (Position){0}, "%s", objection);
        return false;
    }
    const Addition addition =
        report_text_add(&recording->report_text, entry, label, problems->arena);
    const bool readable =
        addition.input.bytes != NULL
            ? read_addition(recording, &addition, edit_count(recording), listener, problems)
            : recording_replay_afresh(recording, NULL, problems);
    if (readable)
        report_text_settle(&recording->report_text);
    else
        report_text_retract(&recording->report_text);
    recording->stale = !readable;
    return readable;
}

void recording_mend(Recording *recording, Splice splice, const char *label)
{
    report_text_mend(&recording->report_text, splice, label);
    report_text_settle(&recording->report_text);
    recording->stale = true;
}

typedef struct {
    const Recording *recording;
    OrderTrial *use;
    void *context;
    Diagnostics *problems;
} Trying;

static bool try_event(void *context, const Event *event)
{
    const Trying *trying = context;
    if (event->kind != EVENT_ORDER)
        return true;
    Arena arena = {0};
    Judge judge = *replay_judge(trying->recording->replay);
    judge.state = state_copy(judge.state, &arena);
    Attempt attempt = attempt_read(judge.state, event->element, event->problems->first, &arena);
    Arena one_try = {0};
    for (bool again = true; again; arena_reset(&one_try)) {
        const Judge copy = {state_copy(judge.state, &one_try), judge.planner, judge.chances};
        const JudgedOrder *judged = judge_order(&copy, &attempt, &one_try);
        take_unreadable(trying->problems, judged->findings.first);
        const TriedOrder tried = {&judge, &copy, judged, &event->element->tag, &attempt};
        again = trying->problems->count == 0 && trying->use(trying->context, &tried);
    }
    arena_free(&one_try);
    arena_free(&arena);
    return true;
}

bool recording_try(Recording *recording, const Entry *order, OrderTrial *use, void *context,
                   Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const Addition addition = report_text_preview(&recording->report_text, order, arena);
    /* A turn that cannot take an order is over for good. */
    if (addition.parent == ELEMENT_REPORT && recording->progress.end == EVENT_TURN_END) {
        recording->listener = (Listener){0};
        recording->problems = problems;
        release_held_end(recording);
    }
    XmlInput input = addition.input;
    input.path = recording->path;
    Trying trying = {recording, use, context, problems};
    Diagnostics loose = {.arena = arena};
    const bool whole =
        report_read(&input, &(EventHandler){.event = try_event, .context = &trying}, arena, &loose);
    take_unreadable(problems, loose.first);
    return whole && problems->count == 0;
}

const TextEdit *recording_undo(Recording *recording)
{
    const TextEdit *edit = report_text_undo(&recording->report_text);
    checkpoints_drop_from(&recording->checkpoints, edit_count(recording) + 1);
    recording->stale |= edit != NULL;
    return edit;
}

const TextEdit *recording_redo(Recording *recording)
{
    const TextEdit *edit = report_text_redo(&recording->report_text);
    recording->stale |= edit != NULL;
    return edit;
}

Tally recording_check(const Recording *recording, const XmlInput *file, const Listener *listener)
{
    return replay_file(recording->rules_cache, file, NULL, listener);
}

const ReportText *recording_report_text(const Recording *recording)
{
    return &recording->report_text;
}

bool recording_file(const Recording *recording, XmlInput *file, Diagnostics *problems)
{
    *file = (XmlInput){.path = recording->path};
    return xml_document_bytes(&recording->report_text.document, file, problems);
}
