#include "judge/explain/wrong.h"

#include "base/text.h"
#include "engine/dice/handful_words.h"
#include "engine/dice/told_throws.h"
#include "judge/choices.h"
#include "judge/explain/draw.h"
#include "judge/explain/fix.h"
#include "judge/explain/slip.h"
#include "judge/judged_dice.h"
#include "judge/wording.h"

enum { ERRORS = FLAG_DICE | FLAG_SPARE | FLAG_RESULT, MOST_ROLLS_SHOWN = 4 };

typedef struct {
    const Fit *fit;
    const unsigned char *raised;
    JudgedOrder *judged;
    Arena *arena;
    bool *blamed; /* for each roll: an error has dealt with it */
} Faults;

static ValueSet values_of(const Faults *faults, Slot slot)
{
    return marginals_get(faults->judged->working, slot);
}

static const char *dice_called_for(const Faults *faults, size_t roll)
{
    const RollSlots *slots = &faults->fit->plan->rolls[roll];
    ValueSet number = values_of(faults, slots->number);
    ValueSet dice = values_of(faults, slots->die);
    number.none = dice.none = dice.unknown = false;
    Text text = text_new(faults->arena);
    text_format(&text, "%s ", set_only(number) == 1 ? "one" : wording_numbers(number, text.arena));
    for (size_t i = 0; i < set_count(dice); i++) {
        text_list_separator(&text, i, set_count(dice), " or ");
        text_add(&text, faults->fit->plan->rules->dice[set_member(dice, i)].heading.id);
    }
    return text_string(&text);
}

static bool some_die_shows(const Faults *faults, size_t roll, DieEvidence face)
{
    const ValueSet dice = values_of(faults, faults->fit->plan->rolls[roll].die);
    const Rules *rules = faults->fit->plan->rules;
    for (size_t d = 0; d < rules->die_count; d++)
        if (set_has(dice, (Value)d) && die_can_show(&rules->dice[d], face))
            return true;
    return false;
}

/* NULL unless the report has more throws than its first ones call for. */
static const char *too_many_throws(const Handful *handful, const RollEvidence *evidence,
                                   Arena *arena)
{
    RollEvidence fewer = *evidence;
    while (fewer.dice_count > handful->number && tellings_of(handful, &fewer, arena).count == 0)
        fewer.dice_count--;
    if (fewer.dice_count == evidence->dice_count || tellings_of(handful, &fewer, arena).count == 0)
        return NULL;
    return arena_format(arena, "which calls for only %zu of the %zu throws recorded",
                        fewer.dice_count, evidence->dice_count);
}

/* For mixed dice, and those that are thrown again. NULL if only the sum is at fault. */
static const char *why_throws_cannot_be(const Handful *handful, const RollEvidence *evidence,
                                        Arena *arena)
{
    if (tellings_of(handful, evidence, arena).count > 0)
        return evidence->sum.given ? NULL : "which cannot have fallen as recorded";
    size_t first = 0;
    while (first < evidence->dice_count && evidence->dice[first].link != THROW_THEN)
        first++;
    if (first < handful->number || (first > handful->number && first < evidence->dice_count))
        return arena_format(arena, "but %zu %s recorded", first,
                            first == 1 ? "die is" : "dice are");
    for (size_t i = 0; i < evidence->dice_count; i++) {
        bool can_show = false;
        for (size_t d = 0; d < handful->number && !can_show; d++)
            can_show =
                die_can_show(handful_die(handful, d), evidence->dice[i]) ||
                told_is_total(handful, handful_die(handful, d), (DieThrows){&evidence->dice[i], 1});
        if (!can_show && handful->number > 0)
            return arena_format(arena, "which cannot show %s",
                                wording_face(NULL, evidence->dice[i], arena));
    }
    const char *surplus = too_many_throws(handful, evidence, arena);
    return surplus != NULL ? surplus : "which cannot have fallen as recorded";
}

static const char *why_sum_cannot_be(const RollEvidence *evidence, Arena *arena)
{
    return arena_format(arena,
                        evidence->dice_count > 0 ? "and these dice do not add up to %d"
                                                 : "which cannot add up to %d",
                        evidence->sum.value);
}

static const char *why_dice_cannot_be(const Faults *faults, size_t roll)
{
    const RollEvidence *evidence = &faults->judged->evidence->rolls[roll];
    const size_t count = evidence->dice_count;
    if (count > 0 && !dice_are_lone_blank(evidence) &&
        !set_has(values_of(faults, faults->fit->plan->rolls[roll].number), (Value)count))
        return arena_format(faults->arena, "but %zu %s recorded", count,
                            count == 1 ? "die is" : "dice are");
    for (size_t i = 0; i < count; i++)
        if (!some_die_shows(faults, roll, evidence->dice[i]))
            return arena_format(
                faults->arena, "which cannot show %s",
                wording_numbers(set_range(evidence->dice[i].low, evidence->dice[i].high),
                                faults->arena));
    if (!evidence->sum.given)
        return "which cannot have fallen as recorded";
    return why_sum_cannot_be(evidence, faults->arena);
}

/* "the hit roll is 4 d6, but 5 dice are recorded" */
static const char *dice_fault(const Faults *faults, size_t index)
{
    Arena *arena = faults->arena;
    const Roll *roll = &faults->judged->order->rolls[index];
    const RollEvidence *evidence = &faults->judged->evidence->rolls[index];
    const char *name = wording_roll(roll, arena);
    if (roll->with_count + roll->again_count == 0)
        return arena_format(arena, "%s is %s, %s", name, dice_called_for(faults, index),
                            why_dice_cannot_be(faults, index));
    Handful handful;
    if (!judged_handful(faults->judged, index, &handful, arena))
        return arena_format(arena, "%s cannot have fallen as recorded", name);
    const char *why = why_throws_cannot_be(&handful, evidence, arena);
    return arena_format(arena, "%s is %s, %s", name, handful_words(&handful, arena),
                        why != NULL ? why : why_sum_cannot_be(evidence, arena));
}

static void report_dice(const Faults *faults, const Step *step)
{
    JudgedOrder *judged = faults->judged;
    const RollEvidence *evidence = &judged->evidence->rolls[step->index];
    const RollSlots *slots = &faults->fit->plan->rolls[step->index];
    if (judged->order->rolls[step->index].draw != NULL) {
        explain_draw(judged, step->index, faults->arena);
        faults->blamed[step->index] = true;
        return;
    }
    diagnostics_add(&judged->findings, SEVERITY_ERROR, "dice", evidence->position, "%s",
                    dice_fault(faults, step->index));
    if (evidence->dice_count > 0 &&
        (Value)evidence->dice_count < values_of(faults, slots->number).low)
        diagnostics_note_for_writer(&judged->findings,
                                    "write ? for a die that nobody wrote down, or sum=\"...\" "
                                    "for the dice added together");
    faults->blamed[step->index] = true;
    /* The modifiers have no say in which dice are thrown. */
    Slot *reads = NULL;
    Step dice = {0};
    for (size_t i = 0; i < step->reads.count; i++)
        if (step->reads.items[i] != slots->net && step->reads.items[i] != slots->made)
            *APPEND(faults->arena, reads, dice.reads.count) = step->reads.items[i];
    dice.reads.items = reads;
    explain_fix_for_fault(faults->fit, &dice, ERRORS, &judged->findings);
}

/* Shows the rolls that lead directly to a step, and takes their slips in as notes. */
static void show_rolls(const Faults *faults, const bool *rolls)
{
    JudgedOrder *judged = faults->judged;
    size_t count = 0;
    for (size_t r = 0; r < judged->order->roll_count; r++)
        count += rolls[r] && judged_working(judged, r, faults->arena) != NULL;
    Text text = text_new(faults->arena);
    for (size_t r = 0; r < judged->order->roll_count && count <= MOST_ROLLS_SHOWN; r++) {
        const char *working = rolls[r] ? judged_working(judged, r, faults->arena) : NULL;
        if (working == NULL)
            continue;
        text_separate(&text, "; ");
        if (count > 1)
            text_format(&text,
                        "%s: ", name_spoken(faults->arena, judged->order->rolls[r].heading.id));
        text_add(&text, working);
        if (!faults->blamed[r])
            explain_slip(faults->fit, faults->raised, judged, r, true);
        faults->blamed[r] = true;
    }
    if (text.length > 0)
        judged->findings.last->working = text_string(&text);
}

static const char *choosing(const Faults *faults, size_t index, const char *verb, Value value)
{
    const Result *result = &faults->judged->order->results[index];
    if (value == VALUE_NONE)
        return arena_format(faults->arena, "there was nothing to choose for \"%s\"",
                            name_spoken(faults->arena, result->heading.id));
    return arena_format(
        faults->arena, "%s %s %s for \"%s\"", chooser_name(faults->judged, index, faults->arena),
        verb, wording_values(faults->fit->state, result->type, set_of(value), faults->arena),
        name_spoken(faults->arena, result->heading.id));
}

/* Marks the nearest rolls that a step depends on, through any number of results. */
static void mark_nearest_rolls(const Faults *faults, const Step *step, bool *rolls)
{
    const Plan *plan = faults->fit->plan;
    bool *sources = ARENA_NEW(faults->arena, bool, plan->slot_count);
    bool *cut = ARENA_NEW(faults->arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *other = &plan->steps[s];
        cut[s] = other->class->is_default ? !faults->fit->givens[other->target].derived
                                          : other->class->plays || other->class->is_random;
    }
    slots_mark(step->reads, sources);
    plan_slice(plan, cut, sources, ARENA_NEW(faults->arena, bool, plan->step_count));
    for (size_t r = 0; r < plan->order->roll_count; r++) {
        rolls[r] = rolls[r] || sources[plan->rolls[r].total] || sources[plan->rolls[r].sum];
        rolls[r] = rolls[r] || (plan->rolls[r].fall != NO_SLOT && sources[plan->rolls[r].fall]);
        for (size_t i = 0; i < plan->order->rolls[r].reading_count; i++)
            rolls[r] = rolls[r] || sources[plan->rolls[r].readings + i];
    }
}

/* The same, and adds the results that the step itself reads to `results`, unless that is NULL. */
static void find_causes(const Faults *faults, const Step *step, bool *rolls, Text *results)
{
    mark_nearest_rolls(faults, step, rolls);
    if (results == NULL)
        return;
    const Plan *plan = faults->fit->plan;
    bool *sources = ARENA_NEW(faults->arena, bool, plan->slot_count);
    fit_mark_sources(faults->fit, step, false, sources);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *other = &plan->steps[s];
        if (!other->class->can_be_claimed || !sources[other->target])
            continue;
        const Value value = set_only(values_of(faults, other->target));
        const bool is_choice = plan->order->results[other->index].kind == RESULT_CHOICE;
        if (value_is_plain(value) || (is_choice && value == VALUE_NONE)) {
            text_add(results, results->length == 0 ? ", since " : " and ");
            text_add(results, is_choice ? choosing(faults, other->index, "chose", value)
                                        : judged_outcome(faults->judged, other->index, value,
                                                         faults->arena));
        }
    }
}

static const Step *step_that_makes(const Plan *plan, size_t roll)
{
    return &plan->steps[plan->rolls[roll].made_step];
}

/* Would the roll be left out whatever the earlier ones gave? */
static bool is_ruled_out_beforehand(const Faults *faults, const Step *step)
{
    const Plan *plan = faults->fit->plan;
    Value *frame = ARENA_NEW(faults->arena, Value, plan->slot_count);
    for (size_t i = 0; i < plan->slot_count; i++)
        frame[i] = i < plan->input_count ? faults->judged->working.frame[i] : VALUE_UNFILLED;
    return step->when != NULL && node_value(step->when, frame) == 0;
}

static void report_spare(const Faults *faults, const Step *step)
{
    JudgedOrder *judged = faults->judged;
    const Roll *roll = &judged->order->rolls[step->index];
    bool *rolls = ARENA_NEW(faults->arena, bool, judged->order->roll_count);
    Text since = text_new(faults->arena);
    if (!is_ruled_out_beforehand(faults, step))
        find_causes(faults, step, rolls, &since);
    diagnostics_add(&judged->findings, SEVERITY_ERROR, "result",
                    judged->evidence->rolls[step->index].position, "the rules do not call for %s%s",
                    wording_roll(roll, faults->arena), text_string(&since));
    if (roll->heading.cite != NULL)
        wording_quote(&roll->heading, &judged->findings);
    show_rolls(faults, rolls);
    explain_fix_for_fault(faults->fit, step, ERRORS, &judged->findings);
}

/* Rolls that one option or fact rules out are one mistake. Gives the error that covers them. */
static const Diagnostic *report_spare_once(const Faults *faults, const Step *step,
                                           const Diagnostic *earlier)
{
    Diagnostics *findings = &faults->judged->findings;
    const bool beforehand = is_ruled_out_beforehand(faults, step);
    if (beforehand && earlier != NULL && earlier == findings->last)
        diagnostics_note(findings, "likewise %s",
                         wording_roll(&faults->judged->order->rolls[step->index], faults->arena));
    else
        report_spare(faults, step);
    return beforehand ? findings->last : NULL;
}

static const char *denial(const Faults *faults, size_t index, Value claim)
{
    const JudgedOrder *judged = faults->judged;
    const Result *result = &judged->order->results[index];
    if (result->kind == RESULT_CHOICE && claim != VALUE_NONE)
        return choosing(faults, index, "cannot have chosen", claim);
    const char *words = wording_outcome(result, claim);
    if (words != NULL)
        return arena_format(faults->arena, "%s cannot have been %s",
                            party_name(&judged->participants.parties[result->about], faults->arena),
                            words);
    return arena_format(
        faults->arena, "the %s cannot have been %s", name_spoken(faults->arena, result->heading.id),
        wording_values(faults->fit->state, result->type, set_of(claim), faults->arena));
}

/* What was allowed, and the rule set's own words on what was chosen. */
static void note_allowed(const Faults *faults, size_t index, ValueSet allowed)
{
    JudgedOrder *judged = faults->judged;
    const Result *result = &judged->order->results[index];
    const Value claim = judged->evidence->results[index].value;
    if (allowed.mask == 0)
        diagnostics_note(&judged->findings, "there was nothing to choose");
    else
        diagnostics_note(&judged->findings,
                         set_is_single(allowed) ? "the only choice was %s" : "the choice was of %s",
                         wording_values(faults->fit->state, result->type, allowed, faults->arena));
    for (const Band *band = result->bands; band < END_OF(result->bands, result->band_count);
         band++) {
        const bool is_about_it = band->choice_count > 1 || band->choices[0] == claim;
        if (is_about_it && allowed.mask != 0 && band->heading.text != result->heading.text)
            wording_quote(&band->heading, &judged->findings);
    }
}

static void note_right_result(const Faults *faults, size_t index, ValueSet right)
{
    JudgedOrder *judged = faults->judged;
    const Result *result = &judged->order->results[index];
    right.none = false;
    if (result->kind == RESULT_CHOICE && !right.unknown)
        note_allowed(faults, index, right);
    else if (wording_outcome(result, set_only(right)) != NULL)
        diagnostics_note(&judged->findings, "by the rules, %s",
                         judged_outcome(judged, index, right.low, faults->arena));
    else if (right.mask != 0 && !right.unknown)
        diagnostics_note(&judged->findings, "by the rules, the result \"%s\" is %s",
                         name_spoken(faults->arena, result->heading.id),
                         wording_values(faults->fit->state, result->type, right, faults->arena));
}

static void report_result(const Faults *faults, const Step *step)
{
    JudgedOrder *judged = faults->judged;
    const Plan *plan = faults->fit->plan;
    const Result *result = &judged->order->results[step->index];
    const ResultClaim *claim = &judged->evidence->results[step->index];
    const ValueSet right = values_of(faults, plan->results[step->index].computed);
    const bool arises = set_only(right) != VALUE_NONE;
    const bool only_with_others = !right.unknown && set_has(right, claim->value);
    bool *rolls = ARENA_NEW(faults->arena, bool, judged->order->roll_count + 1);
    Text since = text_new(faults->arena);
    if (result->roll == NOT_FOUND)
        find_causes(faults, step, rolls, arises ? NULL : &since);
    else if (arises && claim->value != VALUE_NONE)
        rolls[result->roll] = true;
    else if (!is_ruled_out_beforehand(faults, step_that_makes(plan, result->roll)))
        find_causes(faults, step_that_makes(plan, result->roll), rolls, &since);
    diagnostics_add(&judged->findings, SEVERITY_ERROR, "result", claim->position, "%s%s",
                    denial(faults, step->index, claim->value),
                    only_with_others ? ", if the other results are as the report says"
                                     : text_string(&since));
    if (!only_with_others)
        note_right_result(faults, step->index, right);
    if (result->heading.cite != NULL)
        wording_quote(&result->heading, &judged->findings);
    show_rolls(faults, rolls);
    explain_fix_for_fault(faults->fit, step, ERRORS, &judged->findings);
}

/* Where claims only clash, any of them could take the blame: prefer one that could never be. */
static const Step *likeliest_culprit(const Faults *faults, const Step *step)
{
    const Plan *plan = faults->fit->plan;
    const ResultClaim *claims = faults->judged->evidence->results;
    if (!set_has(values_of(faults, plan->results[step->index].computed), claims[step->index].value))
        return step;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *other = &plan->steps[s];
        if (other->class->can_be_claimed && claims[other->index].given &&
            (faults->raised[s] & FLAG_RESULT) == 0 &&
            !set_has(faults->judged->results[other->index], claims[other->index].value))
            return other;
    }
    return step;
}

/* One misreading can spoil several results that come from the same dice. */
static bool follows_from_blamed(const Faults *faults, const Step *step, bool *spoiled)
{
    const size_t count = faults->judged->order->roll_count;
    if (faults->judged->order->results[step->index].roll != NOT_FOUND)
        return false;
    bool *rolls = ARENA_NEW(faults->arena, bool, count + 1);
    mark_nearest_rolls(faults, step, rolls);
    bool follows = false;
    for (size_t r = 0; r < count; r++) {
        follows = follows || (rolls[r] && spoiled[r]);
        spoiled[r] = spoiled[r] || rolls[r];
    }
    return follows;
}

void explain_wrong(const Fit *fit, const unsigned char *raised, JudgedOrder *judged)
{
    const Plan *plan = fit->plan;
    const size_t roll_count = plan->order->roll_count;
    const Faults faults = {fit, raised, judged, fit->arena,
                           ARENA_NEW(fit->arena, bool, roll_count + 1)};
    bool *spoiled = ARENA_NEW(fit->arena, bool, roll_count + 1);
    const Diagnostic *unwanted = NULL; /* the error for a roll that was ruled out beforehand */
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if ((raised[s] & FLAG_DICE) != 0)
            report_dice(&faults, step);
        if ((raised[s] & FLAG_SPARE) != 0)
            unwanted = report_spare_once(&faults, step, unwanted);
        if ((raised[s] & FLAG_RESULT) == 0)
            continue;
        if (follows_from_blamed(&faults, step, spoiled))
            diagnostics_note(
                &judged->findings, "likewise, %s",
                denial(&faults, step->index, judged->evidence->results[step->index].value));
        else
            report_result(&faults, likeliest_culprit(&faults, step));
    }
    for (size_t r = 0; r < roll_count; r++)
        if (!faults.blamed[r])
            explain_slip(fit, raised, judged, r, false);
}

void explain_rules_fault(const Fit *fit, JudgedOrder *judged)
{
    size_t row = NOT_FOUND;
    for (size_t r = 0; r < fit->found.row_count; r++) {
        if (!fit->agreeing[r])
            continue;
        if ((fit->found.rows[r].flags & FLAG_RULES) == 0)
            return;
        row = r;
    }
    const Value *witness =
        row == NOT_FOUND ? NULL : exploration_witness(&fit->found, row, fit->arena);
    for (size_t i = 0; witness != NULL && i < judged->order->result_count; i++) {
        const Value fault = witness[fit->plan->results[i].computed];
        if (fault != VALUE_GAP && fault != VALUE_OVERLAP)
            continue;
        const Result *result = &judged->order->results[i];
        const bool rolled =
            result->roll != NOT_FOUND && judged->evidence->rolls[result->roll].present;
        Diagnostic *finding = diagnostics_add(
            &judged->findings, SEVERITY_WARNING, "rules",
            rolled ? judged->evidence->rolls[result->roll].position : judged->position,
            "the rules give %s for the %s here", fault == VALUE_GAP ? "no result" : "two results",
            name_spoken(fit->arena, result->heading.id));
        if (result->roll != NOT_FOUND)
            finding->working = judged_working(judged, result->roll, fit->arena);
        const Excerpt place = source_excerpt(result->heading.position, fit->arena);
        diagnostics_note(&judged->findings, "this is %s in the rules",
                         fault == VALUE_GAP ? "a gap" : "an overlap");
        diagnostics_gloss(&judged->findings,
                          arena_format(fit->arena, " (%s:%zu)",
                                       place.file ? place.file : fit->plan->rules->heading.id,
                                       place.line),
                          "");
        diagnostics_continue(&judged->findings, ", not the players' fault");
    }
}
