#include "replay/read_modifiers.h"

#include "base/suggestion.h"
#include "replay/read_attribute.h"

typedef struct {
    const Judge *judge;
    const Order *order;
    const Roll *roll;
    RollEvidence *evidence;
    Arena *arena;
    Diagnostics *problems;
    ListedModifier *listed;
    HouseModifier *house;
    size_t house_count;
} Listing;

/* Held within bounds, so that no number of modifiers can overflow. */
static void add_to(Value *sum, Value more)
{
    const Value total = *sum + more;
    *sum = total > VALUE_LIMIT ? VALUE_LIMIT : total < -VALUE_LIMIT ? -VALUE_LIMIT : total;
}

static bool stands_here(const Listing *listing, const StandingModifier *standing)
{
    return (standing->order == NULL || standing->order == listing->order) &&
           (standing->roll == NULL || name_equal(standing->roll, listing->roll->heading.id));
}

static const HouseModifier *find_standing(const Listing *listing, const char *name)
{
    for (size_t i = 0; name != NULL && i < listing->judge->standing_count; i++) {
        const StandingModifier *standing = &listing->judge->standing[i];
        if (stands_here(listing, standing) && name_equal(standing->modifier.name, name))
            return &standing->modifier;
    }
    return NULL;
}

static void add_house(Listing *listing, HouseModifier modifier)
{
    *APPEND(listing->arena, listing->house, listing->house_count) = modifier;
    add_to(&listing->evidence->house_total, modifier.value);
}

static void add_standing(Listing *listing)
{
    const size_t own_count = listing->house_count;
    for (size_t i = 0; i < listing->judge->standing_count; i++) {
        const StandingModifier *standing = &listing->judge->standing[i];
        bool due = stands_here(listing, standing) && standing->modifier.value != 0;
        for (size_t own = 0; due && own < own_count; own++)
            due = !name_equal(listing->house[own].name, standing->modifier.name);
        if (!due)
            continue;
        add_house(listing, standing->modifier);
        add_to(&listing->evidence->house_unlisted, standing->modifier.value);
    }
}

static ListedModifier *begin_list(Listing *listing)
{
    if (listing->listed == NULL)
        listing->listed =
            ARENA_NEW(listing->arena, ListedModifier, listing->roll->modifier_count + 1);
    return listing->listed;
}

/* For a modifier whose amount the rules cannot supply. */
static void lack_value(Listing *listing, const XmlTag *tag, const char *what)
{
    if (field_text(tag, "value") == NULL)
        field_refuse(listing->problems, "missing", tag, NULL,
                     "%s needs a value, such as value=\"-1\"", what);
}

static void read_house(Listing *listing, const XmlTag *tag, const char *name, Claim value)
{
    if (value.given) {
        add_house(listing, (HouseModifier){name ? name : "house rule", value.value});
        return;
    }
    lack_value(listing, tag, "a house modifier");
    listing->evidence->house = true;
}

static void read_unnamed(Listing *listing, const XmlTag *tag, Claim value)
{
    RollEvidence *evidence = listing->evidence;
    if (!value.given)
        lack_value(listing, tag, "a modifier without a name");
    begin_list(listing);
    if (!evidence->unnamed.given)
        evidence->unnamed_position = tag->position;
    evidence->unnamed.given = true;
    if (value.given && evidence->unnamed.value != VALUE_UNKNOWN)
        add_to(&evidence->unnamed.value, value.value);
    else
        evidence->unnamed.value = VALUE_UNKNOWN;
}

static void read_known(Listing *listing, const XmlTag *tag, size_t index, Claim value)
{
    ListedModifier *listed = &begin_list(listing)[index];
    if (listed->times++ == 0)
        listed->position = tag->position;
    listed->unvalued |= !value.given;
    add_to(&listed->value, value.value);
}

/* One that the rule book may have, though the rule set does not. */
static void read_unlisted(Listing *listing, const XmlTag *tag, Claim value)
{
    begin_list(listing);
    add_to(&listing->evidence->unlisted, value.value);
    if (value.given)
        return;
    lack_value(listing, tag, "a modifier that the rule set does not have");
    listing->evidence->house = true;
}

static void refuse_name(Listing *listing, const XmlTag *tag, const char *name)
{
    const Roll *roll = listing->roll;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < roll->modifier_count; i++)
        suggestion_offer(&suggestion, name_spoken(listing->arena, roll->modifiers[i].heading.id));
    for (size_t i = 0; i < listing->judge->standing_count; i++)
        if (stands_here(listing, &listing->judge->standing[i]))
            suggestion_offer(&suggestion, listing->judge->standing[i].modifier.name);
    field_refuse(listing->problems, "unknown", tag, "name", "the %s roll has no modifier \"%s\"%s",
                 name_spoken(listing->arena, roll->heading.id), name,
                 suggestion_text(&suggestion, listing->arena));
    const size_t fact = name_table_find(&listing->order->facts.names, name);
    if (fact != NOT_FOUND && suggestion.best == NULL)
        diagnostics_note(listing->problems, "here that is a fact: write %s=\"...\" on the <order>",
                         listing->order->facts.items[fact].heading.id);
    else
        diagnostics_note(listing->problems,
                         "if it is a house or scenario rule, add house=\"yes\" to have it trusted");
}

static void read_modifier(Listing *listing, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    if (name != NULL && field_is_open(name))
        name = NULL;
    const Claim value = field_number(tag, "value", listing->problems);
    const bool house = field_flag(tag, "house", listing->problems);
    const HouseModifier *standing = find_standing(listing, name);
    const size_t index = name ? name_table_find(&listing->roll->modifier_names, name) : NOT_FOUND;
    if (standing != NULL)
        add_house(listing, value.given ? (HouseModifier){standing->name, value.value} : *standing);
    else if (house)
        read_house(listing, tag, name, value);
    else if (name == NULL)
        read_unnamed(listing, tag, value);
    else if (index != NOT_FOUND)
        read_known(listing, tag, index, value);
    else if (!listing->roll->complete)
        read_unlisted(listing, tag, value);
    else
        refuse_name(listing, tag, name);
}

void listing_read(const Judge *judge, const Order *order, const Roll *roll, const XmlNode *element,
                  RollEvidence *evidence, Arena *arena, Diagnostics *problems)
{
    Listing listing = {.judge = judge,
                       .order = order,
                       .roll = roll,
                       .evidence = evidence,
                       .arena = arena,
                       .problems = problems};
    for (const XmlNode *child = element ? element->first_child : NULL; child; child = child->next)
        if (name_is(child->tag.name, "modifier"))
            read_modifier(&listing, &child->tag);
    add_standing(&listing);
    evidence->house_modifiers = listing.house;
    evidence->house_modifier_count = listing.house_count;
    evidence->listed = listing.listed;
}
