#include "play/draw_cards.h"

#include "base/text.h"
#include "engine/steps/draw.h"

static size_t draw_one(Random *random, const Value *counts, size_t kinds)
{
    uint64_t total = 0;
    for (size_t k = 0; k < kinds; k++)
        total += (uint64_t)counts[k];
    size_t kind = 0;
    for (uint64_t place = random_below(random, total); place >= (uint64_t)counts[kind]; kind++)
        place -= (uint64_t)counts[kind];
    return kind;
}

const char *draw_cards(Random *random, const State *state, const JudgedOrder *judged, size_t roll,
                       Value number, RollEvidence *drawn, Arena *arena)
{
    const Deck *deck = judged->order->rolls[roll].draw->deck;
    Pile pile;
    if (!draw_pile(&pile, judged->participants.plan, roll, judged->evidence->rolls[roll].deck,
                   false, judged->working.frame, arena) ||
        number > pile.total)
        return NULL;
    DieEvidence *cards = ARENA_NEW(arena, DieEvidence, (size_t)number);
    Text text = text_new(arena);
    for (Value i = 0; i < number; i++) {
        const size_t kind = draw_one(random, i < pile.depth ? pile.left : pile.copies, pile.kinds);
        pile.left[kind]--;
        pile.copies[kind]--;
        cards[i] = (DieEvidence){.low = (Value)kind, .high = (Value)kind};
        text_separate(&text, ", ");
        text_add(&text, deck->per_unit ? state->sides[kind]->id : deck->cards[kind].name);
    }
    drawn->present = drawn->recorded = true;
    drawn->dice = cards;
    drawn->dice_count = (size_t)number;
    return text_string(&text);
}
