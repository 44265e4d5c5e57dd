#include "replay/subjects.h"

#include "replay/field.h"

static void add_unit(Subjects *subjects, const Game *game, const char *name, Arena *arena)
{
    Owner *unit = state_find(game_judge(game)->state, OWNER_UNIT, name);
    if (unit != NULL)
        *APPEND(arena, subjects->units, subjects->count) = unit;
}

Subjects subjects_of(const Game *game, const Event *event, Arena *arena)
{
    Subjects subjects = {0};
    if (event->kind != EVENT_UNIT && event->kind != EVENT_STATE && event->kind != EVENT_CHANGE)
        return subjects;
    const XmlTag *tag = &event->element->tag;
    const char *own_name = field_text(tag, "id") != NULL ? "id" : "name";
    const char *rest = field_text(tag, event->kind == EVENT_UNIT ? own_name : "unit");
    if (rest == NULL)
        return subjects;
    /* A name may have a comma in it, so it is a list only if it names no unit as it stands. */
    add_unit(&subjects, game, rest, arena);
    if (subjects.count == 0 && event->kind != EVENT_UNIT)
        for (const char *name = NULL; (name = field_next_item(&rest, arena)) != NULL;)
            add_unit(&subjects, game, name, arena);
    return subjects;
}
