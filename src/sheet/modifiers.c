/* A roll's table of modifiers, and how they come to its net. */
#include "sheet/sections.h"

#include <string.h>

enum { MOST_ROWS_FOR_ONE = 4, MOST_COLUMNS = 12, LONG_CONDITION = 9 };

typedef struct {
    const char *amount;
    Passage words;
    const char *exactly; /* the amount and the condition, whatever the description says */
} Line;

typedef struct {
    Line *items;
    size_t count;
    Marks said;  /* on the roll, and so not on each line */
    Panel grids; /* for those that take too many lines */
} Lines;

/* Words that may not be used must not call for an explanation of the names in them. */
static const char *tentative_condition(const Scene *scene, const Expr *when)
{
    Mention *before = *scene->mentions;
    const char *words = english_condition(scene, when);
    *scene->mentions = before;
    return words;
}

static bool speaks_of(const Scene *scene, const char *description, const Expr *condition)
{
    const char *words = tentative_condition(scene, condition);
    Exprs leaves = {0};
    expr_add_leaves(&leaves, condition, scene->arena);
    for (size_t i = 0; i < leaves.count; i++) {
        const Attribute *attribute = scene_attribute(scene, leaves.items[i]);
        if (attribute != NULL)
            words = arena_format(scene->arena, "%s %s %s", words, attribute->heading.id,
                                 attribute->heading.text ? attribute->heading.text : "");
    }
    return prose_shares_a_word(description, words, scene->arena);
}

/* A description may state the condition, or only remark on it. It is taken to state it if it has
 * its numbers and a telling word of each of its parts. A condition over several units is so hard
 * to read that one word will do. */
static bool states_condition(const Scene *scene, const char *description, const Expr *when)
{
    if (expr_has_loop(when))
        return speaks_of(scene, description, when);
    const Exprs parts = expr_chain(when, when->kind == EXPR_OR ? EXPR_OR : EXPR_AND, scene->arena);
    for (size_t i = 0; i < parts.count; i++)
        if (!speaks_of(scene, description, parts.items[i]))
            return false;
    return !text_lacks_number(description, when, scene->arena);
}

static bool reads_option(const Scene *scene, const Expr *expr)
{
    for (size_t i = 0; expr != NULL && i < expr->operand_count; i++)
        if (reads_option(scene, expr->operands[i]))
            return true;
    return expr != NULL && expr->kind == EXPR_INPUT &&
           scene->order->references[expr->index].kind == REFERENCE_OPTION;
}

static bool leans_on_bookkeeping(const Scene *scene, const Expr *when)
{
    Exprs leaves = {0};
    expr_add_leaves(&leaves, when, scene->arena);
    for (size_t i = 0; i < leaves.count; i++)
        if (leaves.items[i]->kind == EXPR_LET &&
            reads_bookkeeping(scene, fold_let(scene, leaves.items[i]->index)))
            return true;
    return reads_bookkeeping(scene, when);
}

static const char *title_for(const Lines *lines, const Scene *scene, const Modifier *modifier)
{
    Marks marks = marks_with(scene, marks_of(&modifier->heading), modifier->add);
    marks = marks_with(scene, marks, modifier->when);
    marks.inferred &= !lines->said.inferred;
    marks.house &= !lines->said.house;
    return marked(title_of(&modifier->heading, scene->arena), marks, scene->arena);
}

/* `is_whole` if the modifier has just this line, so that its description is of this line. */
static void add_line(Lines *lines, const Scene *scene, const Modifier *modifier, const Expr *when,
                     const Expr *amount, bool is_whole)
{
    Arena *arena = scene->arena;
    const char *description = is_whole ? description_of(&modifier->heading, arena) : NULL;
    const char *condition = expr_is(when, 1) ? NULL : tentative_condition(scene, when);
    Line line = {.amount = amount_signed(scene, amount),
                 .words.lead = title_for(lines, scene, modifier)};
    const bool is_taken = amount->kind == EXPR_NEGATE;
    const Expr *size = is_taken ? amount->operands[0] : amount;
    const char *how_much = line.amount ? NULL : english_value(scene, size);
    line.exactly = arena_format(arena, "%s %d %s if %s", line.words.lead, is_taken,
                                how_much ? how_much : line.amount, condition ? condition : "");
    if (how_much != NULL) {
        const bool is_count = size->kind != EXPR_MULTIPLY && prose_starts(description, "For each ");
        line.amount = arena_format(arena, "%s%s", is_taken ? "−" : "+", is_count ? "1" : "n");
        how_much = is_count || (description && strstr(description, " for each "))
                       ? NULL
                       : arena_format(arena, "n is %s", how_much);
    }
    const bool is_stated = description && condition && states_condition(scene, description, when);
    /* An option may have cut the condition down, so that the description says too much. */
    const bool is_exact =
        !reads_option(scene, modifier->when) || expr_size(when, LONG_CONDITION) > LONG_CONDITION;
    const bool is_described =
        description != NULL && how_much == NULL &&
        (condition == NULL || leans_on_bookkeeping(scene, when) || (is_stated && is_exact));
    const Attribute *fact = scene_attribute(scene, when);
    if (fact != NULL && fact->heading.text == NULL && fact->measure == BOARD_UNMEASURED &&
        scene->order->references[when->index].kind == REFERENCE_FACT &&
        name_equal(fact->heading.id, modifier->heading.id))
        condition = NULL; /* its name says it all */
    if (is_described) {
        line.words.text = prose_lowered(description, arena);
    } else {
        Text text = text_new(arena);
        text_add(&text, how_much ? how_much : "");
        if (condition != NULL)
            text_format(&text, how_much ? "; only if %s" : "%s", english_condition(scene, when));
        line.words.text = text_string(&text);
        if (!is_stated || !expr_is_fixed(amount))
            line.words.note = description;
    }
    *APPEND(arena, lines->items, lines->count) = line;
}

/* A line for the values of the key that give one amount. */
static void add_line_for_group(Lines *lines, const Grid *grid, const Modifier *modifier,
                               const Expr *when, const Expr *amount, size_t group)
{
    const Scene *scene = grid->scene;
    const Alike *all = &grid->axes[0].groups[group];
    Alike applying = {0};
    const Expr *rest = NULL; /* of the condition, which need not speak of the key again */
    for (size_t i = 0; i < all->count; i++) {
        const Expr *here =
            fold_supposing(scene, when, &(Supposed){grid->axes[0].key, all->values[i]}, 1);
        if (expr_never_holds(here))
            continue;
        rest = rest == NULL || expr_same(rest, here) ? here : when;
        *APPEND(scene->arena, applying.values, applying.count) = all->values[i];
    }
    amount = grid_at(grid, amount, group, 0);
    if (rest != NULL && !expr_is(amount, 0))
        add_line(lines, scene, modifier,
                 expr_operation(scene->arena, EXPR_AND, grid_condition(grid, &applying), rest),
                 amount, false);
}

static void add_lines(Lines *lines, const Scene *scene, const Modifier *modifier)
{
    const Expr *when = fold_condition(scene, modifier->when);
    const Expr *amount = fold(scene, modifier->add);
    if (expr_never_holds(when) || expr_is(amount, 0))
        return;
    Grid grid;
    const bool is_bare = amount->kind == EXPR_NEGATE && amount->operands[0]->operand_count == 0;
    const bool says_how_much =
        modifier->heading.text && strstr(modifier->heading.text, " for each ");
    const bool is_tabled = !is_bare && !says_how_much && grid_of_value(&grid, scene, amount) &&
                           grid.axes[1].key == NULL;
    if (is_tabled && grid.axes[0].group_count <= MOST_ROWS_FOR_ONE) {
        for (size_t i = 0; i < grid.axes[0].group_count; i++)
            add_line_for_group(lines, &grid, modifier, when, amount, i);
    } else if (is_tabled && grid.axes[0].group_count <= MOST_COLUMNS && expr_is(when, 1)) {
        const char *title = title_for(lines, scene, modifier);
        const char *key = grid_key_title(&grid, 0);
        add_grid(&lines->grids, &grid,
                 prose_starts(title, key) ? prose_replaced(title, key, "Add", scene->arena) : title,
                 amount, true);
    } else {
        add_line(lines, scene, modifier, when, amount, true);
    }
}

static Lines lines_of(const Scene *scene, const Roll *roll)
{
    Lines lines = {.said = roll ? marks_of(&roll->heading) : (Marks){0},
                   .grids.arena = scene->arena};
    for (size_t i = 0; roll != NULL && i < roll->modifier_count; i++)
        add_lines(&lines, scene, &roll->modifiers[i]);
    return lines;
}

static bool has_line(Lines lines, Line line)
{
    for (size_t i = 0; i < lines.count; i++)
        if (strcmp(lines.items[i].exactly, line.exactly) == 0)
            return true;
    return false;
}

static void add_row(Panel *panel, Line line, const Roll *only_for)
{
    if (only_for != NULL)
        line.words.lead = arena_format(panel->arena, "%s, %s only", line.words.lead,
                                       name_of(&only_for->heading, panel->arena));
    panel_row(panel);
    panel_text_cell(panel, line.amount);
    panel_cell(panel, line.words);
}

static void add_grids(Panel *panel, const Lines *lines, const Roll *only_for)
{
    if (only_for != NULL && lines->grids.part_count > 0)
        panel_say(panel,
                  arena_format(panel->arena, "%s only", title_of(&only_for->heading, panel->arena)),
                  NULL);
    panel_append(panel, &lines->grids);
}

void add_modifiers(Panel *panel, const Scene *scene, const Roll *roll, const Roll *twin)
{
    Scene enemy = *scene;
    enemy.own = twin ? twin->by : NOT_FOUND;
    const Lines ours = lines_of(scene, roll);
    const Lines theirs = lines_of(&enemy, twin);
    panel_table(panel, 1);
    panel_text_cell(panel, "Add");
    panel_text_cell(panel, "Modifier");
    for (size_t i = 0; i < ours.count; i++)
        add_row(panel, ours.items[i], twin && !has_line(theirs, ours.items[i]) ? roll : NULL);
    for (size_t i = 0; i < theirs.count; i++)
        if (!has_line(ours, theirs.items[i]))
            add_row(panel, theirs.items[i], twin);
    panel_end_table(panel);
    const bool differ = twin && strcmp(panel_plain(&ours.grids), panel_plain(&theirs.grids)) != 0;
    add_grids(panel, &ours, differ ? roll : NULL);
    if (differ)
        add_grids(panel, &theirs, twin);
}
