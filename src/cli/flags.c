#include "cli/flags.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "base/text.h"

#include <string.h>
#include <unistd.h>

enum { MOST_JOBS = 256 };

/* In the order of the bits of SharedFlags. */
static const Flag SHARED[] = {
    {.name = "rules",
     .value = "RULES",
     .help = "Use this rule set, built in or a file, whatever the report says",
     .if_twice = "Rule sets do not add up: to lay one over another, start its file with <rules "
                 "extends=\"OTHER\">. To try each in turn, run the command once for each"},
    {.name = "option",
     .value = "NAME=VALUE",
     .help = "Set an option of the rule set; may be repeated",
     .repeats = true},
    {.name = "assume",
     .value = "nothing|defaults",
     .help = "With \"nothing\", what the report does not say is unknown, and not taken to be the "
             "usual"},
    {.name = "strict", .help = "Give exit status 1 for slips and other warnings too"},
    {.name = "format",
     .value = "text|json",
     .help = "Write for people (the default), or one JSON object a line"},
    {.name = "format",
     .value = "text|json|markdown|html",
     .help = "Write text (the default), one JSON object a line, Markdown or a web page"},
    {.name = "fragment", .help = "Write HTML to paste into a blog, with charts as PNG files"},
    {.name = "color",
     .value = "auto|always|never",
     .implied = "always",
     .help = "Use colour; by default, only on a terminal"},
    {.name = "output", .letter = 'o', .value = "FILE", .help = "Write to this file"},
    {.name = "jobs",
     .letter = 'j',
     .value = "N",
     .help = "Read N reports at a time; by default, one for each core"},
};

static const Flag HELP = {.name = "help", .letter = 'h', .help = "Show this help"};

typedef struct {
    char *const *next;
    char *const *end;
} CallWords;

const Flag *command_flag(const Command *command, size_t index)
{
    if (index < command->flag_count)
        return &command->flags[index];
    index -= command->flag_count;
    for (size_t i = 0; i < COUNT_OF(SHARED); i++)
        if ((command->shared >> i & 1U) != 0 && index-- == 0)
            return &SHARED[i];
    return index == 0 ? &HELP : NULL;
}

static bool takes_against(const Command *command)
{
    for (size_t i = 0; i < command->flag_count; i++)
        if (strcmp(command->flags[i].name, "against") == 0)
            return true;
    return false;
}

bool flags_ask_for_help(char *const *words, size_t count)
{
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return true;
    return false;
}

static const Flag *find_long(Call *call, const char *name)
{
    if (strcmp(name, "colour") == 0)
        name = "color";
    Suggestion suggestion = suggestion_for(name);
    const Flag *flag = NULL;
    for (size_t i = 0; (flag = command_flag(call->command, i)) != NULL; i++) {
        if (strcmp(flag->name, name) == 0)
            return flag;
        suggestion_offer(&suggestion, flag->name);
    }
    const char *advice =
        suggestion.best ? arena_format(call->arena, "; did you mean --%s?", suggestion.best) : "";
    if (strcmp(name, "rules") == 0 && takes_against(call->command))
        advice = "; name the rules first, and any others with --against";
    call_refuse(call, "%s has no flag --%s%s", call->command->name, name, advice);
    return NULL;
}

/* "-option" is a long flag that lacks a dash, and must not be taken to write a file "ption". */
static const Flag *find_short(Call *call, const char *word)
{
    const char *name = arena_copy(call->arena, word + 1, strcspn(word + 1, "="));
    const Flag *found = NULL;
    const Flag *flag = NULL;
    for (size_t i = 0; (flag = command_flag(call->command, i)) != NULL; i++) {
        if (strcmp(flag->name, name) == 0) {
            call_refuse(call, "-%s needs two dashes: --%s", name, name);
            return NULL;
        }
        if (flag->letter == word[1] && (flag->value != NULL || word[2] == '\0'))
            found = flag;
    }
    if (found == NULL)
        call_refuse(call, "%s has no flag %s", call->command->name, word);
    return found;
}

/* The flag's own spelling of a value; NULL if it is not among its choices. */
static const char *choose(Call *call, const Flag *flag, const char *value)
{
    if (strchr(flag->value, '|') == NULL)
        return value;
    Suggestion suggestion = suggestion_for(value);
    for (const char *rest = flag->value; rest != NULL;) {
        const char *choice = text_take_piece(&rest, '|', call->arena);
        if (name_equal(choice, value))
            return choice;
        suggestion_offer(&suggestion, choice);
    }
    call_refuse(call, "--%s cannot be \"%s\"%s", flag->name, value,
                suggestion_text(&suggestion, call->arena));
    return NULL;
}

/* `attached` is what the flag's own word gave, or NULL. */
static const char *take_value(Call *call, const Flag *flag, const char *attached, CallWords *words)
{
    if (flag->value == NULL) {
        if (attached != NULL)
            call_refuse(call, "--%s takes no value", flag->name);
        return attached == NULL ? "" : NULL;
    }
    const char *value = attached != NULL ? attached : flag->implied;
    if (value == NULL && words->next < words->end && strncmp(*words->next, "--", 2) != 0)
        value = *words->next++;
    if (value != NULL && *value != '\0')
        return choose(call, flag, value);
    call_refuse(call, "--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
    return NULL;
}

static bool read_flag(Call *call, const char *word, CallWords *words)
{
    const Flag *flag = NULL;
    const char *attached = NULL;
    if (word[1] == '-') {
        const size_t length = strcspn(word, "=");
        flag = find_long(call, arena_copy(call->arena, word + 2, length - 2));
        attached = word[length] == '=' ? word + length + 1 : NULL;
    } else {
        flag = find_short(call, word);
        attached = word[2] != '\0' ? word + 2 + (word[2] == '=') : NULL;
    }
    const char *value = flag != NULL ? take_value(call, flag, attached, words) : NULL;
    if (value != NULL)
        *APPEND(call->arena, call->given, call->given_count) = (GivenFlag){flag, value};
    return value != NULL;
}

static bool read_shared(Call *call)
{
    call->overrides.rules = call_flag(call, "rules");
    call->overrides.assume_nothing = call_flag_is(call, "assume", "nothing");
    call->strict = call_flag(call, "strict") != NULL;
    call->json = call_flag_is(call, "format", "json");
    const int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
    int jobs = cores > 1 ? (int)cores : 1;
    if (!call_number(call, "jobs", 1, MOST_JOBS, &jobs))
        return false;
    call->jobs = (size_t)jobs;
    call->overrides.spare_core = jobs > 1;

    XmlAttribute *options = NULL;
    size_t count = 0;
    for (const char **given = call_flags(call, "option"); *given != NULL; given++) {
        const XmlAttribute option = call_setting(call, *given);
        if (*option.name == '\0' || option.value == NULL || *option.value == '\0') {
            call_refuse(call, "--option needs NAME=VALUE, not \"%s\"", *given);
            return false;
        }
        *APPEND(call->arena, options, count) = option;
    }
    call->overrides.options = options;
    call->overrides.option_count = count;
    return true;
}

bool flags_read(Call *call, char *const *words, size_t count)
{
    bool only_arguments = false;
    for (CallWords rest = {words, words + count}; rest.next < rest.end;) {
        const char *word = *rest.next++;
        if (only_arguments || word[0] != '-' || word[1] == '\0')
            *APPEND(call->arena, call->arguments, call->argument_count) = word;
        else if (strcmp(word, "--") == 0)
            only_arguments = true;
        else if (!read_flag(call, word, &rest))
            return false;
    }
    if (!read_shared(call))
        return false;

    const Command *command = call->command;
    if (call->argument_count < command->least_arguments)
        call_refuse(call, "%s needs %s", command->name,
                    command->missing ? command->missing : command->usage);
    else if (call->argument_count > command->most_arguments)
        call_refuse(call, "\"%s\" is one too many: the usage is umpire %s %s",
                    call->arguments[command->most_arguments], command->name, command->usage);
    return !call->refused;
}

static const char *as_typed(const GivenFlag *given, Arena *arena)
{
    return arena_format(arena, given->flag->implied != NULL ? "--%s=%s" : "--%s %s",
                        given->flag->name, given->value);
}

void flags_warn_of_repeats(const Call *call)
{
    for (size_t i = 0; i < call->given_count; i++) {
        const GivenFlag *given = &call->given[i];
        const GivenFlag last = {given->flag, call_flag(call, given->flag->name)};
        if (!given->flag->repeats && strcmp(given->value, last.value) != 0)
            call_warn_overruled(call, as_typed(given, call->arena), as_typed(&last, call->arena),
                                given->flag->if_twice);
    }
    call_warn_of_settings(
        call, "--option ", call->overrides.options, call->overrides.option_count,
        takes_against(call->command)
            ? "To set one against the other, type --against in place of the second --option"
            : NULL);
}
