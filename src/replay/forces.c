#include "replay/forces.h"

#include "engine/memo.h"

typedef struct {
    Variant *variant;
    Diagnostics *problems;
    Arena scratch;
    Profile *profiles;
    size_t count;
    Memo known; /* the profiles so far, as a set */
    size_t units_seen;
} Enrolment;

static void enrol(Enrolment *enrolment, const Owner *unit, const ValueSet *sets)
{
    Arena *arena = enrolment->problems->arena;
    const size_t count = enrolment->variant->rules->attributes[OWNER_UNIT].count;
    const Value team =
        unit->side != NULL && unit->side->id != NULL ? unit->side->team : VALUE_UNKNOWN;
    MemoKey key = {.arena = &enrolment->scratch};
    key_add(&key, team);
    for (size_t i = 0; i < count; i++)
        key_add_set(&key, sets[i]);
    if (memo_find(&enrolment->known, key.values, key.length) != NULL)
        return;
    memo_add(&enrolment->known, arena, key.values, key.length, enrolment);
    ValueSet *kept = ARENA_NEW(arena, ValueSet, count);
    for (size_t i = 0; i < count; i++)
        kept[i] = sets[i];
    *APPEND(arena, enrolment->profiles, enrolment->count) =
        (Profile){unit->id != NULL ? arena_string(arena, unit->name) : NULL, team, kept};
}

static ValueSet *muster(Enrolment *enrolment, const Game *game, Owner *unit)
{
    return judge_muster(game_judge(game), unit, &enrolment->scratch).attributes[OWNER_UNIT];
}

static void hear_event(void *context, const Game *game, const Event *event)
{
    (void)event;
    Enrolment *enrolment = context;
    const State *state = game_judge(game)->state;
    while (enrolment->units_seen < state->unit_count &&
           state->units[enrolment->units_seen]->declared) {
        Owner *unit = state->units[enrolment->units_seen++];
        enrol(enrolment, unit, muster(enrolment, game, unit));
    }
    arena_reset(&enrolment->scratch);
}

static void hear_finding(void *context, const Game *game, const Diagnostic *finding)
{
    (void)game;
    const Enrolment *enrolment = context;
    if (diagnostic_is_always_shown(finding))
        diagnostics_copy(enrolment->problems, finding);
}

/* By now the order has had its effect, so what it read is put back. */
static void enrol_as_judged(Enrolment *enrolment, const Game *game, const JudgedOrder *judged,
                            Owner *unit)
{
    const Cast *cast = &judged->cast;
    ValueSet *sets = muster(enrolment, game, unit);
    for (size_t i = 0; i < cast->plan->input_count; i++) {
        const Input *input = &cast->plan->inputs[i];
        if (input->kind == REFERENCE_ATTRIBUTE && cast->owners[input->owner] == unit &&
            !judged->givens[i].derived)
            sets[input->index] = judged->givens[i].set;
    }
    enrol(enrolment, unit, sets);
}

static void hear_order(void *context, const Game *game, const JudgedOrder *judged)
{
    Enrolment *enrolment = context;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        hear_finding(enrolment, game, finding);
    if (judged->order == NULL || judged->givens == NULL)
        return;
    for (size_t r = 0; r < judged->order->role_count; r++)
        for (size_t i = 0; i < judged->cast.parties[r].count; i++)
            enrol_as_judged(enrolment, game, judged, judged->cast.parties[r].units[i]);
    arena_reset(&enrolment->scratch);
}

static void hear_end(void *context, const Game *game)
{
    Enrolment *enrolment = context;
    if (game_judge(game) == NULL)
        return;
    State *state = game_judge(game)->state;
    for (size_t i = enrolment->units_seen; i < state->unit_count; i++)
        if (state->units[i]->declared)
            enrol(enrolment, state->units[i], muster(enrolment, game, state->units[i]));
    const size_t count = enrolment->variant->rules->options.count;
    ValueSet *options = ARENA_NEW(enrolment->problems->arena, ValueSet, count);
    for (size_t i = 0; i < count; i++) {
        const Belief belief = state_option(state, i);
        options[i] =
            belief.origin == ORIGIN_STATED ? belief.likely : enrolment->variant->options[i];
    }
    enrolment->variant->options = options;
}

bool forces_read(Forces *forces, Variant *variant, const char *path, const Overrides *overrides,
                 Diagnostics *problems)
{
    Enrolment enrolment = {.variant = variant, .problems = problems};
    const Listener listener = {.context = &enrolment,
                               .event = hear_event,
                               .order = hear_order,
                               .finding = hear_finding,
                               .end = hear_end};
    Shelf *shelf = shelf_new();
    game_replay(shelf, &(XmlInput){.path = path}, overrides, &listener);
    shelf_free(shelf);
    arena_free(&enrolment.scratch);
    *forces = (Forces){enrolment.profiles, enrolment.count};
    if (enrolment.count == 0 && !diagnostics_have(problems, SEVERITY_UNREADABLE))
        diagnostics_add(problems, SEVERITY_UNREADABLE, "empty", (Position){0},
                        "%s has no units to limit the audit to", path);
    return !diagnostics_have(problems, SEVERITY_UNREADABLE);
}
