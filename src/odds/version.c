#include "odds/version.h"

#include <string.h>

void versions_blame(const Versions *versions, const Version *version, Diagnostics *problems)
{
    if (versions->count > 1)
        diagnostics_note(problems, "this is in the column \"%s\"", version->name);
}

/* A version's complaint that it has no such fact, which stands only if no other has it either. */
typedef struct {
    Version *version;
    const char *name;
    const Diagnostic *complaint;
} Unheeded;

typedef struct {
    Versions *versions;
    NameTable heeded;
    Unheeded *unheeded;
    size_t unheeded_count;
    Diagnostics *problems;
} Opening;

/* `complaints` has what went wrong with this fact, if anything did. */
static void note_fact(Opening *opening, Version *version, const char *name,
                      const Diagnostics *complaints)
{
    Arena *arena = opening->problems->arena;
    if (complaints->count == 0) {
        name_table_add(&opening->heeded, arena, name, 0);
    } else if (strcmp(complaints->first->code, "unknown") == 0) {
        *APPEND(arena, opening->unheeded, opening->unheeded_count) =
            (Unheeded){version, name, complaints->first};
    } else {
        diagnostics_copy_all(opening->problems, complaints->first);
        versions_blame(opening->versions, version, opening->problems);
    }
}

/* False if anything is wrong. */
static bool settle_unheeded(Opening *opening)
{
    Arena *arena = opening->problems->arena;
    for (size_t i = 0; i < opening->unheeded_count; i++) {
        const Unheeded *fact = &opening->unheeded[i];
        Version *version = fact->version;
        if (name_table_find(&opening->heeded, fact->name) == NOT_FOUND) {
            diagnostics_copy(opening->problems, fact->complaint);
            name_table_add(&opening->heeded, arena, fact->name, 0); /* once is enough */
        } else {
            *APPEND(arena, version->unheeded, version->unheeded_count) = fact->name;
        }
    }
    opening->heeded = (NameTable){0};
    opening->unheeded = NULL;
    opening->unheeded_count = 0;
    return opening->problems->count == 0;
}

static bool state_facts(Opening *opening, Version *version)
{
    Diagnostics *problems = opening->problems;
    for (size_t i = 0; i < version->fact_count; i++) {
        const XmlAttribute *fact = &version->facts[i];
        Diagnostics complaints = {.arena = problems->arena};
        situation_state(&version->situation, fact->name, fact->value, &complaints);
        note_fact(opening, version, fact->name, &complaints);
    }
    return problems->count == 0;
}

/* Gives the fact's name as the rules spell it. */
static const char *vary_fact(Opening *opening, const char *name)
{
    Arena *arena = opening->problems->arena;
    const char *spelt = name;
    for (size_t v = 0; v < opening->versions->count && opening->problems->count == 0; v++) {
        Version *version = &opening->versions->items[v];
        Diagnostics complaints = {.arena = arena};
        const Slot slot = situation_vary(&version->situation, name, &complaints);
        note_fact(opening, version, name, &complaints);
        if (slot == NO_SLOT)
            continue;
        version->by = slots_join(version->by, (Slots){&slot, 1}, arena);
        spelt = input_label(&version->situation.plan->inputs[slot], arena);
    }
    return spelt;
}

static void list_once(const char *name, const char ***names, size_t *count, NameTable *listed,
                      Arena *arena)
{
    if (name_table_find(listed, name) == NOT_FOUND)
        *APPEND(arena, *names, *count) = name;
    name_table_add(listed, arena, name, 0);
}

bool versions_state(Versions *versions, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    Opening opening = {.versions = versions, .problems = problems};
    bool sound = true;
    for (size_t v = 0; v < versions->count && sound; v++)
        sound = state_facts(&opening, &versions->items[v]);
    if ((!sound && versions->count > 1) || !settle_unheeded(&opening))
        return false;

    NameTable listed = {0};
    const char **by = NULL;
    size_t by_count = 0;
    for (size_t f = 0; f < versions->by_count; f++) {
        const char *name = vary_fact(&opening, versions->by[f]);
        if (!settle_unheeded(&opening))
            return false;
        list_once(name, &by, &by_count, &listed, arena);
    }
    versions->by = by;
    versions->by_count = by_count;

    for (size_t v = 0; v < versions->count; v++)
        situation_make_legal(&versions->items[v].situation, arena);
    return true;
}

static bool lay_out_order(Version *version, const char *name, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const OrderType *order = variant_order(&version->variant, name, problems);
    if (order == NULL)
        return false;
    const char **facts = ARENA_NEW(arena, const char *, version->fact_count);
    for (size_t i = 0; i < version->fact_count; i++)
        facts[i] = arena_format(arena, "%s=%s", version->facts[i].name, version->facts[i].value);
    version->planner = planner_new(version->variant.rules);
    version->cache = chance_cache_new();
    const Plan *plan = situation_plan(version->planner, order, facts, version->fact_count, arena);
    version->situation = situation_new(&version->variant, plan, arena);
    return true;
}

bool versions_open(Versions *versions, const char *order, Diagnostics *problems)
{
    for (size_t v = 0; v < versions->count; v++)
        if (!lay_out_order(&versions->items[v], order, problems))
            return false;
    if (!versions_state(versions, problems))
        return false;
    for (size_t v = 0; v < versions->count; v++) {
        const Situation *situation = &versions->items[v].situation;
        if (!situation->plan->too_large)
            givens_list_wide(situation->plan, situation->givens, problems->arena);
    }
    return true;
}

void versions_close(Versions *versions)
{
    for (size_t v = 0; v < versions->count; v++) {
        if (versions->items[v].planner == NULL)
            continue;
        chance_cache_free(versions->items[v].cache);
        planner_free(versions->items[v].planner);
    }
}

bool versions_ask(Versions *versions, AskVersion *ask, void *context, Diagnostics *problems)
{
    const Diagnostic *first_illegal = NULL;
    size_t illegal = 0;
    for (size_t v = 0; v < versions->count; v++) {
        Version *version = &versions->items[v];
        Diagnostics own = {.arena = problems->arena};
        if (ask(context, v, &own))
            continue;
        if (strcmp(own.last->code, "illegal") != 0) {
            diagnostics_copy_all(problems, own.first);
            versions_blame(versions, version, problems);
            return false;
        }
        version->illegal = own.last->message;
        first_illegal = illegal++ == 0 ? own.first : first_illegal;
    }
    if (illegal == versions->count)
        diagnostics_copy_all(problems, first_illegal);
    return illegal < versions->count;
}

const ChanceTable *versions_join(const Versions *versions, const ChanceTable *const *tables,
                                 Diagnostics *problems)
{
    Arena *arena = problems->arena;
    ChancePart *parts = ARENA_NEW(arena, ChancePart, versions->count);
    const char **facts = NULL;
    size_t fact_count = 0;
    NameTable listed = {0};
    for (size_t f = 0; f < versions->by_count; f++)
        list_once(versions->by[f], &facts, &fact_count, &listed, arena);
    const char *illegal = NULL;
    bool has_answer = false;
    for (size_t v = 0; v < versions->count; v++) {
        const Version *version = &versions->items[v];
        parts[v] = (ChancePart){version->name, tables[v],
                                version->illegal != NULL ? CELL_ILLEGAL : CELL_ABSENT};
        has_answer |= tables[v] != NULL;
        illegal = illegal != NULL ? illegal : version->illegal;
        for (size_t f = 0; tables[v] != NULL && f < tables[v]->fact_count; f++)
            list_once(tables[v]->facts[f].name, &facts, &fact_count, &listed, arena);
    }
    if (has_answer)
        return chance_tables_join(parts, versions->count, facts, fact_count, problems);
    diagnostics_add(problems, SEVERITY_UNREADABLE, "illegal", (Position){0}, "%s", illegal);
    return NULL;
}
