#include "stats/count.h"

#include "base/memory.h"
#include "base/text.h"
#include "judge/judged_dice.h"
#include "replay/subjects.h"
#include "stats/throws.h"

#include <stdlib.h>
#include <string.h>

GameCount *game_count_new(Stats *stats, bool by_player)
{
    GameCount *game_count = memory_new(1, sizeof *game_count);
    *game_count = (GameCount){.stats = stats, .by_player = by_player};
    return game_count;
}

void game_count_free(GameCount *game_count)
{
    arena_free(&game_count->arena);
    arena_free(&game_count->scratch);
    free(game_count);
}

void game_count_pass_findings(GameCount *game_count,
                              void (*hear)(void *context, const Diagnostic *finding), void *context)
{
    game_count->hear = hear;
    game_count->hearer = context;
}

double game_count_latest_luck(const GameCount *game_count)
{
    return game_count->latest_luck;
}

static void on_begin(void *context, const Replay *replay)
{
    GameCount *game_count = context;
    const Rules *rules = replay_judge(replay)->state->rules;
    const char *title = replay_heading(replay)->title;
    game_count->replay = replay;
    game_count->cache = replay_judge(replay)->chances;
    game_count->stakes = ARENA_NEW(&game_count->arena, const Stakes *, rules->order_count + 1);
    game_count->stats->games = 1;
    game_count->stats->title = arena_optional_string(&game_count->stats->arena, title);
}

static DiceCount *dice_of(GameCount *game_count, SideStats *side, const Die *die)
{
    for (size_t i = 0; i < side->dice.count; i++)
        if (strcmp(((DiceCount *)side->dice.items[i])->die, die->heading.id) == 0)
            return side->dice.items[i];

    /* Two rule sets may give one name to different dice, so the key spells out the faces. */
    Arena *arena = &game_count->scratch;
    DiceCount model = {.die = die->heading.id,
                       .face_count = die->face_count,
                       .labels = ARENA_NEW(arena, const char *, die->face_count),
                       .sides = ARENA_NEW(arena, unsigned, die->face_count)};
    Text key = text_new(arena);
    text_add(&key, die->heading.id);
    for (size_t i = 0; i < die->face_count; i++) {
        const Face *face = &die->faces[i];
        model.labels[i] = face->name ? face->name : arena_format(arena, "%d", face->value);
        model.sides[i] = face->sides;
        text_format(&key, "/%ux%d", face->sides, face->value);
    }
    model.key = text_string(&key);
    return stats_dice(game_count->stats, side, &model);
}

static size_t find_face(const Die *die, DieEvidence seen)
{
    const Face *face = die_face_shown(die, seen);
    return face != NULL ? (size_t)(face - die->faces) : NOT_FOUND;
}

/* A roll counts whole or not at all: of "6 ? ?", it is the 6 that gets remembered. */
static void count_throws(const OrderSides *order_sides, size_t index, const Handful *handful,
                         const DieThrows *dice)
{
    for (size_t d = 0; d < handful->number; d++)
        for (size_t i = 0; i < dice[d].count; i++)
            if (find_face(handful_die(handful, d), dice[d].throws[i]) == NOT_FOUND)
                return;
    SideStats *side = order_sides_side(order_sides, order_sides->order->rolls[index].by);
    for (size_t d = 0; d < handful->number; d++) {
        const Die *die = handful_die(handful, d);
        for (size_t i = 0; i < dice[d].count; i++)
            dice_of(order_sides->game_count, side, die)
                ->counts[find_face(die, dice[d].throws[i])]++;
    }
}

static void count_faces(const OrderSides *order_sides, size_t index)
{
    const Roll *roll = &order_sides->order->rolls[index];
    const RollEvidence *told = &order_sides->judged->evidence->rolls[index];
    const Value which = order_sides_value(order_sides, order_sides->plan->rolls[index].die);
    if (told->house || !roll_has_faces(told) || !value_is_plain(which))
        return;
    /* Dice of one kind need no sorting, even if there are too many. */
    Handful handful = {.roll = roll, .die = &order_sides->plan->rules->dice[which], .number = 1};
    const DieThrows all = {told->dice, told->dice_count};
    const DieThrows *dice = roll->with_count == 0 ? &all
                                                  : judged_throws(order_sides->judged, index,
                                                                  &handful, order_sides->arena);
    if (dice != NULL)
        count_throws(order_sides, index, &handful, dice);
}

static void note_excerpt(GameCount *game_count)
{
    if (replay_judge(game_count->replay)->state->full_since == UINT64_MAX)
        game_count->stats->excerpts = 1;
}

static void on_roll(void *context, const Replay *replay, const LooseRoll *roll)
{
    (void)replay;
    GameCount *game_count = context;
    SideStats *side = game_count_side(game_count, roll->side);
    note_excerpt(game_count);
    for (size_t i = 0; i < roll->dice_count; i++) {
        const size_t face = find_face(roll->die, roll->dice[i]);
        if (face != NOT_FOUND)
            dice_of(game_count, side, roll->die)->counts[face]++;
    }
}

/* An admitted mistake has become a note, and is still a slip. An order's other notes are not. */
static bool is_slip(const JudgedOrder *judged, const Diagnostic *finding)
{
    if (finding->severity != SEVERITY_NOTE)
        return finding->severity != SEVERITY_UNREADABLE;
    return judged != NULL && judged->admitted && strcmp(finding->code, "foregone") != 0 &&
           strcmp(finding->code, "ruling") != 0;
}

/* `judged` may be NULL. */
static void take_finding(GameCount *game_count, const JudgedOrder *judged,
                         const Diagnostic *finding)
{
    if (game_count->hear != NULL)
        game_count->hear(game_count->hearer, finding);
    if (!is_slip(judged, finding))
        return;
    const char *order = judged != NULL ? judged->type : NULL;
    const Slip model = {
        .key = arena_format(&game_count->scratch, "%s/%s", order ? order : "", finding->code),
        .order = order,
        .code = finding->code,
        .example = finding->message,
        .file = finding->place.file,
        .line = finding->place.line};
    stats_slip(game_count->stats, &model)->count++;
}

static void on_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    take_finding(context, NULL, finding);
}

static bool has_roll(const XmlNode *element)
{
    for (const XmlNode *child = element->first_child; child != NULL; child = child->next)
        if (strcmp(child->tag.name, "roll") == 0)
            return true;
    return false;
}

/* Nobody gives the order to draw from a bag that holds every unit's chit. */
static bool is_nobodys(const JudgedOrder *judged)
{
    const OrderType *order = judged->order;
    return judged->participants.side == NULL && order != NULL && order->roll_count == 1 &&
           order->rolls[0].draw != NULL && order->rolls[0].draw->deck->per_unit;
}

static void on_order(void *context, const Replay *replay, const JudgedOrder *judged)
{
    GameCount *game_count = context;
    Stats *stats = game_count->stats;
    arena_reset(&game_count->scratch);
    game_count->latest_luck = 0;
    note_excerpt(game_count);
    stats->orders++;
    summary_add_order(&stats->summary, judged);
    if (!is_nobodys(judged))
        game_count_side(game_count, judged->participants.side)->orders++;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        take_finding(game_count, judged, finding);
    if (judged->order != NULL) {
        const OrderSides order_sides = order_sides_new(game_count, judged);
        for (size_t roll = 0; roll < judged->order->roll_count; roll++)
            count_faces(&order_sides, roll);
        hits_count(&order_sides);
        weigh_order(&order_sides);
        chance_cache_trim(game_count->cache);
    } else if (has_roll(replay_order(replay))) {
        stats->unknown_chances++;
    }

    const State *state = replay_judge(game_count->replay)->state;
    for (size_t role = 0; role < judged->participants.party_count; role++) {
        const Party *party = &judged->participants.parties[role];
        for (size_t i = 0; i < party->count; i++) {
            losses_follow_unit(game_count, party->units[i], true);
            if (role == 0 && game_count_unit(game_count, party->units[i]) != NULL)
                game_count_unit(game_count, party->units[i])->orders++;
        }
    }
    bool changes_side = false;
    for (size_t i = 0; i < judged->change_count; i++) {
        const Owner *owner = judged->changes[i].owner;
        if (owner->kind == OWNER_UNIT && owner->number >= 0)
            losses_follow_unit(game_count, state->units[owner->number], true);
        changes_side |= owner->kind == OWNER_SIDE;
    }
    if (changes_side)
        result_follow(game_count, true);
}

static void on_event(void *context, const Replay *replay, const Event *event)
{
    GameCount *game_count = context;
    const State *state = replay_judge(replay)->state;
    arena_reset(&game_count->scratch);
    if (event->kind == EVENT_SIDE) {
        for (size_t s = 0; s < state->side_count; s++)
            if (state->sides[s]->declared)
                game_count_side(game_count, state->sides[s]);
    } else if (event->kind == EVENT_TURN) {
        losses_close_turn(game_count);
        game_count->turn = replay_turn(replay);
    } else if (event->kind == EVENT_TURN_END) {
        losses_follow_sides(game_count);
        result_follow(game_count, false);
    }
    const Subjects subjects = subjects_of(replay, event, &game_count->scratch);
    for (size_t i = 0; i < subjects.count; i++)
        losses_follow_unit(game_count, subjects.units[i], event->kind == EVENT_STATE);
}

static void on_end(void *context, const Replay *replay)
{
    GameCount *game_count = context;
    if (replay_judge(replay) == NULL || game_count->replay == NULL)
        return;
    losses_close_game(game_count);
    result_close_game(game_count);
    /* A count that stops after a chosen turn has not broken off, and one that has is not shown. */
    Tally tally = *replay_tally(replay);
    tally.read_to_end = true;
    summary_end_report(&game_count->stats->summary, &tally);
}

Listener game_count_listener(GameCount *game_count)
{
    return (Listener){.context = game_count,
                      .begin = on_begin,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding,
                      .end = on_end};
}
