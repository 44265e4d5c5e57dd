#include "judge/verdict.h"

#include "engine/chances.h"
#include "judge/consequences.h"
#include "judge/explain_illegal.h"
#include "judge/explain_unconfirmed.h"
#include "judge/explain_wrong.h"
#include "judge/obstacle.h"
#include "judge/only_if.h"

void verdict_list_untested(const Inquiry *inquiry, JudgedOrder *judged)
{
    const Plan *plan = inquiry->plan;
    if ((inquiry->found.ever_seen & (SEEN_FAIL | SEEN_UNKNOWN)) == 0)
        return;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const unsigned seen = inquiry->found.seen[s];
        if (seen == SEEN_FAIL || (seen & (SEEN_FAIL | SEEN_UNKNOWN)) == 0)
            continue;
        const Require *require = &plan->order->requires[plan->steps[s].index];
        bool listed = require->invariant;
        for (size_t i = 0; i < judged->untested_count; i++)
            listed = listed || name_equal(judged->untested[i]->heading.id, require->heading.id);
        if (!listed)
            *APPEND(inquiry->arena, judged->untested, judged->untested_count) = require;
    }
}

/* Listed modifiers tell us the situation; dice and results must not, or luck would be hidden. */
static const Given *situation_of(const Inquiry *inquiry)
{
    const Marginals marginals = exploration_marginals(
        &inquiry->found, rows_without(&inquiry->found, FLAG_MODIFIER, inquiry->arena),
        inquiry->arena);
    if (marginals.varying == NULL)
        return inquiry->givens;
    Given *givens = ARENA_NEW(inquiry->arena, Given, inquiry->plan->input_count);
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        givens[i] = inquiry->givens[i];
        if (!givens[i].derived)
            givens[i].set = inquiry_input(inquiry, marginals, i);
    }
    return givens;
}

static const ValueSet *results_in(const Inquiry *inquiry, Marginals marginals, bool as_computed)
{
    const size_t count = inquiry->plan->order->result_count;
    ValueSet *sets = ARENA_NEW(inquiry->arena, ValueSet, count + 1);
    for (size_t i = 0; i < count; i++) {
        const ResultSlots *slots = &inquiry->plan->results[i];
        sets[i] = marginals_get(marginals, as_computed ? slots->computed : slots->value);
    }
    return sets;
}

/* An illegal order stays illegal, however open the rest of it is. */
static bool give_up(const Exploration *exploration, JudgedOrder *judged, Arena *arena)
{
    const Plan *plan = judged->cast.plan;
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
static bool adopt(const Inquiry *inquiry, JudgedOrder *judged)
{
    Arena *arena = inquiry->arena;
    const Exploration adopted = inquiry_explore(inquiry, inquiry->givens, PURPOSE_ADOPT);
    if (adopted.gave_up)
        return give_up(&adopted, judged, arena);
    size_t best = 0;
    judged->working = exploration_marginals(&adopted, cheapest_rows(&adopted, &best, arena), arena);
    judged->adopted = results_in(inquiry, judged->working, false);
    const unsigned char *raised = exploration_raised(&adopted, best, arena);
    if (judged->verdict != VERDICT_ILLEGAL)
        fault_report_all(inquiry, raised, judged);
    if (!has_slips(raised, inquiry->plan->first_consequence))
        return aftermath_apply(inquiry, NULL, judged);

    /* A result that they did not write down may have gone by their sums rather than ours. */
    const Exploration believed = inquiry_explore(inquiry, inquiry->givens, PURPOSE_BELIEVE);
    if (believed.gave_up)
        return false;
    const Marginals theirs =
        exploration_marginals(&believed, cheapest_rows(&believed, NULL, arena), arena);
    return aftermath_apply(inquiry, &theirs, judged);
}

static bool all_kept_agree(const Inquiry *inquiry)
{
    for (size_t r = 0; r < inquiry->found.row_count; r++)
        if (inquiry->kept[r] != inquiry->agreeing[r])
            return false;
    return true;
}

bool verdict_reach(Casting *casting, JudgedOrder *judged, bool illegal)
{
    const State *state = casting->judge->state;
    Arena *arena = casting->arena;
    Inquiry inquiry = inquiry_open(state, &judged->cast, judged->evidence, arena);
    inquiry_hold(&inquiry);
    if (!inquiry.found.gave_up)
        verdict_list_untested(&inquiry, judged);
    const bool breaks_requirement = !inquiry.found.gave_up && inquiry.found.illegal;
    if (breaks_requirement)
        breach_report_all(&inquiry, judged);
    illegal = illegal || breaks_requirement;
    judged->verdict = illegal ? VERDICT_ILLEGAL : inquiry.wrong ? VERDICT_WRONG : VERDICT_SLIP;
    if (inquiry.found.gave_up || inquiry.only_breaches)
        return give_up(&inquiry.found, judged, arena);
    const Marginals kept = exploration_marginals(&inquiry.found, inquiry.kept, arena);
    judged->results = results_in(&inquiry, kept, true);
    judged->givens = situation_of(&inquiry);

    /* The game goes on from the state that the players must have had in mind. */
    const bool is_held_again = breaks_requirement && obstacles_give_up(casting, &inquiry);
    if (is_held_again) {
        casting_finish(casting);
        inquiry = inquiry_open(state, &judged->cast, judged->evidence, arena);
        inquiry_hold(&inquiry);
        if (inquiry.found.gave_up || inquiry.only_breaches)
            return give_up(&inquiry.found, judged, arena);
    }
    only_if_add_provisos(&inquiry, judged);
    if (inquiry.wrong || inquiry.slip)
        return adopt(&inquiry, judged);

    judged->working = !is_held_again && all_kept_agree(&inquiry)
                          ? kept
                          : exploration_marginals(&inquiry.found, inquiry.agreeing, arena);
    /* With nothing open, the two differ only at a gap or an overlap, or where there is no answer.
     */
    const bool is_plain =
        !is_held_again && judged->working.varying == NULL && inquiry.found.rows[0].flags == 0;
    judged->adopted = is_plain ? judged->results : results_in(&inquiry, judged->working, false);
    if (!illegal) {
        remark_on(&inquiry, kept, judged);
        fault_report_rules(&inquiry, judged);
        breach_note_all(&inquiry, judged);
    }
    return aftermath_apply(&inquiry, NULL, judged);
}
