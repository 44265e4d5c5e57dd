/* The verbs and the outcomes are the rule set's. All is in the present tense, as its outcomes are.
 */
#include "render/narrate.h"

#include "base/english.h"
#include "base/memory.h"
#include "base/text.h"
#include "judge/explain/draw.h"
#include "judge/wording.h"
#include "render/describe.h"
#include "replay/read_attribute.h"
#include "replay/subjects.h"
#include "rules/harm.h"
#include "stats/stakes.h"
#include "write/article.h"

#include <math.h>
#include <string.h>

enum {
    MOST_IN_A_TURN = 4,
    SHORT_PASSAGE = 3 /* so few things are each told in full */
};

/* Who a clause is about. */
typedef struct {
    const char *name;
    bool is_plural;
} Noun;

static Noun side_noun(const Owner *side, Arena *arena)
{
    return (Noun){english_side(side->name, arena), english_side_is_plural(side->name)};
}

static bool has_name(const Owner *owner)
{
    return owner != NULL && owner->id != NULL;
}

static Noun noun_of(Owner *const *owners, size_t count, Arena *arena)
{
    if (count == 1 && owners[0]->kind == OWNER_SIDE)
        return side_noun(owners[0], arena);
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " and ");
        text_add(&text, english_name(owners[i]->name, arena));
    }
    return (Noun){text_string(&text), count > 1 || english_is_plural(text_string(&text))};
}

static const char *clause(Noun noun, const char *verb, Arena *arena)
{
    return arena_format(arena, "%s %s", noun.name, english_verb(verb, noun.is_plural, arena));
}

typedef struct {
    const Judge *judge;
    const JudgedOrder *judged;
    const XmlTag *tag;
    Arena *arena;
} Teller;

/* A unit with no name goes by its side's. */
static Noun role_noun(const Teller *teller, size_t role)
{
    const Participants *participants = &teller->judged->participants;
    const Party party = role < participants->party_count ? participants->parties[role] : (Party){0};
    if (party.count > 0 && has_name(party.units[0]))
        return noun_of(party.units, party.count, teller->arena);
    if (role == 0 && has_name(participants->side))
        return side_noun(participants->side, teller->arena);
    return party.count > 0 ? noun_of(party.units, party.count, teller->arena)
                           : (Noun){"the unit", false};
}

static const Journey *journey_of(const JudgedOrder *judged, const Owner *unit, JourneyKind kind)
{
    for (size_t i = 0; i < judged->journey_count; i++)
        if (judged->journeys[i].kind == kind && (unit == NULL || judged->journeys[i].unit == unit))
            return &judged->journeys[i];
    return NULL;
}

/* " from E3 to F3", or as much of that as is known. */
static const char *tell_way(const Journey *move, Arena *arena)
{
    const UnitPlace *from = &move->before;
    const UnitPlace *to = &move->after;
    if (to->where != WHERE_CELL)
        return to->where == WHERE_GONE ? " off the board" : "";
    if (from->where != WHERE_CELL)
        return arena_format(arena, " to %s", cell_name(to->cell).text);
    if (cell_equal(from->cell, to->cell))
        return arena_format(arena, " within %s", cell_name(to->cell).text);
    return arena_format(arena, " from %s to %s", cell_name(from->cell).text,
                        cell_name(to->cell).text);
}

/* NOT_FOUND unless the report names a target, or the order is an attack on some unnamed one. */
static size_t target_role(const Teller *teller)
{
    const JudgedOrder *judged = teller->judged;
    if (field_text(teller->tag, "target") == NULL && !order_is_attack(judged->order))
        return NOT_FOUND;
    const size_t role = judged->order != NULL ? order_find_role(judged->order, "target") : 1;
    return role < judged->participants.party_count && judged->participants.parties[role].count > 0
               ? role
               : NOT_FOUND;
}

/* An order that no unit or side gives, such as the draw from a bag that they all share. */
static const char *tell_nobodys_deed(const JudgedOrder *judged, const char *type, Arena *arena)
{
    const OrderType *order = judged->order;
    if (order == NULL || order->roll_count != 1 || order->rolls[0].draw == NULL ||
        judged->evidence->rolls[0].dice_count == 0 ||
        dice_are_lone_blank(&judged->evidence->rolls[0]))
        return capitalised(type, arena);
    return arena_format(arena, "From the %s, the players draw%s",
                        name_spoken(arena, order->rolls[0].draw->deck->heading.id),
                        strchr(draw_told(judged, 0, arena), ' '));
}

static const char *tell_deed(const Teller *teller)
{
    const JudgedOrder *judged = teller->judged;
    Arena *arena = teller->arena;
    const Journey *move = journey_of(judged, NULL, JOURNEY_MOVE);
    const Noun unit = role_noun(teller, 0);
    const size_t target = target_role(teller);
    const char *verb = judged->order != NULL ? judged->order->verb : NULL;
    const char *type = judged->type && *judged->type ? name_spoken(arena, judged->type) : "order";
    const bool is_nobodys = !has_name(judged->participants.side) &&
                            field_text(teller->tag, "unit") == NULL && target == NOT_FOUND;
    if (is_nobodys)
        return tell_nobodys_deed(judged, type, arena);
    Text text = text_new(arena);
    if (move != NULL && move->after.has_facing && move->before.where == WHERE_CELL &&
        move->after.where == WHERE_CELL && cell_equal(move->before.cell, move->after.cell))
        return capitalised(arena_format(arena, "%s %s in %s", clause(unit, "face", arena),
                                        direction_word(move->after.facing),
                                        cell_name(move->after.cell).text),
                           arena);
    if (verb != NULL)
        text_add(&text, clause(unit, verb, arena));
    else
        text_format(&text, "%s by %s", type, unit.name);
    if (target != NOT_FOUND)
        text_format(&text, "%s %s",
                    verb != NULL                                                  ? ""
                    : judged->order != NULL && order_foe(judged->order) == target ? " against"
                                                                                  : " on",
                    role_noun(teller, target).name);
    if (move != NULL)
        text_add(&text, tell_way(move, arena));
    /* The way round may be all that is wrong with it. */
    const char *via = field_text(teller->tag, "via");
    if (move != NULL && via != NULL && judged->verdict == VERDICT_ILLEGAL)
        text_format(&text, " by way of %s", via);
    return capitalised(text_string(&text), arena);
}

static Value played(const Teller *teller, size_t result)
{
    return teller->judged->adopted != NULL ? set_only(teller->judged->adopted[result])
                                           : VALUE_UNKNOWN;
}

static bool had_no_strength(const Teller *teller, const Owner *unit)
{
    const State *state = teller->judge->state;
    const size_t count = state->rules->attributes[OWNER_UNIT].count;
    Owner twin = *unit;
    twin.attributes = ARENA_NEW(teller->arena, AttributeState, count);
    memcpy(twin.attributes, unit->attributes, count * sizeof *twin.attributes);
    for (size_t i = 0; i < teller->judged->change_count; i++) {
        const Change *change = &teller->judged->changes[i];
        if (change->owner == unit)
            state_set(state, &twin.attributes[change->attribute], change->before, ORIGIN_STATED, 0);
    }
    return set_only(unit_values_of(teller->judge, &twin, teller->arena).strength) == 0;
}

/* "broken" or "destroyed", if this order took the last of the unit's strength; else NULL. */
static const char *last_word_on(const Teller *teller, Owner *unit)
{
    const Rules *rules = teller->judge->state->rules;
    const char *word = NULL;
    for (size_t i = 0; i < teller->judged->change_count; i++) {
        const Change *change = &teller->judged->changes[i];
        if (change->owner != unit || !rules->counts_strength[change->attribute] ||
            set_equal(change->before, change->after))
            continue;
        const Attribute *attribute = &rules->attributes[OWNER_UNIT].items[change->attribute];
        if (attribute->type->kind == TYPE_YES_NO && set_only(change->after) == 1)
            word = name_spoken(teller->arena, attribute->heading.id);
        else if (word == NULL)
            word = "destroyed";
    }
    return word != NULL &&
                   set_only(unit_values_of(teller->judge, unit, teller->arena).strength) == 0 &&
                   !had_no_strength(teller, unit)
               ? word
               : NULL;
}

/* The rule set speaks of one unit: "deprived of its general". */
static const char *agreeing(const char *words, Noun noun, Arena *arena)
{
    const char *its = noun.is_plural ? strstr(words, " its ") : NULL;
    return its == NULL ? words
                       : arena_format(arena, "%.*s their %s", (int)(its - words), words,
                                      its + strlen(" its "));
}

/* "driven back", or "hit but unharmed". A hit goes without saying once it has had its effect, and
 * so does one that had none, if the order has other news. */
static const char *tell_outcomes(const Teller *teller, size_t role, Noun noun, bool has_news)
{
    const OrderType *order = teller->judged->order;
    Text text = text_new(teller->arena);
    bool has_worth = false;
    for (size_t r = 0; r < order->result_count; r++) {
        const Result *result = &order->results[r];
        const Value value = played(teller, r);
        const char *words = result->about == role ? wording_outcome(result, value) : NULL;
        const bool harms = words != NULL && result_victim(result, value) != NOT_FOUND;
        if (words == NULL || (!harms && (has_worth || text.length == 0)))
            continue;
        if (!has_worth && result_worth(result, value) != 0) {
            has_worth = true;
            text = text_new(teller->arena);
        }
        if (!harms && has_news)
            return "";
        text_separate(&text, harms ? " and " : " but ");
        text_add(&text, agreeing(words, noun, teller->arena));
    }
    return text_string(&text);
}

/* Whether the role is on the side that gives the order. */
static bool is_own(const Teller *teller, size_t role)
{
    const Participants *participants = &teller->judged->participants;
    const Party *party = &participants->parties[role];
    const Owner *side = party->count > 0 ? party->units[0]->side : NULL;
    return has_name(side) && has_name(participants->side)
               ? side->team == participants->side->team
               : role_is_with_unit(teller->judged->order, role);
}

static void add_clause(Text *text, const char *words)
{
    text_separate(text, ", and ");
    text_add(text, words);
}

static void add_fate(const Teller *teller, size_t role, Text *text, Narration *narration)
{
    Arena *arena = teller->arena;
    const Party *party = &teller->judged->participants.parties[role];
    size_t destroyed = 0;
    for (size_t i = 0; i < party->count; i++) {
        const char *word = last_word_on(teller, party->units[i]);
        if (word != NULL)
            add_clause(text, clause(noun_of(&party->units[i], 1, arena),
                                    arena_format(arena, "be %s", word), arena));
        destroyed += word != NULL;
    }
    narration->weight += (double)destroyed;
    narration->gain += is_own(teller, role) ? -(double)destroyed : (double)destroyed;
    if (destroyed == party->count)
        return;
    const Noun noun = role_noun(teller, role);
    const char *outcomes = tell_outcomes(teller, role, noun, narration->weight > 0);
    if (*outcomes != '\0')
        add_clause(text, clause(noun, arena_format(arena, "be %s", outcomes), arena));
    const Journey *retreat = journey_of(teller->judged, party->units[0], JOURNEY_RETREAT);
    if (retreat == NULL || retreat->after.where != WHERE_CELL || party->count > 1)
        return;
    const char *last = strrchr(outcomes, ' ');
    if (*outcomes == '\0')
        add_clause(text, clause(noun, "fall back", arena));
    else if (last == NULL || strcmp(last, " back") != 0)
        text_format(text, " and %s", english_verb("fall back", noun.is_plural, arena));
    text_format(text, " to %s", cell_name(retreat->after.cell).text);
}

/* A result for which the rule set has no words: "the order is lost", "the Rifles take 2 hits". */
static const char *tell_bare_result(const Teller *teller, const Result *result, Value value)
{
    Arena *arena = teller->arena;
    const char *name = name_spoken(arena, result->heading.id);
    const char *shown = wording_values(teller->judge->state, result->type, set_of(value), arena);
    if (result->type->kind == TYPE_NUMBER && strchr(name, ' ') != NULL)
        return arena_format(arena, "%s %s", name, shown);
    if (result->harms != NOT_FOUND && value > 0)
        return arena_format(arena, "%s %s", clause(role_noun(teller, result->harms), "take", arena),
                            english_count(shown, name, arena));
    if (result->type->kind == TYPE_NUMBER && english_is_plural(name))
        return english_count(shown, name, arena);
    if (result->type->kind == TYPE_YES_NO)
        return value == 1 ? name : arena_format(arena, "no %s", name);
    if (order_has_role(teller->judged->order, result->heading.id))
        return arena_format(arena, "the result is %s", shown);
    return arena_format(arena, "the %s is %s", name, shown);
}

/* An attack is told by its harm alone, and any other order by all its results. */
static const char *tell_upshot(const Teller *teller, Narration *narration)
{
    const OrderType *order = teller->judged->order;
    for (size_t r = 0; order != NULL && r < order->result_count; r++) {
        const Harm harm = harm_done(&order->results[r], played(teller, r));
        narration->weight += fabs(harm.worth);
        if (harm.role != NOT_FOUND)
            narration->gain += is_own(teller, harm.role) ? -harm.worth : harm.worth;
    }
    Text text = text_new(teller->arena);
    for (size_t role = judged_party_count(teller->judged); role-- > 0;)
        add_fate(teller, role, &text, narration);
    const bool tells_all = text.length == 0 && narration->kind != DEED_ATTACK;
    for (size_t r = 0; order != NULL && r < order->result_count; r++) {
        const Result *result = &order->results[r];
        const Value value = played(teller, r);
        if (!value_is_plain(value))
            continue;
        const char *words = wording_outcome(result, value);
        if (words == NULL && (tells_all || result_victim(result, value) != NOT_FOUND))
            add_clause(&text, tell_bare_result(teller, result, value));
        else if (words != NULL && tells_all)
            add_clause(&text, clause(role_noun(teller, result->about),
                                     arena_format(teller->arena, "be %s", words), teller->arena));
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

/* Whether it is known what came to the unit and to its target. */
static bool is_harm_known(const Teller *teller)
{
    const OrderType *order = teller->judged->order;
    const size_t target = target_role(teller);
    for (size_t r = 0; r < order->result_count; r++) {
        const Result *result = &order->results[r];
        /* A side effect that only the report can give, and does not, is taken not to have come. */
        if (result->kind == RESULT_REPORTED && !order_has_role(order, result->heading.id) &&
            order->result_count > 1)
            continue;
        if (played(teller, r) == VALUE_UNKNOWN &&
            (result_can_harm(result, 0) ||
             (target != NOT_FOUND && result_can_harm(result, target))))
            return false;
    }
    return true;
}

/* What follows the name in "the Guards are hit", or NULL if the clause is about someone else. */
static const char *said_of(Noun noun, const char *words)
{
    const size_t length = strlen(noun.name);
    if (strncmp(words, noun.name, length) != 0)
        return NULL;
    const char *verb = noun.is_plural ? " are " : " is ";
    return strncmp(words + length, verb, strlen(verb)) == 0 ? words + length : NULL;
}

/* " hit", if the words are " is hit, and the Guards are hit" and the noun is the Guards. */
static const char *shared_fate(Noun noun, const char *words)
{
    const char *join = strstr(words, ", and ");
    const char *second = join != NULL ? said_of(noun, join + strlen(", and ")) : NULL;
    if (second == NULL)
        return NULL;
    const char *first = strchr(words + 1, ' ');
    second = strchr(second + 1, ' ');
    const size_t length = (size_t)(join - first);
    return strlen(second) == length && strncmp(first, second, length) == 0 ? second : NULL;
}

/* Joins the deed to its upshot, without naming a unit twice running. */
static const char *tell_whole(const Teller *teller, const Narration *told, Arena *arena)
{
    if (told->upshot == NULL)
        return arena_format(arena, "%s%s.", told->deed,
                            told->kind != DEED_ATTACK ? ""
                            : is_harm_known(teller)   ? ", to no effect"
                                                      : "; the result is not known");
    const size_t role = target_role(teller);
    if (role != NOT_FOUND && journey_of(teller->judged, NULL, JOURNEY_MOVE) == NULL) {
        const Noun target = role_noun(teller, role);
        const char *rest = said_of(target, told->upshot);
        const char *shared = rest != NULL ? shared_fate(role_noun(teller, 0), rest) : NULL;
        if (shared != NULL)
            return arena_format(arena, "%s, and both are%s.", told->deed, shared);
        if (rest != NULL)
            return arena_format(arena, "%s, %s%s.", told->deed, target.is_plural ? "who" : "which",
                                rest);
    }
    const char *rest = said_of(role_noun(teller, 0), told->upshot);
    if (rest != NULL && teller->judged->order->verb != NULL)
        return arena_format(arena, "%s, and%s.", told->deed, rest);
    return arena_format(arena, "%s: %s.", told->deed, told->upshot);
}

const char *narrate_deed(const Judge *judge, const JudgedOrder *judged, const XmlTag *tag,
                         Arena *arena)
{
    return tell_deed(&(Teller){judge, judged, tag, arena});
}

Narration narrate_order(const Replay *replay, const JudgedOrder *judged, Arena *arena)
{
    Arena scratch = {0};
    const Teller teller = {replay_judge(replay), judged, &replay_order(replay)->tag, &scratch};
    const bool moves = journey_of(judged, NULL, JOURNEY_MOVE) != NULL;
    Narration narration = {.kind = order_is_attack(judged->order) ? DEED_ATTACK
                                   : moves                        ? DEED_MOVE
                                                                  : DEED_OTHER,
                           .deed = arena_string(arena, tell_deed(&teller))};
    if (has_name(judged->participants.side))
        narration.side = english_side(judged->participants.side->name, arena);
    narration.upshot = arena_optional_string(arena, tell_upshot(&teller, &narration));
    narration.sentence = tell_whole(&teller, &narration, arena);
    arena_free(&scratch);
    return narration;
}

/* "The French make 6 moves, and the Dutch 5." A lone move is told in full. */
static void add_moves(Text *text, const Narration *orders, size_t count)
{
    Arena *arena = text->arena;
    struct Mover {
        const Narration *first;
        size_t count;
    } *sides = ARENA_NEW(arena, struct Mover, count + 1);
    size_t side_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (orders[i].kind != DEED_MOVE || orders[i].side == NULL)
            continue;
        size_t place = 0;
        while (place < side_count && strcmp(sides[place].first->side, orders[i].side) != 0)
            place++;
        if (place == side_count)
            sides[side_count++] = (struct Mover){&orders[i], 0};
        sides[place].count++;
    }
    if (side_count == 0)
        return;
    if (side_count == 1 && sides[0].count == 1) {
        text_add(text, sides[0].first->sentence);
        return;
    }
    const char *first = sides[0].first->side;
    text_format(text, "%s %s %zu move%s", capitalised(first, arena),
                english_verb("make", english_side_is_plural(first), arena), sides[0].count,
                plural(sides[0].count));
    for (size_t s = 1; s < side_count; s++)
        text_format(text, ", %s%s %zu", s + 1 == side_count ? "and " : "", sides[s].first->side,
                    sides[s].count);
    text_add(text, ".");
}

/* Harm comes before an attack that did none, and that before anything else. */
static double interest_of(const Narration *order)
{
    return order->weight > 0 ? 2 + order->weight : order->kind == DEED_ATTACK;
}

/* The moves counted, and the weightiest orders in their sequence. */
static const char *sum_up(const Narration *orders, size_t count, Arena *arena)
{
    Text text = text_new(arena);
    add_moves(&text, orders, count);
    bool *told = ARENA_NEW(arena, bool, count + 1);
    for (size_t chosen = 0; chosen < MOST_IN_A_TURN; chosen++) {
        size_t best = NOT_FOUND;
        for (size_t i = 0; i < count; i++)
            if (!told[i] && (orders[i].kind != DEED_MOVE || orders[i].side == NULL) &&
                (best == NOT_FOUND || interest_of(&orders[i]) > interest_of(&orders[best])))
                best = i;
        if (best == NOT_FOUND || (chosen > 1 && orders[best].weight <= 0))
            break;
        told[best] = true;
    }
    size_t others = 0;
    size_t harmful = 0;
    for (size_t i = 0; i < count; i++) {
        if (told[i]) {
            text_separate(&text, " ");
            text_add(&text, orders[i].sentence);
        } else if (orders[i].kind == DEED_ATTACK) {
            others++;
            harmful += orders[i].weight > 0;
        }
    }
    if (others > 0)
        text_format(&text, " There %s %zu more attack%s", others == 1 ? "is" : "are", others,
                    plural(others));
    if (harmful > 0 && harmful < others)
        text_format(&text, ", of which %zu %s harm", harmful, harmful == 1 ? "does" : "do");
    else if (harmful > 0)
        text_add(&text, harmful == 1 ? ", which does harm" : ", which all do harm");
    text_add(&text, others > 0 ? "." : "");
    return text_string(&text);
}

const char *narrate_passage(const Narration *orders, size_t count, bool needs_last, Arena *arena)
{
    const size_t summed = count - (needs_last && count > 0);
    Text text = text_new(arena);
    if (summed > SHORT_PASSAGE)
        text_add(&text, sum_up(orders, summed, arena));
    for (size_t i = summed > SHORT_PASSAGE ? summed : 0; i < count; i++) {
        text_separate(&text, " ");
        text_add(&text, orders[i].sentence);
    }
    return text_string(&text);
}

static const char *tell_stated(const Rules *rules, OwnerKind kind, const XmlTag *tag, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *stated = &tag->attributes[i];
        const size_t index = name_table_find(&rules->attributes[kind].names, stated->name);
        if (index == NOT_FOUND)
            continue;
        text_separate(&text, ", ");
        text_add(&text,
                 wording_trait(rules, &rules->attributes[kind].items[index], stated->value, arena));
    }
    return text_string(&text);
}

const char *narrate_event(const Replay *replay, const Event *event, Arena *arena)
{
    const State *state = replay_judge(replay)->state;
    const bool arrives = event->kind == EVENT_UNIT && state->in_turn;
    if (!arrives && event->kind != EVENT_STATE && event->kind != EVENT_CHANGE)
        return NULL;
    const XmlTag *tag = &event->element->tag;
    const char *sides = arrives || field_text(tag, "unit") ? NULL : field_text(tag, "side");
    const Subjects subjects = sides != NULL ? subjects_listed(state, OWNER_SIDE, sides, arena)
                                            : subjects_of(replay, event, arena);
    if (subjects.count == 0)
        return NULL;
    const Noun noun = noun_of(subjects.units, subjects.count, arena);
    const UnitPlace *place = &subjects.units[0]->place;
    const bool is_placed = field_text(tag, "at") != NULL && place->where != WHERE_UNKNOWN;
    const char *stated = tell_stated(state->rules, subjects.units[0]->kind, tag, arena);
    Text text = text_new(arena);
    text_add(&text,
             arrives || is_placed ? clause(noun, arrives ? "arrive" : "be", arena) : noun.name);
    if (is_placed && place->where == WHERE_CELL)
        text_format(&text, " in %s", cell_name(place->cell).text);
    else if (is_placed)
        text_add(&text, " off the board");
    const bool is_faced = !arrives && field_text(tag, "facing") != NULL && place->has_facing;
    if (is_faced)
        text_format(&text, "%s facing %s", is_placed ? "," : ":", direction_word(place->facing));
    if (*stated != '\0')
        text_format(&text, "%s %s", is_faced && !is_placed ? "," : ":", stated);
    return english_sentence(text_string(&text), arena);
}

const char *narrate_loose_roll(const LooseRoll *roll, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text,
             clause(roll->side != NULL ? side_noun(roll->side, arena) : (Noun){"the players", true},
                    "roll", arena));
    for (size_t i = 0; i < roll->dice_count; i++)
        text_format(&text, " %s", wording_face(roll->die, roll->dice[i], arena));
    if (roll->name != NULL)
        text_format(&text, " for %s", name_spoken(arena, roll->name));
    return english_sentence(text_string(&text), arena);
}
