/* Takes the faults one by one, gravest first, and adds to a house rule the amendment that ends each
 * with the least change. That is done once for each style of cure, so that there is a choice.
 *
 * amendment.c lists the amendments that bear on a fault, and house_rule.c writes some of them as a
 * house rule. Everything after that works on the rules loaded from that text. An audit of each
 * would be too slow, so sample.c first weeds out most, and measures how much the rest change. The
 * best are audited, and only an audit says what is cured. Where it overrules the sample, its
 * example joins the sample. */
#include "cure/cure.h"

#include "base/memory.h"
#include "cure/amendment.h"
#include "cure/sample.h"
#include "rules/load/load.h"

#include <string.h>

enum {
    BUDGET = 24000000,    /* in the units of Audit.work */
    FEWEST_AUDITS = 2,    /* these are made whatever they cost */
    WORK_OF_LOADING = 60, /* for each element of the rules */
    MOST_STEPS = 3,       /* amendments for one fault */
    MOST_SURPRISES = 3,   /* audits that may overrule the sample, at one step */
    MOST_CURES = 8
};

/* Some amendments together, and as much as has been found out about them. */
typedef struct {
    Amendments amendments;
    Cure cure;
    bool is_audited;
    const double *left; /* once audited: for each fault, the situations that still have it */
    bool has_moved_dip; /* a dip is still there, but in the chance of another harm */
    bool is_offered;
} Recipe;

/* What came of treating one fault. */
typedef struct {
    const Recipe *from;
    size_t fault;
    unsigned kinds;
    Recipe *to;
} Treatment;

typedef struct {
    const Patient *patient;
    Arena *arena;
    Cures cures;
    Sample *sample;
    Amendments *candidates; /* for each fault */
    Recipe **recipes;
    size_t recipe_count;
    Treatment *treatments;
    size_t treatment_count;
    size_t work;
    size_t audit_count;
    size_t element_count;
} CureSearch;

static size_t count_elements(const XmlNode *node)
{
    size_t count = 1;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        count += count_elements(child);
    return count;
}

/* There must be room left for an audit, as nothing comes of the rest without one. */
static bool can_go_on(CureSearch *search)
{
    const size_t audit = search->patient->audit->work;
    const size_t granted = search->audit_count < FEWEST_AUDITS ? FEWEST_AUDITS * audit : 0;
    const bool has_room = search->work + audit <= BUDGET + granted;
    search->cures.cut_short |= !has_room;
    return has_room;
}

/* NULL if the amendment clashes with one that is there. */
static Recipe *recipe_with(CureSearch *search, const Recipe *from, const Amendment *amendment)
{
    Arena *arena = search->arena;
    Amendments amendments = {0};
    for (size_t i = 0; i < from->amendments.count; i++) {
        if (amendments_clash(from->amendments.items[i], amendment))
            return NULL;
        *APPEND(arena, amendments.items, amendments.count) = from->amendments.items[i];
    }
    *APPEND(arena, amendments.items, amendments.count) = amendment;
    const char *rules = house_rule_text(amendments, search->patient, arena);
    for (size_t i = 0; i < search->recipe_count; i++)
        if (strcmp(search->recipes[i]->cure.rules, rules) == 0)
            return search->recipes[i];
    Recipe *recipe = ARENA_NEW(arena, Recipe, 1);
    *recipe = (Recipe){.amendments = amendments, .cure = {.rules = rules}};
    return *APPEND(arena, search->recipes, search->recipe_count) = recipe;
}

/* From its very text, so that what is offered is what was tried. NULL if it does not load. */
static Rules *recipe_load(CureSearch *search, const Recipe *recipe)
{
    Arena scratch = {0};
    Diagnostics problems = {.arena = &scratch};
    Rules *rules =
        rules_load_text("cure", recipe->cure.rules, strlen(recipe->cure.rules), &problems);
    arena_free(&scratch);
    search->work += WORK_OF_LOADING * search->element_count;
    return rules;
}

/* NULL likewise. */
static Trial *recipe_try(CureSearch *search, const Recipe *recipe)
{
    Rules *rules = recipe_load(search, recipe);
    return rules != NULL ? trial_new(search->sample, rules) : NULL;
}

/* An old anomaly is as bad as a new one if it spreads to most of the situations that it spared. */
static bool is_brought_on(const Audit *before, const Anomaly *anomaly)
{
    const Anomaly *old = audit_counterpart(before, anomaly);
    return old == NULL || 2 * anomaly_share(anomaly) > 1 + anomaly_share(old);
}

static void list_broken(const CureSearch *search, Cure *cure, const Audit *after)
{
    Arena *arena = search->arena;
    const Audit *before = search->patient->audit;
    cure->broken = NULL;
    cure->broken_count = 0;
    for (size_t i = 0, cause = 0; i < after->anomaly_count; i++) {
        const Anomaly *anomaly = &after->anomalies[i];
        if (anomaly->cause == cause || !anomaly_is_alarming(anomaly) ||
            !is_brought_on(before, anomaly))
            continue;
        cause = anomaly->cause;
        *APPEND(arena, cure->broken, cure->broken_count) = arena_string(arena, anomaly->sentence);
    }
}

static void compare_audits(CureSearch *search, Recipe *recipe, const Audit *after)
{
    Arena *arena = search->arena;
    Cure *cure = &recipe->cure;
    bool *ends = ARENA_NEW(arena, bool, search->cures.fault_count);
    double *left = ARENA_NEW(arena, double, search->cures.fault_count);
    for (size_t f = 0; f < search->cures.fault_count; f++) {
        const Fault *fault = &search->cures.faults[f];
        ends[f] = fault->is_provable;
        for (const Anomaly *old = fault->anomalies; old < END_OF(fault->anomalies, fault->count);
             old++) {
            const Anomaly *still = audit_counterpart(after, old);
            ends[f] = ends[f] && still == NULL && audit_covers(after, old);
            left[f] += still != NULL ? mpz_get_d(still->situations) : 0;
            recipe->has_moved_dip |= still != NULL && still->kind == ANOMALY_DIP &&
                                     still->value != NULL && old->value != NULL &&
                                     !name_equal(still->value, old->value);
            if (still != NULL && sample_witnesses(search->sample, f) > 0)
                sample_add_example(search->sample, still);
        }
        cure->cured += ends[f];
    }
    cure->ends = ends;
    recipe->left = left;
    list_broken(search, cure, after);
}

/* False if it does not load, or the budget does not allow it. */
static bool recipe_audit(CureSearch *search, Recipe *recipe)
{
    if (recipe->is_audited)
        return true;
    Rules *rules = can_go_on(search) ? recipe_load(search, recipe) : NULL;
    if (rules == NULL)
        return false;
    Arena scratch = {0};
    Planner *planner = planner_new(rules);
    const Variant variant = {rules, search->patient->variant->options};
    const Audit after = audit_rules_briefly(&variant, search->patient->forces, planner, &scratch);
    search->work += after.work;
    search->audit_count++;
    compare_audits(search, recipe, &after);
    planner_free(planner);
    arena_free(&scratch);
    rules_free(rules);
    return recipe->is_audited = true;
}

typedef struct {
    Recipe **items;
    size_t count;
    size_t witnesses; /* that each of them leaves */
} Shortlist;

/* An amendment that changes nothing in the sample is the least likely to cure anything. */
static bool costs_less(double a, double b)
{
    return a > 0 && (a < b || b <= 0);
}

static void sort_by_cost(CureSearch *search, Shortlist *list, const Recipe *from, size_t fault)
{
    Trial *before = list->count > 1 ? recipe_try(search, from) : NULL;
    double *costs = ARENA_NEW(search->arena, double, list->count);
    for (size_t i = 0; before != NULL && i < list->count; i++) {
        Recipe *recipe = list->items[i];
        Trial *after = can_go_on(search) ? recipe_try(search, recipe) : NULL;
        const double cost = after != NULL ? trial_cost(after, before, fault) : 0;
        trial_free(after);
        size_t place = i;
        for (; place > 0 && costs_less(cost, costs[place - 1]); place--) {
            list->items[place] = list->items[place - 1];
            costs[place] = costs[place - 1];
        }
        list->items[place] = recipe;
        costs[place] = cost;
    }
    trial_free(before);
}

/* The additions to `from` that leave fewest of the fault's witnesses, and no more than `most`.
 * Those that change least come first. */
static Shortlist shortlist(CureSearch *search, const Recipe *from, size_t fault,
                           const Amendments *candidates, size_t most)
{
    Shortlist list = {ARENA_NEW(search->arena, Recipe *, candidates->count), 0, most};
    for (size_t i = 0; i < candidates->count; i++) {
        Recipe *recipe = can_go_on(search) ? recipe_with(search, from, candidates->items[i]) : NULL;
        Trial *trial = recipe != NULL ? recipe_try(search, recipe) : NULL;
        const size_t left =
            trial != NULL ? trial_witnesses(trial, fault, list.witnesses) : SIZE_MAX;
        trial_free(trial);
        if (left > list.witnesses)
            continue;
        list.count = left < list.witnesses ? 0 : list.count;
        list.witnesses = left;
        list.items[list.count++] = recipe;
    }
    sort_by_cost(search, &list, from, fault);
    return list;
}

static bool ends_all_of(const CureSearch *search, const Recipe *recipe, const Recipe *other)
{
    for (size_t f = 0; f < search->cures.fault_count; f++)
        if (other->cure.ends[f] && !recipe->cure.ends[f])
            return false;
    return true;
}

/* Of two audited recipes, whether `a` has got further with the fault, or as far with less harm. */
static bool is_further(const Recipe *a, const Recipe *b, size_t fault)
{
    if (a->cure.ends[fault] != b->cure.ends[fault])
        return a->cure.ends[fault];
    if (a->cure.broken_count != b->cure.broken_count)
        return a->cure.broken_count < b->cure.broken_count;
    return a->left[fault] < b->left[fault];
}

static bool is_clean_cure(const Recipe *recipe, const Recipe *from, size_t fault)
{
    return recipe->cure.ends[fault] && recipe->cure.broken_count <= from->cure.broken_count;
}

/* Audits those on the list until one is a clean cure. Gives whichever got furthest, or `best`. */
static Recipe *audit_shortlist(CureSearch *search, Shortlist list, const Recipe *from, Recipe *best,
                               size_t fault)
{
    const bool is_screened = sample_witnesses(search->sample, fault) > 0;
    for (size_t i = 0; i < list.count && (!is_screened || i < MOST_SURPRISES); i++) {
        Recipe *recipe = list.items[i];
        if (!recipe_audit(search, recipe) || !ends_all_of(search, recipe, from))
            continue;
        if (is_further(recipe, best, fault))
            best = recipe;
        if (is_clean_cure(best, from, fault))
            break;
    }
    return best;
}

/* Those of the fault's amendments that are of some kinds and, unless it is NULL, beside a part. */
static Amendments candidates_among(const CureSearch *search, size_t fault, unsigned kinds,
                                   const XmlNode *beside)
{
    Amendments chosen = {0};
    for (size_t i = 0; i < search->candidates[fault].count; i++) {
        const Amendment *one = search->candidates[fault].items[i];
        if ((one->kind & kinds) != 0 &&
            (beside == NULL || (one->edit_count > 0 && one->edits->part->parent == beside->parent)))
            *APPEND(search->arena, chosen.items, chosen.count) = one;
    }
    return chosen;
}

/* A misprinted column may dip for two harms, and no one edge then ends it in any situation. So an
 * edge that leaves only the other harm's dip is tried with each edge beside it. */
static Recipe *audit_pairs(CureSearch *search, Shortlist list, const Recipe *from, Recipe *best,
                           size_t fault)
{
    for (size_t i = 0; i < list.count && !is_clean_cure(best, from, fault); i++) {
        const Recipe *first = list.items[i];
        const Amendment *last = first->amendments.items[first->amendments.count - 1];
        if (!first->has_moved_dip || last->kind != AMEND_EDGE ||
            first->cure.broken_count > from->cure.broken_count)
            continue;
        const Amendments beside = candidates_among(search, fault, AMEND_EDGE, last->edits->part);
        best =
            audit_shortlist(search, shortlist(search, first, fault, &beside, 0), from, best, fault);
    }
    return best;
}

/* `from`, which is audited, with amendments that end the fault; or else just `from`. */
static Recipe *treat_afresh(CureSearch *search, Recipe *from, size_t fault, unsigned kinds)
{
    const Amendments candidates = candidates_among(search, fault, kinds, NULL);
    Recipe *base = from;
    Recipe *best = from;
    size_t witnesses = sample_witnesses(search->sample, fault);
    for (size_t step = 0; step < MOST_STEPS && !best->cure.ends[fault]; step++) {
        const size_t known = sample_witnesses(search->sample, fault);
        /* To be worth building on, an amendment must do a fair share of the work. */
        const Shortlist list = shortlist(search, base, fault, &candidates, witnesses * 2 / 3);
        if (list.count == 0)
            break;
        if (list.witnesses > 0) {
            base = list.items[0];
            witnesses = list.witnesses;
            continue;
        }
        best = audit_shortlist(search, list, from, best, fault);
        best = audit_pairs(search, list, from, best, fault);
        /* An audit that overruled the sample has added to it, so the same step may do better. */
        if (sample_witnesses(search->sample, fault) > known)
            continue;
        if (best == base || best == from)
            break;
        base = best;
    }
    return best->cure.ends[fault] ? best : from;
}

/* Harm that is impossible, certain or more than was promised can be cured in several styles. */
static bool has_styles(const Fault *fault)
{
    const AnomalyKind kind = fault->anomalies->kind;
    return kind == ANOMALY_IMMUNE || kind == ANOMALY_CERTAIN || kind == ANOMALY_PROMISE;
}

static Recipe *treat(CureSearch *search, Recipe *from, size_t fault, unsigned style)
{
    if (from->cure.ends[fault] || !search->cures.faults[fault].is_provable)
        return from;
    const unsigned kinds = has_styles(&search->cures.faults[fault]) ? style : AMEND_ANY;
    for (size_t i = 0; i < search->treatment_count; i++) {
        const Treatment *done = &search->treatments[i];
        if (done->from == from && done->fault == fault && done->kinds == kinds)
            return done->to;
    }
    Recipe *to = treat_afresh(search, from, fault, kinds);
    *APPEND(search->arena, search->treatments, search->treatment_count) =
        (Treatment){from, fault, kinds, to};
    return to;
}

static Recipe *treat_all(CureSearch *search, Recipe *recipe, unsigned style)
{
    /* The ends of a table may well be meant, so no cure of a real fault touches them. */
    const Fault *faults = search->cures.faults;
    for (size_t f = 0; f < search->cures.fault_count; f++)
        if (!faults[f].anomalies->is_table_end || faults[0].anomalies->is_table_end)
            recipe = treat(search, recipe, f, style);
    recipe->is_offered = true;
    return recipe;
}

static void search_recipes(CureSearch *search, Recipe *nothing)
{
    static const unsigned styles[] = {AMEND_NATURAL, AMEND_CAP, AMEND_EDGE | AMEND_MODIFIER};
    const size_t fault_count = search->cures.fault_count;
    bool is_whole = false;
    for (size_t s = 0; s < COUNT_OF(styles); s++) {
        const Cure *cure = &treat_all(search, nothing, styles[s])->cure;
        is_whole = is_whole || (cure->cured == fault_count && cure->broken_count == 0);
    }
    if (!is_whole)
        treat_all(search, nothing, AMEND_ANY);
    /* A designer may well mean what is merely foregone, or want to mend just one thing. */
    treat_all(search, nothing, 0);
    for (size_t f = 0; f < fault_count; f++) {
        Recipe *alone = nothing;
        for (size_t s = 0; s < COUNT_OF(styles) && alone == nothing; s++)
            alone = treat(search, nothing, f, styles[s]);
        alone->is_offered = true;
    }
}

static bool ranks_above(const CureSearch *search, const Cure *a, const Cure *b)
{
    if ((a->broken_count == 0) != (b->broken_count == 0))
        return a->broken_count == 0;
    if (a->cured != b->cured)
        return a->cured > b->cured;
    if (a->broken_count != b->broken_count)
        return a->broken_count < b->broken_count;
    for (size_t f = 0; f < search->cures.fault_count; f++)
        if (a->ends[f] != b->ends[f])
            return a->ends[f];
    if (a->disturbance.cost < b->disturbance.cost || a->disturbance.cost > b->disturbance.cost)
        return a->disturbance.cost < b->disturbance.cost;
    return strlen(a->rules) < strlen(b->rules);
}

/* One that breaks something is offered only if it cures what nothing better does. */
static bool is_outdone(const CureSearch *search, Recipe *const *better, size_t count,
                       const Recipe *recipe)
{
    for (size_t i = 0; i < count && recipe->cure.broken_count > 0; i++)
        if (ends_all_of(search, better[i], recipe))
            return true;
    return false;
}

/* Only what is offered is worth an audit that says when. */
static Cure in_full_words(CureSearch *search, const Recipe *recipe)
{
    Cure cure = recipe->cure;
    Rules *rules = cure.broken_count > 0 ? recipe_load(search, recipe) : NULL;
    if (rules == NULL)
        return cure;
    Arena scratch = {0};
    Planner *planner = planner_new(rules);
    const Variant variant = {rules, search->patient->variant->options};
    const Audit after = audit_rules(&variant, search->patient->forces, planner, &scratch);
    list_broken(search, &cure, &after);
    planner_free(planner);
    arena_free(&scratch);
    rules_free(rules);
    return cure;
}

static void rank_cures(CureSearch *search)
{
    Recipe **ranked = ARENA_NEW(search->arena, Recipe *, search->recipe_count);
    size_t count = 0;
    for (size_t i = 0; i < search->recipe_count; i++) {
        Recipe *recipe = search->recipes[i];
        Trial *trial = recipe->is_offered ? recipe_try(search, recipe) : NULL;
        if (trial == NULL)
            continue;
        recipe->cure.disturbance = trial_disturbance(trial);
        trial_free(trial);
        recipe->cure.sentence = house_rule_sentence(recipe->amendments, search->arena);
        size_t place = count++;
        for (; place > 0 && ranks_above(search, &recipe->cure, &ranked[place - 1]->cure); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = recipe;
    }
    Cure *cures = NULL;
    for (size_t i = 0; i < count && search->cures.count < MOST_CURES; i++)
        if (!is_outdone(search, ranked, i, ranked[i]))
            *APPEND(search->arena, cures, search->cures.count) = in_full_words(search, ranked[i]);
    search->cures.items = cures;
}

static void list_faults(Cures *cures, const Audit *audit, Arena *arena)
{
    Fault *faults = NULL;
    for (size_t i = 0; i < audit->anomaly_count && anomaly_is_alarming(&audit->anomalies[i]); i++) {
        const Anomaly *anomaly = &audit->anomalies[i];
        if (faults == NULL || anomaly[-1].cause != anomaly->cause)
            *APPEND(arena, faults, cures->fault_count) = (Fault){anomaly, 0, true};
        Fault *fault = &faults[cures->fault_count - 1];
        fault->count++;
        fault->is_provable = fault->is_provable && audit_covers(audit, anomaly);
    }
    cures->faults = faults;
}

Cures cures_find(const Patient *patient, Arena *arena)
{
    CureSearch search = {.patient = patient,
                         .arena = arena,
                         .element_count = count_elements(patient->variant->rules->tree)};
    list_faults(&search.cures, patient->audit, arena);
    const Fault *faults = search.cures.faults;
    const size_t count = search.cures.fault_count;
    search.sample = sample_new(patient, faults, count, &search.work);
    search.candidates = ARENA_NEW(arena, Amendments, count);
    double *left = ARENA_NEW(arena, double, count);
    for (size_t f = 0; f < count; f++) {
        if (faults[f].is_provable)
            search.candidates[f] = amendments_for(&faults[f], patient, search.sample, arena);
        for (size_t a = 0; a < faults[f].count; a++)
            left[f] += mpz_get_d(faults[f].anomalies[a].situations);
    }
    Recipe nothing = {.cure = {.rules = house_rule_text((Amendments){0}, patient, arena),
                               .ends = ARENA_NEW(arena, bool, count)},
                      .is_audited = true,
                      .left = left};
    search_recipes(&search, &nothing);
    rank_cures(&search);
    sample_free(search.sample);
    return search.cures;
}

bool cures_end(const Cures *cures, size_t fault)
{
    for (size_t i = 0; i < cures->count; i++)
        if (cures->items[i].ends[fault])
            return true;
    return false;
}
