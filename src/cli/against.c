#include "cli/against.h"

#include "base/text.h"

#include <string.h>

/* A file of rules may have "=" in its name too. */
static bool is_setting(const char *word)
{
    const char *ending = strrchr(word, '.');
    return strchr(word, '=') != NULL && strchr(word, '/') == NULL &&
           (ending == NULL || strcmp(ending, ".xml") != 0);
}

/* The comma before the first setting, or NULL. A file's name may have commas too. */
static const char *end_of_rules(const char *value)
{
    if (file_info(value).kind != FILE_MISSING)
        return NULL;
    const char *comma = strchr(value, ',');
    while (comma != NULL && !(is_setting(comma + 1) && comma[1 + strcspn(comma + 1, ",=")] == '='))
        comma = strchr(comma + 1, ',');
    return comma;
}

Against against_read(const Call *call, const char *value)
{
    const char *comma = end_of_rules(value);
    const char *rules =
        comma != NULL ? arena_copy(call->arena, value, (size_t)(comma - value)) : value;
    Against against = {.rules = is_setting(rules) ? NULL : rules};
    for (const char *rest = against.rules == NULL ? value
                            : comma != NULL       ? comma + 1
                                                  : NULL;
         rest != NULL;) {
        const char *piece = text_take_piece(&rest, ',', call->arena);
        if (strchr(piece, '=') == NULL && against.setting_count > 0) {
            /* A list, with a value for each of several units. */
            XmlAttribute *last = &against.settings[against.setting_count - 1];
            last->value = arena_format(call->arena, "%s,%s", last->value, piece);
        } else {
            const XmlAttribute setting = call_setting(call, piece);
            *APPEND(call->arena, against.settings, against.setting_count) =
                (XmlAttribute){setting.name, setting.value != NULL ? setting.value : ""};
        }
    }
    return against;
}

Overrides against_as_one(const Call *call)
{
    static const char advice[] =
        "The audit has room for one rival; \"umpire odds\" sets several side by side";
    Against all = {0};
    for (const char **value = call_flags(call, "against"); *value != NULL; value++) {
        const Against one = against_read(call, *value);
        if (all.rules != NULL && one.rules != NULL && strcmp(all.rules, one.rules) != 0)
            call_warn_overruled(call, arena_format(call->arena, "--against %s", all.rules),
                                arena_format(call->arena, "--against %s", one.rules), advice);
        all.rules = one.rules != NULL ? one.rules : all.rules;
        for (size_t i = 0; i < one.setting_count; i++)
            *APPEND(call->arena, all.settings, all.setting_count) = one.settings[i];
    }
    call_warn_of_settings(call, "--against ", all.settings, all.setting_count, advice);
    XmlAttribute *options = NULL;
    size_t count = 0;
    for (size_t i = 0; all.rules == NULL && i < call->overrides.option_count; i++)
        *APPEND(call->arena, options, count) = call->overrides.options[i];
    for (size_t i = 0; i < all.setting_count; i++)
        *APPEND(call->arena, options, count) = all.settings[i];
    return (Overrides){.rules = all.rules != NULL ? all.rules : call->arguments[0],
                       .options = options,
                       .option_count = count};
}
