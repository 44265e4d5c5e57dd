/* A rule set binds facts and attributes to measures. game/measure.c supplies them as beliefs, so
 * they are judged like anything stated. What holds only on a board is compiled apart from its
 * order, as two small procedures. This file runs one before the order, for its requirements, and
 * board_after.c runs the other, to move the units.
 *
 * A measure between unit and target has an input for each of several units, told apart by
 * Input.place. Whatever the board has in the way is in BoardReading.cause, which findings quote. */
#include "judge/board_before.h"

#include "judge/explain/illegal.h"
#include "judge/explain/unconfirmed.h"
#include "judge/only_if.h"
#include "judge/sequence.h"

Placing placing_of(const Judging *judging)
{
    return (Placing){judging->state, judging->position, judging->attempt->locate,
                     judging->findings};
}

/* Without `to`: its length is given as 0, or it has a new facing and no length. */
static bool stays_put(const Judging *judging)
{
    for (size_t i = 0; i < judging->order->facts.count; i++)
        if (judging->order->facts.items[i].measure == BOARD_STEPS &&
            !set_is_empty(judging->facts[i]))
            return set_only(judging->facts[i]) == 0;
    return judging->attempt->move.has_facing;
}

void board_set_out(const Judging *judging)
{
    const Attempt *attempt = judging->attempt;
    const Placing placing = placing_of(judging);
    BoardView *view = ARENA_NEW(judging->arena, BoardView, 1);
    *view = (BoardView){.state = judging->state,
                        .moves = attempt_may_move(attempt, judging->state),
                        .move = attempt->move,
                        .arena = judging->arena};
    for (size_t r = 0; r < judging->order->role_count; r++) {
        const Party *party = &judging->participants->parties[r];
        if (r == 0 && party->count > 1) {
            view->several = party->units;
            view->several_count = party->count;
        }
        if (party->count != 1)
            continue;
        if (r == 0)
            view->unit = party->units[0];
        else if (role_is_target(&judging->order->roles[r]))
            view->target = party->units[0];
        placing_put(&placing, party->units[0], attempt->roles[r].at, PLACED_STATED);
        placing_face(&placing, party->units[0], attempt->roles[r].facing);
    }
    diagnostics_copy_all(judging->findings, attempt->move_problems);
    view->stays = view->moves && view->move.to.kind == GOAL_UNSAID && view->unit != NULL &&
                  view->unit->place.where == WHERE_CELL && stays_put(judging);
    if (view->stays)
        view->move.to = (Goal){GOAL_CELL, view->unit->place.cell};
    judging->participants->view = view;
}

bool board_compare_attribute(const Judging *judging, const Statement *statement, const Owner *unit)
{
    const size_t attribute = statement->attribute;
    const Placing placing = placing_of(judging);
    const Attribute *rule = &placing.state->rules->attributes[unit->kind].items[attribute];
    Belief belief;
    if (rule->measure == BOARD_UNMEASURED ||
        !measure_attribute(judging->participants->view, unit, attribute, &belief))
        return false;
    placing_compare(&placing, judging->participants->view, statement->word, unit, rule, &belief,
                    statement->set);
    return true;
}

/* One range for several units is that of one of them, and the board tells the others'. */
static bool is_stated_of_another(const Judging *judging, const BoardView *view, const Input *input)
{
    Belief all;
    return input->place != 0 && judging->facts_of_each[input->index] == NULL &&
           measure_belief(view, input->attribute, view->target, &all) &&
           !set_is_single(all.likely) &&
           !set_is_empty(set_intersection(all.likely, judging->facts[input->index]));
}

void board_fill_beliefs(const Judging *judging)
{
    const Participants *participants = judging->participants;
    const BoardView alone = {.state = judging->state, .arena = judging->arena};
    const BoardView *view = participants->view != NULL ? participants->view : &alone;
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        const size_t index = input->index;
        if (input->attribute == NULL || input->attribute->measure == BOARD_UNMEASURED)
            continue;
        if (input->kind == REFERENCE_ATTRIBUTE)
            (void)measure_attribute(view, participants->owners[input->owner], index,
                                    &participants->beliefs[i]);
        else if (set_is_empty(judging->facts[index]) || is_stated_of_another(judging, view, input))
            (void)measure_belief(view_of_one(view, input->place), input->attribute, view->target,
                                 &participants->beliefs[i]);
    }
}

BoardReading board_trace_input(const Participants *participants, size_t input)
{
    const Input *about = &participants->plan->inputs[input];
    const BoardView *view = participants->view;
    if (about->kind == REFERENCE_ATTRIBUTE)
        return measure_trace(view, about->attribute, participants->owners[about->owner]);
    return measure_trace(view_of_one(view, about->place), about->attribute, view->target);
}

Fit board_fit_open(const Judging *judging, const OrderType *procedure, const ValueSet *facts)
{
    Judging part = *judging;
    part.order = procedure;
    part.facts = facts;
    part.facts_of_each = NULL;
    part.participants = ARENA_NEW(judging->arena, Participants, 1);
    *part.participants = *judging->participants;
    participants_believe(&part);
    return fit_open(judging->state, part.participants, NULL, judging->arena);
}

static void compare_fact(const Judging *judging, size_t index, size_t place)
{
    const BoardView *view = view_of_one(judging->participants->view, place);
    const Placing placing = placing_of(judging);
    const Attribute *fact = &judging->order->facts.items[index];
    const ValueSet stated = judging_fact(judging, index, place);
    Belief belief;
    if (fact->measure != BOARD_UNMEASURED && !set_is_empty(stated) &&
        measure_belief(view, fact, view->target, &belief) &&
        !(fact->measure == BOARD_STEPS && board_has_way_of(view, set_only(stated))))
        placing_compare(&placing, view, fact->heading.id, place != 0 ? view->unit : NULL, fact,
                        &belief, stated);
}

static void compare_facts(const Judging *judging)
{
    const size_t several = judging->participants->view->several_count;
    for (size_t i = 0; i < judging->order->facts.count; i++) {
        const size_t listed = judging->facts_of_each[i] != NULL ? several : 0;
        for (size_t place = listed > 0; place <= listed; place++)
            compare_fact(judging, i, place);
    }
}

static bool stays_on_board(const Judging *judging)
{
    const BoardView *view = judging->participants->view;
    if (view->move.strays.kind != GOAL_BEYOND)
        return true;
    const char *name = view->move.to.kind == GOAL_BEYOND ? "to" : "via";
    const Placing placing = placing_of(judging);
    diagnostics_add(judging->findings, SEVERITY_ERROR, "illegal", placing_locate(&placing, name),
                    "%s",
                    placing_beyond(view->state->board, view->move.strays.cell, judging->arena));
    diagnostics_note_for_writer(judging->findings,
                                "for a unit that leaves the table, write to=\"off\"");
    placing_illustrate(view, judging->findings);
    return false;
}

static bool keeps_sequence(const Judging *judging, const Fit *fit, JudgedOrder *judged)
{
    if (judging->state->rules->phase_count == 0 || fit->plan->order->phase == NOT_FOUND)
        return true;
    judged->participants.plan = fit->plan;
    return sequence_admit(judging->state, judged, fit_phase(fit));
}

static bool rests_on_the_board(const Fit *fit)
{
    for (size_t i = 0; i < fit->plan->input_count; i++)
        if (fit->participants->beliefs[i].measured &&
            fit->participants->beliefs[i].certainty == CERTAINTY_KNOWN)
            return true;
    return false;
}

/* The order cannot have been given where its units were last seen, so that is no guide to it. */
static void drop_stale_places(const Judging *judging)
{
    State *state = judging->state;
    for (size_t r = 0; r < judging->order->role_count; r++) {
        const Party *party = &judging->participants->parties[r];
        for (size_t i = 0; i < party->count; i++) {
            Owner *unit = party->units[i];
            if (unit->place.where != WHERE_CELL || place_is_known(state, unit))
                continue;
            place_lose(state, unit, (Leeway){0}, judging->position.line);
            place_forget_facing(unit);
        }
    }
}

bool board_before_judge(const Judging *judging, JudgedOrder *judged)
{
    const BoardOrder *rules = judging->board_rules;
    compare_facts(judging);
    const bool on_board = stays_on_board(judging);
    if (rules == NULL)
        return on_board;
    Fit fit = board_fit_open(judging, &rules->before,
                             ARENA_NEW(judging->arena, ValueSet, rules->before.facts.count + 1));
    fit_find_legal(&fit);
    if (fit.found.gave_up)
        return on_board;
    explain_untested(&fit, judged);
    judging->participants->tested_on_board = rests_on_the_board(&fit);
    const bool in_sequence = keeps_sequence(judging, &fit, judged);
    if (fit.found.illegal) {
        explain_illegal(&fit, judged);
        return false;
    }
    only_if_add_provisos(&fit, judged);
    if (fit.revised && !judging->participants->view->moves)
        drop_stale_places(judging);
    return on_board && in_sequence;
}

static void doubt_if_old(const State *state, Owner *unit)
{
    if (unit->place.where == WHERE_CELL && !place_is_known(state, unit))
        place_doubt(unit);
}

static bool is_contradicted(const Judging *judging, const JudgedOrder *judged, size_t index)
{
    const BoardView *view = judging->participants->view;
    const Input *input = &judging->participants->plan->inputs[index];
    Belief belief = judging->participants->beliefs[index];
    if (input->attribute == NULL || input->attribute->measure == BOARD_UNMEASURED ||
        measure_is_of_aim(input->attribute->measure))
        return false;
    /* What the order states has hidden the board's word. */
    if (!belief.measured && input->kind == REFERENCE_FACT)
        (void)measure_belief(view_of_one(view, input->place), input->attribute, view->target,
                             &belief);
    const ValueSet shown = marginals_get(judged->working, (Slot)index);
    return belief.measured && !shown.unknown && !set_equal(belief.likely, belief.possible) &&
           set_is_empty(set_intersection(belief.likely, shown));
}

void board_doubt_contradicted(const Judging *judging, const JudgedOrder *judged)
{
    const State *state = judging->state;
    const Participants *participants = judging->participants;
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        if (!is_contradicted(judging, judged, i))
            continue;
        if (participants->plan->inputs[i].kind == REFERENCE_ATTRIBUTE) {
            doubt_if_old(state, participants->owners[participants->plan->inputs[i].owner]);
            continue;
        }
        for (size_t r = 0; r < judging->order->role_count; r++)
            for (size_t u = 0; u < participants->parties[r].count; u++)
                doubt_if_old(state, participants->parties[r].units[u]);
    }
}

void board_illustrate(const Fit *fit, const bool *inputs, Diagnostics *findings)
{
    const Participants *participants = fit->participants;
    bool any = false;
    for (size_t i = 0; i < fit->plan->input_count && participants->view != NULL; i++) {
        if (!inputs[i] || !participants->beliefs[i].measured)
            continue;
        any = true;
        if (participants->beliefs[i].certainty != CERTAINTY_KNOWN)
            continue;
        const BoardReading reading = board_trace_input(participants, i);
        placing_tell_cause(&reading, findings);
    }
    for (const Diagnostic *finding = findings->first; finding != NULL; finding = finding->next)
        if (finding->picture != NULL)
            return;
    if (any)
        placing_illustrate(participants->view, findings);
}
