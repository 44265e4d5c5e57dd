/* A result's table: which scores give what, worked out for each kind of unit that it goes by. */
#include "sheet/sections.h"

#include "write/article.h"

#include <string.h>

enum { MOST_ACROSS = 7, MOST_CASES = 30, PARTS_OF_BAND = 3 };

typedef struct {
    Passage label;
    const char **scores; /* for each case of the grid; NULL where it does not arise */
} Line;

typedef struct {
    const Scene *scene;
    const Result *result;
    const Roll *roll; /* may be NULL */
    Exprs parts;      /* each band's condition and two edges, folded */
    Grid grid;
    size_t case_count;
    ValueSet reach; /* of the dice, where nothing is added to them; otherwise empty */
    Line *lines;
    size_t line_count;
} Table;

/* What it does to whom, where its name does not say. A bare "hit" is taken to be on the target. */
static const char *outcome_words(const Table *table, Value value, const char *name)
{
    const Result *result = table->result;
    const Scene *scene = table->scene;
    for (size_t i = 0; i < result->outcome_count; i++) {
        const char *text = result->outcomes[i].heading.text;
        if (result->outcomes[i].value != value || result->outcomes[i].harms == NOT_FOUND ||
            text == NULL)
            continue;
        const bool repeats_name = strncmp(text, name, strlen(name)) == 0;
        const bool is_on_thrower = table->roll != NULL && table->roll->by == result->about;
        if (result->about == NOT_FOUND || (is_on_thrower && !repeats_name))
            return repeats_name ? NULL : text;
        if (!repeats_name ||
            (result->type->high == 1 && (scene->own != NOT_FOUND || result->about == 0)))
            return arena_format(scene->arena, "%s is %s", name_owner(scene, result->about), text);
    }
    return NULL;
}

static Passage label_of(const Table *table, const Band *band, const Expr *when)
{
    const Scene *scene = table->scene;
    Arena *arena = scene->arena;
    const char **names = ARENA_NEW(arena, const char *, band->choice_count);
    for (size_t i = 0; i < band->choice_count; i++)
        names[i] = name_value(scene, table->result->type, band->choices[i]);
    const char *name = english_list(names, band->choice_count, " or ", arena);
    Marks marks = marks_of(&band->heading);
    marks.inferred &= !table->result->heading.inferred;
    marks.house &= table->result->heading.amended_by == NULL;
    marks = marks_with(scene, marks_with(scene, marks, band->when), band->from);
    marks = marks_with(scene, marks, band->to);
    Passage label = {.lead = marked(capitalised(name, arena), marks, arena),
                     .note = band->choice_count > 1 ? "player's choice"
                                                    : outcome_words(table, band->choices[0], name)};
    if (band->natural != NULL)
        label.note = "whatever the modifiers";
    if (!expr_is(when, 1))
        label.text = arena_format(arena, "if %s", english_condition(scene, when));
    return label;
}

/* NULL if no score can reach it. */
static const char *scores_of(const Table *table, const Band *band, const Expr *from, const Expr *to)
{
    Arena *arena = table->scene->arena;
    if (band->otherwise)
        return table->result->value ? "any other" : "otherwise";
    if (band->natural != NULL)
        return arena_format(arena, "natural %s",
                            english_range(table->scene,
                                          expr_constant(arena, &NUMBER_TYPE, band->natural->low),
                                          expr_constant(arena, &NUMBER_TYPE, band->natural->high)));
    if (table->result->value == NULL)
        return "";
    if (!set_is_empty(table->reach) && (!from || expr_is_fixed(from)) &&
        (!to || expr_is_fixed(to))) {
        if (from == NULL || from->value < table->reach.low)
            from = expr_constant(arena, &NUMBER_TYPE, table->reach.low);
        if (to == NULL || to->value > table->reach.high)
            to = expr_constant(arena, &NUMBER_TYPE, table->reach.high);
    }
    if (expr_is_fixed(from) && expr_is_fixed(to) && from->value > to->value)
        return NULL;
    return english_range(table->scene, from, to);
}

static Line *line_for(Table *table, Passage label)
{
    for (size_t i = 0; i < table->line_count; i++)
        if (passages_have((Passages){&table->lines[i].label, 1}, label))
            return &table->lines[i];
    Arena *arena = table->scene->arena;
    Line *line = APPEND(arena, table->lines, table->line_count);
    *line = (Line){label, ARENA_NEW(arena, const char *, table->case_count)};
    return line;
}

static void fill_lines(Table *table)
{
    const size_t seconds = table->grid.axes[1].group_count;
    for (size_t b = 0; b < table->result->band_count; b++) {
        const Band *band = &table->result->bands[b];
        for (size_t c = 0; c < table->case_count; c++) {
            const Expr *parts[PARTS_OF_BAND];
            for (size_t p = 0; p < PARTS_OF_BAND; p++)
                parts[p] = grid_at(&table->grid, table->parts.items[(PARTS_OF_BAND * b) + p],
                                   c / seconds, c % seconds);
            const char *scores =
                expr_never_holds(parts[0]) ? NULL : scores_of(table, band, parts[1], parts[2]);
            if (scores == NULL)
                continue;
            const char **cell = &line_for(table, label_of(table, band, parts[0]))->scores[c];
            *cell = *cell && **cell ? arena_format(table->scene->arena, "%s, %s", *cell, scores)
                                    : scores;
        }
    }
}

/* By what the edges read; or, where they are fixed, by the one thing that picks among the bands, as
 * the column of a combat table does. */
static void choose_grid(Table *table)
{
    Exprs edges = {0};
    Exprs cases = {0};
    for (size_t i = 0; i < table->parts.count; i++)
        grid_add_keys(i % PARTS_OF_BAND == 0 ? &cases : &edges, table->scene,
                      table->parts.items[i]);
    const bool by_cases = edges.count == 0 && cases.count == 1 && table->result->value != NULL &&
                          cases.items[0]->type->kind != TYPE_YES_NO;
    if (!grid_make(&table->grid, table->scene, by_cases ? cases : edges, table->parts) ||
        table->grid.axes[0].group_count * table->grid.axes[1].group_count > MOST_CASES)
        table->grid = (Grid){.axes = {{.group_count = 1}, {.group_count = 1}}};
    table->case_count = table->grid.axes[0].group_count * table->grid.axes[1].group_count;
}

static ValueSet reach_of(const Scene *scene, const Roll *roll)
{
    Value least = 0;
    Value most = 0;
    if (roll == NULL || !roll->complete || roll->bonus || roll->least_net || roll->most_net ||
        roll->draw || roll->explosion != EXPLOSION_NONE ||
        !roll_sum_range(roll, scene->making->rules->dice, &least, &most))
        return (ValueSet){0};
    for (size_t i = 0; i < roll->modifier_count; i++)
        if (!expr_never_holds(fold_condition(scene, roll->modifiers[i].when)))
            return (ValueSet){0};
    return set_range(least, most);
}

static void add_score(Panel *panel, const Line *line, size_t index)
{
    panel_text_cell(panel, line->scores[index] ? line->scores[index] : "–");
}

static void add_cases_down(Panel *panel, const Table *table)
{
    const Grid *grid = &table->grid;
    const size_t axes = grid->axes[1].key ? 2 : 1;
    const size_t seconds = grid->axes[1].group_count;
    panel_table(panel, 0);
    for (size_t axis = 0; axis < axes; axis++)
        panel_text_cell(panel, grid_key_title(grid, axis));
    for (size_t i = 0; i < table->line_count; i++)
        panel_cell(panel, table->lines[i].label);
    for (size_t c = 0; c < table->case_count; c++) {
        panel_row(panel);
        for (size_t axis = 0; axis < axes; axis++)
            panel_text_cell(panel, grid_label(grid, axis, axis ? c % seconds : c / seconds));
        for (size_t i = 0; i < table->line_count; i++)
            add_score(panel, &table->lines[i], c);
    }
}

static void add_cases_across(Panel *panel, const Table *table)
{
    panel_table(panel, 0);
    panel_text_cell(panel, grid_key_title(&table->grid, 0));
    for (size_t c = 0; c < table->case_count; c++)
        panel_text_cell(panel, grid_label(&table->grid, 0, c));
    for (size_t i = 0; i < table->line_count; i++) {
        panel_row(panel);
        panel_cell(panel, table->lines[i].label);
        for (size_t c = 0; c < table->case_count; c++)
            add_score(panel, &table->lines[i], c);
    }
}

static void add_one_case(Panel *panel, const Table *table)
{
    panel_table(panel, 1);
    panel_text_cell(panel, set_is_empty(table->reach) ? "Total" : "Roll");
    panel_text_cell(panel, "Result");
    for (size_t i = 0; i < table->line_count; i++) {
        panel_row(panel);
        add_score(panel, &table->lines[i], 0);
        panel_cell(panel, table->lines[i].label);
    }
    if (table->result->value == NULL)
        panel->parts[panel->part_count - 1].wordy_column = NOT_FOUND;
}

void add_bands(Panel *panel, const Scene *scene, const Result *result, const Roll *roll)
{
    Arena *arena = scene->arena;
    Table table = {.scene = scene, .result = result, .roll = roll, .reach = reach_of(scene, roll)};
    for (size_t b = 0; b < result->band_count; b++) {
        const Band *band = &result->bands[b];
        const Expr *when = fold_condition(scene, band->when);
        const bool arises = !expr_never_holds(when);
        *APPEND(arena, table.parts.items, table.parts.count) = when;
        *APPEND(arena, table.parts.items, table.parts.count) =
            arises ? fold(scene, band->from) : NULL;
        *APPEND(arena, table.parts.items, table.parts.count) =
            arises ? fold(scene, band->to) : NULL;
    }
    choose_grid(&table);
    fill_lines(&table);
    if (table.grid.axes[0].key == NULL)
        add_one_case(panel, &table);
    else if (table.grid.axes[1].key == NULL && table.case_count <= MOST_ACROSS)
        add_cases_across(panel, &table);
    else
        add_cases_down(panel, &table);
    panel_end_table(panel);
}
