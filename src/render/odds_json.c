#include "render/odds.h"
#include "write/json.h"

static void put_joint(Json *json, const Odds *odds, size_t index, Arena *arena)
{
    const OrderType *order = odds->question.plan->order;
    const Distribution *joint = odds->joint.cases[index].distribution;
    json_begin_array(json, "joint");
    for (size_t i = 0; odds->joined_count > 0 && i < joint->count; i++) {
        json_begin_object(json, NULL);
        json_begin_object(json, "results");
        for (size_t c = 0; c < odds->joined_count; c++) {
            const Result *result = &order->results[odds->joined[c]];
            json_put_value(json, result->heading.id, result->type, joint->items[i].values[c],
                           arena);
        }
        json_end_object(json);
        json_put_string(json, "chance", fraction_text(joint->items[i].chance, arena));
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_settled(Json *json, const char *key, Value value)
{
    if (value_is_plain(value))
        json_put_integer(json, key, value);
}

static void put_roll(Json *json, const Plan *plan, const Roll *roll, const RollWorking *working)
{
    json_begin_object(json, roll->heading.id);
    put_settled(json, "number", working->number);
    if (value_is_plain(working->die))
        json_put_string(json, "die", plan->rules->dice[working->die].heading.id);
    if (roll->draw != NULL)
        json_put_string(json, "deck", roll->draw->deck->heading.id);
    json_begin_object(json, "modifiers");
    for (size_t m = 0; m < roll->modifier_count; m++)
        if (set_only(working->modifiers[m]) != 0)
            put_settled(json, roll->modifiers[m].heading.id, set_only(working->modifiers[m]));
    json_end_object(json);
    put_settled(json, "net", set_only(working->net));
    put_settled(json, "against", set_only(working->against));
    put_settled(json, "needed", roll_needed(working));
    json_end_object(json);
}

static void put_choices(Json *json, const Odds *odds)
{
    static const char *const ways[] = {
        [PLAYED_BEST] = "best", [PLAYED_USUAL] = "usual", [PLAYED_FIRST] = "first"};
    const OrderType *order = odds->question.plan->order;
    json_begin_object(json, "choices");
    for (size_t r = 0; r < order->result_count; r++) {
        if (order->results[r].kind != RESULT_CHOICE)
            continue;
        json_begin_object(json, order->results[r].heading.id);
        if (value_is_plain(odds->choices[r].chooser))
            json_put_string(json, "by", order->roles[odds->choices[r].chooser].heading.id);
        json_put_string(json, "played", ways[odds->choices[r].how]);
        json_end_object(json);
    }
    json_end_object(json);
}

static const char *legal_text(const Odds *odds, size_t index, Arena *arena)
{
    if (odds->legality.case_count == 0)
        return "1";
    return fraction_text(legal_chance(odds->legality.cases[index].distribution, arena), arena);
}

void odds_json(Writer *writer, const Odds *odds, const char *version)
{
    const Plan *plan = odds->question.plan;
    const OrderType *order = plan->order;
    Arena scratch = {0};
    Arena *arena = &scratch;
    for (size_t index = 0; index < odds->joint.case_count; index++, arena_reset(arena)) {
        Json json;
        json_begin_line(&json, writer, "odds");
        json_put_optional(&json, "version", version);
        json_put_string(&json, "order", order->heading.id);
        json_begin_object(&json, "given");
        for (size_t i = 0; i < odds->joint.open.count; i++) {
            const Slot input = odds->joint.open.items[i];
            json_put_value(&json, odds_fact_name(plan, input, arena),
                           plan->inputs[input].attribute->type, odds->joint.cases[index].values[i],
                           arena);
        }
        json_end_object(&json);
        json_put_string(&json, "legal", legal_text(odds, index, arena));

        json_begin_object(&json, "results");
        for (size_t r = 0; r < order->result_count; r++) {
            const Result *result = &order->results[r];
            json_begin_object(&json, result->heading.id);
            const Distribution *chances =
                odds->results[r].case_count > 0 ? odds->results[r].cases[index].distribution : NULL;
            if (chances == NULL)
                json_put_string(&json, "unknown", "1");
            for (size_t i = 0; chances != NULL && i < chances->count; i++)
                json_put_string(&json,
                                odds_result_value(result, chances->items[i].values[0], arena),
                                fraction_text(chances->items[i].chance, arena));
            json_end_object(&json);
        }
        json_end_object(&json);

        json_begin_object(&json, "means");
        for (size_t r = 0; r < order->result_count; r++) {
            if (order->results[r].type->kind != TYPE_NUMBER || odds->results[r].case_count == 0)
                continue;
            const Quantity measure = quantity_of(r, (ValueSet){0}, arena);
            mpq_srcptr mean =
                quantity_take(&measure, odds->results[r].cases[index].distribution, arena);
            if (mean != NULL)
                json_put_string(&json, order->results[r].heading.id, fraction_text(mean, arena));
        }
        json_end_object(&json);
        put_joint(&json, odds, index, arena);

        json_begin_object(&json, "rolls");
        for (size_t r = 0; r < order->roll_count; r++)
            if (!odds->rolls[r].never_made)
                put_roll(&json, plan, &order->rolls[r], &odds->rolls[r]);
        json_end_object(&json);
        if (order_has_choice(order))
            put_choices(&json, odds);
        json_end_line(&json);
    }
    arena_free(arena);
}
