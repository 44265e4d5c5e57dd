#include "judge/judge.h"

#include "judge/aim.h"
#include "judge/board_before.h"
#include "judge/consequences.h"
#include "judge/decks.h"
#include "judge/doubt.h"
#include "judge/explain/foregone.h"
#include "judge/explain/house.h"
#include "judge/explain/illegal.h"
#include "judge/explain/unconfirmed.h"
#include "judge/explain/wrong.h"
#include "judge/fit_evidence.h"
#include "judge/only_if.h"
#include "judge/out_of_play.h"
#include "judge/participants.h"
#include "judge/sequence.h"
#include "judge/statements.h"

#include <string.h>

static bool keeps_sequence(Judging *judging, JudgedOrder *judged)
{
    State *state = judging->state;
    if (state->rules->phase_count == 0 || judging->order->phase >= judging->order->let_count)
        return true;
    const uint64_t half_began = state->half_began;
    const Fit fit = fit_open(state, judging->participants, NULL, judging->arena);
    const bool in_sequence = sequence_admit(state, judged, fit_phase(&fit));
    if (state->half_began != half_began)
        participants_believe(judging);
    return in_sequence;
}

static void doubt_parties(const Judging *judging)
{
    for (size_t r = 0; r < judging->order->role_count; r++)
        for (size_t i = 0; i < judging->participants->parties[r].count; i++)
            doubt_unit(judging->judge, judging->participants,
                       judging->participants->parties[r].units[i], judging->position.line,
                       judging->arena);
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
    Needs *needs = &judged->needs;
    *needs = (Needs){.kind = NEEDS_LESS_OPEN};
    if (refusal.widest < plan->input_count && plan->inputs[refusal.widest].attribute != NULL)
        *APPEND(arena, needs->items, needs->count) =
            (Need){.input = refusal.widest, .roll = NOT_FOUND};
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
    if (judged->verdict != VERDICT_ILLEGAL) {
        explain_wrong(fit, raised, judged);
        explain_house_modifier(fit, judged);
    }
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

/* With `illegal`, a breach has been reported already. False if the game could not be carried past
 * the order. */
static bool reach_verdict(Judging *judging, JudgedOrder *judged, bool illegal)
{
    const State *state = judging->state;
    Arena *arena = judging->arena;
    Fit fit = fit_open(state, &judged->participants, judged->evidence, arena);
    fit_evidence(&fit);
    if (!fit.found.gave_up)
        explain_untested(&fit, judged);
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

/* False if the game could not be carried past the order. */
static bool try_order(Judging *judging, JudgedOrder *judged)
{
    statements_apply(judging);
    diagnostics_copy_all(&judged->findings, judging->attempt->roll_problems);
    if (diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        return false;
    const bool all_in_play = out_of_play_check(judging, judged);
    aim_compare(judging);
    const bool fits_board =
        judging->participants->view == NULL || board_before_judge(judging, judged);
    participants_believe(judging);
    judged->order = judging->order;
    judged->evidence = decks_add_histories(judging, statements_evidence(judging));
    const bool in_sequence = keeps_sequence(judging, judged);
    return reach_verdict(judging, judged, !all_in_play || !in_sequence || !fits_board);
}

/* A house order of a known type has its usual consequences, but nothing in it is questioned. */
static bool take_on_trust(Judging *judging, JudgedOrder *judged)
{
    const Diagnostics so_far = judged->findings;
    judged->findings = (Diagnostics){.arena = judging->arena};
    const bool followed = judging->attempt->is_known && try_order(judging, judged);
    judged->findings = so_far;
    judged->verdict = VERDICT_UNCHECKED;
    judged->remark = "it is a house order, taken on trust";
    judged->needs = (Needs){0};
    judged->order = NULL;
    judged->untested_count = 0;
    return followed;
}

/* What the board or the record of shots has to say is found outside the fit. */
static void lower_verdict(JudgedOrder *judged)
{
    if (judged->verdict == VERDICT_CONFIRMED && judged->only_if_count > 0) {
        judged->verdict = VERDICT_POSSIBLE;
        judged->remark = only_if_remark(judged, judged->findings.arena)->message;
    }
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        const Verdict verdict = finding->severity == SEVERITY_ERROR ? VERDICT_WRONG : VERDICT_SLIP;
        const bool counts =
            strcmp(finding->code, "board") == 0 || strcmp(finding->code, "record") == 0;
        if (counts && verdict < judged->verdict) {
            judged->verdict = verdict;
            judged->remark = NULL;
            judged->needs = (Needs){0};
        }
    }
}

static void soften_admitted(JudgedOrder *judged)
{
    for (Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (finding->severity != SEVERITY_UNREADABLE)
            finding->severity = SEVERITY_NOTE;
}

JudgedOrder *judge_order(const Judge *judge, const Attempt *attempt, Arena *arena)
{
    State *state = judge->state;
    state->last_order = ++state->now;
    planner_trim(judge->planner);
    JudgedOrder *judged = ARENA_NEW(arena, JudgedOrder, 1);
    judged->position = attempt->position;
    judged->type = attempt->type;
    judged->admitted = attempt->admitted;
    judged->verdict = VERDICT_UNCHECKED;
    judged->findings.arena = arena;
    diagnostics_copy_all(&judged->findings, attempt->problems);
    Judging judging = {.judge = judge,
                       .state = state,
                       .attempt = attempt,
                       .order = attempt->order,
                       .board_rules = attempt_board_rules(attempt, state->rules),
                       .position = attempt->position,
                       .participants = &judged->participants,
                       .facts = attempt->facts,
                       .facts_of_each = attempt->facts_of_each,
                       .assume_nothing = attempt->assume_nothing,
                       .findings = &judged->findings,
                       .arena = arena};
    participants_find(&judging);
    if (state->board != NULL)
        board_set_out(&judging);

    const bool followed = attempt->house ? take_on_trust(&judging, judged)
                                         : attempt->is_known && try_order(&judging, judged);
    /* Nobody can tell what came of a house roll. */
    if (!followed || (judged->evidence != NULL && judged->evidence->has_house_roll))
        doubt_parties(&judging);
    aim_remember(&judging, judged, followed);
    decks_follow(&judging, judged, followed);
    if (judged->participants.view != NULL)
        board_after_apply(&judging, judged, followed);
    if (judged->order != NULL)
        lower_verdict(judged);
    else if (judged->verdict == VERDICT_UNCHECKED && judged->remark == NULL)
        judged->remark = "it could not be read";
    explain_foregone(judge, judged, arena);
    state->faulty_orders += judged->verdict <= VERDICT_SLIP;
    statements_forget(&judging);
    if (judged->admitted)
        soften_admitted(judged);
    return judged;
}
