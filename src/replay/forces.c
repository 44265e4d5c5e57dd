#include "replay/forces.h"

#include "engine/tuples.h"

typedef struct {
    Variant *variant;
    Diagnostics *problems;
    Arena scratch;
    Profile *profiles;
    size_t count;
    Tuples known; /* the profiles so far, as a set */
    size_t units_seen;
} ProfileList;

static void enrol(ProfileList *list, const Owner *unit, const ValueSet *sets)
{
    Arena *arena = list->problems->arena;
    const size_t count = list->variant->rules->attributes[OWNER_UNIT].count;
    const Value team =
        unit->side != NULL && unit->side->id != NULL ? unit->side->team : VALUE_UNKNOWN;
    TupleKey key = {.arena = &list->scratch};
    key_add(&key, team);
    for (size_t i = 0; i < count; i++)
        key_add_set(&key, sets[i]);
    list->known.arena = arena;
    if (tuples_add(&list->known, key.values, key.length) < list->count)
        return;
    ValueSet *kept = ARENA_NEW(arena, ValueSet, count);
    for (size_t i = 0; i < count; i++)
        kept[i] = sets[i];
    *APPEND(arena, list->profiles, list->count) =
        (Profile){unit->id != NULL ? arena_string(arena, unit->name) : NULL, team, kept};
}

static ValueSet *values(ProfileList *list, const Replay *replay, Owner *unit)
{
    return unit_values_of(replay_judge(replay), unit, &list->scratch).attributes[OWNER_UNIT];
}

static void hear_event(void *context, const Replay *replay, const Event *event)
{
    (void)event;
    ProfileList *list = context;
    const State *state = replay_judge(replay)->state;
    while (list->units_seen < state->unit_count && state->units[list->units_seen]->declared) {
        Owner *unit = state->units[list->units_seen++];
        enrol(list, unit, values(list, replay, unit));
    }
    arena_reset(&list->scratch);
}

static void hear_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    const ProfileList *list = context;
    if (diagnostic_is_always_shown(finding))
        diagnostics_copy(list->problems, finding);
}

/* By now the order has had its effect, so what it read is put back. */
static void enrol_as_judged(ProfileList *list, const Replay *replay, const JudgedOrder *judged,
                            Owner *unit)
{
    const Participants *participants = &judged->participants;
    ValueSet *sets = values(list, replay, unit);
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        if (input->kind == REFERENCE_ATTRIBUTE && participants->owners[input->owner] == unit &&
            !judged->givens[i].derived)
            sets[input->index] = judged->givens[i].set;
    }
    enrol(list, unit, sets);
}

static void hear_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    ProfileList *list = context;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        hear_finding(list, replay, finding);
    if (judged->order == NULL || judged->givens == NULL)
        return;
    for (size_t r = 0; r < judged->order->role_count; r++)
        for (size_t i = 0; i < judged->participants.parties[r].count; i++)
            enrol_as_judged(list, replay, judged, judged->participants.parties[r].units[i]);
    arena_reset(&list->scratch);
}

static void hear_end(void *context, const Replay *replay)
{
    ProfileList *list = context;
    if (replay_judge(replay) == NULL)
        return;
    State *state = replay_judge(replay)->state;
    for (size_t i = list->units_seen; i < state->unit_count; i++)
        if (state->units[i]->declared)
            enrol(list, state->units[i], values(list, replay, state->units[i]));
    const size_t count = list->variant->rules->options.count;
    ValueSet *options = ARENA_NEW(list->problems->arena, ValueSet, count);
    for (size_t i = 0; i < count; i++) {
        const Belief belief = state_option(state, i);
        options[i] = belief.origin == ORIGIN_STATED ? belief.likely : list->variant->options[i];
    }
    list->variant->options = options;
}

bool forces_read(Forces *forces, Variant *variant, const char *path, const Overrides *overrides,
                 Diagnostics *problems)
{
    ProfileList list = {.variant = variant, .problems = problems};
    const Listener listener = {.context = &list,
                               .event = hear_event,
                               .order = hear_order,
                               .finding = hear_finding,
                               .end = hear_end};
    RulesCache *rules_cache = rules_cache_new();
    replay_file(rules_cache, &(XmlInput){.path = path}, overrides, &listener);
    rules_cache_free(rules_cache);
    arena_free(&list.scratch);
    *forces = (Forces){list.profiles, list.count};
    if (list.count == 0 && !diagnostics_have(problems, SEVERITY_UNREADABLE))
        diagnostics_add(problems, SEVERITY_UNREADABLE, "empty", (Position){0},
                        "%s has no units to limit the audit to", path);
    return !diagnostics_have(problems, SEVERITY_UNREADABLE);
}
