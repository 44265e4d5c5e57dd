/* Seeded games, played through src/play as a page would play them: by its offers and its questions.
 * The games are made up. */
#include "support/unit.h"

#include "base/memory.h"
#include "play/entry_in_hand.h"
#include "play/whose_go.h"

enum { ORDERS = 40, AUDITED_EVERY = 3 };

typedef struct {
    Table table;
    Random dice;
    Random whim;
    Arena arena; /* for one order */
    size_t questions;
    size_t offers;
} Game;

static Diagnostics no_problems(Game *game)
{
    return (Diagnostics){.arena = &game->arena};
}

static Entry *read_line(Game *game, const char *text)
{
    Source *line = ARENA_NEW(&game->arena, Source, 1);
    *line = (Source){.text = text, .length = strlen(text)};
    const Vocabulary vocabulary = recording_vocabulary(game->table.recording);
    Diagnostics problems = no_problems(game);
    TypedLine typed;
    assert_true(line_read((Position){line, 0, 1}, &vocabulary, &typed, &problems));
    return typed.entry;
}

static void must_be_confirmed(void *context, const Replay *replay, const JudgedOrder *judged)
{
    (void)context;
    (void)replay;
    assert_string_equal(verdict_name(judged->verdict), "confirmed");
    for (size_t i = 0; i < judged->order->result_count; i++)
        assert_true(set_is_single(judged->adopted[i]));
}

static const Listener LISTENER = {.order = must_be_confirmed};

static PlayAnswer any_answer(Game *game, const PlayQuestion *question)
{
    assert_int_not_equal(question->kind, ASK_ILLEGAL);
    game->questions++;
    if (question->answer_count > 0)
        return question->answers[random_below(&game->whim, question->answer_count)];
    return question_read(question, arena_format(&game->arena, "%d", question->numbers.high),
                         &game->arena);
}

static void give(Game *game, const char *line)
{
    EntryInHand hand = {.table = &game->table,
                        .entry = read_line(game, line),
                        .label = line,
                        .arena = &game->arena};
    Diagnostics problems = no_problems(game);
    HandState state = hand_go_on(&hand, &LISTENER, &problems);
    for (; state == HAND_ASKS; state = hand_go_on(&hand, &LISTENER, &problems))
        hand_answer(&hand, any_answer(game, hand.question));
    assert_int_equal(state, HAND_PLAYED);
    (void)deal_what_is_due(&game->table, &LISTENER, &problems);
    assert_int_equal(problems.count, 0);
}

static const char *line_of(Game *game, const Offer *offer)
{
    return arena_format(&game->arena, "%s %s %s%s%s", offer->order->heading.id, offer->unit->id,
                        offer->target != NULL ? offer->target->id : "",
                        offer->to.kind == GOAL_UNSAID ? "" : " to=",
                        offer->to.kind == GOAL_CELL  ? cell_name(offer->to.cell).text
                        : offer->to.kind == GOAL_OFF ? "off"
                                                     : "");
}

static bool note_legality(void *is_legal, const TriedOrder *tried)
{
    *(bool *)is_legal =
        tried->judged->verdict != VERDICT_ILLEGAL && tried->judged->only_if_count == 0;
    return false;
}

/* Gives 1 if the order is legal when it is typed, written out and read back. */
static size_t compare_with_typing(Game *game, const Offers *offers, Offer candidate)
{
    const char *line = line_of(game, &candidate);
    bool is_legal = false;
    Diagnostics problems = no_problems(game);
    assert_true(recording_try(game->table.recording, read_line(game, line), note_legality,
                              &is_legal, &problems));
    bool is_offered = false;
    for (size_t i = 0; i < offers->count; i++)
        is_offered |= strcmp(line_of(game, &offers->items[i]), line) == 0;
    if (is_legal != is_offered)
        fail_msg("%s is %s", line, is_legal ? "legal, but not offered" : "offered, but illegal");
    return is_legal;
}

/* Tries every order with every other unit and every cell of the board. */
static void audit_offers(Game *game, const Owner *unit)
{
    const Judge *judge = table_judge(&game->table);
    const State *state = judge->state;
    const Grid *grid = &state->board->grid;
    const Offers offers = offers_of_unit(judge, unit, &game->arena);
    size_t legal = 0;
    for (size_t o = 0; o < state->rules->order_count; o++) {
        Offer candidate = {.order = &state->rules->orders[o], .unit = unit};
        if (order_find_role(candidate.order, "target") != NOT_FOUND) {
            for (size_t t = 0; t < state->unit_count; t++) {
                candidate.target = state->units[t];
                legal +=
                    candidate.target != unit ? compare_with_typing(game, &offers, candidate) : 0;
            }
        } else if (state->rules->board.orders[o].moves && unit->place.where == WHERE_CELL) {
            for (int i = 0; i <= grid->columns * grid->rows; i++) {
                candidate.to = (Goal){i < grid->columns * grid->rows ? GOAL_CELL : GOAL_OFF,
                                      {i % grid->columns, i / grid->columns}};
                legal += compare_with_typing(game, &offers, candidate);
            }
        } else if (strcmp(candidate.order->heading.id, "draw") != 0) {
            legal += compare_with_typing(game, &offers, candidate);
        }
    }
    assert_int_equal(legal, offers.count);
    game->offers += legal;
}

/* Of a few offers taken at random, an attack comes first. Nobody leaves the board. */
static const char *pick_order(Game *game, const Owner *unit)
{
    const Offers offers = offers_of_unit(table_judge(&game->table), unit, &game->arena);
    if (offers.items == NULL)
        return "a unit that is ready has no offer";
    const Offer *picked = NULL;
    for (size_t i = 0; i < 8 || picked == NULL; i++) {
        const Offer *offer = &offers.items[random_below(&game->whim, offers.count)];
        const bool attacks = offer->target != NULL && offer->target->side != unit->side;
        if (offer->is_sure && offer->to.kind != GOAL_OFF && (picked == NULL || attacks))
            picked = offer;
    }
    return line_of(game, picked);
}

static void play_once(Game *game, bool audits)
{
    const Judge *judge = table_judge(&game->table);
    const WhoseGo go = whose_go(judge, &game->arena);
    const Owner *unit =
        go.ready_count > 0 ? go.ready[random_below(&game->whim, go.ready_count)] : NULL;
    if (audits) {
        audit_offers(game,
                     judge->state->units[random_below(&game->whim, judge->state->unit_count)]);
        const Owner *active = go.unfinished_count > 0 ? go.unfinished[0].unit : unit;
        if (active != NULL)
            audit_offers(game, active);
    }
    const Offer *more = go.unfinished_count > 0 ? go.unfinished[0].offers.items : NULL;
    give(game, more != NULL && more->target != NULL ? line_of(game, more)
               : unit != NULL                       ? pick_order(game, unit)
               : go.stage == GO_DRAW                ? go.dealing.draw->heading.id
                                                    : "turn");
}

/* `traits` are given to every unit, since an order may vouch for what the roster leaves out. */
static void play(const char *rules, const char *board, const char *options, const char *traits,
                 uint64_t seed)
{
    static const char *const roster[] = {"terrain wood B3,E4",
                                         "terrain hill D3",
                                         "side red",
                                         "unit r1 type=infantry at=C2 facing=S",
                                         "unit r2 type=cavalry at=E2 facing=S",
                                         "unit r3 type=artillery at=D1 facing=S",
                                         "unit r4 type=commander at=C2",
                                         "side blue",
                                         "unit b1 type=infantry at=C4 facing=N",
                                         "unit b2 type=cavalry at=E5 facing=N",
                                         "unit b3 type=artillery at=D5 facing=N"};
    RulesCache *cache = rules_cache_new();
    ReportText text = {0};
    report_text_start(&text, rules, false);
    Game game = {.dice = random_seeded(seed), .whim = random_seeded(~seed)};
    game.table = (Table){
        .recording = recording_new(cache, "game.xml", text), .dice = &game.dice, .asks = true};
    Diagnostics problems = no_problems(&game);
    assert_true(recording_catch_up(game.table.recording, &problems));
    give(&game, "report record=full");
    give(&game, options);
    give(&game, board);
    for (size_t i = 0; i < COUNT_OF(roster); i++)
        give(&game, arena_format(&game.arena, "%s %s", roster[i], *roster[i] == 'u' ? traits : ""));
    for (size_t i = 0; i < ORDERS; i++, arena_reset(&game.arena))
        play_once(&game, i % AUDITED_EVERY == 1);
    assert_true(game.questions > 0);
    assert_true(game.offers > ORDERS);
    recording_free(game.table.recording);
    rules_cache_free(cache);
    arena_free(&game.table.arena);
    arena_free(&game.arena);
}

static void offers_are_the_legal_orders_on_hexes(void **state)
{
    (void)state;
    play("portable-napoleonic", "board hex 6 5", "option artillery_range=3 artillery_move=1", "",
         1);
}

static void offers_are_the_legal_orders_with_chits(void **state)
{
    (void)state;
    play("portable-farrington", "board square 6 5", "option see_past_corners=no",
         "exhausted=no limbered=no", 2);
}

static void offers_are_the_legal_orders_on_a_long_board(void **state)
{
    (void)state;
    play("portable-wargame", "board square 20 5", "option distances=farrington close_combat=strike",
         "", 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offers_are_the_legal_orders_on_hexes),
        cmocka_unit_test(offers_are_the_legal_orders_with_chits),
        cmocka_unit_test(offers_are_the_legal_orders_on_a_long_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
