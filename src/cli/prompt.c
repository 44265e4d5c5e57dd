#include "cli/prompt.h"

#include "base/memory.h"
#include "base/text.h"
#include "write/writer.h"
#include "xml/decode.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { REMEMBERED_LINES = 1000, MOST_LISTED = 100 };

struct Prompt {
    EditLine *editor;
    History *history;
    Completer completer;
    void *context;
    bool is_answer;
    Arena arena;
};

static Prompt *prompt_of(EditLine *editor)
{
    void *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static const char *prompt_text(EditLine *editor)
{
    return prompt_of(editor)->is_answer ? "? " : "> ";
}

static size_t shared_length(const Completions *found)
{
    const char *first = found->words[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < found->count; i++)
        while (strncmp(first, found->words[i], length) != 0 || continues_character(first[length]))
            length--;
    return length;
}

static unsigned char complete(EditLine *editor, wint_t key)
{
    (void)key;
    Prompt *prompt = prompt_of(editor);
    Arena *arena = &prompt->arena;
    const LineInfo *info = el_line(editor);
    const char *line = arena_copy(arena, info->buffer, (size_t)(info->cursor - info->buffer));
    const Completions found =
        prompt->is_answer ? (Completions){0} : prompt->completer(prompt->context, line, arena);
    if (found.count == 0)
        return CC_REFRESH_BEEP;
    const char *stem = line + found.kept;
    const size_t shared = shared_length(&found);
    if (found.count > 1 && shared <= strlen(stem)) {
        /* There is nothing to add, so show the choices. */
        Text text = text_new(arena);
        for (size_t i = 0; i < found.count && i < MOST_LISTED; i++) {
            text_separate(&text, " ");
            text_add(&text, found.words[i]);
        }
        if (found.count > MOST_LISTED)
            text_format(&text, " and %zu more", found.count - MOST_LISTED);
        Writer writer = {.file = stdout};
        writer_end_line(&writer);
        writer_wrap(&writer, STYLE_PLAIN, text_string(&text), 0, 0);
        return CC_REDISPLAY;
    }
    const bool is_whole = found.count == 1 && strchr("=.", found.words[0][shared - 1]) == NULL;
    const char *word =
        arena_format(arena, "%.*s%s", (int)shared, found.words[0], is_whole ? " " : "");
    int characters = 0;
    for (const char *at = stem; *at != '\0'; at++)
        characters += !continues_character(*at);
    el_deletestr(editor, characters);
    el_insertstr(editor, word);
    return CC_REFRESH;
}

Prompt *prompt_new(Completer completer, void *context)
{
    /* In the plain "C" locale the editor would drop every accented letter. */
    if (setlocale(LC_CTYPE, "") == NULL || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    Prompt *prompt = memory_new(1, sizeof *prompt);
    *prompt = (Prompt){.editor = memory_check(el_init("umpire", stdin, stdout, stderr)),
                       .history = memory_check(history_init()),
                       .completer = completer,
                       .context = context};
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, REMEMBERED_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    EditLine *editor = prompt->editor;
    el_set(editor, EL_CLIENTDATA, prompt);
    el_set(editor, EL_PROMPT, prompt_text);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, prompt->history);
    /* el_set() would copy these two strings, and never free them. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    return prompt;
}

const char *prompt_read(Prompt *prompt, bool is_answer)
{
    arena_reset(&prompt->arena);
    prompt->is_answer = is_answer;
    int count = 0;
    const char *typed = el_gets(prompt->editor, &count);
    if (typed == NULL || count <= 0) {
        writer_end_line(&(Writer){.file = stdout});
        return NULL;
    }
    const size_t length = strcspn(typed, "\r\n");
    char *line = ARENA_NEW(&prompt->arena, char, 3 * length + 1);
    decode_plain((Scan){typed, typed + length}, line);
    HistEvent event;
    if (!is_answer && *line != '\0')
        history(prompt->history, &event, H_ENTER, line);
    return line;
}

void prompt_free(Prompt *prompt)
{
    if (prompt == NULL)
        return;
    el_end(prompt->editor);
    history_end(prompt->history);
    arena_free(&prompt->arena);
    free(prompt);
}
