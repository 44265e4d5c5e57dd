#include "cli/command.h"

#include "base/number.h"
#include "base/text.h"
#include "rules/load/load.h"
#include "system/file_access.h"
#include "write/finding.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

const char *call_flag(const Call *call, const char *name)
{
    for (size_t i = call->given_count; i-- > 0;)
        if (strcmp(call->given[i].flag->name, name) == 0)
            return call->given[i].value;
    return NULL;
}

const char **call_flags(const Call *call, const char *name)
{
    const char **values = ARENA_NEW(call->arena, const char *, call->given_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].flag->name, name) == 0)
            values[count++] = call->given[i].value;
    return values;
}

bool call_flag_is(const Call *call, const char *name, const char *choice)
{
    const char *given = call_flag(call, name);
    return given != NULL && strcmp(given, choice) == 0;
}

bool call_number(Call *call, const char *name, int least, int most, int *number)
{
    const char *text = call_flag(call, name);
    int value = 0;
    if (text == NULL)
        return true;
    if (!number_parse(text, &value) || value < least || value > most) {
        call_refuse(call, "--%s needs a whole number from %d to %d, not \"%s\"", name, least, most,
                    text);
        return false;
    }
    *number = value;
    return true;
}

XmlAttribute call_setting(const Call *call, const char *word)
{
    const char *name = text_take_piece(&word, '=', call->arena);
    return (XmlAttribute){name, word};
}

void call_warn_overruled(const Call *call, const char *dropped, const char *used,
                         const char *advice)
{
    writer_text(call->err, STYLE_BOLD, "umpire: ");
    writer_text(call->err, STYLE_WARNING, "warning:");
    writer_line(call->err, STYLE_PLAIN, " \"%s\" is used, and \"%s\" is not", used, dropped);
    writer_spaces(call->err, 2);
    writer_text(call->err, STYLE_NOTE, "note: ");
    writer_wrap(call->err, STYLE_PLAIN,
                arena_format(call->arena, "type only the one that you mean%s%s",
                             advice != NULL ? ". " : "", advice != NULL ? advice : ""),
                strlen("  note: "), strlen("  note: "));
}

void call_warn_of_settings(const Call *call, const char *flag, const XmlAttribute *settings,
                           size_t count, const char *advice)
{
    for (size_t i = 0; i < count; i++) {
        const XmlAttribute *last = &settings[count - 1];
        while (!name_equal(last->name, settings[i].name))
            last--;
        if (last->value != NULL && settings[i].value != NULL &&
            strcasecmp(last->value, settings[i].value) != 0)
            call_warn_overruled(
                call,
                arena_format(call->arena, "%s%s=%s", flag, settings[i].name, settings[i].value),
                arena_format(call->arena, "%s%s=%s", flag, last->name, last->value), advice);
    }
}

Status call_refuse(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(call->arena, format, arguments);
    va_end(arguments);
    fflush(stdout); /* so that the two streams keep their order where they meet */
    writer_text(call->err, STYLE_BOLD, "umpire: ");
    writer_text(call->err, STYLE_ERROR, "error:");
    writer_line(call->err, STYLE_PLAIN, " %s", message);
    writer_line(call->err, STYLE_PLAIN, "Try \"umpire %s%s--help\".",
                call->command ? call->command->name : "", call->command ? " " : "");
    call->refused = true;
    return STATUS_TROUBLE;
}

Rules *call_load_rules(const Call *call, const char *name, Position named_at, Diagnostics *problems)
{
    Rules *rules = rules_load(name, NULL, named_at, problems);
    if (rules != NULL)
        findings_write(call->err, &rules->warnings);
    return rules;
}

Status call_fail(Call *call, const Diagnostics *problems)
{
    fflush(stdout);
    findings_write(call->err, problems);
    call->refused = true;
    return STATUS_TROUBLE;
}

bool call_protect_input(Call *call, const char *input)
{
    const char *output = call_flag(call, "output");
    if (output == NULL || strcmp(output, "-") == 0 ||
        !file_is_same(file_info(output), strcmp(input, "-") == 0
                                             ? file_info_of_descriptor(STDIN_FILENO)
                                             : file_info(input)))
        return true;
    call_refuse(call, "writing to \"%s\" would replace a file that is being read", output);
    return false;
}

Tally call_replay(const Call *call, const Listener *listener)
{
    RulesCache *rules_cache = rules_cache_new();
    const Tally tally =
        replay_file(rules_cache, &(XmlInput){.path = call->arguments[0], .root = "report"},
                    &call->overrides, listener);
    rules_cache_free(rules_cache);
    return tally;
}

Status call_status(const Call *call, const Tally *tally)
{
    if (tally->severities[SEVERITY_UNREADABLE] > 0 || !tally->read_to_end)
        return STATUS_TROUBLE;
    const bool warned = call->strict && tally->severities[SEVERITY_WARNING] > 0;
    return warned || tally->severities[SEVERITY_ERROR] > 0 ? STATUS_FOUND : STATUS_FINE;
}
