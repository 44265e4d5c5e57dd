/* Questions, as they are put at a prompt. */
#include "dialogue/task.h"
#include "play/house_file.h"
#include "write/finding.h"

#include <string.h>

static const char *list_answers(const PlayQuestion *question, Arena *arena)
{
    const bool has_numbers = !set_is_empty(question->numbers);
    const size_t count = has_numbers + question->answer_count + question->any_cell;
    Text text = text_new(arena);
    if (has_numbers)
        text_add(&text, type_show_set(&NUMBER_TYPE, question->numbers, arena));
    for (size_t i = 0; i < question->answer_count; i++) {
        text_list_separator(&text, has_numbers + i, count, " or ");
        text_add(&text, question->answers[i].word);
        if (question->kind == ASK_CELL)
            text_format(&text, " (%zu)", i + 1);
    }
    if (question->any_cell) {
        text_list_separator(&text, count - 1, count, " or ");
        text_add(&text, count > 1 ? "another cell" : "which cell");
    }
    return text_string(&text);
}

/* What goes before the question, once. */
static const char *word_background(const Task *task, const PlayQuestion *question)
{
    Arena *arena = task->arena;
    Text text = text_new(arena);
    Writer writer = writer_to(task, &text);
    for (const Diagnostic *finding = question->findings.first; finding; finding = finding->next) {
        Diagnostic typed = reworded_for_typist(task, finding);
        typed.place = (Excerpt){0};
        finding_write(&writer, &typed);
    }
    if (question->detail != NULL)
        writer_paragraph(&writer, STYLE_PLAIN, arena_format(arena, "%s.", question->detail), 0, 0);
    for (size_t i = 0; i < question->answer_count; i++) {
        const PlayAnswer *answer = &question->answers[i];
        if (answer->meaning != NULL)
            writer_paragraph(&writer, STYLE_PLAIN,
                             arena_format(arena, "The answer %s sets the option %s instead: %s.",
                                          answer->word, name_spoken(arena, answer->option),
                                          answer->meaning),
                             0, 0);
    }
    return text_string(&text);
}

/* Without a word if the players do not know, or the input has ended. */
static PlayAnswer put_question(const Task *task, const PlayQuestion *question)
{
    Arena *arena = task->arena;
    const LineRunner *runner = task->runner;
    const char *blank = question->usual != NULL   ? question->usual
                        : question->may_stay_open ? "not known"
                                                  : NULL;
    const char *topic = question->working != NULL
                            ? arena_format(arena, "%s (%s)", question->text, question->working)
                            : question->text;
    const char *words =
        arena_format(arena, "%s: %s?%s%s", topic, list_answers(question, arena),
                     blank != NULL ? " Enter alone means " : "", blank != NULL ? blank : "");
    const char *background = word_background(task, question);
    for (const char *asked = words;; background = "") {
        Text text = text_new(arena);
        Writer writer = writer_to(task, &text);
        text_add(&text, background);
        writer_wrap(&writer, STYLE_BOLD, asked, 0, 2);
        const char *typed = runner->ask(runner->context, text_string(&text));
        if (typed == NULL || (strcmp(typed, "?") == 0 && question->may_stay_open))
            return (PlayAnswer){0};
        const PlayAnswer answer = question_read(question, typed, arena);
        const bool is_blank = typed[strspn(typed, " \t")] == '\0';
        if (answer.word == NULL && name_equal(typed, "undo"))
            return (PlayAnswer){.word = TAKE_BACK};
        if (answer.word != NULL || (is_blank && blank != NULL))
            return answer;
        asked =
            is_blank
                ? arena_format(arena, "This needs an answer; undo takes the order back. %s", words)
                : arena_format(arena,
                               "\"%s\" is not one of the choices; undo leaves this question. %s",
                               typed, words);
    }
}

/* The players are asked once in a sitting. */
static void offer_to_keep(Task *task, XmlAttribute option)
{
    Arena *arena = task->arena;
    LineRunner *runner = task->runner;
    const Replay *replay = recording_replay(runner->table.recording);
    const char *path = house_file_path(replay, arena);
    if (path == NULL || runner->save == NULL)
        return;
    if (runner->keeping == KEEPING_UNASKED) {
        PlayQuestion question = {
            .text = arena_format(arena, "Keep such answers in %s, for other games", path),
            .usual = "no"};
        question_offer(&question, "yes", arena);
        question_offer(&question, "no", arena);
        const char *word = put_question(task, &question).word;
        runner->keeping =
            word != NULL && strcmp(word, "yes") == 0 ? KEEPING_OPTIONS : KEEPING_NOTHING;
    }
    if (runner->keeping != KEEPING_OPTIONS)
        return;
    Diagnostics problems = {.arena = arena};
    XmlInput file;
    if (house_file_with(replay, option, &file, &problems) &&
        runner->save(path, file.bytes, file.length, &problems))
        writer_line(&task->out, STYLE_NOTE, "Kept. Start your next game with --rules %s", path);
    findings_write(&task->out, &problems);
}

void ask_players(Task *task, EntryInHand *hand)
{
    const PlayQuestion *question = hand->question;
    const PlayAnswer answer = put_question(task, question);
    if (question->kind == ASK_OPTION && answer.word != NULL && answer.word != TAKE_BACK)
        offer_to_keep(task,
                      (XmlAttribute){answer.option ? answer.option : question->name, answer.word});
    hand_answer(hand, answer);
}

Entry *ask_for_option(Task *task, const PlayQuestion *question)
{
    const char *value = put_question(task, question).word;
    if (value == NULL || value == TAKE_BACK)
        return NULL;
    offer_to_keep(task, (XmlAttribute){question->name, value});
    Entry *option = entry_new(ELEMENT_OPTION, task->arena);
    entry_set(option, "name", question->name, task->arena);
    entry_set(option, "value", value, task->arena);
    return option;
}
