#include "replay/forces.h"

#include "engine/memo.h"

typedef struct {
    Variant *variant;
    Diagnostics *problems;
    Arena scratch;
    Profile *profiles;
    size_t count;
    Memo known;
    size_t units_seen;
} Roster;

static void enrol(Roster *roster, const Owner *unit, const ValueSet *sets)
{
    Arena *arena = roster->problems->arena;
    const size_t count = roster->variant->rules->attributes[OWNER_UNIT].count;
    const Value team =
        unit->side != NULL && unit->side->id != NULL ? unit->side->team : VALUE_UNKNOWN;
    MemoKey key = {.arena = &roster->scratch};
    key_add(&key, team);
    for (size_t i = 0; i < count; i++)
        key_add_set(&key, sets[i]);
    if (memo_find(&roster->known, key.values, key.length) != NULL)
        return;
    memo_add(&roster->known, arena, key.values, key.length, roster);
    ValueSet *kept = ARENA_NEW(arena, ValueSet, count);
    for (size_t i = 0; i < count; i++)
        kept[i] = sets[i];
    *APPEND(arena, roster->profiles, roster->count) =
        (Profile){unit->id != NULL ? arena_string(arena, unit->name) : NULL, team, kept};
}

static ValueSet *muster(Roster *roster, const Game *game, Owner *unit)
{
    return judge_muster(game_judge(game), unit, &roster->scratch).attributes[OWNER_UNIT];
}

static void hear_event(void *context, const Game *game, const Event *event)
{
    (void)event;
    Roster *roster = context;
    const State *state = game_judge(game)->state;
    while (roster->units_seen < state->unit_count && state->units[roster->units_seen]->declared) {
        Owner *unit = state->units[roster->units_seen++];
        enrol(roster, unit, muster(roster, game, unit));
    }
    arena_reset(&roster->scratch);
}

static void hear_finding(void *context, const Game *game, const Diagnostic *finding)
{
    (void)game;
    const Roster *roster = context;
    if (finding->severity == SEVERITY_UNREADABLE)
        diagnostics_copy(roster->problems, finding);
}

/* By now the order has had its effect, so what it read is put back. */
static void enrol_as_judged(Roster *roster, const Game *game, const JudgedOrder *judged,
                            Owner *unit)
{
    const Cast *cast = &judged->cast;
    ValueSet *sets = muster(roster, game, unit);
    for (size_t i = 0; i < cast->plan->input_count; i++) {
        const Input *input = &cast->plan->inputs[i];
        if (input->reference->kind == REFERENCE_ATTRIBUTE && cast->owners[input->owner] == unit &&
            !judged->givens[i].derived)
            sets[input->reference->index] = judged->givens[i].set;
    }
    enrol(roster, unit, sets);
}

static void hear_order(void *context, const Game *game, const JudgedOrder *judged)
{
    Roster *roster = context;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        hear_finding(roster, game, finding);
    if (judged->order == NULL || judged->givens == NULL)
        return;
    for (size_t r = 0; r < judged->order->role_count; r++)
        for (size_t i = 0; i < judged->cast.parties[r].count; i++)
            enrol_as_judged(roster, game, judged, judged->cast.parties[r].units[i]);
    arena_reset(&roster->scratch);
}

static void hear_end(void *context, const Game *game)
{
    Roster *roster = context;
    if (game_judge(game) == NULL)
        return;
    State *state = game_judge(game)->state;
    for (size_t i = roster->units_seen; i < state->unit_count; i++)
        if (state->units[i]->declared)
            enrol(roster, state->units[i], muster(roster, game, state->units[i]));
    const size_t count = roster->variant->rules->options.count;
    ValueSet *options = ARENA_NEW(roster->problems->arena, ValueSet, count);
    for (size_t i = 0; i < count; i++) {
        const Belief belief = state_option(state, i);
        options[i] = belief.origin == ORIGIN_STATED ? belief.likely : roster->variant->options[i];
    }
    roster->variant->options = options;
}

bool forces_read(Forces *forces, Variant *variant, const char *path, const Overrides *overrides,
                 Diagnostics *problems)
{
    Roster roster = {.variant = variant, .problems = problems};
    const Listener listener = {.context = &roster,
                               .event = hear_event,
                               .order = hear_order,
                               .finding = hear_finding,
                               .end = hear_end};
    Shelf *shelf = shelf_new();
    game_replay(shelf, &(XmlInput){.path = path}, overrides, &listener);
    shelf_free(shelf);
    arena_free(&roster.scratch);
    *forces = (Forces){roster.profiles, roster.count};
    if (roster.count == 0 && problems->count == 0)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "empty", (Position){0},
                        "%s has no units to limit the audit to", path);
    return problems->count == 0;
}
