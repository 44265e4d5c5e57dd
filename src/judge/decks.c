/* A draw is a roll whose dice are kinds of card. The game keeps what has gone from each deck, and
 * this hands it to the engine with the roll's evidence, as a house modifier is handed. Cards that
 * went unseen are only counted, since they do not change the chances of the next. The draw itself
 * is engine/steps/draw.c, and engine/hand.c lists the hands. */
#include "judge/decks.h"

#include "base/memory.h"
#include "engine/steps/draw.h"
#include "judge/only_if.h"

#include <string.h>

/* The side whose deck it is: VALUE_NONE if all share it, and VALUE_UNKNOWN if it has no name. */
static Value holder_of(const Participants *participants, const Deck *deck, size_t role)
{
    if (!deck->per_side)
        return VALUE_NONE;
    const Party *party = &participants->parties[role];
    const Owner *side = party->count > 0 ? party->units[0]->side : NULL;
    side = side == NULL && role == 0 ? participants->side : side;
    return side != NULL && side->id != NULL ? side->number : VALUE_UNKNOWN;
}

/* When the deck was last due to be refilled, whatever was drawn. */
static uint64_t life_began(const State *state, const Deck *deck)
{
    return deck->lasts == LASTS_ORDER  ? state->now
           : deck->lasts == LASTS_HALF ? state->half_began
           : deck->lasts == LASTS_TURN ? state->turn_began
                                       : 0;
}

static DeckState *find_deck(const State *state, const Deck *deck, Value holder)
{
    for (size_t i = 0; i < state->deck_count; i++)
        if (state->decks[i].deck == deck && state->decks[i].holder == holder)
            return &state->decks[i];
    return NULL;
}

static void refill(DeckState *stored, uint64_t moment)
{
    *stored = (DeckState){.deck = stored->deck, .holder = stored->holder, .since = moment};
}

/* A side's deck that nobody has touched is in the state of the one with no known holder. The
 * address holds until the next call. */
static DeckState *deck_state(State *state, const Deck *deck, Value holder)
{
    DeckState *stored = find_deck(state, deck, holder);
    if (stored == NULL) {
        const DeckState *vague = find_deck(state, deck, VALUE_UNKNOWN);
        const DeckState fresh = {.deck = deck,
                                 .holder = holder,
                                 .since = vague ? vague->since : 0,
                                 .is_doubted = vague != NULL && vague->is_doubted};
        *(stored = APPEND(state->arena, state->decks, state->deck_count)) = fresh;
    }
    if (stored->since < life_began(state, deck))
        refill(stored, life_began(state, deck));
    return stored;
}

static void doubt(State *state, const Deck *deck, Value holder)
{
    deck_state(state, deck, holder)->is_doubted = true;
    for (size_t i = 0; holder == VALUE_UNKNOWN && i < state->deck_count; i++)
        if (state->decks[i].deck == deck)
            deck_state(state, deck, state->decks[i].holder)->is_doubted = true;
}

/* Chits for the units that may be in play, for each side; and for those that surely are. */
static void count_chits(const Judging *judging, const Deck *deck, Value *most, Value *least)
{
    const State *state = judging->state;
    const size_t index = (size_t)(deck - state->rules->decks);
    Arena scratch = {0};
    for (size_t i = 0; i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        if (unit->side == NULL || unit->side->id == NULL || !unit->declared)
            continue;
        const UnitValues values = unit_values_of(judging->judge, unit, &scratch);
        const ValueSet strength = set_is_empty(values.strength) ? set_of(1) : values.strength;
        const ValueSet chits = values.chits ? values.chits[index] : set_of(VALUE_UNKNOWN);
        const Value side = unit->side->number;
        const bool is_away = unit->place.where == WHERE_GONE;
        if ((strength.unknown || strength.high > 0) && most[side] <= MOST_CARDS)
            most[side] += chits.unknown || chits.high > MOST_CARDS ? MOST_CARDS + 1
                          : chits.high > 0                         ? chits.high
                                                                   : 0;
        if (!strength.unknown && strength.low > 0 && !is_away && !chits.unknown && chits.low > 0 &&
            most[side] <= MOST_CARDS)
            least[side] += chits.low;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

/* A bag is filled when its first chit is drawn. Some players take out the chit of a unit that is
 * lost, and some put one in for a reinforcement, so neither is held against them. */
static void add_chits(const Judging *judging, DeckState *stored, DeckHistory *history)
{
    Value *most = ARENA_NEW(judging->arena, Value, history->kinds + 1);
    Value *least = ARENA_NEW(judging->arena, Value, history->kinds + 1);
    count_chits(judging, stored->deck, most, least);
    for (size_t side = 0; side < history->kinds; side++) {
        if (stored->drawn > 0 && most[side] > stored->chits[side])
            stored->is_doubted = true;
        else if (stored->drawn > 0)
            most[side] = stored->chits[side];
        history->doubtful += most[side] - least[side];
    }
    history->chits = most;
}

static const DeckHistory *history_of(const Judging *judging, const Roll *roll)
{
    State *state = judging->state;
    const Deck *deck = roll->draw->deck;
    const Value holder = holder_of(judging->participants, deck, roll->by);
    DeckState *stored = deck_state(state, deck, holder);
    DeckHistory *history = ARENA_NEW(judging->arena, DeckHistory, 1);
    const size_t kinds = deck->per_unit ? state->side_count : deck->card_count;
    history->kinds = kinds < MOST_CARD_KINDS ? kinds : MOST_CARD_KINDS;
    Value *gone = ARENA_NEW(judging->arena, Value, history->kinds + 1);
    history->gone = memcpy(gone, stored->gone, history->kinds * sizeof *gone);
    history->unseen = stored->unseen;
    if (deck->per_unit)
        add_chits(judging, stored, history);
    const char **names = ARENA_NEW(judging->arena, const char *, history->kinds + 1);
    for (size_t k = 0; k < history->kinds; k++)
        names[k] = deck->per_unit ? state->sides[k]->name : deck->cards[k].name;
    history->names = names;
    /* Where the report marks no turns, one may have ended since. */
    const bool turn_may_have_ended =
        !state->in_turn && (deck->lasts == LASTS_HALF || deck->lasts == LASTS_TURN);
    history->is_sure = !stored->is_doubted && holder != VALUE_UNKNOWN &&
                       state->full_since <= stored->since && !turn_may_have_ended;
    history->is_lost = stored->is_doubted && stored->drawn > 0;
    return history;
}

const Evidence *decks_add_histories(const Judging *judging, const Evidence *evidence)
{
    if (judging->state->rules->deck_count == 0)
        return evidence;
    const OrderType *order = judging->order;
    Evidence *copy = ARENA_NEW(judging->arena, Evidence, 1);
    *copy = *evidence;
    copy->rolls = ARENA_NEW(judging->arena, RollEvidence, order->roll_count);
    for (size_t r = 0; r < order->roll_count; r++) {
        copy->rolls[r] = evidence->rolls[r];
        if (order->rolls[r].draw != NULL)
            copy->rolls[r].deck = history_of(judging, &order->rolls[r]);
    }
    return copy;
}

static bool same_deck(const JudgedOrder *judged, const Roll *a, const Roll *b)
{
    return a->draw != NULL && b->draw != NULL && a->draw->deck == b->draw->deck &&
           holder_of(&judged->participants, a->draw->deck, a->by) ==
               holder_of(&judged->participants, b->draw->deck, b->by);
}

/* All that one order drew from one deck. */
typedef struct {
    Value number;
    Value counts[MOST_CARD_KINDS]; /* of those that the report names */
} Drawn;

/* False if there is no telling how many cards it took. */
static bool add_drawn(const JudgedOrder *judged, size_t r, size_t kinds, Drawn *drawn, Arena *arena)
{
    const Roll *roll = &judged->order->rolls[r];
    const RollSlots *slots = &judged->participants.plan->rolls[r];
    const RollEvidence *evidence = &judged->evidence->rolls[r];
    const Value number = set_only(marginals_get(judged->working, slots->number));
    if (set_only(marginals_get(judged->working, slots->made)) == 0)
        return true;
    Value blanks = 0;
    Value *counts = cards_counted(evidence, kinds, &blanks, arena);
    const bool is_listed = evidence->dice_count > 0 && !dice_are_lone_blank(evidence);
    if (!value_is_plain(number) || (is_listed && evidence->dice_count != (size_t)number))
        return false;
    const ResultClaim *claim =
        roll_result_is_card(judged->order, roll) ? &judged->evidence->results[roll->result] : NULL;
    if (!is_listed && claim != NULL && claim->given && claim->value >= 0)
        counts[claim->value]++;
    drawn->number += number;
    for (size_t k = 0; k < kinds; k++)
        drawn->counts[k] += counts[k];
    return true;
}

static void take_cards(DeckState *stored, const DeckHistory *history, const Drawn *drawn)
{
    stored->drawn += drawn->number;
    stored->unseen += drawn->number;
    for (size_t k = 0; k < history->kinds; k++) {
        stored->gone[k] += drawn->counts[k];
        stored->unseen -= drawn->counts[k];
        stored->chits[k] = history->chits ? history->chits[k] : 0;
    }
}

static void empty_discards(DeckState *stored)
{
    const DeckState before = *stored;
    refill(stored, before.since);
    stored->is_doubted = before.is_doubted;
}

/* For the order's first draw from a deck, and with it the rest. */
static void follow_draw(const Judging *judging, JudgedOrder *judged, size_t first)
{
    State *state = judging->state;
    Arena *arena = judging->arena;
    const Roll *roll = &judged->order->rolls[first];
    const Deck *deck = roll->draw->deck;
    const DeckHistory *history = judged->evidence->rolls[first].deck;
    const Value holder = holder_of(&judged->participants, deck, roll->by);
    Drawn drawn = {0};
    bool is_clear = holder != VALUE_UNKNOWN;
    for (size_t r = first; is_clear && r < judged->order->roll_count; r++)
        is_clear = !same_deck(judged, roll, &judged->order->rolls[r]) ||
                   add_drawn(judged, r, history->kinds, &drawn, arena);
    if (is_clear && drawn.number == 0)
        return;
    Pile pile;
    if (!is_clear || !draw_pile(&pile, judged->participants.plan, first, history, true,
                                judged->working.frame, arena)) {
        doubt(state, deck, holder);
        return;
    }
    DeckState *stored = deck_state(state, deck, holder);
    const bool is_held = history_holds(history, pile.depth, drawn.number);
    const bool fits = pile_can_give(&pile, drawn.number, drawn.counts);
    stored->is_doubted |= !fits || (history->is_sure && !is_held);
    if (!fits && is_held) {
        /* Most likely some other card was drawn. */
        memset(drawn.counts, 0, sizeof drawn.counts);
    } else if (!fits && pile.depth < pile.total) {
        only_if_add_since(judged, state,
                          arena_format(arena, "the %s had been refilled since",
                                       name_spoken(arena, deck->heading.id)),
                          stored->turn, stored->line);
        empty_discards(stored);
    }
    if (drawn.number > pile.depth)
        empty_discards(stored);
    take_cards(stored, history, &drawn);
    stored->turn = state->turn_number;
    stored->line = judged->position.line;
    if (drawn.number == pile.depth)
        empty_discards(stored);
}

static void follow_refill(const Judging *judging, const JudgedOrder *judged, const Deck *deck)
{
    State *state = judging->state;
    const AttributeState *asked = &state->turn->attributes[deck->refill];
    const Value holder = holder_of(&judged->participants, deck, 0);
    if (set_only(asked->possible) == 1 && holder != VALUE_UNKNOWN)
        refill(deck_state(state, deck, holder), state->now);
    else if (set_has(asked->possible, 1))
        doubt(state, deck, holder);
}

static bool may_touch(const OrderType *order, const Deck *deck)
{
    for (size_t r = 0; r < order->roll_count; r++)
        if (order->rolls[r].draw != NULL && order->rolls[r].draw->deck == deck)
            return true;
    for (size_t i = 0; i < order->reference_count; i++) {
        const Reference *reference = &order->references[i];
        if (reference->kind == REFERENCE_ATTRIBUTE && reference->index == deck->refill &&
            order->paths[reference->path].owner == OWNER_TURN)
            return true;
    }
    return false;
}

void decks_follow(const Judging *judging, JudgedOrder *judged, bool followed)
{
    const Rules *rules = judging->state->rules;
    const OrderType *order = judging->order;
    const bool is_plain = followed && judged->order != NULL;
    for (size_t r = 0; is_plain && rules->deck_count > 0 && r < order->roll_count; r++) {
        bool is_first = order->rolls[r].draw != NULL;
        for (size_t earlier = 0; is_first && earlier < r; earlier++)
            is_first = !same_deck(judged, &order->rolls[earlier], &order->rolls[r]);
        if (is_first)
            follow_draw(judging, judged, r);
    }
    for (size_t i = 0; i < rules->deck_count; i++) {
        const Deck *deck = &rules->decks[i];
        /* An order from outside the rules may have been a shuffle. */
        if (!is_plain && (!judging->attempt->is_known || may_touch(order, deck)))
            doubt(judging->state, deck, deck->per_side ? VALUE_UNKNOWN : VALUE_NONE);
        else if (is_plain)
            follow_refill(judging, judged, deck);
    }
}
