#include "stats/count.h"

#include "base/memory.h"
#include "base/text.h"
#include "replay/subjects.h"
#include "stats/throws.h"

#include <stdlib.h>
#include <string.h>

Census *census_new(Stats *stats, bool by_player)
{
    Census *census = memory_new(1, sizeof *census);
    *census = (Census){.stats = stats, .by_player = by_player};
    return census;
}

void census_free(Census *census)
{
    arena_free(&census->arena);
    arena_free(&census->scratch);
    free(census);
}

void census_pass_findings(Census *census, void (*hear)(void *context, const Diagnostic *finding),
                          void *context)
{
    census->hear = hear;
    census->hearer = context;
}

double census_latest_luck(const Census *census)
{
    return census->latest_luck;
}

static void on_begin(void *context, const Game *game)
{
    Census *census = context;
    const Rules *rules = game_judge(game)->state->rules;
    const char *title = game_heading(game)->title;
    census->game = game;
    census->cache = game_judge(game)->chances;
    census->stakes = ARENA_NEW(&census->arena, const Stakes *, rules->order_count + 1);
    census->stats->games = 1;
    census->stats->title = arena_optional_string(&census->stats->arena, title);
}

/* Two rule sets may give one name to different dice, so the key spells out the faces. */
static DiceCount describe_die(const Die *die, Arena *arena)
{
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
    return model;
}

static DiceCount *dice_of(Census *census, SideStats *side, const Die *die)
{
    for (size_t i = 0; i < side->dice.count; i++)
        if (strcmp(((DiceCount *)side->dice.items[i])->die, die->heading.id) == 0)
            return side->dice.items[i];
    const DiceCount model = describe_die(die, &census->scratch);
    return stats_dice(census->stats, side, &model);
}

static size_t find_face(const Die *die, DieEvidence seen)
{
    for (size_t i = 0; i < die->face_count && seen.low == seen.high; i++)
        if (die->faces[i].value == seen.low)
            return i;
    return NOT_FOUND;
}

static void count_face(Census *census, SideStats *side, const Die *die, DieEvidence seen)
{
    const size_t face = find_face(die, seen);
    if (face != NOT_FOUND)
        dice_of(census, side, die)->counts[face]++;
}

/* A roll counts whole or not at all: of "6 ? ?", it is the 6 that gets remembered. */
static void count_faces(const Encounter *encounter, size_t index)
{
    const RollEvidence *roll = &encounter->judged->evidence->rolls[index];
    const Value which = encounter_value(encounter, encounter->plan->rolls[index].die);
    if (roll->house || !roll_has_faces(roll) || !value_is_plain(which))
        return;
    const Die *die = &encounter->plan->rules->dice[which];
    for (size_t i = 0; i < roll->dice_count; i++)
        if (find_face(die, roll->dice[i]) == NOT_FOUND)
            return;
    SideStats *side = encounter_side(encounter, encounter->order->rolls[index].by);
    for (size_t i = 0; i < roll->dice_count; i++)
        count_face(encounter->census, side, die, roll->dice[i]);
}

static void note_excerpt(Census *census)
{
    if (game_judge(census->game)->state->full_since == UINT64_MAX)
        census->stats->excerpts = 1;
}

static void on_roll(void *context, const Game *game, const LooseRoll *roll)
{
    (void)game;
    Census *census = context;
    SideStats *side = census_side(census, roll->side);
    note_excerpt(census);
    for (size_t i = 0; i < roll->dice_count; i++)
        count_face(census, side, roll->die, roll->dice[i]);
}

static void count_slip(Census *census, const char *order, const Diagnostic *finding)
{
    const Slip model = {
        .key = arena_format(&census->scratch, "%s/%s", order ? order : "", finding->code),
        .order = order,
        .code = finding->code,
        .example = finding->message,
        .file = finding->place.file,
        .line = finding->place.line};
    stats_slip(census->stats, &model)->count++;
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
static void take_finding(Census *census, const JudgedOrder *judged, const Diagnostic *finding)
{
    if (census->hear != NULL)
        census->hear(census->hearer, finding);
    if (is_slip(judged, finding))
        count_slip(census, judged != NULL ? judged->type : NULL, finding);
}

static void on_finding(void *context, const Game *game, const Diagnostic *finding)
{
    (void)game;
    take_finding(context, NULL, finding);
}

static bool has_roll(const XmlNode *element)
{
    for (const XmlNode *child = element->first_child; child != NULL; child = child->next)
        if (strcmp(child->tag.name, "roll") == 0)
            return true;
    return false;
}

static void count_encounter(Census *census, const JudgedOrder *judged)
{
    const Encounter encounter = encounter_new(census, judged);
    for (size_t roll = 0; roll < judged->order->roll_count; roll++)
        count_faces(&encounter, roll);
    hits_count(&encounter);
    weigh_order(&encounter);
    chance_cache_trim(census->cache);
}

static void follow_units(Census *census, const JudgedOrder *judged)
{
    const State *state = game_judge(census->game)->state;
    for (size_t role = 0; role < judged->cast.party_count; role++) {
        const Party *party = &judged->cast.parties[role];
        for (size_t i = 0; i < party->count; i++) {
            losses_follow_unit(census, party->units[i], true);
            if (role == 0 && census_unit(census, party->units[i]) != NULL)
                census_unit(census, party->units[i])->orders++;
        }
    }
    for (size_t i = 0; i < judged->change_count; i++)
        if (judged->changes[i].owner->kind == OWNER_UNIT && judged->changes[i].owner->number >= 0)
            losses_follow_unit(census, state->units[judged->changes[i].owner->number], true);
}

static void on_order(void *context, const Game *game, const JudgedOrder *judged)
{
    (void)game;
    Census *census = context;
    Stats *stats = census->stats;
    arena_reset(&census->scratch);
    census->latest_luck = 0;
    note_excerpt(census);
    stats->orders++;
    summary_add_order(&stats->summary, judged);
    census_side(census, judged->cast.side)->orders++;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        take_finding(census, judged, finding);
    if (judged->order != NULL)
        count_encounter(census, judged);
    else if (has_roll(judged->element))
        stats->unknown_chances++;
    follow_units(census, judged);
}

static void on_event(void *context, const Game *game, const Event *event)
{
    Census *census = context;
    const State *state = game_judge(game)->state;
    arena_reset(&census->scratch);
    if (event->kind == EVENT_SIDE) {
        for (size_t s = 0; s < state->side_count; s++)
            if (state->sides[s]->declared)
                census_side(census, state->sides[s]);
    } else if (event->kind == EVENT_TURN) {
        losses_close_turn(census);
        census->turn = game_turn(game);
    } else if (event->kind == EVENT_TURN_END) {
        losses_follow_sides(census);
    }
    const Subjects subjects = subjects_of(game, event, &census->scratch);
    for (size_t i = 0; i < subjects.count; i++)
        losses_follow_unit(census, subjects.units[i], event->kind == EVENT_STATE);
}

static void on_end(void *context, const Game *game)
{
    Census *census = context;
    if (game_judge(game) == NULL || census->game == NULL)
        return;
    losses_close_game(census);
    /* A count that stops after a chosen turn has not broken off, and one that has is not shown. */
    Tally tally = *game_tally(game);
    tally.read_to_end = true;
    summary_end_report(&census->stats->summary, &tally);
}

Listener census_listener(Census *census)
{
    return (Listener){.context = census,
                      .begin = on_begin,
                      .event = on_event,
                      .order = on_order,
                      .roll = on_roll,
                      .finding = on_finding,
                      .end = on_end};
}
