#include "replay/subjects.h"

#include "replay/read_attribute.h"

static void add_owner(Subjects *subjects, const State *state, OwnerKind kind, const char *name,
                      Arena *arena)
{
    Owner *owner = state_find(state, kind, name);
    if (owner != NULL)
        *APPEND(arena, subjects->units, subjects->count) = owner;
}

Subjects subjects_listed(const State *state, OwnerKind kind, const char *list, Arena *arena)
{
    Subjects subjects = {0};
    /* A name may have a comma in it, so it is a list only if it names nobody as it stands. */
    add_owner(&subjects, state, kind, list, arena);
    if (subjects.count == 0)
        for (const char *name = NULL; (name = field_next_item(&list, arena)) != NULL;)
            add_owner(&subjects, state, kind, name, arena);
    return subjects;
}

Subjects subjects_of(const Replay *replay, const Event *event, Arena *arena)
{
    Subjects subjects = {0};
    if (event->kind != EVENT_UNIT && event->kind != EVENT_STATE && event->kind != EVENT_CHANGE)
        return subjects;
    const XmlTag *tag = &event->element->tag;
    const char *own_name = field_text(tag, "id") != NULL ? "id" : "name";
    const char *rest = field_text(tag, event->kind == EVENT_UNIT ? own_name : "unit");
    if (rest == NULL)
        return subjects;
    const State *state = replay_judge(replay)->state;
    if (event->kind != EVENT_UNIT)
        return subjects_listed(state, OWNER_UNIT, rest, arena);
    add_owner(&subjects, state, OWNER_UNIT, rest, arena);
    return subjects;
}
