#include "audit/search/step_ways.h"

#include "engine/dice/bounds.h"

/* What it costs to begin an exploration, and to list one of its rows. */
enum { EFFORT_TO_BEGIN = 100, EFFORT_A_ROW = 4 };

static const Node always = {.kind = EXPR_CONSTANT, .value = 1};

bool explore_within(Effort *effort, Question question, Exploration *exploration, Arena *arena)
{
    const size_t size = (question.plan->step_count + question.plan->slot_count) / 8;
    if (!effort_spend(effort, EFFORT_TO_BEGIN + size, NOT_FOUND, NO_SLOT))
        return false;
    question.budget = 1 + effort->left / EFFORT_A_MOVE;
    *exploration = explore(&question, arena);
    const size_t work = EFFORT_A_MOVE * exploration->work + EFFORT_A_ROW * exploration->row_count;
    return effort_spend(effort, exploration->gave_up ? SIZE_MAX : work, exploration->culprit,
                        NO_SLOT);
}

typedef struct {
    StepRunner *runner;
    const bool *written; /* for each slot: by its own steps */
    Arena *arena;
} Gathering;

bool node_reads_any(const Node *node, const bool *slots)
{
    if (node == NULL || node->kind == EXPR_INPUT)
        return node != NULL && slots[node->slot];
    bool reads = node_reads_any(node->a, slots) || node_reads_any(node->b, slots) ||
                 node_reads_any(node->c, slots);
    for (size_t i = 0; i < node->case_count && !reads; i++)
        reads = node_reads_any(node->cases[i], slots);
    return reads;
}

/* Adds the largest parts of it that are known beforehand. */
static void add_node(const Gathering *gathering, const Node *node)
{
    if (node == NULL)
        return;
    if (!node_reads_any(node, gathering->written)) {
        *APPEND(gathering->arena, gathering->runner->nodes, gathering->runner->node_count) = node;
        return;
    }
    add_node(gathering, node->a);
    add_node(gathering, node->b);
    add_node(gathering, node->c);
    for (size_t i = 0; i < node->case_count; i++)
        add_node(gathering, node->cases[i]);
}

static void add_step(const Gathering *gathering, const Step *step)
{
    StepRunner *runner = gathering->runner;
    add_node(gathering, step->when != NULL ? step->when : &always);
    add_node(gathering, step->value);
    for (size_t i = 0; i < step->more_count && !step->class->adds_up; i++)
        add_node(gathering, step->more[i]); /* a modifier's `times` changes no chance */
    size_t count;
    for (const BandNodes *band = step_bands(runner->question.plan, step, &count); count-- > 0;
         band++) {
        add_node(gathering, band->when != NULL ? band->when : &always);
        add_node(gathering, band->from);
        add_node(gathering, band->to);
    }
    Slot *reads = ARENA_NEW(gathering->arena, Slot, step->reads.count + 1);
    count = 0;
    for (size_t i = 0; i < step->reads.count; i++)
        if (!gathering->written[step->reads.items[i]])
            reads[count++] = step->reads.items[i];
    runner->reads = slots_join(runner->reads, (Slots){reads, count}, gathering->arena);
    if (step->class->adds_up && runner->alone == NULL)
        runner->sums =
            slots_join(runner->sums, (Slots){step->writes.items + 1, step->writes.count - 1},
                       gathering->arena);
}

bool step_explodes(const Plan *plan, const Step *step)
{
    return step->class->is_random && plan->order->rolls[step->index].explosion != EXPLOSION_NONE;
}

/* A band may offer several results, and so may two that overlap. */
static bool may_offer_choice(const Plan *plan, const Step *step)
{
    return step->class->can_be_claimed && plan->order->results[step->index].kind == RESULT_BANDS;
}

/* A number for an edited copy of a plan. */
static Value edition_of(WayCache *cache, const Plan *plan)
{
    size_t i = 0;
    while (i < cache->plan_count &&
           (cache->plans[i]->steps != plan->steps || cache->plans[i]->results != plan->results))
        i++;
    if (i == cache->plan_count)
        *APPEND(cache->arena, cache->plans, cache->plan_count) = plan;
    return (Value)i;
}

static Value kind_of(WayCache *cache, const StepRunner *runner)
{
    const StepQuestion *question = &runner->question;
    const Plan *plan = question->plan;
    TupleKey kind = {.arena = cache->arena};
    key_add(&kind, question->any_choice);
    key_add(&kind, (Value)question->step_count);
    for (size_t s = 0; s < question->step_count; s++) {
        const Step *step = &plan->steps[question->steps[s]];
        key_add(&kind, (Value)question->steps[s]);
        key_add(&kind, step->class->plays && plan->chooses_at_random);
        /* Best play looks ahead, and an edit among several steps need not show in their nodes. */
        if (runner->alone == NULL || (step->class->plays && !plan->chooses_at_random))
            key_add(&kind, edition_of(cache, plan));
        for (size_t i = 0; step_explodes(plan, step) && i < step->writes.count; i++) {
            const int64_t high = question->windows[step->writes.items[i]].high;
            key_add(&kind, (Value)(high > VALUE_LIMIT    ? VALUE_LIMIT
                                   : high < -VALUE_LIMIT ? -VALUE_LIMIT
                                                         : high));
        }
    }
    for (size_t i = 0; i < question->kept.count; i++)
        key_add(&kind, (Value)question->kept.items[i]);
    return (Value)tuples_add(&cache->kinds, kind.values, kind.length);
}

StepRunner runner_new(WayCache *cache, StepQuestion question)
{
    Arena *arena = cache->arena;
    const Plan *plan = question.plan;
    StepRunner runner = {.question = question,
                         .alone = question.step_count == 1 ? &plan->steps[*question.steps] : NULL};
    Arena scratch = {0};
    bool *written = ARENA_NEW(&scratch, bool, plan->slot_count);
    bool has_choice = false;
    for (size_t s = 0; s < question.step_count; s++) {
        slots_mark(plan->steps[question.steps[s]].writes, written);
        has_choice = has_choice || may_offer_choice(plan, &plan->steps[question.steps[s]]);
    }
    runner.question.any_choice &= has_choice;
    for (size_t s = 0; s < question.step_count; s++)
        add_step(&(Gathering){&runner, written, arena}, &plan->steps[question.steps[s]]);
    arena_free(&scratch);
    Node *sums = ARENA_NEW(arena, Node, runner.sums.count + 1);
    for (size_t i = 0; i < runner.sums.count; i++) {
        sums[i] = (Node){.kind = EXPR_INPUT, .slot = runner.sums.items[i]};
        *APPEND(arena, runner.nodes, runner.node_count) = &sums[i];
    }
    runner.reads = slots_join(runner.reads, runner.sums, arena);
    runner.key = ARENA_NEW(arena, Value, 1 + runner.node_count);
    runner.key[0] = kind_of(cache, &runner);
    return runner;
}

static Question question_for(const StepRunner *runner, const Value *frame, Arena *arena)
{
    const StepQuestion *asked = &runner->question;
    const Plan *plan = asked->plan;
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i].set = set_of(0);
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < asked->step_count; s++) {
        const Step *step = &plan->steps[asked->steps[s]];
        steps[asked->steps[s]] = true;
        if (step->class->is_default)
            givens[step->target].derived = true;
    }
    Supplied *supplied = ARENA_NEW(arena, Supplied, runner->reads.count);
    for (size_t i = 0; i < runner->reads.count; i++)
        supplied[i] = (Supplied){runner->reads.items[i], set_of(frame[runner->reads.items[i]])};
    return (Question){.plan = plan,
                      .givens = givens,
                      .supplied = supplied,
                      .supplied_count = runner->reads.count,
                      .purpose = asked->any_choice ? PURPOSE_JUDGE : PURPOSE_WEIGH,
                      .steps = steps,
                      .keep = asked->kept,
                      .windows = asked->windows};
}

/* Either number may be too large for a double. */
static double chance_of(mpz_srcptr weight, mpz_srcptr whole, mpq_t room)
{
    mpz_set(mpq_numref(room), weight);
    mpz_set(mpq_denref(room), whole);
    const double chance = mpq_get_d(room);
    return chance > LEAST_CHANCE ? chance : LEAST_CHANCE;
}

static Ways list_ways(const StepRunner *runner, const Exploration *rows, Arena *arena)
{
    const size_t width = runner->question.kept.count;
    Value *values = ARENA_NEW(arena, Value, rows->row_count * width + 1);
    double *chances = ARENA_NEW(arena, double, rows->row_count);
    size_t count = 0;
    mpq_t room;
    mpq_init(room);
    for (size_t r = 0; r < rows->row_count; r++) {
        const Row *row = &rows->rows[r];
        if (!runner->question.any_choice &&
            ((row->flags & FLAG_DICE) != 0 || mpz_sgn(row->weight) == 0))
            continue;
        for (size_t i = 0; i < width; i++)
            values[count * width + i] =
                row->kept[i] != VALUE_UNFILLED ? row->kept[i] : VALUE_UNKNOWN;
        chances[count++] =
            runner->question.any_choice ? 1 : chance_of(row->weight, rows->denominator, room);
    }
    mpq_clear(room);
    return (Ways){count, values, chances};
}

size_t runner_run(const StepRunner *runner, WayCache *cache, const Value *frame)
{
    /* Nothing else matters to a step whose `when` fails. */
    const bool is_guarded = runner->alone != NULL;
    size_t length = 1;
    for (; length <= runner->node_count && (length != 2 || runner->key[1] != 0 || !is_guarded);
         length++)
        runner->key[length] = node_value(runner->nodes[length - 1], frame);
    const size_t number = tuples_add(&cache->keys, runner->key, length);
    if (number == cache->count)
        *APPEND(cache->arena, cache->ways, cache->count) = (Ways){0};
    if (cache->ways[number].values == NULL) {
        Arena scratch = {0};
        Exploration rows;
        if (explore_within(cache->effort, question_for(runner, frame, &scratch), &rows, &scratch))
            cache->ways[number] = list_ways(runner, &rows, cache->arena);
        arena_free(&scratch);
    }
    return cache->ways[number].values != NULL ? number : NOT_FOUND;
}

void way_cache_free(WayCache *cache)
{
    tuples_free(&cache->kinds);
    tuples_free(&cache->keys);
}
