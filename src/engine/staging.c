#include "engine/staging.h"

#include "engine/likeness.h"
#include "engine/relevance.h"

size_t step_broken(const Plan *plan, const Exploration *exploration)
{
    for (size_t s = 0; exploration->illegal && s < plan->step_count; s++)
        if (plan->steps[s].class->can_forbid && exploration->seen[s] == SEEN_FAIL)
            return s;
    return NOT_FOUND;
}

static bool *slice(const ChanceQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    bool *cut = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t i = 0; i < question->supplied_count; i++)
        for (size_t s = 0; s < plan->first_consequence; s++)
            cut[s] = cut[s] || slots_have(plan->steps[s].writes, question->supplied[i].slot);
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    slots_mark(question->wanted, slots);
    plan_slice(plan, cut, slots, steps);
    for (size_t s = 0; s < plan->step_count; s++)
        steps[s] = steps[s] && !cut[s];
    return steps;
}

static bool follows(const Step *step, const bool *steps)
{
    for (size_t i = 0; i < step->after_count; i++)
        if (steps[step->after[i]])
            return true;
    return false;
}

static Slots find_frontier(const Staging *staging, const Plan *plan)
{
    Arena *arena = staging->arena;
    bool *read = ARENA_NEW(arena, bool, plan->slot_count);
    bool *settled = ARENA_NEW(arena, bool, plan->slot_count);
    slots_mark(staging->wanted, read);
    for (size_t s = 0; s < plan->step_count; s++) {
        if (staging->dice[s])
            slots_mark(plan->steps[s].reads, read);
        if (staging->dice[s] && plan->steps[s].class->adds_up)
            slots_mark(plan->steps[s].writes, read); /* it adds to the sums so far */
        if (staging->facts[s])
            slots_mark(plan->steps[s].writes, settled);
    }
    for (size_t i = 0; i < staging->supplied_count; i++)
        read[staging->supplied[i].slot] = false;
    Slot *items = NULL;
    size_t count = 0;
    for (Slot slot = 0; slot < plan->slot_count; slot++)
        if (read[slot] && (slot < plan->input_count ? !staging->derived[slot] : settled[slot]))
            *APPEND(arena, items, count) = slot;
    return (Slots){items, count};
}

Staging *staging_new(const ChanceQuestion *question, const bool *late, Arena *arena)
{
    const Plan *plan = question->plan;
    bool *facts = slice(question, arena);
    bool *dice = ARENA_NEW(arena, bool, plan->step_count);
    bool *derived = ARENA_NEW(arena, bool, plan->input_count);
    for (size_t s = 0; s < plan->step_count; s++) {
        const Step *step = &plan->steps[s];
        dice[s] = facts[s] && (step->chancy || (late != NULL && (late[s] || follows(step, dice))));
        facts[s] = facts[s] && !dice[s];
        if (dice[s] && step->class->is_default)
            dice[s] = derived[step->target] = question->givens[step->target].derived;
    }
    Supplied *supplied = ARENA_NEW(arena, Supplied, question->supplied_count);
    for (size_t i = 0; i < question->supplied_count; i++)
        supplied[i] = question->supplied[i];
    Staging *staging = ARENA_NEW(arena, Staging, 1);
    *staging = (Staging){.arena = arena,
                         .wanted = slots_join(question->wanted, (Slots){0}, arena),
                         .supplied = supplied,
                         .supplied_count = question->supplied_count,
                         .facts = facts,
                         .dice = dice,
                         .derived = derived};
    staging->frontier = find_frontier(staging, plan);
    return staging;
}

static void add_evidence(MemoKey *key, const OrderType *order, const Evidence *evidence)
{
    for (size_t r = 0; evidence != NULL && r < order->roll_count; r++) {
        const RollEvidence *roll = &evidence->rolls[r];
        key_add(key, roll->house_total);
        key_add(key, roll->house);
        key_add(key, roll->sum.given ? roll->sum.value : VALUE_NONE);
        key_add(key, (Value)roll->dice_count);
        for (size_t d = 0; d < roll->dice_count; d++) {
            key_add(key, roll->dice[d].low);
            key_add(key, roll->dice[d].high);
        }
    }
}

/* Enough of a distribution to tell it from almost any other. */
static MemoKey fingerprint(const Distribution *distribution, Arena *arena)
{
    enum { PRIME = 2147483647 };
    MemoKey key = {.arena = arena};
    for (size_t i = 0; i < distribution->count; i++) {
        const Chance *item = &distribution->items[i];
        for (size_t c = 0; c < distribution->width; c++)
            key_add(&key, item->values[c]);
        key_add(&key, (Value)mpz_fdiv_ui(mpq_numref(item->chance), (uint32_t)PRIME));
        key_add(&key, (Value)mpz_fdiv_ui(mpq_denref(item->chance), (uint32_t)PRIME));
    }
    return key;
}

static const Distribution *share(Staging *staging, const Distribution *fresh, Arena *scratch)
{
    MemoKey key = fingerprint(fresh, scratch);
    for (;; key_add(&key, 0)) {
        const Distribution *known = memo_find(&staging->distinct, key.values, key.length);
        if (known == NULL)
            break;
        if (distribution_equal(known, fresh))
            return known;
    }
    const Distribution *kept = distribution_keep(fresh, staging->arena);
    memo_add(&staging->distinct, staging->arena, key.values, key.length, kept);
    return kept;
}

/* The second stage, less the branches that this frontier closes. */
static const bool *steps_needed(const Staging *staging, const Question *question, Arena *scratch)
{
    const Plan *plan = question->plan;
    bool *changing = ARENA_NEW(scratch, bool, plan->slot_count);
    for (size_t s = 0; s < plan->step_count; s++)
        if (staging->dice[s])
            slots_mark(plan->steps[s].writes, changing);
    Supplied *lasting = ARENA_NEW(scratch, Supplied, question->supplied_count);
    ChanceQuestion fixed = {
        .plan = plan, .givens = question->givens, .wanted = staging->wanted, .supplied = lasting};
    for (size_t i = 0; i < question->supplied_count; i++)
        if (!changing[question->supplied[i].slot])
            lasting[fixed.supplied_count++] = question->supplied[i];
    bool *steps = relevant_steps(&fixed, scratch);
    for (size_t s = 0; s < plan->step_count; s++)
        steps[s] = steps[s] && staging->dice[s];
    return steps;
}

static const Distribution *throw_dice(Staging *staging, const Plan *plan, const Evidence *evidence,
                                      const Value *frontier, Effort *effort, Arena *scratch)
{
    const size_t count = staging->frontier.count + staging->supplied_count;
    Supplied *supplied = ARENA_NEW(scratch, Supplied, count);
    for (size_t i = 0; i < staging->frontier.count; i++)
        supplied[i] = (Supplied){staging->frontier.items[i], set_of(frontier[i])};
    for (size_t i = 0; i < staging->supplied_count; i++)
        supplied[staging->frontier.count + i] = staging->supplied[i];
    Given *unread = ARENA_NEW(scratch, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        unread[i] = (Given){.set = set_of(0), .derived = staging->derived[i]};
    Question question = {.plan = plan,
                         .givens = unread,
                         .supplied = supplied,
                         .supplied_count = count,
                         .evidence = evidence,
                         .purpose = PURPOSE_WEIGH,
                         .keep = staging->wanted};
    question.steps = steps_needed(staging, &question, scratch);
    Exploration thrown;
    if (!effort_explore(effort, question, &thrown, scratch))
        return NULL;
    return share(staging, distribution_from(&thrown, staging->wanted.count, scratch), scratch);
}

typedef struct {
    const Distribution *distribution; /* NULL if it was refused */
    size_t budget;                    /* then, the most with which it has been tried */
    Refusal refusal;
} Answer;

static Answer *remember(Staging *staging, Memo *memo, MemoKey key, Answer *fresh)
{
    Answer **place = ARENA_NEW(staging->arena, Answer *, 1);
    *place = fresh != NULL ? fresh : ARENA_NEW(staging->arena, Answer, 1);
    memo_add(memo, staging->arena, key.values, key.length, place);
    return *place;
}

static Answer *find_answer(Staging *staging, const Plan *plan, const Evidence *evidence,
                           const Value *frontier, Arena *scratch)
{
    const size_t width = staging->frontier.count;
    Answer *const *known = evidence == NULL ? memo_find(&staging->answers, frontier, width) : NULL;
    if (known != NULL)
        return *known;
    MemoKey exact = {.arena = scratch};
    for (size_t i = 0; i < width; i++)
        key_add(&exact, frontier[i]);
    add_evidence(&exact, plan->order, evidence);
    known = memo_find(&staging->answers, exact.values, exact.length);
    if (known != NULL)
        return *known;
    MemoKey like = {.arena = scratch};
    likeness_add(&like, staging, plan, frontier);
    add_evidence(&like, plan->order, evidence);
    known = memo_find(&staging->alike, like.values, like.length);
    Answer *answer = known != NULL ? *known : remember(staging, &staging->alike, like, NULL);
    return remember(staging, &staging->answers, exact, answer);
}

const Distribution *staging_throw(Staging *staging, const Plan *plan, const Evidence *evidence,
                                  const Value *frontier, Effort *effort)
{
    if (effort->refusal.too_large)
        return NULL;
    Arena scratch = {0};
    Answer *answer = find_answer(staging, plan, evidence, frontier, &scratch);
    if (answer->distribution == NULL && effort->left > answer->budget) {
        answer->budget = effort->left;
        answer->distribution = throw_dice(staging, plan, evidence, frontier, effort, &scratch);
        answer->refusal = effort->refusal;
    } else if (answer->distribution == NULL) {
        effort->refusal = answer->refusal;
    }
    arena_free(&scratch);
    return answer->distribution;
}
