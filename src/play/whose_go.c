#include "play/whose_go.h"

#include "judge/out_of_play.h"

/* Points of the turn are numbered in their order. */
#define NEVER SIZE_MAX

static size_t point_of(const State *state, const Offer *offer)
{
    const Rules *rules = state->rules;
    if (!offer->has_phase) {
        const bool has_halves = rules->first_half != NOT_FOUND && state->board == NULL;
        const Value first =
            has_halves ? set_only(state_belief(state, state->turn, rules->first_half).likely) : -1;
        return first >= 0 && offer->unit->side != NULL &&
               offer->unit->side->team != state->sides[first]->team;
    }
    const size_t phase = offer->sequence.phase;
    bool is_late = rules->phases[phase].in_halves && offer->sequence.half == HALF_SECOND;
    for (size_t i = 0; i < phase && !rules->phases[phase].in_halves; i++)
        is_late |= rules->phases[i].in_halves;
    return is_late * rules->phase_count + phase;
}

/* One that may come at any time, where others may not, says nothing of whose go it is. */
static bool takes_a_go(const State *state, size_t index)
{
    const Rules *rules = state->rules;
    const BoardOrder *board = &rules->board.orders[index];
    return rules->phase_count == 0 || state->board == NULL || !rules->board.present ||
           rules->orders[index].phase < rules->orders[index].let_count ||
           (board->present && board->before.phase != NOT_FOUND);
}

/* The unit's first chance to act. */
typedef struct {
    size_t point;
    const Phase *phase;
} Opening;

static Opening first_opening(const Judge *judge, const Owner *unit, Arena *arena)
{
    const State *state = judge->state;
    const Rules *rules = state->rules;
    Opening first = {NEVER, NULL};
    /* Orders with no target are the quicker to try. */
    for (size_t pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < rules->order_count; i++) {
            if (first.point != NEVER && rules->phase_count == 0)
                return first;
            if (!takes_a_go(state, i) || order_has_role(&rules->orders[i], "target") != (pass == 1))
                continue;
            Offer vague = {.order = &rules->orders[i], .unit = unit};
            if (first.point != NEVER)
                offer_find_phase(judge, &vague);
            if (first.point != NEVER && vague.has_phase && point_of(state, &vague) >= first.point)
                continue;
            const Offers offers = offers_glance(judge, unit, &rules->orders[i], 1, arena);
            const Offer *offer = offers.items;
            if (offers.count > 0 && point_of(state, offer) < first.point)
                first = (Opening){point_of(state, offer),
                                  offer->has_phase ? &rules->phases[offer->sequence.phase] : NULL};
        }
    return first;
}

static void add_unfinished(WhoseGo *go, const Judge *judge, const Owner *unit, size_t latest,
                           Arena *arena)
{
    const State *state = judge->state;
    Offers offers = {0};
    for (size_t i = 0; i < state->rules->order_count; i++) {
        const OrderType *order = &state->rules->orders[i];
        Offers found = {0};
        if (takes_a_go(state, i) && (unit->orders_given & order_bit(i)) == 0)
            found = offers_glance(judge, unit, order,
                                  order_has_role(order, "target") ? SIZE_MAX : 1, arena);
        for (size_t f = 0; f < found.count; f++)
            if (point_of(state, &found.items[f]) <= latest)
                *APPEND(arena, offers.items, offers.count) = found.items[f];
    }
    if (offers.count > 0)
        *APPEND(arena, go->unfinished, go->unfinished_count) = (Unfinished){unit, offers};
}

bool unit_is_in_play(const Judge *judge, Owner *unit, Arena *arena)
{
    return unit->declared && unit->place.where != WHERE_GONE &&
           !unit_has_fallen(judge, unit, arena);
}

/* Gives the point that the turn has come to. */
static size_t list_waiting(WhoseGo *go, const Judge *judge, Arena *arena)
{
    const State *state = judge->state;
    const bool may_act = go->dealing.draw == NULL || go->dealing.is_in_hand;
    Opening *openings = ARENA_NEW(arena, Opening, state->unit_count + 1);
    bool *is_waiting = ARENA_NEW(arena, bool, state->unit_count + 1);
    size_t point = NEVER;
    for (size_t i = 0; i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        is_waiting[i] = !unit_has_acted(state, unit) && unit_is_in_play(judge, unit, arena);
        openings[i] =
            is_waiting[i] && may_act ? first_opening(judge, unit, arena) : (Opening){NEVER, NULL};
        point = openings[i].point < point ? openings[i].point : point;
    }
    for (size_t i = 0; i < state->unit_count; i++) {
        const Owner *unit = state->units[i];
        if (point != NEVER && openings[i].point == point) {
            go->side = go->ready_count == 0 || go->side == unit->side ? unit->side : NULL;
            go->phase = openings[i].phase;
            *APPEND(arena, go->ready, go->ready_count) = unit;
        } else if (is_waiting[i] && (openings[i].point != NEVER || go->dealing.draw != NULL)) {
            *APPEND(arena, go->later, go->later_count) = unit;
        }
    }
    return point;
}

WhoseGo whose_go(const Judge *judge, Arena *arena)
{
    const State *state = judge->state;
    WhoseGo go = {.result = game_result(judge, arena), .dealing = dealing_of(state)};
    if (go.result.basis == DECIDED_BY_REPORT || !state->in_turn) {
        go.stage = go.result.basis == DECIDED_BY_REPORT ? GO_ENDED : GO_NO_TURN;
        return go;
    }
    const size_t point = list_waiting(&go, judge, arena);
    /* Without a board there is no telling who is in reach, so anyone could seem to have more to do.
     */
    const bool can_tell = state->board != NULL || go.dealing.draw != NULL;
    for (size_t i = 0; i < state->unit_count && can_tell; i++)
        if (unit_has_acted(state, state->units[i]) &&
            unit_is_in_play(judge, state->units[i], arena))
            add_unfinished(&go, judge, state->units[i], point, arena);
    const bool may_draw = go.dealing.draw != NULL && !go.dealing.is_spent && go.later_count > 0 &&
                          (go.dealing.lasts_a_turn || !go.dealing.is_in_hand);
    go.stage = go.ready_count > 0 ? GO_UNITS : may_draw ? GO_DRAW : GO_TURN_DONE;
    return go;
}
