/* <choice>: a result that a player picks from among those allowed. */
#include "rules/compile/step.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"
#include "rules/harm.h"

#include <string.h>

/* Best play nests one search inside another for each. */
enum { MOST_CHOICES_IN_ORDER = 50 };

static const RuleForm FORMS[] = {
    {"choice", "id! when= by= about among values usual= harms worth", "allow outcome",
     "A result that a player chooses, having seen the rolls that are written above it. "
     "[by] The role that chooses, or an \"if\" between roles. [among] Rolls: any face showing in "
     "the last of them that was made. [usual] What players choose. Without it, they play their "
     "best by worth."},
    {"allow", "value " BOUNDS " when=", "",
     "Something that may be chosen. [value] One value; without it, any within the bounds."},
};

static void declare_choice(Draft *draft, Item item)
{
    size_t earlier = 0;
    for (size_t r = 0; r < draft->order.result_count; r++)
        earlier += draft->results[r].kind == RESULT_CHOICE;
    if (earlier == MOST_CHOICES_IN_ORDER)
        scope_fail(item.scope, spot_of(item.node, NULL), "an order can have at most %d choices",
                   MOST_CHOICES_IN_ORDER);
    Result *result = result_declare(draft, item, items_of(item.scope, item.node));
    if (result == NULL)
        return;
    result->kind = RESULT_CHOICE;
    result->rolls_above = draft->order.roll_count;
}

static const Expr *compile_chooser(const Scope *scope, const Syntax *syntax)
{
    Loader *loader = scope->loader;
    if (syntax == NULL)
        return NULL;
    if (syntax->kind == SYNTAX_IF) {
        const Expr *condition = compile_as(scope, syntax->operands[0], &YES_NO_TYPE);
        const Expr *then = compile_chooser(scope, syntax->operands[1]);
        return build_if(loader, &NUMBER_TYPE, condition, then,
                        compile_chooser(scope, syntax->operands[2]));
    }
    if (syntax->kind != SYNTAX_NAME)
        return scope_fail(scope, syntax_start(syntax),
                          "\"by\" is a role, such as target, or \"if ... then unit else target\"");
    const size_t role = term_role(scope, syntax->name, syntax->spot);
    return role == NOT_FOUND ? NULL : build_number(loader, (Value)role);
}

/* The rolls that `among` names. They all throw the same die. */
typedef struct {
    size_t *rolls;
    size_t count;
    size_t die;
} Among;

static bool add_roll(Among *among, Item item, Word name)
{
    const Scope *scope = item.scope;
    const Spot spot = spot_in(item.node, "among", name.offset);
    const size_t roll = name_table_find(&scope->draft->roll_origins.names, name.text);
    if (roll == NOT_FOUND) {
        Suggestion suggestion = suggestion_for(name.text);
        for (size_t r = 0; r < scope->draft->order.roll_count; r++)
            suggestion_offer(&suggestion, scope->draft->rolls[r].heading.id);
        scope_fail(scope, spot, "there is no roll \"%s\"%s", name.text,
                   suggestion_text(&suggestion, &scope->loader->scratch));
        return false;
    }
    const size_t faults = scope->loader->fault_count;
    roll_read(scope, roll, ROLL_SUM, spot);
    const Expr *die = scope->draft->rolls[roll].die;
    if (die == NULL || scope->loader->fault_count > faults)
        return false;
    if (die->kind != EXPR_CONSTANT || !value_is_plain(die->value) ||
        scope->draft->rolls[roll].with_count > 0 ||
        (among->count > 0 && among->die != (size_t)die->value)) {
        scope_fail(scope, spot,
                   "\"among\" needs rolls that always throw one kind of die; for others, give each "
                   "value an <allow> with its condition");
        return false;
    }
    among->die = (size_t)die->value;
    *APPEND(&scope->loader->scratch, among->rolls, among->count) = roll;
    return true;
}

/* How many of a roll's dice show a face. The roll gains a reading for it, which has no name. */
static const Expr *count_showing(const Scope *scope, size_t index, const Face *face)
{
    Loader *loader = scope->loader;
    Roll *roll = &scope->draft->rolls[index];
    size_t reading = 0;
    while (reading < roll->reading_count &&
           !(roll->readings[reading].for_choice &&
             roll->readings[reading].faces.items->value == face->value &&
             roll->readings[reading].faces.items->name == face->name))
        reading++;
    if (reading == roll->reading_count) {
        Reading *readings = ARENA_NEW(loader->arena, Reading, ++roll->reading_count);
        for (size_t i = 0; i < reading; i++)
            readings[i] = roll->readings[i];
        FaceName *name = ARENA_NEW(loader->arena, FaceName, 1);
        *name = (FaceName){face->name, face->value};
        readings[reading] = (Reading){.heading = {.id = "", .position = roll->heading.position},
                                      .kind = READING_COUNT,
                                      .faces = {name, 1},
                                      .for_choice = true};
        roll->readings = readings;
    }
    const Expr count = {.kind = EXPR_ROLL,
                        .type = &NUMBER_TYPE,
                        .index = index,
                        .part = ROLL_READING,
                        .reading = reading};
    return build_expr(loader, count, NULL, 0);
}

static const Expr *is_showing(Item item, const Among *among, const Face *face)
{
    Loader *loader = item.scope->loader;
    const Expr *showing = NULL;
    for (size_t i = 0; i < among->count; i++) {
        const size_t roll = among->rolls[i];
        const Expr *here = build_binary(loader, EXPR_BELOW, build_number(loader, 0),
                                        count_showing(item.scope, roll, face));
        const Expr *made = roll_read(item.scope, roll, ROLL_MADE, spot_of(item.node, "among"));
        showing = i == 0 ? here : build_if(loader, &YES_NO_TYPE, made, here, showing);
    }
    return showing;
}

static const char *face_word(Loader *loader, const Face *face)
{
    return face->name != NULL ? face->name : arena_format(loader->arena, "%d", face->value);
}

static const Type *type_of(Item item, Items contents, const Among *among)
{
    Loader *loader = item.scope->loader;
    Type *words = declare_words(loader);
    for (size_t i = 0; among->count > 0 && i < loader->dice[among->die].face_count; i++)
        declare_word(loader, words, face_word(loader, &loader->dice[among->die].faces[i]));
    for (size_t i = 0; i < contents.count; i++) {
        const XmlNode *child = contents.items[i].node;
        if (node_is(child, "allow") && node_get(child, "value") != NULL)
            declare_word(loader, words, node_get(child, "value"));
    }
    return words->high < 0 || node_get(item.node, "values") != NULL
               ? declare_type(loader, item.node)
               : result_type_of_words(loader, words);
}

static Band band_of_one(Item item, Value value)
{
    Value *only = ARENA_NEW(item.scope->loader->arena, Value, 1);
    *only = value;
    return (Band){
        .heading = scope_heading(item.scope, item.node), .choices = only, .choice_count = 1};
}

/* In the order of `values`, which for yes and no may be either. */
static Band band_of_all(const Type *type, Item item, const char *listed)
{
    Loader *loader = item.scope->loader;
    const size_t count = (size_t)(type->high - type->low) + 1;
    const bool yes_first = type->kind == TYPE_YES_NO && listed != NULL &&
                           name_equal(loader_list(loader, listed).items[0].text, "yes");
    Value *values = ARENA_NEW(loader->arena, Value, count);
    for (size_t i = 0; i < count; i++)
        values[i] = yes_first ? type->high - (Value)i : type->low + (Value)i;
    return (Band){
        .heading = scope_heading(item.scope, item.node), .choices = values, .choice_count = count};
}

static Band compile_allow(const Result *result, Item item, const char *listed)
{
    const char *text = node_get(item.node, "value");
    Band band = text == NULL
                    ? band_of_all(result->type, item, listed)
                    : band_of_one(item, result_read_value(result, item.scope,
                                                          spot_of(item.node, "value"), text));
    if (node_get(item.node, "id") == NULL)
        band.heading.id = result->heading.id;
    band.when = compile_when(item);
    compile_bounds(item, &band.from, &band.to);
    if ((band.from != NULL || band.to != NULL) && result->type->kind != TYPE_NUMBER)
        scope_fail(
            item.scope, spot_of(item.node, NULL),
            "only a choice of a number has bounds; give the <choice> values such as \"0..6\"");
    return band;
}

static void compile_allowed(Result *result, Item item, Items contents, const Among *among)
{
    Loader *loader = item.scope->loader;
    const char *listed = node_get(item.node, "values");
    Band *bands = NULL;
    for (size_t i = 0; among->count > 0 && i < loader->dice[among->die].face_count; i++) {
        const Face *face = &loader->dice[among->die].faces[i];
        Band band =
            band_of_one(item, result_read_value(result, item.scope, spot_of(item.node, "values"),
                                                face_word(loader, face)));
        band.when = is_showing(item, among, face);
        *APPEND(loader->arena, bands, result->band_count) = band;
    }
    for (size_t i = 0; i < contents.count; i++)
        if (node_is(contents.items[i].node, "allow")) {
            const Band band = compile_allow(result, contents.items[i], listed);
            *APPEND(loader->arena, bands, result->band_count) = band;
        }
    if (bands == NULL)
        *APPEND(loader->arena, bands, result->band_count) = band_of_all(result->type, item, listed);
    result->bands = bands;
}

void choice_compile(Result *result, Item item, Items contents)
{
    const Scope *scope = item.scope;
    Loader *loader = scope->loader;
    Among among = {0};
    const Words names = loader_list(loader, node_get(item.node, "among"));
    for (size_t i = 0; i < names.count; i++)
        if (!add_roll(&among, item, names.items[i]))
            return;
    const Type *type = type_of(item, contents, &among);
    if (type == NULL)
        return;
    if (type->high - type->low >= MOST_TO_CHOOSE_FROM) {
        scope_fail(scope, spot_of(item.node, NULL), "a choice can have at most %d values",
                   MOST_TO_CHOOSE_FROM);
        return;
    }
    result->type = type;
    result->when = compile_when(item);
    result->chooser = node_get(item.node, "by") != NULL
                          ? compile_chooser(scope, syntax_parse(loader, item.node, "by"))
                          : build_number(loader, 0);
    result->usual = compile_attribute(scope, item.node, "usual", type);
    compile_allowed(result, item, contents, &among);
}

/* Best play must know whose loss each harm is, and only "unit" and "target" go without saying. */
static void check_sides(Item item)
{
    const Draft *draft = item.scope->draft;
    if (node_get(item.node, "usual") != NULL)
        return;
    for (size_t role = 1; role < draft->order.role_count; role++) {
        const char *id = draft->roles[role].heading.id;
        const XmlNode *node = node_child(draft->node, "role", id);
        if (role_is_target(&draft->roles[role]) || node == NULL || node_get(node, "friendly"))
            continue;
        for (size_t r = 0; r < draft->order.result_count; r++)
            if (result_can_harm(&draft->results[r], role) && draft->results[r].type != NULL)
                scope_fail(item.scope, spot_of(node, NULL),
                           "to play the choice \"%s\", say whether \"%s\" is on the unit's side: "
                           "add friendly=\"yes\" or friendly=\"no\"",
                           node_id(item.node), id);
    }
}

const StepCompiler CHOICE_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "case.order"},
                                      .declare = declare_choice, .compile = check_sides};
