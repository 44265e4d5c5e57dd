/* What holds until it is changed: options, and house modifiers for the whole game. */
#include "base/suggestion.h"
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "xml/tag.h"

#include <string.h>

/* An option given on the command line has no tag. */
static Position place_of(const XmlTag *tag, const char *attribute)
{
    return tag ? xml_value_position(tag->position, attribute, 0) : (Position){0};
}

/* After a problem, `*set` is everything, and this gives the option most likely meant. */
static size_t read_option(Replay *replay, const XmlTag *tag, const char *name, const char *value,
                          ValueSet *set)
{
    const Attributes *options = &replay->state->rules->options;
    size_t index = name_table_find(&options->names, name);
    if (index != NOT_FOUND && type_read(options->items[index].type, value, set))
        return index;
    if (index != NOT_FOUND) {
        diagnostics_add(&replay->findings, SEVERITY_UNREADABLE, "unknown", place_of(tag, "value"),
                        "the option %s cannot be \"%s\"%s", options->items[index].heading.id, value,
                        type_advice(options->items[index].type, value, &replay->scratch))
            ->word = value;
    } else {
        Suggestion suggestion = suggestion_for(name);
        for (size_t i = 0; i < options->count; i++)
            suggestion_offer(&suggestion, options->items[i].heading.id);
        diagnostics_add(&replay->findings, SEVERITY_UNREADABLE, "unknown", place_of(tag, "name"),
                        "these rules have no option \"%s\"%s", name,
                        suggestion_text(&suggestion, &replay->scratch))
            ->word = name;
        if (suggestion.best == NULL)
            return NOT_FOUND;
        index = name_table_find(&options->names, suggestion.best);
    }
    *set = type_everything(options->items[index].type);
    return index;
}

bool setting_override_options(Replay *replay)
{
    const size_t earlier = replay->findings.count;
    for (size_t i = 0; i < replay->overrides.option_count; i++) {
        const XmlAttribute *given = &replay->overrides.options[i];
        ValueSet set = {0};
        const size_t index = read_option(replay, NULL, given->name, given->value, &set);
        if (index != NOT_FOUND)
            state_set(replay->state, &replay->state->options[index], set, ORIGIN_STATED, 0);
    }
    return replay->findings.count == earlier;
}

static bool is_overridden(const Replay *replay, size_t index)
{
    const NameTable *names = &replay->state->rules->options.names;
    for (size_t i = 0; i < replay->overrides.option_count; i++)
        if (name_table_find(names, replay->overrides.options[i].name) == index)
            return true;
    return false;
}

void setting_read_option(Replay *replay, const XmlTag *tag)
{
    const char *name = field_text(tag, "name");
    const char *value = field_text(tag, "value");
    if (name == NULL || value == NULL)
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "an option is set with <option name=\"...\" value=\"...\"/>");
    if (name == NULL)
        return;
    ValueSet set = {0};
    const size_t index = read_option(replay, tag, name, value ? value : "?", &set);
    if (index != NOT_FOUND && !is_overridden(replay, index))
        state_set(replay->state, &replay->state->options[index], set, ORIGIN_STATED,
                  tag->position.line);
}

static bool find_order(Replay *replay, const XmlTag *tag, const OrderType **order)
{
    const Rules *rules = replay->state->rules;
    const char *name = field_text(tag, "order");
    *order = order_find(rules, name);
    if (name == NULL || *order != NULL)
        return true;
    field_refuse(&replay->findings, "unknown", tag, "order", "these rules have no order \"%s\"%s",
                 name, order_suggest(rules, name, &replay->scratch));
    return false;
}

/* Gives the roll's name as the rule set spells it. */
static bool find_roll(Replay *replay, const XmlTag *tag, const OrderType *only, const char **roll)
{
    const Rules *rules = replay->state->rules;
    const char *name = field_text(tag, "roll");
    if (name == NULL)
        return true;
    Suggestion suggestion = suggestion_for(name);
    for (size_t o = 0; o < rules->order_count; o++) {
        const OrderType *order = &rules->orders[o];
        for (size_t i = 0; (only == NULL || only == order) && i < order->roll_count; i++) {
            *roll = order->rolls[i].heading.id;
            if (name_equal(*roll, name))
                return true;
            suggestion_offer(&suggestion, *roll);
        }
    }
    field_refuse(&replay->findings, "unknown", tag, "roll", "%s no roll \"%s\"%s",
                 only != NULL ? "that order has" : "these rules have", name,
                 suggestion_text(&suggestion, &replay->scratch));
    return false;
}

static bool is_same_modifier(const StandingModifier *a, const StandingModifier *b)
{
    const bool same_roll = a->roll && b->roll ? name_equal(a->roll, b->roll) : a->roll == b->roll;
    return a->order == b->order && same_roll && name_equal(a->modifier.name, b->modifier.name);
}

/* Giving one again changes its value, so that the mud can dry. */
static void add_standing(Replay *replay, const XmlTag *tag, StandingModifier standing)
{
    for (size_t i = 0; i < replay->state->standing_count; i++) {
        if (is_same_modifier(&replay->state->standing[i], &standing)) {
            replay->state->standing[i].modifier.value = standing.modifier.value;
            return;
        }
    }
    if (replay->state->standing_count == MOST_STANDING_MODIFIERS ||
        strlen(standing.modifier.name) > LONGEST_NAME) {
        field_refuse(&replay->findings, "limit", tag, NULL,
                     "a game can have at most %d house modifiers, with names of at most %d bytes",
                     MOST_STANDING_MODIFIERS, LONGEST_NAME);
        replay->stopped = true;
        return;
    }
    standing.modifier.name = arena_string(&replay->arena, standing.modifier.name);
    *APPEND(&replay->arena, replay->state->standing, replay->state->standing_count) = standing;
}

void setting_read_modifier(Replay *replay, const XmlTag *tag)
{
    const size_t earlier = replay->findings.count;
    const Claim value = field_number(tag, "value", &replay->findings);
    const bool house = field_flag(tag, "house", &replay->findings) || !field_text(tag, "house");
    if (replay->findings.count > earlier)
        return;
    if (!value.given || !house) {
        field_refuse(&replay->findings, value.given ? "value" : "missing", tag, NULL,
                     "a modifier for the whole game is a house rule with a value, such as "
                     "<modifier name=\"mud\" value=\"-1\" house=\"yes\"/>");
        return;
    }
    const char *name = field_text(tag, "name");
    StandingModifier standing = {
        .modifier = {name && !field_is_open(name) ? name : "house rule", value.value}};
    if (find_order(replay, tag, &standing.order) &&
        find_roll(replay, tag, standing.order, &standing.roll))
        add_standing(replay, tag, standing);
}
