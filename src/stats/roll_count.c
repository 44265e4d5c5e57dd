/* Luck for each kind of roll: what came up, against what should have. */
#include "judge/wording.h"
#include "stats/counting.h"

static RollLuck *entry_for(const OrderSides *order_sides, size_t index, Value value)
{
    const Result *result = &order_sides->order->results[index];
    const ResultStake *stake = &order_sides->stakes->results[index];
    /* The role whose side the result is counted under. */
    const bool has_one = stake->is_own || stake->roll_count == 1;
    const size_t role = has_one ? order_sides->order->rolls[stake->last_roll].by : 0;
    const size_t harmed = harm_done(result, value).role;
    RollLuck model = {.rules = order_sides->plan->rules->heading.id,
                      .order = order_sides->order->heading.id,
                      .roll = stake->roll_count == 1
                                  ? order_sides->order->rolls[stake->last_roll].heading.id
                                  : result->heading.id,
                      .is_number = result->type->kind == TYPE_NUMBER};
    model.result =
        model.is_number ? result->heading.id : type_show(result->type, value, order_sides->arena);
    model.notable = model.is_number || harmed != NOT_FOUND || (!stake->harms && stake->is_own);
    if (harmed != NOT_FOUND)
        model.sense = order_sides_are_friends(order_sides, role, harmed) ? -1 : 1;
    /* A mild harm is good luck or bad according to what else might have come. */
    for (size_t i = 0; !model.is_number && i < result->outcome_count; i++)
        if (result->outcomes[i].harms == harmed &&
            result->outcomes[i].worth / 100.0 > harm_done(result, value).worth)
            model.sense = 0;
    if (!model.is_number && harmed != NOT_FOUND && model.sense == 0)
        model.notable = result->type->high > 1;
    model.key = arena_format(order_sides->arena, "%s/%s/%s/%s/%d", model.rules, model.order,
                             result->heading.id, model.result, model.is_number);
    SideStats *side = order_sides_side(order_sides, role);
    const size_t known = side->rolls.count;
    RollLuck *entry = stats_roll(order_sides->game_count->stats, side, &model);
    if (side->rolls.count > known && !model.is_number && wording_outcome(result, value) != NULL)
        entry->words =
            arena_format(&order_sides->game_count->stats->arena, "the %s is %s",
                         result->about == 0 && order_sides->stakes->foe != NOT_FOUND
                             ? "attacker"
                             : name_spoken(order_sides->arena,
                                           order_sides->order->roles[result->about].heading.id),
                         wording_outcome(result, value));
    return entry;
}

static void count_number(const OrderSides *order_sides, RollLuck *entry,
                         const Distribution *chances, size_t column, Value actual)
{
    if (actual == VALUE_UNKNOWN) {
        entry->unrecorded++;
        return;
    }
    SumTerm *terms = ARENA_NEW(order_sides->arena, SumTerm, chances->count);
    size_t count = 0;
    double arises = 0;
    for (size_t i = 0; i < chances->count; i++) {
        const Value value = chances->items[i].values[column];
        if (value == VALUE_NONE)
            continue;
        terms[count] =
            (SumTerm){value_is_plain(value) ? value : 0, mpq_get_d(chances->items[i].chance)};
        arises += terms[count++].chance;
    }
    for (size_t i = 0; i < count; i++)
        terms[i].chance /= arises;
    sum_add(&entry->trials.sum, terms, count);
    entry->actual += value_is_plain(actual) ? actual : 0;
}

static void count_words(const OrderSides *order_sides, size_t index, const Distribution *chances,
                        size_t column, Value actual)
{
    const Type *type = order_sides->order->results[index].type;
    mpq_t arises;
    mpq_t chance;
    mpq_inits(arises, chance, NULL);
    distribution_chance(chances, column, VALUE_NONE, chance);
    mpq_set_ui(arises, 1, 1);
    mpq_sub(arises, arises, chance);
    for (Value value = type->low; value <= type->high && mpq_sgn(arises) > 0; value++) {
        RollLuck *entry = entry_for(order_sides, index, value);
        if (actual == VALUE_UNKNOWN) {
            entry->unrecorded++;
            continue;
        }
        distribution_chance(chances, column, value, chance);
        mpq_div(chance, chance, arises);
        trials_add(&entry->trials, chance);
        entry->actual += actual == value;
    }
    mpq_clears(arises, chance, NULL);
}

void roll_count(const OrderSides *order_sides, size_t result, const Distribution *chances,
                size_t column, Value actual)
{
    const TypeKind kind = order_sides->order->results[result].type->kind;
    if (actual == VALUE_NONE ||
        (actual != VALUE_UNKNOWN && !distribution_has(chances, column, actual)))
        return;
    if (kind == TYPE_NUMBER)
        count_number(order_sides, entry_for(order_sides, result, 1), chances, column, actual);
    else if (kind == TYPE_WORD || kind == TYPE_YES_NO)
        count_words(order_sides, result, chances, column, actual);
}

void roll_count_pips(const OrderSides *order_sides, size_t roll, const Distribution *chances,
                     size_t column, Value actual)
{
    const Roll *rule = &order_sides->order->rolls[roll];
    RollLuck model = {.rules = order_sides->plan->rules->heading.id,
                      .order = order_sides->order->heading.id,
                      .roll = rule->heading.id,
                      .result = "sum",
                      .is_number = true,
                      .notable = true};
    if (rule->favours != NOT_FOUND)
        model.sense = order_sides_are_friends(order_sides, rule->by, rule->favours) ? 1 : -1;
    model.key = arena_format(order_sides->arena, "%s/%s/%s", model.rules, model.order, model.roll);
    SideStats *side = order_sides_side(order_sides, rule->by);
    count_number(order_sides, stats_roll(order_sides->game_count->stats, side, &model), chances,
                 column, actual);
}

void roll_count_chit(const OrderSides *order_sides, size_t roll, const Distribution *chances,
                     size_t column, Value actual)
{
    GameCount *game_count = order_sides->game_count;
    const State *state = replay_judge(game_count->replay)->state;
    RollLuck model = {.rules = order_sides->plan->rules->heading.id,
                      .order = order_sides->order->heading.id,
                      .roll = order_sides->order->rolls[roll].heading.id,
                      .result = "own",
                      .notable = true,
                      .sense = 1};
    model.key = arena_format(order_sides->arena, "%s/%s/%s", model.rules, model.order, model.roll);
    mpq_t chance;
    mpq_init(chance);
    for (size_t side = 0; side < state->side_count; side++) {
        RollLuck *entry =
            stats_roll(game_count->stats, game_count_side(game_count, state->sides[side]), &model);
        if (actual == VALUE_UNKNOWN) {
            entry->unrecorded++;
            continue;
        }
        distribution_chance(chances, column, (Value)side, chance);
        trials_add(&entry->trials, chance);
        entry->actual += actual == (Value)side;
    }
    mpq_clear(chance);
}
