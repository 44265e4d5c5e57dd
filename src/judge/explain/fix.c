#include "judge/explain/fix.h"

#include "engine/too_open.h"
#include "judge/board_before.h"
#include "judge/wording.h"

#include <string.h>

enum { MOST_FIXES = 2, MOST_ASSUMPTIONS = 8 };

static bool is_option(const Fit *fit, size_t input)
{
    return fit->plan->inputs[input].kind == REFERENCE_OPTION;
}

/* The values of one input under which all would be well; empty if there are none. */
static ValueSet values_that_explain(const Fit *fit, size_t input, unsigned faults)
{
    const Plan *plan = fit->plan;
    const ValueSet others = is_option(fit, input) || fit->participants->beliefs[input].measured
                                ? type_everything(plan->inputs[input].attribute->type)
                                : fit->participants->beliefs[input].possible;
    if (others.unknown || set_count(others) > WIDEST_OPEN)
        return (ValueSet){0};
    Arena scratch = {0};
    Given *givens = ARENA_NEW(&scratch, Given, plan->input_count);
    memcpy(givens, fit->givens, plan->input_count * sizeof *givens);
    givens[input] = (Given){.set = others};
    const Question question = {.plan = plan,
                               .givens = givens,
                               .evidence = fit->evidence,
                               .steps = fit->steps,
                               .budget = QUICK_BUDGET};
    const Exploration trial = explore_unless_too_open(fit->state->too_open, &question, &scratch);
    const bool *well = trial.illegal ? NULL : rows_without(&trial, faults, &scratch);
    const ValueSet values =
        well ? marginals_get(exploration_marginals(&trial, well, &scratch), (Slot)input)
             : (ValueSet){0};
    arena_free(&scratch);
    return values;
}

static void add_as_taken(const Fit *fit, size_t input, Diagnostics *sentence)
{
    const Marginals marginals = exploration_marginals(&fit->found, NULL, fit->arena);
    wording_add_setting(fit->state, fit->participants, input, fit_input(fit, marginals, input),
                        sentence);
}

typedef struct {
    const Fit *fit;
    const bool *sources;
    unsigned faults;
    Diagnostics taken;
    Diagnostics better;
    bool *inputs; /* a mark for each that has a fix */
    size_t count;
} Fixes;

static Fixes no_fixes(const Fit *fit, const bool *sources, unsigned faults)
{
    return (Fixes){fit,
                   sources,
                   faults,
                   diagnostics_piece(fit->arena),
                   diagnostics_piece(fit->arena),
                   ARENA_NEW(fit->arena, bool, fit->plan->input_count),
                   0};
}

static void add_fix(Fixes *fixes, size_t input, ValueSet values)
{
    const Fit *fit = fixes->fit;
    const size_t line = fit->participants->beliefs[input].line;
    if (fixes->count > 0) {
        diagnostics_continue(&fixes->taken, ", ");
        diagnostics_continue(&fixes->better, ", or with ");
    }
    add_as_taken(fit, input, &fixes->taken);
    if (line != 0 && !is_option(fit, input)) {
        diagnostics_continue(&fixes->taken, " (as ");
        diagnostics_cite(&fixes->taken, CITED_AT_LINE, line);
        diagnostics_continue(&fixes->taken, ")");
    }
    wording_add_setting(fit->state, fit->participants, input, values, &fixes->better);
    fixes->inputs[input] = true;
    fixes->count++;
}

/* Another setting may only hand the matter to a number that is not known. */
static bool hangs_on_unset_option(const Fixes *fixes)
{
    const Fit *fit = fixes->fit;
    bool changes_option = false;
    bool is_unset = false;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        changes_option |= is_option(fit, i) && fixes->inputs[i];
        is_unset |= is_option(fit, i) && fixes->sources[i] && !set_is_single(fit->givens[i].set);
    }
    return changes_option && is_unset;
}

static void note_fixes(const Fixes *fixes, const char *lead, Diagnostics *findings)
{
    diagnostics_note(findings, "%s ", lead);
    diagnostics_join(findings, &fixes->taken);
    diagnostics_continue(findings, "; it %s be right with ",
                         hangs_on_unset_option(fixes) ? "might" : "would");
    diagnostics_join(findings, &fixes->better);
}

typedef enum { SUSPECT_OPTION, SUSPECT_FACT, SUSPECT_ATTRIBUTE, SUSPECT_BOARD } Suspect;

static bool is_suspect(const Fit *fit, size_t input, Suspect suspect)
{
    const Belief *belief = &fit->participants->beliefs[input];
    if (suspect == SUSPECT_BOARD)
        return belief->measured && belief->certainty == CERTAINTY_KNOWN;
    if (suspect == SUSPECT_OPTION)
        return is_option(fit, input) && set_is_single(fit->givens[input].set);
    return fit->plan->inputs[input].kind ==
               (suspect == SUSPECT_FACT ? REFERENCE_FACT : REFERENCE_ATTRIBUTE) &&
           fit_is_assumed(fit, input);
}

static void find_fixes(Fixes *fixes, Suspect suspect)
{
    const Fit *fit = fixes->fit;
    if (fit->state->faulty_orders >= MOST_ORDERS_WITH_FIXES)
        return;
    for (size_t i = 0; i < fit->plan->input_count && fixes->count < MOST_FIXES; i++) {
        if (!fixes->sources[i] || !is_suspect(fit, i, suspect))
            continue;
        const ValueSet values = values_that_explain(fit, i, fixes->faults);
        if (!set_is_empty(values))
            add_fix(fixes, i, values);
    }
}

static void note_options(const Fit *fit, const bool *sources, unsigned faults,
                         Diagnostics *findings)
{
    Fixes fixes = no_fixes(fit, sources, faults);
    find_fixes(&fixes, SUSPECT_OPTION);
    if (fixes.count > 0)
        note_fixes(&fixes, fixes.count > 1 ? "judged with the options" : "judged with the option",
                   findings);
}

static void note_assumptions(const Fit *fit, const bool *sources, Diagnostics *findings)
{
    size_t count = 0;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        if (!sources[i] || !fit_is_assumed(fit, i) || ++count > MOST_ASSUMPTIONS)
            continue;
        if (count == 1)
            diagnostics_note(findings, "assumed ");
        else
            diagnostics_continue(findings, ", ");
        add_as_taken(fit, i, findings);
    }
    if (count > MOST_ASSUMPTIONS)
        diagnostics_continue(findings, " and %zu more", count - MOST_ASSUMPTIONS);
}

/* The players may have misread the board, or forgotten the last shot. */
static void note_board(const Fit *fit, const bool *sources, unsigned faults, Diagnostics *findings)
{
    Fixes fixes = no_fixes(fit, sources, faults);
    find_fixes(&fixes, SUSPECT_BOARD);
    if (fixes.count == 0)
        return;
    note_fixes(&fixes, fit->state->board != NULL ? "the board gives" : "the record gives",
               findings);
    board_illustrate(fit, fixes.inputs, findings);
}

/* The message may speak of a unit as its defaults have it, though no other would do either. */
static void note_defaults_told(const Fit *fit, const Step *step, Diagnostics *findings)
{
    bool *told = ARENA_NEW(fit->arena, bool, fit->plan->slot_count);
    for (size_t i = 0; i < fit->plan->order->requires[step->index].phrase_count; i++)
        node_mark(step->phrases[i], told);
    for (size_t i = 0; i < fit->plan->input_count; i++)
        if (told[i] && fit->plan->inputs[i].kind == REFERENCE_ATTRIBUTE &&
            fit->participants->beliefs[i].origin == ORIGIN_DEFAULT && fit_is_assumed(fit, i)) {
            diagnostics_note(findings, "assumed ");
            add_as_taken(fit, i, findings);
            diagnostics_continue(findings, ", but it is illegal with any other too");
        }
}

void explain_fix_for_breach(const Fit *fit, const Step *step, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(fit->arena, bool, fit->plan->slot_count);
    fit_mark_sources(fit, step, true, sources);
    note_options(fit, sources, 0, findings);
    note_defaults_told(fit, step, findings);
    board_illustrate(fit, sources, findings);
}

void explain_assumptions(const Fit *fit, Diagnostics *findings)
{
    const Plan *plan = fit->plan;
    bool *sources = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->can_be_claimed)
            fit_mark_sources(fit, &plan->steps[s], true, sources);
    note_assumptions(fit, sources, findings);
}

void explain_fix_for_fault(const Fit *fit, const Step *step, unsigned faults, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(fit->arena, bool, fit->plan->slot_count);
    fit_mark_sources(fit, step, true, sources);
    /* A fact of this one order is likelier to have gone unsaid than how a unit stands. */
    Fixes fixes = no_fixes(fit, sources, faults);
    find_fixes(&fixes, SUSPECT_FACT);
    find_fixes(&fixes, SUSPECT_ATTRIBUTE);
    if (fixes.count > 0)
        note_fixes(&fixes, "assumed", findings);
    else
        note_assumptions(fit, sources, findings);
    note_board(fit, sources, faults, findings);
    note_options(fit, sources, faults, findings);
}
