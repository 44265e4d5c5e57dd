/* The measures of a move. */
#include "board/path.h"
#include "game/measure.h"

#include <limits.h>

size_t scene_contacts(Lens *lens, GridCell cell, GridCell contacts[DIRECTION_COUNT])
{
    const Owner *unit = lens->scene->unit;
    const size_t count = grid_neighbours(lens->grid, lens->stepping, cell, contacts);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (lens_enemy_in(lens, unit, contacts[i], false) != NULL)
            contacts[kept++] = contacts[i];
    return kept;
}

/* A leader among friends leaves it to them to face the enemy, and to stay facing it. */
static bool is_escorted(const Lens *lens, GridCell cell)
{
    const State *state = lens->state;
    const Owner *unit = lens->scene->unit;
    const size_t count = place_is_leader(state, unit) ? state->unit_count : 0;
    for (size_t i = 0; i < count; i++)
        if (place_are_friends(unit, state->units[i]) &&
            place_could_be(state, state->units[i], cell))
            return true;
    return false;
}

static Passage round_enemy(void *context, GridCell from, GridCell to)
{
    Lens *lens = context;
    const Going going = scene_going(lens->state, to);
    (void)from;
    if (going == GOING_BARRED || lens_enemy_in(lens, lens->scene->unit, to, true) != NULL)
        return PASSAGE_BARRED;
    return going == GOING_STOP ? PASSAGE_STOP : PASSAGE_FREE;
}

static Passage round_contact(void *context, GridCell from, GridCell to)
{
    GridCell contacts[DIRECTION_COUNT];
    const Passage passage = round_enemy(context, from, to);
    return passage == PASSAGE_FREE && scene_contacts(context, to, contacts) > 0 ? PASSAGE_STOP
                                                                                : passage;
}

/* The direct ways are tried first, since a search without limit costs as much as the board. */
static Route shortest(Lens *lens, BoardMeasure measure)
{
    const Scene *scene = lens->scene;
    Trip trip = {.from = scene->unit->place.cell,
                 .to = scene->to.cell,
                 .via = scene->via,
                 .via_count = scene->via_count,
                 .stepping = lens->stepping,
                 .passage = measure == BOARD_STEPS               ? NULL
                            : measure == BOARD_STEPS_ROUND_ENEMY ? round_enemy
                                                                 : round_contact,
                 .context = lens};
    trip.allowance = path_direct_steps(lens->grid, &trip);
    const Route direct = path_find(lens->grid, &trip, scene->arena);
    if (direct.verdict != PATH_NO_WAY)
        return direct;
    trip.allowance = INT_MAX;
    return path_find(lens->grid, &trip, scene->arena);
}

size_t scene_way(const Scene *scene, const GridCell **cells)
{
    Lens lens = scene_lens(scene);
    const Route direct = shortest(&lens, BOARD_STEPS);
    Route route = shortest(&lens, BOARD_STEPS_ROUND_CONTACT);
    if (route.verdict != PATH_LEGAL || route.steps > direct.steps)
        route = shortest(&lens, BOARD_STEPS_ROUND_ENEMY);
    if (route.verdict != PATH_LEGAL)
        route = direct;
    *cells = route.cells;
    return route.verdict == PATH_LEGAL ? (size_t)route.steps + 1 : 0;
}

static bool enters_enemy(Lens *lens)
{
    const Scene *scene = lens->scene;
    for (size_t i = 0; i < scene->via_count; i++)
        if (lens_enemy_in(lens, scene->unit, scene->via[i], true) != NULL)
            return true;
    return lens_enemy_in(lens, scene->unit, scene->to.cell, true) != NULL;
}

/* Also doubts the lens if some enemy could be elsewhere than the board shows. */
static int distance_to_enemy(Lens *lens, GridCell cell)
{
    const State *state = lens->state;
    int nearest = INT_MAX;
    for (size_t i = 0; i < state->unit_count; i++) {
        const Owner *other = state->units[i];
        if (!place_are_enemies(lens->scene->unit, other) || other->place.where == WHERE_GONE)
            continue;
        const int distance = grid_distance(lens->grid, lens->stepping, cell, other->place.cell);
        if ((distance >= nearest && place_is_known(state, other)) || place_is_leader(state, other))
            continue;
        if (!lens_sees(lens, other))
            lens->doubt = true;
        else if (distance < nearest)
            nearest = distance;
    }
    return nearest;
}

/* For an answer that an enemy of unsure place could overturn. */
static void doubt_unless_enemies_are_known(Lens *lens, GridCell cell)
{
    (void)distance_to_enemy(lens, cell);
}

/* Going from one enemy to another, or leaving one of two, can be read either way. */
static ValueSet leaves_contact(Lens *lens, GridCell from, GridCell to)
{
    GridCell contacts[DIRECTION_COUNT];
    const size_t count = is_escorted(lens, from) ? 0 : scene_contacts(lens, from, contacts);
    ValueSet set = count == 0 ? set_of(0) : (ValueSet){0};
    for (size_t i = 0; i < count; i++)
        set =
            set_union(set, set_of(grid_distance(lens->grid, lens->stepping, to, contacts[i]) > 1));
    if (set_only(set) == 0)
        doubt_unless_enemies_are_known(lens, from);
    return set;
}

static bool faces_contact(Lens *lens, GridCell from, GridCell to)
{
    const Scene *scene = lens->scene;
    GridCell contacts[DIRECTION_COUNT];
    if (!scene->has_facing || cell_equal(from, to) || is_escorted(lens, to))
        return true;
    const size_t count = scene_contacts(lens, to, contacts);
    for (size_t i = 0; i < count; i++)
        if (grid_in_arc(lens->grid, lens->arcs, (Stance){to, scene->facing}, contacts[i],
                        ARC_FRONT))
            return true;
    /* The enemy that it faces may be one of which we have lost track. */
    if (count > 0)
        doubt_unless_enemies_are_known(lens, to);
    return count == 0;
}

ValueSet scene_measure_move(Lens *lens, BoardMeasure measure)
{
    const Scene *scene = lens->scene;
    const GridCell from = scene->unit->place.cell;
    const GridCell to = scene->to.cell;
    if (scene->to.kind != GOAL_CELL)
        return (ValueSet){0};
    if (measure == BOARD_ENTERS_ENEMY)
        return set_of(enters_enemy(lens));
    if (!lens_sees(lens, scene->unit))
        return (ValueSet){0};
    if (measure == BOARD_LEAVES_CONTACT)
        return leaves_contact(lens, from, to);
    if (measure == BOARD_NEARS_ENEMY)
        return set_of(distance_to_enemy(lens, to) < distance_to_enemy(lens, from));
    if (measure == BOARD_FACES_CONTACT)
        return set_of(faces_contact(lens, from, to));
    const Route route = shortest(lens, measure);
    return set_of(route.verdict == PATH_LEGAL ? route.steps : VALUE_NONE);
}
