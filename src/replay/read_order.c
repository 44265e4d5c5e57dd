#include "replay/read_order.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "replay/read_attribute.h"
#include "replay/read_places.h"
#include "replay/read_rolls.h"
#include "replay/read_value.h"
#include "report/grammar.h"

#include <string.h>

typedef struct {
    State *state;
    const XmlTag *tag;
    const OrderType *played; /* NULL unless this is attempt_reread() */
    Attempt attempt;
    Diagnostics problems; /* of the part in hand */
    Arena *arena;
} OrderReader;

static const Diagnostic *take_problems(OrderReader *reader)
{
    const Diagnostic *first = reader->problems.first;
    reader->problems = (Diagnostics){.arena = reader->arena};
    return first;
}

static void read_heading(OrderReader *reader)
{
    const Rules *rules = reader->state->rules;
    const XmlTag *tag = reader->tag;
    Diagnostics *problems = &reader->problems;
    const char *type = field_text(tag, "type");
    Attempt *attempt = &reader->attempt;
    const bool house = field_flag(tag, "house", problems);
    *attempt = attempt_new(reader->state, (house ? order_find_by_id : order_find)(rules, type),
                           reader->arena);
    attempt->position = tag->position;
    attempt->locate = xml_attribute_position;
    attempt->admitted = field_flag(tag, "admitted", problems);
    attempt->house = house;
    if (!attempt->is_known)
        attempt->type = type != NULL ? type : "";
    if (!attempt->is_known && !attempt->house) {
        const char *advice = order_suggest(rules, attempt->type, reader->arena);
        if (type == NULL) {
            field_refuse(problems, "value", tag, NULL, "this order does not say its type%s",
                         advice);
        } else {
            field_refuse(problems, "unknown", tag, "type", "%s has no order \"%s\"%s",
                         rules->heading.id, type, advice);
            diagnostics_note(problems, "mark an order from outside the rules with house=\"yes\"");
        }
    }
    attempt->assume_nothing =
        field_choice(tag, "assume", ASSUME_NAMES, attempt->assume_nothing, problems);
}

static const Owner *read_side(OrderReader *reader)
{
    State *state = reader->state;
    const char *name = field_text(reader->tag, "side");
    if (name == NULL || field_is_open(name))
        return NULL;
    const Owner *side = side_named(state, name);
    if (side != NULL)
        return side;
    field_refuse(&reader->problems, "unknown", reader->tag, "side", "there is no side \"%s\"",
                 name);
    advise_on_owner(&reader->problems, state, OWNER_SIDE, name);
    return NULL;
}

static void read_unit(OrderReader *reader, size_t role, const char *name)
{
    const State *state = reader->state;
    const RoleHolders *holders = &reader->attempt.roles[role];
    const char *id = reader->attempt.order->roles[role].heading.id;
    Diagnostics *problems = &reader->problems;
    const Owner *unit = state_find(state, OWNER_UNIT, name);
    if (unit == NULL) {
        field_refuse(problems, "unknown", reader->tag, id, "there is no unit \"%s\"", name)->word =
            name;
        advise_on_owner(problems, state, OWNER_UNIT, name);
        if (state->unit_count == 0)
            return;
        diagnostics_note(problems, "if it is another unit, list it first, ");
        diagnostics_advise(problems, CITED_NEW_UNIT, name);
        diagnostics_continue(problems, ", or leave it unnamed");
        return;
    }
    for (size_t i = 0; i < holders->unit_count; i++) {
        if (holders->units[i] == unit->number) {
            field_refuse(problems, "value", reader->tag, id, "%s is listed twice", unit->name);
            return;
        }
    }
    attempt_add_unit(&reader->attempt, role, unit->number, reader->arena);
}

static void read_role(OrderReader *reader, size_t role)
{
    const OrderType *order = reader->attempt.order;
    const char *id = order->roles[role].heading.id;
    RoleHolders *holders = &reader->attempt.roles[role];
    const char *list = field_text(reader->tag, id);
    holders->filled |= list != NULL;
    if (list == NULL || field_is_open(list))
        return;
    /* A unit's own name may have a comma in it. */
    const Owner *only = state_find(reader->state, OWNER_UNIT, list);
    if (only != NULL) {
        attempt_add_unit(&reader->attempt, role, only->number, reader->arena);
        return;
    }
    for (const char *name = NULL; (name = field_next_item(&list, reader->arena)) != NULL;) {
        if (holders->unit_count == 1 && !order->roles[role].many) {
            field_refuse(&reader->problems, "value", reader->tag, id,
                         "a %s order has just one %s; write an order for each",
                         name_spoken(reader->arena, order->heading.id),
                         name_spoken(reader->arena, id));
            return;
        }
        if (holders->unit_count == MOST_IN_ROLE) {
            field_refuse(&reader->problems, "value", reader->tag, id,
                         "this list is longer than the %d units that Umpire can follow",
                         MOST_IN_ROLE);
            return;
        }
        read_unit(reader, role, name);
    }
}

static void read_parties(OrderReader *reader)
{
    Attempt *attempt = &reader->attempt;
    const Owner *side = read_side(reader);
    for (size_t r = 0; r < attempt->order->role_count; r++)
        read_role(reader, r);
    if (side == NULL)
        return;
    attempt->side = side->number;
    const RoleHolders *actors = &attempt->roles[0];
    const Owner *actor = actors->unit_count > 0 ? reader->state->units[actors->units[0]] : NULL;
    if (actor != NULL && actor->side != NULL && actor->side->team != side->team)
        field_refuse(&reader->problems, "value", reader->tag, "side",
                     "%s is listed under %s, not %s", actor->name, actor->side->name, side->name);
}

static bool has_name(const NameTable *table, const char *name)
{
    return name_table_find(table, name) != NOT_FOUND;
}

static const char *suggest_word(const OrderReader *reader, const char *name)
{
    const OrderType *order = reader->attempt.order;
    const Attributes *attributes = &reader->state->rules->attributes[OWNER_UNIT];
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < order->facts.count; i++)
        suggestion_offer(&suggestion, order->facts.items[i].heading.id);
    for (size_t r = 0; r < order->role_count; r++) {
        const char *role = order->roles[r].heading.id;
        suggestion_offer(&suggestion, role);
        for (size_t i = 0; i < attributes->count; i++)
            if (!attributes->items[i].automatic)
                suggestion_offer(&suggestion, arena_format(reader->arena, "%s.%s", role,
                                                           attributes->items[i].heading.id));
    }
    static const char *const own[] = {"side", "source", "house", "admitted", "assume"};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        suggestion_offer(&suggestion, own[i]);
    return suggestion_text(&suggestion, reader->arena);
}

static void refuse_word(OrderReader *reader, const char *name)
{
    const OrderType *order = reader->attempt.order;
    const Rules *rules = reader->state->rules;
    Diagnostics *problems = &reader->problems;
    field_refuse_name(problems, reader->tag, name, "a %s order has no \"%s\"",
                      name_spoken(reader->arena, order->heading.id), name);
    if (has_name(&rules->attributes[OWNER_UNIT].names, name)) {
        diagnostics_continue(problems, "; say whose it is, as in unit.%s", name);
    } else if (has_name(&order->result_names, name)) {
        diagnostics_continue(problems, "; a result goes inside the order, as <result %s=\"...\"/>",
                             name);
    } else if (has_name(&rules->options.names, name)) {
        diagnostics_continue(problems, "; an option goes before the order, ");
        diagnostics_advise(problems, CITED_OPTION, name);
    } else {
        diagnostics_continue(problems, "%s", suggest_word(reader, name));
    }
}

static bool read_value(OrderReader *reader, const XmlAttribute *written, const Type *type,
                       ValueSet *set)
{
    if (value_read(reader->state, type, written->value, false, set))
        return true;
    field_refuse(&reader->problems, type->kind == TYPE_NUMBER ? "value" : "unknown", reader->tag,
                 written->name, "%s cannot be \"%s\"", written->name, written->value);
    advise_on_value(&reader->problems, reader->state, type, written->value);
    return false;
}

/* "2, 3" gives each unit of the role its own value. Then `set` takes in them all. */
static bool read_values(OrderReader *reader, const XmlAttribute *written, const Type *type,
                        size_t role, ValueSet *set, const ValueSet **each)
{
    if (role == NOT_FOUND || !reader->attempt.order->roles[role].many || type_is_reference(type) ||
        strchr(written->value, ',') == NULL)
        return read_value(reader, written, type, set);
    const size_t wanted = reader->attempt.roles[role].unit_count;
    ValueSet *sets = NULL;
    ValueSet all = {0};
    size_t count = 0;
    XmlAttribute one = *written;
    for (const char *rest = written->value; (one.value = field_next_item(&rest, reader->arena));) {
        ValueSet *own = APPEND(reader->arena, sets, count);
        if (!read_value(reader, &one, type, own))
            return false;
        all = set_union(all, *own);
    }
    if (count != wanted || count == 0) {
        field_refuse(&reader->problems, "value", reader->tag, written->name,
                     "%s has %zu value%s, but %s names %zu unit%s; give one value for each, or one "
                     "for all",
                     written->name, count, plural(count),
                     reader->attempt.order->roles[role].heading.id, wanted, plural(wanted));
        return false;
    }
    *set = all;
    *each = sets;
    return true;
}

static void add_statement(OrderReader *reader, Statement statement)
{
    *APPEND(reader->arena, reader->attempt.statements, reader->attempt.statement_count) = statement;
}

/* ROLE.NAME, ROLE.side.NAME, side.NAME or turn.NAME. False if it is none of them. */
static bool read_statement(OrderReader *reader, const XmlAttribute *written, const char *dot)
{
    Attempt *attempt = &reader->attempt;
    const char *whose = arena_copy(reader->arena, written->name, (size_t)(dot - written->name));
    const char *name = dot + 1;
    Statement statement = {.owner = OWNER_UNIT,
                           .role = order_find_role(attempt->order, whose),
                           .word = written->name,
                           .text = written->value};
    if (statement.role != NOT_FOUND) {
        /* Speaking of an optional role shows that somebody had it. */
        attempt->roles[statement.role].filled = true;
        const char *second = strchr(name, '.');
        if (second != NULL) {
            if (!name_equal(arena_copy(reader->arena, name, (size_t)(second - name)), "side"))
                return false;
            statement.owner = OWNER_SIDE;
            name = second + 1;
        }
    } else if (name_equal(whose, "turn")) {
        statement.owner = OWNER_TURN;
    } else if (name_equal(whose, "side") && attempt->roles[0].filled) {
        statement.owner = OWNER_SIDE;
        statement.role = 0;
    } else {
        return false;
    }
    const Attributes *attributes = &reader->state->rules->attributes[statement.owner];
    statement.attribute = name_table_find(&attributes->names, name);
    if (statement.attribute == NOT_FOUND)
        return false;
    if (read_values(reader, written, attributes->items[statement.attribute].type,
                    statement.owner == OWNER_UNIT ? statement.role : NOT_FOUND, &statement.set,
                    &statement.each))
        add_statement(reader, statement);
    return true;
}

/* False if the order has no such word. */
static bool read_word(OrderReader *reader, const XmlAttribute *written)
{
    const OrderType *order = reader->attempt.order;
    if (grammar_attribute(grammar_form(ELEMENT_ORDER), written->name) != NULL)
        return strcmp(written->name, "target") != 0 ||
               order_find_role(order, "target") != NOT_FOUND;
    const char *dot = strchr(written->name, '.');
    if (dot != NULL)
        return read_statement(reader, written, dot) || reader->played != NULL;
    if (order_find_role(order, written->name) != NOT_FOUND)
        return true;
    const size_t fact = name_table_find(&order->facts.names, written->name);
    if (fact == NOT_FOUND)
        return reader->played != NULL && has_name(&reader->played->facts.names, written->name);
    const Attribute *rule = &order->facts.items[fact];
    read_values(reader, written, rule->type, fact_is_of_each(order->roles, rule) ? 0 : NOT_FOUND,
                &reader->attempt.facts[fact], &reader->attempt.facts_of_each[fact]);
    return true;
}

/* The attributes that are the rule set's words: flank="yes", unit.stands="2". */
static void read_words(OrderReader *reader)
{
    for (size_t i = 0; i < reader->tag->attribute_count; i++) {
        const XmlAttribute *written = &reader->tag->attributes[i];
        if (!read_word(reader, written) &&
            !is_board_word(&reader->attempt, reader->state, written->name, reader->arena))
            refuse_word(reader, written->name);
        if (reader->problems.count > 0)
            add_statement(reader, (Statement){.attribute = NOT_FOUND,
                                              .word = written->name,
                                              .problems = take_problems(reader)});
    }
}

static void read_order(OrderReader *reader, const XmlNode *element, const Diagnostic *problems)
{
    Attempt *attempt = &reader->attempt;
    reader->problems.arena = reader->arena;
    diagnostics_copy_all(&reader->problems, problems);
    read_heading(reader);
    read_parties(reader);
    attempt->problems = take_problems(reader);
    if (attempt->is_known) {
        read_words(reader);
        read_rolls(attempt, reader->state, element, reader->played != NULL, &reader->problems);
        attempt->roll_problems = take_problems(reader);
    }
    if (reader->state->board != NULL)
        read_board_words(attempt, reader->state, reader->tag, reader->arena);
}

Attempt attempt_read(State *state, const XmlNode *element, const Diagnostic *problems, Arena *arena)
{
    OrderReader reader = {.state = state, .tag = &element->tag, .arena = arena};
    read_order(&reader, element, problems);
    return reader.attempt;
}

Attempt attempt_reread(State *state, const XmlNode *element, const OrderType *played, Arena *arena)
{
    OrderReader reader = {.state = state, .tag = &element->tag, .played = played, .arena = arena};
    read_order(&reader, element, NULL);
    /* The other rules may drive nobody back. */
    for (size_t r = 0; r < reader.attempt.order->role_count; r++)
        reader.attempt.roles[r].retreat = (StatedCell){0};
    return reader.attempt;
}
