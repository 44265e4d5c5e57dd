#include "replay/rules_cache.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/load/load.h"

#include <stdlib.h>
#include <string.h>

/* An archive may have house rules in every folder, so only so many are kept. */
enum { MOST_KEPT = 16 };

typedef struct {
    char *name; /* NULL if the place is empty */
    LoadedRules loaded;
    size_t borrowers;
} Place;

struct RulesCache {
    Place places[MOST_KEPT];
    size_t next; /* the place to be filled next */
};

RulesCache *rules_cache_new(void)
{
    return memory_new(1, sizeof(RulesCache));
}

static void free_loaded(LoadedRules loaded)
{
    if (loaded.rules == NULL)
        return;
    chance_cache_free(loaded.chances);
    planner_free(loaded.planner);
    rules_free(loaded.rules);
}

static void clear(Place *place)
{
    free(place->name);
    free_loaded(place->loaded);
    *place = (Place){0};
}

void rules_cache_free(RulesCache *rules_cache)
{
    for (size_t i = 0; rules_cache != NULL && i < MOST_KEPT; i++)
        clear(&rules_cache->places[i]);
    free(rules_cache);
}

const char *builtin_names(Arena *arena)
{
    size_t count = 0;
    while (rules_builtin_name(count, arena) != NULL)
        count++;
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " and ");
        text_add(&text, rules_builtin_name(i, arena));
    }
    return text_string(&text);
}

const char *rules_cache_full_name(const char *name, const char *beside, Arena *arena)
{
    return filename_beside(is_builtin_name(name, arena) ? NULL : beside, name, arena);
}

LoadedRules rules_cache_bind(Rules *rules)
{
    return rules ? (LoadedRules){rules, planner_new(rules), chance_cache_new()} : (LoadedRules){0};
}

static void keep(RulesCache *rules_cache, const char *name, LoadedRules loaded)
{
    Place *place = &rules_cache->places[rules_cache->next];
    rules_cache->next = (rules_cache->next + 1) % MOST_KEPT;
    if (place->borrowers > 0)
        return;
    clear(place);
    *place = (Place){memory_strdup(name), loaded, 1};
}

LoadedRules rules_cache_get(RulesCache *rules_cache, const char *name, const char *beside,
                            Position named_at, Diagnostics *problems)
{
    const char *full_name = rules_cache_full_name(name, beside, problems->arena);
    for (Place *place = rules_cache->places; place < END_OF(rules_cache->places, MOST_KEPT);
         place++) {
        if (place->name != NULL && strcmp(place->name, full_name) == 0) {
            place->borrowers++;
            return place->loaded;
        }
    }
    const LoadedRules loaded = rules_cache_bind(rules_load(name, beside, named_at, problems));
    if (loaded.rules != NULL)
        keep(rules_cache, full_name, loaded);
    return loaded;
}

void rules_cache_release(RulesCache *rules_cache, LoadedRules loaded)
{
    for (Place *place = rules_cache->places; place < END_OF(rules_cache->places, MOST_KEPT);
         place++) {
        if (place->name != NULL && place->loaded.rules == loaded.rules) {
            place->borrowers--;
            return;
        }
    }
    free_loaded(loaded);
}
