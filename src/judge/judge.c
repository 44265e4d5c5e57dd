#include "judge/judge.h"

#include "judge/aim.h"
#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/explain_foregone.h"
#include "judge/fit_evidence.h"
#include "judge/only_if.h"
#include "judge/out_of_play.h"
#include "judge/participants.h"
#include "judge/sequence.h"
#include "judge/statements.h"
#include "judge/verdict.h"

#include <string.h>

static void add_standing_to(const Judging *judging, const Roll *roll, RollEvidence *evidence)
{
    HouseModifier *all = NULL;
    size_t count = 0;
    const size_t own_count = evidence->house_modifier_count;
    for (size_t own = 0; own < own_count; own++)
        *APPEND(judging->arena, all, count) = evidence->house_modifiers[own];
    for (size_t i = 0; i < judging->state->standing_count; i++) {
        const StandingModifier *standing = &judging->state->standing[i];
        bool due =
            standing_applies(standing, judging->order, roll) && standing->modifier.value != 0;
        for (size_t own = 0; due && own < own_count; own++)
            due = !name_equal(all[own].name, standing->modifier.name);
        if (!due)
            continue;
        *APPEND(judging->arena, all, count) = standing->modifier;
        modifiers_add(&evidence->house_total, standing->modifier.value);
        modifiers_add(&evidence->house_unlisted, standing->modifier.value);
    }
    evidence->house_modifiers = all;
    evidence->house_modifier_count = count;
}

/* The game's house modifiers count for each roll, whether or not it lists them. */
static const Evidence *evidence_of(const Judging *judging)
{
    const Evidence *own = &judging->attempt->evidence;
    if (judging->state->standing_count == 0)
        return own;
    Evidence *evidence = ARENA_NEW(judging->arena, Evidence, 1);
    *evidence = *own;
    evidence->rolls = ARENA_NEW(judging->arena, RollEvidence, judging->order->roll_count);
    for (size_t r = 0; r < judging->order->roll_count; r++) {
        evidence->rolls[r] = own->rolls[r];
        if (!own->rolls[r].house)
            add_standing_to(judging, &judging->order->rolls[r], &evidence->rolls[r]);
    }
    return evidence;
}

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
    judged->evidence = evidence_of(judging);
    const bool in_sequence = keeps_sequence(judging, judged);
    return verdict_reach(judging, judged, !all_in_play || !in_sequence || !fits_board);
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
    judged->order = NULL;
    judged->untested_count = 0;
    return followed;
}

/* What the board or the record of shots has to say is found outside the fit. */
static void lower_verdict(JudgedOrder *judged)
{
    if (judged->verdict == VERDICT_CONFIRMED && judged->only_if_count > 0) {
        judged->verdict = VERDICT_POSSIBLE;
        judged->remark = only_if_remark(judged, judged->findings.arena);
    }
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        const Verdict verdict = finding->severity == SEVERITY_ERROR ? VERDICT_WRONG : VERDICT_SLIP;
        const bool counts =
            strcmp(finding->code, "board") == 0 || strcmp(finding->code, "record") == 0;
        if (counts && verdict < judged->verdict) {
            judged->verdict = verdict;
            judged->remark = NULL;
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
