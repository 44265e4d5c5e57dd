/* Fights as JSON, with their exact fractions. */
#include "render/fight.h"
#include "render/odds.h"

static const char *const WINNERS[WINNER_COUNT] = {"unit", "target", "neither", "undecided"};

/* NULL for NULL. */
static const char *exact(mpq_srcptr number, Arena *arena)
{
    return number != NULL ? fraction_text(number, arena) : NULL;
}

static const char *strength_key(Value strength, Arena *arena)
{
    return strength == VALUE_UNKNOWN ? "unknown" : arena_format(arena, "%d", strength);
}

static void put_endings(Json *json, const Fight *fight, Arena *arena)
{
    static const char *const reasons[] = {
        [END_DECIDED] = "decided", [END_ILLEGAL] = "illegal", [END_UNTIL] = "until",
        [END_ROUNDS] = "rounds",   [END_NEVER] = "endless",   [END_UNTOLD] = "unknown"};
    json_begin_array(json, "endings");
    for (size_t i = 0; i < fight->ending_count; i++) {
        const FightEnding *ending = &fight->endings[i];
        json_begin_object(json, NULL);
        json_put_string(json, "winner", WINNERS[ending->winner]);
        json_put_string(json, "reason", reasons[ending->kind]);
        json_put_string(json, "message", ending->text);
        json_put_string(json, "chance", exact(ending->chance, arena));
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_fight(Json *json, const Fights *fights, const Fight *fight, Arena *arena)
{
    const Plan *plan = fights->plan;
    json_put_string(json, "order", plan->order->heading.id);
    json_begin_object(json, "given");
    for (size_t k = 0; k < fights->by.count; k++)
        json_put_value(json, odds_fact_name(plan, fights->by.items[k], arena),
                       plan->inputs[fights->by.items[k]].attribute->type, fight->values[k], arena);
    json_end_object(json);
    json_put_string(json, "mean_rounds", exact(fight->mean_rounds, arena));
    json_begin_object(json, "wins");
    for (Winner winner = 0; winner < WINNER_COUNT; winner++)
        json_put_string(json, WINNERS[winner], exact(fight->wins[winner], arena));
    json_end_object(json);
    json_begin_object(json, "left");
    for (size_t f = 0; f < 2; f++) {
        const Fighter *fighter = &fight->fighters[f];
        json_begin_object(json, WINNERS[f]);
        for (size_t i = 0; i < fighter->left_count; i++)
            json_put_string(json, strength_key(fighter->left[i].strength, arena),
                            exact(fighter->left[i].chance, arena));
        json_end_object(json);
    }
    json_end_object(json);
    json_begin_object(json, "mean_losses");
    for (size_t f = 0; f < 2; f++)
        json_put_string(json, WINNERS[f], exact(fight->fighters[f].mean_loss, arena));
    json_end_object(json);
    put_endings(json, fight, arena);
}

void fights_json(Writer *writer, const Fights *fights, const char *version)
{
    Arena scratch = {0};
    for (size_t i = 0; i < fights->count; i++, arena_reset(&scratch)) {
        Json json;
        json_begin_line(&json, writer, "fight");
        json_put_optional(&json, "version", version);
        put_fight(&json, fights, &fights->items[i], &scratch);
        json_end_line(&json);
    }
    arena_free(&scratch);
}
