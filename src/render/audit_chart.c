/* An anomaly as a picture: the odds of its example, as one fact runs through its values. */
#include "render/audit.h"
#include "render/chance_table.h"
#include "render/odds.h"

enum {
    MOST_TRIED = 4, /* facts; each costs a table of odds */
    REACH = 5       /* of a wide number, so many values on each side of the example's are drawn */
};

typedef struct {
    const Anomaly *anomaly;
    const AuditView *views[2]; /* the earlier first */
    size_t view_count;
    size_t lead; /* the one that has the anomaly */
    Arena *arena;
} Drawing;

/* The example, with `varied` let go. */
static const XmlAttribute *facts_for(const Drawing *drawing, const Setting *varied, size_t *count)
{
    Arena *arena = drawing->arena;
    const Example *example = &drawing->anomaly->example;
    XmlAttribute *facts = NULL;
    for (const Setting *setting = example->settings;
         setting < END_OF(example->settings, example->count); setting++)
        if (setting != varied)
            *APPEND(arena, facts, *count) =
                (XmlAttribute){setting->input->name,
                               type_show(setting->input->attribute->type, setting->value, arena)};
    const Type *type = varied != NULL ? varied->input->attribute->type : NULL;
    if (type != NULL && type->kind == TYPE_NUMBER && type->high - type->low > 2 * REACH) {
        const Value low = varied->value - REACH > type->low ? varied->value - REACH : type->low;
        const Value high = low + 2 * REACH < type->high ? low + 2 * REACH : type->high;
        *APPEND(arena, facts, *count) =
            (XmlAttribute){varied->input->name, arena_format(arena, "%d..%d", low, high)};
    }
    return facts;
}

/* By a fact, one outcome; or else every value of the result. */
static bool measure_for(const Anomaly *anomaly, bool by_fact, Quantity *measure, Arena *arena)
{
    const size_t index = name_table_find(&anomaly->order->result_names, anomaly->result);
    if (index == NOT_FOUND)
        return false;
    const Result *result = &anomaly->order->results[index];
    ValueSet set = {0};
    if (by_fact && (anomaly->value == NULL || !type_read(result->type, anomaly->value, &set)))
        set = result_focus(result);
    *measure = quantity_of(index, set, arena);
    return true;
}

/* The chances count every throw, so a result that is certain only once it is called for looks like
 * no such thing. Nor does a flat line show anything. */
static bool shows_anomaly(const Drawing *drawing, const ChanceTable *table)
{
    bool varies = false;
    bool is_sure = drawing->anomaly->kind != ANOMALY_CERTAIN;
    for (size_t r = 0; r < table->row_count; r++) {
        const ChanceCell *cell = chance_cell(table, r, 0, drawing->lead);
        if (cell->kind == CELL_FILLED && !cell_is_settled(cell))
            return false;
        varies |= !chance_cells_equal(cell, chance_cell(table, 0, 0, drawing->lead));
        is_sure |= cell_is_settled(cell) && mpq_cmp_ui(cell->extent.low, 1, 1) == 0;
    }
    return varies && is_sure;
}

static bool has_figures(const ChanceTable *table, size_t version)
{
    for (size_t m = 0; m < table->measure_count; m++)
        if (!cell_is_settled(chance_cell(table, 0, m, version)))
            return false;
    return true;
}

/* `varied` may be NULL. */
static bool try_chart(const Drawing *drawing, const Setting *varied, Chart *chart)
{
    Arena *arena = drawing->arena;
    const Anomaly *anomaly = drawing->anomaly;
    size_t count = 0;
    const XmlAttribute *facts = facts_for(drawing, varied, &count);
    Version items[2];
    for (size_t v = 0; v < drawing->view_count; v++)
        items[v] = (Version){.name = drawing->views[v]->label != NULL
                                         ? drawing->views[v]->label
                                         : audit_view_name(drawing->views[v], arena),
                             .variant = drawing->views[v]->variant,
                             .facts = facts,
                             .fact_count = count};
    const char *by = varied != NULL ? varied->input->name : NULL;
    Versions versions = {items, drawing->view_count, &by, varied != NULL};
    Diagnostics ignored = {.arena = arena};
    Quantity measure;
    const ChanceTable *table = NULL;
    if (measure_for(anomaly, varied != NULL, &measure, arena) &&
        versions_open(&versions, anomaly->order->heading.id, &ignored))
        table = odds_side_by_side(&versions, drawing->lead, measure, &ignored);
    const bool helps = table != NULL && (varied != NULL ? shows_anomaly(drawing, table)
                                                        : has_figures(table, drawing->lead));
    if (helps) {
        const char *others =
            settings_text(facts, anomaly->example.count - (varied != NULL), true, arena);
        *chart = chance_table_chart(table,
                                    arena_format(arena, "%s%s%s",
                                                 name_spoken(arena, anomaly->order->heading.id),
                                                 *others != '\0' ? ": " : "", others),
                                    arena);
    }
    versions_close(&versions);
    return helps;
}

bool audit_chart(const Anomaly *anomaly, const AuditView *view, const AuditView *before,
                 Chart *chart, Arena *arena)
{
    if (!anomaly->example.found || !anomaly->example.has_fewest_units || anomaly->result == NULL ||
        anomaly->kind == ANOMALY_DEAD)
        return false;
    Drawing drawing = {.anomaly = anomaly,
                       .views = {before != NULL ? before : view, view},
                       .view_count = before != NULL ? 2 : 1,
                       .arena = arena};
    drawing.lead = before != NULL &&
                   order_find(view->variant.rules, anomaly->order->heading.id) == anomaly->order;
    const bool is_fault = anomaly->kind == ANOMALY_GAP || anomaly->kind == ANOMALY_OVERLAP;
    /* A dip shows only along the number that rises. */
    for (size_t i = 0; i < anomaly->example.count && anomaly->kind == ANOMALY_DIP; i++) {
        const Setting *setting = &anomaly->example.settings[i];
        if (name_equal(setting->input->name, anomaly->number) &&
            try_chart(&drawing, setting, chart))
            return true;
    }
    /* Numbers first, since they show a trend. */
    size_t tried = 0;
    for (int numbers = 1; numbers >= 0 && !is_fault; numbers--)
        for (size_t i = anomaly->example.count; i-- > 0 && tried < MOST_TRIED;) {
            const Setting *setting = &anomaly->example.settings[i];
            if ((setting->input->attribute->type->kind == TYPE_NUMBER) != numbers)
                continue;
            tried++;
            if (try_chart(&drawing, setting, chart))
                return true;
        }
    return try_chart(&drawing, NULL, chart);
}
