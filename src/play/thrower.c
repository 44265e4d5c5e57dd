#include "play/thrower.h"

#include <string.h>

struct GivenFace {
    size_t place; /* NOT_FOUND once it has proved impossible */
    const char *text;
    bool is_used;
};

const char *face_text(const Face *face, Arena *arena)
{
    return face->name != NULL ? face->name : arena_format(arena, "%d", face->value);
}

static const Face *face_written(const Die *die, const char *text, Arena *arena)
{
    for (const Face *face = die->faces; face < END_OF(die->faces, die->face_count); face++)
        if (strcmp(face_text(face, arena), text) == 0)
            return face;
    return NULL;
}

static const Face *throw_die(Random *random, const Die *die)
{
    const Face *face = die->faces;
    for (uint64_t side = random_below(random, die->sides); side >= face->sides; face++)
        side -= face->sides;
    return face;
}

void thrower_rewind(Thrower *thrower, Random *random)
{
    thrower->random = random;
    thrower->wanted = NULL;
    thrower->wanted_count = 0;
    for (size_t i = 0; i < thrower->given_count; i++)
        thrower->given[i].is_used = false;
}

const Face *thrower_next(Thrower *thrower, WantedDie die)
{
    for (size_t i = 0; i < thrower->given_count; i++) {
        struct GivenFace *given = &thrower->given[i];
        if (given->place != die.place || given->is_used)
            continue;
        given->is_used = true;
        const Face *face = face_written(die.die, given->text, thrower->arena);
        if (face != NULL)
            return face;
        /* An earlier card of the same hand was the last of its kind. */
        given->place = NOT_FOUND;
    }
    if (thrower->random != NULL)
        return throw_die(thrower->random, die.die);
    *APPEND(thrower->arena, thrower->wanted, thrower->wanted_count) = die;
    return NULL;
}

bool thrower_give(Thrower *thrower, const char *const *faces, size_t count)
{
    Arena *arena = thrower->arena;
    if (count != thrower->wanted_count)
        return false;
    for (size_t i = 0; i < count; i++)
        if (face_written(thrower->wanted[i].die, faces[i], arena) == NULL)
            return false;
    for (size_t i = 0; i < count; i++)
        *APPEND(arena, thrower->given, thrower->given_count) =
            (struct GivenFace){thrower->wanted[i].place, arena_string(arena, faces[i]), false};
    return true;
}
