/* Keeps every unit on the map, by asking where an order leaves those that the rules do not place.
 */
#include "game/places.h"
#include "play/hand_parts.h"
#include "play/trial.h"

#include <string.h>

static const char OFF[] = "off";

void whereabouts_state(Entry *order, const char *unit, const char *name, const char *value,
                       Arena *arena)
{
    while (order->next != NULL)
        order = order->next;
    order->next = entry_new(strcmp(value, OFF) == 0 ? ELEMENT_CHANGE : ELEMENT_STATE, arena);
    entry_set(order->next, "unit", unit, arena);
    entry_set(order->next, name, value, arena);
}

PlayQuestion *whereabouts_ask_facing(EntryInHand *hand, const Owner *unit, const char *name)
{
    return hand_ask(hand, ASK_FACING, name,
                    arena_format(hand->arena, "The facing of %s, in %s", unit->name,
                                 cell_name(unit->place.cell).text));
}

static bool holds_enemy(const State *state, const Owner *unit, GridCell cell)
{
    for (const Owner *other = place_occupant(state, cell); other; other = other->place.next_in_cell)
        if (place_are_enemies(unit, other))
            return true;
    return false;
}

/* Offers the cells that a lost unit can be in, or else any. */
static PlayQuestion *ask_cell(EntryInHand *hand, const State *state, const Owner *unit,
                              const char *name, const char *text)
{
    PlayQuestion *question = hand_ask(hand, ASK_CELL, name, text);
    GridCell cells[MOST_CANDIDATES];
    const size_t count = place_is_lost(unit) ? place_candidates(state, unit, cells) : 0;
    for (size_t i = 0; i < count; i++)
        if (!holds_enemy(state, unit, cells[i]))
            question_offer(question, cell_name(cells[i]).text, hand->arena);
    question->any_cell = question->answer_count == 0 || !unit->place.leeway.binding;
    question->grid = state->board->grid;
    return question;
}

static const char *role_word(EntryInHand *hand, const Attempt *attempt, size_t role,
                             const char *word)
{
    return arena_format(hand->arena, "%s.%s", attempt->order->roles[role].heading.id, word);
}

/* NULL unless just one named unit has the role. */
static const Owner *lone_unit(const State *state, const Attempt *attempt, size_t role)
{
    const RoleHolders *holders = &attempt->roles[role];
    return holders->unit_count == 1 && holders->units[0] >= 0 ? state->units[holders->units[0]]
                                                              : NULL;
}

static bool is_unsaid(const EntryInHand *hand, const char *name)
{
    return entry_get(hand->entry, name) == NULL && !hand_has_asked(hand, NULL, name);
}

bool whereabouts_ask_before(EntryInHand *hand, const TriedOrder *tried)
{
    const State *state = tried->before->state;
    const Attempt *attempt = tried->attempt;
    for (size_t r = 0; state->board != NULL && r < attempt->order->role_count; r++) {
        const Owner *unit = lone_unit(state, attempt, r);
        const char *name = role_word(hand, attempt, r, "at");
        if (unit != NULL && place_is_lost(unit) && is_unsaid(hand, name)) {
            ask_cell(hand, state, unit, name,
                     arena_format(hand->arena, "The cell that %s is in", unit->name))
                ->may_stay_open = true;
            return true;
        }
    }
    const BoardOrder *rules = attempt_board_rules(attempt, state->rules);
    const Owner *unit = lone_unit(state, attempt, 0);
    if (state->board == NULL || rules == NULL || !rules->moves || unit == NULL ||
        unit->place.where != WHERE_CELL || tried->judged->participants.view->stays ||
        !is_unsaid(hand, "to"))
        return false;
    ask_cell(hand, state, unit, "to",
             arena_format(hand->arena, "The move of %s from %s", unit->name,
                          cell_name(unit->place.cell).text));
    return true;
}

/* The cell that is furthest from the other party, and of those the nearest to straight back. */
static const char *straight_back(const PlayQuestion *question, const Owner *unit,
                                 const Owner *enemy)
{
    if (enemy == NULL || enemy->place.where != WHERE_CELL || unit->place.where != WHERE_CELL)
        return NULL;
    const Grid *grid = &question->grid;
    const Direction back =
        direction_opposite(grid_direction(grid, unit->place.cell, enemy->place.cell));
    const char *best = NULL;
    int most = -1;
    for (size_t i = 0; i < question->answer_count; i++) {
        GridCell cell = {0};
        (void)cell_parse(question->answers[i].word, &cell);
        const int merit = 2 * grid_distance(grid, THROUGH_EDGES, cell, enemy->place.cell) +
                          (grid_direction(grid, unit->place.cell, cell) == back);
        best = merit > most ? question->answers[i].word : best;
        most = merit > most ? merit : most;
    }
    return best;
}

static bool ask_retreat(EntryInHand *hand, const TriedOrder *tried, const Journey *journey)
{
    const Attempt *attempt = tried->attempt;
    const State *before = tried->before->state;
    const Owner *unit = journey->unit;
    if (journey->kind != JOURNEY_RETREAT || !place_is_lost(unit) || unit->place.leeway.may_stay)
        return false;
    for (size_t r = 0; r < attempt->order->role_count; r++) {
        const char *name = role_word(hand, attempt, r, "to");
        if (lone_unit(tried->judge->state, attempt, r) != unit || !is_unsaid(hand, name))
            continue;
        PlayQuestion *question =
            ask_cell(hand, tried->judge->state, unit, name,
                     arena_format(hand->arena, "The retreat of %s from %s", unit->name,
                                  cell_name(unit->place.cell).text));
        const size_t other = r == 0 ? order_find_role(attempt->order, "target") : 0;
        question->usual =
            straight_back(question, before->units[unit->number],
                          other != NOT_FOUND ? lone_unit(before, attempt, other) : NULL);
        return true;
    }
    return false;
}

static bool is_next_to_enemy(const State *state, const Owner *unit)
{
    GridCell cells[DIRECTION_COUNT];
    const size_t count =
        grid_neighbours(&state->board->grid, THROUGH_EDGES, unit->place.cell, cells);
    for (size_t i = 0; i < count; i++)
        if (holds_enemy(state, unit, cells[i]))
            return true;
    return false;
}

/* Away from the enemy, a facing is asked for only once it matters. */
static bool ask_new_facing(EntryInHand *hand, const TriedOrder *tried, const Journey *journey)
{
    const State *state = tried->judge->state;
    const Owner *unit = journey->unit;
    const Rules *rules = state->rules;
    if (journey->kind != JOURNEY_MOVE || unit->place.where != WHERE_CELL ||
        unit->place.has_facing || !unit->place.facing_lost || !is_unsaid(hand, "facing") ||
        !rules->board.present || place_is_leader(state, unit) || !is_next_to_enemy(state, unit))
        return false;
    const bool is_legal = trial_is_legal(tried->judged);
    PlayQuestion *question = whereabouts_ask_facing(hand, unit, "facing");
    Direction facings[DIRECTION_COUNT];
    const size_t count = grid_facings(&state->board->grid, facings);
    Arena arena = {0};
    for (size_t i = 0; i < count; i++, arena_reset(&arena)) {
        const Judge copy = trial_game(tried->before, &arena);
        Attempt attempt = *tried->attempt;
        attempt.move.has_facing = true;
        attempt.move.facing = facings[i];
        if (!is_legal || trial_is_legal(judge_order(&copy, &attempt, &arena)))
            question_offer(question, direction_name(facings[i]), hand->arena);
    }
    arena_free(&arena);
    question->may_stay_open = true;
    return true;
}

static bool is_stated_after(const EntryInHand *hand, const Owner *unit)
{
    for (const Entry *entry = hand->entry->next; entry != NULL; entry = entry->next)
        if (entry->kind != ELEMENT_ORDER && name_equal(entry_get(entry, "unit"), unit->id))
            return true;
    return hand_has_asked(hand, unit->id, "at");
}

/* Where a unit that shared its cell has gone; NULL if none has. */
static const char *cell_of_companion(const TriedOrder *tried, const Owner *unit, Arena *arena)
{
    for (size_t i = 0; i < tried->judged->journey_count; i++) {
        const Journey *journey = &tried->judged->journeys[i];
        if (journey->unit->place.where == WHERE_CELL && place_are_friends(unit, journey->unit) &&
            cell_equal(journey->before.cell, unit->place.cell))
            return arena_string(arena, cell_name(journey->unit->place.cell).text);
    }
    return NULL;
}

/* A leader, most often, whose unit has been driven back or destroyed, or who has fallen. */
static void ask_bystander(EntryInHand *hand, const TriedOrder *tried, const Owner *unit)
{
    Arena *arena = hand->arena;
    const char *cell = arena_string(arena, cell_name(unit->place.cell).text);
    const bool has_fallen =
        unit->place.leeway.may_stay && !leeway_goes_anywhere(&unit->place.leeway);
    PlayQuestion *question =
        hand_ask(hand, ASK_CELL, "at",
                 arena_format(arena, "Where this leaves %s, who was in %s", unit->name, cell));
    const char *companion = cell_of_companion(tried, unit, arena);
    if (companion != NULL)
        question_offer(question, companion, arena);
    question_offer(question, cell, arena);
    question_offer(question, OFF, arena);
    question->usual = has_fallen ? OFF : question->answers[0].word;
    question->any_cell = question->comes_after = true;
    question->grid = tried->judge->state->board->grid;
    question->unit = arena_string(arena, unit->id);
}

/* An order has a word for where a role goes only if one unit has it. */
static bool ask_one_of_several(EntryInHand *hand, const TriedOrder *tried, const Owner *unit)
{
    const State *state = tried->judge->state;
    bool is_alone = false;
    for (size_t r = 0; r < tried->attempt->order->role_count; r++)
        is_alone |= lone_unit(state, tried->attempt, r) == unit;
    if (is_alone || !place_is_lost(unit) || unit->place.leeway.may_stay)
        return false;
    PlayQuestion *question = ask_cell(hand, state, unit, "at",
                                      arena_format(hand->arena, "Where %s goes from %s", unit->name,
                                                   cell_name(unit->place.cell).text));
    question->unit = arena_string(hand->arena, unit->id);
    question->comes_after = true;
    return true;
}

static bool has_journey(const JudgedOrder *judged, const Owner *unit)
{
    for (size_t i = 0; i < judged->journey_count; i++)
        if (judged->journeys[i].unit == unit)
            return true;
    return false;
}

bool whereabouts_ask_after(EntryInHand *hand, const TriedOrder *tried)
{
    const JudgedOrder *judged = tried->judged;
    const State *state = tried->judge->state;
    for (size_t i = 0; i < judged->journey_count; i++)
        if (ask_retreat(hand, tried, &judged->journeys[i]) ||
            ask_new_facing(hand, tried, &judged->journeys[i]))
            return true;
    for (size_t i = 0; state->board != NULL && i < tried->before->state->unit_count; i++) {
        const Owner *unit = state->units[i];
        const UnitPlace *was = &tried->before->state->units[i]->place;
        if (was->where != WHERE_CELL || is_stated_after(hand, unit))
            continue;
        if (has_journey(judged, unit)) {
            if (ask_one_of_several(hand, tried, unit))
                return true;
            continue;
        }
        if (place_is_lost(unit)) {
            ask_bystander(hand, tried, unit);
            return true;
        }
        /* The rules take it that he went along, and nobody has said otherwise. */
        if (unit->place.where == WHERE_CELL && !cell_equal(was->cell, unit->place.cell))
            whereabouts_state(hand->entry, arena_string(hand->arena, unit->id), "at",
                              arena_string(hand->arena, cell_name(unit->place.cell).text),
                              hand->arena);
    }
    return false;
}
