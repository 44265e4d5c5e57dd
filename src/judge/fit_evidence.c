#include "judge/fit_evidence.h"

#include "engine/too_open.h"
#include "judge/outright.h"

#include <string.h>

/* Opening one default can bring another requirement to fail, but seldom a third. */
enum { MOST_LOOSENINGS = 4 };

static void doubt_inferences(Inquiry *inquiry)
{
    inquiry->provisos = NULL;
    inquiry->proviso_count = 0;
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
    const Question question = {.plan = inquiry->plan,
                               .givens = givens,
                               .evidence = inquiry->evidence,
                               .purpose = purpose,
                               .steps = inquiry->steps,
                               .budget = inquiry->budget};
    return explore_unless_too_open(inquiry->state->too_open, &question, inquiry->arena);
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

bool inquiry_supposes(const Inquiry *inquiry, size_t input)
{
    for (size_t i = 0; i < inquiry->proviso_count; i++)
        if (inquiry->provisos[i].input == input && inquiry->provisos[i].kind == PROVISO_SUPPOSED)
            return true;
    return false;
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

typedef enum {
    REVISE_TO_BE_LEGAL,
    REVISE_BY_MODIFIERS, /* a listed modifier is the report's own word, so it needs no proviso */
    REVISE_TO_FIT
} Revision;

/* Finds the cheapest changes to the loose givens. What a listed modifier changes takes the values
 * found. Anything else that has to change is left wholly open. False if nothing changed. */
static bool change_assumptions(Inquiry *inquiry, const Given *loose, Revision revision)
{
    static const Purpose purposes[] = {[REVISE_TO_BE_LEGAL] = PURPOSE_JUDGE,
                                       [REVISE_BY_MODIFIERS] = PURPOSE_VOUCH,
                                       [REVISE_TO_FIT] = PURPOSE_ADOPT};
    if (loose == NULL)
        return false;
    Arena *arena = inquiry->arena;
    const Exploration trial = inquiry_explore(inquiry, loose, purposes[revision]);
    if (trial.gave_up) {
        if (revision == REVISE_TO_BE_LEGAL || !inquiry->found.illegal)
            inquiry->found = trial;
        return false;
    }
    size_t best = 0;
    const Marginals before = exploration_marginals(&inquiry->found, NULL, arena);
    const Marginals after =
        exploration_marginals(&trial, cheapest_rows(&trial, &best, arena), arena);
    /* Where it takes several changes at once, one set of them stands for all in the provisos. */
    const unsigned changes = row_changes(&trial.rows[best]);
    const Value *example = revision != REVISE_BY_MODIFIERS && changes > 1
                               ? exploration_witness(&trial, best, arena)
                               : NULL;
    const size_t group = inquiry->proviso_count;
    bool changed = false;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        if (!loose[i].loose)
            continue;
        const ValueSet was = loose[i].derived ? marginals_get(before, (Slot)i) : loose[i].preferred;
        const ValueSet is = marginals_get(after, (Slot)i);
        if (set_equal(set_union(was, is), was))
            continue;
        const bool to_open = revision != REVISE_BY_MODIFIERS;
        inquiry->givens[i] = (Given){.set = to_open || is.unknown ? loose[i].set : is};
        inquiry->revised = changed = true;
        /* A number with too many values to try is opened for nothing, needed or not. */
        if (!to_open || (is.unknown && changes > 0) ||
            (example && (example[i] == VALUE_UNFILLED || set_has(was, example[i]))))
            continue;
        const Proviso proviso = {revision == REVISE_TO_FIT ? PROVISO_FITTING : PROVISO_LEGAL, i,
                                 was, example ? set_of(example[i]) : set_without(is, was),
                                 example ? inquiry->proviso_count : group};
        *APPEND(arena, inquiry->provisos, inquiry->proviso_count) = proviso;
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
    return change_assumptions(inquiry, loosened(inquiry, marked), REVISE_TO_BE_LEGAL);
}

static void find_legal_within(Inquiry *inquiry, size_t budget)
{
    inquiry->budget = budget;
    inquiry->found = inquiry_explore(inquiry, inquiry->givens, PURPOSE_JUDGE);
    for (int round = 0; round < MOST_LOOSENINGS; round++)
        if (inquiry->found.gave_up || !inquiry->found.illegal || !open_guilty_defaults(inquiry))
            break;
    inquiry->budget = 0;
}

/* A long search is worth making only if no requirement fails on its own. If one does, the others
 * are left out, since they are what makes a crowded order slow. */
void inquiry_find_legal(Inquiry *inquiry)
{
    find_legal_within(inquiry, QUICK_BUDGET);
    if (!inquiry->found.gave_up)
        return;
    const bool *breaches = outright_breaches(inquiry);
    if (breaches == NULL) {
        find_legal_within(inquiry, 0);
        return;
    }
    inquiry->budget = QUICK_BUDGET;
    inquiry->steps = outright_steps(inquiry, breaches, true);
    inquiry->found = inquiry_explore(inquiry, inquiry->givens, PURPOSE_JUDGE);
    if (!inquiry->found.gave_up)
        return;
    inquiry->budget = 0;
    inquiry->only_breaches = true;
    inquiry->steps = outright_steps(inquiry, breaches, false);
    inquiry->found = inquiry_explore(inquiry, inquiry->givens, PURPOSE_JUDGE);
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
    change_assumptions(inquiry, loosened(inquiry, marked), REVISE_BY_MODIFIERS);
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

static bool has_fault(const Inquiry *inquiry)
{
    return (inquiry->wrong || inquiry->slip) && !inquiry->found.gave_up && !inquiry->only_breaches;
}

static bool open_stale_assumptions(Inquiry *inquiry)
{
    const Plan *plan = inquiry->plan;
    if (!state_has_gaps(inquiry->state))
        return false;
    bool *marked = ARENA_NEW(inquiry->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].chancy && plan->resolving[s])
            inquiry_mark_sources(inquiry, &plan->steps[s], true, marked);
    for (size_t i = 0; i < plan->input_count; i++)
        marked[i] = marked[i] && inquiry->cast->beliefs[i].stale;
    return change_assumptions(inquiry, loosened(inquiry, marked), REVISE_TO_FIT);
}

void inquiry_hold(Inquiry *inquiry)
{
    hold_once(inquiry);
    if (has_fault(inquiry) && leans_on_inference(inquiry)) {
        doubt_inferences(inquiry);
        inquiry->revised = true;
        hold_once(inquiry);
    }
    if (has_fault(inquiry) && open_stale_assumptions(inquiry))
        hold_once(inquiry);
}
