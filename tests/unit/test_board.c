#include "base/memory.h"
#include "base/random.h"
#include "board/outline.h"
#include "board/path.h"
#include "support/unit.h"

#include <limits.h>

enum { SIDE = 8, CELLS = SIDE * SIDE, NO_WAY = 1000 };

static const Grid GRIDS[] = {{GRID_SQUARE, STAGGER_EVEN_COLUMNS, SIDE, SIDE},
                             {GRID_HEX, STAGGER_EVEN_COLUMNS, SIDE, SIDE},
                             {GRID_HEX, STAGGER_ODD_COLUMNS, SIDE, SIDE},
                             {GRID_HEX, STAGGER_EVEN_ROWS, SIDE, SIDE},
                             {GRID_HEX, STAGGER_ODD_ROWS, SIDE, SIDE}};

static GridCell at(const char *name)
{
    GridCell cell = {0};
    assert_true(cell_parse(name, &cell));
    return cell;
}

static GridCell nth(int index)
{
    return (GridCell){index % SIDE, index / SIDE};
}

/* The model: cells laid out with a ruler, as the report format describes them. */
static MapPoint model_centre(const Grid *grid, GridCell cell)
{
    if (grid->shape == GRID_SQUARE)
        return (MapPoint){cell.column, cell.row};
    int shifted = grid->stagger == STAGGER_ODD_COLUMNS || grid->stagger == STAGGER_ODD_ROWS;
    if (grid->stagger == STAGGER_EVEN_COLUMNS || grid->stagger == STAGGER_ODD_COLUMNS)
        return (MapPoint){cell.column * sqrt(0.75),
                          cell.row + ((cell.column + 1) % 2 == shifted ? 0.5 : 0)};
    return (MapPoint){cell.column + ((cell.row + 1) % 2 == shifted ? 0.5 : 0),
                      cell.row * sqrt(0.75)};
}

static double apart(MapPoint a, MapPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static bool model_touch(const Grid *grid, Stepping stepping, GridCell a, GridCell b)
{
    double gap = apart(model_centre(grid, a), model_centre(grid, b));
    return gap > 0.1 && gap < (stepping == THROUGH_EDGES ? 1.1 : 1.5);
}

/* `context` is a table of every step, so that the side a cell is entered from can matter. */
static Passage look_up(void *context, GridCell from, GridCell to)
{
    const Passage(*table)[CELLS] = context;
    return table ? table[from.row * SIDE + from.column][to.row * SIDE + to.column] : PASSAGE_FREE;
}

/* Spreads one step at a time. `ending` has the fewest steps to each cell, `passing` the fewest
   that leave the mover free to go on. */
static void model_search(const Grid *grid, const Trip *move, GridCell start, int ending[CELLS],
                         int passing[CELLS])
{
    for (int i = 0; i < CELLS; i++)
        ending[i] = passing[i] = cell_equal(nth(i), start) ? 0 : NO_WAY;
    for (int steps = 0; steps < CELLS; steps++)
        for (int a = 0; a < CELLS; a++)
            for (int b = 0; b < CELLS && passing[a] == steps; b++) {
                if (!model_touch(grid, move->stepping, nth(a), nth(b)))
                    continue;
                Passage passage = look_up(move->context, nth(a), nth(b));
                if (passage != PASSAGE_BARRED && ending[b] == NO_WAY)
                    ending[b] = steps + 1;
                if (passage == PASSAGE_FREE && passing[b] == NO_WAY)
                    passing[b] = steps + 1;
            }
}

static void check_distances_from(const Grid *grid, Stepping stepping, GridCell start)
{
    int steps[CELLS];
    int unused[CELLS];
    model_search(grid, &(Trip){.stepping = stepping}, start, steps, unused);
    size_t touching = 0;
    for (int i = 0; i < CELLS; i++) {
        assert_int_equal(grid_distance(grid, stepping, start, nth(i)), steps[i]);
        touching += steps[i] == 1;
    }
    GridCell neighbours[DIRECTION_COUNT];
    assert_int_equal(grid_neighbours(grid, stepping, start, neighbours), touching);
    for (size_t i = 0; i < touching; i++)
        assert_int_equal(steps[grid_index(grid, neighbours[i])], 1);
}

static void distances_agree_with_a_search(void **state)
{
    for (size_t g = 0; g < COUNT_OF(GRIDS); g++)
        for (int i = 0; i < CELLS; i++) {
            check_distances_from(&GRIDS[g], THROUGH_EDGES, nth(i));
            check_distances_from(&GRIDS[g], THROUGH_CORNERS_TOO, nth(i));
        }
}

static int model_leg(const Grid *grid, const Trip *move, GridCell start, GridCell goal, bool last)
{
    if (move->via_count > 0 && model_touch(grid, move->stepping, start, goal)) {
        Passage passage = look_up(move->context, start, goal);
        return passage == PASSAGE_FREE || (last && passage == PASSAGE_STOP) ? 1 : NO_WAY;
    }
    int ending[CELLS];
    int passing[CELLS];
    model_search(grid, move, start, ending, passing);
    return (last ? ending : passing)[goal.row * SIDE + goal.column];
}

static bool check_move(const Grid *grid, const Trip *move)
{
    int fewest = move->via_count == 0 || cell_equal(move->via[0], move->to)
                     ? model_leg(grid, move, move->from, move->to, true)
                     : model_leg(grid, move, move->from, move->via[0], false) +
                           model_leg(grid, move, move->via[0], move->to, true);
    Arena arena = {0};
    Route path = path_find(grid, move, &arena);
    assert_int_equal(path.verdict == PATH_LEGAL, fewest <= move->allowance);
    if (path.verdict == PATH_LEGAL) {
        assert_int_equal(path.steps, fewest);
        assert_true(cell_equal(path.cells[0], move->from));
        assert_true(cell_equal(path.cells[fewest], move->to));
        for (int i = 1; i <= fewest; i++) {
            assert_true(model_touch(grid, move->stepping, path.cells[i - 1], path.cells[i]));
            Passage passage = look_up(move->context, path.cells[i - 1], path.cells[i]);
            assert_true(passage == PASSAGE_FREE || (i == fewest && passage == PASSAGE_STOP));
        }
    }
    arena_free(&arena);
    return path.verdict == PATH_LEGAL;
}

static void paths_agree_with_a_search(void **state)
{
    Random random = random_seeded(6);
    Passage table[CELLS][CELLS];
    int legal = 0;
    for (size_t round = 0; round < 1500; round++) {
        for (int to = 0; to < CELLS; to++) {
            int ground = random_between(&random, -5, PASSAGE_BARRED);
            for (int from = 0; from < CELLS; from++) {
                int step = random_below(&random, 8) == 0 ? random_between(&random, 0, 2) : ground;
                table[from][to] = step < 0 ? PASSAGE_FREE : (Passage)step;
            }
        }
        GridCell cells[3];
        for (int i = 0; i < 3; i++)
            cells[i] = nth(random_between(&random, 0, CELLS - 1));
        Trip move = {cells[0],
                     cells[1],
                     &cells[2],
                     round % 3 == 0,
                     random_between(&random, 0, 16),
                     (Stepping)(round % 2),
                     look_up,
                     table,
                     NULL};
        legal += check_move(&GRIDS[round % COUNT_OF(GRIDS)], &move);
    }
    assert_in_range(legal, 400, 1100);
}

static Passage wall_and_marsh(void *context, GridCell from, GridCell to)
{
    ++*(int *)context;
    return cell_equal(to, at("B1"))   ? PASSAGE_BARRED
           : cell_equal(to, at("A2")) ? PASSAGE_STOP
                                      : PASSAGE_FREE;
}

static void a_refused_move_says_why_and_where(void **state)
{
    static const struct {
        const char *via;
        const char *to;
        PathVerdict verdict;
        const char *at;
    } cases[] = {{NULL, "A2", PATH_LEGAL, "A2"},   {"A2", "A2", PATH_LEGAL, "A2"},
                 {NULL, "B1", PATH_BARRED, "B1"},  {"B1", "C1", PATH_BARRED, "B1"},
                 {"A2", "A3", PATH_STOPPED, "A2"}, {NULL, "B2", PATH_NO_WAY, "B2"},
                 {NULL, "A5", PATH_TOO_FAR, "A5"}, {"A9", "A2", PATH_OFF_BOARD, "A9"}};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        GridCell via = at(cases[i].via ? cases[i].via : "A1");
        Trip move = {at("A1"),       at(cases[i].to), &via, cases[i].via != NULL, 3, THROUGH_EDGES,
                     wall_and_marsh, &(int){0},       NULL};
        Route path = path_find(&GRIDS[0], &move, &arena);
        assert_int_equal(path.verdict, cases[i].verdict);
        assert_string_equal(cell_name(path.at).text, cases[i].at);
    }
    arena_free(&arena);
}

static void the_largest_board_costs_no_more(void **state)
{
    Grid grid = {GRID_HEX, STAGGER_ODD_ROWS, GRID_SIZE_LIMIT, GRID_SIZE_LIMIT};
    Arena arena = {0};
    int asked = 0;
    Trip move = {
        {200, 200}, {203, 200}, .allowance = 4, .passage = wall_and_marsh, .context = &asked};
    assert_int_equal(path_find(&grid, &move, &arena).steps, 3);
    assert_in_range(asked, 3, 61);
    move = (Trip){.to = {GRID_SIZE_LIMIT - 1, 0}, .allowance = INT_MAX};
    assert_int_equal(path_find(&grid, &move, &arena).steps, GRID_SIZE_LIMIT - 1);
    arena_free(&arena);
}

/* In degrees, from 0 (dead ahead) to 180. */
static double model_angle(const Grid *grid, Stance unit, GridCell other)
{
    MapPoint from = model_centre(grid, unit.cell);
    MapPoint to = model_centre(grid, other);
    double bearing = atan2(to.x - from.x, from.y - to.y) * 180 / acos(-1);
    return fabs(remainder(bearing - outline_bearing(grid, unit.facing), 360));
}

static void check_arcs(const Grid *grid, Stance unit, GridCell other)
{
    double angle = model_angle(grid, unit, other);
    double narrow = grid->shape == GRID_HEX ? 30 : 45;
    double wide = grid->shape == GRID_HEX ? 90 : 45;
    for (int i = 0; i < 4; i++) {
        ArcReading reading = {i % 2 == 1, i / 2 == 1};
        double front = reading.wide_front ? wide : narrow;
        double rear = 180 - (reading.wide_rear ? wide : narrow);
        bool in[] = {angle < front + 1e-6,
                     front < rear && angle > front - 1e-6 && angle<rear + 1e-6, angle> rear - 1e-6};
        for (int arc = ARC_FRONT; arc <= ARC_REAR; arc++)
            assert_int_equal(grid_in_arc(grid, reading, unit, other, (Arc)arc), in[arc]);
    }
    unit.facing = grid_direction(grid, unit.cell, other);
    assert_true(grid_allows_facing(grid, unit.facing));
    assert_true(model_angle(grid, unit, other) < narrow + 1e-6);
}

static void arcs_agree_with_a_protractor(void **state)
{
    for (size_t g = 0; g < COUNT_OF(GRIDS); g++) {
        Direction facings[DIRECTION_COUNT];
        size_t count = grid_facings(&GRIDS[g], facings);
        assert_int_equal(count, g == 0 ? 4 : 6);
        for (size_t f = 0; f < count; f++)
            for (int a = 0; a < CELLS; a += 9) {
                Stance unit = {nth(a), facings[f]};
                GridCell ahead = grid_step(&GRIDS[g], unit.cell, unit.facing);
                assert_int_equal(grid_direction(&GRIDS[g], unit.cell, ahead), unit.facing);
                for (int b = 0; b < CELLS; b++)
                    if (a != b)
                        check_arcs(&GRIDS[g], unit, nth(b));
            }
    }
}

static int corners_shared(const Grid *grid, GridCell a, GridCell b)
{
    MapPoint ours[OUTLINE_MOST_CORNERS];
    MapPoint theirs[OUTLINE_MOST_CORNERS];
    size_t count = outline_corners(grid, a, ours);
    outline_corners(grid, b, theirs);
    MapPoint extent = outline_extent(grid);
    int shared = 0;
    for (size_t i = 0; i < count; i++) {
        assert_near(ours[i].x, extent.x / 2, extent.x / 2 + 1e-9);
        assert_near(ours[i].y, extent.y / 2, extent.y / 2 + 1e-9);
        for (size_t k = 0; k < count; k++)
            shared += apart(ours[i], theirs[k]) < 1e-9;
    }
    return shared;
}

static void drawn_neighbours_share_an_edge(void **state)
{
    for (size_t g = 0; g < COUNT_OF(GRIDS); g++)
        for (int a = 0; a < CELLS; a++)
            for (int b = 0; b < CELLS; b++)
                assert_int_equal(corners_shared(&GRIDS[g], nth(a), nth(b)) == 2,
                                 model_touch(&GRIDS[g], THROUGH_EDGES, nth(a), nth(b)));
}

static void names_are_read_and_written(void **state)
{
    for (int i = 0; i < 800; i++)
        assert_true(cell_equal(at(cell_name((GridCell){i, i}).text), (GridCell){i, i}));
    assert_string_equal(cell_name((GridCell){25, 0}).text, "Z1");
    assert_string_equal(cell_name((GridCell){26, 9}).text, "AA10");
    assert_true(cell_equal(at(" c 04 "), (GridCell){2, 3}) &&
                cell_equal(at("C-4"), (GridCell){2, 3}));
    const char *refused[] = {"", "C", "4", "C0", "4C", "C4x", "wood4", "A99999999999"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(cell_parse(refused[i], &(GridCell){0}));

    const char *spellings[] = {"sw", "South-West", "south west", "southwest"};
    Direction direction = DIRECTION_N;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_true(direction_parse(spellings[i], &direction) && direction == DIRECTION_SW);
    assert_false(direction_parse("up", &direction));
    Stagger stagger = STAGGER_EVEN_COLUMNS;
    assert_true(grid_stagger_parse("Odd rows", &stagger) && stagger == STAGGER_ODD_ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_agree_with_a_search),
        cmocka_unit_test(paths_agree_with_a_search),
        cmocka_unit_test(a_refused_move_says_why_and_where),
        cmocka_unit_test(the_largest_board_costs_no_more),
        cmocka_unit_test(arcs_agree_with_a_protractor),
        cmocka_unit_test(drawn_neighbours_share_an_edge),
        cmocka_unit_test(names_are_read_and_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
