/* Who stands where. All of this needs State.board. */
#ifndef UMPIRE_GAME_PLACES_H
#define UMPIRE_GAME_PLACES_H

#include "game/state.h"

enum { MOST_CANDIDATES = LEEWAY_SPAN * LEEWAY_SPAN };

/* `cell` is at most LONGEST_RETREAT from `middle`, where the unit was last seen. */
void leeway_add(Leeway *leeway, GridCell middle, GridCell cell);
void leeway_add_all(Leeway *leeway, const Leeway *more);
/* Does it hold any cell but its middle? */
bool leeway_goes_anywhere(const Leeway *leeway);
size_t leeway_cells(const Leeway *leeway, GridCell middle, GridCell cells[MOST_CANDIDATES]);

/* The first of the units in a cell; place.next_in_cell gives the next. */
static inline Owner *place_occupant(const State *state, GridCell cell)
{
    return state->board->occupants[grid_index(&state->board->grid, cell)];
}

/* Has the record been unbroken since then? */
static inline bool place_is_fresh(const State *state, uint64_t moment)
{
    return moment == state->now || moment >= state->full_since;
}

static inline bool place_is_stale(const State *state, const Owner *unit)
{
    return unit->place.from_stale || state_is_stale(state, unit->place.moment);
}

/* It is in a cell, and that is no mere assumption. */
bool place_is_known(const State *state, const Owner *unit);
/* It has been on the board, and the replay has lost track of it. */
bool place_is_lost(const Owner *unit);
/* Lists the cells that a lost unit can be in. None if it can be anywhere. */
size_t place_candidates(const State *state, const Owner *unit, GridCell cells[MOST_CANDIDATES]);
bool place_could_be(const State *state, const Owner *unit, GridCell cell);
/* Could the two be in one cell? */
bool place_could_meet(const State *state, const Owner *unit, const Owner *other);

bool place_are_enemies(const Owner *a, const Owner *b);
bool place_are_friends(const Owner *a, const Owner *b);
bool place_is_leader(const State *state, const Owner *unit);
/* A friendly leader in the cell, other than the unit itself. NULL if there is none. */
Owner *place_leader_in(const State *state, const Owner *unit, GridCell cell);

/* These three forget what had been said of the ground or the company that it leaves. */
void place_put(State *state, Owner *unit, GridCell cell, size_t line);
void place_lose(State *state, Owner *unit, Leeway leeway, size_t line);
void place_send_off(State *state, Owner *unit, size_t line);
/* It may be anywhere now, though where it was is still the best guess. */
void place_doubt(Owner *unit);
void place_face(const State *state, Owner *unit, Direction facing);
void place_forget_facing(Owner *unit);
/* Takes a unit without strength off the board, and doubts one that may have none. */
void place_by_strength(State *state, Owner *unit, ValueSet strength, size_t line);
/* Gives a unit the place that its twin has in another game on the same board. */
void place_copy(State *state, Owner *unit, const Owner *twin);

#endif
