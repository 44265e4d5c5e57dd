/* <cap> and <natural>: the two ways of limiting what a roll's modifiers can do. */
#include "rules/compile/step.h"

#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"

static const RuleForm FORMS[] = {
    {"cap", "from= to= when=", "",
     "Keeps the net modifier within bounds. [from] The least that it can be. "
     "[to] The most that it can be."},
    {"natural", "face! result! when=", "",
     "A score on the dice alone that gives a result, whatever the modifiers. "
     "[face] The face, or the sum of several dice, or a range such as 2-3."},
};

/* The tighter of `edge`, which may be NULL, and the one that the element gives. */
static const Expr *tighten(const Expr *edge, Item item, const char *attribute, ExprKind tighter)
{
    Loader *loader = item.scope->loader;
    if (node_get(item.node, attribute) == NULL)
        return edge;
    const Expr *own = compile_attribute(item.scope, item.node, attribute, &NUMBER_TYPE);
    const Expr *when = compile_when(item);
    const Value loose = tighter == EXPR_MAX ? -VALUE_LIMIT : VALUE_LIMIT;
    if (when != NULL)
        own = build_if(loader, &NUMBER_TYPE, when, own, build_number(loader, loose));
    return edge != NULL ? build_binary(loader, tighter, edge, own) : own;
}

void caps_compile(Roll *roll, Items contents)
{
    for (size_t i = 0; i < contents.count; i++) {
        const Item item = contents.items[i];
        if (!node_is(item.node, "cap"))
            continue;
        if (node_get(item.node, "from") == NULL && node_get(item.node, "to") == NULL)
            scope_fail(item.scope, spot_of(item.node, NULL),
                       "<cap> needs \"from\" or \"to\", as in from=\"-2\" to=\"+1\"");
        heading_take_marks(&roll->cap_marks, scope_heading(item.scope, item.node));
        roll->least_net = tighten(roll->least_net, item, "from", EXPR_MAX);
        roll->most_net = tighten(roll->most_net, item, "to", EXPR_MIN);
        if (expr_is_fixed(roll->least_net) && expr_is_fixed(roll->most_net) &&
            roll->least_net->value > roll->most_net->value)
            scope_fail(item.scope, spot_of(item.node, NULL),
                       "a cap runs from the lower number to the higher, and %+d is above %+d",
                       roll->least_net->value, roll->most_net->value);
    }
}

/* The roll is one die, which is thrown again and added on at this face and no other. */
static bool explodes_only_on(const Roll *roll, const Die *dice, Value face)
{
    if (roll->explosion != EXPLOSION_ADDS_ON || roll->with_count > 0 || !expr_is_fixed(roll->die) ||
        !expr_is_fixed(roll->number) || roll->number->value != 1)
        return false;
    for (size_t i = 0; i < roll->again_count; i++) {
        const ThrowAgain *again = &roll->agains[i];
        if (again->explodes && (again->from != NULL || again->to != NULL ||
                                again->unless != NOT_FOUND || again->faces.count > 1))
            return false;
        if (again->explodes && again->faces.count == 1 && again->faces.items[0].value != face)
            return false;
    }
    const Die *die = &dice[roll->die->value];
    return die->faces[0].value >= 0 && die->faces[die->face_count - 1].value == face;
}

void natural_compile(Result *result, Band *band, Item item)
{
    Loader *loader = item.scope->loader;
    if (result->roll == NOT_FOUND) {
        scope_fail(item.scope, spot_of(item.node, NULL),
                   "a <natural> needs the dice of one roll, and \"%s\" is not on a roll's total",
                   result->heading.id);
        return;
    }
    const Spot spot = spot_of(item.node, "face");
    result->natural = roll_read(item.scope, result->roll, ROLL_SUM, spot);
    const Roll *roll = &item.scope->draft->rolls[result->roll];
    const char *text = node_get(item.node, "face");
    Natural *natural = ARENA_NEW(loader->arena, Natural, 1);
    band->natural = natural;
    const size_t die = expr_is_fixed(roll->die) ? (size_t)roll->die->value : NOT_FOUND;
    if (dice_find_face(loader, die, text, &natural->low)) {
        natural->high = natural->low;
    } else if (!number_parse_range(text, &natural->low, &natural->high) ||
               natural->low < -VALUE_LIMIT || natural->high > VALUE_LIMIT) {
        scope_fail(item.scope, spot, "the die has no face \"%s\"", text);
        return;
    }
    natural->goes_on = explodes_only_on(roll, loader->dice, natural->high);
    Value least = 0;
    Value most = 0;
    if (!roll_sum_range(roll, loader->dice, &least, &most)) {
        natural->is_high =
            natural->low > 2; /* with no telling the dice, 1 and 2 are the low ones */
        return;
    }
    if (natural->low < least || natural->high > most)
        scope_fail(item.scope, spot, "the dice of this roll come to %d to %d, and never to %d",
                   least, most, natural->low < least ? natural->low : natural->high);
    natural->is_high = natural->low + natural->high > least + most;
}

void naturals_refuse(Items contents)
{
    for (size_t i = 0; i < contents.count; i++)
        if (node_is(contents.items[i].node, "natural"))
            scope_fail(contents.items[i].scope, spot_of(contents.items[i].node, NULL),
                       "a <natural> overrules bands, and there are none here; put it with the "
                       "bands, or give a <count> its always=\"6\" or never=\"1\"");
}

/* Its roll compiles a cap with the net, and its result a natural with the bands. */
const StepCompiler LIMIT_COMPILER = {.forms = FORMS, .form_count = COUNT_OF(FORMS)};
