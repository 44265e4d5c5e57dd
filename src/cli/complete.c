#include "cli/complete.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/flags.h"
#include "cli/offer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char **items;
    size_t count;
} WordList;

/* What the help's placeholders stand for. Nothing is offered for any other, such as N. */
static const struct {
    const char *placeholder;
    const char *from_shell;
    void (*offer)(const Offering *offering);
} PLACEHOLDERS[] = {
    {"REPORT", "files", NULL},
    {"FILE", "files", NULL},
    {"DIR", "folders", NULL},
    {"RULES", "files", offer_rule_sets},
    {"ORDER", "words", offer_orders},
    {"NAME=VALUE", "words", offer_options},
    {"FACT=VALUE", "words", offer_facts},
    {"FACT[,FACT]", "words", offer_fact_list},
    {"NAME[=VALUE],...", "words", offer_result_list},
};

/* Takes a word off `*rest`, minding quotes, backslashes and "~/" as a shell does. */
static const char *take_word(const char **rest, Arena *arena)
{
    Text word = text_new(arena);
    const char *next = *rest;
    const char *home = getenv("HOME");
    if (home != NULL && strncmp(next, "~/", 2) == 0) {
        text_add(&word, home);
        next++;
    }
    for (char quote = 0; *next != '\0' && (quote || !strchr(" \t\n", *next)); next++) {
        if (quote ? *next == quote : *next == '\'' || *next == '"') {
            quote = (char)(quote ? 0 : *next);
            continue;
        }
        if (*next == '\\' && next[1] != '\0' && (!quote || (quote == '"' && next[1] == '"')))
            next++;
        text_add_bytes(&word, next, 1);
    }
    *rest = next;
    return text_string(&word);
}

/* There is always a last word, which is empty if the line ends in a blank. */
static WordList split(const char *line, Arena *arena)
{
    WordList words = {0};
    do {
        line += strspn(line, " \t\n");
        const char *word = take_word(&line, arena);
        *APPEND(arena, words.items, words.count) = word;
    } while (*line != '\0');
    return words;
}

/* The placeholder of an argument, without its brackets and dots; "" if there is one too many. */
static const char *argument_placeholder(const Command *command, size_t index, Arena *arena)
{
    if (index >= command->most_arguments)
        return "";
    const WordList usage = split(command->usage, arena);
    const char *word = usage.items[index < usage.count ? index : usage.count - 1];
    word += *word == '[';
    return arena_copy(arena, word, strcspn(word, ".]"));
}

/* The flag of "--name", "--name=value" or "-n"; NULL if the command has none such. */
static const Flag *find_flag(const Command *command, const char *word, Arena *arena)
{
    const char *name = arena_copy(arena, word, strcspn(word, "="));
    const Flag *flag = NULL;
    for (size_t i = 0; (flag = command_flag(command, i)) != NULL; i++)
        if (name[1] == '-' ? strcmp(name + 2, flag->name) == 0
                           : name[1] != '\0' && name[1] == flag->letter && name[2] == '\0')
            break;
    return flag;
}

static void offer_placeholder(const Offering *offering, const char *placeholder)
{
    for (size_t i = 0; i < COUNT_OF(PLACEHOLDERS); i++) {
        if (strcmp(PLACEHOLDERS[i].placeholder, placeholder) != 0)
            continue;
        writer_line(offering->out, STYLE_PLAIN, "%s", PLACEHOLDERS[i].from_shell);
        if (PLACEHOLDERS[i].offer != NULL)
            PLACEHOLDERS[i].offer(offering);
        return;
    }
    writer_line(offering->out, STYLE_PLAIN, "words");
    if (strchr(placeholder, '|') == NULL)
        return;
    for (const char *rest = placeholder; rest != NULL;)
        offer(offering, text_take_piece(&rest, '|', offering->arena));
}

static void offer_flag(const Offering *offering, const Command *command)
{
    const size_t length = strcspn(offering->typed, "=");
    const Flag *flag = find_flag(command, offering->typed, offering->arena);
    if (offering->typed[length] == '=') {
        const Offering value = offering_after(offering, length + 1);
        offer_placeholder(&value, flag != NULL && flag->value != NULL ? flag->value : "");
        return;
    }
    writer_line(offering->out, STYLE_PLAIN, "words");
    for (size_t i = 0; (flag = command_flag(command, i)) != NULL; i++)
        offer(offering, arena_format(offering->arena, "--%s", flag->name));
}

static void offer_for_command(Offering *offering, const Command *command, WordList words)
{
    /* How far the words before the last have got. */
    size_t argument_count = 0;
    bool only_arguments = false;
    const Flag *waiting = NULL; /* for its value */
    for (size_t i = 2; i + 1 < words.count; i++) {
        const char *word = words.items[i];
        const Flag *flag = waiting;
        const char *value = word;
        waiting = NULL;
        if (flag == NULL && (only_arguments || word[0] != '-' || word[1] == '\0')) {
            const char *placeholder =
                argument_placeholder(command, argument_count++, offering->arena);
            if (strcmp(placeholder, "RULES") == 0)
                offering->rules = word;
            else if (strcmp(placeholder, "ORDER") == 0)
                offering->order = word;
            else if (strcmp(placeholder, "REPORT") == 0 && offering->report == NULL)
                offering->report = word;
        } else if (flag == NULL) {
            only_arguments = strcmp(word, "--") == 0;
            flag = find_flag(command, word, offering->arena);
            const char *equals = strchr(word, '=');
            value = equals != NULL ? equals + 1 : NULL;
            if (flag != NULL && flag->value != NULL && flag->implied == NULL && value == NULL)
                waiting = flag;
        }
        if (flag != NULL && value != NULL && strcmp(flag->name, "rules") == 0)
            offering->rules = value;
    }
    if (waiting != NULL)
        offer_placeholder(offering, waiting->value);
    else if (!only_arguments && offering->typed[0] == '-')
        offer_flag(offering, command);
    else
        offer_placeholder(offering, argument_placeholder(command, argument_count, offering->arena));
}

void complete_line(Writer *out, const Command *const *commands, const char *line, Arena *arena)
{
    const WordList words = split(line, arena);
    Offering offering = {
        .out = out, .arena = arena, .kept = "", .typed = words.items[words.count - 1]};
    for (size_t i = 0; words.count > 2 && commands[i] != NULL; i++)
        if (name_equal(commands[i]->name, words.items[1])) {
            offer_for_command(&offering, commands[i], words);
            return;
        }
    writer_line(out, STYLE_PLAIN, "words");
    if (words.count == 2 && offering.typed[0] == '-') {
        offer(&offering, "--help");
        offer(&offering, "--version");
    }
    if (words.count == 2 || (words.count == 3 && strcmp(words.items[1], "help") == 0))
        for (size_t i = 0; commands[i] != NULL; i++)
            offer(&offering, commands[i]->name);
}
