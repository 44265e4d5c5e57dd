#include "judge/board_before.h"

#include "judge/explain_illegal.h"
#include "judge/only_if.h"
#include "judge/verdict.h"
#include "replay/read_attribute.h"

#include <string.h>

enum { MOST_WAYPOINTS = 1000 };

const BoardOrder *board_rules_of(const Judging *judging)
{
    const Rules *rules = judging->judge->state->rules;
    for (size_t i = 0; i < rules->order_count; i++)
        if (judging->order == &rules->orders[i] && rules->board.orders[i].present)
            return &rules->board.orders[i];
    return NULL;
}

const char *board_role_word(const Judging *judging, size_t role, const char *word)
{
    return arena_format(judging->arena, "%s.%s", judging->order->roles[role].heading.id, word);
}

/* Under rules that say nothing of boards, or outside the rules, any order may be a move. */
static bool may_move(const Judging *judging)
{
    const State *state = judging->judge->state;
    const BoardOrder *rules = board_rules_of(judging);
    Diagnostics ignored = {.arena = judging->arena};
    return (rules != NULL && rules->moves) ||
           (state->board != NULL && !state->rules->board.present) ||
           field_flag(judging->tag, "house", &ignored);
}

/* NULL if the order lacks it, or has a fact of that name. */
static const char *move_word(const Judging *judging, const char *name)
{
    const bool is_fact = name_table_find(&judging->order->facts.names, name) != NOT_FOUND;
    return is_fact ? NULL : field_text(judging->tag, name);
}

bool board_has_word(const Judging *judging, const char *name)
{
    if (name_equal(name, "to") || name_equal(name, "via") || name_equal(name, "facing"))
        return may_move(judging);
    const BoardOrder *rules = board_rules_of(judging);
    for (size_t i = 0; rules != NULL && i < rules->effect_count; i++)
        if (name_equal(name, board_role_word(judging, rules->effects[i].role, "to")))
            return true;
    for (size_t r = 0; r < judging->order->role_count; r++)
        if (name_equal(name, board_role_word(judging, r, "at")) ||
            name_equal(name, board_role_word(judging, r, "facing")))
            return true;
    return false;
}

static Placing placing_of(const Judging *judging)
{
    return (Placing){judging->judge->state, judging->tag, judging->findings};
}

static void read_via(const Judging *judging, BoardView *view)
{
    const Placing placing = placing_of(judging);
    const char *rest = move_word(judging, "via");
    for (const char *item = NULL; rest && (item = field_next_item(&rest, judging->arena));) {
        if (view->via_count == MOST_WAYPOINTS) {
            field_refuse(judging->findings, "limit", judging->tag, "via",
                         "this list is too long: the limit is %d", MOST_WAYPOINTS);
            return;
        }
        const Goal goal = placing_goal(&placing, "via", item);
        if (goal.kind == GOAL_CELL)
            *APPEND(judging->arena, view->via, view->via_count) = goal.cell;
        else if (goal.kind == GOAL_BEYOND && view->strays.kind == GOAL_UNSAID)
            view->strays = goal;
    }
}

/* Without `to`: its length is given as 0, or it has a new facing and no length. */
static bool stays_put(const Judging *judging, const BoardView *view)
{
    for (size_t i = 0; i < judging->order->facts.count; i++) {
        const Attribute *fact = &judging->order->facts.items[i];
        const char *text = field_text(judging->tag, fact->heading.id);
        ValueSet steps;
        if (fact->measure == BOARD_STEPS && text != NULL)
            return type_read(fact->type, text, &steps) && set_only(steps) == 0;
    }
    return view->has_facing;
}

static void read_move(const Judging *judging, BoardView *view)
{
    const Placing placing = placing_of(judging);
    view->moves = true;
    view->to = placing_goal(&placing, "to", move_word(judging, "to"));
    view->has_facing =
        move_word(judging, "facing") != NULL && placing_facing(&placing, "facing", &view->facing);
    read_via(judging, view);
    if (view->to.kind == GOAL_BEYOND)
        view->strays = view->to;
    view->stays = view->to.kind == GOAL_UNSAID && view->unit != NULL &&
                  view->unit->place.where == WHERE_CELL && stays_put(judging, view);
    if (view->stays)
        view->to = (Goal){GOAL_CELL, view->unit->place.cell};
}

static bool has_dotted_word(const XmlTag *tag)
{
    for (size_t i = 0; i < tag->attribute_count; i++)
        if (strchr(tag->attributes[i].name, '.') != NULL)
            return true;
    return false;
}

void board_read_words(Judging *judging)
{
    const Placing placing = placing_of(judging);
    BoardView *view = ARENA_NEW(judging->arena, BoardView, 1);
    *view = (BoardView){.state = placing.state, .arena = judging->arena};
    for (size_t r = 0; r < judging->order->role_count; r++) {
        const Party *party = &judging->participants->parties[r];
        if (party->count != 1)
            continue;
        if (r == 0)
            view->unit = party->units[0];
        else if (role_is_target(&judging->order->roles[r]))
            view->target = party->units[0];
        if (has_dotted_word(judging->tag))
            placing_read(&placing, party->units[0], board_role_word(judging, r, "at"),
                         board_role_word(judging, r, "facing"), PLACED_STATED);
    }
    if (may_move(judging))
        read_move(judging, view);
    judging->participants->view = view;
}

bool board_compare_attribute(const Judging *judging, const char *name, const Owner *unit,
                             size_t attribute, ValueSet stated)
{
    const Placing placing = placing_of(judging);
    const Attribute *rule = &placing.state->rules->attributes[unit->kind].items[attribute];
    Belief belief;
    if (rule->measure == BOARD_UNMEASURED ||
        !measure_attribute(judging->participants->view, unit, attribute, &belief))
        return false;
    placing_compare(&placing, judging->participants->view, name, unit, rule, &belief, stated);
    return true;
}

/* A fact that measures one unit, such as cover, is about the target. */
static const Owner *subject_of(const BoardView *view, const Attribute *fact)
{
    return (int)fact->measure >= BOARD_FIRST_OF_MOVE ? NULL : view->target;
}

void board_fill_beliefs(const Judging *judging)
{
    const Participants *participants = judging->participants;
    const BoardView alone = {.state = judging->judge->state, .arena = judging->arena};
    const BoardView *view = participants->view != NULL ? participants->view : &alone;
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        const size_t index = input->index;
        if (input->attribute == NULL || input->attribute->measure == BOARD_UNMEASURED)
            continue;
        if (input->kind == REFERENCE_ATTRIBUTE)
            (void)measure_attribute(view, participants->owners[input->owner], index,
                                    &participants->beliefs[i]);
        else if (set_is_empty(judging->facts[index]))
            (void)measure_belief(view, input->attribute, subject_of(view, input->attribute),
                                 &participants->beliefs[i]);
    }
}

BoardReading board_trace_input(const Participants *participants, size_t input)
{
    const Input *about = &participants->plan->inputs[input];
    return measure_trace(participants->view, about->attribute,
                         about->kind == REFERENCE_ATTRIBUTE
                             ? participants->owners[about->owner]
                             : subject_of(participants->view, about->attribute));
}

Fit board_fit_open(const Judging *judging, const OrderType *procedure, ValueSet *facts)
{
    Judging part = *judging;
    part.order = procedure;
    part.facts = facts;
    part.participants = ARENA_NEW(judging->arena, Participants, 1);
    *part.participants = *judging->participants;
    participants_believe(&part);
    return fit_open(judging->judge->state, part.participants, NULL, judging->arena);
}

/* A stated length is as good as the direct one if it is that of the way round the enemy. */
static bool is_the_way_round(const BoardView *view, const Attribute *fact, ValueSet stated)
{
    BoardReading reading = reading_of_view(view);
    return fact->measure == BOARD_STEPS &&
           (set_equal(measure_move(&reading, BOARD_STEPS_ROUND_ENEMY), stated) ||
            set_equal(measure_move(&reading, BOARD_STEPS_ROUND_CONTACT), stated));
}

static void compare_facts(const Judging *judging)
{
    const BoardView *view = judging->participants->view;
    const Placing placing = placing_of(judging);
    for (size_t i = 0; i < judging->order->facts.count; i++) {
        const Attribute *fact = &judging->order->facts.items[i];
        Belief belief;
        if (fact->measure != BOARD_UNMEASURED && !set_is_empty(judging->facts[i]) &&
            measure_belief(view, fact, subject_of(view, fact), &belief) &&
            !is_the_way_round(view, fact, judging->facts[i]))
            placing_compare(&placing, view, fact->heading.id, NULL, fact, &belief,
                            judging->facts[i]);
    }
}

static bool stays_on_board(const Judging *judging)
{
    const BoardView *view = judging->participants->view;
    if (view->strays.kind != GOAL_BEYOND)
        return true;
    const char *name = view->to.kind == GOAL_BEYOND ? "to" : "via";
    diagnostics_add(judging->findings, SEVERITY_ERROR, "illegal",
                    xml_attribute_position(judging->tag->position, name), "%s",
                    placing_beyond(view->state->board, view->strays.cell, judging->arena));
    diagnostics_note(judging->findings, "for a unit that leaves the table, write to=\"off\"");
    placing_illustrate(view, judging->findings);
    return false;
}

static bool keeps_sequence(const Judging *judging, const Fit *fit, JudgedOrder *judged)
{
    const Judge *judge = judging->judge;
    if (judge->in_sequence == NULL || fit->plan->order->phase == NOT_FOUND)
        return true;
    judged->participants.plan = fit->plan;
    return judge->in_sequence(judge->context, judged, fit_phase(fit));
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
    State *state = judging->judge->state;
    for (size_t r = 0; r < judging->order->role_count; r++) {
        const Party *party = &judging->participants->parties[r];
        for (size_t i = 0; i < party->count; i++) {
            Owner *unit = party->units[i];
            if (unit->place.where != WHERE_CELL || place_is_known(state, unit))
                continue;
            place_lose(state, unit, (Leeway){0}, judging->tag->position.line);
            place_forget_facing(unit);
        }
    }
}

bool board_before_judge(const Judging *judging, JudgedOrder *judged)
{
    const BoardOrder *rules = board_rules_of(judging);
    compare_facts(judging);
    const bool on_board = stays_on_board(judging);
    if (rules == NULL)
        return on_board;
    Fit fit = board_fit_open(judging, &rules->before,
                             ARENA_NEW(judging->arena, ValueSet, rules->before.facts.count + 1));
    fit_find_legal(&fit);
    if (fit.found.gave_up)
        return on_board;
    verdict_list_untested(&fit, judged);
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
        (void)measure_belief(view, input->attribute, subject_of(view, input->attribute), &belief);
    const ValueSet shown = marginals_get(judged->working, (Slot)index);
    return belief.measured && !shown.unknown && !set_equal(belief.likely, belief.possible) &&
           set_is_empty(set_intersection(belief.likely, shown));
}

void board_doubt_contradicted(const Judging *judging, const JudgedOrder *judged)
{
    const State *state = judging->judge->state;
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

void board_illustrate(const Fit *fit, Diagnostics *findings)
{
    for (const Diagnostic *finding = findings->first; finding != NULL; finding = finding->next)
        if (finding->picture != NULL)
            return;
    if (fit->participants->view != NULL)
        placing_illustrate(fit->participants->view, findings);
}
