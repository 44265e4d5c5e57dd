/* <roll>: what it throws, and how its dice are read. Its bands are compiled as a result. */
#include "rules/compile/step.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"
#include "rules/compile/declare.h"

#include <string.h>

#define IN_ROLL "modifier keep count pick band otherwise outcome case.roll table cap natural"

static const RuleForm FORMS[] = {
    {"roll",
     "id! dice number= die= deck when= by favours about table+ bonus= against= complete? values "
     "harms "
     "worth",
     IN_ROLL,
     "A throw of dice. [dice] Such as d6 or 2d6. [number] How many dice. [die] Which die. "
     "[deck] The deck or bag that it draws from, in place of dice. "
     "[by] The role that throws it. [bonus] The net, if it is not the sum of the modifiers. "
     "[against] The total required, where there are no bands. [complete] No if the rule book has "
     "more modifiers than these."},
    {"keep", "highest= lowest=", "",
     "How many dice make the sum. [highest] How many of the highest. "
     "[lowest] How many of the lowest."},
    {"count", "id! " BOUNDS " always never face", "",
     "How many dice reach a score, each with the net added. [always] A natural face that always "
     "counts. [never] A natural face that never counts. [face] The one natural face to count."},
    {"pick", "id! highest lowest", "",
     "One die, by its rank. [highest] Its rank from the top, from 1. "
     "[lowest] Its rank from the bottom, from 1."},
    {"case.roll", "when=! table+", "modifier band otherwise case.roll table cap natural",
     "Adds its condition to the modifiers and bands inside."},
    {"table", "id! of table+", IN_ROLL,
     "What a roll holds, written once and used by name. Inside a roll, it is for that roll alone."},
};

static bool is_reading(const XmlNode *node)
{
    return node_is(node, "count") || node_is(node, "pick");
}

/* "d6", "2d6" or "3 fate". */
static void read_dice(Roll *roll, Item item)
{
    Loader *loader = item.scope->loader;
    const char *text = node_get(item.node, "dice");
    const size_t digits = strspn(text, " 0123456789");
    int number = 1;
    if (digits > strspn(text, " ") && !number_parse_bytes(text, digits, &number))
        number = MOST_DICE + 1;
    size_t die = dice_find(loader, text + digits);
    if (die == NOT_FOUND && text[digits] == 'd')
        die = dice_find(loader, text + digits + 1);
    if (die == NOT_FOUND)
        scope_fail(
            item.scope, spot_of(item.node, "dice"),
            "\"%s\" names no dice; write d6, 2d6 or the id of a <die>, or work them out with "
            "\"number\" and \"die\"",
            text);
    roll->number = build_number(loader, number);
    roll->die = die != NOT_FOUND ? build_constant(loader, &DIE_TYPE, (Value)die) : NULL;
}

static void check_number_of_dice(Item item, const char *attribute, const Expr *number)
{
    if (number != NULL && number->kind == EXPR_CONSTANT && value_is_plain(number->value) &&
        (number->value < 0 || number->value > MOST_DICE))
        scope_fail(item.scope, spot_of(item.node, attribute), "a roll has from 0 to %d dice",
                   MOST_DICE);
}

static void compile_dice(Roll *roll, Item item)
{
    Loader *loader = item.scope->loader;
    const XmlNode *node = item.node;
    if (!loader_at_most_one(loader, node, "dice die") ||
        !loader_at_most_one(loader, node, "dice number"))
        return;
    if (node_get(node, "dice") != NULL) {
        read_dice(roll, item);
    } else if (node_get(node, "die") == NULL) {
        scope_fail(item.scope, spot_of(node, NULL),
                   "<roll> needs its dice, as in dice=\"2d6\", or number=\"2\" die=\"d6\"");
    } else {
        roll->die = compile_attribute(item.scope, node, "die", &DIE_TYPE);
        roll->number = node_get(node, "number")
                           ? compile_attribute(item.scope, node, "number", &NUMBER_TYPE)
                           : build_number(loader, 1);
    }
    check_number_of_dice(item, node_get(node, "dice") ? "dice" : "number", roll->number);
}

/* "highest" or "lowest", whichever the element has; NULL after a report. */
static const char *which_end(Item item)
{
    if (!loader_at_most_one(item.scope->loader, item.node, "highest lowest"))
        return NULL;
    const char *end = node_get(item.node, "lowest") ? "lowest" : "highest";
    if (node_get(item.node, end) != NULL)
        return end;
    scope_fail(item.scope, spot_of(item.node, NULL), "<%s> needs \"highest\" or \"lowest\"",
               item.node->tag.name);
    return NULL;
}

static void compile_keep(Roll *roll, Item item)
{
    const char *end = which_end(item);
    if (roll->keep != NULL)
        scope_fail(item.scope, spot_of(item.node, NULL), "a roll can have only one <keep>");
    if (end == NULL)
        return;
    roll->keep_lowest = name_equal(end, "lowest");
    roll->keep = compile_attribute(item.scope, item.node, end, &NUMBER_TYPE);
    check_number_of_dice(item, end, roll->keep);
}

static Value read_face(const Roll *roll, Item item, const char *attribute)
{
    const Loader *loader = item.scope->loader;
    const char *text = node_get(item.node, attribute);
    const bool fixed =
        roll->die != NULL && roll->die->kind == EXPR_CONSTANT && value_is_plain(roll->die->value);
    const size_t die = fixed ? (size_t)roll->die->value : NOT_FOUND;
    Value face = VALUE_NONE;
    if (text == NULL || dice_find_face(loader, die, text, &face))
        return face;
    const bool is_number = number_parse(text, &face);
    if (is_number && !fixed && face >= -MOST_SIDES && face <= MOST_SIDES)
        return face;
    for (size_t i = 0; is_number && fixed && i < loader->dice[die].face_count; i++)
        if (loader->dice[die].faces[i].value == face)
            return face;
    scope_fail(item.scope, spot_of(item.node, attribute), "the die has no face \"%s\"", text);
    return VALUE_NONE;
}

static void compile_count(const Roll *roll, Item item, Reading *reading)
{
    Loader *loader = item.scope->loader;
    reading->always = read_face(roll, item, "always");
    reading->never = read_face(roll, item, "never");
    reading->natural = node_get(item.node, "face") != NULL;
    if (!reading->natural)
        compile_bounds(item, &reading->from, &reading->to);
    else if (loader_at_most_one(loader, item.node, "face from to above below"))
        reading->from = reading->to = build_number(loader, read_face(roll, item, "face"));
}

static void compile_pick(Item item, Reading *reading)
{
    const char *end = which_end(item);
    int rank = 1;
    if (end == NULL || !loader_number(item.scope->loader, spot_of(item.node, end),
                                      node_get(item.node, end), 1, MOST_DICE, &rank))
        return;
    reading->kind = name_equal(end, "lowest") ? READING_LOWEST : READING_HIGHEST;
    reading->rank = (size_t)rank;
}

/* The roll already has a reading, with only its heading, for each one in `contents`. */
static void compile_throw(Roll *roll, Item item, Items contents)
{
    (node_get(item.node, "deck") ? draw_compile : compile_dice)(roll, item);
    Reading *readings = ARENA_NEW(item.scope->loader->arena, Reading, roll->reading_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        const bool keeps = node_is(child.node, "keep");
        if (!keeps && !is_reading(child.node))
            continue;
        if (child.guard != NULL)
            scope_fail(child.scope, spot_of(child.node, NULL), "<%s> cannot come under a <case>",
                       child.node->tag.name);
        if (keeps) {
            compile_keep(roll, child);
            continue;
        }
        Reading *reading = &readings[count];
        *reading =
            (Reading){roll->readings[count++].heading, .always = VALUE_NONE, .never = VALUE_NONE};
        if (node_is(child.node, "count"))
            compile_count(roll, child, reading);
        else
            compile_pick(child, reading);
    }
    roll->readings = readings;
}

static const char *const PART_NAMES[] = {
    [ROLL_MADE] = "made", [ROLL_PLUSES] = "pluses", [ROLL_MINUSES] = "minuses",
    [ROLL_NET] = "net",   [ROLL_SUM] = "sum",       [ROLL_TOTAL] = "total"};

static size_t find_part(const char *name)
{
    for (size_t part = 0; part < COUNT_OF(PART_NAMES); part++)
        if (name_equal(PART_NAMES[part], name))
            return part;
    return NOT_FOUND;
}

static size_t find_reading(const Roll *roll, const char *name)
{
    for (size_t i = 0; i < roll->reading_count; i++)
        if (name_equal(roll->readings[i].heading.id, name))
            return i;
    return NOT_FOUND;
}

/* Gives the order the roll, and a result of the same name if it has bands. */
static void declare_roll(Draft *draft, Item item)
{
    Loader *loader = draft->loader;
    if (!declarations_add(loader, &draft->roll_origins, item))
        return;
    const size_t index = draft->order.roll_count;
    const Items contents = items_of(item.scope, item.node);
    draft->roll_origins.items[index].contents = contents;
    Roll *roll = APPEND(loader->arena, draft->rolls, draft->order.roll_count);
    *roll = (Roll){
        .heading = loader_heading(item.node),
        .complete = node_flag(item.node, "complete", true),
        .by = term_role_in(item.scope, item.node, "by", 0),
        .favours = term_role_in(item.scope, item.node, "favours", NOT_FOUND),
        .result = name_table_find(&draft->result_origins.names, node_id(item.node)),
    };
    /* Only the names of its readings, so that they can be found before they are compiled. */
    Reading *readings = NULL;
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        const char *id = node_id(child.node);
        if (!is_reading(child.node))
            continue;
        if (find_part(id) != NOT_FOUND || find_reading(roll, id) != NOT_FOUND)
            loader_fail_twice(loader, child.node, NULL);
        APPEND(loader->arena, readings, roll->reading_count)->heading =
            scope_heading(child.scope, child.node);
        roll->readings = readings;
    }
    draw_declare(roll, item, contents);
    result_declare_for_roll(draft, index);
}

static void need(const Scope *reader, size_t index, Stage stage, Spot spot)
{
    Declaration *origin = &reader->draft->roll_origins.items[index];
    Roll *roll = &reader->draft->rolls[index];
    ScopeVisit visit;
    if (!scope_begin_visit(reader, origin, stage, spot, &visit))
        return;
    if (stage == STAGE_WHEN) {
        roll->when = compile_when(origin->item);
    } else if (stage == STAGE_MODIFIERS) {
        modifiers_compile(reader->loader, roll, origin->contents);
    } else if (stage == STAGE_NET) {
        need(reader, index, STAGE_MODIFIERS, spot);
        roll->bonus =
            compile_attribute(origin->item.scope, origin->item.node, "bonus", &NUMBER_TYPE);
        caps_compile(roll, origin->contents);
    } else {
        need(reader, index, STAGE_WHEN, spot);
        need(reader, index, STAGE_NET, spot);
        compile_throw(roll, origin->item, origin->contents);
    }
    scope_end_visit(reader, &visit);
}

/* A roll's bands are one of the results, and they come first. */
static void compile_rolls(Draft *draft)
{
    results_compile(draft);
    for (size_t index = 0; index < draft->order.roll_count; index++) {
        const Item item = draft->roll_origins.items[index].item;
        need(item.scope, index, STAGE_DICE, spot_of(item.node, "id"));
        if (draft->rolls[index].draw != NULL && draft->rolls[index].draw->is_one_card)
            draw_read_card(item.scope, index, spot_of(item.node, "id"));
        draft->rolls[index].against =
            compile_attribute(item.scope, item.node, "against", &NUMBER_TYPE);
        /* Only a result keeps this, but a roll that has none must still name a real role. */
        term_role_in(item.scope, item.node, "about", NOT_FOUND);
    }
}

static const Expr *read_part(const Scope *scope, Expr model, Spot spot)
{
    static const Stage stages[] = {
        [ROLL_MADE] = STAGE_WHEN,         [ROLL_PLUSES] = STAGE_MODIFIERS,
        [ROLL_MINUSES] = STAGE_MODIFIERS, [ROLL_NET] = STAGE_NET,
        [ROLL_SUM] = STAGE_DICE,          [ROLL_TOTAL] = STAGE_DICE,
        [ROLL_READING] = STAGE_DICE};
    need(scope, model.index, stages[model.part], spot);
    model.kind = EXPR_ROLL;
    model.type = model.part == ROLL_MADE ? &YES_NO_TYPE : &NUMBER_TYPE;
    return build_expr(scope->loader, model, NULL, 0);
}

const Expr *roll_read(const Scope *scope, size_t index, RollPart part, Spot spot)
{
    return read_part(scope, (Expr){.index = index, .part = part}, spot);
}

bool roll_has_part(const Draft *draft, size_t index, const char *name)
{
    return find_part(name) != NOT_FOUND || find_reading(&draft->rolls[index], name) != NOT_FOUND ||
           draw_find_card(&draft->rolls[index], name) != NOT_FOUND;
}

const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member)
{
    const size_t part = find_part(member->name);
    if (part != NOT_FOUND)
        return roll_read(scope, index, (RollPart)part, syntax_start(member));
    const Roll *roll = &scope->draft->rolls[index];
    const size_t reading = find_reading(roll, member->name);
    if (reading == NOT_FOUND)
        return draw_read_count(scope, index, draw_find_card(roll, member->name),
                               syntax_start(member));
    return read_part(scope, (Expr){.index = index, .part = ROLL_READING, .reading = reading},
                     syntax_start(member));
}

const Expr *roll_refuse_part(const Scope *scope, size_t index, const Syntax *member)
{
    const Roll *roll = &scope->draft->rolls[index];
    if (scope->draft->roll_origins.items[index].contents.broken)
        return NULL;
    Suggestion suggestion = suggestion_for(member->name);
    for (size_t i = 0; i < roll->reading_count; i++)
        if (*roll->readings[i].heading.id != '\0')
            suggestion_offer(&suggestion, roll->readings[i].heading.id);
    for (size_t k = 0; roll->draw != NULL && k < roll->draw->deck->card_count; k++)
        suggestion_offer(&suggestion, roll->draw->deck->cards[k].name);
    for (size_t part = 0; part < COUNT_OF(PART_NAMES); part++)
        suggestion_offer(&suggestion, PART_NAMES[part]);
    return scope_fail(scope, member->spot, "the roll \"%s\" has no \"%s\"%s", roll->heading.id,
                      member->name, suggestion_text(&suggestion, &scope->loader->scratch));
}

const StepCompiler ROLL_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "case.order"},
                                    .declare = declare_roll, .compile_declared = compile_rolls};
