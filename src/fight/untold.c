#include "fight/untold.h"

#include "engine/relevance.h"

static bool is_told(Value value)
{
    return value_is_plain(value) || value == VALUE_NONE;
}

/* Marks the unknown slots that some steps read in order to write a marked one. */
static void trace_back(const Plan *plan, StepOrder steps, const Value *frame, bool *marks)
{
    for (size_t i = steps.count; i-- > 0;) {
        const Step *step = &plan->steps[steps.items[i]];
        if (!slots_any_marked(step->writes, marks) || node_is_false(step->when, frame))
            continue;
        for (size_t r = 0; r < step->reads.count; r++)
            marks[step->reads.items[r]] |= !is_told(frame[step->reads.items[r]]);
    }
}

/* The order as the round began, asked about the marked slots. */
static ChanceQuestion ask_about(const UntoldQuestion *question, const bool *marks, Arena *arena)
{
    const Plan *plan = question->round->plan;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = (Given){.set = set_of(question->before[i]),
                            .derived = question->before[i] == VALUE_UNFILLED};
    ChanceQuestion asked = {.plan = plan, .givens = givens};
    Slot *wanted = NULL;
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (marks[slot])
            *APPEND(arena, wanted, asked.wanted.count) = slot;
    asked.wanted.items = wanted;
    return asked;
}

static bool blame_result(ChanceQuestion asked, const bool *marks, ChanceCache *cache, Untold *cause,
                         Arena *arena)
{
    const Plan *plan = asked.plan;
    for (size_t r = 0; r < plan->order->result_count; r++) {
        asked.wanted = (Slots){&plan->results[r].value, 1};
        const Distribution *chances =
            marks[plan->results[r].value] ? chances_settled(cache, &asked, arena) : NULL;
        if (chances == NULL)
            continue;
        if (distribution_has(chances, 0, VALUE_GAP))
            *cause = (Untold){UNTOLD_GAP, r};
        else if (distribution_has(chances, 0, VALUE_OVERLAP))
            *cause = (Untold){UNTOLD_OVERLAP, r};
        else if (plan->order->results[r].kind == RESULT_REPORTED &&
                 distribution_has(chances, 0, VALUE_UNKNOWN))
            *cause = (Untold){UNTOLD_REPORTED, r};
        else
            continue;
        return true;
    }
    return false;
}

/* For UNTOLD_CHITS and UNTOLD_ENDLESS. */
static bool blame_roll(const Plan *plan, const bool *marks, UntoldKind kind, Untold *cause)
{
    for (size_t r = 0; r < plan->order->roll_count; r++) {
        const Roll *roll = &plan->order->rolls[r];
        const bool is_such = kind == UNTOLD_ENDLESS
                                 ? roll->explosion != EXPLOSION_NONE
                                 : roll->draw != NULL && roll->draw->deck->per_unit;
        if (is_such && slots_any_marked(plan->steps[plan->rolls[r].throw_step].writes, marks)) {
            *cause = (Untold){kind, r};
            return true;
        }
    }
    return false;
}

/* One that the user could give comes before one that nobody can. */
static Untold blame_input(const UntoldQuestion *question, const bool *marks, const Value *frame)
{
    const RoundPlan *round = question->round;
    Untold cause = {UNTOLD_UNSET, 0};
    for (const Held *held = round->held; held < END_OF(round->held, round->held_count); held++) {
        const Slot named = question->swapped ? held->mirror : held->slot;
        if (!marks[held->slot] || frame[held->slot] != VALUE_UNKNOWN)
            continue;
        if (question->open[named])
            return (Untold){UNTOLD_OPEN, named};
        if (cause.kind == UNTOLD_UNSET)
            cause = (Untold){UNTOLD_FORGOTTEN, named};
    }
    return cause;
}

static Untold blame(const UntoldQuestion *question, Slot slot, ChanceCache *cache, Arena *arena)
{
    const RoundPlan *round = question->round;
    const Plan *plan = round->plan;
    bool *marks = ARENA_NEW(arena, bool, plan->slot_count);
    marks[slot] = true;
    trace_back(plan, round->verdict, question->after, marks);
    if (question->before == NULL)
        return blame_input(question, marks, question->after);
    trace_back(plan, round->consequences, question->after, marks);
    const ChanceQuestion asked = ask_about(question, marks, arena);
    const bool *behind = relevant_inputs(&asked, arena);
    Untold cause;
    if (blame_roll(plan, behind, UNTOLD_CHITS, &cause) ||
        blame_result(asked, behind, cache, &cause, arena))
        return cause;
    cause = blame_input(question, behind, question->before);
    if (cause.kind != UNTOLD_UNSET || blame_roll(plan, behind, UNTOLD_ENDLESS, &cause) ||
        slots_any_marked(round->thrown, marks))
        return cause;
    /* The dice were not at fault, so a consequence has forgotten something. */
    return blame_input(question, marks, question->after);
}

Untold untold_cause(const UntoldQuestion *question, Slot slot, ChanceCache *cache)
{
    Arena scratch = {0};
    const Untold cause = blame(question, slot, cache, &scratch);
    arena_free(&scratch);
    return cause;
}
