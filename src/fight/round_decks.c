#include "fight/round_decks.h"

#include "engine/steps/draw.h"

#include <string.h>

struct RoundDecks {
    const RoundPlan *round;
    Evidence evidence;
    Value *gone;
    DeckHistory *histories; /* these two have one for each deck */
    Value *depths;          /* how many cards it has before it must be refilled */
    Arena scratch;
};

static bool draws_from(const RoundPlan *round, size_t index, const HeldDeck *held)
{
    const OrderType *order = round->plan->order;
    const Roll *roll = &order->rolls[index];
    return roll->draw != NULL && roll->draw->deck == held->deck &&
           (!held->deck->per_side || role_is_with_unit(order, roll->by) == (held->holder == 0));
}

RoundDecks *round_decks_new(const RoundPlan *round, Arena *arena)
{
    const OrderType *order = round->plan->order;
    RoundDecks *decks = ARENA_NEW(arena, RoundDecks, 1);
    *decks = (RoundDecks){.round = round,
                          .gone = ARENA_NEW(arena, Value, round->card_count),
                          .histories = ARENA_NEW(arena, DeckHistory, round->deck_count),
                          .depths = ARENA_NEW(arena, Value, round->deck_count)};
    decks->evidence.rolls = ARENA_NEW(arena, RollEvidence, order->roll_count);
    decks->evidence.results = ARENA_NEW(arena, ResultClaim, order->result_count);
    for (size_t d = 0; d < round->deck_count; d++) {
        const HeldDeck *held = &round->decks[d];
        decks->histories[d] = (DeckHistory){
            .kinds = held->deck->card_count, .gone = decks->gone + held->start, .is_sure = true};
        for (size_t r = 0; r < order->roll_count; r++)
            if (draws_from(round, r, held))
                decks->evidence.rolls[r].deck = &decks->histories[d];
    }
    return decks;
}

void round_decks_free(RoundDecks *decks)
{
    arena_free(&decks->scratch);
}

const Evidence *round_decks_before(RoundDecks *decks, const Value *gone, const Value *frame)
{
    const RoundPlan *round = decks->round;
    if (round->deck_count == 0)
        return NULL;
    memcpy(decks->gone, gone, round->card_count * sizeof *gone);
    for (size_t d = 0; d < round->deck_count; d++) {
        size_t r = 0;
        while (r < round->plan->order->roll_count && !draws_from(round, r, &round->decks[d]))
            r++;
        Pile pile;
        const bool is_known =
            r < round->plan->order->roll_count &&
            draw_pile(&pile, round->plan, r, &decks->histories[d], true, frame, &decks->scratch);
        decks->depths[d] = is_known ? pile.depth : INT32_MAX;
        for (size_t k = 0; is_known && k < pile.kinds; k++)
            decks->gone[round->decks[d].start + k] = pile.copies[k] - pile.left[k];
    }
    arena_reset(&decks->scratch);
    return &decks->evidence;
}

/* A deck that runs out is refilled with every card but those of the hand that went past its end. */
static Slot follow_deck(const RoundDecks *decks, size_t d, const Value *frame, Value *gone)
{
    const RoundPlan *round = decks->round;
    const HeldDeck *held = &round->decks[d];
    const size_t kinds = held->deck->card_count;
    memset(gone, 0, kinds * sizeof *gone);
    if (held->refill != NO_SLOT && frame[held->refill] != 0)
        return frame[held->refill] == 1 ? NO_SLOT : held->refill;
    Value number = 0;
    for (size_t r = 0; r < round->plan->order->roll_count; r++)
        for (size_t k = 0; k < kinds && draws_from(round, r, held); k++) {
            const Slot drawn = round->plan->lets[round->bout->terms.cards_drawn[r][k]];
            if (!value_is_plain(frame[drawn]))
                return drawn;
            gone[k] += frame[drawn];
            number += frame[drawn];
        }
    for (size_t k = 0; k < kinds && number <= decks->depths[d]; k++)
        gone[k] = number < decks->depths[d] ? gone[k] + decks->gone[held->start + k] : 0;
    return NO_SLOT;
}

Slot round_decks_after(const RoundDecks *decks, const Value *frame, Value *gone)
{
    const RoundPlan *round = decks->round;
    for (size_t d = 0; d < round->deck_count; d++) {
        const HeldDeck *held = &round->decks[d];
        if (held->deck->per_side && round->bout->limits.alternate)
            held = held->holder == 0 ? held + 1 : held - 1;
        const Slot unknown = follow_deck(decks, d, frame, gone + held->start);
        if (unknown != NO_SLOT)
            return unknown;
    }
    return NO_SLOT;
}
