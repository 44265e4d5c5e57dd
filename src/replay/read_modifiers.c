#include "replay/read_modifiers.h"

#include "base/suggestion.h"
#include "replay/read_attribute.h"

typedef struct {
    const Judge *judge;
    const OrderType *order;
    const Roll *roll;
    RollEvidence *evidence;
    Arena *arena;
    Diagnostics *problems;
    ListedModifier *listed;
    HouseModifier *house;
    size_t house_count;
} ModifierReader;

/* Held within bounds, so that no number of modifiers can overflow. */
static void add_to(Value *sum, Value more)
{
    const Value total = *sum + more;
    *sum = total > VALUE_LIMIT ? VALUE_LIMIT : total < -VALUE_LIMIT ? -VALUE_LIMIT : total;
}

static bool stands_here(const ModifierReader *reader, const StandingModifier *standing)
{
    return (standing->order == NULL || standing->order == reader->order) &&
           (standing->roll == NULL || name_equal(standing->roll, reader->roll->heading.id));
}

static const HouseModifier *find_standing(const ModifierReader *reader, const char *name)
{
    for (size_t i = 0; name != NULL && i < reader->judge->standing_count; i++) {
        const StandingModifier *standing = &reader->judge->standing[i];
        if (stands_here(reader, standing) && name_equal(standing->modifier.name, name))
            return &standing->modifier;
    }
    return NULL;
}

static void add_house(ModifierReader *reader, HouseModifier modifier)
{
    *APPEND(reader->arena, reader->house, reader->house_count) = modifier;
    add_to(&reader->evidence->house_total, modifier.value);
}

static void add_standing(ModifierReader *reader)
{
    const size_t own_count = reader->house_count;
    for (size_t i = 0; i < reader->judge->standing_count; i++) {
        const StandingModifier *standing = &reader->judge->standing[i];
        bool due = stands_here(reader, standing) && standing->modifier.value != 0;
        for (size_t own = 0; due && own < own_count; own++)
            due = !name_equal(reader->house[own].name, standing->modifier.name);
        if (!due)
            continue;
        add_house(reader, standing->modifier);
        add_to(&reader->evidence->house_unlisted, standing->modifier.value);
    }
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
        add_to(&evidence->unnamed.value, value.value);
    else
        evidence->unnamed.value = VALUE_UNKNOWN;
}

static void read_known(ModifierReader *reader, const XmlTag *tag, size_t index, Claim value)
{
    ListedModifier *listed = &begin_list(reader)[index];
    if (listed->times++ == 0)
        listed->position = tag->position;
    listed->unvalued |= !value.given;
    add_to(&listed->value, value.value);
}

/* One that the rule book may have, though the rule set does not. */
static void read_unlisted(ModifierReader *reader, const XmlTag *tag, Claim value)
{
    begin_list(reader);
    add_to(&reader->evidence->unlisted, value.value);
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
    for (size_t i = 0; i < reader->judge->standing_count; i++)
        if (stands_here(reader, &reader->judge->standing[i]))
            suggestion_offer(&suggestion, reader->judge->standing[i].modifier.name);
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

void read_modifiers(const Judge *judge, const OrderType *order, const Roll *roll,
                    const XmlNode *element, RollEvidence *evidence, Arena *arena,
                    Diagnostics *problems)
{
    ModifierReader reader = {.judge = judge,
                             .order = order,
                             .roll = roll,
                             .evidence = evidence,
                             .arena = arena,
                             .problems = problems};
    for (const XmlNode *child = element ? element->first_child : NULL; child; child = child->next)
        if (name_is(child->tag.name, "modifier"))
            read_modifier(&reader, &child->tag);
    add_standing(&reader);
    evidence->house_modifiers = reader.house;
    evidence->house_modifier_count = reader.house_count;
    evidence->listed = reader.listed;
}
