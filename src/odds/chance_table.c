#include "odds/chance_table.h"

#include "base/text.h"
#include "engine/weights.h"
#include "odds/situation.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_JOINED_ROWS = 100000,
    MOST_JOINED_MEASURES = 12000 /* in all the parts. Matching them takes time as its square */
};

void extent_widen(Extent *extent, mpq_srcptr number, bool first)
{
    if (first || number == NULL) {
        *extent = (Extent){number, number};
    } else if (extent->low != NULL) {
        extent->low = mpq_cmp(number, extent->low) < 0 ? number : extent->low;
        extent->high = mpq_cmp(number, extent->high) > 0 ? number : extent->high;
    }
}

bool cell_is_settled(const ChanceCell *cell)
{
    return cell != NULL && cell->extent.low != NULL &&
           mpq_equal(cell->extent.low, cell->extent.high);
}

bool chance_cells_equal(const ChanceCell *a, const ChanceCell *b)
{
    if (a->extent.low == NULL || b->extent.low == NULL)
        return a->kind == b->kind && a->extent.low == b->extent.low;
    return mpq_equal(a->extent.low, b->extent.low) && mpq_equal(a->extent.high, b->extent.high);
}

ChanceTable *chance_table_new(const Plan *plan, Slots by, Arena *arena)
{
    ChanceFact *facts = ARENA_NEW(arena, ChanceFact, by.count);
    for (size_t f = 0; f < by.count; f++) {
        const Input *input = &plan->inputs[by.items[f]];
        facts[f] =
            (ChanceFact){input_label(input, arena), input->attribute->type->kind == TYPE_NUMBER};
    }
    ChanceTable *table = ARENA_NEW(arena, ChanceTable, 1);
    *table = (ChanceTable){.facts = facts, .fact_count = by.count, .version_count = 1};
    return table;
}

ChanceCell *chance_table_add_row(ChanceTable *table, const Plan *plan, Slots by,
                                 const Value *values, Arena *arena)
{
    ChanceKey *keys = ARENA_NEW(arena, ChanceKey, by.count);
    for (size_t f = 0; f < by.count; f++)
        keys[f] = (ChanceKey){
            type_show(plan->inputs[by.items[f]].attribute->type, values[f], arena), values[f]};
    ChanceCell *cells = ARENA_NEW(arena, ChanceCell, table->measure_count);
    for (size_t m = 0; m < table->measure_count; m++)
        cells[m].kind = CELL_FILLED;
    *APPEND(arena, table->rows, table->row_count) = (ChanceRow){keys, cells};
    return cells;
}

ChanceTable chance_table_select(const ChanceTable *table, const bool *wanted, Arena *arena)
{
    ChanceTable kept = *table;
    ChanceMeasure *measures = ARENA_NEW(arena, ChanceMeasure, table->measure_count);
    kept.measures = measures;
    kept.measure_count = 0;
    kept.rows = ARENA_NEW(arena, ChanceRow, table->row_count);
    for (size_t r = 0; r < table->row_count; r++)
        kept.rows[r] =
            (ChanceRow){table->rows[r].keys,
                        ARENA_NEW(arena, ChanceCell, table->measure_count * table->version_count)};
    for (size_t m = 0; m < table->measure_count; m++) {
        if (!wanted[m])
            continue;
        for (size_t r = 0; r < table->row_count; r++)
            for (size_t v = 0; v < table->version_count; v++)
                *chance_cell(&kept, r, kept.measure_count, v) = *chance_cell(table, r, m, v);
        measures[kept.measure_count++] = table->measures[m];
    }
    return kept;
}

/* name_equal() would take -1 for 1. */
static bool is_same_word(const char *a, const char *b)
{
    return strpbrk(a, "0123456789") != NULL ? strcmp(a, b) == 0 : name_equal(a, b);
}

/* Every value that one fact has in any part, in order. */
typedef struct {
    ChanceKey *keys;
    size_t count;
} KeyList;

/* A row of a part, at one of the places in the joined table for which it holds. */
typedef struct {
    const size_t *places; /* in each fact's KeyList */
    size_t fact_count;
    size_t part;
    size_t row;
} PlacedRow;

typedef struct {
    const ChancePart *parts;
    ChanceTable *joined;
    KeyList *lists;
    PlacedRow *placed;
    size_t placed_count;
    Arena *arena;
} Joining;

static size_t find_fact(const ChanceTable *table, const char *name)
{
    for (size_t f = 0; table != NULL && f < table->fact_count; f++)
        if (name_equal(table->facts[f].name, name))
            return f;
    return NOT_FOUND;
}

static size_t find_key(const KeyList *list, const char *word)
{
    for (size_t k = 0; k < list->count; k++)
        if (is_same_word(list->keys[k].word, word))
            return k;
    return NOT_FOUND;
}

static ChanceFact gather_keys(const Joining *joining, const char *name, KeyList *list)
{
    ChanceFact fact = {name, true};
    for (size_t p = 0; p < joining->joined->version_count; p++) {
        const ChanceTable *table = joining->parts[p].table;
        const size_t f = find_fact(table, name);
        if (f == NOT_FOUND)
            continue;
        fact.is_number &= table->facts[f].is_number;
        for (size_t r = 0; r < table->row_count; r++) {
            const ChanceKey key = table->rows[r].keys[f];
            if (find_key(list, key.word) != NOT_FOUND)
                continue;
            ChanceKey *at = APPEND(joining->arena, list->keys, list->count);
            for (; at > list->keys && at[-1].rank > key.rank; at--)
                *at = at[-1];
            *at = key;
        }
    }
    return fact;
}

/* `places` is settled for the facts before `fact`. False if there are too many rows. */
static bool place_row(Joining *joining, PlacedRow row, size_t *places, size_t fact)
{
    if (fact == row.fact_count) {
        row.places = memcpy(ARENA_NEW(joining->arena, size_t, fact), places, fact * sizeof *places);
        *APPEND(joining->arena, joining->placed, joining->placed_count) = row;
        return joining->placed_count <= MOST_JOINED_ROWS;
    }
    const ChanceTable *table = joining->parts[row.part].table;
    const KeyList *list = &joining->lists[fact];
    const size_t own = find_fact(table, joining->joined->facts[fact].name);
    const size_t first = own == NOT_FOUND ? 0 : find_key(list, table->rows[row.row].keys[own].word);
    const size_t end = own == NOT_FOUND ? list->count : first + 1;
    for (places[fact] = first; places[fact] < end; places[fact]++)
        if (!place_row(joining, row, places, fact + 1))
            return false;
    return true;
}

static int compare_places(const void *first, const void *second)
{
    const PlacedRow *a = first;
    const PlacedRow *b = second;
    for (size_t f = 0; f < a->fact_count; f++)
        if (a->places[f] != b->places[f])
            return a->places[f] < b->places[f] ? -1 : 1;
    return 0;
}

static size_t find_measure(const ChanceTable *table, const ChanceMeasure *measure)
{
    for (size_t m = 0; m < table->measure_count; m++)
        if (is_same_word(table->measures[m].label, measure->label))
            return m;
    return NOT_FOUND;
}

static bool are_related(const ChanceMeasure *a, const ChanceMeasure *b)
{
    return a->family != NULL && b->family != NULL && name_equal(a->family, b->family);
}

/* Among its family by rank, or else at the end. */
static size_t place_for(const ChanceTable *table, const ChanceMeasure *measure)
{
    size_t place = table->measure_count;
    for (size_t m = 0; m < table->measure_count; m++) {
        if (!are_related(&table->measures[m], measure))
            continue;
        if (table->measures[m].value.rank > measure->value.rank)
            return m;
        place = m + 1;
    }
    return place;
}

static void gather_measures(const Joining *joining)
{
    ChanceTable *joined = joining->joined;
    ChanceMeasure *measures = NULL;
    for (size_t p = 0; p < joined->version_count; p++) {
        const ChanceTable *table = joining->parts[p].table;
        for (size_t m = 0; table != NULL && m < table->measure_count; m++) {
            const ChanceMeasure *measure = &table->measures[m];
            if (measure->is_minor || find_measure(joined, measure) != NOT_FOUND)
                continue;
            const size_t place = place_for(joined, measure);
            ChanceMeasure *at = APPEND(joining->arena, measures, joined->measure_count);
            for (; at > measures + place; at--)
                *at = at[-1];
            *at = *measure;
            joined->measures = measures;
        }
    }
}

static mpq_srcptr whole_number(int number, Arena *arena)
{
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_ui(fraction, (uint32_t)number, 1);
    mpq_srcptr kept = fraction_keep(fraction, arena);
    mpq_clear(fraction);
    return kept;
}

static ChanceCell cell_of(const ChanceTable *table, size_t row, const ChanceMeasure *measure,
                          Arena *arena)
{
    const size_t same = find_measure(table, measure);
    if (same != NOT_FOUND)
        return *chance_cell(table, row, same, 0);
    for (size_t m = 0; m < table->measure_count; m++) {
        if (!are_related(&table->measures[m], measure))
            continue;
        mpq_srcptr zero = chance_cell(table, row, m, 0)->extent.low ? whole_number(0, arena) : NULL;
        return (ChanceCell){CELL_FILLED, {zero, zero}};
    }
    return (ChanceCell){.kind = CELL_ABSENT};
}

static void start_row(const Joining *joining, const size_t *places)
{
    ChanceTable *joined = joining->joined;
    ChanceKey *keys = ARENA_NEW(joining->arena, ChanceKey, joined->fact_count);
    for (size_t f = 0; f < joined->fact_count; f++) {
        keys[f] = joining->lists[f].keys[places[f]];
        keys[f].rank = joined->facts[f].is_number ? keys[f].rank : (Value)places[f];
    }
    const size_t count = joined->measure_count * joined->version_count;
    ChanceCell *cells = ARENA_NEW(joining->arena, ChanceCell, count);
    for (size_t i = 0; i < count; i++) {
        const ChancePart *part = &joining->parts[i % joined->version_count];
        cells[i].kind = part->table != NULL ? CELL_ILLEGAL : part->lack;
    }
    *APPEND(joining->arena, joined->rows, joined->row_count) = (ChanceRow){keys, cells};
}

static ChanceTable *join_cells(const ChancePart *parts, size_t count, const char *const *facts,
                               size_t fact_count, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    ChanceTable *joined = ARENA_NEW(arena, ChanceTable, 1);
    ChanceFact *joined_facts = ARENA_NEW(arena, ChanceFact, fact_count);
    const char **names = ARENA_NEW(arena, const char *, count);
    *joined = (ChanceTable){
        .facts = joined_facts, .fact_count = fact_count, .versions = names, .version_count = count};
    Joining joining = {.parts = parts,
                       .joined = joined,
                       .lists = ARENA_NEW(arena, KeyList, fact_count),
                       .arena = arena};
    for (size_t f = 0; f < fact_count; f++)
        joined_facts[f] = gather_keys(&joining, facts[f], &joining.lists[f]);
    gather_measures(&joining);

    size_t *places = ARENA_NEW(arena, size_t, fact_count);
    for (size_t p = count; p-- > 0;) {
        const ChanceTable *table = parts[p].table;
        names[p] = parts[p].name;
        joined->lacks_fractions |= table != NULL && table->lacks_fractions;
        joined->title = table != NULL ? table->title : joined->title;
        for (size_t r = 0; table != NULL && r < table->row_count; r++) {
            if (place_row(&joining, (PlacedRow){NULL, fact_count, p, r}, places, 0))
                continue;
            diagnostics_add(
                problems, SEVERITY_UNREADABLE, "size", (Position){0},
                "the table is too large to set side by side; give its facts narrower ranges");
            return NULL;
        }
    }
    if (joining.placed_count > 0)
        qsort(joining.placed, joining.placed_count, sizeof *joining.placed, compare_places);
    for (size_t i = 0; i < joining.placed_count; i++) {
        const PlacedRow *row = &joining.placed[i];
        if (i == 0 || compare_places(row - 1, row) != 0)
            start_row(&joining, row->places);
        for (size_t m = 0; m < joined->measure_count; m++)
            *chance_cell(joined, joined->row_count - 1, m, row->part) =
                cell_of(parts[row->part].table, row->row, &joined->measures[m], arena);
    }
    return joined;
}

/* The same rows, with every throw legal. `model` is another table's legality. */
static const ChanceTable *always_legal(const ChanceTable *table, const ChanceTable *model,
                                       Arena *arena)
{
    mpq_srcptr one = whole_number(1, arena);
    ChanceCell *cell = ARENA_NEW(arena, ChanceCell, 1);
    *cell = (ChanceCell){CELL_FILLED, {one, one}};
    ChanceTable *legal = ARENA_NEW(arena, ChanceTable, 1);
    *legal = *model;
    legal->facts = table->facts;
    legal->fact_count = table->fact_count;
    legal->rows = ARENA_NEW(arena, ChanceRow, table->row_count);
    legal->row_count = table->row_count;
    for (size_t r = 0; r < table->row_count; r++)
        legal->rows[r] = (ChanceRow){table->rows[r].keys, cell};
    return legal;
}

/* Once if it is the same for every version, and else for each by its name. */
static const char *join_played(const ChancePart *parts, size_t count, Arena *arena)
{
    const char *first = parts[0].table != NULL ? parts[0].table->played : NULL;
    bool is_shared = first != NULL;
    Text each = text_new(arena);
    for (size_t p = 0; p < count; p++) {
        const char *played = parts[p].table != NULL ? parts[p].table->played : NULL;
        is_shared = is_shared && played != NULL && strcmp(played, first) == 0;
        if (played == NULL)
            continue;
        text_separate(&each, " ");
        text_format(&each, "%s: %s", parts[p].name, played);
    }
    return is_shared ? first : each.length > 0 ? text_string(&each) : NULL;
}

ChanceTable *chance_tables_join(const ChancePart *parts, size_t count, const char *const *facts,
                                size_t fact_count, Diagnostics *problems)
{
    size_t measures = 0;
    for (size_t p = 0; p < count; p++)
        measures += parts[p].table != NULL ? parts[p].table->measure_count : 0;
    if (measures > MOST_JOINED_MEASURES) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "size", (Position){0},
                        "there are too many values to set side by side: the limit is %d in all",
                        MOST_JOINED_MEASURES);
        return NULL;
    }
    ChanceTable *joined = join_cells(parts, count, facts, fact_count, problems);
    if (joined != NULL)
        joined->played = join_played(parts, count, problems->arena);
    const ChanceTable *model = NULL;
    for (size_t p = 0; p < count && model == NULL; p++)
        model = parts[p].table != NULL ? parts[p].table->legality : NULL;
    if (joined == NULL || model == NULL)
        return joined;
    ChancePart *legal = ARENA_NEW(problems->arena, ChancePart, count);
    for (size_t p = 0; p < count; p++) {
        const ChanceTable *table = parts[p].table;
        legal[p] = parts[p];
        if (table != NULL)
            legal[p].table =
                table->legality ? table->legality : always_legal(table, model, problems->arena);
    }
    joined->legality = join_cells(legal, count, facts, fact_count, problems);
    return joined;
}
