#include "odds/odds_table.h"

#include "rules/harm.h"

#include <stdlib.h>

void extent_widen(Extent *extent, mpq_srcptr number, bool first)
{
    if (first || number == NULL) {
        *extent = (Extent){number, number};
    } else if (extent->low != NULL) {
        extent->low = mpq_cmp(number, extent->low) < 0 ? number : extent->low;
        extent->high = mpq_cmp(number, extent->high) > 0 ? number : extent->high;
    }
}

Extent legal_extent(const Chances *legality, Arena *arena)
{
    Extent extent = {0};
    for (size_t i = 0; i < legality->case_count; i++)
        extent_widen(&extent, legal_chance(legality->cases[i].distribution, arena), i == 0);
    return extent;
}

static OddsTable *fill(const OddsQuestion *question, const Chances *chances, Quantity *measures,
                       size_t count, Arena *arena)
{
    OddsTable *table = ARENA_NEW(arena, OddsTable, 1);
    *table = (OddsTable){question->plan, chances->open, measures, count, NULL, 0, false};
    OddsRow *row = NULL;
    for (size_t i = 0; i < chances->case_count; i++) {
        const ChanceCase *item = &chances->cases[i];
        const bool first =
            row == NULL || values_compare(row->values, item->values, table->by.count) != 0;
        if (first) {
            row = APPEND(arena, table->rows, table->row_count);
            *row = (OddsRow){.values = item->values, .extents = ARENA_NEW(arena, Extent, count)};
        }
        for (size_t m = 0; m < count; m++)
            extent_widen(&row->extents[m], measure_take(&measures[m], item->distribution, arena),
                         first);
    }
    return table;
}

static int compare_values(const void *a, const void *b)
{
    return values_compare(a, b, 1);
}

/* Sorts, and gives how many are left without repeats. */
static size_t sort_distinct(Value *values, size_t count)
{
    size_t distinct = 0;
    if (count > 0)
        qsort(values, count, sizeof *values, compare_values);
    for (size_t i = 0; i < count; i++)
        if (distinct == 0 || values[distinct - 1] != values[i])
            values[distinct++] = values[i];
    return distinct;
}

static OddsTable *tabulate(ChanceCache *cache, const OddsQuestion *question, Slots by,
                           Quantity chosen, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const OrderType *order = question->plan->order;
    const ChanceQuestion asked = odds_question_for(question, chosen.results, chosen.count, arena);
    const Chances chances = chances_spread(cache, &asked, by, arena);
    if (!odds_accept(question, &chances, problems))
        return NULL;
    const size_t room = order->results[chosen.results[0]].type->kind == TYPE_NUMBER ? 1 : 2;
    if (measure_is_mean(&chosen) && by.count < room) {
        /* One column for each value that the result can take. */
        Value *values = NULL;
        size_t value_count = 0;
        for (size_t i = 0; i < chances.case_count; i++) {
            const Distribution *distribution = chances.cases[i].distribution;
            for (size_t k = 0; k < distribution->count; k++) {
                const Value value = distribution->items[k].values[0];
                if (value_is_plain(value) || value == VALUE_NONE)
                    *APPEND(arena, values, value_count) = value;
            }
        }
        const size_t count = sort_distinct(values, value_count);
        Quantity *measures = ARENA_NEW(arena, Quantity, count);
        for (size_t i = 0; i < count; i++)
            measures[i] = measure_of(chosen.results[0], set_of(values[i]), arena);
        if (count > 0)
            return fill(question, &chances, measures, count, arena);
    }
    ValueSet *sets = ARENA_NEW(arena, ValueSet, chosen.count);
    for (size_t i = 0; i < chosen.count; i++) {
        const Result *result = &order->results[chosen.results[i]];
        const bool is_mean = chosen.count == 1 && result->type->kind == TYPE_NUMBER;
        sets[i] = set_is_empty(chosen.sets[i]) && !is_mean ? result_focus(result) : chosen.sets[i];
    }
    Quantity *measure = ARENA_NEW(arena, Quantity, 1);
    *measure = (Quantity){chosen.results, sets, chosen.count};
    return fill(question, &chances, measure, 1, arena);
}

static bool extents_equal(Extent a, Extent b)
{
    if (a.low == NULL || b.low == NULL)
        return a.low == b.low;
    return mpq_equal(a.low, b.low) && mpq_equal(a.high, b.high);
}

static bool varies(const OddsTable *table)
{
    for (size_t i = 1; i < table->row_count; i++)
        for (size_t m = 0; m < table->measure_count; m++)
            if (!extents_equal(table->rows[0].extents[m], table->rows[i].extents[m]))
                return true;
    return false;
}

/* Harm to the other side comes first, then harm to the unit itself. */
static int interest_of(const OrderType *order, const Result *result)
{
    for (size_t role = order->role_count; role-- > 0;)
        if (result_can_harm(result, role))
            return role > 0 ? 2 : 1;
    return 0;
}

static OddsTable *tabulate_likeliest(ChanceCache *cache, const OddsQuestion *question, Slots by,
                                     Diagnostics *problems)
{
    const OrderType *order = question->plan->order;
    OddsTable *first = NULL;
    for (int interest = 2; interest >= 0; interest--)
        for (size_t r = 0; r < order->result_count; r++) {
            const Result *result = &order->results[r];
            if (result->kind == RESULT_REPORTED || interest_of(order, result) != interest)
                continue;
            const bool is_number = result->type->kind == TYPE_NUMBER;
            const ValueSet set = is_number && by.count > 0 ? result_focus(result) : (ValueSet){0};
            OddsTable *table =
                tabulate(cache, question, by, measure_of(r, set, problems->arena), problems);
            if (table == NULL || by.count == 0 || varies(table))
                return table;
            first = first == NULL ? table : first;
        }
    if (first == NULL)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "%s has no result that the rules work out", order->heading.id);
    return first;
}

OddsTable odds_table_of_legality(const OddsTable *table, Arena *arena)
{
    OddsTable legal = {.plan = table->plan,
                       .by = table->by,
                       .measures = ARENA_NEW(arena, Quantity, 1),
                       .measure_count = 1,
                       .rows = ARENA_NEW(arena, OddsRow, table->row_count),
                       .row_count = table->row_count};
    for (size_t r = 0; r < table->row_count; r++)
        legal.rows[r] =
            (OddsRow){.values = table->rows[r].values, .extents = &table->rows[r].legal};
    return legal;
}

const OddsTable *odds_tabulate(ChanceCache *cache, const OddsQuestion *question, Slots by,
                               Quantity chosen, Diagnostics *problems)
{
    Chances legality;
    if (!odds_legality(cache, question, by, &legality, problems))
        return NULL;
    OddsTable *table = chosen.count == 0 ? tabulate_likeliest(cache, question, by, problems)
                                         : tabulate(cache, question, by, chosen, problems);
    if (table == NULL)
        return NULL;
    /* The rows and the cases come in the same order. */
    table->has_illegal_throws = legality.case_count > 0;
    for (size_t r = 0, c = 0; r < table->row_count && c < legality.case_count;) {
        OddsRow *row = &table->rows[r];
        const int order = values_compare(legality.cases[c].values, row->values, table->by.count);
        if (order == 0)
            extent_widen(&row->legal, legal_chance(legality.cases[c].distribution, problems->arena),
                         row->legal.low == NULL);
        r += order > 0;
        c += order <= 0;
    }
    return table;
}

bool odds_table_is_grid(const OddsTable *table)
{
    return table->by.count >= 2 && table->measure_count == 1;
}

OddsGrid odds_table_grid(const OddsTable *table, Arena *arena)
{
    const size_t last = table->by.count - 1;
    Value *across = ARENA_NEW(arena, Value, table->row_count);
    for (size_t i = 0; i < table->row_count; i++)
        across[i] = table->rows[i].values[last];
    OddsGrid grid = {.across = across, .across_count = sort_distinct(across, table->row_count)};
    size_t *line_of = ARENA_NEW(arena, size_t, table->row_count);
    for (size_t i = 0; i < table->row_count; i++) {
        const OddsRow *row = &table->rows[i];
        if (i == 0 || values_compare(row[-1].values, row->values, last) != 0)
            *APPEND(arena, grid.lines, grid.line_count) = row;
        line_of[i] = grid.line_count - 1;
    }
    grid.cells = ARENA_NEW(arena, const Extent *, grid.line_count *grid.across_count);
    for (size_t i = 0; i < table->row_count; i++) {
        size_t column = 0;
        while (across[column] != table->rows[i].values[last])
            column++;
        grid.cells[line_of[i] * grid.across_count + column] = table->rows[i].extents;
    }
    return grid;
}
