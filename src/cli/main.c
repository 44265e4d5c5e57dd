/* Finds the command, runs it, and sees that its output arrives. */
#include "base/memory.h"
#include "base/suggestion.h"
#include "cli/complete.h"
#include "cli/flags.h"
#include "cli/help.h"
#include "cli/overwrite.h"
#include "cli/reports.h"
#include "system/output.h"
#include "system/temporary.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Command *const COMMANDS[] = {
    /* In the order of the help. */
    &check_command, &replay_command, &compare_command, &stats_command, &debrief_command,
    &odds_command,  &fight_command,  &audit_command,   &rules_command, &record_command,
    NULL,
};

/* `choice` is the value of --color, or NULL. */
static bool wants_colour(const char *choice, FILE *file)
{
    if (choice != NULL && strcmp(choice, "auto") != 0)
        return strcmp(choice, "always") == 0;
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (refusal == NULL || *refusal == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0) && isatty(fileno(file));
}

static const Command *find_command(Call *call, const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; COMMANDS[i] != NULL; i++) {
        if (name_equal(COMMANDS[i]->name, name) && name[0] != '-')
            return COMMANDS[i];
        suggestion_offer(&suggestion, COMMANDS[i]->name);
    }
    if (name[0] == '-')
        call_refuse(call, "a command must come before %s", name);
    else if (suggestion.best == NULL && file_info(name).kind != FILE_MISSING)
        call_refuse(call, "a command must come first, as in: umpire check %s", name);
    else
        call_refuse(call, "there is no command \"%s\"%s", name,
                    suggestion_text(&suggestion, call->arena));
    return NULL;
}

static bool may_write(Call *call, const char *path)
{
    static const char *const input_flags[] = {"rules", "report", "against"};
    if (path == NULL || strcmp(path, "-") == 0 || file_info(path).kind != FILE_ORDINARY)
        return true;
    const ReportFiles inputs = reports_find(call);
    for (size_t i = 0; i < inputs.count; i++)
        if (!call_protect_input(call, inputs.files[i].path))
            return false;
    for (size_t i = 0; i < COUNT_OF(input_flags); i++)
        for (const char **input = call_flags(call, input_flags[i]); *input != NULL; input++)
            if (!call_protect_input(call, *input))
                return false;
    Diagnostics problems = {.arena = call->arena};
    if (overwrite_allowed(call, path, &problems))
        return true;
    call_fail(call, &problems);
    return false;
}

static Status run_command(Call *call, Output *output)
{
    const char *colour = call_flag(call, "color");
    const char *path = call_flag(call, "output");
    call->err->colour = wants_colour(colour, stderr);
    flags_warn_of_repeats(call);
    if (!may_write(call, path))
        return STATUS_TROUBLE;
    Diagnostics problems = {.arena = call->arena};
    if ((call->command->shared & TAKES_OUTPUT) != 0 && !output_open(output, path, &problems))
        return call_fail(call, &problems);
    *call->out = (Writer){.file = output->file, .colour = wants_colour(colour, output->file)};
    return call->command->run(call);
}

static bool is_one_of(const char *word, const char *plain, const char *flag, const char *letter)
{
    return strcmp(word, plain) == 0 || strcmp(word, flag) == 0 || strcmp(word, letter) == 0;
}

static Status dispatch(Call *call, Output *output, char *const *words, size_t count)
{
    const bool help = count > 0 && is_one_of(words[0], "help", "--help", "-h");
    if (count == 0 || (help && count == 1)) {
        help_for_program(help ? call->out : call->err, COMMANDS, call->arena);
        return help ? STATUS_FINE : STATUS_TROUBLE;
    }
    if (is_one_of(words[0], "version", "--version", "-V")) {
        writer_line(call->out, STYLE_PLAIN, "umpire %s", PACKAGE_VERSION);
        return STATUS_FINE;
    }
    if (count == 2 && strcmp(words[0], "--complete") == 0) {
        complete_line(call->out, COMMANDS, words[1], call->arena);
        return STATUS_FINE;
    }
    call->command = find_command(call, words[help ? 1 : 0]);
    if (call->command == NULL)
        return STATUS_TROUBLE;
    if (help || flags_ask_for_help(words + 1, count - 1)) {
        help_for_command(call->out, call->command, call->arena);
        return STATUS_FINE;
    }
    return flags_read(call, words + 1, count - 1) ? run_command(call, output) : STATUS_TROUBLE;
}

static Status close_output(Call *call, Output *output)
{
    const bool failed = !call->refused && (fflush(output->file) != 0 || ferror(output->file));
    /* Whoever closed the pipe has seen enough, and wants no message. */
    if (call->refused || (failed && errno == EPIPE)) {
        output_abandon(output);
        return STATUS_TROUBLE;
    }
    Diagnostics problems = {.arena = call->arena};
    return output_close(output, &problems) ? STATUS_FINE : call_fail(call, &problems);
}

int main(int argc, char **argv)
{
    temporary_remove_on_signals();
    memory_serve_gmp();
    xml_prepare();
    Arena arena = {0};
    Output output = {.file = stdout};
    Writer out = {.file = stdout, .colour = wants_colour(NULL, stdout)};
    Writer err = {.file = stderr, .colour = wants_colour(NULL, stderr)};
    Call call = {.arena = &arena, .out = &out, .err = &err};
    const Status ran = dispatch(&call, &output, argv + 1, argc > 0 ? (size_t)argc - 1 : 0);
    const Status closed = close_output(&call, &output);
    arena_free(&arena);
    return (int)status_worse(ran, closed);
}
