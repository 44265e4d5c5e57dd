#include "fight/round_plan.h"

enum { MOST_CHOICES = 10000 }; /* of numbers of dice, taken together */

Value given_as_held(const Given *given)
{
    return given->derived ? VALUE_UNFILLED : set_only(given->set);
}

static StepOrder list_steps(const Plan *plan, const bool *chosen, Arena *arena)
{
    StepOrder order = {0};
    for (size_t s = 0; s < plan->step_count; s++)
        if (chosen[s])
            *APPEND(arena, order.items, order.count) = s;
    return order;
}

static Slots list_slots(const Plan *plan, const bool *chosen, Arena *arena)
{
    Slot *items = NULL;
    size_t count = 0;
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (chosen[slot])
            *APPEND(arena, items, count) = slot;
    return (Slots){items, count};
}

static Slot mirror_of(const RoundPlan *round, Slot input)
{
    const Plan *plan = round->plan;
    const size_t *mirrors = round->bout->terms.mirror_references;
    const Reference *references = plan->order->references;
    for (Slot i = 0; mirrors != NULL && i < plan->input_count; i++)
        if (plan->inputs[i].reference ==
            &references[mirrors[plan->inputs[input].reference - references]])
            return i;
    return input;
}

/* Gives the slots that say whether the fight is over. */
static bool *find_goals(RoundPlan *round, Arena *arena)
{
    const Plan *plan = round->plan;
    const FightTerms *terms = &round->bout->terms;
    bool *goals = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t i = 0; i < 2; i++) {
        round->strengths[i] = plan->lets[terms->strengths[i]];
        goals[round->strengths[i]] = true;
        round->untils[i] = terms->untils[i] == NOT_FOUND ? NO_SLOT : plan->lets[terms->untils[i]];
        if (round->untils[i] != NO_SLOT)
            goals[round->untils[i]] = true;
    }
    for (size_t i = 0; i < plan->rules->ending_count; i++) {
        const NamedEnding *ending = &plan->rules->endings[i];
        if (ending->order != terms->order)
            continue;
        *APPEND(arena, round->endings, round->ending_count) =
            (EndingTest){ending, plan->lets[ending->when]};
        goals[plan->lets[ending->when]] = true;
    }
    return goals;
}

/* The goals, and the formulas behind them that no die has a part in, are worked out afresh. Marks
 * in `read` all that they read. */
static void find_verdict(RoundPlan *round, const bool *goals, bool *read, Arena *arena)
{
    const Plan *plan = round->plan;
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = plan->first_consequence; s-- > 0;) {
        const Step *step = &plan->steps[s];
        if (!step->class->is_formula && !step->class->is_default)
            continue;
        steps[s] = goals[step->target] || (read[step->target] && !step->chancy);
        if (steps[s])
            slots_mark(step->reads, read);
    }
    round->verdict = list_steps(plan, steps, arena);
}

/* Marks what a requirement's words show, if it needs no dice. */
static void mark_message(const Plan *plan, const Step *step, bool *read, Arena *arena)
{
    bool *shown = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t i = 0; i < plan->order->requires[step->index].phrase_count; i++)
        node_mark(step->phrases[i], shown);
    for (Slot slot = 0; slot < plan->slot_count; slot++) {
        const size_t source = shown[slot] ? step_writing(plan, slot) : NOT_FOUND;
        read[slot] |= shown[slot] && (source == NOT_FOUND || !plan->steps[source].chancy);
    }
}

/* Marks in `read` all that the tests read. */
static bool *find_tests(const Plan *plan, bool *read, Arena *arena)
{
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (!step->class->can_forbid || step->chancy ||
            plan->order->requires[step->index].only_note)
            continue;
        steps[s] = true;
        slots_mark(step->reads, read);
    }
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (steps[s])
            mark_message(plan, &plan->steps[s], read, arena);
    plan_slice(plan, NULL, read, steps);
    return steps;
}

static bool is_number_of_dice(const Plan *plan, Slot slot)
{
    for (size_t r = 0; r < plan->order->roll_count; r++) {
        const Node *number = plan->rolls[r].number_node;
        if (number != NULL && number->kind == EXPR_INPUT && number->slot == slot)
            return true;
    }
    return false;
}

static void find_chosen(RoundPlan *round, const bool *tested, Slots by, Arena *arena)
{
    const Plan *plan = round->plan;
    bool *chosen = ARENA_NEW(arena, bool, plan->slot_count);
    size_t choices = 1;
    for (Slot i = 0; i < plan->input_count; i++) {
        const Given *given = &round->bout->situation.givens[i];
        const size_t count = given->derived ? 1 : set_count(given->set);
        chosen[i] = plan->inputs[i].kind == REFERENCE_FACT && tested[i] && count > 1 &&
                    count <= MOST_CHOICES / choices && !slots_have(by, i) &&
                    is_number_of_dice(plan, i);
        choices *= chosen[i] ? count : 1;
    }
    round->chosen = list_slots(plan, chosen, arena);
}

/* Marks the steps and slots on which the marked slots depend, in this round or an earlier one. */
static void trace_rounds(const RoundPlan *round, const Slot *mirrors, bool *slots, bool *steps)
{
    const Plan *plan = round->plan;
    for (bool grew = true; grew;) {
        grew = false;
        plan_slice(plan, NULL, slots, steps);
        for (Slot i = 0; i < plan->input_count; i++)
            if (slots[i] && !slots[mirrors[i]])
                grew = slots[mirrors[i]] = true;
        for (size_t s = plan->step_count; s-- > plan->first_consequence;)
            if (!steps[s] && slots_any_marked(plan->steps[s].writes, slots)) {
                grew = steps[s] = true;
                slots_mark(plan->steps[s].reads, slots);
            }
    }
}

static Slot refill_of(const Plan *plan, const Deck *deck)
{
    for (Slot i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].attribute == &plan->rules->attributes[OWNER_TURN].items[deck->refill])
            return i;
    return NO_SLOT;
}

/* Holds one more deck, if a needed step draws from it. Every draw from it then counts, so it marks
 * in `read` what they all take. False if there is none. */
static bool hold_deck(RoundPlan *round, const bool *needed, bool *read, Arena *arena)
{
    const Plan *plan = round->plan;
    const size_t *const *drawn = round->bout->terms.cards_drawn;
    const Deck *deck = NULL;
    for (size_t r = 0; r < plan->order->roll_count && deck == NULL; r++) {
        if (drawn[r] == NULL || !needed[plan->rolls[r].throw_step])
            continue;
        deck = plan->order->rolls[r].draw->deck;
        for (size_t d = 0; d < round->deck_count; d++)
            deck = round->decks[d].deck == deck ? NULL : deck;
    }
    if (deck == NULL)
        return false;
    const Slot refill = refill_of(plan, deck);
    for (size_t holder = 0; holder <= deck->per_side; holder++) {
        *APPEND(arena, round->decks, round->deck_count) =
            (HeldDeck){deck, holder, round->card_count, holder == 0 ? refill : NO_SLOT};
        round->card_count += deck->card_count;
    }
    if (refill != NO_SLOT)
        read[refill] = true;
    for (size_t r = 0; r < plan->order->roll_count; r++)
        if (drawn[r] != NULL && plan->order->rolls[r].draw->deck == deck)
            for (size_t k = 0; k < deck->card_count; k++)
                read[plan->lets[drawn[r][k]]] = true;
    return true;
}

/* What is stated of the turn, or of a unit for one order, is as good as a fact, and so it holds in
 * every round unless the order itself changes it. */
static Carry carry_of(const Plan *plan, Slot slot, Slot mirror)
{
    const Input *input = &plan->inputs[slot];
    if (input->kind != REFERENCE_ATTRIBUTE)
        return CARRY_KEEP;
    const Attribute *attribute = input->attribute;
    const bool of_turn = plan->order->paths[input->reference->path].owner == OWNER_TURN;
    const bool is_written = input->written != NO_SLOT || plan->inputs[mirror].written != NO_SLOT;
    if (of_turn && name_equal(attribute->heading.id, "number") &&
        attribute->type->kind == TYPE_NUMBER)
        return CARRY_COUNT;
    if (of_turn || attribute->lasts == LASTS_ORDER)
        return is_written ? CARRY_RENEW : CARRY_KEEP;
    return attribute->lasts == LASTS_HALF || attribute->lasts == LASTS_TURN ? CARRY_RENEW
                                                                            : CARRY_KEEP;
}

static void sort_steps(RoundPlan *round, const bool *needed, const bool *tests, bool *read_later,
                       Arena *arena)
{
    const Plan *plan = round->plan;
    bool *facts = ARENA_NEW(arena, bool, plan->step_count);
    bool *consequences = ARENA_NEW(arena, bool, plan->step_count);
    bool *chancy = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        consequences[s] = needed[s] && s >= plan->first_consequence;
        facts[s] = needed[s] && !consequences[s] && !step->chancy && !tests[s];
        if (consequences[s])
            slots_mark(step->reads, read_later);
        if (s < plan->first_consequence && step->chancy)
            slots_mark(step->writes, chancy);
    }
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        chancy[slot] = chancy[slot] && read_later[slot];
    round->tests = list_steps(plan, tests, arena);
    round->facts = list_steps(plan, facts, arena);
    round->consequences = list_steps(plan, consequences, arena);
    round->thrown = list_slots(plan, chancy, arena);
}

RoundPlan *round_plan_new(const Bout *bout, Slots by, Arena *arena)
{
    const Plan *plan = bout->situation.plan;
    RoundPlan *round = ARENA_NEW(arena, RoundPlan, 1);
    *round = (RoundPlan){.bout = bout, .plan = plan};
    bool *read_later = ARENA_NEW(arena, bool, plan->slot_count);
    find_verdict(round, find_goals(round, arena), read_later, arena);
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    const bool *tests = find_tests(plan, slots, arena);
    find_chosen(round, slots, by, arena);

    Slot *mirrors = ARENA_NEW(arena, Slot, plan->input_count);
    for (Slot i = 0; i < plan->input_count; i++)
        mirrors[i] = mirror_of(round, i);
    bool *needed = ARENA_NEW(arena, bool, plan->step_count);
    do {
        for (Slot slot = 0; slot < plan->slot_count; slot++)
            slots[slot] = slots[slot] || read_later[slot];
        trace_rounds(round, mirrors, slots, needed);
    } while (hold_deck(round, needed, read_later, arena));
    sort_steps(round, needed, tests, read_later, arena);

    for (Slot i = 0; i < plan->input_count; i++) {
        const Given fresh = given_by_default(&plan->inputs[i]);
        if (slots[i] && !slots_have(round->chosen, i))
            *APPEND(arena, round->held, round->held_count) =
                (Held){i, mirrors[i], carry_of(plan, i, mirrors[i]), given_as_held(&fresh),
                       slots_have(round->thrown, i)};
    }
    return round;
}
