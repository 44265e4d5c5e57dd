#include "replay/excuse.h"

#include "base/text.h"
#include "replay/wording.h"

#include <string.h>

enum {
    MOST_EXCUSES = 3,
    MOST_ASSUMPTIONS = 8,
    TRIAL_BUDGET = 100000 /* a note is not worth a long search */
};

static bool is_option(const Inquiry *inquiry, size_t input)
{
    return inquiry->plan->inputs[input].reference->kind == REFERENCE_OPTION;
}

/* The values of one input under which all would be well; empty if there are none. */
static ValueSet values_that_explain(const Inquiry *inquiry, size_t input, unsigned faults)
{
    const Plan *plan = inquiry->plan;
    const ValueSet others = is_option(inquiry, input)
                                ? type_everything(plan->inputs[input].attribute->type)
                                : inquiry->cast->beliefs[input].possible;
    if (others.unknown || set_count(others) > WIDEST_OPEN)
        return (ValueSet){0};
    Arena scratch = {0};
    Given *givens = ARENA_NEW(&scratch, Given, plan->input_count);
    memcpy(givens, inquiry->givens, plan->input_count * sizeof *givens);
    givens[input] = (Given){.set = others};
    const Question question = {
        .plan = plan, .givens = givens, .evidence = inquiry->evidence, .budget = TRIAL_BUDGET};
    const Exploration trial = explore(&question, &scratch);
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

static void note_excuse(const Inquiry *inquiry, Marginals marginals, size_t input, ValueSet values,
                        Diagnostics *findings)
{
    const Belief *belief = &inquiry->cast->beliefs[input];
    const char *better =
        wording_setting(inquiry->state, inquiry->cast, input, values, inquiry->arena);
    const char *taken = as_taken(inquiry, marginals, input);
    if (is_option(inquiry, input))
        diagnostics_note(findings, "judged with the option %s; it would be right with %s", taken,
                         better);
    else if (belief->line != 0)
        diagnostics_note(findings, "assumed %s, as at line %zu; it would be right with %s", taken,
                         belief->line, better);
    else
        diagnostics_note(findings, "assumed %s; it would be right with %s", taken, better);
}

static size_t note_excuses(const Inquiry *inquiry, const bool *sources, unsigned faults,
                           bool options, size_t most, Diagnostics *findings)
{
    const Marginals marginals = exploration_marginals(&inquiry->found, NULL, inquiry->arena);
    size_t count = 0;
    for (size_t i = 0; i < inquiry->plan->input_count && count < most; i++) {
        const bool may_change = options
                                    ? is_option(inquiry, i) && set_is_single(inquiry->givens[i].set)
                                    : inquiry_is_assumed(inquiry, i);
        const ValueSet values =
            sources[i] && may_change ? values_that_explain(inquiry, i, faults) : (ValueSet){0};
        if (set_is_empty(values))
            continue;
        note_excuse(inquiry, marginals, i, values, findings);
        count++;
    }
    return count;
}

static void note_assumptions(const Inquiry *inquiry, const bool *sources, Diagnostics *findings)
{
    const Marginals marginals = exploration_marginals(&inquiry->found, NULL, inquiry->arena);
    Text list = text_new(inquiry->arena);
    size_t count = 0;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        if (!sources[i] || !inquiry_is_assumed(inquiry, i) ||
            inquiry->cast->beliefs[i].origin != ORIGIN_DEFAULT || ++count > MOST_ASSUMPTIONS)
            continue;
        text_separate(&list, ", ");
        text_add(&list, as_taken(inquiry, marginals, i));
    }
    if (count > MOST_ASSUMPTIONS)
        text_format(&list, " and %zu more defaults", count - MOST_ASSUMPTIONS);
    if (count > 0)
        diagnostics_note(findings, "assumed %s", text_string(&list));
}

void excuse_breach(const Inquiry *inquiry, const Step *step, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(inquiry->arena, bool, inquiry->plan->slot_count);
    inquiry_mark_sources(inquiry, step, true, sources);
    note_excuses(inquiry, sources, 0, true, MOST_EXCUSES, findings);
}

void excuse_fault(const Inquiry *inquiry, const Step *step, unsigned faults, Diagnostics *findings)
{
    bool *sources = ARENA_NEW(inquiry->arena, bool, inquiry->plan->slot_count);
    inquiry_mark_sources(inquiry, step, true, sources);
    if (note_excuses(inquiry, sources, faults, false, MOST_EXCUSES, findings) == 0)
        note_assumptions(inquiry, sources, findings);
    note_excuses(inquiry, sources, faults, true, 1, findings);
}
