#include "rules/compile/throw.h"

#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/dice.h"

#include <string.h>

bool throw_is_reading(const XmlNode *node)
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

static bool has_face(const Die *die, Value value)
{
    for (size_t i = 0; i < die->face_count; i++)
        if (die->faces[i].value == value)
            return true;
    return false;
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
    if (number_parse(text, &face) &&
        (fixed ? has_face(&loader->dice[die], face) : face >= -MOST_SIDES && face <= MOST_SIDES))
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

void throw_compile(Roll *roll, Item item, Items contents)
{
    compile_dice(roll, item);
    Reading *readings = ARENA_NEW(item.scope->loader->arena, Reading, roll->reading_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        const bool keeps = node_is(child.node, "keep");
        if (!keeps && !throw_is_reading(child.node))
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
