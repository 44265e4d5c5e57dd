#include "replay/inquiry.h"

#include <string.h>

/* Opening one default can bring another requirement to fail, but seldom a third. */
enum { MOST_LOOSENINGS = 4 };

static void doubt_inferences(Inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        const Belief *belief = &inquiry->cast->beliefs[i];
        inquiry->givens[i] =
            (Given){.set = belief->origin == ORIGIN_INFERRED ? belief->possible : belief->likely,
                    .derived = belief->derived};
    }
}

Inquiry inquiry_open(const State *state, const Cast *cast, const Evidence *evidence, Arena *arena)
{
    const size_t count = cast->plan->input_count;
    const Belief *beliefs = cast->beliefs;
    Given *givens = ARENA_NEW(arena, Given, count);
    for (size_t i = 0; i < count; i++) {
        givens[i].set = beliefs[i].likely;
        givens[i].derived = beliefs[i].derived;
    }
    return (Inquiry){.state = state,
                     .cast = cast,
                     .plan = cast->plan,
                     .evidence = evidence,
                     .arena = arena,
                     .givens = givens};
}

Exploration inquiry_explore(const Inquiry *inquiry, const Given *givens, Purpose purpose)
{
    const Question question = {
        .plan = inquiry->plan, .givens = givens, .evidence = inquiry->evidence, .purpose = purpose};
    return explore(&question, inquiry->arena);
}

static bool all_are_named(const Cast *cast)
{
    for (size_t i = 0; i < cast->owner_count; i++)
        if (cast->owners[i]->id == NULL)
            return false;
    return true;
}

/* A nameless unit may be of any kind, so its defaults must not put later orders out of sequence. */
static const Given *without_strangers_defaults(const Inquiry *inquiry)
{
    const Plan *plan = inquiry->plan;
    const Cast *cast = inquiry->cast;
    if (all_are_named(cast))
        return inquiry->givens;
    Given *givens = ARENA_NEW(inquiry->arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        const bool is_guess = input->kind == REFERENCE_ATTRIBUTE &&
                              cast->owners[input->owner]->id == NULL &&
                              inquiry_is_assumed(inquiry, i);
        givens[i] = is_guess ? (Given){.set = cast->beliefs[i].possible} : inquiry->givens[i];
    }
    return givens;
}

Value inquiry_phase(const Inquiry *inquiry)
{
    const Plan *plan = inquiry->plan;
    const Question question = {
        .plan = plan, .givens = without_strangers_defaults(inquiry), .steps = plan->phasing};
    const Exploration found = explore(&question, inquiry->arena);
    if (found.gave_up)
        return VALUE_UNKNOWN;
    return set_only(marginals_get(exploration_marginals(&found, NULL, inquiry->arena),
                                  plan->lets[plan->order->phase]));
}

void inquiry_mark_sources(const Inquiry *inquiry, const Step *step, bool past_dice, bool *slots)
{
    const Plan *plan = inquiry->plan;
    bool *cut = ARENA_NEW(inquiry->arena, bool, 2 * plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *other = &plan->steps[s];
        cut[s] = other->kind == STEP_DERIVE
                     ? !inquiry->givens[other->target].derived
                     : !past_dice && (other->kind == STEP_THROW || other->kind == STEP_RESULT);
    }
    for (size_t i = 0; i < step->reads.count; i++)
        slots[step->reads.items[i]] = true;
    plan_slice(plan, cut, slots, cut + plan->step_count);
}

bool inquiry_is_assumed(const Inquiry *inquiry, size_t input)
{
    const Belief *belief = &inquiry->cast->beliefs[input];
    const Given *given = &inquiry->givens[input];
    if (inquiry->plan->inputs[input].kind == REFERENCE_OPTION)
        return false;
    return given->derived ? belief->certainty == CERTAINTY_ASSUMED
                          : !set_equal(given->set, belief->possible);
}

ValueSet inquiry_input(const Inquiry *inquiry, Marginals marginals, size_t input)
{
    const ValueSet set = marginals_get(marginals, (Slot)input);
    return set.unknown ? inquiry->givens[input].set : set;
}

/* The givens with the marked assumptions made loose; NULL if none of them is an assumption. */
static const Given *loosened(const Inquiry *inquiry, const bool *marked)
{
    Given *givens = ARENA_NEW(inquiry->arena, Given, inquiry->plan->input_count);
    bool any = false;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        givens[i] = inquiry->givens[i];
        if (!marked[i] || !inquiry_is_assumed(inquiry, i))
            continue;
        givens[i].loose = any = true;
        givens[i].preferred = givens[i].set;
        givens[i].set = inquiry->cast->beliefs[i].possible;
    }
    return any ? givens : NULL;
}

/* Finds the cheapest changes to the loose givens. With `to_open`, what has to change is left wholly
 * open; otherwise it takes the values found. False if nothing changed. */
static bool change_assumptions(Inquiry *inquiry, const Given *loose, Purpose purpose, bool to_open)
{
    if (loose == NULL)
        return false;
    const Exploration trial = inquiry_explore(inquiry, loose, purpose);
    if (trial.gave_up) {
        inquiry->found = trial;
        return false;
    }
    const Marginals before = exploration_marginals(&inquiry->found, NULL, inquiry->arena);
    const Marginals after =
        exploration_marginals(&trial, cheapest_rows(&trial, NULL, inquiry->arena), inquiry->arena);
    bool changed = false;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        if (!loose[i].loose)
            continue;
        const ValueSet was = loose[i].derived ? marginals_get(before, (Slot)i) : loose[i].preferred;
        const ValueSet is = marginals_get(after, (Slot)i);
        if (set_equal(set_union(was, is), was))
            continue;
        inquiry->givens[i] = (Given){.set = to_open || is.unknown ? loose[i].set : is};
        inquiry->revised = changed = true;
    }
    if (changed)
        inquiry->found = inquiry_explore(inquiry, inquiry->givens, PURPOSE_JUDGE);
    return changed;
}

static bool open_guilty_defaults(Inquiry *inquiry)
{
    const Plan *plan = inquiry->plan;
    bool *marked = ARENA_NEW(inquiry->arena, bool, plan->slot_count);
    /* Those that fail only sometimes may have taken away the rows that would have passed. */
    for (size_t s = 0; s < plan->first_consequence; s++)
        if ((inquiry->found.seen[s] & SEEN_FAIL) != 0)
            inquiry_mark_sources(inquiry, &plan->steps[s], true, marked);
    /* A change that meets one requirement may need a second to keep the unit a possible one. */
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        bool touched = false;
        for (size_t i = 0; i < step->reads.count && step->kind == STEP_REQUIRE; i++)
            touched = touched || (marked[step->reads.items[i]] &&
                                  plan->order->requires[step->index].invariant);
        if (touched)
            inquiry_mark_sources(inquiry, step, false, marked);
    }
    return change_assumptions(inquiry, loosened(inquiry, marked), PURPOSE_JUDGE, true);
}

void inquiry_find_legal(Inquiry *inquiry)
{
    inquiry->found = inquiry_explore(inquiry, inquiry->givens, PURPOSE_JUDGE);
    for (int round = 0; round < MOST_LOOSENINGS; round++)
        if (inquiry->found.gave_up || !inquiry->found.illegal || !open_guilty_defaults(inquiry))
            break;
}

static void vouch(Inquiry *inquiry)
{
    const Plan *plan = inquiry->plan;
    bool *marked = ARENA_NEW(inquiry->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        const ListedModifier *listed =
            step->kind == STEP_MODIFIER ? inquiry->evidence->rolls[step->index].listed : NULL;
        if (listed != NULL && listed[step->part].times > 0)
            inquiry_mark_sources(inquiry, step, false, marked);
    }
    change_assumptions(inquiry, loosened(inquiry, marked), PURPOSE_VOUCH, false);
}

static bool any_kept_without(const Inquiry *inquiry, unsigned flags)
{
    for (size_t r = 0; r < inquiry->found.row_count; r++)
        if (inquiry->kept[r] && (inquiry->found.rows[r].flags & flags) == 0)
            return true;
    return false;
}

/* Drops the rows with any of `flags`, unless that would leave none. */
static bool keep_without(Inquiry *inquiry, unsigned flags)
{
    if (!any_kept_without(inquiry, flags))
        return false;
    for (size_t r = 0; r < inquiry->found.row_count; r++)
        inquiry->kept[r] = inquiry->kept[r] && (inquiry->found.rows[r].flags & flags) == 0;
    return true;
}

static void sift(Inquiry *inquiry)
{
    const size_t count = inquiry->found.row_count;
    inquiry->kept = ARENA_NEW(inquiry->arena, bool, 2 * count + 1);
    inquiry->agreeing = inquiry->kept + count;
    memset(inquiry->kept, true, count);
    const bool dice_fit = keep_without(inquiry, FLAG_DICE);
    const bool rolls_fit = keep_without(inquiry, FLAG_SPARE);
    inquiry->wrong = !dice_fit || !rolls_fit || !any_kept_without(inquiry, FLAG_RESULT);
    inquiry->slip = !any_kept_without(inquiry, FLAG_RESULT | FLAG_MODIFIER | FLAG_WORKING);
    keep_without(inquiry, FLAG_MODIFIER | FLAG_WORKING);
    for (size_t r = 0; r < count; r++)
        inquiry->agreeing[r] =
            inquiry->kept[r] && (inquiry->found.rows[r].flags & FLAG_RESULT) == 0;
}

static void hold_once(Inquiry *inquiry)
{
    inquiry_find_legal(inquiry);
    if (!inquiry->found.gave_up && !rows_without(&inquiry->found, FLAG_MODIFIER, inquiry->arena))
        vouch(inquiry);
    sift(inquiry);
}

static bool leans_on_inference(const Inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->plan->input_count; i++)
        if (inquiry->cast->beliefs[i].origin == ORIGIN_INFERRED)
            return true;
    return false;
}

void inquiry_hold(Inquiry *inquiry)
{
    hold_once(inquiry);
    if ((inquiry->wrong || inquiry->slip) && !inquiry->found.gave_up &&
        leans_on_inference(inquiry)) {
        doubt_inferences(inquiry);
        inquiry->revised = true;
        hold_once(inquiry);
    }
}
