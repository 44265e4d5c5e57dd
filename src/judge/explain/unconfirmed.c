#include "judge/explain/unconfirmed.h"

#include "base/english.h"
#include "base/text.h"
#include "judge/choices.h"
#include "judge/only_if.h"
#include "judge/wording.h"

/* Dice that are all "?" say no more than a roll that is left out. */
static bool gives_dice_or_working(const RollEvidence *roll)
{
    for (size_t i = 0; i < roll->dice_count; i++)
        if (!die_is_unrecorded(roll->dice[i]))
            return true;
    return roll->sum.given || roll->net.given || roll->total.given || roll->against.given ||
           roll->needed.given || roll->listed != NULL ||
           (roll->unnamed.given && roll->unnamed.value != VALUE_UNKNOWN);
}

static bool says_something(const OrderType *order, const Evidence *evidence, bool or_choice)
{
    for (size_t i = 0; i < order->result_count; i++)
        if (evidence->results[i].given && (or_choice || order->results[i].kind != RESULT_CHOICE))
            return true;
    for (size_t i = 0; i < order->roll_count; i++)
        if (gives_dice_or_working(&evidence->rolls[i]))
            return true;
    return false;
}

static bool may_throw_dice(const Plan *plan, Marginals kept)
{
    for (size_t i = 0; i < plan->order->roll_count; i++)
        if (set_has(marginals_get(kept, plan->rolls[i].made), 1))
            return true;
    return false;
}

/* Passing on defaults alone proves nothing about the report. */
static bool tests_a_requirement(const Fit *fit)
{
    const Plan *plan = fit->plan;
    bool *sources = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (fit->found.seen[s] == SEEN_PASS &&
            !plan->order->requires[plan->steps[s].index].invariant)
            fit_mark_sources(fit, &plan->steps[s], false, sources);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Belief *belief = &fit->participants->beliefs[i];
        const ReferenceKind kind = plan->inputs[i].kind;
        if (sources[i] && kind != REFERENCE_OPTION && kind != REFERENCE_NAMED && !belief->derived &&
            (belief->certainty == CERTAINTY_KNOWN ||
             (belief->origin == ORIGIN_STATED && belief->certainty != CERTAINTY_OPEN)))
            return true;
    }
    return false;
}

static const char *what_has_no_answer(const Fit *fit, const JudgedOrder *judged)
{
    size_t row = 0;
    while (!fit->agreeing[row] || (fit->found.rows[row].flags & FLAG_NO_ANSWER) == 0)
        row++;
    const unsigned char *raised = exploration_raised(&fit->found, row, fit->arena);
    const Step *step = NULL;
    for (size_t s = 0; s < fit->plan->first_consequence; s++) {
        const Step *other = &fit->plan->steps[s];
        if ((raised[s] & FLAG_NO_ANSWER) == 0)
            continue;
        if ((raised[s] & FLAG_RULES) != 0)
            return "it comes up against a gap or an overlap in the rules";
        if (step == NULL || (!step->class->can_be_claimed && other->class->can_be_claimed))
            step = other;
    }
    if (step == NULL)
        return "the rule set has no answer to it";
    if (!step->class->can_be_claimed)
        return arena_format(fit->arena, "the rule set cannot tell what comes of %s",
                            wording_roll(&judged->order->rolls[step->index], fit->arena));
    const Result *result = &judged->order->results[step->index];
    return arena_format(fit->arena,
                        result->kind == RESULT_REPORTED
                            ? "the rule set has no table for the result \"%s\", so the report's "
                              "word is taken"
                            : "the result \"%s\" depends on something that is not known",
                        name_spoken(fit->arena, result->heading.id));
}

static void add_need(Needs *needs, Need need, Arena *arena)
{
    if (needs->count < MOST_NEEDS)
        *APPEND(arena, needs->items, needs->count) = need;
}

static void need_roll(Needs *needs, size_t roll, const char *words, Arena *arena)
{
    add_need(needs, (Need){.input = NOT_FOUND, .roll = roll, .words = words}, arena);
}

static const char *join_needs(const char *start, const Needs *needs, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, start);
    for (size_t i = 0; i < needs->count; i++) {
        text_list_separator(&text, i, needs->count, " and ");
        text_add(&text, needs->items[i].words);
    }
    return text_string(&text);
}

static void add_dice_needed(const JudgedOrder *judged, Marginals kept, Needs *needs, Arena *arena)
{
    for (size_t r = 0; r < judged->order->roll_count; r++) {
        const Roll *roll = &judged->order->rolls[r];
        const RollSlots *slots = &judged->participants.plan->rolls[r];
        const ValueSet needed = marginals_get(judged->working, slots->sum);
        ValueSet any = marginals_get(kept, slots->sum);
        any.none = false;
        if (needed.none || needed.unknown || set_equal(needed, any) || roll_reads_each_die(roll))
            continue;
        const bool one_die = set_only(marginals_get(judged->working, slots->number)) == 1;
        need_roll(needs, r,
                  arena_format(arena, "%s%s on %s", one_die && set_count(needed) <= 2 ? "a " : "",
                               roll->explosion != EXPLOSION_NONE && needed.high >= any.high
                                   ? arena_format(arena, "%d or more", needed.low)
                                   : wording_numbers(needed, arena),
                               wording_roll(roll, arena)),
                  arena);
    }
}

static const char *what_it_takes(const Fit *fit, Marginals kept, JudgedOrder *judged)
{
    const Plan *plan = fit->plan;
    Arena *arena = fit->arena;
    Needs *needs = &judged->needs;
    needs->kind = NEEDS_VALUES;
    add_dice_needed(judged, kept, needs, arena);
    for (size_t i = 0; i < plan->input_count; i++) {
        const ValueSet needed = marginals_get(judged->working, (Slot)i);
        if (fit->givens[i].derived || set_equal(needed, marginals_get(kept, (Slot)i)))
            continue;
        const char *words = arena_format(
            arena, "%s%s", plan->inputs[i].kind == REFERENCE_OPTION ? "the option " : "",
            wording_setting(fit->state, fit->participants, i, needed, arena));
        add_need(needs, (Need){i, NOT_FOUND, needed, words}, arena);
    }
    if (needs->count > 0)
        return join_needs("needs ", needs, arena);

    needs->kind = NEEDS_ANY_WORD;
    bool *sources = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->can_be_claimed &&
            judged->evidence->results[plan->steps[s].index].given)
            fit_mark_sources(fit, &plan->steps[s], true, sources);
    for (size_t r = 0; r < plan->order->roll_count; r++)
        if (sources[plan->rolls[r].made] && !set_is_single(marginals_get(kept, plan->rolls[r].sum)))
            need_roll(needs, r, wording_roll(&plan->order->rolls[r], arena), arena);
    for (size_t i = 0; i < plan->input_count; i++)
        if (sources[i] && plan->inputs[i].attribute != NULL && !fit->givens[i].derived &&
            !set_is_single(marginals_get(kept, (Slot)i)))
            add_need(needs, (Need){.input = i, .roll = NOT_FOUND, .words = plan->inputs[i].name},
                     arena);
    return needs->count > 0 ? join_needs("depends on ", needs, arena)
                            : "depends on something that the report leaves open";
}

static const char *need_in_plain_words(const State *state, const Participants *participants,
                                       const Need *need, Arena *arena)
{
    if (need->input == NOT_FOUND)
        return need->words;
    if (!set_is_empty(need->values))
        return wording_plain_setting(state, participants, need->input, need->values, arena);
    const Input *input = &participants->plan->inputs[need->input];
    const char *name = name_spoken(arena, input->attribute->heading.id);
    const Owner *owner =
        input->kind == REFERENCE_ATTRIBUTE ? participants->owners[input->owner] : NULL;
    if (owner != NULL && owner->kind != OWNER_TURN)
        return arena_format(arena, "\"%s\" for %s", name, english_name(owner->name, arena));
    return arena_format(arena, "%s\"%s\"", input->kind == REFERENCE_OPTION ? "the option " : "",
                        name);
}

const char *explain_needs(const State *state, const JudgedOrder *judged, Arena *arena)
{
    static const char *const starts[] = {[NEEDS_VALUES] = "it would have taken ",
                                         [NEEDS_ANY_WORD] = "it depends on ",
                                         [NEEDS_LESS_OPEN] =
                                             "too much is left unsaid to try it all, above all "};
    Needs plain = judged->needs;
    if (plain.count == 0)
        return plain.kind == NEEDS_ANY_WORD    ? "it depends on something that is not said"
               : plain.kind == NEEDS_LESS_OPEN ? "there are too many ways in which it could have "
                                                 "gone to try them all"
                                               : judged->remark;
    plain.items = ARENA_NEW(arena, Need, plain.count);
    for (size_t i = 0; i < plain.count; i++)
        plain.items[i].words =
            need_in_plain_words(state, &judged->participants, &judged->needs.items[i], arena);
    return join_needs(starts[plain.kind], &plain, arena);
}

void explain_unconfirmed(const Fit *fit, Marginals kept, JudgedOrder *judged)
{
    bool all_agree = true;
    bool some_answer = false;
    bool all_answer = true;
    for (size_t r = 0; r < fit->found.row_count; r++) {
        const bool answered = (fit->found.rows[r].flags & FLAG_NO_ANSWER) == 0;
        some_answer = some_answer || (fit->agreeing[r] && answered);
        all_agree = all_agree && (!fit->kept[r] || fit->agreeing[r]);
        all_answer = all_answer && (!fit->kept[r] || answered);
    }
    const bool is_silent = !says_something(judged->order, judged->evidence, true);
    judged->verdict = VERDICT_UNCHECKED;
    if (judged->evidence->has_house_roll) {
        judged->remark = "it has a house roll, which is taken on trust";
    } else if (is_silent && may_throw_dice(fit->plan, kept)) {
        judged->remark = "nothing was given to check: it has no dice and no result";
    } else if (judged->only_if_count > 0) {
        judged->verdict = VERDICT_POSSIBLE;
        judged->remark = only_if_remark(judged, fit->arena)->message;
    } else if (is_silent && !judged->participants.tested_on_board && !tests_a_requirement(fit)) {
        judged->remark = "it gives nothing that the rules can test";
    } else if (!some_answer || (all_agree && !all_answer)) {
        judged->remark = what_has_no_answer(fit, judged);
    } else if (all_agree && !says_something(judged->order, judged->evidence, false) &&
               may_throw_dice(fit->plan, kept)) {
        judged->remark = "nothing was given to check but the player's choice";
    } else if (!all_agree && !choices_can_confirm(fit, judged)) {
        judged->verdict = VERDICT_POSSIBLE;
        judged->remark = what_it_takes(fit, kept, judged);
    } else {
        judged->verdict = VERDICT_CONFIRMED;
    }
}

void explain_untested(const Fit *fit, JudgedOrder *judged)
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
