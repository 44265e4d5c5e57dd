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
    Volume volume;
    size_t borrowers;
} Place;

struct Shelf {
    Place places[MOST_KEPT];
    size_t next; /* the place to be filled next */
};

Shelf *shelf_new(void)
{
    return memory_new(1, sizeof(Shelf));
}

static void free_volume(Volume volume)
{
    if (volume.rules == NULL)
        return;
    chance_cache_free(volume.chances);
    planner_free(volume.planner);
    rules_free(volume.rules);
}

static void clear(Place *place)
{
    free(place->name);
    free_volume(place->volume);
    *place = (Place){0};
}

void shelf_free(Shelf *shelf)
{
    for (size_t i = 0; shelf != NULL && i < MOST_KEPT; i++)
        clear(&shelf->places[i]);
    free(shelf);
}

bool shelf_is_builtin(const char *name, Arena *arena)
{
    const char *builtin = NULL;
    for (size_t i = 0; (builtin = rules_builtin_name(i, arena)) != NULL; i++)
        if (name_equal(builtin, name))
            return true;
    return false;
}

const char *shelf_builtin_names(Arena *arena)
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

const char *shelf_full_name(const char *name, const char *beside, Arena *arena)
{
    return filename_beside(shelf_is_builtin(name, arena) ? NULL : beside, name, arena);
}

Volume shelf_bind(Rules *rules)
{
    return rules ? (Volume){rules, planner_new(rules), chance_cache_new()} : (Volume){0};
}

static void keep(Shelf *shelf, const char *name, Volume volume)
{
    Place *place = &shelf->places[shelf->next];
    shelf->next = (shelf->next + 1) % MOST_KEPT;
    if (place->borrowers > 0)
        return;
    clear(place);
    const size_t size = strlen(name) + 1;
    *place = (Place){memcpy(memory_new(size, 1), name, size), volume, 1};
}

Volume shelf_borrow(Shelf *shelf, const char *name, const char *beside, Position named_at,
                    Diagnostics *problems)
{
    const char *full_name = shelf_full_name(name, beside, problems->arena);
    for (Place *place = shelf->places; place < shelf->places + MOST_KEPT; place++) {
        if (place->name != NULL && strcmp(place->name, full_name) == 0) {
            place->borrowers++;
            return place->volume;
        }
    }
    const Volume volume = shelf_bind(rules_load(name, beside, named_at, problems));
    if (volume.rules != NULL)
        keep(shelf, full_name, volume);
    return volume;
}

void shelf_return(Shelf *shelf, Volume volume)
{
    for (Place *place = shelf->places; place < shelf->places + MOST_KEPT; place++) {
        if (place->name != NULL && place->volume.rules == volume.rules) {
            place->borrowers--;
            return;
        }
    }
    free_volume(volume);
}
