/* The order that draws a chit is known by its shape, not its name: it draws from a deck that the
 * sides share, and changes nothing but the turn. */
#include "play/dealing.h"

#include "play/entry_in_hand.h"
#include "play/whose_go.h"

static const Roll *draw_of(const OrderType *order)
{
    for (size_t r = 0; r < order->roll_count; r++)
        if (order->rolls[r].draw != NULL)
            return &order->rolls[r];
    return NULL;
}

static bool changes_only_turn(const OrderType *order, const Effect *effects, size_t count)
{
    for (const Effect *effect = effects; effect < END_OF(effects, count); effect++)
        if (effect->kind == EFFECT_GROUP
                ? !changes_only_turn(order, effect->children, effect->child_count)
                : order->paths[order->references[effect->reference].path].owner != OWNER_TURN)
            return false;
    return true;
}

/* The turn's attribute that takes what is drawn, or NOT_FOUND. */
static size_t dealt_attribute(const OrderType *order, const Effect *effects, size_t count)
{
    size_t found = NOT_FOUND;
    for (size_t i = 0; i < count && found == NOT_FOUND; i++) {
        const Effect *effect = &effects[i];
        if (effect->kind == EFFECT_GROUP)
            found = dealt_attribute(order, effect->children, effect->child_count);
        else if (effect->kind == EFFECT_SET && effect->value->kind != EXPR_CONSTANT)
            found = order->references[effect->reference].index;
    }
    return found;
}

bool order_deals(const OrderType *order)
{
    const Roll *roll = draw_of(order);
    return roll != NULL && !roll->draw->deck->per_side && order->role_count == 1 &&
           changes_only_turn(order, order->effects, order->effect_count) &&
           dealt_attribute(order, order->effects, order->effect_count) != NOT_FOUND;
}

/* A deck that is drawn to its last card is full again at once. */
static bool has_run_out(const State *state, const Deck *deck)
{
    for (size_t i = 0; i < state->deck_count; i++)
        if (state->decks[i].deck == deck)
            return state->decks[i].since >= state->turn_began && state->decks[i].drawn == 0 &&
                   !state->decks[i].is_doubted;
    return false;
}

static bool is_settled(const State *state, size_t attribute)
{
    const Belief belief = state_belief(state, state->turn, attribute);
    return belief.origin != ORIGIN_DEFAULT && value_is_plain(set_only(belief.likely));
}

Dealing dealing_of(const State *state)
{
    const Rules *rules = state->rules;
    Dealing dealing = {0};
    if (!state->in_turn)
        return dealing;
    dealing.initiative = rules->board.initiative != NULL && rules->first_half != NOT_FOUND &&
                         state->side_count == 2 && state->sides[0]->team != state->sides[1]->team &&
                         state->sequence.seen == NULL && !is_settled(state, rules->first_half);
    for (size_t i = 0; i < rules->order_count && dealing.draw == NULL; i++) {
        const OrderType *order = &rules->orders[i];
        if (!order_deals(order))
            continue;
        const Deck *deck = draw_of(order)->draw->deck;
        dealing.draw = order;
        dealing.deck = deck;
        dealing.is_in_hand =
            is_settled(state, dealt_attribute(order, order->effects, order->effect_count));
        dealing.lasts_a_turn = deck->lasts == LASTS_TURN;
        dealing.is_spent = dealing.lasts_a_turn && has_run_out(state, deck);
    }
    return dealing;
}

/* The players may have begun to throw it themselves. */
Entry *dealing_initiative(const Replay *replay, Arena *arena)
{
    const State *state = replay_judge(replay)->state;
    if (state->rules->board.initiative_sides == 0 || !dealing_of(state).initiative ||
        replay_has_initiative_dice(replay))
        return NULL;
    Entry *roll = entry_new(ELEMENT_LOOSE_ROLL, arena);
    entry_set(roll, "name", state->rules->board.initiative, arena);
    return roll;
}

Entry *dealing_draw(const OrderType *order, Arena *arena)
{
    Entry *entry = entry_new(ELEMENT_ORDER, arena);
    entry_set(entry, "type", order->heading.id, arena);
    return entry;
}

/* At a table of its own, where no more than dice are asked for. */
static EntryInHand *take_in_hand(const Table *table, Entry *entry, Arena *arena)
{
    EntryInHand *hand = ARENA_NEW(arena, EntryInHand, 1);
    *hand = (EntryInHand){.table = ARENA_NEW(arena, Table, 1),
                          .entry = entry,
                          .label = entry->kind == ELEMENT_ORDER
                                       ? entry_get(entry, "type")
                                       : arena_format(arena, "roll %s", entry_name(entry)),
                          .arena = arena};
    *hand->table = (Table){.recording = table->recording, .dice = table->dice};
    return hand;
}

static bool deal(const Table *table, Entry *entry, const Listener *listener, Diagnostics *problems)
{
    return entry != NULL && hand_go_on(take_in_hand(table, entry, problems->arena), listener,
                                       problems) == HAND_PLAYED;
}

bool deal_what_is_due(Table *table, const Listener *listener, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    bool any = deal(table, dealing_initiative(recording_replay(table->recording), arena), listener,
                    problems);
    for (size_t i = 0; i < MOST_CARDS && problems->count == 0; i++) {
        const Judge *judge = table_judge(table);
        if (dealing_of(judge->state).draw == NULL)
            break;
        const WhoseGo go = whose_go(judge, arena);
        if (go.stage != GO_DRAW || go.unfinished_count > 0 ||
            !deal(table, dealing_draw(go.dealing.draw, arena), listener, problems))
            break;
        any = true;
        if (!dealing_of(table_judge(table)->state).is_in_hand)
            break;
    }
    return any;
}

static Entry *draw_before(const State *state, const Entry *order, Arena *arena)
{
    const Dealing dealing = dealing_of(state);
    const char *name = entry_get(order, "unit");
    const Owner *unit = name != NULL ? state_find(state, OWNER_UNIT, name) : NULL;
    return dealing.draw != NULL && !dealing.is_in_hand && !dealing.is_spent && unit != NULL &&
                   !unit_has_acted(state, unit)
               ? dealing_draw(dealing.draw, arena)
               : NULL;
}

EntryInHand *deal_before_order(const Table *table, const Entry *order, DealtBefore *dealt,
                               Arena *arena)
{
    Entry *entry = NULL;
    if (*dealt == DEALT_NOTHING) {
        *dealt = DEALT_INITIATIVE;
        entry = dealing_initiative(recording_replay(table->recording), arena);
    }
    if (entry == NULL && *dealt == DEALT_INITIATIVE) {
        *dealt = DEALT_ALL;
        entry = draw_before(table_judge(table)->state, order, arena);
    }
    return entry != NULL ? take_in_hand(table, entry, arena) : NULL;
}
