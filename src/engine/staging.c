#include "engine/staging.h"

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
                         .derived = derived,
                         .frontiers.arena = arena,
                         .alike.arena = arena,
                         .fingerprints.arena = arena};
    staging->frontier = find_frontier(staging, plan);
    return staging;
}

/* Situations may differ on the frontier and yet look alike to the dice: two qualities that throw
 * the same die, or either of two units being mounted. */
typedef struct {
    TupleKey *key;
    const Value *frame;
    const bool *thrown; /* for each slot: the second stage writes it */
} Likeness;

/* Adds nothing, and gives false, if no die has a part in the node. */
static bool add_parts(const Likeness *likeness, const Node *node)
{
    if (node == NULL || node->kind == EXPR_CONSTANT)
        return false;
    if (node->kind == EXPR_INPUT)
        return likeness->thrown[node->slot];
    const Node *const operands[] = {node->a, node->b, node->c};
    const size_t start = likeness->key->length;
    bool chancy = false;
    for (size_t i = 0; i < 3 + node->case_count; i++) {
        const Node *part = i < 3 ? operands[i] : node->cases[i - 3];
        if (add_parts(likeness, part))
            chancy = true;
        else if (part != NULL && part->kind != EXPR_CONSTANT)
            key_add(likeness->key, node_value(part, likeness->frame));
    }
    if (!chancy)
        likeness->key->length = start;
    return chancy;
}

static void add_node(const Likeness *likeness, const Node *node)
{
    if (node != NULL && !add_parts(likeness, node))
        key_add(likeness->key, node_value(node, likeness->frame));
}

static void add_step(const Likeness *likeness, const Plan *plan, const Step *step)
{
    add_node(likeness, step->when);
    add_node(likeness, step->value);
    for (size_t i = 0; i < step->more_count; i++)
        add_node(likeness, step->more[i]);
    size_t count;
    for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++) {
        add_node(likeness, band->when);
        add_node(likeness, band->from);
        add_node(likeness, band->to);
    }
    for (size_t i = 0; step->class->adds_up && i < step->writes.count; i++)
        key_add(likeness->key, likeness->frame[step->writes.items[i]]);
}

/* Adds the value of each largest expression of the second stage that no die has a part in. */
static void likeness_add(TupleKey *key, const Staging *staging, const Plan *plan,
                         const Value *frontier)
{
    Value *frame = ARENA_NEW(key->arena, Value, plan->slot_count);
    bool *thrown = ARENA_NEW(key->arena, bool, plan->slot_count);
    for (size_t i = 0; i < staging->frontier.count; i++)
        frame[staging->frontier.items[i]] = frontier[i];
    for (size_t i = 0; i < staging->supplied_count; i++)
        frame[staging->supplied[i].slot] = set_only(staging->supplied[i].set);
    for (size_t s = 0; s < plan->step_count; s++)
        if (staging->dice[s])
            slots_mark(plan->steps[s].writes, thrown);
    const Likeness likeness = {key, frame, thrown};
    for (size_t s = 0; s < plan->step_count; s++)
        if (staging->dice[s])
            add_step(&likeness, plan, &plan->steps[s]);
    for (size_t i = 0; i < staging->wanted.count; i++)
        key_add(key, frame[staging->wanted.items[i]]);
}

static void add_history(TupleKey *key, const DeckHistory *history)
{
    key_add(key, history ? (Value)history->kinds : VALUE_NONE);
    if (history == NULL)
        return;
    key_add(key, history->is_lost ? VALUE_NONE : history->unseen);
    for (size_t k = 0; k < history->kinds; k++) {
        key_add(key, history->gone[k]);
        key_add(key, history->chits ? history->chits[k] : 0);
    }
}

static void add_evidence(TupleKey *key, const OrderType *order, const Evidence *evidence)
{
    for (size_t r = 0; evidence != NULL && r < order->roll_count; r++) {
        const RollEvidence *roll = &evidence->rolls[r];
        key_add(key, roll->house_total);
        if (order->rolls[r].draw != NULL)
            add_history(key, roll->deck);
        key_add(key, roll->house + 2 * roll->dice_are_sorted);
        key_add(key, roll->lent.given ? roll->lent.value : VALUE_NONE);
        key_add(key, roll->sum.given ? roll->sum.value : VALUE_NONE);
        key_add(key, (Value)roll->dice_count);
        for (size_t d = 0; d < roll->dice_count; d++) {
            key_add(key, roll->dice[d].low);
            key_add(key, roll->dice[d].high);
            key_add(key, 2 * (Value)roll->dice[d].link + roll->dice[d].replaces);
            for (const char *name = roll->dice[d].name; name != NULL && *name != '\0'; name++)
                key_add(key, VALUE_LIMIT + 1 + (unsigned char)*name);
        }
    }
    for (size_t r = 0; evidence != NULL && r < order->result_count; r++)
        if (order->results[r].kind == RESULT_CHOICE)
            key_add(key, evidence->results[r].held ? evidence->results[r].value : VALUE_UNKNOWN);
}

/* Enough of a distribution to tell it from almost any other. */
static TupleKey fingerprint(const Distribution *distribution, Arena *arena)
{
    enum { PRIME = 2147483647 };
    TupleKey key = {.arena = arena};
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
    TupleKey key = fingerprint(fresh, scratch);
    size_t count = staging->fingerprints.count;
    for (;; key_add(&key, 0)) {
        const size_t number = tuples_add(&staging->fingerprints, key.values, key.length);
        if (number == count)
            return *APPEND(staging->arena, staging->distinct, count) =
                       distribution_keep(fresh, staging->arena);
        if (distribution_equal(staging->distinct[number], fresh))
            return staging->distinct[number];
    }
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

typedef struct StagedAnswer {
    const Distribution *distribution; /* NULL if it was refused */
    size_t budget;                    /* then, the most with which it has been tried */
    Refusal refusal;
} Answer;

static Answer *find_answer(Staging *staging, const Plan *plan, const Evidence *evidence,
                           const Value *frontier, Arena *scratch)
{
    TupleKey key = {.arena = scratch};
    const Value *exact = frontier;
    size_t length = staging->frontier.count;
    if (evidence != NULL) {
        for (size_t i = 0; i < length; i++)
            key_add(&key, frontier[i]);
        add_evidence(&key, plan->order, evidence);
        exact = key.values;
        length = key.length;
    }
    size_t count = staging->frontiers.count;
    const size_t number = tuples_add(&staging->frontiers, exact, length);
    if (number == count) {
        key.length = 0;
        likeness_add(&key, staging, plan, frontier);
        add_evidence(&key, plan->order, evidence);
        size_t answer_count = staging->alike.count;
        const size_t answer = tuples_add(&staging->alike, key.values, key.length);
        if (answer == answer_count)
            *APPEND(staging->arena, staging->answers, answer_count) = (Answer){0};
        *APPEND(staging->arena, staging->answer_of, count) = answer;
    }
    return &staging->answers[staging->answer_of[number]];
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
