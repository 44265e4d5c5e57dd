/* What a unit may do, with what chances, and why it may not do the rest. */
#include "base/english.h"
#include "game/places.h"
#include "play/forecast.h"
#include "play/objections.h"
#include "request/findings.h"
#include "request/game/game.h"
#include "rules/harm.h"
#include "write/article.h"
#include "write/chance.h"

enum { MOST_AMOUNTS = 3 }; /* of one harm that are each told; of more, a few are picked */

typedef struct {
    Json *json;
    const Judge *judge;
    Arena *arena;
} Offering;

static void put_harm(const Offering *offering, const OrderType *order, const Harm *harm,
                     const char *text, mpq_srcptr chance)
{
    Json *json = offering->json;
    Arena *arena = offering->arena;
    json_begin_object(json, NULL);
    json_put_string(json, "text", capitalised(text, arena));
    json_put_digits(json, "chance", arena_format(arena, "%.4f", mpq_get_d(chance)));
    json_put_string(json, "percent", chance_percent(chance, arena));
    json_put_string(json, "words", chance_in_words(arena, mpq_get_d(chance), "time"));
    json_put_bool(json, "own", role_is_with_unit(order, harm->role));
    json_end_object(json);
}

/* A number for which the rule set has no words. */
static bool is_amount(const Harm *harm)
{
    return harm->result->type->kind == TYPE_NUMBER &&
           result_outcome(harm->result, harm->value) == NULL;
}

static const char *tell_amount(const Harm *harm, const char *more, Arena *arena)
{
    const char *name = name_spoken(arena, harm->result->heading.id);
    const char *number = arena_format(arena, "%d%s", harm->value, more);
    if (strchr(name, ' ') != NULL)
        return arena_format(arena, "%s %s", name, number);
    return arena_format(arena, "%s %s %s", harm->victim,
                        english_verb("take", english_is_plural(harm->victim), arena),
                        english_count(number, name, arena));
}

/* Each amount, in rising order, stands for all above it too. Of many, it tells the least, the most
 * that is likelier than not, and the most that comes one time in ten. */
static void put_amounts(const Offering *offering, const OrderType *order, const Harm *harms,
                        size_t count)
{
    mpq_t tail;
    mpq_init(tail);
    for (size_t i = 0; i < count; i++)
        mpq_add(tail, tail, harms[i].chance);
    for (size_t i = 0; i < count; i++) {
        const double now = mpq_get_d(tail);
        const double next = now - mpq_get_d(harms[i].chance);
        if (i == 0 || count <= MOST_AMOUNTS || (now >= 0.5 && next < 0.5) ||
            (now >= 0.1 && next < 0.1))
            put_harm(offering, order, &harms[i],
                     tell_amount(&harms[i], i + 1 < count ? " or more" : "", offering->arena),
                     tail);
        mpq_sub(tail, tail, harms[i].chance);
    }
    mpq_clear(tail);
}

static void put_harms_to(const Offering *offering, const OrderType *order, Harms harms, bool own)
{
    for (size_t i = 0, count = 0; i < harms.count; i += count) {
        const Harm *harm = &harms.items[i];
        count = 1;
        while (i + count < harms.count && harm[count].result == harm->result && is_amount(harm) &&
               is_amount(&harm[count]))
            count++;
        if (role_is_with_unit(order, harm->role) != own)
            continue;
        if (is_amount(harm))
            put_amounts(offering, order, harm, count);
        else
            put_harm(offering, order, harm, harm->text, harm->chance);
    }
}

/* Those to the enemy come first. */
static void put_harms(const Offering *offering, const OrderType *order, Harms harms)
{
    json_begin_array(offering->json, "harms");
    put_harms_to(offering, order, harms, false);
    put_harms_to(offering, order, harms, true);
    json_end_array(offering->json);
}

static const char *goal_text(Goal goal, Arena *arena)
{
    return goal.kind == GOAL_CELL  ? arena_string(arena, cell_name(goal.cell).text)
           : goal.kind == GOAL_OFF ? "off"
                                   : NULL;
}

static void begin_offer(const Offering *offering, const Offer *offer)
{
    Json *json = offering->json;
    Arena *arena = offering->arena;
    const char *type = offer->order->heading.id;
    Entry *entry = entry_new(ELEMENT_ORDER, arena);
    entry_set(entry, "type", type, arena);
    entry_set(entry, "unit", offer->unit->id, arena);
    if (offer->target != NULL)
        entry_set(entry, "target", offer->target->id, arena);
    if (offer->to.kind != GOAL_UNSAID)
        entry_set(entry, "to", goal_text(offer->to, arena), arena);
    json_begin_object(json, NULL);
    json_put_string(json, "order", type);
    json_put_string(json, "label", capitalised(name_spoken(arena, type), arena));
    entry_json(json, "entry", entry);
}

typedef enum { OFFER_MOVE, OFFER_ATTACK, OFFER_OTHER } OfferKind;

/* Under rules that say of no order whom it harms, any that is aimed at an enemy is an attack. */
static bool is_hostile(const Rules *rules, const OrderType *order)
{
    bool tells_harm = false;
    for (size_t i = 0; i < rules->order_count; i++)
        tells_harm |= order_is_attack(&rules->orders[i]);
    return !tells_harm || order_is_attack(order);
}

static OfferKind kind_of(const Rules *rules, const Offer *offer)
{
    if (offer->to.kind != GOAL_UNSAID)
        return OFFER_MOVE;
    const bool is_at_enemy =
        offer->target != NULL && !place_are_friends(offer->unit, offer->target);
    return is_at_enemy && is_hostile(rules, offer->order) ? OFFER_ATTACK : OFFER_OTHER;
}

static void put_offers(const Offering *offering, const char *key, Offers offers, OfferKind kind)
{
    Json *json = offering->json;
    json_begin_array(json, key);
    for (const Offer *offer = offers.items; offer < END_OF(offers.items, offers.count); offer++) {
        if (kind_of(offering->judge->state->rules, offer) != kind)
            continue;
        begin_offer(offering, offer);
        json_put_bool(json, "sure", offer->is_sure);
        json_put_optional(json, "target", offer->target != NULL ? offer->target->id : NULL);
        json_put_optional(json, "cell", goal_text(offer->to, offering->arena));
        put_harms(offering, offer->order,
                  offer->order->result_count > 0
                      ? forecast_harms(offering->judge, offer, offering->arena)
                      : (Harms){0});
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_objection(const Offering *offering, const Offer *offer, Diagnostics findings)
{
    if (findings.count == 0)
        return;
    begin_offer(offering, offer);
    plain_findings_json(offering->json, "findings", &findings, offering->arena);
    json_end_object(offering->json);
}

static bool has_offer(Offers offers, const OrderType *order)
{
    for (size_t i = 0; i < offers.count; i++)
        if (offers.items[i].order == order)
            return true;
    return false;
}

/* game-offers game=KEY unit=ID */
bool answer_game_offers(Request *request)
{
    const OpenGame *game = game_of(request);
    const Owner *unit = game != NULL ? game_unit(request, game, "unit") : NULL;
    if (unit == NULL)
        return false;
    const Offering offering = {request->json, table_judge(&game->table), request->arena};
    const Rules *rules = offering.judge->state->rules;
    const Offers offers = offers_of_unit(offering.judge, unit, request->arena);
    put_offers(&offering, "moves", offers, OFFER_MOVE);
    put_offers(&offering, "attacks", offers, OFFER_ATTACK);
    put_offers(&offering, "others", offers, OFFER_OTHER);
    json_begin_array(request->json, "barred");
    for (size_t i = 0; i < rules->order_count; i++) {
        Offer offer = {.order = &rules->orders[i], .unit = unit};
        if (order_deals(offer.order) || has_offer(offers, offer.order))
            continue;
        const Diagnostics findings = objections_to_order(offering.judge, &offer, request->arena);
        put_objection(&offering, &offer, findings);
    }
    json_end_array(request->json);
    return true;
}

static bool read_aim(Request *request, const OpenGame *game, Offer *offer)
{
    const char *cell = request_value(request, "cell");
    const Board *board = table_judge(&game->table)->state->board;
    if (cell == NULL) {
        offer->target = game_unit(request, game, "target");
        return offer->target != NULL;
    }
    offer->to.kind = GOAL_CELL;
    return (board != NULL && cell_parse(cell, &offer->to.cell) &&
            grid_contains(&board->grid, offer->to.cell)) ||
           request_refuse(request, "the board has no cell \"%s\"", cell);
}

/* game-why-not game=KEY unit=ID, and cell=CELL or target=ID */
bool answer_game_why_not(Request *request)
{
    const OpenGame *game = game_of(request);
    Offer offer = {.unit = game != NULL ? game_unit(request, game, "unit") : NULL};
    if (offer.unit == NULL || !read_aim(request, game, &offer))
        return false;
    const Offering offering = {request->json, table_judge(&game->table), request->arena};
    const State *state = offering.judge->state;
    json_begin_array(request->json, "barred");
    for (size_t i = 0; i < state->rules->order_count; i++) {
        offer.order = &state->rules->orders[i];
        const bool suits = offer.target == NULL
                               ? offer_takes_cell(state, &offer)
                               : order_has_role(offer.order, "target") &&
                                     is_hostile(state->rules, offer.order) !=
                                         place_are_friends(offer.unit, offer.target);
        if (suits && offer.target != offer.unit)
            put_objection(&offering, &offer,
                          objections_to_offer(offering.judge, &offer, request->arena));
    }
    json_end_array(request->json);
    return true;
}

static bool put_preview(void *context, const TriedOrder *tried)
{
    const Offering *offering = context;
    const JudgedOrder *judged = tried->judged;
    const Diagnostics findings =
        objections_to_attempt(tried->before, tried->attempt, offering->arena);
    json_put_bool(offering->json, "legal", findings.count == 0);
    plain_findings_json(offering->json, "findings", &findings, offering->arena);
    put_harms(offering, judged->order, forecast_harms_of(tried->before, judged, offering->arena));
    return false;
}

/* game-preview game=KEY ORDER */
bool answer_game_preview(Request *request)
{
    const OpenGame *game = game_of(request);
    const Entry *order = game != NULL ? request_entries(request) : NULL;
    if (order == NULL)
        return false;
    if (order->kind != ELEMENT_ORDER || order->next != NULL)
        return request_refuse(request, "only one order can be weighed beforehand");
    Offering offering = {request->json, table_judge(&game->table), request->arena};
    return recording_try(game->table.recording, order, put_preview, &offering, request->problems);
}
