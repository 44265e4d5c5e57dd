/* The attributes of an <order> that are the rule set's words: flank="yes", unit.stands="2". */
#include "judge/participants.h"

#include "base/suggestion.h"
#include "judge/board_before.h"
#include "judge/doubt.h"
#include "replay/read_attribute.h"
#include "report/grammar.h"
#include "xml/tag.h"

#include <string.h>

static void offer_attributes(const Judging *judging, const char *prefix, OwnerKind kind,
                             Suggestion *suggestion)
{
    const Attributes *attributes = &judging->judge->state->rules->attributes[kind];
    for (size_t i = 0; i < attributes->count; i++)
        if (!attributes->items[i].automatic)
            suggestion_offer(suggestion, arena_format(judging->arena, "%s.%s", prefix,
                                                      attributes->items[i].heading.id));
}

static const char *advice_on_word(const Judging *judging, const char *name)
{
    const OrderType *order = judging->order;
    const Rules *rules = judging->judge->state->rules;
    if (name_table_find(&rules->attributes[OWNER_UNIT].names, name) != NOT_FOUND)
        return arena_format(judging->arena, "; say whose it is, as in unit.%s", name);
    if (name_table_find(&order->result_names, name) != NOT_FOUND)
        return arena_format(judging->arena,
                            "; a result goes inside the order, as <result %s=\"...\"/>", name);
    if (name_table_find(&rules->options.names, name) != NOT_FOUND)
        return arena_format(
            judging->arena,
            "; an option goes before the order, as <option name=\"%s\" value=\"...\"/>", name);
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < order->facts.count; i++)
        suggestion_offer(&suggestion, order->facts.items[i].heading.id);
    for (size_t r = 0; r < order->role_count; r++) {
        suggestion_offer(&suggestion, order->roles[r].heading.id);
        offer_attributes(judging, order->roles[r].heading.id, OWNER_UNIT, &suggestion);
    }
    static const char *const own[] = {"side", "source", "house", "admitted", "assume"};
    for (size_t i = 0; i < sizeof own / sizeof own[0]; i++)
        suggestion_offer(&suggestion, own[i]);
    return suggestion_text(&suggestion, judging->arena);
}

static void refuse_word(const Judging *judging, const char *name)
{
    diagnostics_add(judging->findings, SEVERITY_UNREADABLE, "unknown",
                    xml_attribute_position(judging->tag->position, name),
                    "a %s order has no \"%s\"%s",
                    name_spoken(judging->arena, judging->order->heading.id), name,
                    advice_on_word(judging, name));
}

static bool read_value(const Judging *judging, const XmlAttribute *written, const Type *type,
                       ValueSet *set)
{
    const char *advice = "";
    if (state_read(judging->judge->state, type, written->value, false, set, &advice,
                   judging->arena))
        return true;
    field_refuse(judging->findings, type->kind == TYPE_NUMBER ? "value" : "unknown", judging->tag,
                 written->name, "%s cannot be \"%s\"%s", written->name, written->value, advice);
    return false;
}

static void compare_with_replay(const Judging *judging, const XmlAttribute *written, Owner *owner,
                                size_t index, ValueSet set)
{
    State *state = judging->judge->state;
    const Attribute *attribute = &state->rules->attributes[owner->kind].items[index];
    const Belief belief = state_belief(state, owner, index);
    if (is_changed_at_will(attribute))
        return;
    if (attribute->written && owner->side != NULL && !set_equal(belief.likely, set))
        doubt_totals(state, owner->side);
    if (!attribute->written || belief.origin == ORIGIN_DEFAULT ||
        belief.origin == ORIGIN_INFERRED || !set_is_empty(set_intersection(belief.possible, set)))
        return;
    diagnostics_add(judging->findings, SEVERITY_WARNING, "state",
                    xml_attribute_position(judging->tag->position, written->name),
                    "this gives %s %s=\"%s\", but line %zu left it at %s", owner->name,
                    attribute->heading.id, written->value, belief.line,
                    state_show(state, attribute->type, belief.likely, judging->arena));
    diagnostics_note(judging->findings, "the replay goes on with the report's word; if something "
                                        "happened in between, record it with <change>");
}

static void state_attribute(Judging *judging, const XmlAttribute *written, Owner *owner,
                            size_t index, ValueSet set)
{
    const bool measured = judging->participants->view != NULL &&
                          board_compare_attribute(judging, written->name, owner, index, set);
    if (owner->id != NULL) {
        if (!measured)
            compare_with_replay(judging, written, owner, index, set);
        doubt_dependents(judging->judge->state, owner, index, set, judging->tag->position.line);
        *APPEND(judging->arena, judging->stated, judging->stated_count) =
            (StatedAttribute){owner, index};
    }
    state_set(judging->judge->state, &owner->attributes[index], set, ORIGIN_STATED,
              judging->tag->position.line);
}

/* False if `name` is not one of their attributes. */
static bool state_of_all(Judging *judging, const XmlAttribute *written, const Party *owners,
                         OwnerKind kind, const char *name)
{
    const Attributes *attributes = &judging->judge->state->rules->attributes[kind];
    const size_t index = name_table_find(&attributes->names, name);
    if (index == NOT_FOUND)
        return false;
    ValueSet set;
    if (read_value(judging, written, attributes->items[index].type, &set))
        for (size_t i = 0; i < owners->count; i++)
            state_attribute(judging, written, owners->units[i], index, set);
    return true;
}

static bool state_of_side(Judging *judging, const XmlAttribute *written, const Party *party,
                          const char *name)
{
    if (party->count == 0)
        return false;
    Owner *unit = party->units[0];
    if (unit->side == NULL && unit->id == NULL)
        unit->side = state_nameless(judging->judge->state, OWNER_SIDE, "its side", judging->arena);
    return state_of_all(judging, written, &(Party){&unit->side, unit->side != NULL}, OWNER_SIDE,
                        name);
}

/* Speaking of an optional role shows that somebody had it. */
static const Party *party_spoken_of(const Judging *judging, size_t role)
{
    Party *party = &judging->participants->parties[role];
    if (party->count == 0) {
        const char *id = name_spoken(judging->arena, judging->order->roles[role].heading.id);
        *APPEND(judging->arena, party->units, party->count) =
            state_nameless(judging->judge->state, OWNER_UNIT,
                           arena_format(judging->arena, "the %s", id), judging->arena);
    }
    return party;
}

static bool read_dotted(Judging *judging, const XmlAttribute *written, const char *dot)
{
    const char *whose = arena_copy(judging->arena, written->name, (size_t)(dot - written->name));
    const size_t role = order_find_role(judging->order, whose);
    if (role == NOT_FOUND && name_equal(whose, "turn"))
        return state_of_all(judging, written, &(Party){&judging->judge->state->turn, 1}, OWNER_TURN,
                            dot + 1);
    if (role == NOT_FOUND)
        return name_equal(whose, "side") &&
               state_of_side(judging, written, &judging->participants->parties[0], dot + 1);
    const Party *party = party_spoken_of(judging, role);
    const char *second = strchr(dot + 1, '.');
    if (second == NULL)
        return state_of_all(judging, written, party, OWNER_UNIT, dot + 1);
    return name_equal(arena_copy(judging->arena, dot + 1, (size_t)(second - dot - 1)), "side") &&
           state_of_side(judging, written, party, second + 1);
}

static bool read_word(Judging *judging, const XmlAttribute *written)
{
    const OrderType *order = judging->order;
    if (grammar_attribute(grammar_form(ELEMENT_ORDER), written->name) != NULL)
        return !name_is(written->name, "target") || order_find_role(order, "target") != NOT_FOUND;
    const char *dot = strchr(written->name, '.');
    if (dot != NULL)
        return read_dotted(judging, written, dot);
    if (order_find_role(order, written->name) != NOT_FOUND)
        return true;
    const size_t fact = name_table_find(&order->facts.names, written->name);
    if (fact == NOT_FOUND)
        return false;
    read_value(judging, written, order->facts.items[fact].type, &judging->facts[fact]);
    return true;
}

void read_statements(Judging *judging)
{
    judging->facts = ARENA_NEW(judging->arena, ValueSet, judging->order->facts.count);
    for (size_t i = 0; i < judging->tag->attribute_count; i++)
        if (!read_word(judging, &judging->tag->attributes[i]) &&
            !board_has_word(judging, judging->tag->attributes[i].name))
            refuse_word(judging, judging->tag->attributes[i].name);
}
