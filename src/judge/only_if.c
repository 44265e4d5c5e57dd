#include "judge/only_if.h"

#include "base/text.h"
#include "judge/board_before.h"
#include "judge/wording.h"

#include <string.h>

enum { MOST_TOLD = 3 };

static bool has_clause(const Alternatives *alternatives, Clause clause)
{
    for (size_t i = 0; i < alternatives->count; i++)
        if (strcmp(alternatives->items[i].text, clause.text) == 0 &&
            alternatives->items[i].line == clause.line)
            return true;
    return false;
}

static void offer(Alternatives *alternatives, Clause clause)
{
    if (alternatives->count < MOST_ALTERNATIVES && !has_clause(alternatives, clause))
        alternatives->items[alternatives->count++] = clause;
}

/* One move may explain both a range and a flank, and is then told alone. */
static void add_alternatives(JudgedOrder *judged, Alternatives added)
{
    for (size_t i = 0; i < judged->only_if_count; i++) {
        Alternatives shared = {0};
        for (size_t a = 0; a < added.count; a++)
            if (has_clause(&judged->only_if[i], added.items[a]))
                offer(&shared, added.items[a]);
        if (shared.count > 0) {
            judged->only_if[i] = shared;
            return;
        }
    }
    *APPEND(judged->findings.arena, judged->only_if, judged->only_if_count) = added;
}

static Clause undated(const char *words)
{
    return (Clause){.text = words};
}

/* Followed by "turn 3" or "line 12"; with CITED_AT_LINE, by "in turn 3" or "at line 12". */
static Clause dated(const State *state, const char *words, CitationKind citation, int32_t turn,
                    size_t line, Arena *arena)
{
    if (state->turn_number <= 0)
        return (Clause){words, line, citation};
    return undated(arena_format(arena, "%s %sturn %d", words,
                                citation == CITED_AT_LINE ? "in " : "", turn > 0 ? turn : 1));
}

void only_if_add(JudgedOrder *judged, const char *clause)
{
    add_alternatives(judged, (Alternatives){{undated(clause)}, 1});
}

void only_if_add_since(JudgedOrder *judged, const State *state, const char *clause, int32_t turn,
                       size_t line)
{
    const Clause since = dated(state, clause, CITED_LINE, turn, line, judged->findings.arena);
    add_alternatives(judged, (Alternatives){{since}, 1});
}

const Diagnostic *only_if_remark(const JudgedOrder *judged, Arena *arena)
{
    Diagnostics remark = diagnostics_piece(arena);
    for (size_t i = 0; i < judged->only_if_count && i < MOST_TOLD; i++) {
        diagnostics_continue(&remark, "%s", i == 0 ? "only if " : "; and if ");
        for (size_t a = 0; a < judged->only_if[i].count; a++) {
            const Clause *clause = &judged->only_if[i].items[a];
            diagnostics_continue(&remark, "%s%s%s", a == 0 ? "" : ", or ", clause->text,
                                 clause->line != 0 ? " " : "");
            if (clause->line != 0)
                diagnostics_cite(&remark, clause->citation, clause->line);
        }
    }
    if (judged->only_if_count > MOST_TOLD)
        diagnostics_continue(&remark, "; and more besides");
    return remark.first;
}

static Owner *owner_of(const Fit *fit, size_t input)
{
    const Input *about = &fit->plan->inputs[input];
    return about->kind == REFERENCE_ATTRIBUTE ? fit->participants->owners[about->owner] : NULL;
}

static inline bool was_supposed(const Fit *fit, size_t input)
{
    const Owner *owner =
        fit->participants->beliefs[input].origin == ORIGIN_INFERRED ? owner_of(fit, input) : NULL;
    return owner != NULL && owner->attributes[fit->plan->inputs[input].index].supposed;
}

/* Would the order be illegal with this attribute at its default, and none of the alternatives? With
 * `whatever_its_facts`, would any order of its type be? A search that is too long counts as yes. */
static bool is_illegal_by_default(const Fit *fit, const Proviso *proviso, bool whatever_its_facts)
{
    const Plan *plan = fit->plan;
    Given *givens = ARENA_NEW(fit->arena, Given, plan->input_count);
    memcpy(givens, fit->givens, plan->input_count * sizeof *givens);
    for (size_t i = 0; i < fit->proviso_count; i++)
        if (fit->provisos[i].group == proviso->group)
            givens[fit->provisos[i].input] = (Given){.set = fit->provisos[i].was};
    givens[proviso->input] = given_by_default(&plan->inputs[proviso->input]);
    for (size_t i = 0; whatever_its_facts && i < plan->input_count; i++)
        if (plan->inputs[i].kind == REFERENCE_FACT)
            givens[i] = (Given){.set = type_everything(plan->inputs[i].attribute->type)};
    const Question question = {.plan = plan,
                               .givens = givens,
                               .steps = steps_with_requirements(plan, NULL, fit->arena),
                               .budget = QUICK_BUDGET};
    const Exploration found = explore(&question, fit->arena);
    return found.gave_up || found.illegal;
}

/* A unit that once moved further than its default allows is taken for a faster kind, but the
 * report has still not said so. */
static void add_earlier_suppositions(Fit *fit)
{
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        if (!was_supposed(fit, i) ||
            !set_equal(fit->givens[i].set, fit->participants->beliefs[i].likely))
            continue;
        const Marginals legal = exploration_marginals(&fit->found, NULL, fit->arena);
        const Proviso proviso = {PROVISO_LEGAL, i, given_by_default(&fit->plan->inputs[i]).set,
                                 fit_input(fit, legal, i), fit->proviso_count};
        if (is_illegal_by_default(fit, &proviso, false))
            *APPEND(fit->arena, fit->provisos, fit->proviso_count) = proviso;
    }
}

static bool is_unsaid(const Fit *fit, const Proviso *proviso)
{
    return proviso->kind != PROVISO_FITTING &&
           (fit->participants->beliefs[proviso->input].origin == ORIGIN_DEFAULT ||
            was_supposed(fit, proviso->input));
}

/* A unit that fires is a gun, and a fact that nobody mentioned may be whatever makes the order
 * legal. But a unit that moves two areas may just have moved too far, and an order vouches for no
 * default of a unit's where something last seen could have given way instead. */
static void drop_vouched(Fit *fit)
{
    bool *vouched = ARENA_NEW(fit->arena, bool, fit->proviso_count);
    bool *last_seen = ARENA_NEW(fit->arena, bool, fit->proviso_count);
    for (size_t i = 0; i < fit->proviso_count; i++)
        last_seen[fit->provisos[i].group] |= !is_unsaid(fit, &fit->provisos[i]);
    for (size_t i = 0; i < fit->proviso_count; i++) {
        Proviso *proviso = &fit->provisos[i];
        const Owner *owner = owner_of(fit, proviso->input);
        if (!is_unsaid(fit, proviso))
            continue;
        if (owner == NULL || owner->kind != OWNER_UNIT ||
            (!last_seen[proviso->group] && is_illegal_by_default(fit, proviso, true)))
            vouched[proviso->group] = true;
        else
            proviso->kind = PROVISO_SUPPOSED;
    }
    size_t kept = 0;
    for (size_t i = 0; i < fit->proviso_count; i++)
        if (!vouched[fit->provisos[i].group])
            fit->provisos[kept++] = fit->provisos[i];
    fit->proviso_count = kept;
}

static void offer_moves(const Fit *fit, const Proviso *proviso, Alternatives *alternatives)
{
    const State *state = fit->state;
    Arena *arena = fit->arena;
    const BoardReading reading = board_trace_input(fit->participants, proviso->input);
    if (reading.unsure[0] == NULL)
        offer(alternatives,
              undated(reading.unmapped ? "the board has terrain that the report does not show"
                                       : "an enemy was not where it was last seen"));
    for (size_t i = 0; i < MOST_UNSURE && reading.unsure[i] != NULL; i++) {
        const Owner *unit = reading.unsure[i];
        const UnitPlace *place = &unit->place;
        const bool only_facing_is_stale =
            proviso->kind == PROVISO_FITTING && !place_is_stale(state, unit) && !place->doubtful;
        if (only_facing_is_stale && !(place->has_facing && state_is_stale(state, place->faced)))
            continue;
        offer(alternatives, only_facing_is_stale || place_is_known(state, unit)
                                ? undated(arena_format(arena, "%s had turned since it faced %s",
                                                       unit->name, direction_name(place->facing)))
                                : dated(state,
                                        arena_format(arena, "%s had moved since it was at %s",
                                                     unit->name, cell_name(place->cell).text),
                                        CITED_AT_LINE, place->turn, place->line, arena));
    }
}

static Clause word_proviso(const Fit *fit, const Proviso *proviso)
{
    const State *state = fit->state;
    Arena *arena = fit->arena;
    const Input *input = &fit->plan->inputs[proviso->input];
    const Attribute *attribute = input->attribute;
    const Owner *owner = owner_of(fit, proviso->input);
    if (owner == NULL)
        return undated(arena_format(arena, "%s had fired at this target in an order left out",
                                    party_name(&fit->participants->parties[0], arena)));
    if (owner->kind == OWNER_TURN && attribute->written &&
        (attribute->hidden || type_is_reference(attribute->type)))
        return undated("an order had been left out of this turn");
    if (attribute->hidden || attribute->automatic)
        return undated(arena_format(arena, "%s had taken part in an order left out", owner->name));
    const char *name = name_spoken(arena, attribute->heading.id);
    const char *needed = wording_values(state, attribute->type, proviso->needed, arena);
    const AttributeState *stored = &owner->attributes[input->index];
    const bool never_changes = attribute->changes == CHANGES_NEVER;
    if ((proviso->kind == PROVISO_SUPPOSED || never_changes) && attribute->type->kind == TYPE_WORD)
        return undated(arena_format(arena, "%s is %s", owner->name, needed));

    /* With no gap since it was set, it can only have been worked out from a guess. */
    const bool was_guessed = proviso->kind == PROVISO_SUPPOSED || stored->from_stale ||
                             stored->moment >= state->full_since ||
                             !set_equal(stored->likely, stored->possible);
    const int32_t turn = stored->moment == 0 ? owner->listed_turn : stored->turn;
    const size_t line = stored->line != 0 ? stored->line : owner->line;
    const char *was = wording_values(state, attribute->type, proviso->was, arena);
    if (attribute->type->kind == TYPE_YES_NO && set_is_single(proviso->was))
        return was_guessed
                   ? undated(arena_format(arena, "\"%s\" %s of %s after all", name,
                                          proviso->was.low ? "was not true" : "was true",
                                          owner->name))
                   : dated(state,
                           arena_format(arena, "\"%s\" had %s true of %s since", name,
                                        proviso->was.low ? "stopped being" : "become", owner->name),
                           CITED_LINE, turn, line, arena);
    const char *words =
        proviso->needed.unknown
            ? arena_format(arena, "%s did not have %s %s as", owner->name, name, was)
            : arena_format(arena, "%s had %s %s, and not %s as", owner->name, name, needed, was);
    return was_guessed ? undated(arena_format(arena, "%s assumed", words))
                       : dated(state, words, CITED_AT_LINE, turn, line, arena);
}

/* What the report has shown is likelier to have changed than what it never spoke of. */
static Alternatives word_group(const Fit *fit, size_t group)
{
    Alternatives alternatives = {0};
    for (int defaults = 0; defaults <= 1; defaults++) {
        for (size_t i = 0; i < fit->proviso_count; i++) {
            const Proviso *proviso = &fit->provisos[i];
            const Belief *belief = &fit->participants->beliefs[proviso->input];
            if (proviso->group != group || (belief->origin == ORIGIN_DEFAULT) != (defaults == 1))
                continue;
            if (belief->measured && belief->origin != ORIGIN_DEFAULT)
                offer_moves(fit, proviso, &alternatives);
            else
                offer(&alternatives, word_proviso(fit, proviso));
        }
    }
    if (alternatives.count == 0)
        offer(&alternatives, undated("a unit had moved in an order left out"));
    return alternatives;
}

void only_if_add_provisos(Fit *fit, JudgedOrder *judged)
{
    if (fit->found.illegal)
        return;
    add_earlier_suppositions(fit);
    if (fit->proviso_count == 0)
        return;
    drop_vouched(fit);
    for (size_t i = 0; i < fit->proviso_count; i++)
        if (i == 0 || fit->provisos[i].group != fit->provisos[i - 1].group)
            add_alternatives(judged, word_group(fit, fit->provisos[i].group));
}
