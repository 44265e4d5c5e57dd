/* Throws a roll that is no part of an order, if its dice were not given. */
#include "play/hand_parts.h"

enum { MOST_TIES = 15 };

/* Makes the entry in hand the first side's throws, with the second's after it. */
static void throw_initiative(EntryInHand *hand, const State *state)
{
    Arena *arena = hand->arena;
    const char *name = state->rules->board.initiative;
    const Die *die = die_named(
        state->rules, arena_format(arena, "d%d", state->rules->board.initiative_sides), arena);
    Thrower *thrower = hand_thrower(hand);
    Text dice[2] = {text_new(arena), text_new(arena)};
    const Face *faces[2] = {NULL, NULL};
    int throws = 0;
    for (; faces[0] == faces[1] && thrower->wanted_count == 0 && throws <= MOST_TIES; throws++)
        for (size_t s = 0; s < 2; s++) {
            faces[s] = thrower_next(
                thrower, (WantedDie){.place = s,
                                     .die = die,
                                     .whose = arena_string(arena, state->sides[s]->name)});
            text_separate(&dice[s], ",");
            text_add(&dice[s], faces[s] != NULL ? face_text(faces[s], arena) : "");
        }
    PlayQuestion *question =
        hand_ask_for_dice(hand, arena_format(arena, "the %s", name_spoken(arena, name)));
    if (question != NULL) {
        question->detail = throws > 1 ? "That is a tie, so both throw again" : NULL;
        question->needs = "the higher die goes first";
        return;
    }
    hand->entry->next = entry_new(ELEMENT_LOOSE_ROLL, arena);
    for (size_t s = 0; s < 2; s++) {
        Entry *roll = s == 0 ? hand->entry : hand->entry->next;
        entry_set(roll, "name", name, arena);
        entry_set(roll, "side", state->sides[s]->id, arena);
        entry_set(roll, "die", die->heading.id, arena);
        entry_set(roll, "dice", text_string(&dice[s]), arena);
    }
}

/* A die that cannot be read is left for the replay to refuse. */
void throw_loose_roll(EntryInHand *hand)
{
    Entry *roll = hand->entry;
    Arena *arena = hand->arena;
    const State *state = table_judge(hand->table)->state;
    const Entry *initiative = dealing_initiative(recording_replay(hand->table->recording), arena);
    if (initiative != NULL && roll->attribute_count == 1 &&
        name_equal(entry_name(roll), entry_name(initiative))) {
        throw_initiative(hand, state);
        return;
    }
    const char *name = entry_get(roll, "die");
    const Die *die = name != NULL ? die_named(state->rules, name, arena) : NULL;
    if (die == NULL || entry_get(roll, "dice") != NULL)
        return;
    const Face *face = thrower_next(hand_thrower(hand), (WantedDie){.die = die});
    if (hand_ask_for_dice(hand, "the roll") == NULL)
        entry_set(roll, "dice", face_text(face, arena), arena);
}
