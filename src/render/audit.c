#include "render/audit.h"

#include <string.h>

/* Quoted for a shell, if it needs to be. */
static void add_word(Text *command, const char *word)
{
    text_add(command, " ");
    if (word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                          "0123456789_-+=.,/:@")] == '\0') {
        text_add(command, word);
        return;
    }
    text_add(command, "'");
    for (; *word != '\0'; word++)
        if (*word == '\'')
            text_add(command, "'\\''");
        else
            text_add_bytes(command, word, 1);
    text_add(command, "'");
}

/* NULL unless the variant gives the option one value. */
static const char *option_text(const Variant *variant, size_t index, Arena *arena)
{
    const Attribute *option = &variant->rules->options.items[index];
    const Value value = set_only(variant->options[index]);
    if (value == VALUE_UNKNOWN)
        return NULL;
    return arena_format(arena, "%s=%s", option->heading.id, type_show(option->type, value, arena));
}

const char *example_values(const Example *example, size_t first, Arena *arena)
{
    const Input *input = example->settings[first].input;
    Text text = text_new(arena);
    for (size_t i = first; i < example->count; i++)
        if (example->settings[i].input->reference == input->reference) {
            text_separate(&text, ",");
            text_add(&text, type_show(input->attribute->type, example->settings[i].value, arena));
        }
    return text_string(&text);
}

const char *audit_example_command(const AuditView *view, const Anomaly *anomaly, Arena *arena)
{
    if (!anomaly->example.can_be_asked)
        return NULL;
    Text command = text_new(arena);
    text_add(&command, "umpire odds");
    add_word(&command, view->rules_name);
    add_word(&command, anomaly->order->heading.id);
    for (size_t i = 0; i < anomaly->example.count; i++)
        if (anomaly->example.settings[i].input->place <= 1)
            add_word(&command,
                     arena_format(arena, "%s=%s", anomaly->example.settings[i].input->name,
                                  example_values(&anomaly->example, i, arena)));
    for (size_t i = 0; i < view->variant.rules->options.count; i++) {
        const char *option = option_text(&view->variant, i, arena);
        if (option != NULL) {
            text_add(&command, " --option");
            add_word(&command, option);
        }
    }
    return text_string(&command);
}

bool audit_cures(const AuditView *view, const Anomaly *earlier)
{
    return anomaly_is_alarming(earlier) && audit_covers(&view->audit, earlier) &&
           audit_counterpart(&view->audit, earlier) == NULL;
}

const char *audit_view_name(const AuditView *view, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < view->variant.rules->options.count; i++) {
        const char *option = option_text(&view->variant, i, arena);
        if (option != NULL)
            text_format(&text, "%s%s", text.length == 0 ? " with " : ", ", option);
    }
    return arena_format(arena, "%s%s", view->rules_name, text_string(&text));
}
