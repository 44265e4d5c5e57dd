#include "render/chance_layout.h"

typedef struct {
    const ChanceTable *table;
    Across across;
    bool version_is_key;
    size_t fact_keys;
    bool measure_is_key;
    ChanceKey *last_values; /* of the last fact, if that runs across */
    ChanceLayout layout;
    Arena *arena;
} LayingOut;

/* Where the title names the result, its value is enough. */
static const char *measure_name(const ChanceTable *table, size_t measure)
{
    for (size_t m = 0; m < table->measure_count; m++)
        if (table->measures[m].family == NULL ||
            !name_equal(table->measures[m].family, table->measures[0].family))
            return table->measures[measure].label;
    return table->measure_count > 1 ? table->measures[measure].value.word : table->measures->label;
}

static size_t column_of(const LayingOut *job, Value rank)
{
    size_t column = 0;
    while (column < job->layout.column_count && job->last_values[column].rank < rank)
        column++;
    return column;
}

static void list_last_values(LayingOut *job)
{
    const ChanceTable *table = job->table;
    for (size_t r = 0; r < table->row_count; r++) {
        const ChanceKey key = table->rows[r].keys[table->fact_count - 1];
        const size_t column = column_of(job, key.rank);
        if (column < job->layout.column_count && job->last_values[column].rank == key.rank)
            continue;
        ChanceKey *at = APPEND(job->arena, job->last_values, job->layout.column_count);
        for (; at > job->last_values + column; at--)
            *at = at[-1];
        *at = key;
    }
}

static void name_columns(LayingOut *job)
{
    const ChanceTable *table = job->table;
    ChanceLayout *layout = &job->layout;
    if (job->across == ACROSS_LAST_FACT)
        list_last_values(job);
    else
        layout->column_count =
            job->across == ACROSS_MEASURES ? table->measure_count : table->version_count;
    layout->headings = ARENA_NEW(job->arena, const char *, layout->column_count);
    for (size_t c = 0; c < layout->column_count; c++)
        layout->headings[c] = job->across == ACROSS_LAST_FACT  ? job->last_values[c].word
                              : job->across == ACROSS_MEASURES ? measure_name(table, c)
                              : table->version_count > 1       ? table->versions[c]
                                                               : "";
    layout->key_count = job->version_is_key + job->fact_keys + job->measure_is_key;
    layout->key_names = ARENA_NEW(job->arena, const char *, layout->key_count);
    for (size_t k = 0; k < layout->key_count; k++)
        layout->key_names[k] = "";
    for (size_t f = 0; f < job->fact_keys; f++)
        layout->key_names[job->version_is_key + f] = table->facts[f].name;
}

/* From the rows `first` up to `end`, which are one unless the last fact runs across. */
static void add_line(LayingOut *job, size_t first, size_t end, size_t measure, size_t version)
{
    const ChanceTable *table = job->table;
    ChanceLayout *layout = &job->layout;
    LayoutLine *line = APPEND(job->arena, layout->lines, layout->line_count);
    *line = (LayoutLine){ARENA_NEW(job->arena, const char *, layout->key_count),
                         ARENA_NEW(job->arena, const ChanceCell *, layout->column_count),
                         job->across == ACROSS_MEASURES ? NULL : &table->measures[measure]};
    const char **key = line->keys;
    if (job->version_is_key)
        *key++ = table->versions[version];
    for (size_t f = 0; f < job->fact_keys; f++)
        *key++ = table->rows[first].keys[f].word;
    if (job->measure_is_key)
        *key = measure_name(table, measure);
    for (size_t r = first; r < end && job->across == ACROSS_LAST_FACT; r++)
        line->cells[column_of(job, table->rows[r].keys[job->fact_keys].rank)] =
            chance_cell(table, r, measure, version);
    for (size_t c = 0; c < layout->column_count; c++) {
        if (job->across != ACROSS_LAST_FACT)
            line->cells[c] = job->across == ACROSS_MEASURES ? chance_cell(table, first, c, version)
                                                            : chance_cell(table, first, measure, c);
        if (line->cells[c] != NULL && line->cells[c]->kind == CELL_ILLEGAL)
            line->cells[c] = NULL;
    }
}

static bool share_a_line(const LayingOut *job, size_t a, size_t b)
{
    for (size_t f = 0; f < job->fact_keys; f++)
        if (job->table->rows[a].keys[f].rank != job->table->rows[b].keys[f].rank)
            return false;
    return true;
}

ChanceLayout chance_layout(const ChanceTable *table, Across across, Arena *arena)
{
    const size_t versions = across == ACROSS_VERSIONS ? 1 : table->version_count;
    const size_t measures = across == ACROSS_MEASURES ? 1 : table->measure_count;
    LayingOut job = {.table = table,
                     .across = across,
                     .version_is_key = versions > 1,
                     .fact_keys = table->fact_count - (across == ACROSS_LAST_FACT),
                     .measure_is_key =
                         measures > 1 || (across == ACROSS_VERSIONS && table->fact_count == 0),
                     .arena = arena};
    name_columns(&job);
    for (size_t v = 0; v < versions; v++)
        for (size_t first = 0, end = 0; first < table->row_count; first = end) {
            while (end < table->row_count && share_a_line(&job, first, end))
                end++;
            for (size_t m = 0; m < measures; m++)
                add_line(&job, first, end, m, v);
        }
    return job.layout;
}
