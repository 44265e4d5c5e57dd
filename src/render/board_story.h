/* The board's part in the telling of a game. */
#ifndef UMPIRE_RENDER_BOARD_STORY_H
#define UMPIRE_RENDER_BOARD_STORY_H

#include "judge/judged.h"
#include "write/json.h"
#include "write/writer.h"

/* "in D5, facing south", "off the board"; NULL if there is no board, or it was never on it. */
const char *tell_place(const State *state, const Owner *unit, Arena *arena);
/* "moved from D7 to D5 by D6, facing north". The past tense suits singular and plural names. */
const char *tell_journey(const Journey *journey, Arena *arena);

/* The board, with a key. With `only`, just the cells around that unit. */
void board_write(Writer *writer, const State *state, const char *title, const Owner *only,
                 Arena *arena);

/* The keys "at" and "facing", where they are known. */
void place_json(Json *json, const State *state, const Owner *unit);
/* The key "journeys", if there are any. */
void journeys_json(Json *json, const JudgedOrder *judged);

#endif
