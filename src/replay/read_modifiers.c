#include "replay/read_modifiers.h"

#include "base/suggestion.h"
#include "replay/read_attribute.h"

#include <string.h>

typedef struct {
    const State *state;
    const OrderType *order;
    const Roll *roll;
    RollEvidence *evidence;
    Arena *arena;
    Diagnostics *problems;
    ListedModifier *listed;
    HouseModifier *house;
    size_t house_count;
} ModifierReader;

static const HouseModifier *find_standing(const ModifierReader *reader, const char *name)
{
    for (size_t i = 0; name != NULL && i < reader->state->standing_count; i++) {
        const StandingModifier *standing = &reader->state->standing[i];
        if (standing_applies(standing, reader->order, reader->roll) &&
            name_equal(standing->modifier.name, name))
            return &standing->modifier;
    }
    return NULL;
}

static void add_house(ModifierReader *reader, HouseModifier modifier)
{
    *APPEND(reader->arena, reader->house, reader->house_count) = modifier;
    modifiers_add(&reader->evidence->house_total, modifier.value);
}

static ListedModifier *begin_list(ModifierReader *reader)
{
    if (reader->listed == NULL)
        reader->listed = ARENA_NEW(reader->arena, ListedModifier, reader->roll->modifier_count + 1);
    return reader->listed;
}

/* For a modifier whose amount the rules cannot supply. */
static void lack_value(ModifierReader *reader, const XmlTag *tag, const char *what)
{
    if (field_text(tag, "value") == NULL)
        field_refuse(reader->problems, "missing", tag, NULL,
                     "%s needs a value, such as value=\"-1\"", what);
}

static void read_house(ModifierReader *reader, const XmlTag *tag, const char *name, Claim value)
{
    if (value.given) {
        add_house(reader, (HouseModifier){name ? name : "house rule", value.value});
        return;
    }
    lack_value(reader, tag, "a house modifier");
    reader->evidence->house = true;
}

static void read_unnamed(ModifierReader *reader, const XmlTag *tag, Claim value)
{
    RollEvidence *evidence = reader->evidence;
    if (!value.given)
        lack_value(reader, tag, "a modifier without a name");
    begin_list(reader);
    if (!evidence->unnamed.given)
        evidence->unnamed_position = tag->position;
    evidence->unnamed.given = true;
    if (value.given && evidence->unnamed.value != VALUE_UNKNOWN)
        modifiers_add(&evidence->unnamed.value, value.value);
    else
        evidence->unnamed.value = VALUE_UNKNOWN;
}

static void read_known(ModifierReader *reader, const XmlTag *tag, size_t index, Claim value)
{
    ListedModifier *listed = &begin_list(reader)[index];
    if (listed->times++ == 0)
        listed->position = tag->position;
    listed->unvalued |= !value.given;
    modifiers_add(&listed->value, value.value);
}

/* One that the rule book may have, though the rule set does not. */
static void read_unlisted(ModifierReader *reader, const XmlTag *tag, Claim value)
{
    begin_list(reader);
    modifiers_add(&reader->evidence->unlisted, value.value);
    if (value.given)
        return;
    lack_value(reader, tag, "a modifier that the rule set does not have");
    reader->evidence->house = true;
}

static void refuse_name(ModifierReader *reader, const XmlTag *tag, const char *name)
{
    const Roll *roll = reader->roll;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < roll->modifier_count; i++)
        suggestion_offer(&suggestion, name_spoken(reader->arena, roll->modifiers[i].heading.id));
    for (size_t i = 0; i < reader->state->standing_count; i++)
        if (standing_applies(&reader->state->standing[i], reader->order, roll))
            suggestion_offer(&suggestion, reader->state->standing[i].modifier.name);
    field_refuse(reader->problems, "unknown", tag, "name", "the %s roll has no modifier \"%s\"%s",
                 name_spoken(reader->arena, roll->heading.id), name,
                 suggestion_text(&suggestion, reader->arena));
    const size_t fact = name_table_find(&reader->order->facts.names, name);
    if (fact != NOT_FOUND && suggestion.best == NULL)
        diagnostics_note(reader->problems, "here that is a fact: write %s=\"...\" on the <order>",
                         reader->order->facts.items[fact].heading.id);
    else
        diagnostics_note(reader->problems,
                         "if it is a house or scenario rule, add house=\"yes\" to have it trusted");
}

static void read_modifier(ModifierReader *reader, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    if (name != NULL && field_is_open(name))
        name = NULL;
    const Claim value = field_number(tag, "value", reader->problems);
    const bool house = field_flag(tag, "house", reader->problems);
    const HouseModifier *standing = find_standing(reader, name);
    const size_t index = name ? name_table_find(&reader->roll->modifier_names, name) : NOT_FOUND;
    if (standing != NULL)
        add_house(reader, value.given ? (HouseModifier){standing->name, value.value} : *standing);
    else if (house)
        read_house(reader, tag, name, value);
    else if (name == NULL)
        read_unnamed(reader, tag, value);
    else if (index != NOT_FOUND)
        read_known(reader, tag, index, value);
    else if (!reader->roll->complete)
        read_unlisted(reader, tag, value);
    else
        refuse_name(reader, tag, name);
}

void read_modifiers(const State *state, const OrderType *order, const Roll *roll,
                    const XmlNode *element, bool house_only, RollEvidence *evidence,
                    Diagnostics *problems)
{
    ModifierReader reader = {.state = state,
                             .order = order,
                             .roll = roll,
                             .evidence = evidence,
                             .arena = problems->arena,
                             .problems = problems};
    for (const XmlNode *child = element->first_child; child; child = child->next)
        if (strcmp(child->tag.name, "modifier") == 0 &&
            (!house_only || field_flag(&child->tag, "house", problems)))
            read_modifier(&reader, &child->tag);
    evidence->house_modifiers = reader.house;
    evidence->house_modifier_count = reader.house_count;
    evidence->listed = reader.listed;
}
