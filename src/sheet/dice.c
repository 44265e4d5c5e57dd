/* Dice and cards in a player's words: what to throw, what to throw again, and what to read. */
#include "sheet/sections.h"

#include "rules/load/node.h"

#include <string.h>

static bool is_plain_die(const char *name)
{
    return name[0] == 'd' && name[1] != '\0' && name[1 + strspn(name + 1, "0123456789")] == '\0';
}

/* NULL unless both are fixed. */
static const char *fixed_dice(const Scene *scene, const Expr *number, const Expr *die)
{
    if (!expr_is_fixed(number) || !expr_is_fixed(die))
        return NULL;
    const char *name = name_value(scene, die->type, die->value);
    if (number->value == 1 && is_plain_die(name))
        return name;
    return arena_format(scene->arena, is_plain_die(name) ? "%d%s" : "%d × %s", number->value, name);
}

const char *dice_in_short(const Scene *scene, const Roll *roll)
{
    Text text = text_new(scene->arena);
    for (size_t i = 0; i <= roll->with_count; i++) {
        const MoreDice kind = i == 0 ? (MoreDice){roll->number, roll->die} : roll->with[i - 1];
        const Expr *number = fold(scene, kind.number);
        const char *dice = fixed_dice(scene, number, fold(scene, kind.die));
        if (dice == NULL && !expr_is(number, 0))
            return NULL;
        if (number->value > 0)
            text_format(&text, "%s%s", text.length > 0 ? " + " : "", dice);
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

static void add_kind(Panel *panel, const Scene *scene, MoreDice kind, bool is_first)
{
    Arena *arena = scene->arena;
    const Expr *number = fold(scene, kind.number);
    const Expr *die = fold(scene, kind.die);
    const char *lead = is_first ? "Throw" : "With them";
    const char *when = "";
    if (number->kind == EXPR_IF && expr_is(number->operands[2], 0) && !is_first) {
        when = arena_format(arena, ", if %s", english_condition(scene, number->operands[0]));
        number = number->operands[1];
    }
    const bool is_chosen = die->kind == EXPR_IF && die->definition == NULL;
    const char *which = is_chosen ? "the die below" : english_value(scene, die);
    const char *words = fixed_dice(scene, number, die);
    if (expr_is(number, VALUE_UNKNOWN) && expr_is(die, VALUE_UNKNOWN))
        words = SHEET_BLANK;
    else if (words == NULL && expr_is(number, 1))
        words = which;
    else if (words == NULL && expr_is_fixed(number))
        words = arena_format(arena, "%d × %s", number->value, which);
    else if (words == NULL && expr_is_fixed(die))
        words = arena_format(arena, "as many %s%s as %s", which, is_plain_die(which) ? "" : " dice",
                             english_value(scene, number));
    else if (words == NULL)
        words =
            arena_format(arena, "as many dice as %s, each %s", english_term(scene, number), which);
    if (!expr_is(number, 0))
        panel_say(panel, lead, arena_format(arena, "%s%s", words, when));
    if (is_chosen)
        add_value(panel, scene, (Passage){.lead = "Die"}, die);
}

static const char *faces_words(const Scene *scene, const Roll *roll, FaceNames faces)
{
    const char **names = ARENA_NEW(scene->arena, const char *, faces.count);
    const Die *die = expr_is_fixed(roll->die) && roll->with_count == 0
                         ? &scene->making->rules->dice[roll->die->value]
                         : NULL;
    for (size_t i = 0; i < faces.count; i++) {
        const char *name = faces.items[i].name;
        for (size_t f = 0; die != NULL && !die->shares_numbers && f < die->face_count; f++)
            if (die->faces[f].value == faces.items[i].value)
                name = die->faces[f].name;
        names[i] = name ? name_spoken(scene->arena, name)
                        : name_value(scene, &NUMBER_TYPE, faces.items[i].value);
    }
    return english_list(names, faces.count, " or ", scene->arena);
}

static const char *scoring(const Scene *scene, const Roll *roll, const Expr *from, const Expr *to)
{
    return arena_format(scene->arena, "%s%s",
                        english_range(scene, fold(scene, from), fold(scene, to)),
                        roll->modifier_count > 0 || roll->bonus ? ", after modifiers" : "");
}

static void add_throw_again(Panel *panel, const Scene *scene, const Roll *roll,
                            const ThrowAgain *again)
{
    Arena *arena = scene->arena;
    const Expr *when = fold_condition(scene, again->when);
    if (expr_never_holds(when))
        return;
    Text text = text_new(arena);
    if (!expr_is(when, 1))
        text_format(&text, "if %s, ", english_condition(scene, when));
    if (again->faces.count > 0)
        text_format(&text, "each die that shows %s", faces_words(scene, roll, again->faces));
    else if (again->unless != NOT_FOUND)
        text_format(&text, "each die that is not among the “%s”",
                    name_spoken(arena, roll->readings[again->unless].heading.id));
    else if (again->from != NULL || again->to != NULL)
        text_format(&text, "each die that scores %s", scoring(scene, roll, again->from, again->to));
    else
        text_add(&text, "each die that shows its highest face");
    text_add(&text, !again->explodes ? ", once only"
                    : roll->explosion == EXPLOSION_ADDS_DICE
                        ? " earns one more die, and so on"
                        : " is thrown again and added, and so on");
    panel_say(panel,
              marked(again->explodes ? "Explode" : "Reroll", marks_of(&again->heading), arena),
              text_string(&text));
}

void add_throw(Panel *panel, const Scene *scene, const Roll *roll)
{
    Arena *arena = scene->arena;
    if (roll->draw != NULL) {
        const Deck *deck = roll->draw->deck;
        const char *name = name_of(&deck->heading, arena);
        panel_say(panel, "Draw",
                  arena_format(arena, "%s from the %s",
                               english_term(scene, fold(scene, roll->number)), name));
        Text held = text_new(arena);
        bool varies = false;
        for (size_t i = 0; i < deck->card_count && !deck->per_unit; i++) {
            varies |= deck->cards[i].copies == VALUE_UNKNOWN;
            text_separate(&held, "; ");
            text_format(&held, "“%s”, as many as %s", name_spoken(arena, deck->cards[i].name),
                        english_term(scene, fold(scene, roll->draw->copies[i])));
        }
        if (varies)
            panel_say(panel, arena_format(arena, "The full %s holds", name), text_string(&held));
    } else if (dice_in_short(scene, roll) == NULL) {
        add_kind(panel, scene, (MoreDice){roll->number, roll->die}, true);
        for (size_t i = 0; i < roll->with_count; i++)
            add_kind(panel, scene, roll->with[i], false);
    }
    for (size_t i = 0; i < roll->again_count; i++)
        add_throw_again(panel, scene, roll, &roll->agains[i]);
    if (roll->keep != NULL)
        panel_say(panel,
                  arena_format(arena, "Keep the %s", roll->keep_lowest ? "lowest" : "highest"),
                  expr_is(roll->keep, 1) ? "one only"
                  : expr_is_fixed(roll->keep)
                      ? arena_format(arena, "%d, added up", roll->keep->value)
                      : arena_format(arena, "as many as %s, added up",
                                     english_term(scene, fold(scene, roll->keep))));
}

static const char *ordinal(size_t rank, Arena *arena)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool is_irregular = rank % 10 <= 3 && rank / 10 % 10 != 1;
    return rank == 1 ? ""
                     : arena_format(arena, "%zu%s ", rank, endings[is_irregular ? rank % 10 : 0]);
}

static const char *count_words(const Scene *scene, const Roll *roll, const Reading *reading)
{
    Text text = text_new(scene->arena);
    text_format(&text, "count the %s that ", roll->draw ? "cards" : "dice");
    if (reading->faces.count > 0)
        text_format(&text, "show %s", faces_words(scene, roll, reading->faces));
    else
        text_format(&text, "score %s", scoring(scene, roll, reading->from, reading->to));
    if (reading->always.count > 0)
        text_format(&text, "; a natural %s always counts",
                    faces_words(scene, roll, reading->always));
    if (reading->never.count > 0)
        text_format(&text, "; a natural %s never counts", faces_words(scene, roll, reading->never));
    return text_string(&text);
}

static const char *running_words(const Scene *scene, const Roll *roll, const Reading *reading)
{
    const Expr so_far = {.kind = EXPR_ROLL,
                         .index = (size_t)(roll - scene->order->rolls),
                         .part = ROLL_SO_FAR,
                         .reading = (size_t)(reading - roll->readings)};
    const Expr *next = fold(scene, reading->next);
    Text text = text_new(scene->arena);
    text_format(&text, "start at %s, and take the dice in turn. ",
                reading->start ? english_term(scene, fold(scene, reading->start)) : "0");
    if (next->kind == EXPR_IF && expr_same(next->operands[2], &so_far)) {
        text_format(&text, "If %s, the die ", english_condition(scene, next->operands[0]));
        next = next->operands[1];
    } else {
        text_add(&text, "Each ");
    }
    const bool adds = next->kind == EXPR_ADD && expr_same(next->operands[0], &so_far);
    text_format(&text, adds ? "adds %s" : "makes it %s",
                english_value(scene, adds ? next->operands[1] : next));
    return text_string(&text);
}

/* NULL for one that the rule set did not write. */
static const char *reading_words(const Scene *scene, const Roll *roll, const Reading *reading)
{
    Arena *arena = scene->arena;
    switch (reading->kind) {
    case READING_COUNT:
        return reading->for_choice ? NULL : count_words(scene, roll, reading);
    case READING_HIGHEST:
    case READING_LOWEST:
        return arena_format(arena, "the %s%s %s", ordinal(reading->rank, arena),
                            reading->kind == READING_HIGHEST ? "highest" : "lowest",
                            roll->draw ? "card" : "die");
    case READING_PAIRS:
        return arena_format(arena,
                            "sort these dice and those of %s, pair them off from the highest "
                            "down, and count the pairs won; a tie %s",
                            name_step(scene, scene->order->rolls[roll->rival].heading.id, "roll"),
                            reading->ties ? "wins" : "does not win");
    case READING_RUNNING:
        return running_words(scene, roll, reading);
    case READING_CARD:
    case READING_COPIES:
        break;
    }
    return NULL;
}

/* Most rolls say this, or nothing, of their net. */
static bool is_plain_net(const Expr *bonus, size_t roll)
{
    return bonus->kind == EXPR_SUBTRACT &&
           expr_same(bonus->operands[0],
                     &(Expr){.kind = EXPR_ROLL, .index = roll, .part = ROLL_PLUSES}) &&
           expr_same(bonus->operands[1],
                     &(Expr){.kind = EXPR_ROLL, .index = roll, .part = ROLL_MINUSES});
}

/* A cap that holds only sometimes is compiled with a bound that nothing reaches for other times. */
static void add_caps(Panel *panel, const Scene *scene, const Roll *roll, bool is_upper)
{
    const Expr *bounds = fold(scene, is_upper ? roll->most_net : roll->least_net);
    const Exprs caps = expr_chain(bounds, is_upper ? EXPR_MIN : EXPR_MAX, scene->arena);
    const Value loose = is_upper ? VALUE_LIMIT : -VALUE_LIMIT;
    for (size_t i = 0; i < caps.count; i++) {
        const Expr *cap = caps.items[i];
        const char *when = "";
        if (cap->kind == EXPR_IF && expr_is(cap->operands[2], loose)) {
            when =
                arena_format(scene->arena, ", if %s", english_condition(scene, cap->operands[0]));
            cap = cap->operands[1];
        }
        const char *amount = amount_signed(scene, cap);
        if (!expr_is(cap, loose))
            panel_say(panel, marked("Cap", marks_of(&roll->cap_marks), scene->arena),
                      arena_format(scene->arena,
                                   "the modifiers together never count for %s than %s%s",
                                   is_upper ? "more" : "less",
                                   amount ? amount : english_term(scene, cap), when));
    }
}

void add_readings(Panel *panel, const Scene *scene, const Roll *roll)
{
    Arena *arena = scene->arena;
    const Expr *bonus = fold(scene, roll->bonus);
    if (bonus != NULL && !is_plain_net(bonus, (size_t)(roll - scene->order->rolls)))
        add_value(panel, scene, (Passage){.lead = "In place of the sum of the modifiers"}, bonus);
    if (roll->least_net != NULL)
        add_caps(panel, scene, roll, false);
    if (roll->most_net != NULL)
        add_caps(panel, scene, roll, true);
    if (roll->against != NULL)
        panel_say(panel, "Against", english_value(scene, fold(scene, roll->against)));
    for (size_t i = 0; i < roll->reading_count; i++) {
        const Reading *reading = &roll->readings[i];
        const char *words = reading_words(scene, roll, reading);
        if (words != NULL)
            panel_add(panel, PART_SENTENCE,
                      (Passage){marked(title_of(&reading->heading, arena),
                                       marks_of(&reading->heading), arena),
                                words, reading->heading.text});
    }
}

static void add_die(Panel *panel, const Die *die)
{
    Text text = text_new(panel->arena);
    for (size_t i = 0; i < die->face_count; i++) {
        const Face *face = &die->faces[i];
        text_separate(&text, ", ");
        if (face->name != NULL)
            text_format(&text, "%s (worth %d)", name_spoken(panel->arena, face->name), face->value);
        else
            text_format(&text, "%d", face->value);
        if (face->sides > 1)
            text_format(&text, " on %u faces", face->sides);
    }
    panel_add(panel, PART_SENTENCE,
              (Passage){marked(title_of(&die->heading, panel->arena), marks_of(&die->heading),
                               panel->arena),
                        text_string(&text), die->heading.text});
}

static void add_deck(Panel *panel, Making *making, const Deck *deck)
{
    static const char *const spans[] = {[LASTS_ORDER] = "order",
                                        [LASTS_HALF] = "half of the turn",
                                        [LASTS_TURN] = "turn",
                                        [LASTS_GAME] = NULL};
    Arena *arena = panel->arena;
    Text text = text_new(arena);
    if (deck->per_unit) {
        Scene *scene = ARENA_NEW(arena, Scene, 1);
        *scene = scene_new(making, &making->rules->lone_unit, making->options);
        text_format(&text, "chits in the sides' colours, %s for each unit in play",
                    english_term(scene, fold_let(scene, deck->chits)));
    }
    for (size_t i = 0; i < deck->card_count && !deck->per_unit; i++) {
        const Card *card = &deck->cards[i];
        text_separate(&text, ", ");
        if (card->copies != VALUE_UNKNOWN)
            text_format(&text, "%d × ", card->copies);
        text_add(&text, name_spoken(arena, card->name));
        if (card->number != 0 && !name_equal(card->name, arena_format(arena, "%d", card->number)))
            text_format(&text, " (worth %d)", card->number);
    }
    text_format(&text, ". %sWhat is drawn stays out until it is empty",
                deck->per_side ? "Each side has its own. " : "");
    if (spans[deck->lasts] != NULL)
        text_format(&text, " or the %s ends", spans[deck->lasts]);
    panel_add(
        panel, PART_SENTENCE,
        (Passage){marked(title_of(&deck->heading, arena), marks_of(&deck->heading), arena),
                  text_string(&text),
                  deck->per_unit && expr_is_fixed(making->rules->lone_unit.lets[deck->chits].value)
                      ? NULL
                      : deck->heading.text});
}

void add_dice_and_decks(Panel *panel, Making *making)
{
    const Rules *rules = making->rules;
    for (size_t i = 0; i < rules->die_count; i++)
        if (node_child(rules->tree, "die", rules->dice[i].heading.id) != NULL)
            add_die(panel, &rules->dice[i]);
    for (size_t i = 0; i < rules->deck_count; i++)
        add_deck(panel, making, &rules->decks[i]);
}
