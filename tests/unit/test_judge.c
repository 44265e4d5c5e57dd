/* Orders built in C, and judged on copies of a game. The game is made up. */
#include "support/rule_text.h"

#include "game/places.h"
#include "judge/judge.h"

#include <stdlib.h>

enum { ACTOR, TARGET };

typedef struct {
    Arena arena;
    Rules *rules;
    Judge judge;
} Game;

static int set_up(void **state)
{
    Game *game = *state = memory_new(1, sizeof(Game));
    game->rules = must_load(
        "<rules id='skirmish'><unit><attribute id='figures' values='0..6' default='3'/></unit>"
        "<order id='shoot'><role id='unit'/><role id='target'/>"
        "<require id='alive' that='unit.figures above 0'>{unit} has nobody left.</require>"
        "<roll id='shot' dice='d6'><band result='hit' from='5'/><band result='miss' to='4'/></roll>"
        "<then when='shot is hit'><add to='target.figures' value='-1'/></then>"
        "</order></rules>");
    State *played = state_new(game->rules, &game->arena);
    played->full_since = 0;
    state_add(played, OWNER_UNIT, "rifles")->side = state_add(played, OWNER_SIDE, "red");
    state_add(played, OWNER_UNIT, "scouts")->side = state_add(played, OWNER_SIDE, "blue");
    for (size_t i = 0; i < played->unit_count; i++)
        state_set(played, &played->units[i]->attributes[0], set_of(1), ORIGIN_STATED, 0);
    game->judge = (Judge){played, planner_new(game->rules), NULL};
    return 0;
}

static int tear_down(void **state)
{
    Game *game = *state;
    planner_free(game->judge.planner);
    rules_free(game->rules);
    arena_free(&game->arena);
    free(game);
    return 0;
}

static Judge copy_of(Game *game, Judge judge)
{
    judge.state = state_copy(judge.state, &game->arena);
    return judge;
}

static Attempt shot(Game *game, Value unit, Value target, Value face)
{
    Arena *arena = &game->arena;
    Attempt attempt = attempt_new(game->judge.state, order_find(game->rules, "shoot"), arena);
    attempt_add_unit(&attempt, ACTOR, unit, arena);
    attempt_add_unit(&attempt, TARGET, target, arena);
    DieEvidence *die = ARENA_NEW(arena, DieEvidence, 1);
    *die = (DieEvidence){.low = face, .high = face};
    attempt.evidence.rolls[0] =
        (RollEvidence){.present = true, .recorded = true, .dice = die, .dice_count = 1};
    return attempt;
}

static Value figures(const Judge *judge, size_t unit)
{
    return set_only(state_belief(judge->state, judge->state->units[unit], 0).likely);
}

static Verdict verdict_of(Game *game, const Judge *judge, Attempt attempt)
{
    return judge_order(judge, &attempt, &game->arena)->verdict;
}

static void an_order_on_a_copy_leaves_the_original_as_it_was(void **state)
{
    Game *game = *state;
    const State before = *game->judge.state;
    const Judge copy = copy_of(game, game->judge);
    assert_int_equal(verdict_of(game, &copy, shot(game, 0, 1, 6)), VERDICT_CONFIRMED);
    assert_int_equal(figures(&copy, 1), 0);
    assert_int_equal(verdict_of(game, &copy, shot(game, 1, 0, 6)), VERDICT_ILLEGAL);

    assert_int_equal(figures(&game->judge, 1), 1);
    assert_false(game->judge.state->units[0]->has_played);
    assert_int_equal(game->judge.state->now, before.now);
    assert_int_equal(game->judge.state->faulty_orders, 0);
    assert_int_equal(verdict_of(game, &game->judge, shot(game, 1, 0, 6)), VERDICT_CONFIRMED);
}

static void one_attempt_suits_any_copy(void **state)
{
    Game *game = *state;
    Attempt attempt = shot(game, 0, 1, 5);
    attempt.statements = &(Statement){.owner = OWNER_UNIT, .role = TARGET, .set = set_of(4)};
    attempt.statement_count = 1;
    for (int i = 0; i < 2; i++) {
        const Judge copy = copy_of(game, game->judge);
        const JudgedOrder *judged = judge_order(&copy, &attempt, &game->arena);
        assert_ptr_equal(judged->participants.side, copy.state->sides[0]);
        assert_int_equal(figures(&copy, 1), 3);
        assert_string_equal(judged->findings.first->code, "state");
    }
}

static void a_copy_has_its_own_roster_and_board(void **state)
{
    Game *game = *state;
    State *original = game->judge.state;
    const GridCell first = {0, 0};
    const GridCell second = {1, 0};
    original->board = &(Board){.grid = {.columns = 2, .rows = 1},
                               .occupants = ARENA_NEW(&game->arena, Owner *, 2)};
    place_put(original, original->units[0], first, 1);
    place_put(original, original->units[1], first, 1);

    State *copy = state_copy(original, &game->arena);
    assert_ptr_equal(place_occupant(copy, first)->place.next_in_cell, copy->units[0]);
    place_put(copy, copy->units[0], second, 2);
    place_put(copy, state_add(copy, OWNER_UNIT, "reserves"), second, 2);
    assert_ptr_equal(state_find(copy, OWNER_UNIT, "Scouts"), copy->units[1]);

    assert_null(state_find(original, OWNER_UNIT, "reserves"));
    assert_null(place_occupant(original, second));
    assert_ptr_equal(place_occupant(original, first)->place.next_in_cell, original->units[0]);
    assert_int_equal(original->board->tags.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_order_on_a_copy_leaves_the_original_as_it_was, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(one_attempt_suits_any_copy, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_copy_has_its_own_roster_and_board, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
