/* The order is judged on a copy of the game, again and again, until it lacks nothing. Each time,
 * throw_dice.c adds one roll or result; or gaps.c asks for the first unknown that makes a
 * difference; or whereabouts.c asks where a unit is. Only then is it added to the report. */
#include "judge/only_if.h"
#include "play/hand_parts.h"
#include "play/objections.h"
#include "play/whose_go.h"

#include <string.h>

PlayQuestion *hand_ask(EntryInHand *hand, QuestionKind kind, const char *name, const char *text)
{
    Arena *arena = hand->arena;
    hand->question = ARENA_NEW(arena, PlayQuestion, 1);
    *hand->question = (PlayQuestion){.kind = kind,
                                     .text = text,
                                     .findings = {.arena = arena},
                                     .may_stay_open = hand->table->dice == NULL,
                                     .name = arena_string(arena, name)};
    return hand->question;
}

void hand_remark(EntryInHand *hand, const char *text)
{
    *APPEND(hand->arena, hand->remarks, hand->remark_count) = text;
}

static const char *key_of(const char *unit, const char *name, Arena *arena)
{
    return arena_format(arena, "%s=%s", name, unit != NULL ? unit : "");
}

bool hand_has_asked(const EntryInHand *hand, const char *unit, const char *name)
{
    return name_table_find(&hand->asked, key_of(unit, name, hand->arena)) != NOT_FOUND;
}

bool hand_may_ask(const EntryInHand *hand, const State *state)
{
    return hand->table->asks && (hand->table->dice != NULL || state->full_since != UINT64_MAX);
}

void hand_write_result(EntryInHand *hand, const char *result, const char *value)
{
    Arena *arena = hand->arena;
    Entry *roll = entry_find(hand->entry, ELEMENT_ROLL, result);
    if (roll != NULL)
        entry_set(roll, "result", value, arena);
    else
        entry_set(entry_child(hand->entry, ELEMENT_RESULT, NULL, arena), result, value, arena);
}

Thrower *hand_thrower(EntryInHand *hand)
{
    const Table *table = hand->table;
    hand->thrower.arena = hand->arena;
    thrower_rewind(&hand->thrower,
                   table->asks_for_dice && !hand->is_thrown_for_players ? NULL : table->dice);
    return &hand->thrower;
}

/* "Throw again for the 6 and the 5"; NULL for dice that have yet to be thrown at all. */
static const char *tell_throws_again(const Thrower *thrower, Arena *arena)
{
    if (thrower->wanted[0].again == NULL)
        return NULL;
    Text text = text_new(arena);
    for (size_t i = 0; i < thrower->wanted_count; i++) {
        const Face *face = thrower->wanted[i].again;
        text_list_separator(&text, i, thrower->wanted_count, " and ");
        text_format(&text, "the %s",
                    face->name != NULL ? name_spoken(arena, face->name) : face_text(face, arena));
    }
    return arena_format(arena, "Throw again for %s", text_string(&text));
}

PlayQuestion *hand_ask_for_dice(EntryInHand *hand, const char *roll)
{
    const Thrower *thrower = &hand->thrower;
    if (thrower->wanted_count == 0) {
        hand->thrower = (Thrower){0};
        hand->is_thrown_for_players = false;
        return NULL;
    }
    PlayQuestion *question = hand_ask(hand, ASK_DICE, "", roll);
    question->dice = thrower->wanted;
    question->dice_count = thrower->wanted_count;
    question->detail = tell_throws_again(thrower, hand->arena);
    return question;
}

static EntryInHand *asking_hand(EntryInHand *hand)
{
    return hand->dealt != NULL ? hand->dealt : hand;
}

bool hand_answer_dice(EntryInHand *hand, const char *const *faces, size_t count)
{
    if (!thrower_give(&asking_hand(hand)->thrower, faces, count))
        return false;
    hand->question = asking_hand(hand)->question = NULL;
    return true;
}

void hand_throw_for_players(EntryInHand *hand)
{
    asking_hand(hand)->is_thrown_for_players = true;
    hand->question = asking_hand(hand)->question = NULL;
}

static void write_answer(EntryInHand *hand, const PlayQuestion *question, PlayAnswer answer)
{
    Arena *arena = hand->arena;
    if (question->kind == ASK_RESULT) {
        hand_write_result(hand, question->name, answer.word);
    } else if (question->kind == ASK_OPTION) {
        hand->preamble = entry_new(ELEMENT_OPTION, arena);
        entry_set(hand->preamble, "name", answer.option ? answer.option : question->name, arena);
        entry_set(hand->preamble, "value", answer.word, arena);
    } else if (question->comes_after) {
        whereabouts_state(hand->entry, question->unit, question->name, answer.word, arena);
    } else if (question->unit != NULL) {
        hand->preamble = entry_new(ELEMENT_STATE, arena);
        entry_set(hand->preamble, "unit", question->unit, arena);
        entry_set(hand->preamble, question->name, answer.word, arena);
    } else {
        entry_unset(hand->entry, question->name);
        entry_set(hand->entry, question->name, answer.word, arena);
    }
}

void hand_answer(EntryInHand *hand, PlayAnswer answer)
{
    const PlayQuestion *question = hand->question;
    Table *table = hand->table;
    hand->question = NULL;
    hand->step_is_probed = false;
    hand->is_vetted = hand->has_thrown;
    name_table_add(&hand->asked, hand->arena, key_of(question->unit, question->name, hand->arena),
                   0);
    if (answer.word == NULL ? !question->may_stay_open : strcmp(answer.word, TAKE_BACK) == 0)
        hand->is_taken_back = true;
    else if (question->kind == ASK_ILLEGAL)
        hand->is_kept = true;
    else if (answer.word != NULL)
        write_answer(hand, question, answer);
    else if (question->kind == ASK_OPTION)
        name_table_add(&table->declined, &table->arena, arena_string(&table->arena, question->name),
                       0);
}

static void ask_about_breach(EntryInHand *hand, const TriedOrder *tried)
{
    const JudgedOrder *judged = tried->judged;
    PlayQuestion *question =
        hand_ask(hand, ASK_ILLEGAL, "",
                 judged->verdict == VERDICT_ILLEGAL
                     ? "That order is illegal"
                     : arena_format(hand->arena, "That order is legal %s",
                                    only_if_remark(judged, hand->arena)->message));
    if (judged->verdict == VERDICT_ILLEGAL)
        objections_add(&question->findings, judged);
    else
        objections_add_as_listed(&question->findings, tried->before, tried->attempt);
    question_offer(question, TAKE_BACK, hand->arena);
    question_offer(question, "keep", hand->arena);
    question->usual = TAKE_BACK;
    question->may_stay_open = false;
}

/* True if it has asked, or must be judged afresh. */
static bool vet(EntryInHand *hand, const TriedOrder *tried)
{
    const JudgedOrder *judged = tried->judged;
    hand->is_vetted = true;
    if (judged->verdict == VERDICT_ILLEGAL ||
        (judged->only_if_count > 0 && tried->before->state->full_since == 0)) {
        if (!hand->is_kept && !judged->admitted)
            ask_about_breach(hand, tried);
        return hand->question != NULL;
    }
    if (!hand_may_ask(hand, tried->before->state) || judged->order == NULL)
        return false;
    if (whereabouts_ask_before(hand, tried))
        return true;
    if (judged->untested_count == 0)
        return false;
    gaps_ask(hand, tried, (Slots){0});
    return true;
}

static bool take_further(void *context, const TriedOrder *tried)
{
    EntryInHand *hand = context;
    if ((hand->table->asks && !hand->is_vetted && vet(hand, tried)) || throw_next(hand, tried))
        return hand->question == NULL;
    if (hand_may_ask(hand, tried->before->state))
        (void)whereabouts_ask_after(hand, tried);
    return false;
}

static bool add_preamble(EntryInHand *hand, const Listener *listener, Diagnostics *problems)
{
    const Entry *entry = hand->preamble;
    const XmlAttribute *said = entry->attributes;
    const char *label =
        entry->kind == ELEMENT_OPTION
            ? arena_format(hand->arena, "option %s=%s", said[0].value, said[1].value)
            : arena_format(hand->arena, "state %s %s=%s", said[0].value, said[1].name,
                           said[1].value);
    hand->preamble = NULL;
    const bool is_added = recording_add(hand->table->recording, entry, label, listener, problems);
    hand->has_changed |= is_added;
    return is_added;
}

static bool can_be_read(void *context, const TriedOrder *tried)
{
    (void)context;
    (void)tried;
    return false;
}

/* For an order that was given without waiting for the initiative or a chit. */
static HandState deal_first(EntryInHand *hand, const Listener *listener, Diagnostics *problems)
{
    for (;; hand->dealt = NULL) {
        if (hand->dealt == NULL)
            hand->dealt =
                deal_before_order(hand->table, hand->entry, &hand->dealt_before, hand->arena);
        if (hand->dealt == NULL)
            return HAND_PLAYED;
        hand->dealt->table->asks_for_dice = hand->table->asks_for_dice;
        const HandState state = hand_go_on(hand->dealt, listener, problems);
        hand->question = hand->dealt->question;
        hand->has_changed |= hand->dealt->has_changed;
        if (state != HAND_PLAYED)
            return state;
    }
}

static HandState prepare_order(EntryInHand *hand, const Listener *listener, Diagnostics *problems)
{
    Table *table = hand->table;
    if (!hand->has_begun && table->asks && table->dice != NULL) {
        const HandState state =
            recording_try(table->recording, hand->entry, can_be_read, NULL, problems)
                ? deal_first(hand, listener, problems)
                : HAND_REFUSED;
        if (state != HAND_PLAYED)
            return state;
    }
    hand->has_begun = true;
    if (problems->count > 0 ||
        (hand->preamble != NULL && !add_preamble(hand, listener, problems)) ||
        !recording_try(table->recording, hand->entry, take_further, hand, problems))
        return HAND_REFUSED;
    return hand->question != NULL ? HAND_ASKS : HAND_PLAYED;
}

/* It is legal for the second side to begin, but it is easily done by mistake. */
static void remark_on_lost_go(EntryInHand *hand)
{
    const Judge *judge = table_judge(hand->table);
    const State *state = judge->state;
    const Owner *side = state->sequence.side;
    Text names = text_new(hand->arena);
    for (size_t i = 0; side != NULL && i < state->unit_count; i++) {
        Owner *unit = state->units[i];
        if (unit->side != NULL && unit->side->team != side->team && !unit_has_acted(state, unit) &&
            unit_is_in_play(judge, unit, hand->arena)) {
            text_separate(&names, ", ");
            text_add(&names, hand->table->shows_names ? unit->name : unit->id);
        }
    }
    if (names.length > 0)
        hand_remark(hand,
                    arena_format(hand->arena, "this ends the other side's go, with no order for %s",
                                 text_string(&names)));
}

HandState hand_go_on(EntryInHand *hand, const Listener *listener, Diagnostics *problems)
{
    Table *table = hand->table;
    if (hand->is_taken_back)
        return HAND_TAKEN_BACK;
    if (hand->entry->kind == ELEMENT_ORDER && (table->asks || table->dice != NULL)) {
        const HandState state = prepare_order(hand, listener, problems);
        if (state != HAND_PLAYED)
            return state;
    }
    if (hand->entry->kind == ELEMENT_LOOSE_ROLL && table->dice != NULL)
        throw_loose_roll(hand);
    if (hand->question != NULL)
        return HAND_ASKS;
    const Half half = table_judge(table)->state->sequence.half;
    const NewsWatch watch = news_watch(table_judge(table), hand->entry, hand->arena);
    if (!recording_add(table->recording, hand->entry, hand->label, listener, problems))
        return HAND_REFUSED;
    hand->has_changed = true;
    if (table->asks && half < table_judge(table)->state->sequence.half &&
        table_judge(table)->state->full_since != UINT64_MAX)
        remark_on_lost_go(hand);
    hand->news = news_since(table_judge(table), &watch, hand->arena);
    return HAND_PLAYED;
}
