/* An order's rolls, results and choices, in the order written. Where the two sides do the same
 * thing, it is told once, to "your unit". */
#include "sheet/sections.h"

#include "rules/load/node.h"
#include "write/article.h"

#include <string.h>

enum { MOST_READINGS_OF_OPTION = 3 };

/* A roll, a result, or both under one name. */
typedef struct {
    const Heading *heading;
    const Roll *roll;
    const Result *result;
    size_t side; /* the role whose step it is, or NOT_FOUND */
    size_t twin; /* the target's step, for one of the unit's; or NOT_FOUND */
    const char *stem;
} OrderStep;

typedef struct {
    OrderStep *items;
    size_t count;
} OrderSteps;

static void gather_steps(OrderSteps *steps, const Scene *scene, const XmlNode *parent)
{
    const OrderType *order = scene->order;
    for (const XmlNode *node = parent->first_child; node != NULL; node = node->next) {
        OrderStep step = {.twin = NOT_FOUND};
        if (node_is(node, "roll")) {
            step.roll = &order->rolls[name_table_find(&order->roll_names, node_id(node))];
            step.heading = &step.roll->heading;
            step.side = step.roll->by;
            const size_t result = step.roll->result;
            const Position at = step.heading->position;
            if (result != NOT_FOUND &&
                order->results[result].heading.position.source == at.source &&
                order->results[result].heading.position.offset == at.offset)
                step.result = &order->results[result];
        } else if (node_is(node, "result") || node_is(node, "choice")) {
            step.result = &order->results[name_table_find(&order->result_names, node_id(node))];
            step.heading = &step.result->heading;
            step.side = step.result->about;
        } else if (node_is(node, "case")) {
            gather_steps(steps, scene, node);
        }
        if (step.heading != NULL)
            *APPEND(scene->arena, steps->items, steps->count) = step;
    }
}

/* What follows the first word: "effect" of "attacker_effect". */
static const char *stem_of(const OrderStep *step, Arena *arena)
{
    const char *space = strchr(name_spoken(arena, step->heading->id), ' ');
    return space ? space + 1 : "";
}

/* Pairs the steps, one of each side's, that alone have some stem. */
static void find_twins(Scene *scene, OrderSteps steps)
{
    const size_t target = order_find_role(scene->order, "target");
    Twins *twins = NULL;
    for (size_t i = 0; i < steps.count; i++)
        steps.items[i].stem = stem_of(&steps.items[i], scene->arena);
    for (size_t i = 0; i < steps.count && target != NOT_FOUND; i++) {
        OrderStep *ours = &steps.items[i];
        size_t alike = 0;
        size_t other = NOT_FOUND;
        for (size_t j = 0; j < steps.count && ours->side == 0; j++) {
            const OrderStep *theirs = &steps.items[j];
            if (j != i && !ours->roll == !theirs->roll && name_equal(ours->stem, theirs->stem) &&
                theirs->side != NOT_FOUND) {
                alike++;
                other = j;
            }
        }
        if (alike != 1 || steps.items[other].side != target)
            continue;
        ours->twin = other;
        *APPEND(scene->arena, twins, scene->twin_count) =
            (Twins){{ours->heading->id, steps.items[other].heading->id}, ours->stem};
    }
    scene->twins = twins;
}

static const Expr *when_of(const Scene *scene, const OrderStep *step)
{
    return step->roll ? fold_roll_when(scene, (size_t)(step->roll - scene->order->rolls))
                      : fold_result_when(scene, (size_t)(step->result - scene->order->results));
}

static const char *chooser_words(const Scene *scene, const Expr *chooser)
{
    if (chooser->kind != EXPR_IF)
        return name_owner(scene, (size_t)chooser->value);
    return arena_format(
        scene->arena, "%s if %s, otherwise %s", chooser_words(scene, chooser->operands[1]),
        english_condition(scene, chooser->operands[0]), chooser_words(scene, chooser->operands[2]));
}

/* Is this the test by which `among` allows a face? It then names the rolls, the last one first. */
static bool add_rolls_chosen_among(Text *text, const Scene *scene, const Expr *when)
{
    const Expr *test = when->kind == EXPR_IF ? when->operands[1] : when;
    const Expr *count = test->kind == EXPR_BELOW ? test->operands[1] : test;
    if (count->kind != EXPR_ROLL || count->part != ROLL_READING ||
        !scene->order->rolls[count->index].readings[count->reading].for_choice)
        return false;
    text_add(text, name_step(scene, scene->order->rolls[count->index].heading.id, "roll"));
    if (when->kind != EXPR_IF)
        return true;
    text_add(text, " or, if that was not made, in ");
    return add_rolls_chosen_among(text, scene, when->operands[2]);
}

static void add_choice(Panel *panel, const Scene *scene, const Result *result)
{
    Arena *arena = scene->arena;
    Passages allowed = {0};
    for (const Band *band = result->bands; band < END_OF(result->bands, result->band_count);
         band++) {
        const Expr *when = fold_condition(scene, band->when);
        Text text = text_new(arena);
        text_add(&text, "any face showing in ");
        if (band->when == NULL || !add_rolls_chosen_among(&text, scene, band->when)) {
            if (expr_never_holds(when))
                continue;
            text = text_new(arena);
            const bool has_edge = band->from != NULL || band->to != NULL;
            text_add(&text, band->choice_count == 1
                                ? name_value(scene, result->type, *band->choices)
                                : english_values(scene, result->type));
            if (has_edge)
                text_format(&text, ", so long as that is %s",
                            english_range(scene, fold(scene, band->from), fold(scene, band->to)));
            if (!expr_is(when, 1))
                text_format(&text, ", if %s", english_condition(scene, when));
        }
        passages_add(&allowed,
                     (Passage){.text = marked(text_string(&text), marks_of(&band->heading), arena)},
                     arena);
    }
    panel_list(
        panel,
        arena_format(arena, "Chosen by %s", chooser_words(scene, fold(scene, result->chooser))),
        allowed);
}

static void add_formula(Panel *panel, const Scene *scene, const Result *result, Passage name)
{
    Arena *arena = scene->arena;
    const Expr *value = fold(scene, result->value);
    const Expr leaf = {.kind = EXPR_RESULT,
                       .type = result->type,
                       .index = (size_t)(result - scene->order->results)};
    if (result->type->kind == TYPE_YES_NO && result->outcome_count > 0 &&
        result->about != NOT_FOUND)
        name.lead = marked(capitalised(name_statement(scene, &leaf, true), arena),
                           marks_of(&result->heading), arena);
    if (name.note != NULL && reads_bookkeeping(scene, value) && result->type->kind != TYPE_NUMBER)
        panel_say(panel, name.lead, prose_lowered(name.note, arena));
    else
        add_value(panel, scene, name, value);
}

static const char *circumstances(const Scene *scene, const OrderStep *step)
{
    Text text = text_new(scene->arena);
    const Expr *when = when_of(scene, step);
    if (step->roll != NULL && step->roll->by != 0 && step->roll->by != scene->own)
        text_format(&text, "by %s", name_owner(scene, step->roll->by));
    if (!expr_is(when, 1)) {
        text_separate(&text, ", ");
        text_format(&text, "if %s", english_condition(scene, when));
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

static void add_result(Panel *panel, const Scene *scene, const OrderStep *step, const char *title)
{
    Arena *arena = scene->arena;
    const Result *result = step->result;
    const char *when = circumstances(scene, step);
    const char *description = description_of(step->heading, arena);
    if (result->kind == RESULT_FORMULA || result->kind == RESULT_REPORTED) {
        const Passage name = {.lead = when ? arena_format(arena, "%s, %s", title, when) : title,
                              .note = description};
        const size_t first = panel->part_count;
        if (result->kind == RESULT_FORMULA)
            add_formula(panel, scene, result, name);
        else
            panel_add(panel, PART_SENTENCE,
                      (Passage){name.lead,
                                arena_format(arena, "from your rule book: %s",
                                             english_values(scene, result->type)),
                                name.note});
        panel->parts[first].stands_apart = true;
        return;
    }
    panel_add(panel, PART_STEP, (Passage){.lead = title, .note = when});
    if (description != NULL)
        panel_say(panel, NULL, description);
    if (result->kind == RESULT_CHOICE) {
        add_choice(panel, scene, result);
        return;
    }
    if (result->value != NULL)
        add_value(panel, scene, (Passage){.lead = "Total"}, fold(scene, result->value));
    add_bands(panel, scene, result, NULL);
}

/* Modifiers are left out of a step that is only being compared, since twins may differ in those. */
typedef enum { FOR_COMPARING, FOR_THE_SHEET } Telling;

static void add_step(Panel *panel, const Scene *scene, const OrderStep *step, const char *name,
                     const Roll *twin, Telling telling)
{
    Arena *arena = scene->arena;
    const Roll *roll = step->roll;
    Heading heading = *step->heading;
    if (roll != NULL)
        heading_take_marks(&heading, roll->dice_marks);
    Marks marks = marks_of(&heading);
    if (roll == NULL && step->result->kind == RESULT_FORMULA)
        marks = marks_with(scene, marks, step->result->value);
    if (roll != NULL)
        marks = marks_with(scene, marks_with(scene, marks, roll->bonus), roll->number);
    const char *title = marked(name, marks, arena);
    if (roll == NULL) {
        add_result(panel, scene, step, title);
        return;
    }
    const char *dice = roll->draw ? NULL : dice_in_short(scene, roll);
    panel_add(panel, PART_STEP,
              (Passage){title, dice && twin ? arena_format(arena, "%s each", dice) : dice,
                        circumstances(scene, step)});
    if (step->heading->text != NULL)
        panel_say(panel, NULL, step->heading->text);
    add_throw(panel, scene, roll);
    if (telling == FOR_THE_SHEET)
        add_modifiers(panel, scene, roll, twin);
    if (!roll->complete)
        panel_add(panel, PART_SENTENCE, (Passage){.note = "Your rule book has further modifiers"});
    add_readings(panel, scene, roll);
    if (step->result != NULL && step->result->kind == RESULT_BANDS)
        add_bands(panel, scene, step->result, roll);
}

static const char *as_told_to(const Scene *scene, const OrderStep *step)
{
    Scene own = *scene;
    own.own = step->side;
    Panel panel = {.arena = scene->arena};
    Mention *before = *scene->mentions;
    add_step(&panel, &own, step, "", NULL, FOR_COMPARING);
    /* A formula's name may stand for something else in the twin. */
    for (const Mention *named = *scene->mentions; named != before; named = named->earlier)
        panel_say(&panel, NULL, named->words);
    *scene->mentions = before;
    return panel_plain(&panel);
}

static bool is_named_for_role(const Scene *scene, const OrderStep *step)
{
    return step->roll == NULL && order_has_role(scene->order, step->heading->id);
}

static const char *title_for_one(const Scene *scene, const OrderStep *step)
{
    return is_named_for_role(scene, step) ? arena_format(scene->arena, "Result for the %s",
                                                         name_of(step->heading, scene->arena))
                                          : title_of(step->heading, scene->arena);
}

static const char *title_for_both(const Scene *scene, const OrderStep *ours,
                                  const OrderStep *theirs)
{
    Arena *arena = scene->arena;
    if (is_named_for_role(scene, ours))
        return "Result for each side";
    if (*ours->stem != '\0')
        return capitalised(ours->stem, arena);
    return arena_format(arena, "%s and %s", title_of(ours->heading, arena),
                        name_of(theirs->heading, arena));
}

/* Tells the steps from `first` up to `end`, and any twins that they have. */
static bool add_run(Panel *panel, const Scene *scene, OrderSteps steps, size_t first, size_t end)
{
    bool *is_told = ARENA_NEW(scene->arena, bool, steps.count);
    bool has_twins = false;
    for (size_t i = first; i < end; i++) {
        size_t ours = i;
        for (size_t j = first; j < end; j++)
            ours = steps.items[j].twin == i ? j : ours;
        const OrderStep *step = &steps.items[ours];
        if (is_told[i] || expr_never_holds(when_of(scene, &steps.items[i])))
            continue;
        const OrderStep *twin =
            step->twin >= first && step->twin < end ? &steps.items[step->twin] : NULL;
        if (twin != NULL && strcmp(as_told_to(scene, step), as_told_to(scene, twin)) == 0) {
            Scene own = *scene;
            own.own = 0;
            add_step(panel, &own, step, title_for_both(scene, step, twin), twin->roll,
                     FOR_THE_SHEET);
            is_told[ours] = is_told[step->twin] = has_twins = true;
        } else {
            add_step(panel, scene, &steps.items[i], title_for_one(scene, &steps.items[i]), NULL,
                     FOR_THE_SHEET);
        }
    }
    return has_twins;
}

/* An option that is not set, and that picks between a few ways of playing this step; or NULL. */
static const Expr *open_option_of(const Scene *scene, const OrderStep *step)
{
    Exprs leaves = {0};
    for (size_t i = 0; step->roll != NULL && i < step->roll->modifier_count; i++)
        expr_add_leaves(&leaves, fold(scene, step->roll->modifiers[i].when), scene->arena);
    for (size_t i = 0; step->result != NULL && i < step->result->band_count; i++)
        expr_add_leaves(&leaves, fold(scene, step->result->bands[i].when), scene->arena);
    if (step->result != NULL)
        expr_add_leaves(&leaves, fold(scene, step->result->value), scene->arena);
    for (size_t i = 0; i < leaves.count; i++)
        if (expr_is_blank(scene, leaves.items[i]) && leaves.items[i]->type->kind == TYPE_WORD &&
            leaves.items[i]->type->high < MOST_READINGS_OF_OPTION)
            return leaves.items[i];
    return NULL;
}

static Scene supposing_option(const Scene *scene, size_t option, Value value)
{
    const size_t count = scene->making->rules->options.count;
    Value *options = ARENA_NEW(scene->arena, Value, count);
    memcpy(options, scene->options, count * sizeof *options);
    options[option] = value;
    Scene supposed = scene_new(scene->making, scene->order, options);
    supposed.twins = scene->twins;
    supposed.twin_count = scene->twin_count;
    return supposed;
}

/* Once for each value of the option. */
static bool add_run_each_way(Panel *panel, const Scene *scene, OrderSteps steps, size_t first,
                             size_t end)
{
    const Expr *option = open_option_of(scene, &steps.items[first]);
    bool has_twins = false;
    for (Value value = 0; value <= option->type->high; value++) {
        const Scene supposed =
            supposing_option(scene, scene->order->references[option->index].index, value);
        panel_add(panel, PART_ALTERNATIVE,
                  (Passage){.lead = arena_format(
                                scene->arena, "%s %s is %s", value == 0 ? "If" : "Or, if",
                                name_leaf(scene, option), name_value(scene, option->type, value))});
        has_twins |= add_run(panel, &supposed, steps, first, end);
        add_mentions(panel, &supposed);
    }
    if (end < steps.count)
        panel_add(panel, PART_ALTERNATIVE, (Passage){.lead = "Then, either way"});
    return has_twins;
}

bool add_steps(Panel *panel, Scene *scene)
{
    OrderSteps steps = {0};
    gather_steps(&steps, scene,
                 node_child(scene->making->rules->tree, "order", scene->order->heading.id));
    find_twins(scene, steps);
    bool has_twins = false;
    for (size_t first = 0, end = 0; first < steps.count; first = end) {
        const Expr *option = open_option_of(scene, &steps.items[first]);
        for (end = first + 1; end < steps.count; end++) {
            const Expr *next = open_option_of(scene, &steps.items[end]);
            if (next == NULL || option == NULL ? next != option : !expr_same(next, option))
                break;
        }
        has_twins |= (option ? add_run_each_way : add_run)(panel, scene, steps, first, end);
    }
    return has_twins;
}
