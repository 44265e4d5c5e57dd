#include "engine/chances.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "engine/staging.h"

#include <stdlib.h>

enum { MOST_REMEMBERED = 50000, MOST_CASES = 20000, MANY_CASES = 500, USUAL_EFFORT = 6000000 };

struct ChanceCache {
    Arena arena;
    Tuples keys;
    Staging **stagings; /* by the number of their keys */
    size_t remembered;  /* roughly, in chances */
};

ChanceCache *chance_cache_new(void)
{
    return memory_new(1, sizeof(ChanceCache));
}

void chance_cache_free(ChanceCache *cache)
{
    if (cache != NULL)
        arena_free(&cache->arena);
    free(cache);
}

void chance_cache_trim(ChanceCache *cache)
{
    if (cache->remembered < MOST_REMEMBERED)
        return;
    arena_free(&cache->arena);
    *cache = (ChanceCache){0};
}

Effort effort_usual(void)
{
    return (Effort){.left = USUAL_EFFORT, .refusal = {.step = NOT_FOUND, .widest = NO_SLOT}};
}

bool effort_spend(Effort *effort, uint64_t work, size_t step, Slot widest)
{
    if (effort->refusal.too_large)
        return false;
    if (work >= effort->left) {
        effort->refusal = (Refusal){.too_large = true, .step = step, .widest = widest};
        return false;
    }
    effort->left -= (size_t)work;
    return true;
}

bool effort_explore(Effort *effort, Question question, Exploration *exploration, Arena *arena)
{
    if (effort->refusal.too_large)
        return false;
    question.budget = effort->left;
    *exploration = explore(&question, arena);
    if (exploration->gave_up)
        return effort_spend(effort, SIZE_MAX, exploration->culprit, exploration->widest);
    return effort_spend(effort, exploration->work + question.plan->step_count, exploration->culprit,
                        NO_SLOT);
}

const Evidence *evidence_without_dice(const OrderType *order, const Evidence *evidence,
                                      Arena *arena)
{
    Evidence *bare = NULL;
    for (size_t r = 0; evidence != NULL && r < order->roll_count; r++) {
        const RollEvidence *roll = &evidence->rolls[r];
        if (roll->house_total == 0 && roll->deck == NULL)
            continue;
        if (bare == NULL) {
            bare = ARENA_NEW(arena, Evidence, 1);
            bare->rolls = ARENA_NEW(arena, RollEvidence, order->roll_count);
            bare->results = ARENA_NEW(arena, ResultClaim, order->result_count);
        }
        bare->rolls[r] = (RollEvidence){.house_modifiers = roll->house_modifiers,
                                        .house_modifier_count = roll->house_modifier_count,
                                        .house_total = roll->house_total,
                                        .deck = roll->deck};
    }
    return bare;
}

static Value index_value(size_t index)
{
    return index == NOT_FOUND ? VALUE_NONE : (Value)index;
}

/* A plan's address may be used again for another, so the key says what the plan was made from. */
static TupleKey staging_key(const ChanceQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    TupleKey key = {.arena = arena};
    key_add(&key, (Value)(plan->order - plan->rules->orders));
    for (size_t i = 0; i < plan->order->role_count; i++)
        key_add(&key, (Value)plan->shape.role_sizes[i]);
    for (size_t i = 0; i < plan->shape.owner_entry_count; i++)
        key_add(&key, index_value(plan->shape.owners[i]));
    for (size_t i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].kind == REFERENCE_FACT && plan->inputs[i].reference->fallback != NULL)
            key_add(&key, question->givens[i].derived);
    key_add(&key, (Value)question->wanted.count);
    for (size_t i = 0; i < question->wanted.count; i++)
        key_add(&key, (Value)question->wanted.items[i]);
    for (size_t i = 0; i < question->supplied_count; i++) {
        key_add(&key, (Value)question->supplied[i].slot);
        key_add(&key, set_only(question->supplied[i].set));
    }
    return key;
}

static Staging *staging_for(ChanceCache *cache, const ChanceQuestion *question, Arena *arena)
{
    const TupleKey key = staging_key(question, arena);
    size_t count = cache->keys.count;
    cache->keys.arena = &cache->arena;
    const size_t number = tuples_add(&cache->keys, key.values, key.length);
    if (number == count) {
        *APPEND(&cache->arena, cache->stagings, count) = staging_new(question, NULL, &cache->arena);
        cache->remembered += question->plan->step_count;
    }
    return cache->stagings[number];
}

static const Distribution *throw_for(ChanceCache *cache, Staging *staging,
                                     const ChanceQuestion *question, const Value *frontier,
                                     Effort *effort)
{
    const size_t before = staging->frontiers.count;
    const Distribution *answer =
        staging_throw(staging, question->plan, question->evidence, frontier, effort);
    if (staging->frontiers.count > before)
        cache->remembered += 1 + (answer != NULL ? answer->count : 0);
    return answer;
}

static Question first_stage(const ChanceQuestion *question, const bool *steps, Slots keep)
{
    return (Question){.plan = question->plan,
                      .givens = question->givens,
                      .supplied = question->supplied,
                      .supplied_count = question->supplied_count,
                      .evidence = question->evidence,
                      .purpose = PURPOSE_WEIGH,
                      .steps = steps,
                      .keep = keep};
}

static Effort effort_for(const ChanceQuestion *question)
{
    Effort effort = effort_usual();
    effort.left = question->budget != 0 ? question->budget : effort.left;
    return effort;
}

const Distribution *chances_glimpse(ChanceCache *cache, const ChanceQuestion *question,
                                    Marginals facts, Arena *arena)
{
    Staging *staging = staging_for(cache, question, arena);
    Value *frontier = ARENA_NEW(arena, Value, staging->frontier.count);
    for (size_t i = 0; i < staging->frontier.count; i++) {
        const Slot slot = staging->frontier.items[i];
        frontier[i] = value_is_plain(facts.frame[slot]) ? facts.frame[slot]
                                                        : set_member(marginals_get(facts, slot), 0);
    }
    Effort effort = effort_for(question);
    return throw_for(cache, staging, question, frontier, &effort);
}

static const Distribution *settle(ChanceCache *cache, const ChanceQuestion *question,
                                  Effort *effort, Arena *arena)
{
    Staging *staging = staging_for(cache, question, arena);
    Question facts = first_stage(question, staging->facts, staging->frontier);
    Exploration classes;
    if (!effort_explore(effort, facts, &classes, arena))
        return NULL;
    if (classes.row_count > 1) {
        facts.steps = steps_with_requirements(question->plan, staging->facts, arena);
        if (!effort_explore(effort, facts, &classes, arena))
            return NULL;
    }
    const Distribution *common = NULL;
    for (size_t i = 0; i < classes.row_count; i++) {
        const Distribution *one = throw_for(cache, staging, question, classes.rows[i].kept, effort);
        if (one == NULL || (common != NULL && one->count > 0 && one != common))
            return NULL;
        if (one->count > 0)
            common = one;
    }
    return common;
}

const Distribution *chances_settled(ChanceCache *cache, const ChanceQuestion *question,
                                    Arena *arena)
{
    Effort effort = effort_for(question);
    const size_t allowed = effort.left;
    const Distribution *settled = settle(cache, question, &effort, arena);
    if (question->spent != NULL)
        *question->spent += effort.refusal.too_large ? allowed : allowed - effort.left;
    return settled;
}

typedef struct {
    ChanceCase item;
    size_t width;
    size_t arrival;
} SortedCase;

static int compare_cases(const void *left, const void *right)
{
    const SortedCase *a = left;
    const SortedCase *b = right;
    const int order = values_compare(a->item.values, b->item.values, a->width);
    return order != 0 ? order : (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

static bool repeats(const ChanceCase *cases, size_t count, ChanceCase next, size_t width)
{
    while (count-- > 0 && values_compare(cases[count].values, next.values, width) == 0)
        if (cases[count].distribution == next.distribution)
            return true;
    return false;
}

static void sort_cases(Chances *chances, Arena *arena)
{
    const size_t width = chances->open.count;
    SortedCase *sorted = ARENA_NEW(arena, SortedCase, chances->case_count);
    for (size_t i = 0; i < chances->case_count; i++)
        sorted[i] = (SortedCase){chances->cases[i], width, i};
    qsort(sorted, chances->case_count, sizeof *sorted, compare_cases);
    ChanceCase *cases = ARENA_NEW(arena, ChanceCase, chances->case_count);
    size_t count = 0;
    for (size_t i = 0; i < chances->case_count; i++)
        if (!repeats(cases, count, sorted[i].item, width))
            cases[count++] = sorted[i].item;
    chances->cases = cases;
    chances->case_count = count;
}

static Chances refused(Refusal refusal)
{
    return (Chances){.broken = NOT_FOUND, .refusal = refusal};
}

/* Too many cases to list are refused before any work is done. */
static Refusal weigh_cases(const ChanceQuestion *question, Slots by)
{
    Refusal refusal = {.step = NOT_FOUND, .widest = NO_SLOT};
    uint64_t cases = 1;
    size_t most = 0;
    for (size_t i = 0; i < by.count; i++) {
        const size_t count = given_count(&question->givens[by.items[i]]);
        cases = cases > MOST_CASES ? cases : cases * count;
        if (count > most) {
            most = count;
            refusal.widest = by.items[i];
        }
    }
    refusal.too_large = cases > MOST_CASES;
    return refusal;
}

static Slots open_inputs(const ChanceQuestion *question, Arena *arena)
{
    const bool *relevant = relevant_inputs(question, arena);
    Slot *items = NULL;
    size_t count = 0;
    for (Slot slot = 0; slot < question->plan->input_count; slot++)
        if (relevant[slot] && given_count(&question->givens[slot]) > 1)
            *APPEND(arena, items, count) = slot;
    return (Slots){items, count};
}

/* Dice that were easy for many cases are not to blame when there are too many more. */
static Refusal blame(const ChanceQuestion *question, Refusal refusal, size_t cases_done,
                     Arena *arena)
{
    return cases_done < MANY_CASES
               ? refusal
               : (Refusal){.too_large = true,
                           .step = NOT_FOUND,
                           .widest = weigh_cases(question, open_inputs(question, arena)).widest};
}

Chances chances_spread(ChanceCache *cache, const ChanceQuestion *question, Slots by, Arena *arena)
{
    const Plan *plan = question->plan;
    const Refusal breadth = weigh_cases(question, by);
    if (breadth.too_large)
        return refused(breadth);
    Staging *staging = staging_for(cache, question, arena);
    const Slots keep = slots_join(staging->frontier, by, arena);
    bool *steps = steps_with_requirements(plan, staging->facts, arena);
    for (size_t i = 0; i < by.count; i++)
        if (step_writing(plan, by.items[i]) != NOT_FOUND)
            steps_include(plan, step_writing(plan, by.items[i]), steps, arena);
    Effort effort = effort_for(question);
    Exploration classes;
    if (!effort_explore(&effort, first_stage(question, steps, keep), &classes, arena))
        return refused(effort.refusal);
    ChanceCase *cases = ARENA_NEW(arena, ChanceCase, classes.row_count);
    Chances chances = {by, cases, 0, step_broken(plan, &classes), effort.refusal};
    for (size_t i = 0; !classes.illegal && i < classes.row_count; i++) {
        const Value *kept = classes.rows[i].kept;
        const Distribution *distribution = throw_for(cache, staging, question, kept, &effort);
        if (distribution == NULL)
            return refused(blame(question, effort.refusal, i, arena));
        Value *values = ARENA_NEW(arena, Value, by.count);
        for (size_t c = 0; c < by.count; c++)
            values[c] = kept[slots_place(keep, by.items[c])];
        if (distribution->count > 0)
            cases[chances.case_count++] = (ChanceCase){values, distribution};
    }
    sort_cases(&chances, arena);
    return chances;
}

static bool is_decided(const Chances *chances)
{
    for (size_t i = 1; i < chances->case_count; i++)
        if (values_compare(chances->cases[i - 1].values, chances->cases[i].values,
                           chances->open.count) == 0)
            return false;
    return true;
}

static Chances without_column(const Chances *chances, size_t column, Arena *arena)
{
    const size_t width = chances->open.count - 1;
    Slot *open = ARENA_NEW(arena, Slot, width);
    for (size_t c = 0; c < width; c++)
        open[c] = chances->open.items[c < column ? c : c + 1];
    ChanceCase *cases = ARENA_NEW(arena, ChanceCase, chances->case_count);
    for (size_t i = 0; i < chances->case_count; i++) {
        Value *values = ARENA_NEW(arena, Value, width);
        for (size_t c = 0; c < width; c++)
            values[c] = chances->cases[i].values[c < column ? c : c + 1];
        cases[i] = (ChanceCase){values, chances->cases[i].distribution};
    }
    Chances fewer = *chances;
    fewer.open = (Slots){open, width};
    fewer.cases = cases;
    sort_cases(&fewer, arena);
    return fewer;
}

Chances chances_by_case(ChanceCache *cache, const ChanceQuestion *question, Slots by, Arena *arena)
{
    Chances chances = chances_spread(cache, question, by, arena);
    if (is_decided(&chances))
        return chances;
    const Slots open = slots_join(by, open_inputs(question, arena), arena);
    chances = chances_spread(cache, question, open, arena);
    for (size_t column = chances.open.count; column-- > by.count;) {
        const Chances fewer = without_column(&chances, column, arena);
        if (is_decided(&fewer))
            chances = fewer;
    }
    return chances;
}

/* The rolls that a step throws or depends on. */
static const char *rolls_behind(const Plan *plan, size_t step, size_t *count, Arena *arena)
{
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, step, steps, arena);
    size_t *rolls = NULL;
    for (size_t s = 0; s < plan->step_count; s++)
        if (steps[s] && plan->steps[s].class->is_random)
            *APPEND(arena, rolls, *count) = plan->steps[s].index;
    Text text = text_new(arena);
    for (size_t i = 0; i < *count; i++) {
        text_list_separator(&text, i, *count, " and ");
        text_format(&text, "\"%s\"", plan->order->rolls[rolls[i]].heading.id);
    }
    return text_string(&text);
}

const char *refusal_text(const Plan *plan, Refusal refusal, Arena *arena)
{
    size_t count = 0;
    const bool has_step = refusal.step < plan->first_consequence && !plan->too_large;
    if (has_step && plan->steps[refusal.step].class->plays)
        return arena_format(arena,
                            "to find the best choice of \"%s\", too many throws must be tried; say "
                            "what is usual instead",
                            plan->order->results[plan->steps[refusal.step].index].heading.id);
    const char *rolls = has_step ? rolls_behind(plan, refusal.step, &count, arena) : "";
    if (count > 0)
        return arena_format(arena, "the roll%s %s can fall in too many ways", count > 1 ? "s" : "",
                            rolls);
    if (refusal.widest < plan->input_count)
        return arena_format(arena, "too much is open at once, \"%s\" most of all",
                            plan->inputs[refusal.widest].name);
    return plan->too_large ? "it has too many steps" : "its facts combine in too many ways";
}
