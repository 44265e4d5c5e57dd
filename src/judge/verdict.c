#include "judge/verdict.h"

#include "engine/chances.h"
#include "judge/consequences.h"
#include "judge/explain_illegal.h"
#include "judge/explain_unconfirmed.h"
#include "judge/explain_wrong.h"
#include "judge/obstacle.h"
#include "judge/only_if.h"

void verdict_list_untested(const Fit *fit, JudgedOrder *judged)
{
    const Plan *plan = fit->plan;
    if ((fit->found.ever_seen & (SEEN_FAIL | SEEN_UNKNOWN)) == 0)
        return;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const unsigned seen = fit->found.seen[s];
        if (seen == SEEN_FAIL || (seen & (SEEN_FAIL | SEEN_UNKNOWN)) == 0)
            continue;
        const Require *require = &plan->order->requires[plan->steps[s].index];
        bool listed = require->invariant;
        for (size_t i = 0; i < judged->untested_count; i++)
            listed = listed || name_equal(judged->untested[i]->heading.id, require->heading.id);
        if (!listed)
            *APPEND(fit->arena, judged->untested, judged->untested_count) = require;
    }
}

/* Listed modifiers tell us the situation; dice and results must not, or luck would be hidden. */
static const Given *situation_of(const Fit *fit)
{
    const Marginals marginals = exploration_marginals(
        &fit->found, rows_without(&fit->found, FLAG_MODIFIER, fit->arena), fit->arena);
    if (marginals.varying == NULL)
        return fit->givens;
    Given *givens = ARENA_NEW(fit->arena, Given, fit->plan->input_count);
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        givens[i] = fit->givens[i];
        if (!givens[i].derived)
            givens[i].set = fit_input(fit, marginals, i);
    }
    return givens;
}

static const ValueSet *results_in(const Fit *fit, Marginals marginals, bool as_computed)
{
    const size_t count = fit->plan->order->result_count;
    ValueSet *sets = ARENA_NEW(fit->arena, ValueSet, count + 1);
    for (size_t i = 0; i < count; i++) {
        const ResultSlots *slots = &fit->plan->results[i];
        sets[i] = marginals_get(marginals, as_computed ? slots->computed : slots->value);
    }
    return sets;
}

/* An illegal order stays illegal, however open the rest of it is. */
static bool give_up(const Exploration *exploration, JudgedOrder *judged, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const Refusal refusal = {true, plan->too_large ? NOT_FOUND : exploration->culprit,
                             exploration->widest};
    judged->order = NULL;
    if (judged->verdict == VERDICT_ILLEGAL)
        return false;
    judged->verdict = VERDICT_UNCHECKED;
    judged->remark = arena_format(arena, "too much is open to try it all: %s",
                                  refusal_text(plan, refusal, arena));
    return false;
}

static bool has_slips(const unsigned char *raised, size_t count)
{
    for (size_t s = 0; s < count; s++)
        if ((raised[s] & (FLAG_MODIFIER | FLAG_WORKING)) != 0)
            return true;
    return false;
}

/* Explains the faults by the filling that best fits what the players did, and goes on with it. */
static bool adopt(const Fit *fit, JudgedOrder *judged)
{
    Arena *arena = fit->arena;
    const Exploration adopted = fit_explore(fit, fit->givens, PURPOSE_ADOPT);
    if (adopted.gave_up)
        return give_up(&adopted, judged, arena);
    size_t best = 0;
    judged->working = exploration_marginals(&adopted, cheapest_rows(&adopted, &best, arena), arena);
    judged->adopted = results_in(fit, judged->working, false);
    const unsigned char *raised = exploration_raised(&adopted, best, arena);
    if (judged->verdict != VERDICT_ILLEGAL)
        explain_wrong(fit, raised, judged);
    if (!has_slips(raised, fit->plan->first_consequence))
        return consequences_apply(fit, NULL, judged);

    /* A result that they did not write down may have gone by their sums rather than ours. */
    const Exploration believed = fit_explore(fit, fit->givens, PURPOSE_BELIEVE);
    if (believed.gave_up)
        return false;
    const Marginals theirs =
        exploration_marginals(&believed, cheapest_rows(&believed, NULL, arena), arena);
    return consequences_apply(fit, &theirs, judged);
}

static bool all_kept_agree(const Fit *fit)
{
    for (size_t r = 0; r < fit->found.row_count; r++)
        if (fit->kept[r] != fit->agreeing[r])
            return false;
    return true;
}

bool verdict_reach(Judging *judging, JudgedOrder *judged, bool illegal)
{
    const State *state = judging->state;
    Arena *arena = judging->arena;
    Fit fit = fit_open(state, &judged->participants, judged->evidence, arena);
    fit_evidence(&fit);
    if (!fit.found.gave_up)
        verdict_list_untested(&fit, judged);
    const bool breaks_requirement = !fit.found.gave_up && fit.found.illegal;
    if (breaks_requirement)
        explain_illegal(&fit, judged);
    illegal = illegal || breaks_requirement;
    judged->verdict = illegal ? VERDICT_ILLEGAL : fit.wrong ? VERDICT_WRONG : VERDICT_SLIP;
    if (fit.found.gave_up || fit.only_breaches)
        return give_up(&fit.found, judged, arena);
    const Marginals kept = exploration_marginals(&fit.found, fit.kept, arena);
    judged->results = results_in(&fit, kept, true);
    judged->givens = situation_of(&fit);

    /* The game goes on from the state that the players must have had in mind. */
    const bool is_held_again = breaks_requirement && obstacles_give_up(judging, &fit);
    if (is_held_again) {
        participants_believe(judging);
        fit = fit_open(state, &judged->participants, judged->evidence, arena);
        fit_evidence(&fit);
        if (fit.found.gave_up || fit.only_breaches)
            return give_up(&fit.found, judged, arena);
    }
    only_if_add_provisos(&fit, judged);
    if (fit.wrong || fit.slip)
        return adopt(&fit, judged);

    judged->working = !is_held_again && all_kept_agree(&fit)
                          ? kept
                          : exploration_marginals(&fit.found, fit.agreeing, arena);
    /* With nothing open, the two differ only at a gap or an overlap, or where there is no answer.
     */
    const bool is_plain =
        !is_held_again && judged->working.varying == NULL && fit.found.rows[0].flags == 0;
    judged->adopted = is_plain ? judged->results : results_in(&fit, judged->working, false);
    if (!illegal) {
        explain_unconfirmed(&fit, kept, judged);
        explain_rules_fault(&fit, judged);
        explain_noted(&fit, judged);
    }
    return consequences_apply(&fit, NULL, judged);
}
