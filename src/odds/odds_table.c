#include "odds/odds_table.h"

#include "rules/harm.h"

#include <stdlib.h>

Extent legal_extent(const Chances *legality, Arena *arena)
{
    Extent extent = {0};
    for (size_t i = 0; i < legality->case_count; i++)
        extent_widen(&extent, legal_chance(legality->cases[i].distribution, arena), i == 0);
    return extent;
}

/* What is asked of one version. */
typedef struct {
    const Version *version;
    OddsQuestion question;
    const OrderType *order;
    Diagnostics *problems;
    Arena *arena;
} Tabulating;

static Tabulating tabulating_for(const Version *version, Diagnostics *problems)
{
    const Situation *situation = &version->situation;
    return (Tabulating){.version = version,
                        .question = {.plan = situation->plan, .givens = situation->givens},
                        .order = situation->plan->order,
                        .problems = problems,
                        .arena = problems->arena};
}

static bool spread(const Tabulating *job, const size_t *results, size_t count, Chances *chances)
{
    const ChanceQuestion asked = odds_question_for(&job->question, results, count, job->arena);
    *chances = chances_spread(job->version->cache, &asked, job->version->by, job->arena);
    return odds_accept(&job->question, chances, job->problems);
}

/* The row for a case, which is new unless the case before had the same values. */
static ChanceCell *cells_for(const Tabulating *job, ChanceTable *table, const Chances *chances,
                             size_t index, bool *is_new)
{
    const ChanceCase *item = &chances->cases[index];
    *is_new = index == 0 || values_compare(item[-1].values, item->values, table->fact_count) != 0;
    if (!*is_new)
        return table->rows[table->row_count - 1].cells;
    return chance_table_add_row(table, job->question.plan, job->version->by, item->values,
                                job->arena);
}

/* With `family`, the quantities are the values of one result. */
static ChanceTable *fill(const Tabulating *job, const Chances *chances, const Quantity *quantities,
                         size_t count, const Result *family)
{
    Arena *arena = job->arena;
    ChanceMeasure *measures = ARENA_NEW(arena, ChanceMeasure, count);
    for (size_t m = 0; m < count; m++) {
        measures[m] = (ChanceMeasure){.label = quantity_label(&quantities[m], job->order, arena),
                                      .is_mean = quantity_is_mean(&quantities[m])};
        if (family == NULL)
            continue;
        const Value value = set_only(quantities[m].sets[0]);
        measures[m].family = family->heading.id;
        measures[m].value = value == VALUE_UNKNOWN
                                ? (ChanceKey){"gap or overlap", INT32_MAX}
                                : (ChanceKey){odds_value_name(family, value, arena), value};
    }
    ChanceTable *table = chance_table_new(job->question.plan, job->version->by, arena);
    table->title =
        family != NULL && count > 1
            ? arena_format(arena, "Chances of %s", name_spoken(arena, family->heading.id))
            : arena_format(arena, measures->is_mean ? "The %s" : "Chance of %s", measures->label);
    table->measures = measures;
    table->measure_count = count;
    for (size_t i = 0; i < chances->case_count; i++) {
        bool is_new = false;
        ChanceCell *cells = cells_for(job, table, chances, i, &is_new);
        for (size_t m = 0; m < count; m++)
            extent_widen(&cells[m].extent,
                         quantity_take(&quantities[m], chances->cases[i].distribution, arena),
                         is_new);
    }
    return table;
}

static ChanceTable *tabulate_one(const Tabulating *job, Quantity quantity)
{
    Chances chances;
    return spread(job, quantity.results, quantity.count, &chances)
               ? fill(job, &chances, &quantity, 1, NULL)
               : NULL;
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

/* Gives a result that has no value its worst, unless it is a lone number. */
static Quantity with_focus(const Tabulating *job, Quantity chosen)
{
    ValueSet *sets = ARENA_NEW(job->arena, ValueSet, chosen.count);
    for (size_t i = 0; i < chosen.count; i++) {
        const Result *result = &job->order->results[chosen.results[i]];
        const bool is_mean = chosen.count == 1 && result->type->kind == TYPE_NUMBER;
        sets[i] = set_is_empty(chosen.sets[i]) && !is_mean ? result_focus(result) : chosen.sets[i];
    }
    return (Quantity){chosen.results, sets, chosen.count};
}

static bool ever_has(const Chances *chances, Value value)
{
    for (size_t i = 0; i < chances->case_count; i++)
        if (distribution_has(chances->cases[i].distribution, 0, value))
            return true;
    return false;
}

static bool has_fault(const Chances *chances)
{
    return ever_has(chances, VALUE_GAP) || ever_has(chances, VALUE_OVERLAP);
}

/* A measure for each value that the result takes, and `with_faults` one for any gap or overlap. */
static ChanceTable *tabulate_values(const Tabulating *job, size_t result, bool with_faults)
{
    Arena *arena = job->arena;
    Chances chances;
    if (!spread(job, &result, 1, &chances))
        return NULL;
    Value *values = NULL;
    size_t count = 0;
    for (size_t i = 0; i < chances.case_count; i++) {
        const Distribution *distribution = chances.cases[i].distribution;
        for (size_t k = 0; k < distribution->count; k++) {
            const Value value = distribution->items[k].values[0];
            if (value_is_plain(value) || value == VALUE_NONE)
                *APPEND(arena, values, count) = value;
        }
    }
    count = sort_distinct(values, count);
    Quantity *quantities = ARENA_NEW(arena, Quantity, count + 1);
    for (size_t i = 0; values != NULL && i < count; i++)
        quantities[i] = quantity_of(result, set_of(values[i]), arena);
    if (with_faults && has_fault(&chances))
        quantities[count++] = quantity_of(result, set_of(VALUE_GAP), arena);
    if (count > 0)
        return fill(job, &chances, quantities, count, &job->order->results[result]);
    quantities[0] = with_focus(job, quantity_of(result, (ValueSet){0}, arena));
    return fill(job, &chances, quantities, 1, NULL);
}

static bool has_room_for_values(const OrderType *order, Quantity chosen, size_t fact_count)
{
    const size_t room = order->results[chosen.results[0]].type->kind == TYPE_NUMBER ? 1 : 2;
    return quantity_is_mean(&chosen) && fact_count < room;
}

static ChanceTable *tabulate(const Tabulating *job, Quantity chosen)
{
    if (has_room_for_values(job->order, chosen, job->version->by.count))
        return tabulate_values(job, chosen.results[0], false);
    return tabulate_one(job, with_focus(job, chosen));
}

static bool varies(const ChanceTable *table)
{
    for (size_t r = 1; r < table->row_count; r++)
        for (size_t c = 0; c < table->measure_count * table->version_count; c++)
            if (!chance_cells_equal(&table->rows[0].cells[c], &table->rows[r].cells[c]))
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

/* Of the results that the rules work out. 0 after adding a diagnostic. */
static size_t list_by_interest(const Tabulating *job, size_t **results)
{
    const OrderType *order = job->order;
    size_t count = 0;
    *results = ARENA_NEW(job->arena, size_t, order->result_count);
    for (int interest = 2; interest >= 0; interest--)
        for (size_t r = 0; r < order->result_count; r++)
            if (order->results[r].kind != RESULT_REPORTED &&
                interest_of(order, &order->results[r]) == interest)
                (*results)[count++] = r;
    if (count == 0)
        diagnostics_add(job->problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "%s has no result that the rules work out", order->heading.id);
    return count;
}

static ChanceTable *tabulate_likeliest(const Tabulating *job)
{
    const bool has_facts = job->version->by.count > 0;
    size_t *results = NULL;
    const size_t count = list_by_interest(job, &results);
    ChanceTable *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const Result *result = &job->order->results[results[i]];
        const bool is_number = result->type->kind == TYPE_NUMBER;
        const ValueSet set = is_number && has_facts ? result_focus(result) : (ValueSet){0};
        ChanceTable *table = tabulate(job, quantity_of(results[i], set, job->arena));
        if (table == NULL || !has_facts || varies(table))
            return table;
        first = first == NULL ? table : first;
    }
    return first;
}

/* Of a word, every value; of a number, its mean, and the chance of any harm. */
static size_t sum_up(const Tabulating *job, size_t index, const Chances *chances,
                     Quantity **quantities)
{
    Arena *arena = job->arena;
    const Result *result = &job->order->results[index];
    size_t count = 0;
    if (result->type->kind == TYPE_NUMBER) {
        if (result->harms != NOT_FOUND)
            *APPEND(arena, *quantities, count) =
                quantity_of(index, set_range(1, VALUE_LIMIT), arena);
        *APPEND(arena, *quantities, count) = quantity_of(index, (ValueSet){0}, arena);
    } else {
        for (Value value = result->type->low; value <= result->type->high; value++)
            *APPEND(arena, *quantities, count) = quantity_of(index, set_of(value), arena);
    }
    if (has_fault(chances))
        *APPEND(arena, *quantities, count) = quantity_of(index, set_of(VALUE_GAP), arena);
    return count;
}

static bool never_arises(const Chances *chances)
{
    for (size_t i = 0; i < chances->case_count; i++) {
        const Distribution *distribution = chances->cases[i].distribution;
        if (distribution->count > 1 || distribution->items[0].values[0] != VALUE_NONE)
            return false;
    }
    return true;
}

/* Beside "hit", "safe" tells nothing more. A harm that cannot come is worth a line. */
static bool is_minor(const Tabulating *job, const Quantity *quantity, const Chances *chances)
{
    const Result *result = &job->order->results[quantity->results[0]];
    const Value value = set_only(quantity->sets[0]);
    if (never_arises(chances))
        return true;
    if (result->type->kind == TYPE_NUMBER || value == VALUE_UNKNOWN)
        return false;
    if (result_is_harmful(job->order, result) && result->type->high == 1)
        return result_victim(result, value) == NOT_FOUND;
    return result_victim(result, value) == NOT_FOUND && !ever_has(chances, value);
}

/* For a version with no facts to go by, so that there is one row. */
static ChanceTable *tabulate_everything(const Tabulating *job)
{
    Arena *arena = job->arena;
    ChanceTable *table = chance_table_new(job->question.plan, job->version->by, arena);
    ChanceMeasure *measures = NULL;
    ChanceCell *cells = NULL;
    size_t cell_count = 0;
    for (size_t r = 0; r < job->order->result_count; r++) {
        const Result *result = &job->order->results[r];
        Chances chances;
        if (result->kind == RESULT_REPORTED)
            continue;
        if (!spread(job, &r, 1, &chances))
            return NULL;
        Quantity *quantities = NULL;
        const size_t count = sum_up(job, r, &chances, &quantities);
        const ChanceTable *part = fill(job, &chances, quantities, count,
                                       result->type->kind == TYPE_NUMBER ? NULL : result);
        for (size_t m = 0; m < count; m++) {
            ChanceMeasure *measure = APPEND(arena, measures, table->measure_count);
            *measure = part->measures[m];
            measure->is_minor = is_minor(job, &quantities[m], &chances);
            *APPEND(arena, cells, cell_count) = *chance_cell(part, 0, m, 0);
        }
    }
    table->title =
        arena_format(arena, "The odds of %s", name_spoken(arena, job->order->heading.id));
    table->measures = measures;
    *APPEND(arena, table->rows, table->row_count) = (ChanceRow){.cells = cells};
    return table;
}

static const ChanceTable *table_of_legality(const Tabulating *job, const Chances *legality)
{
    static const ChanceMeasure measure = {.label = "a legal throw"};
    if (legality->case_count == 0)
        return NULL;
    ChanceTable *table = chance_table_new(job->question.plan, job->version->by, job->arena);
    table->title = "Chance of a legal throw";
    table->measures = &measure;
    table->measure_count = 1;
    for (size_t i = 0; i < legality->case_count; i++) {
        bool is_new = false;
        ChanceCell *cell = cells_for(job, table, legality, i, &is_new);
        extent_widen(&cell->extent, legal_chance(legality->cases[i].distribution, job->arena),
                     is_new);
    }
    return table;
}

typedef enum { LIST_TO_SUIT, LIST_ONE, LIST_VALUES, LIST_EVERYTHING } Listing;

static const ChanceTable *tabulate_with_legality(const Version *version, Listing listing,
                                                 Quantity chosen, Diagnostics *problems)
{
    const Tabulating job = tabulating_for(version, problems);
    Chances legality;
    if (!odds_legality(version->cache, &job.question, version->by, &legality, problems))
        return NULL;
    ChanceTable *table = listing == LIST_EVERYTHING ? tabulate_everything(&job)
                         : listing == LIST_VALUES   ? tabulate_values(&job, chosen.results[0], true)
                         : listing == LIST_ONE      ? tabulate_one(&job, chosen)
                         : chosen.count > 0         ? tabulate(&job, chosen)
                                                    : tabulate_likeliest(&job);
    if (table != NULL) {
        table->legality = table_of_legality(&job, &legality);
        table->played = played_note(job.question.plan, NULL, job.arena);
    }
    return table;
}

const ChanceTable *odds_tabulate(const Version *version, Quantity chosen, Diagnostics *problems)
{
    return tabulate_with_legality(version, LIST_TO_SUIT, chosen, problems);
}

/* One question, in the terms of one version's order. */
typedef struct {
    const OrderType *order;
    Listing listing;
    Quantity chosen;
} SharedQuestion;

typedef struct {
    const Versions *versions;
    SharedQuestion question;
    const ChanceTable **tables;
} Gathering;

static bool tabulate_version(void *context, size_t index, Diagnostics *problems)
{
    const Gathering *gathering = context;
    const SharedQuestion *shared = &gathering->question;
    const Version *version = &gathering->versions->items[index];
    Quantity own;
    if (!quantity_translate(&own, version->situation.plan->order, &shared->chosen, shared->order,
                            problems->arena))
        return true;
    gathering->tables[index] = tabulate_with_legality(version, shared->listing, own, problems);
    return gathering->tables[index] != NULL;
}

static const ChanceTable *join(Versions *versions, SharedQuestion question, Diagnostics *problems)
{
    Gathering gathering = {versions, question,
                           ARENA_NEW(problems->arena, const ChanceTable *, versions->count)};
    if (!versions_ask(versions, tabulate_version, &gathering, problems))
        return NULL;
    return versions_join(versions, gathering.tables, problems);
}

static bool versions_differ(const ChanceTable *table)
{
    for (size_t r = 0; r < table->row_count; r++)
        for (size_t v = 1; v < table->version_count; v++)
            if (!chance_cells_equal(chance_cell(table, r, 0, 0), chance_cell(table, r, 0, v)))
                return true;
    return false;
}

/* A result's worst outcome comes before its mean, which may differ where that does not. */
static const ChanceTable *join_likeliest(Versions *versions, const Tabulating *lead)
{
    enum { VARIES = 1, DIFFERS = 2 };
    size_t *results = NULL;
    const size_t count = list_by_interest(lead, &results);
    const ChanceTable *best = NULL;
    int best_merit = -1;
    for (size_t i = 0; i < 2 * count && best_merit < VARIES + DIFFERS; i++) {
        const Result *result = &lead->order->results[results[i / 2]];
        if (i % 2 == 1 && result->type->kind != TYPE_NUMBER)
            continue;
        const ValueSet set = i % 2 == 0 ? result_focus(result) : (ValueSet){0};
        SharedQuestion shared = {lead->order, LIST_ONE,
                                 quantity_of(results[i / 2], set, lead->arena)};
        const ChanceTable *table = join(versions, shared, lead->problems);
        if (table == NULL)
            return NULL;
        const int merit = (varies(table) ? VARIES : 0) + (versions_differ(table) ? DIFFERS : 0);
        best = merit > best_merit ? table : best;
        best_merit = merit > best_merit ? merit : best_merit;
    }
    return best;
}

const ChanceTable *odds_side_by_side(Versions *versions, size_t lead, Quantity chosen,
                                     Diagnostics *problems)
{
    const Tabulating job = tabulating_for(&versions->items[lead], problems);
    if (chosen.count == 0 && versions->by_count > 0)
        return join_likeliest(versions, &job);
    SharedQuestion shared = {job.order, LIST_EVERYTHING, chosen};
    if (chosen.count > 0 && has_room_for_values(job.order, chosen, versions->by_count))
        shared.listing = LIST_VALUES;
    else if (chosen.count > 0)
        shared = (SharedQuestion){job.order, LIST_ONE, with_focus(&job, chosen)};
    const ChanceTable *table = join(versions, shared, problems);
    if (table == NULL || table->measure_count > 0)
        return table;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                    "%s has no result that the rules work out", job.order->heading.id);
    return NULL;
}
