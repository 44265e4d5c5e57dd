/* An order is explored as its inputs are believed to be. Before anyone is accused, assumptions give
 * way in turn: those that make it illegal, those that a listed modifier belies, what earlier orders
 * only implied, and what was last seen before a gap in the record. */
#include "judge/fit_evidence.h"

#include "engine/too_open.h"

#include <string.h>

/* Opening one default can bring another requirement to fail, but seldom a third. */
enum { MOST_LOOSENINGS = 4 };

static void doubt_inferences(Fit *fit)
{
    fit->provisos = NULL;
    fit->proviso_count = 0;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        const Belief *belief = &fit->participants->beliefs[i];
        fit->givens[i] =
            (Given){.set = belief->origin == ORIGIN_INFERRED ? belief->possible : belief->likely,
                    .derived = belief->derived};
    }
}

Fit fit_open(const State *state, const Participants *participants, const Evidence *evidence,
             Arena *arena)
{
    const size_t count = participants->plan->input_count;
    const Belief *beliefs = participants->beliefs;
    Given *givens = ARENA_NEW(arena, Given, count);
    for (size_t i = 0; i < count; i++) {
        givens[i].set = beliefs[i].likely;
        givens[i].derived = beliefs[i].derived;
    }
    return (Fit){.state = state,
                 .participants = participants,
                 .plan = participants->plan,
                 .evidence = evidence,
                 .arena = arena,
                 .givens = givens};
}

Exploration fit_explore(const Fit *fit, const Given *givens, Purpose purpose)
{
    const Question question = {.plan = fit->plan,
                               .givens = givens,
                               .evidence = fit->evidence,
                               .purpose = purpose,
                               .steps = fit->steps,
                               .budget = fit->budget};
    return explore_unless_too_open(fit->state->too_open, &question, fit->arena);
}

static bool all_are_named(const Participants *participants)
{
    for (size_t i = 0; i < participants->owner_count; i++)
        if (participants->owners[i]->id == NULL)
            return false;
    return true;
}

/* A nameless unit may be of any kind, so its defaults must not put later orders out of sequence. */
static const Given *without_nameless_defaults(const Fit *fit)
{
    const Plan *plan = fit->plan;
    const Participants *participants = fit->participants;
    if (all_are_named(participants))
        return fit->givens;
    Given *givens = ARENA_NEW(fit->arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        const bool is_guess = input->kind == REFERENCE_ATTRIBUTE &&
                              participants->owners[input->owner]->id == NULL &&
                              fit_is_assumed(fit, i);
        givens[i] = is_guess ? (Given){.set = participants->beliefs[i].possible} : fit->givens[i];
    }
    return givens;
}

Value fit_phase(const Fit *fit)
{
    const Plan *plan = fit->plan;
    const Question question = {
        .plan = plan, .givens = without_nameless_defaults(fit), .steps = plan->phasing};
    const Exploration found = explore(&question, fit->arena);
    if (found.gave_up)
        return VALUE_UNKNOWN;
    return set_only(marginals_get(exploration_marginals(&found, NULL, fit->arena),
                                  plan->lets[plan->order->phase]));
}

void fit_mark_sources(const Fit *fit, const Step *step, bool past_dice, bool *slots)
{
    const Plan *plan = fit->plan;
    bool *cut = ARENA_NEW(fit->arena, bool, 2 * plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *other = &plan->steps[s];
        cut[s] =
            other->class->is_default
                ? !fit->givens[other->target].derived
                : other->class->plays ||
                      (!past_dice && (other->class->is_random || other->class->can_be_claimed));
    }
    for (size_t i = 0; i < step->reads.count; i++)
        slots[step->reads.items[i]] = true;
    plan_slice(plan, cut, slots, cut + plan->step_count);
}

bool fit_is_assumed(const Fit *fit, size_t input)
{
    const Belief *belief = &fit->participants->beliefs[input];
    const Given *given = &fit->givens[input];
    if (fit->plan->inputs[input].kind == REFERENCE_OPTION)
        return false;
    return given->derived ? belief->certainty == CERTAINTY_ASSUMED
                          : !set_equal(given->set, belief->possible);
}

bool fit_supposes(const Fit *fit, size_t input)
{
    for (size_t i = 0; i < fit->proviso_count; i++)
        if (fit->provisos[i].input == input && fit->provisos[i].kind == PROVISO_SUPPOSED)
            return true;
    return false;
}

ValueSet fit_input(const Fit *fit, Marginals marginals, size_t input)
{
    const ValueSet set = marginals_get(marginals, (Slot)input);
    return set.unknown ? fit->givens[input].set : set;
}

/* The givens with the marked assumptions made loose; NULL if none of them is an assumption. */
static const Given *loosened(const Fit *fit, const bool *marked)
{
    Given *givens = ARENA_NEW(fit->arena, Given, fit->plan->input_count);
    bool any = false;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        givens[i] = fit->givens[i];
        if (!marked[i] || !fit_is_assumed(fit, i))
            continue;
        givens[i].loose = any = true;
        givens[i].preferred = givens[i].set;
        givens[i].set = fit->participants->beliefs[i].possible;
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
static bool change_assumptions(Fit *fit, const Given *loose, Revision revision)
{
    static const Purpose purposes[] = {[REVISE_TO_BE_LEGAL] = PURPOSE_JUDGE,
                                       [REVISE_BY_MODIFIERS] = PURPOSE_VOUCH,
                                       [REVISE_TO_FIT] = PURPOSE_ADOPT};
    if (loose == NULL)
        return false;
    Arena *arena = fit->arena;
    const Exploration trial = fit_explore(fit, loose, purposes[revision]);
    if (trial.gave_up) {
        if (revision == REVISE_TO_BE_LEGAL || !fit->found.illegal)
            fit->found = trial;
        return false;
    }
    size_t best = 0;
    const Marginals before = exploration_marginals(&fit->found, NULL, arena);
    const Marginals after =
        exploration_marginals(&trial, cheapest_rows(&trial, &best, arena), arena);
    /* Where it takes several changes at once, one set of them stands for all in the provisos. */
    const unsigned changes = row_changes(&trial.rows[best]);
    const Value *example = revision != REVISE_BY_MODIFIERS && changes > 1
                               ? exploration_witness(&trial, best, arena)
                               : NULL;
    const size_t group = fit->proviso_count;
    bool changed = false;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        if (!loose[i].loose)
            continue;
        const ValueSet was = loose[i].derived ? marginals_get(before, (Slot)i) : loose[i].preferred;
        const ValueSet is = marginals_get(after, (Slot)i);
        if (set_equal(set_union(was, is), was))
            continue;
        const bool to_open = revision != REVISE_BY_MODIFIERS;
        fit->givens[i] = (Given){.set = to_open || is.unknown ? loose[i].set : is};
        fit->revised = changed = true;
        /* A number with too many values to try is opened for nothing, needed or not. */
        if (!to_open || (is.unknown && changes > 0) ||
            (example && (example[i] == VALUE_UNFILLED || set_has(was, example[i]))))
            continue;
        const Proviso proviso = {revision == REVISE_TO_FIT ? PROVISO_FITTING : PROVISO_LEGAL, i,
                                 was, example ? set_of(example[i]) : set_without(is, was),
                                 example ? fit->proviso_count : group};
        *APPEND(arena, fit->provisos, fit->proviso_count) = proviso;
    }
    if (changed)
        fit->found = fit_explore(fit, fit->givens, PURPOSE_JUDGE);
    return changed;
}

static bool open_guilty_defaults(Fit *fit)
{
    const Plan *plan = fit->plan;
    bool *marked = ARENA_NEW(fit->arena, bool, plan->slot_count);
    /* Those that fail only sometimes may have taken away the rows that would have passed. */
    for (size_t s = 0; s < plan->first_consequence; s++)
        if ((fit->found.seen[s] & SEEN_FAIL) != 0)
            fit_mark_sources(fit, &plan->steps[s], true, marked);
    /* A change that meets one requirement may need a second to keep the unit a possible one. */
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        bool touched = false;
        for (size_t i = 0; i < step->reads.count && step->class->can_forbid; i++)
            touched = touched || (marked[step->reads.items[i]] &&
                                  plan->order->requires[step->index].invariant);
        if (touched)
            fit_mark_sources(fit, step, false, marked);
    }
    return change_assumptions(fit, loosened(fit, marked), REVISE_TO_BE_LEGAL);
}

enum {
    BUDGET_FOR_ONE = QUICK_BUDGET / 5,
    BUDGET_FOR_ALL = QUICK_BUDGET * 10,
    STEPS_A_MOVE = 16 /* passing over the steps that a requirement does not need takes time too */
};

/* For an order that is too open to search whole: a mark for each requirement that fails on its own,
 * whatever is open or assumed. NULL if there is none. */
static const bool *outright_breaches(const Fit *fit)
{
    const Plan *plan = fit->plan;
    if (plan->too_large)
        return NULL;
    Given *givens = ARENA_NEW(fit->arena, Given, plan->input_count + 1);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = fit_is_assumed(fit, i) ? (Given){.set = fit->participants->beliefs[i].possible}
                                           : fit->givens[i];
    bool *breaches = ARENA_NEW(fit->arena, bool, plan->step_count);
    bool any = false;
    size_t work = 0;
    Arena scratch = {0};
    for (size_t s = 0; s < plan->first_consequence && work < BUDGET_FOR_ALL; s++) {
        if (!plan->steps[s].class->can_forbid)
            continue;
        bool *steps = ARENA_NEW(&scratch, bool, plan->step_count);
        steps_include(plan, s, steps, &scratch);
        const Question question = {.plan = plan,
                                   .givens = givens,
                                   .evidence = fit->evidence,
                                   .steps = steps,
                                   .budget = BUDGET_FOR_ONE};
        const Exploration found =
            explore_unless_too_open(fit->state->too_open, &question, &scratch);
        breaches[s] = !found.gave_up && found.seen[s] == SEEN_FAIL;
        any = any || breaches[s];
        work += found.work + plan->step_count / STEPS_A_MOVE;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return any ? breaches : NULL;
}

/* The steps to run for those breaches, and perhaps for the results, but no other requirement. */
static const bool *outright_steps(const Fit *fit, const bool *breaches, bool with_results)
{
    const Plan *plan = fit->plan;
    bool *steps = ARENA_NEW(fit->arena, bool, plan->step_count);
    bool *needed = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        steps[s] = step->class->can_forbid ? breaches[s] : with_results && plan->resolving[s];
        if (steps[s])
            slots_mark(step->reads, needed);
    }
    plan_slice(plan, NULL, needed, steps);
    return steps;
}

static void find_legal_within(Fit *fit, size_t budget)
{
    fit->budget = budget;
    fit->found = fit_explore(fit, fit->givens, PURPOSE_JUDGE);
    for (int round = 0; round < MOST_LOOSENINGS; round++)
        if (fit->found.gave_up || !fit->found.illegal || !open_guilty_defaults(fit))
            break;
    fit->budget = 0;
}

/* A long search is worth making only if no requirement fails on its own. If one does, the others
 * are left out, since they are what makes a crowded order slow. */
void fit_find_legal(Fit *fit)
{
    find_legal_within(fit, QUICK_BUDGET);
    if (!fit->found.gave_up)
        return;
    const bool *breaches = outright_breaches(fit);
    if (breaches == NULL) {
        find_legal_within(fit, 0);
        return;
    }
    fit->budget = QUICK_BUDGET;
    fit->steps = outright_steps(fit, breaches, true);
    fit->found = fit_explore(fit, fit->givens, PURPOSE_JUDGE);
    if (!fit->found.gave_up)
        return;
    fit->budget = 0;
    fit->only_breaches = true;
    fit->steps = outright_steps(fit, breaches, false);
    fit->found = fit_explore(fit, fit->givens, PURPOSE_JUDGE);
}

static const bool *sources_of_listed(const Fit *fit)
{
    const Plan *plan = fit->plan;
    bool *marked = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        const ListedModifier *listed =
            step->class->adds_up ? fit->evidence->rolls[step->index].listed : NULL;
        if (listed != NULL && listed[step->part].times > 0)
            fit_mark_sources(fit, step, false, marked);
    }
    return marked;
}

static void vouch(Fit *fit)
{
    if (!fit->found.gave_up && !rows_without(&fit->found, FLAG_MODIFIER, fit->arena))
        change_assumptions(fit, loosened(fit, sources_of_listed(fit)), REVISE_BY_MODIFIERS);
}

static bool any_kept_without(const Fit *fit, unsigned flags)
{
    for (size_t r = 0; r < fit->found.row_count; r++)
        if (fit->kept[r] && (fit->found.rows[r].flags & flags) == 0)
            return true;
    return false;
}

/* Drops the rows with any of `flags`, unless that would leave none. */
static bool keep_without(Fit *fit, unsigned flags)
{
    if (!any_kept_without(fit, flags))
        return false;
    for (size_t r = 0; r < fit->found.row_count; r++)
        fit->kept[r] = fit->kept[r] && (fit->found.rows[r].flags & flags) == 0;
    return true;
}

static void sift(Fit *fit)
{
    const size_t count = fit->found.row_count;
    fit->kept = ARENA_NEW(fit->arena, bool, 2 * count + 1);
    fit->agreeing = fit->kept + count;
    memset(fit->kept, true, count);
    const bool dice_fit = keep_without(fit, FLAG_DICE);
    const bool rolls_fit = keep_without(fit, FLAG_SPARE);
    fit->wrong = !dice_fit || !rolls_fit || !any_kept_without(fit, FLAG_RESULT);
    fit->slip = !any_kept_without(fit, FLAG_RESULT | FLAG_MODIFIER | FLAG_WORKING);
    keep_without(fit, FLAG_MODIFIER | FLAG_WORKING);
    for (size_t r = 0; r < count; r++)
        fit->agreeing[r] = fit->kept[r] && (fit->found.rows[r].flags & FLAG_RESULT) == 0;
}

static bool has_fault(const Fit *fit)
{
    return (fit->wrong || fit->slip) && !fit->found.gave_up && !fit->only_breaches;
}

static Fit with_own_givens(const Fit *fit)
{
    Fit copy = *fit;
    copy.givens = ARENA_NEW(fit->arena, Given, fit->plan->input_count + 1);
    for (size_t i = 0; i < fit->plan->input_count; i++)
        copy.givens[i] = fit->givens[i];
    return copy;
}

static bool some_row_lacks_modifiers(const Exploration *found)
{
    for (size_t r = 0; r < found->row_count; r++)
        if ((found->rows[r].flags & FLAG_MODIFIER) != 0)
            return true;
    return false;
}

enum { MOST_CASES = 32 };

/* Fixes the marked open inputs, from `first` on, at each of their values, and vouches in each case.
 * Gives the givens of a case that then has no fault, or NULL. */
static const Given *faultless_case(const Fit *fit, const bool *marked, size_t first, size_t *tried)
{
    for (size_t i = first; i < fit->plan->input_count; i++) {
        const Given *given = &fit->givens[i];
        if (!marked[i] || given->derived || given->set.unknown || set_is_single(given->set))
            continue;
        for (size_t v = 0; v < set_count(given->set) && *tried < MOST_CASES; v++) {
            ++*tried;
            Fit one = with_own_givens(fit);
            one.budget = QUICK_BUDGET;
            one.givens[i].set = set_of(set_member(given->set, v));
            one.found = fit_explore(&one, one.givens, PURPOSE_JUDGE);
            if (one.found.illegal || !some_row_lacks_modifiers(&one.found))
                continue;
            Fit vouched = with_own_givens(&one);
            vouch(&vouched);
            sift(&vouched);
            if (!vouched.found.gave_up && !vouched.found.illegal && !has_fault(&vouched))
                return vouched.givens;
            const Given *deeper = faultless_case(&one, marked, i + 1, tried);
            if (deeper != NULL)
                return deeper;
        }
        break;
    }
    return NULL;
}

/* What a listed modifier vouches for can hang on something open. Say it applies under option A, or
 * else to a flank attack. Under A it vouches for nothing, but if only B gives the claimed result,
 * the flank attack must be allowed for. */
static void vouch_case_by_case(Fit *fit, const Fit *unvouched)
{
    if (!some_row_lacks_modifiers(&unvouched->found))
        return;
    const bool *marked = sources_of_listed(unvouched);
    size_t tried = 0;
    const Given *found =
        loosened(unvouched, marked) ? faultless_case(unvouched, marked, 0, &tried) : NULL;
    if (found == NULL)
        return;
    const Marginals before = exploration_marginals(&unvouched->found, NULL, fit->arena);
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        const Given *was = &unvouched->givens[i];
        const ValueSet set = was->derived ? marginals_get(before, (Slot)i) : was->set;
        fit->givens[i] =
            !marked[i] || found[i].derived ? *was : (Given){.set = set_union(set, found[i].set)};
    }
    fit->revised = true;
    fit->found = fit_explore(fit, fit->givens, PURPOSE_JUDGE);
    sift(fit);
}

static void hold_once(Fit *fit)
{
    fit_find_legal(fit);
    const Fit unvouched = some_row_lacks_modifiers(&fit->found) ? with_own_givens(fit) : *fit;
    vouch(fit);
    sift(fit);
    if (has_fault(fit))
        vouch_case_by_case(fit, &unvouched);
}

static bool leans_on_inference(const Fit *fit)
{
    for (size_t i = 0; i < fit->plan->input_count; i++)
        if (fit->participants->beliefs[i].origin == ORIGIN_INFERRED)
            return true;
    return false;
}

static bool open_stale_assumptions(Fit *fit)
{
    const Plan *plan = fit->plan;
    if (!state_has_gaps(fit->state))
        return false;
    bool *marked = ARENA_NEW(fit->arena, bool, plan->slot_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].chancy && plan->resolving[s])
            fit_mark_sources(fit, &plan->steps[s], true, marked);
    for (size_t i = 0; i < plan->input_count; i++)
        marked[i] = marked[i] && fit->participants->beliefs[i].stale;
    return change_assumptions(fit, loosened(fit, marked), REVISE_TO_FIT);
}

void fit_evidence(Fit *fit)
{
    hold_once(fit);
    if (has_fault(fit) && leans_on_inference(fit)) {
        doubt_inferences(fit);
        fit->revised = true;
        hold_once(fit);
    }
    if (has_fault(fit) && open_stale_assumptions(fit))
        hold_once(fit);
}
