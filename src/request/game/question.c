/* The question that an entry in hand puts to the players. */
#include "base/english.h"
#include "chart/chart.h"
#include "render/narrate.h"
#include "request/board.h"
#include "request/findings.h"
#include "request/form/describe.h"
#include "request/game/game.h"
#include "write/article.h"

#include <string.h>

enum { MOST_LISTED_NUMBERS = 12 };

typedef struct {
    Json *json;
    Arena *arena;
    bool has_rolls;
} Writing;

static bool put_order(void *context, const TriedOrder *tried)
{
    Writing *writing = context;
    const DrawnRolls rolls = rolls_of_order(tried->judged, writing->arena);
    if (tried->judged->order == NULL || !order_deals(tried->judged->order))
        json_put_string(writing->json, "order",
                        narrate_deed(tried->judge, tried->judged, tried->written, writing->arena));
    rolls_json(writing->json, &rolls);
    writing->has_rolls = true;
    return false;
}

static void put_choice(Json *json, const char *value, const char *label, const char *meaning)
{
    json_begin_object(json, NULL);
    json_put_string(json, "value", value);
    json_put_string(json, "label", label);
    json_put_optional(json, "meaning", meaning);
    json_end_object(json);
}

static void put_cards(Json *json, const WantedDie *card, Arena *arena)
{
    json_begin_object(json, "die");
    json_put_string(json, "id", card->die->heading.id);
    json_put_string(json, "label", name_spoken(arena, card->die->heading.id));
    json_put_bool(json, "pips", false);
    json_begin_array(json, "faces");
    for (size_t i = 0; i < card->die->face_count; i++)
        put_choice(json, card->die->faces[i].name, capitalised(card->labels[i], arena), NULL);
    json_end_array(json);
    json_end_object(json);
}

static const char *label_of_dice(const WantedDie *die, size_t count, Arena *arena)
{
    if (die->whose != NULL)
        return capitalised(english_side(die->whose, arena), arena);
    const char *name = name_spoken(arena, die->die->heading.id);
    if (die->labels != NULL)
        return arena_format(arena, "%zu from the %s", count, name);
    const char *noun = count == 1 ? "die" : "dice";
    const char *last = strrchr(name, ' ');
    if (last != NULL && (name_equal(last + 1, "die") || name_equal(last + 1, "dice")))
        name = arena_copy(arena, name, (size_t)(last - name));
    return name_equal(name, "d6") ? arena_format(arena, "%zu %s", count, noun)
                                  : arena_format(arena, "%zu %s %s", count, name, noun);
}

static void put_dice(Json *json, const PlayQuestion *question, const State *state, Arena *arena)
{
    json_put_optional(json, "who", question->thrower);
    if (question->side != NULL)
        json_put_string(
            json, "colour",
            chart_colour(colour_of_side(state_find(state, OWNER_SIDE, question->side))));
    json_put_bool(json, "drawn", question->dice[0].labels != NULL);
    if (question->needs != NULL)
        json_put_string(json, "needs", capitalised(question->needs, arena));
    json_begin_array(json, "dice");
    for (size_t i = 0, count = 0; i < question->dice_count; i += count) {
        const WantedDie *die = &question->dice[i];
        count = 1;
        while (i + count < question->dice_count && die[count].die == die->die && die->whose == NULL)
            count++;
        json_begin_object(json, NULL);
        json_put_string(json, "label", label_of_dice(die, count, arena));
        json_put_count(json, "count", count);
        if (die->labels != NULL)
            put_cards(json, die, arena);
        else
            form_put_die(json, "die", die->die, arena);
        json_end_object(json);
    }
    json_end_array(json);
}

static const char *label_of_answer(const PlayQuestion *question, const char *word, Arena *arena)
{
    Direction facing = DIRECTION_N;
    if (question->kind == ASK_ILLEGAL)
        return "Keep it all the same";
    if (question->kind == ASK_CELL)
        return name_equal(word, "off") ? "Off the board" : word;
    const bool is_facing = question->kind == ASK_FACING && direction_parse(word, &facing);
    return capitalised(is_facing ? direction_word(facing) : name_spoken(arena, word), arena);
}

static void put_answers(Json *json, const PlayQuestion *question, Arena *arena)
{
    const size_t numbers = set_is_empty(question->numbers) ? 0 : set_count(question->numbers);
    plain_findings_json(json, "findings", &question->findings, arena);
    json_begin_array(json, "answers");
    for (size_t i = 0; i < numbers && numbers <= MOST_LISTED_NUMBERS; i++) {
        const char *number = arena_format(arena, "%d", set_member(question->numbers, i));
        put_choice(json, number, number, NULL);
    }
    for (size_t i = 0; i < question->answer_count; i++) {
        const PlayAnswer *answer = &question->answers[i];
        if (!name_equal(answer->word, TAKE_BACK))
            put_choice(json, answer->word, label_of_answer(question, answer->word, arena),
                       answer->meaning);
    }
    json_end_array(json);
    if (numbers > MOST_LISTED_NUMBERS) {
        json_begin_object(json, "numbers");
        json_put_integer(json, "from", question->numbers.low);
        json_put_integer(json, "to", question->numbers.high);
        json_end_object(json);
    }
    json_put_bool(json, "anyCell", question->any_cell);
    json_put_optional(json, "usual", question->kind != ASK_ILLEGAL ? question->usual : NULL);
    json_put_bool(json, "mayStayOpen", question->may_stay_open);
}

/* Most name what is wanted, and are headings as they stand. Two kinds only say what is amiss. */
static const char *heading_of(const PlayQuestion *question, Arena *arena)
{
    if (question->kind == ASK_OPTION)
        return arena_format(arena, "What do you play for %s?", name_spoken(arena, question->name));
    const char *sentence = english_sentence(question->text, arena);
    return question->kind == ASK_ILLEGAL ? arena_format(arena, "%s Keep it?", sentence)
                                         : arena_copy(arena, sentence, strlen(question->text));
}

static void put_wording(Json *json, const PlayQuestion *question, Arena *arena)
{
    json_put_string(json, "text", heading_of(question, arena));
    Text detail = text_new(arena);
    if (question->working != NULL)
        text_add(&detail, english_sentence(question->working, arena));
    if (question->detail != NULL) {
        text_separate(&detail, " ");
        text_add(&detail, english_sentence(question->detail, arena));
    }
    json_put_optional(json, "detail", detail.length > 0 ? text_string(&detail) : NULL);
}

void question_json(Json *json, const EntryInHand *hand, Arena *arena)
{
    static const char *const kinds[] = {
        [ASK_ILLEGAL] = "illegal", [ASK_OPTION] = "option", [ASK_FACING] = "facing",
        [ASK_CELL] = "cell",       [ASK_FACT] = "fact",     [ASK_RESULT] = "result",
        [ASK_DICE] = "dice"};
    const PlayQuestion *question = hand->question;
    json_begin_object(json, "question");
    json_put_string(json, "kind", kinds[question->kind]);
    put_wording(json, question, arena);
    Writing writing = {json, arena, false};
    if (hand->entry->kind == ELEMENT_ORDER)
        (void)recording_try(hand->table->recording, hand->entry, put_order, &writing,
                            &(Diagnostics){.arena = arena});
    if (!writing.has_rolls)
        rolls_json(json, &(DrawnRolls){0});
    if (question->kind == ASK_DICE)
        put_dice(json, question, table_judge(hand->table)->state, arena);
    else
        put_answers(json, question, arena);
    json_end_object(json);
}
