#include "cure/sample.h"

#include "base/memory.h"
#include "base/random.h"
#include "engine/chances.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"
#include "rules/load/load.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRAWS = 160, /* for each order; those that are illegal or drawn twice are dropped */
    EFFORT_FOR_DRAWS = 500000, /* fewer are drawn where the dice are hard to work out */
    MOST_WITNESSES = 40,
    EFFORT_FOR_ONE = 20000,  /* a situation that takes more is passed over */
    WEIGHT_OF_ELSEWHERE = 4, /* a change where nothing was wrong is so many times worse */
};

typedef struct {
    size_t order;
    const Given *givens;
    bool is_faulty;
} Drawn;

/* One situation that shows one anomaly. */
typedef struct {
    size_t drawn;
    const Anomaly *anomaly;
} Witness;

typedef struct {
    Witness *items;
    size_t count;
} Witnesses;

struct Trial {
    Sample *sample;
    const Rules *rules;
    Rules *owned; /* the same, unless they are the unamended ones */
    Planner *planner;
    ChanceCache *cache;
    Arena arena;
    Arena scratch;
    const Plan **plans;            /* for each order, once it is needed */
    const Distribution ***results; /* for each situation and result, once they are needed */
    size_t result_count;
    size_t **origins; /* likewise, for each input, its place in the plan of the unamended rules */
};

struct Sample {
    const Patient *patient;
    const Fault *faults;
    size_t fault_count;
    size_t *work;
    Arena arena;
    Trial *unamended;
    Drawn *items;
    size_t count;
    Witnesses *witnesses; /* for each fault */
};

static Trial *trial_of(Sample *sample, const Rules *rules)
{
    Trial *trial = memory_new(1, sizeof *trial);
    *trial = (Trial){.sample = sample,
                     .rules = rules,
                     .planner = planner_new(rules),
                     .cache = chance_cache_new()};
    trial->plans = ARENA_NEW(&trial->arena, const Plan *, rules->order_count);
    trial->origins = ARENA_NEW(&trial->arena, size_t *, rules->order_count);
    return trial;
}

Trial *trial_new(Sample *sample, Rules *amended)
{
    Trial *trial = trial_of(sample, amended);
    trial->owned = amended;
    return trial;
}

void trial_free(Trial *trial)
{
    if (trial == NULL)
        return;
    chance_cache_free(trial->cache);
    planner_free(trial->planner);
    rules_free(trial->owned);
    arena_free(&trial->arena);
    arena_free(&trial->scratch);
    free(trial);
}

static size_t input_named(const Plan *plan, const Input *input)
{
    for (size_t i = 0; i < plan->input_count; i++)
        if (plan->inputs[i].kind == input->kind && plan->inputs[i].index == input->index &&
            strcmp(plan->inputs[i].name, input->name) == 0)
            return i;
    return NOT_FOUND;
}

static const Plan *plan_of(Trial *trial, size_t order)
{
    if (trial->plans[order] != NULL)
        return trial->plans[order];
    const Plan *plan = planner_plan_nameless(trial->planner, &trial->rules->orders[order]);
    trial->plans[order] = plan;
    trial->origins[order] = ARENA_NEW(&trial->arena, size_t, plan->input_count);
    const Plan *unamended = plan_of(trial->sample->unamended, order);
    for (size_t i = 0; i < plan->input_count; i++)
        trial->origins[order][i] = input_named(unamended, &plan->inputs[i]);
    return plan;
}

/* It lives as long as the trial. NULL if it cannot be told. */
static const Distribution *chances_of(Trial *trial, const Drawn *drawn, Slot slot)
{
    const Plan *plan = plan_of(trial, drawn->order);
    arena_reset(&trial->scratch);
    Given *givens = ARENA_NEW(&trial->scratch, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        const size_t origin = trial->origins[drawn->order][i];
        givens[i] =
            origin != NOT_FOUND ? drawn->givens[origin] : given_by_default(&plan->inputs[i]);
    }
    const ChanceQuestion question = {.plan = plan,
                                     .givens = givens,
                                     .wanted = {&slot, 1},
                                     .budget = EFFORT_FOR_ONE,
                                     .spent = trial->sample->work};
    const Distribution *chances = chances_settled(trial->cache, &question, &trial->scratch);
    *trial->sample->work += plan->step_count + (chances ? chances->count * chances->count : 0);
    return chances;
}

/* The chances of each result in one situation. Any may be NULL. */
static const Distribution *const *results_of(Trial *trial, size_t index)
{
    const Drawn *drawn = &trial->sample->items[index];
    while (trial->result_count <= index)
        *APPEND(&trial->arena, trial->results, trial->result_count) = NULL;
    if (trial->results[index] == NULL) {
        const Plan *plan = plan_of(trial, drawn->order);
        const size_t count = plan->order->result_count;
        trial->results[index] = ARENA_NEW(&trial->arena, const Distribution *, count + 1);
        for (size_t r = 0; r < count; r++)
            trial->results[index][r] = chances_of(trial, drawn, plan->results[r].value);
    }
    return trial->results[index];
}

static double chance_of(const Distribution *chances, Value value)
{
    for (size_t i = 0; chances != NULL && i < chances->count; i++)
        if (chances->items[i].values[0] == value)
            return mpq_get_d(chances->items[i].chance);
    return 0;
}

static bool may_hold(Trial *trial, const Drawn *drawn, size_t let)
{
    return let == NOT_FOUND ||
           chance_of(chances_of(trial, drawn, plan_of(trial, drawn->order)->lets[let]), 1) > 0;
}

static bool breaks_promise(Trial *trial, const Drawn *drawn, const char *id)
{
    const double slack = 1e-9;
    for (size_t p = 0; p < trial->rules->promise_count; p++) {
        const Promise *promise = &trial->rules->promises[p];
        if (!name_equal(promise->heading.id, id) || !may_hold(trial, drawn, promise->when))
            continue;
        for (size_t i = 0; i < promise->chance_count; i++) {
            const Slot slot = plan_of(trial, drawn->order)->lets[promise->chances[i]];
            const double chance = chance_of(chances_of(trial, drawn, slot), 1);
            if (chance * promise->from.denominator < promise->from.numerator - slack ||
                chance * promise->to.denominator > promise->to.numerator + slack)
                return true;
        }
    }
    return false;
}

/* `harm` is NULL for a number that harms by the point. */
static bool is_as_bad(const Result *result, const Outcome *harm, Value value)
{
    const Outcome *outcome = result_outcome(result, value);
    if (harm == NULL || outcome == NULL)
        return harm == NULL && value > 0;
    return outcome == harm ||
           (outcome->harms == harm->harms && harm->worth >= 0 && outcome->worth > harm->worth);
}

static bool is_foregone(const Result *result, const Anomaly *anomaly, const Distribution *chances)
{
    ValueSet named = {0};
    if (anomaly->value != NULL && !type_read(result->type, anomaly->value, &named))
        return false;
    const Outcome *harm = anomaly->value != NULL ? result_outcome(result, set_only(named)) : NULL;
    size_t values = 0;
    size_t harmful = 0;
    for (size_t i = 0; i < chances->count; i++) {
        const Value value = chances->items[i].values[0];
        values += value != VALUE_NONE;
        harmful += value == VALUE_UNKNOWN || is_as_bad(result, harm, value);
    }
    if (anomaly->kind == ANOMALY_IMMUNE)
        return values > 0 && harmful == 0;
    return values == 1 && !distribution_has(chances, 0, VALUE_UNKNOWN) &&
           (harm != NULL ? distribution_has(chances, 0, harm->value) : harmful == 1);
}

static bool shows(Trial *trial, const Drawn *drawn, const Anomaly *anomaly)
{
    const AnomalyKind kind = anomaly->kind;
    if (kind == ANOMALY_PROMISE)
        return breaks_promise(trial, drawn, anomaly->modifier);
    const bool is_of_bands = kind == ANOMALY_GAP || kind == ANOMALY_OVERLAP;
    if (!is_of_bands && kind != ANOMALY_IMMUNE && kind != ANOMALY_CERTAIN)
        return false;
    const Plan *plan = plan_of(trial, drawn->order);
    const size_t result = name_table_find(&plan->order->result_names, anomaly->result);
    const Distribution *chances =
        result != NOT_FOUND ? chances_of(trial, drawn, plan->results[result].value) : NULL;
    if (chances == NULL)
        return false;
    return is_of_bands
               ? distribution_has(chances, 0, kind == ANOMALY_GAP ? VALUE_GAP : VALUE_OVERLAP)
               : is_foregone(&plan->order->results[result], anomaly, chances);
}

static bool is_in_order(const Sample *sample, const Drawn *drawn, const Anomaly *anomaly)
{
    return anomaly->order == &sample->unamended->rules->orders[drawn->order];
}

static bool is_intended(const Sample *sample, const Drawn *drawn, const Anomaly *anomaly)
{
    const Rules *rules = sample->unamended->rules;
    for (size_t i = 0; i < rules->intended_count; i++) {
        const Intended *meant = &rules->intended[i];
        if (meant->kind == anomaly->kind && meant->order == drawn->order &&
            meant->when != NOT_FOUND &&
            (!meant->result || !anomaly->result || name_equal(meant->result, anomaly->result)) &&
            may_hold(sample->unamended, drawn, meant->when))
            return true;
    }
    return false;
}

static bool is_drawn(const Sample *sample, const Plan *plan, const Drawn *drawn)
{
    for (size_t d = 0; d < sample->count; d++) {
        bool same = sample->items[d].order == drawn->order;
        for (size_t i = 0; same && i < plan->input_count; i++)
            same = set_equal(sample->items[d].givens[i].set, drawn->givens[i].set) &&
                   sample->items[d].givens[i].derived == drawn->givens[i].derived;
        if (same)
            return true;
    }
    return false;
}

/* An example is always a witness. Other situations are while there is room, unless only one game's
 * forces matter. */
static void note_witnesses(Sample *sample, size_t index, bool is_example)
{
    Drawn *drawn = &sample->items[index];
    for (size_t f = 0; f < sample->fault_count; f++)
        for (size_t a = 0; a < sample->faults[f].count; a++) {
            const Anomaly *anomaly = &sample->faults[f].anomalies[a];
            if (!is_in_order(sample, drawn, anomaly) || !shows(sample->unamended, drawn, anomaly) ||
                is_intended(sample, drawn, anomaly))
                continue;
            drawn->is_faulty = true;
            Witnesses *list = &sample->witnesses[f];
            if (is_example || (list->count < MOST_WITNESSES && sample->patient->forces == NULL))
                *APPEND(&sample->arena, list->items, list->count) = (Witness){index, anomaly};
        }
}

static void add_situation(Sample *sample, size_t order, Situation situation, bool is_example)
{
    Trial *trial = sample->unamended;
    const Plan *plan = situation.plan;
    arena_reset(&trial->scratch);
    situation_make_legal(&situation, &trial->scratch);
    const Question legality = {.plan = plan,
                               .givens = situation.givens,
                               .purpose = PURPOSE_JUDGE,
                               .steps = steps_with_requirements(plan, NULL, &trial->scratch),
                               .budget = EFFORT_FOR_ONE};
    Drawn drawn = {.order = order, .givens = situation.givens};
    if (explore(&legality, &trial->scratch).illegal || is_drawn(sample, plan, &drawn))
        return;
    *APPEND(&sample->arena, sample->items, sample->count) = drawn;
    results_of(trial, sample->count - 1);
    note_witnesses(sample, sample->count - 1, is_example);
}

/* The defaults, with a value for each that has none. Marks in `open` the inputs that may vary. */
static Situation usual_situation(Sample *sample, size_t order, bool *open)
{
    const Plan *plan = plan_of(sample->unamended, order);
    Arena *scratch = &sample->unamended->scratch;
    const Situation situation = situation_new(sample->patient->variant, plan, &sample->arena);
    Given *any = ARENA_NEW(scratch, Given, plan->input_count);
    for (Slot i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        open[i] = input_is_circumstance(input) &&
                  input->attribute->default_kind != DEFAULT_DERIVED &&
                  !(situation.givens[i].derived && slot_is_thrown(plan, i, scratch));
        any[i] =
            open[i] ? (Given){.set = type_everything(input->attribute->type)} : situation.givens[i];
    }
    const bool *read = inputs_behind_results(plan, any, scratch);
    for (size_t i = 0; i < plan->input_count; i++) {
        open[i] = open[i] && read[i];
        /* As in the audit, an option that has no value is unknown, and not each of its values. */
        if (plan->inputs[i].kind == REFERENCE_OPTION && !situation.givens[i].derived &&
            !set_is_single(situation.givens[i].set))
            situation.givens[i].set = set_of(VALUE_UNKNOWN);
        if (open[i] && !situation.givens[i].derived && !set_is_single(situation.givens[i].set))
            situation.givens[i].set = set_of(plan->inputs[i].attribute->type->low);
    }
    return situation;
}

void sample_add_example(Sample *sample, const Anomaly *anomaly)
{
    const Rules *rules = sample->unamended->rules;
    const size_t order = (size_t)(order_find(rules, anomaly->order->heading.id) - rules->orders);
    const Plan *plan = plan_of(sample->unamended, order);
    const Situation situation =
        usual_situation(sample, order, ARENA_NEW(&sample->arena, bool, plan->input_count));
    for (size_t i = 0; i < anomaly->example.count; i++) {
        const Setting *setting = &anomaly->example.settings[i];
        const size_t input = input_named(plan, setting->input);
        if (input == NOT_FOUND)
            return;
        situation.givens[input] = (Given){.set = set_of(setting->value)};
        situation.stated[input] = true;
    }
    if (anomaly->example.found)
        add_situation(sample, order, situation, true);
}

/* Half are near the defaults, as most play is, and half are anywhere, to reach the extremes. */
static void draw_situations(Sample *sample, size_t order)
{
    const Plan *plan = plan_of(sample->unamended, order);
    Random random = random_seeded(order);
    bool *open = ARENA_NEW(&sample->arena, bool, plan->input_count);
    const size_t limit = *sample->work + EFFORT_FOR_DRAWS;
    for (size_t draw = 0; draw < DRAWS && *sample->work < limit; draw++) {
        const Situation situation = usual_situation(sample, order, open);
        for (size_t i = 0; i < plan->input_count; i++) {
            if (!open[i] || (draw % 2 == 0 && random_below(&random, 3) != 0))
                continue;
            const Type *type = plan->inputs[i].attribute->type;
            situation.givens[i] =
                (Given){.set = set_of(random_between(&random, type->low, type->high))};
            situation.stated[i] = true;
        }
        add_situation(sample, order, situation, false);
    }
}

Sample *sample_new(const Patient *patient, const Fault *faults, size_t count, size_t *work)
{
    const Rules *rules = patient->variant->rules;
    Sample *sample = memory_new(1, sizeof *sample);
    *sample = (Sample){.patient = patient, .faults = faults, .fault_count = count};
    sample->work = work;
    sample->unamended = trial_of(sample, rules);
    sample->witnesses = ARENA_NEW(&sample->arena, Witnesses, count);
    bool *is_faulty = ARENA_NEW(&sample->arena, bool, rules->order_count);
    for (size_t f = 0; f < count; f++)
        for (size_t a = 0; a < faults[f].count && faults[f].is_provable; a++) {
            is_faulty[faults[f].anomalies[a].order - rules->orders] = true;
            sample_add_example(sample, &faults[f].anomalies[a]);
        }
    for (size_t order = 0; order < rules->order_count; order++)
        if (is_faulty[order])
            draw_situations(sample, order);
    return sample;
}

void sample_free(Sample *sample)
{
    trial_free(sample->unamended);
    arena_free(&sample->arena);
    free(sample);
}

size_t sample_witnesses(const Sample *sample, size_t fault)
{
    return sample->witnesses[fault].count;
}

static Value net_of(Trial *trial, const Drawn *drawn, size_t roll)
{
    const Distribution *chances =
        chances_of(trial, drawn, plan_of(trial, drawn->order)->rolls[roll].net);
    return chances != NULL ? chances->items[0].values[0] : VALUE_UNKNOWN;
}

Nets sample_nets(Sample *sample, const OrderType *order, size_t roll)
{
    Trial *trial = sample->unamended;
    const size_t index = (size_t)(order - trial->rules->orders);
    bool *open = ARENA_NEW(&sample->arena, bool, plan_of(trial, index)->input_count);
    const Drawn defaults = {.order = index, .givens = usual_situation(sample, index, open).givens};
    const Value usual = net_of(trial, &defaults, roll);
    Nets nets = {.usual = value_is_plain(usual) ? usual : 0};
    for (const Drawn *drawn = sample->items; drawn < END_OF(sample->items, sample->count);
         drawn++) {
        const Value net = drawn->order == index ? net_of(trial, drawn, roll) : VALUE_UNKNOWN;
        bool is_new = value_is_plain(net);
        for (size_t i = 0; i < nets.count; i++)
            is_new = is_new && nets.items[i] != net;
        if (is_new)
            *APPEND(&sample->arena, nets.items, nets.count) = net;
    }
    return nets;
}

size_t trial_witnesses(Trial *trial, size_t fault, size_t most)
{
    const Witnesses *list = &trial->sample->witnesses[fault];
    size_t count = 0;
    for (size_t i = 0; i < list->count && count <= most; i++)
        count += shows(trial, &trial->sample->items[list->items[i].drawn], list->items[i].anomaly);
    return count;
}

/* The share of the throws that must change their result, to turn `before` into `after`. An
 * amendment may list a result's words in another order, so they are matched by name. */
static double shift(const Distribution *before, const Type *was, const Distribution *after,
                    const Type *is)
{
    double lost = 0;
    for (size_t i = 0; i < before->count; i++) {
        Value value = before->items[i].values[0];
        if (was->kind == TYPE_WORD && value_is_plain(value))
            value = (Value)name_table_find(&is->lookup, was->words[value]);
        const double less = mpq_get_d(before->items[i].chance) - chance_of(after, value);
        lost += less > 0 ? less : 0;
    }
    return lost;
}

/* The largest shift of any result in one situation. `*sum` gains them all. */
static double largest_shift(Trial *from, Trial *to, size_t index, double *sum)
{
    const size_t order = from->sample->items[index].order;
    const Distribution *const *before = results_of(from, index);
    const Distribution *const *after = results_of(to, index);
    double most = 0;
    for (size_t r = 0; r < from->rules->orders[order].result_count; r++) {
        if (before[r] == NULL || after[r] == NULL)
            continue;
        const double moved = shift(before[r], from->rules->orders[order].results[r].type, after[r],
                                   to->rules->orders[order].results[r].type);
        most = moved > most ? moved : most;
        *sum += moved;
    }
    return most;
}

double trial_cost(Trial *trial, Trial *from, size_t fault)
{
    const Sample *sample = trial->sample;
    double cost = 0;
    for (size_t i = 0; i < sample->count; i++) {
        double sum = 0;
        bool is_faulty = false;
        if (largest_shift(from, trial, i, &sum) > 0)
            for (size_t a = 0; a < sample->faults[fault].count && !is_faulty; a++) {
                const Anomaly *anomaly = &sample->faults[fault].anomalies[a];
                is_faulty = is_in_order(sample, &sample->items[i], anomaly) &&
                            shows(from, &sample->items[i], anomaly);
            }
        cost += sum * (is_faulty ? 1 : WEIGHT_OF_ELSEWHERE);
    }
    return cost;
}

Disturbance trial_disturbance(Trial *trial)
{
    const Sample *sample = trial->sample;
    Disturbance found = {.tried = sample->count};
    for (size_t i = 0; i < sample->count; i++) {
        double sum = 0;
        const double most = largest_shift(sample->unamended, trial, i, &sum);
        const bool is_faulty = sample->items[i].is_faulty;
        found.changed += most > 0;
        found.changed_elsewhere += most > 0 && !is_faulty;
        found.most = most > found.most ? most : found.most;
        found.cost += sum * (is_faulty ? 1 : WEIGHT_OF_ELSEWHERE);
    }
    return found;
}
