#include "rules/synonyms.h"

#include "rules/load/loader.h"

#include <string.h>

Synonyms synonyms_read(const char *also, Arena *arena)
{
    Synonyms all = {0};
    if (also == NULL)
        return all;
    const Words items = words_split(also, strpbrk(also, ",/") ? "," : " \t\r\n", arena);
    for (size_t i = 0; i < items.count; i++) {
        const Words words = words_split(items.items[i].text, "/", arena);
        const bool names_value = words.count > 1;
        for (size_t j = names_value; j < words.count; j++)
            *APPEND(arena, all.items, all.count) =
                (Synonym){words.items[j].text, names_value ? words.items[0].text : NULL};
    }
    return all;
}
