/* Anything that is worked out, as a table where it can be one, and otherwise as a sentence. */
#include "sheet/sections.h"

#include "write/article.h"

enum { MOST_COLUMNS = 12, MOST_SIDE_BY_SIDE = 7, MOST_ROWS = 14, MOST_WORD_COLUMNS = 5 };

const char *amount_signed(const Scene *scene, const Expr *amount)
{
    if (expr_is_blank(scene, amount))
        return SHEET_BLANK;
    if (!expr_is_fixed(amount))
        return NULL;
    return arena_format(scene->arena, "%s%s", amount->value > 0 ? "+" : "",
                        name_value(scene, &NUMBER_TYPE, amount->value));
}

static void add_grid_cell(Panel *panel, const Grid *grid, const Expr *cell, bool with_sign)
{
    const char *amount = with_sign ? amount_signed(grid->scene, cell) : NULL;
    panel_text_cell(panel, amount ? amount : english_value(grid->scene, cell));
}

/* With the columns from `first` up to `end`. */
static void add_columns(Panel *panel, const Grid *grid, const char *title, const Expr *value,
                        bool with_sign, size_t first, size_t end)
{
    const size_t across = grid->axes[1].key != NULL;
    panel_table(panel, 0);
    panel_text_cell(panel, grid_key_title(grid, across));
    for (size_t c = first; c < end; c++)
        panel_text_cell(panel, grid_label(grid, across, c));
    for (size_t r = 0; r < grid->axes[!across].group_count; r++) {
        panel_row(panel);
        panel_cell(panel, (Passage){.lead = across ? grid_key_title(grid, 0) : title,
                                    .text = across ? grid_label(grid, 0, r) : NULL});
        for (size_t c = first; c < end; c++)
            add_grid_cell(panel, grid, grid_at(grid, value, across ? r : c, across ? c : 0),
                          with_sign);
    }
}

void add_grid(Panel *panel, const Grid *grid, const char *title, const Expr *value, bool with_sign)
{
    const size_t across = grid->axes[1].key != NULL;
    const GridAxis *columns = &grid->axes[across];
    const size_t count = columns->group_count;
    if (across || columns->key->type->kind == TYPE_NUMBER || count <= MOST_WORD_COLUMNS) {
        const size_t half = count > MOST_SIDE_BY_SIDE ? (count + 1) / 2 : count;
        add_columns(panel, grid, title, value, with_sign, 0, half);
        if (half < count)
            add_columns(panel, grid, title, value, with_sign, half, count);
        return;
    }
    panel_table(panel, 0);
    panel_text_cell(panel, grid_key_title(grid, 0));
    panel_text_cell(panel, title);
    for (size_t r = 0; r < count; r++) {
        panel_row(panel);
        panel_text_cell(panel, grid_label(grid, 0, r));
        add_grid_cell(panel, grid, grid_at(grid, value, r, 0), with_sign);
    }
}

static bool fits_as_grid(Grid *grid, const Scene *scene, const Expr *value)
{
    enum { SHORT = 5 };
    if (value->type->kind == TYPE_YES_NO || expr_size(value, SHORT) <= SHORT - 2 ||
        !grid_of_value(grid, scene, value))
        return false;
    if (grid->axes[1].key != NULL && grid->axes[0].group_count > grid->axes[1].group_count &&
        grid->axes[0].key->type->kind == TYPE_NUMBER) {
        const GridAxis longer = grid->axes[0];
        grid->axes[0] = grid->axes[1];
        grid->axes[1] = longer;
    }
    const GridAxis *columns = &grid->axes[grid->axes[1].key != NULL];
    const bool has_words = grid->axes[1].key != NULL && columns->key->type->kind == TYPE_WORD;
    return columns->group_count <= (has_words ? MOST_WORD_COLUMNS : MOST_COLUMNS) &&
           grid->axes[0].group_count <= MOST_ROWS;
}

static bool is_open_if(const Expr *expr)
{
    return expr->kind == EXPR_IF && expr->definition == NULL;
}

static void add_case(Panel *panel, const Scene *scene, const char *when, const Expr *value)
{
    panel_row(panel);
    panel_text_cell(panel, capitalised(when, scene->arena));
    const bool is_test = value->type->kind == TYPE_YES_NO && value->kind != EXPR_CONSTANT;
    panel_text_cell(panel, arena_format(scene->arena, "%s%s", is_test ? "if " : "",
                                        english_value(scene, value)));
}

/* A chain of "if"s, or a lookup whose rows are not plain figures. */
static bool add_cases(Panel *panel, const Scene *scene, Passage name, const Expr *value)
{
    Grid grid;
    const bool is_lookup = value->kind == EXPR_SELECT && value->operands[0]->operand_count == 0 &&
                           value->operands[0]->type->kind == TYPE_WORD &&
                           grid_make(&grid, scene, (Exprs){&(const Expr *){value->operands[0]}, 1},
                                     (Exprs){&value, 1});
    if (!is_lookup && !(is_open_if(value) && is_open_if(value->operands[2])))
        return false;
    if (name.note != NULL)
        panel_say(panel, name.lead, prose_lowered(name.note, scene->arena));
    panel_table(panel, NOT_FOUND);
    panel_text_cell(panel, is_lookup ? grid_key_title(&grid, 0) : "The first that applies");
    panel_text_cell(panel, name.lead);
    for (size_t i = 0; is_lookup && i < grid.axes[0].group_count; i++)
        add_case(panel, scene, grid_label(&grid, 0, i), grid_at(&grid, value, i, 0));
    for (; !is_lookup && is_open_if(value); value = value->operands[2])
        add_case(panel, scene, english_condition(scene, value->operands[0]), value->operands[1]);
    if (!is_lookup)
        add_case(panel, scene, "otherwise", value);
    return true;
}

/* A sum of plain amounts, each with its condition. */
static bool add_tally(Panel *panel, const Scene *scene, Passage name, const Expr *value)
{
    const Exprs terms = expr_chain(value, EXPR_ADD, scene->arena);
    for (size_t i = 0; i < terms.count; i++)
        if (terms.count < 2 || terms.items[i]->kind != EXPR_IF ||
            !expr_is(terms.items[i]->operands[2], 0))
            return false;
    panel_table(panel, 1);
    panel_text_cell(panel, "Add");
    panel_cell(panel, (Passage){.text = name.lead, .note = name.note});
    for (size_t i = 0; i < terms.count; i++) {
        const Expr *amount = terms.items[i]->operands[1];
        const char *plain = amount_signed(scene, amount);
        const char *when = english_condition(scene, terms.items[i]->operands[0]);
        panel_row(panel);
        panel_text_cell(panel, plain ? plain : "");
        panel_text_cell(panel, plain ? arena_format(scene->arena, "If %s", when)
                                     : arena_format(scene->arena, "If %s, add %s", when,
                                                    english_value(scene, amount)));
    }
    return true;
}

void add_value(Panel *panel, const Scene *scene, Passage name, const Expr *value)
{
    Grid grid;
    value = english_unnamed(value, scene->arena);
    if (fits_as_grid(&grid, scene, value)) {
        if (name.note != NULL || grid.axes[1].key != NULL)
            panel_say(panel, name.lead, name.note ? prose_lowered(name.note, scene->arena) : NULL);
        add_grid(panel, &grid, name.lead, value, false);
    } else if (expr_size(value, MOST_TERMS_IN_WORDS) > MOST_TERMS_IN_WORDS ||
               (!add_cases(panel, scene, name, value) && !add_tally(panel, scene, name, value))) {
        const bool is_test = value->type->kind == TYPE_YES_NO && value->kind != EXPR_CONSTANT;
        name.text =
            arena_format(scene->arena, "%s%s", is_test ? "if " : "", english_value(scene, value));
        panel_add(panel, PART_SENTENCE, name);
    }
}

static void add_mention(Panel *panel, const Mention *mention)
{
    const Scene *scene = mention->scene;
    const Marks marks = marks_with(scene, marks_of(mention->heading), mention->value);
    const char *title = marked(title_of(mention->heading, scene->arena), marks, scene->arena);
    const char *text = description_of(mention->heading, scene->arena);
    if (mention->value == NULL || (text != NULL && reads_bookkeeping(scene, mention->value))) {
        if (text != NULL)
            panel_say(panel, title, prose_lowered(text, scene->arena));
    } else {
        add_value(panel, scene, (Passage){.lead = title, .note = text}, mention->value);
    }
}

/* Explaining one may mention others. */
void add_mentions(Panel *panel, const Scene *scene)
{
    const Mention **pending = NULL;
    size_t count = 0;
    for (const Mention *done = NULL; *scene->mentions != done;) {
        const Mention *newest = *scene->mentions;
        const size_t first = count;
        for (const Mention *next = newest; next != done; next = next->earlier)
            *APPEND(scene->arena, pending, count) = next;
        for (size_t i = count; i-- > first;)
            add_mention(panel, pending[i]);
        done = newest;
    }
}
