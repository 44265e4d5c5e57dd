#include "play/draw_cards.h"

#include "base/text.h"
#include "engine/steps/draw.h"
#include "judge/explain/draw.h"

/* Each face has its kind of card as its value. */
static WantedDie die_of_cards(const State *state, const JudgedOrder *judged, size_t roll,
                              const Value *counts, size_t kinds, Arena *arena)
{
    const Deck *deck = judged->order->rolls[roll].draw->deck;
    Face *faces = ARENA_NEW(arena, Face, kinds + 1);
    const char **labels = ARENA_NEW(arena, const char *, kinds + 1);
    Die *die = ARENA_NEW(arena, Die, 1);
    *die = (Die){.heading = deck->heading, .faces = faces};
    for (size_t k = 0; k < kinds; k++) {
        if (counts[k] <= 0)
            continue;
        const char *name = deck->per_unit ? state->sides[k]->id : deck->cards[k].name;
        labels[die->face_count] =
            arena_string(arena, draw_card_name(judged, roll, (Value)k, arena));
        faces[die->face_count++] = (Face){arena_string(arena, name), (Value)k, (unsigned)counts[k]};
        die->sides += (unsigned)counts[k];
    }
    return (WantedDie){.die = die, .labels = labels};
}

const char *draw_cards(Thrower *thrower, const State *state, const JudgedOrder *judged, size_t roll,
                       Value number, RollEvidence *drawn, Arena *arena)
{
    Pile pile;
    if (!draw_pile(&pile, judged->participants.plan, roll, judged->evidence->rolls[roll].deck,
                   false, judged->working.frame, arena) ||
        number > pile.total)
        return NULL;
    DieEvidence *cards = ARENA_NEW(arena, DieEvidence, (size_t)number);
    Text text = text_new(arena);
    const DeckHistory *history = judged->evidence->rolls[roll].deck;
    /* The players' own deck may hold what a record with gaps has as gone. */
    const Value depth = thrower->random == NULL && !history->is_sure ? 0 : pile.depth;
    WantedDie card = {0};
    for (Value i = 0; i < number; i++) {
        if (card.die == NULL || i == depth)
            card = die_of_cards(state, judged, roll, i < depth ? pile.left : pile.copies,
                                pile.kinds, arena);
        card.place = (size_t)i;
        const Face *face = thrower_next(thrower, card);
        if (face == NULL)
            continue;
        card.die = NULL;
        pile.left[face->value]--;
        pile.copies[face->value]--;
        cards[i] = (DieEvidence){.low = face->value, .high = face->value};
        text_separate(&text, ", ");
        text_add(&text, face->name);
    }
    drawn->present = drawn->recorded = true;
    drawn->dice = cards;
    drawn->dice_count = (size_t)number;
    return text_string(&text);
}
