#include "record/line_mending.h"

#include <string.h>

bool mending_gives_way(const LineParse *parse, const Keyword *keyword)
{
    const Vocabulary *vocabulary = parse->vocabulary;
    LineWords ahead = parse->line;
    ahead.problems = &(Diagnostics){.arena = parse->arena};
    LineWord word;
    bool more = words_take(&ahead, &word);
    if (more && word.name == NULL && word.value[strspn(word.value, "0123456789.")] == '\0' &&
        name_table_find(vocabulary->units, word.value) == NOT_FOUND &&
        name_table_find(vocabulary->sides, word.value) == NOT_FOUND)
        return false;
    for (; more; more = words_take(&ahead, &word))
        if (word.name != NULL && name_equal(word.name, "house"))
            return true;
    return order_find(vocabulary->rules, keyword->word) != NULL;
}
