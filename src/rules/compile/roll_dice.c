/* Which dice a roll throws: its own, <with>, <keep>, <reroll> and <explode>. */
#include "rules/compile/roll.h"

#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"
#include "rules/compile/declare.h"

#include <string.h>

enum { MOST_WORKED_OUT_SIDES = 100 };

typedef struct {
    MoreDice *items;
    size_t count;
} Kinds;

/* "d6", "2d6" or "3 fate". Its die is NULL if it is none of those. */
static MoreDice read_kind(Loader *loader, const char *text, Spot spot)
{
    const size_t digits = strspn(text, " 0123456789");
    int number = 1;
    if (digits > strspn(text, " ") && !number_parse_bytes(text, digits, &number))
        number = MOST_DICE + 1;
    size_t die = dice_find(loader, text + digits);
    if (die == NOT_FOUND && text[digits] == 'd')
        die = dice_find(loader, text + digits + 1);
    return (MoreDice){build_number(loader, number), dice_use(loader, die, spot)};
}

static void check_number_of_dice(Item item, const char *attribute, const Expr *number)
{
    if (expr_is_fixed(number) && (number->value < 0 || number->value > MOST_DICE))
        scope_fail(item.scope, spot_of(item.node, attribute), "a roll has from 0 to %d dice",
                   MOST_DICE);
}

static void read_dice(Kinds *kinds, Item item)
{
    Loader *loader = item.scope->loader;
    const char *text = node_get(item.node, "dice");
    const Spot spot = spot_of(item.node, "dice");
    /* A die of the rule set's own may have a plus in its name. */
    const bool is_one = read_kind(loader, text, spot).die != NULL || strchr(text, '+') == NULL;
    const Words pieces = is_one ? (Words){&(Word){text, 0}, 1} : loader_split(loader, text, "+");
    bool all_are_dice = pieces.count > 0;
    for (size_t i = 0; i < pieces.count; i++) {
        const MoreDice kind = read_kind(loader, pieces.items[i].text, spot);
        *APPEND(loader->arena, kinds->items, kinds->count) = kind;
        all_are_dice = all_are_dice && kind.die != NULL;
        check_number_of_dice(item, "dice", kind.number);
    }
    if (!all_are_dice)
        scope_fail(item.scope, spot,
                   "\"%s\" names no dice; write d6, 2d6, d8+d6 or the id of a <die>, or work them "
                   "out with \"number\" and \"die\"%s",
                   text, is_one ? "" : ". A number that is added is a <modifier>");
}

/* Chooses among the plain dice that it could name. Any other number gives an unknown die. */
static const Expr *die_with_sides(Item item)
{
    Loader *loader = item.scope->loader;
    const Expr *sides = compile_attribute(item.scope, item.node, "sides", &NUMBER_TYPE);
    if (sides == NULL)
        return NULL;
    const bool is_fixed = expr_is_fixed(sides);
    const Value low = is_fixed ? sides->value : sides->type->low;
    const Value high = is_fixed ? sides->value : sides->type->high;
    const Value fewest = low > 2 ? low : 2;
    const Value most = high < MOST_WORKED_OUT_SIDES ? high : MOST_WORKED_OUT_SIDES;
    if (fewest > most)
        return scope_fail(item.scope, spot_of(item.node, "sides"),
                          "a die whose size is worked out has from 2 to %d sides",
                          MOST_WORKED_OUT_SIDES);
    const size_t count = (size_t)(most - fewest) + 2;
    const Expr **operands = ARENA_NEW(&loader->scratch, const Expr *, count);
    operands[0] = sides;
    for (size_t i = 1; i < count; i++) {
        const char *name = arena_format(&loader->scratch, "d%d", fewest + (Value)i - 1);
        operands[i] = build_constant(loader, &DIE_TYPE, (Value)dice_find(loader, name));
    }
    const Expr choice = {.kind = EXPR_SELECT, .type = &DIE_TYPE, .value = fewest};
    return is_fixed ? operands[1] : build_expr(loader, choice, operands, count);
}

/* Of a <roll> or a <with>. */
static void add_kinds(Kinds *kinds, Item item)
{
    Loader *loader = item.scope->loader;
    const XmlNode *node = item.node;
    if (!loader_at_most_one(loader, node, "dice die sides") ||
        !loader_at_most_one(loader, node, "dice number"))
        return;
    if (node_get(node, "dice") != NULL) {
        read_dice(kinds, item);
    } else if (node_get(node, "die") == NULL && node_get(node, "sides") == NULL) {
        scope_fail(item.scope, spot_of(node, NULL),
                   "<%s> needs its dice, as in dice=\"2d6\", or number=\"2\" die=\"d6\"",
                   node->tag.name);
    } else {
        MoreDice kind;
        kind.die = node_get(node, "die") ? compile_attribute(item.scope, node, "die", &DIE_TYPE)
                                         : die_with_sides(item);
        kind.number = node_get(node, "number")
                          ? compile_attribute(item.scope, node, "number", &NUMBER_TYPE)
                          : build_number(loader, 1);
        check_number_of_dice(item, "number", kind.number);
        *APPEND(loader->arena, kinds->items, kinds->count) = kind;
    }
}

static void compile_kinds(Roll *roll, const Declaration *origin)
{
    Loader *loader = origin->item.scope->loader;
    Kinds kinds = {0};
    if (node_get(origin->item.node, "deck") != NULL) {
        draw_compile(roll, origin->item);
        *APPEND(loader->arena, kinds.items, kinds.count) = (MoreDice){roll->number, roll->die};
    } else {
        add_kinds(&kinds, origin->item);
    }
    for (size_t i = 0; i < origin->contents.count; i++) {
        const Item child = origin->contents.items[i];
        if (!node_is(child.node, "with"))
            continue;
        size_t first = kinds.count;
        add_kinds(&kinds, child);
        for (const Expr *when = compile_when(child); first < kinds.count; first++)
            kinds.items[first].number = build_amount_if(loader, when, kinds.items[first].number);
    }
    if (kinds.count == 0)
        return;
    roll->number = kinds.items[0].number;
    roll->die = kinds.items[0].die;
    roll->with = kinds.items + 1;
    roll->with_count = kinds.count - 1;
}

const char *roll_which_end(Item item)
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
    const char *end = roll_which_end(item);
    if (roll->keep != NULL)
        scope_fail(item.scope, spot_of(item.node, NULL), "a roll can have only one <keep>");
    if (end == NULL)
        return;
    roll->keep_lowest = name_equal(end, "lowest");
    roll->keep = compile_attribute(item.scope, item.node, end, &NUMBER_TYPE);
    check_number_of_dice(item, end, roll->keep);
}

/* Its one die, or NOT_FOUND if that is worked out or there are several kinds. */
static size_t fixed_die(const Roll *roll)
{
    return expr_is_fixed(roll->die) && roll->with_count == 0 ? (size_t)roll->die->value : NOT_FOUND;
}

static bool read_face(Loader *loader, const Roll *roll, const char *text, FaceName *face)
{
    const size_t die = fixed_die(roll);
    *face = (FaceName){0};
    if (dice_find_face(loader, die, text, &face->value)) {
        if (roll_needs_face_names(roll, loader->dice, loader->die_count))
            face->name = arena_string(loader->arena, text);
        return true;
    }
    if (!number_parse(text, &face->value))
        return false;
    for (size_t i = 0; die != NOT_FOUND && i < loader->dice[die].face_count; i++)
        if (loader->dice[die].faces[i].value == face->value)
            return true;
    return die == NOT_FOUND && face->value >= -MOST_SIDES && face->value <= MOST_SIDES;
}

FaceNames roll_faces(const Roll *roll, Item item, const char *attribute)
{
    Loader *loader = item.scope->loader;
    const char *text = node_get(item.node, attribute);
    if (text == NULL)
        return (FaceNames){0};
    const Words list = loader_list(loader, text);
    FaceName *faces = ARENA_NEW(loader->arena, FaceName, list.count + 1);
    /* One face may have a space in its name. */
    if (read_face(loader, roll, text, faces))
        return (FaceNames){faces, 1};
    if (list.count == 0)
        scope_fail(item.scope, spot_of(item.node, attribute), "the die has no face \"%s\"", text);
    for (size_t i = 0; i < list.count; i++)
        if (!read_face(loader, roll, list.items[i].text, &faces[i]))
            scope_fail(item.scope, spot_in(item.node, attribute, list.items[i].offset),
                       "the die has no face \"%s\"", list.items[i].text);
    return (FaceNames){faces, list.count};
}

static size_t find_unless(size_t index, Item item)
{
    const char *name = node_get(item.node, "unless");
    if (name == NULL)
        return NOT_FOUND;
    const Roll *roll = &item.scope->draft->rolls[index];
    const size_t reading = roll_find_reading(roll, name);
    if (reading != NOT_FOUND)
        roll_need_reading(item.scope, index, reading, spot_of(item.node, "unless"));
    if (reading != NOT_FOUND && roll->readings[reading].kind == READING_COUNT)
        return reading;
    scope_fail(item.scope, spot_of(item.node, "unless"),
               "\"unless\" names a <count> of this roll, and the dice that it does not count are "
               "thrown again; this roll has no such count as \"%s\"",
               name);
    return NOT_FOUND;
}

static ThrowAgain compile_again(size_t index, Item item)
{
    Loader *loader = item.scope->loader;
    Roll *roll = &item.scope->draft->rolls[index];
    ThrowAgain again = {.heading = scope_heading(item.scope, item.node),
                        .explodes = node_is(item.node, "explode"),
                        .when = compile_when(item),
                        .faces = roll_faces(roll, item, "face"),
                        .unless = find_unless(index, item)};
    compile_bounds(item, &again.from, &again.to);
    const bool has_edge = again.from != NULL || again.to != NULL;
    const int tests = has_edge + (again.faces.count > 0) + (node_get(item.node, "unless") != NULL);
    if (loader->fault_count == 0 && (tests > 1 || (tests == 0 && !again.explodes)))
        scope_fail(item.scope, spot_of(item.node, NULL),
                   "<%s> says which dice in one way: by face=\"1\", by a score such as "
                   "below=\"4\"%s",
                   item.node->tag.name,
                   again.explodes ? ", or by neither for the highest face"
                                  : ", or by unless=\"hits\" for those that a count leaves out");
    if (!again.explodes)
        return again;
    const Explosion explosion =
        node_flag(item.node, "extra", false) ? EXPLOSION_ADDS_DICE : EXPLOSION_ADDS_ON;
    if (roll->explosion != EXPLOSION_NONE && roll->explosion != explosion)
        scope_fail(item.scope, spot_of(item.node, NULL),
                   "in one roll, either every <explode> has extra=\"yes\" or none has");
    roll->explosion = explosion;
    return again;
}

void roll_compile_dice(Draft *draft, size_t index)
{
    const Declaration *origin = &draft->roll_origins.items[index];
    Roll *roll = &draft->rolls[index];
    compile_kinds(roll, origin);
    ThrowAgain *agains = NULL;
    for (size_t i = 0, reading = 0; i < origin->contents.count; i++) {
        const Item child = origin->contents.items[i];
        const bool keeps = node_is(child.node, "keep");
        if (child.guard != NULL && (keeps || node_is_reading(child.node)))
            scope_fail(child.scope, spot_of(child.node, NULL), "<%s> cannot come under a <case>",
                       child.node->tag.name);
        if (keeps || node_is(child.node, "with"))
            heading_take_marks(&roll->dice_marks, scope_heading(child.scope, child.node));
        if (keeps) {
            compile_keep(roll, child);
        } else if (node_is(child.node, "running")) {
            roll_need_reading(child.scope, index, reading, spot_of(child.node, "id"));
        } else if (node_is(child.node, "reroll") || node_is(child.node, "explode")) {
            const ThrowAgain again = compile_again(index, child);
            *APPEND(draft->loader->arena, agains, roll->again_count) = again;
            roll->agains = agains;
        }
        reading += node_is_reading(child.node);
    }
}
