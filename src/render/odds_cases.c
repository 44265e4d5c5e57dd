/* A result whose chances depend on something open: a short table, or else their range. */
#include "base/text.h"
#include "render/odds.h"
#include "write/chance.h"
#include "write/text_table.h"

enum { MOST_CASES_MERGED = 400, MOST_GROUPS_SHOWN = 12 };

/* Cases with the same chances, as a set of values for each open input. */
typedef struct {
    ValueSet *sets;
    const Distribution *chances;
} Group;

static bool differ_only_in(const Group *a, const Group *b, size_t column, size_t width)
{
    for (size_t c = 0; c < width; c++)
        if (c != column && !set_equal(a->sets[c], b->sets[c]))
            return false;
    const ValueSet both = set_union(a->sets[column], b->sets[column]);
    return a->chances == b->chances &&
           set_count(both) == set_count(a->sets[column]) + set_count(b->sets[column]);
}

static size_t merge_along(Group *groups, size_t count, size_t column, size_t width)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t k = 0;
        while (k < kept && !differ_only_in(&groups[k], &groups[i], column, width))
            k++;
        if (k == kept)
            groups[kept++] = groups[i];
        else
            groups[k].sets[column] = set_union(groups[k].sets[column], groups[i].sets[column]);
    }
    return kept;
}

/* 0 if there are too many to show. */
static size_t group_cases(const Chances *chances, Group **groups, Arena *arena)
{
    const size_t width = chances->open.count;
    size_t count = chances->case_count;
    if (width == 0 || count > MOST_CASES_MERGED)
        return 0;
    *groups = ARENA_NEW(arena, Group, count);
    for (size_t i = 0; i < count; i++) {
        (*groups)[i] = (Group){ARENA_NEW(arena, ValueSet, width), chances->cases[i].distribution};
        for (size_t c = 0; c < width; c++)
            (*groups)[i].sets[c] = set_of(chances->cases[i].values[c]);
    }
    for (size_t c = width; c-- > 0;)
        count = merge_along(*groups, count, c, width);
    return count <= MOST_GROUPS_SHOWN ? count : 0;
}

const char *odds_case_name(const Result *result, const Quantity *measure, Arena *arena)
{
    if (quantity_is_mean(measure))
        return "mean";
    if (!set_is_single(measure->sets[0]))
        return arena_format(arena, "%d or more", measure->sets[0].low);
    return odds_value_name(result, set_only(measure->sets[0]), arena);
}

Extent odds_case_extent(const Chances *chances, const Quantity *measure, Arena *arena)
{
    Extent extent = {0};
    for (size_t i = 0; i < chances->case_count; i++)
        extent_widen(&extent, quantity_take(measure, chances->cases[i].distribution, arena),
                     i == 0);
    return extent;
}

static void write_ranges(Writer *writer, const Odds *odds, size_t index, const Quantity *measures,
                         size_t count, Arena *arena)
{
    const Chances *chances = &odds->results[index];
    TextTable table = table_new(arena, "ll");
    for (size_t m = 0; m < count; m++) {
        const Extent extent = odds_case_extent(chances, &measures[m], arena);
        table_row(&table, STYLE_PLAIN);
        table_cell(
            &table, "%s",
            odds_case_name(&odds->question.plan->order->results[index], &measures[m], arena));
        table_cell(&table, "%s to %s", odds_measure_text(&measures[m], extent.low, arena),
                   odds_measure_text(&measures[m], extent.high, arena));
    }
    table_write(&table, writer, 2);
    Text text = text_new(arena);
    text_add(&text, chances->open.count > 0 ? "It depends on " : "It depends on what is left open");
    for (size_t c = 0; c < chances->open.count; c++) {
        text_list_separator(&text, c, chances->open.count, " and ");
        text_add(&text, odds_fact_name(odds->question.plan, chances->open.items[c], arena));
    }
    text_add(&text, ": give a value, or ask umpire odds for a table with --by.");
    writer_paragraph(writer, STYLE_DIM, text_string(&text), 2, 2);
}

/* A later result that depends on an option alone is not worth a table each time. */
static bool depends_only_on_options(const Plan *plan, const Chances *chances)
{
    for (size_t c = 0; c < chances->open.count; c++)
        if (plan->inputs[chances->open.items[c]].kind != REFERENCE_OPTION)
            return false;
    return distribution_has(chances->cases[0].distribution, 0, VALUE_NONE);
}

size_t odds_case_measures(const Result *result, size_t index, Quantity *measures, Arena *arena)
{
    size_t columns = 0;
    if (result->type->kind == TYPE_NUMBER) {
        measures[columns++] = quantity_of(index, set_range(1, VALUE_LIMIT), arena);
        measures[columns++] = quantity_of(index, (ValueSet){0}, arena);
    } else if (result->type->high >= MOST_CASE_MEASURES) {
        measures[columns++] = quantity_of(index, result_focus(result), arena);
    } else {
        for (Value value = 0; value <= result->type->high; value++)
            measures[columns++] = quantity_of(index, set_of(value), arena);
    }
    return columns;
}

void odds_write_cases(Writer *writer, const Odds *odds, size_t index, Arena *arena)
{
    const Result *result = &odds->question.plan->order->results[index];
    const Chances *chances = &odds->results[index];
    Quantity measures[MOST_CASE_MEASURES];
    const size_t columns = odds_case_measures(result, index, measures, arena);
    Group *groups = NULL;
    const size_t count = depends_only_on_options(odds->question.plan, chances)
                             ? 0
                             : group_cases(chances, &groups, arena);
    if (count == 0) {
        write_ranges(writer, odds, index, measures, columns, arena);
        return;
    }
    TextTable table = table_new(arena, odds_alignments(chances->open.count, 2 * columns, arena));
    table_row(&table, STYLE_DIM);
    for (size_t c = 0; c < chances->open.count; c++)
        table_cell(&table, "%s",
                   odds_fact_name(odds->question.plan, chances->open.items[c], arena));
    for (size_t m = 0; m < columns; m++) {
        table_cell(&table, "%s", "");
        table_cell(&table, "%s", odds_case_name(result, &measures[m], arena));
    }
    for (size_t i = 0; i < count; i++) {
        table_row(&table, STYLE_PLAIN);
        for (size_t c = 0; c < chances->open.count; c++) {
            const Type *type = odds->question.plan->inputs[chances->open.items[c]].attribute->type;
            table_cell(&table, "%s", type_show_set(type, groups[i].sets[c], arena));
        }
        for (size_t m = 0; m < columns; m++) {
            mpq_srcptr number = quantity_take(&measures[m], groups[i].chances, arena);
            const bool is_chance = number != NULL && !quantity_is_mean(&measures[m]);
            table_cell(&table, "%s",
                       is_chance ? chance_fraction(number, SHORT_FRACTION, arena) : "");
            table_cell(&table, "%s", odds_measure_text(&measures[m], number, arena));
        }
    }
    table_write(&table, writer, 2);
}
