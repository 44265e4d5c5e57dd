#include "replay/read_rolls.h"

#include "base/suggestion.h"
#include "replay/read_attribute.h"
#include "replay/read_cards.h"
#include "replay/read_dice.h"
#include "replay/read_modifiers.h"
#include "replay/read_value.h"

#include <string.h>

typedef struct {
    State *state;
    const OrderType *order;
    Evidence *evidence;
    bool dice_only;
    Arena *arena;
    Diagnostics *problems;
} RollReader;

static const char *spoken(const RollReader *reader, const Heading *heading)
{
    return name_spoken(reader->arena, heading->id);
}

/* Any number may be claimed: one that the rules never give is wrong, not unreadable. */
static bool read_claimed_value(RollReader *reader, const Result *result, const XmlTag *tag,
                               const char *name, const char *text, Value *value)
{
    const Type *type = result->type;
    const size_t word = type->kind == TYPE_WORD ? name_table_find(&type->lookup, text) : NOT_FOUND;
    if (word != NOT_FOUND || name_equal(text, "none")) {
        *value = word != NOT_FOUND ? (Value)word : VALUE_NONE;
        return true;
    }
    if (type->kind == TYPE_NUMBER) {
        const Claim number = field_number(tag, name, reader->problems);
        *value = number.value;
        return number.given;
    }
    ValueSet set = {0};
    if (!value_read(reader->state, type, text, false, &set)) {
        field_refuse(reader->problems, "unknown", tag, name, "the %s result cannot be \"%s\"",
                     spoken(reader, &result->heading), text);
        advise_on_value(reader->problems, reader->state, type, text);
        return false;
    }
    *value = set_only(set);
    return set_is_single(set);
}

static void claim_result(RollReader *reader, size_t index, const XmlTag *tag, const char *name,
                         const char *text)
{
    const Result *result = &reader->order->results[index];
    ResultClaim *claim = &reader->evidence->results[index];
    Value value = 0;
    if (field_is_open(text) || (reader->dice_only && result->kind != RESULT_REPORTED) ||
        !read_claimed_value(reader, result, tag, name, text, &value))
        return;
    if (!claim->given)
        *claim = (ResultClaim){.given = true, .value = value, .position = tag->position};
    else if (claim->value != value)
        field_refuse(reader->problems, "duplicate", tag, name,
                     "the %s result is given as \"%s\" here, but as \"%s\" at line %zu",
                     spoken(reader, &result->heading), text,
                     state_show(reader->state, result->type, set_of(claim->value), reader->arena),
                     claim->position.line);
}

static const char *suggest_result(const RollReader *reader, const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < reader->order->result_count; i++)
        suggestion_offer(&suggestion, reader->order->results[i].heading.id);
    return suggestion_text(&suggestion, reader->arena);
}

static void read_results(RollReader *reader, const XmlTag *tag)
{
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *given = &tag->attributes[i];
        const size_t index = name_table_find(&reader->order->result_names, given->name);
        if (index != NOT_FOUND)
            claim_result(reader, index, tag, given->name, given->value);
        else if (!reader->dice_only)
            field_refuse_name(reader->problems, tag, given->name, "%s has no result \"%s\"%s",
                              spoken(reader, &reader->order->heading), given->name,
                              suggest_result(reader, given->name));
    }
}

static void read_roll_result(RollReader *reader, const Roll *roll, const XmlTag *tag)
{
    const char *text = xml_attribute(tag, "result");
    if (text == NULL || field_is_open(text) || (reader->dice_only && roll->result == NOT_FOUND))
        return;
    if (roll->result != NOT_FOUND) {
        claim_result(reader, roll->result, tag, "result", text);
        return;
    }
    field_refuse(reader->problems, "unknown", tag, "result", "the %s roll has no result of its own",
                 spoken(reader, &roll->heading));
    if (reader->order->result_count > 0)
        diagnostics_note(reader->problems, "say what followed with <result NAME=\"...\"/>%s",
                         suggest_result(reader, ""));
}

static Faces read_dice(RollReader *reader, const Roll *roll, const XmlTag *tag)
{
    if (roll->draw != NULL)
        return read_cards(reader->state, reader->order, roll, tag, reader->dice_only,
                          reader->problems);
    if (xml_attribute(tag, "drawn") != NULL && !reader->dice_only)
        field_refuse(reader->problems, "unknown", tag, "drawn",
                     "the %s roll throws dice and draws nothing; write dice=\"...\"",
                     spoken(reader, &roll->heading));
    const Rules *rules = reader->state->rules;
    const bool fixed = roll->die->kind == EXPR_CONSTANT && value_is_plain(roll->die->value) &&
                       roll->with_count == 0;
    DiceOnHand on_hand = {fixed ? &rules->dice[roll->die->value] : rules->dice,
                          fixed ? 1 : rules->die_count, false};
    on_hand.keeps_names = roll_needs_face_names(roll, on_hand.dice, on_hand.count);
    return read_faces(tag, &on_hand, roll->again_count > 0 ? MOST_THROWS : MOST_DICE, reader->arena,
                      reader->problems);
}

static void read_working(RollReader *reader, const Roll *roll, const XmlNode *element,
                         RollEvidence *seen)
{
    const XmlTag *tag = &element->tag;
    const Faces faces = read_dice(reader, roll, tag);
    seen->dice = faces.dice;
    seen->dice_count = faces.count;
    seen->sum = field_number(tag, "sum", reader->problems);
    /* The working is all that there is to go on where the rules do not know every modifier. */
    const bool with_working = !reader->dice_only || !roll->complete;
    if (with_working) {
        seen->net = field_number(tag, "net", reader->problems);
        seen->total = field_number(tag, "total", reader->problems);
        seen->against = field_score(tag, "against", reader->problems);
        seen->needed = field_score(tag, "needed", reader->problems);
    }
    read_modifiers(reader->state, reader->order, roll, element, !with_working, seen,
                   reader->problems);
    seen->recorded = seen->dice_count > 0 || seen->sum.given || seen->net.given ||
                     seen->total.given || seen->against.given || seen->needed.given ||
                     seen->listed != NULL;
}

static void refuse_roll(RollReader *reader, const XmlTag *tag, const char *name)
{
    const OrderType *order = reader->order;
    Suggestion suggestion = suggestion_for(name ? name : "");
    for (size_t i = 0; i < order->roll_count; i++)
        suggestion_offer(&suggestion, spoken(reader, &order->rolls[i].heading));
    const char *advice = suggestion_text(&suggestion, reader->arena);
    const char *type = spoken(reader, &order->heading);
    if (order->roll_count == 0)
        field_refuse(reader->problems, "unknown", tag, NULL, "%s has no rolls in these rules",
                     type);
    else if (name == NULL)
        field_refuse(reader->problems, "missing", tag, NULL, "this roll needs a name%s", advice);
    else
        field_refuse(reader->problems, "unknown", tag, "name", "%s has no roll \"%s\"%s", type,
                     name, advice);
    if (suggestion.best == NULL && (name != NULL || order->roll_count == 0))
        diagnostics_note(reader->problems,
                         "if it is a house or scenario rule, add house=\"yes\" to have it trusted");
}

/* A house roll gives way to an ordinary one of its name, as when a house rule allows a re-roll. */
static void read_house_roll(RollReader *reader, size_t index, const XmlTag *tag)
{
    reader->evidence->has_house_roll |= index != NOT_FOUND || !reader->dice_only;
    if (index == NOT_FOUND || reader->evidence->rolls[index].present)
        return;
    reader->evidence->rolls[index] =
        (RollEvidence){.present = true, .house = true, .position = tag->position};
    if (reader->order->rolls[index].result != NOT_FOUND)
        read_roll_result(reader, &reader->order->rolls[index], tag);
}

static void read_roll(RollReader *reader, size_t index, const XmlNode *element)
{
    const Roll *roll = &reader->order->rolls[index];
    RollEvidence *seen = &reader->evidence->rolls[index];
    if (seen->present) {
        field_refuse(reader->problems, "duplicate", &element->tag, NULL,
                     "this order already has its %s roll, at line %zu",
                     spoken(reader, &roll->heading), seen->position.line);
        diagnostics_note(reader->problems, "dice thrown together go in one roll, as dice=\"6 4\"; "
                                           "a second attempt is another <order>");
        return;
    }
    seen->present = true;
    seen->position = element->tag.position;
    read_working(reader, roll, element, seen);
    read_roll_result(reader, roll, &element->tag);
    reader->evidence->has_house_roll |= seen->house;
}

static size_t find_roll(const OrderType *order, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    return name ? name_table_find(&order->roll_names, name) : NOT_FOUND;
}

/* False if it is a house roll, which is left until the others have been read. */
static bool read_ordinary_roll(RollReader *reader, const XmlNode *element)
{
    const XmlTag *tag = &element->tag;
    if (field_flag(tag, "house", reader->problems))
        return false;
    const size_t index = find_roll(reader->order, tag);
    if (index != NOT_FOUND)
        read_roll(reader, index, element);
    else if (reader->order->roll_count == 1 && field_text(tag, "name") == NULL)
        read_roll(reader, 0, element);
    else if (!reader->dice_only)
        refuse_roll(reader, tag, field_text(tag, "name"));
    return true;
}

void read_rolls(Attempt *attempt, State *state, const XmlNode *element, bool dice_only,
                Diagnostics *problems)
{
    const OrderType *order = attempt->order;
    Arena *arena = problems->arena;
    RollReader reader = {state, order, &attempt->evidence, dice_only, arena, problems};

    XmlTag *house_rolls = NULL;
    size_t house_count = 0;
    for (const XmlNode *child = element->first_child; child; child = child->next) {
        if (strcmp(child->tag.name, "result") == 0)
            read_results(&reader, &child->tag);
        else if (strcmp(child->tag.name, "roll") == 0 && !read_ordinary_roll(&reader, child))
            *APPEND(arena, house_rolls, house_count) = child->tag;
    }
    for (size_t i = 0; i < house_count; i++)
        read_house_roll(&reader, find_roll(order, &house_rolls[i]), &house_rolls[i]);
}
