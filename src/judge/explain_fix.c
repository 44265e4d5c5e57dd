#include "judge/explain_fix.h"

#include "base/text.h"
#include "engine/too_open.h"
#include "judge/board_before.h"
#include "judge/wording.h"

#include <string.h>

enum {
    MOST_EXCUSES = 2,
    MOST_ASSUMPTIONS = 8,
    MOST_EXCUSED_ORDERS = 1000 /* nobody reads so many, and the search is most of their cost */
};

static bool is_option(const Inquiry *inquiry, size_t input)
{
    return inquiry->plan->inputs[input].kind == REFERENCE_OPTION;
}

/* The values of one input under which all would be well; empty if there are none. */
static ValueSet values_that_explain(const Inquiry *inquiry, size_t input, unsigned faults)
{
    const Plan *plan = inquiry->plan;
    const ValueSet others = is_option(inquiry, input) || inquiry->cast->beliefs[input].measured
                                ? type_everything(plan->inputs[input].attribute->type)
                                : inquiry->cast->beliefs[input].possible;
    if (others.unknown || set_count(others) > WIDEST_OPEN)
        return (ValueSet){0};
    Arena scratch = {0};
    Given *givens = ARENA_NEW(&scratch, Given, plan->input_count);
    memcpy(givens, inquiry->givens, plan->input_count * sizeof *givens);
    givens[input] = (Given){.set = others};
    const Question question = {.plan = plan,
                               .givens = givens,
                               .evidence = inquiry->evidence,
                               .steps = inquiry->steps,
                               .budget = QUICK_BUDGET};
    const Exploration trial =
        explore_unless_too_open(inquiry->state->too_open, &question, &scratch);
    const bool *well = trial.illegal ? NULL : rows_without(&trial, faults, &scratch);
    const ValueSet values =
        well ? marginals_get(exploration_marginals(&trial, well, &scratch), (Slot)input)
             : (ValueSet){0};
    arena_free(&scratch);
    return values;
}

static const char *as_taken(const Inquiry *inquiry, Marginals marginals, size_t input)
{
    return wording_setting(inquiry->state, inquiry->cast, input,
                           inquiry_input(inquiry, marginals, input), inquiry->arena);
}

typedef struct {
    const Inquiry *inquiry;
    const bool *sources;
    unsigned faults;
    Text taken;
    Text better;
    size_t count;
} Excuses;

static Excuses no_excuses(const Inquiry *inquiry, const bool *sources, unsigned faults)
{
    return (Excuses){inquiry, sources, faults, text_new(inquiry->arena), text_new(inquiry->arena),
                     0};
}

static void add_excuse(Excuses *excuses, size_t input, ValueSet values)
{
    const Inquiry *inquiry = excuses->inquiry;
    const size_t line = inquiry->cast->beliefs[input].line;
    text_separate(&excuses->taken, ", ");
    text_add(
        &excuses->taken,
        as_taken(inquiry, exploration_marginals(&inquiry->found, NULL, inquiry->arena), input));
    if (line != 0 && !is_option(inquiry, input))
        text_format(&excuses->taken, " (as at line %zu)", line);
    text_separate(&excuses->better, ", or with ");
    text_add(&excuses->better,
             wording_setting(inquiry->state, inquiry->cast, input, values, inquiry->arena));
    excuses->count++;
}

typedef enum { SUSPECT_OPTION, SUSPECT_FACT, SUSPECT_ATTRIBUTE, SUSPECT_BOARD } Suspect;

static bool is_suspect(const Inquiry *inquiry, size_t input, Suspect suspect)
{
    const Belief *belief = &inquiry->cast->beliefs[input];
    if (suspect == SUSPECT_BOARD)
        return belief->measured && belief->certainty == CERTAINTY_KNOWN;
    if (suspect == SUSPECT_OPTION)
        return is_option(inquiry, input) && set_is_single(inquiry->givens[input].set);
    return inquiry->plan->inputs[input].kind ==
               (suspect == SUSPECT_FACT ? REFERENCE_FACT : REFERENCE_ATTRIBUTE) &&
           inquiry_is_assumed(inquiry, input);
}

static void find_excuses(Excuses *excuses, Suspect suspect)
{
    const Inquiry *inquiry = excuses->inquiry;
    if (inquiry->state->faulty_orders >= MOST_EXCUSED_ORDERS)
        return;
    for (size_t i = 0; i < inquiry->plan->input_count && excuses->count < MOST_EXCUSES; i++) {
        if (!excuses->sources[i] || !is_suspect(inquiry, i, suspect))
            continue;
        const ValueSet values = values_that_explain(inquiry, i, excuses->faults);
        if (!set_is_empty(values))
            add_excuse(excuses, i, values);
    }
}

static void note_options(const Inquiry *inquiry, const bool *sources, unsigned faults,
                         Diagnostics *findings)
{
    Excuses excuses = no_excuses(inquiry, sources, faults);
    find_excuses(&excuses, SUSPECT_OPTION);
    if (excuses.count > 0)
        diagnostics_note(findings, "judged with the option%s %s; it would be right with %s",
                         excuses.count > 1 ? "s" : "", text_string(&excuses.taken),
                         text_string(&excuses.better));
}

static void note_assumptions(const Inquiry *inquiry, const bool *sources, Diagnostics *findings)
{
    const Marginals marginals = exploration_marginals(&inquiry->found, NULL, inquiry->arena);
    Text list = text_new(inquiry->arena);
    size_t count = 0;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        if (!sources[i] || !inquiry_is_assumed(inquiry, i) || ++count > MOST_ASSUMPTIONS)
            continue;
        text_separate(&list, ", ");
        text_add(&list, as_taken(inquiry, marginals, i));
    }
    if (count > MOST_ASSUMPTIONS)
        text_format(&list, " and %zu more", count - MOST_ASSUMPTIONS);
    if (count > 0)
        diagnostics_note(findings, "assumed %s", text_string(&list));
}

/* The players may have misread the board, or forgotten the last shot. */
static void note_board(const Inquiry *inquiry, const bool *sources, unsigned faults,
                       Diagnostics *findings)
{
    Excuses excuses = no_excuses(inquiry, sources, faults);
    find_excuses(&excuses, SUSPECT_BOARD);
    if (excuses.count == 0)
        return;
    diagnostics_note(findings, "the %s gives %s; it would be right with %s",
                     inquiry->state->board != NULL ? "board" : "record",
                     text_string(&excuses.taken), text_string(&excuses.better));
    survey_illustrate(inquiry, findings);
}

void excuse_breach(const Inquiry *inquiry, const Step *step, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(inquiry->arena, bool, inquiry->plan->slot_count);
    inquiry_mark_sources(inquiry, step, true, sources);
    note_options(inquiry, sources, 0, findings);
    for (size_t i = 0; i < inquiry->plan->input_count; i++)
        if (sources[i] && inquiry->cast->beliefs[i].measured)
            survey_illustrate(inquiry, findings);
}

void excuse_results(const Inquiry *inquiry, Diagnostics *findings)
{
    const Plan *plan = inquiry->plan;
    bool *sources = ARENA_NEW(inquiry->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].kind == STEP_RESULT)
            inquiry_mark_sources(inquiry, &plan->steps[s], true, sources);
    note_assumptions(inquiry, sources, findings);
}

void excuse_fault(const Inquiry *inquiry, const Step *step, unsigned faults, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(inquiry->arena, bool, inquiry->plan->slot_count);
    inquiry_mark_sources(inquiry, step, true, sources);
    /* A fact of this one order is likelier to have gone unsaid than how a unit stands. */
    Excuses excuses = no_excuses(inquiry, sources, faults);
    find_excuses(&excuses, SUSPECT_FACT);
    find_excuses(&excuses, SUSPECT_ATTRIBUTE);
    if (excuses.count > 0)
        diagnostics_note(findings, "assumed %s; it would be right with %s",
                         text_string(&excuses.taken), text_string(&excuses.better));
    else
        note_assumptions(inquiry, sources, findings);
    note_board(inquiry, sources, faults, findings);
    note_options(inquiry, sources, faults, findings);
}
