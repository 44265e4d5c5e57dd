/* A game as the page tells it: each entry in words, and the map. */
#ifndef UMPIRE_REQUEST_GAME_LOG_H
#define UMPIRE_REQUEST_GAME_LOG_H

#include "debrief/battle_map.h"
#include "record/recording.h"
#include "write/json.h"

typedef struct {
    ElementKind kind;
    size_t line;
    int turn;
    const char *text;
    size_t colour;
    DrawnRolls rolls;
    const char **details;
    size_t detail_count;
    Verdict verdict; /* VERDICT_COUNT unless it is an order */
    Diagnostics findings;
    const char *image;
    bool is_play; /* it is the first turn or order, or comes after that */
    bool deals;   /* it draws a chit for the turn */
} Telling;

/* All zeroes until it is first read. It must then stay where it is. */
typedef struct {
    Arena arena;
    Arena scratch;
    BattleMap map;
    Telling *items;
    size_t count;
    Value *first_strengths; /* of the units, by their numbers */
    size_t unit_count;
} GameLog;

/* Starts it afresh from the whole report, as recording_replay_afresh() does the game. */
bool game_log_read(GameLog *log, Recording *recording, Diagnostics *problems);
/* For entries that are added at the end. */
Listener game_log_listener(GameLog *log);
void game_log_free(GameLog *log);

/* The keys of a Told of src/page/game/replies.ts. */
void telling_put(Json *json, const Telling *telling, Arena *arena);
/* An array of them, from `first` to the end. */
void tellings_json(Json *json, const char *key, const GameLog *log, size_t first, Arena *arena);

/* The dice of an order, each roll in the colour of the side that threw it. */
DrawnRolls rolls_of_order(const JudgedOrder *judged, Arena *arena);
void rolls_json(Json *json, const DrawnRolls *rolls);

#endif
