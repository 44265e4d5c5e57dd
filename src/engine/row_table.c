/* Each step is run on every row, once for each way that it can go. The slots that nothing later
 * reads are then dropped, and equal rows become one: ten open facts that each add 1 make 11 rows,
 * not 1,024. When judging, a merged row keeps the least cost, and the moves are kept for
 * backtrace.c. When weighing, the rows' weights are added. */
#include "engine/row_table.h"

#include "base/memory.h"
#include "engine/die_by_die.h"

#include <stdlib.h>
#include <string.h>

/* Most steps are done in far fewer moves than this, and are not worth a second thought. */
enum { MOVES_BEFORE_THINKING = 20000, ROWS_A_MOVE = 8 };

typedef struct {
    Run *run;
    bool weighted;
    Rows layers[2];
    Rows *now;
    Rows *next;
    uint32_t *last_use; /* for each slot, one more than the last layer to touch it; 0 if constant */
    bool *is_column;
    Value *row;
    const RowKey *key; /* by which the next rows are merged, or NULL */

    Slot *dropped;
    size_t dropped_count;
    Move *moves;
    size_t move_count;
    size_t move_capacity;
    Value *values;
    size_t value_capacity;
    unsigned seen;

    mpz_t denominator;
    mpz_t layer_denominator; /* the least that all this layer's throws go into */
    mpz_t scale;
    mpz_t weight;
} RowTable;

static const Step *step_at(const Run *run, size_t step)
{
    return &run->plan->steps[step];
}

static void note_uses(RowTable *table, const size_t *steps, size_t count)
{
    const Run *run = table->run;
    for (uint32_t l = 0; l < count; l++) {
        const Step *step = step_at(run, steps[l]);
        for (size_t i = 0; i < step->writes.count; i++)
            table->last_use[step->writes.items[i]] = l + 1;
        for (size_t i = 0; i < step->reads.count; i++) {
            const Slot slot = step->reads.items[i];
            if (table->last_use[slot] != 0 || run->frame[slot] == VALUE_UNFILLED)
                table->last_use[slot] = l + 1;
        }
    }
    for (size_t i = 0; i < run->question->keep.count; i++) {
        const Slot slot = run->question->keep.items[i];
        if (table->last_use[slot] != 0 || run->frame[slot] == VALUE_UNFILLED)
            table->last_use[slot] = UINT32_MAX;
    }
}

static void place_slot(RowTable *table, Slot slot, size_t layer)
{
    if (table->last_use[slot] == layer + 1)
        table->dropped[table->dropped_count++] = slot;
    else
        table->next->columns[table->next->column_count++] = slot;
}

static void admit(RowTable *table, Slots slots, size_t layer)
{
    for (size_t i = 0; i < slots.count; i++) {
        const Slot slot = slots.items[i];
        if (table->last_use[slot] > layer && !table->is_column[slot]) {
            table->is_column[slot] = true;
            place_slot(table, slot, layer);
        }
    }
}

static void choose_columns(RowTable *table, Slots reads, Slots writes, size_t layer)
{
    table->next->column_count = 0;
    table->dropped_count = 0;
    for (size_t i = 0; i < table->now->column_count; i++)
        place_slot(table, table->now->columns[i], layer);
    admit(table, reads, layer);
    admit(table, writes, layer);
}

/* Rows may throw different dice, so their weights are brought to one denominator. */
static void widen_denominator(RowTable *table, mpz_srcptr denominator)
{
    if (mpz_divisible_p(table->layer_denominator, denominator))
        return;
    mpz_gcd(table->scale, table->layer_denominator, denominator);
    mpz_divexact(table->scale, denominator, table->scale);
    mpz_mul(table->layer_denominator, table->layer_denominator, table->scale);
    for (size_t r = 0; r < table->next->rows.count; r++) {
        mpz_ptr weight = weights_at(&table->next->weights, r);
        mpz_mul(weight, weight, table->scale);
    }
    table->run->work += table->next->rows.count / ROWS_A_MOVE;
}

static void weigh_move(RowTable *table, size_t from, size_t to)
{
    Run *run = table->run;
    mpz_srcptr weight = weights_at(&table->now->weights, from);
    if (run->way.weight != NULL) {
        mpz_mul(table->weight, weight, run->way.weight);
        weight = table->weight;
        widen_denominator(table, run->way.denominator);
        if (mpz_cmp(table->layer_denominator, run->way.denominator) != 0) {
            mpz_divexact(table->scale, table->layer_denominator, run->way.denominator);
            mpz_mul(table->weight, weight, table->scale);
        }
    } else if (mpz_cmp_ui(table->layer_denominator, 1) != 0) {
        mpz_mul(table->weight, weight, table->layer_denominator);
        weight = table->weight;
    }
    for (size_t i = 0; i < table->dropped_count; i++) {
        const Slot slot = table->dropped[i];
        const ValueSet *unread =
            run->frame[slot] == VALUE_UNFILLED ? question_set(run->question, slot) : NULL;
        if (unread != NULL) {
            mpz_mul_ui(table->weight, weight, (uint32_t)set_count(*unread));
            weight = table->weight;
        }
    }
    mpz_ptr sum = weights_at(&table->next->weights, to);
    mpz_add(sum, sum, weight);
    run->work += weight_cost(weight);
}

static void record_move(RowTable *table, Move move)
{
    const size_t width = table->dropped_count;
    const size_t m = table->move_count++;
    table->moves = memory_reserve(table->moves, &table->move_capacity, m + 1, sizeof(Move));
    table->values =
        memory_reserve(table->values, &table->value_capacity, (m + 1) * width + 1, sizeof(Value));
    table->moves[m] = move;
    for (size_t i = 0; i < width; i++)
        table->values[m * width + i] = table->run->frame[table->dropped[i]];
}

static void arrive(RowTable *table, size_t from, unsigned flags)
{
    const Run *run = table->run;
    Rows *next = table->next;
    const size_t known = next->rows.count;
    const Value first = (Value)(flags | run->way.flags | run->way.series << SERIES_SHIFT);
    const size_t to = rows_add(next, table->key, first, run->frame, table->row);
    if (table->weighted) {
        if (to == known)
            mpz_set_ui(weights_at(&next->weights, to), 0);
        weigh_move(table, from, to);
        return;
    }
    const unsigned cost = table->now->costs[from] + run->way.cost;
    if (to == known) {
        next->costs = memory_reserve(next->costs, &next->cost_capacity, to + 1, sizeof(unsigned));
        next->costs[to] = cost;
    } else if (cost < next->costs[to]) {
        next->costs[to] = cost;
    }
    record_move(table, (Move){(uint32_t)from, (uint32_t)to, cost, run->way.flags});
}

/* Runs `step` on every row, or just fills the slot `filled` if it is NULL. False if it stops short,
 * because the run's work has passed `limit`. */
static bool advance(RowTable *table, const Step *step, Slot filled, bool drop_failures,
                    size_t limit)
{
    Run *run = table->run;
    const Rows *now = table->now;
    const size_t effort = 1 + (table->next->column_count + table->dropped_count) / 16 +
                          (table->key != NULL ? row_key_cost(table->key) : 0);
    rows_clear(table->next);
    table->move_count = 0;
    table->seen = 0;
    if (table->weighted)
        mpz_set_ui(table->layer_denominator, 1);
    const bool wants_series = run->wants_series;
    size_t from = 0;
    for (; from < now->rows.count && run->work <= limit && run->wants_series == wants_series;
         from++) {
        const unsigned flags = (unsigned)rows_load(now, from, run->frame);
        do {
            run->way = (Way){0};
            if (step != NULL)
                run_step(run, step);
            else
                run_read(run, filled);
            table->seen |= run->way.seen;
            if (run->way.seen != SEEN_FAIL || !drop_failures)
                arrive(table, from, flags);
            run_undo(run);
            run->work += table->next->rows.count > MOST_ROWS ? run->budget : effort;
        } while (run_next_way(run) && run->work <= run->budget);
    }
    return from == now->rows.count;
}

static bool throw_die_by_die(RowTable *table, const Step *step, RowFuture future)
{
    Run *run = table->run;
    if (!step->class->gives_series)
        return false;
    const size_t work = run->work;
    run->wants_series = true;
    advance(table, step, NO_SLOT, true, run->budget);
    const bool are_series = run->wants_series && run->work <= run->budget;
    run->wants_series = false;
    if (!are_series && run->work <= run->budget)
        run->work = work;
    return are_series &&
           rows_throw_die_by_die(run, step, future, table->next, table->layer_denominator);
}

/* A step that proves long is begun again in a way that makes fewer moves, or fewer rows. */
static void weigh_step(RowTable *table, const size_t *steps, size_t count)
{
    Run *run = table->run;
    const Step *step = step_at(run, *steps);
    const size_t limit = run->work + MOVES_BEFORE_THINKING;
    if (advance(table, step, NO_SLOT, true, limit < run->budget ? limit : run->budget) ||
        run->work > run->budget)
        return;
    const RowFuture future = {.question = run->question,
                              .steps = steps + 1,
                              .step_count = count - 1,
                              .columns = {table->next->columns, table->next->column_count},
                              .last_use = table->last_use};
    if (throw_die_by_die(table, step, future) || run->work > run->budget)
        return;
    const RowKey *key = row_key_new(&future, run->arena);
    table->key = row_key_is_coarser(key) ? key : NULL;
    advance(table, step, NO_SLOT, true, run->budget);
    table->key = NULL;
}

static Layer keep_layer(const RowTable *table, size_t step)
{
    Arena *arena = table->run->arena;
    const size_t width = table->dropped_count;
    Slot *dropped = ARENA_NEW(arena, Slot, width + 1);
    memcpy(dropped, table->dropped, width * sizeof(Slot));
    Move *moves = ARENA_NEW(arena, Move, table->move_count);
    Value *values = ARENA_NEW(arena, Value, table->move_count * width + 1);
    size_t count = 0;
    for (size_t m = 0; m < table->move_count; m++) {
        if (table->moves[m].cost != table->next->costs[table->moves[m].to])
            continue;
        for (size_t i = 0; i < width; i++)
            values[count * width + i] = table->values[m * width + i];
        moves[count++] = table->moves[m];
    }
    return (Layer){step, {dropped, width}, moves, values, count, table->now->rows.count};
}

static void finish_layer(RowTable *table, size_t step, Backtrace *backtrace)
{
    if (table->weighted) {
        mpz_mul(table->denominator, table->denominator, table->layer_denominator);
    } else {
        backtrace->layers[backtrace->layer_count++] = keep_layer(table, step);
    }
    Rows *done = table->now;
    table->now = table->next;
    table->next = done;
}

static Slot widest_open(const RowTable *table)
{
    Slot widest = NO_SLOT;
    size_t most = 1;
    const Question *question = table->run->question;
    for (size_t i = 0; i < table->next->column_count + table->dropped_count; i++) {
        const Slot slot = i < table->dropped_count ? table->dropped[i]
                                                   : table->next->columns[i - table->dropped_count];
        if (slot < question->plan->input_count && set_count(*question_set(question, slot)) > most) {
            most = set_count(*question_set(question, slot));
            widest = slot;
        }
    }
    return widest;
}

static void collect_rows(const RowTable *table, Exploration *exploration)
{
    Run *run = table->run;
    Rows *rows_in_hand = table->now;
    const Slots keep = run->question->keep;
    Row *rows = ARENA_NEW(run->arena, Row, rows_in_hand->rows.count);
    Value *kept = ARENA_NEW(run->arena, Value, rows_in_hand->rows.count * keep.count + 1);
    for (size_t r = 0; r < rows_in_hand->rows.count; r++, kept += keep.count) {
        const unsigned flags = (unsigned)rows_load(rows_in_hand, r, run->frame);
        for (size_t i = 0; i < keep.count; i++)
            kept[i] = run->frame[keep.items[i]];
        rows[r] = (Row){
            .flags = flags, .cost = table->weighted ? 0 : rows_in_hand->costs[r], .kept = kept};
        if (table->weighted)
            rows[r].weight = weight_keep(weights_at(&rows_in_hand->weights, r), run->arena);
    }
    exploration->rows = rows;
    exploration->row_count = rows_in_hand->rows.count;
    if (table->weighted)
        exploration->denominator = weight_keep(table->denominator, run->arena);
}

static void open_table(RowTable *table, Run *run, Row start)
{
    const size_t slot_count = run->plan->slot_count;
    *table = (RowTable){.run = run,
                        .weighted = run->purpose == PURPOSE_WEIGH,
                        .last_use = ARENA_NEW(run->arena, uint32_t, slot_count),
                        .is_column = ARENA_NEW(run->arena, bool, slot_count),
                        .row = ARENA_NEW(run->arena, Value, 1 + slot_count),
                        .dropped = ARENA_NEW(run->arena, Slot, slot_count + 1)};
    table->now = &table->layers[0];
    table->next = &table->layers[1];
    table->now->columns = ARENA_NEW(run->arena, Slot, slot_count);
    table->next->columns = ARENA_NEW(run->arena, Slot, slot_count);
    tuples_add(&table->now->rows, &(Value){(Value)start.flags}, 1);
    table->now->costs = memory_reserve(NULL, &table->now->cost_capacity, 1, sizeof(unsigned));
    table->now->costs[0] = start.cost;
    if (table->weighted) {
        mpz_inits(table->scale, table->weight, NULL);
        mpz_init_set_ui(table->denominator, 1);
        mpz_init_set_ui(table->layer_denominator, 1);
        mpz_set_ui(weights_at(&table->now->weights, 0), 1);
    }
}

static void close_table(RowTable *table)
{
    rows_free(table->now);
    rows_free(table->next);
    free(table->moves);
    free(table->values);
    if (table->weighted)
        mpz_clears(table->denominator, table->layer_denominator, table->scale, table->weight, NULL);
}

/* An open input that only straight steps could have read still counts once for each value. */
static void count_unread(RowTable *table)
{
    const Run *run = table->run;
    const Question *question = run->question;
    const bool *chosen = question->steps ? question->steps : run->plan->resolving;
    bool *counted = ARENA_NEW(run->arena, bool, run->plan->slot_count);
    mpz_ptr weight = weights_at(&table->now->weights, 0);
    for (size_t s = 0; s < run->plan->step_count; s++) {
        const Step *step = step_at(run, s);
        for (size_t i = 0; i < step->reads.count && chosen[s] && !step_is_idle(run, step); i++) {
            const Slot slot = step->reads.items[i];
            const ValueSet *set = question_set(question, slot);
            if (set != NULL && run->frame[slot] == VALUE_UNFILLED && table->last_use[slot] == 0 &&
                !counted[slot])
                mpz_mul_ui(weight, weight, (uint32_t)set_count(*set));
            counted[slot] = true;
        }
    }
}

static void run_steps(RowTable *table, const size_t *steps, size_t count, Exploration *exploration,
                      unsigned char *seen, Backtrace *backtrace)
{
    Run *run = table->run;
    for (size_t l = 0; l < count; l++) {
        const Step *step = step_at(run, steps[l]);
        exploration->culprit = steps[l];
        choose_columns(table, step->reads, step->writes, l);
        if (table->weighted)
            weigh_step(table, steps + l, count - l);
        else
            advance(table, step, NO_SLOT, true, run->budget);
        if (table->next->rows.count == 0 && run->work <= run->budget) {
            exploration->illegal = true;
            advance(table, step, NO_SLOT, false, run->budget);
        }
        if (run->work > run->budget)
            return;
        seen[steps[l]] = (unsigned char)table->seen;
        exploration->ever_seen |= table->seen;
        finish_layer(table, steps[l], backtrace);
    }
}

static void fill_kept(RowTable *table, size_t layer, Backtrace *backtrace)
{
    Run *run = table->run;
    for (size_t i = 0; i < run->question->keep.count && run->work <= run->budget; i++) {
        const Slot *slot = &run->question->keep.items[i];
        if (table->last_use[*slot] == 0 || question_set(run->question, *slot) == NULL)
            continue;
        choose_columns(table, (Slots){slot, 1}, (Slots){0}, layer);
        advance(table, NULL, *slot, false, run->budget);
        if (run->work <= run->budget)
            finish_layer(table, NOT_FOUND, backtrace);
    }
}

void table_explore(Run *run, const size_t *steps, size_t step_count, Row start,
                   Exploration *exploration, unsigned char *seen, Backtrace *backtrace)
{
    RowTable table;
    open_table(&table, run, start);
    note_uses(&table, steps, step_count);
    if (table.weighted)
        count_unread(&table);
    backtrace->layers = ARENA_NEW(run->arena, Layer, step_count + run->question->keep.count);
    run_steps(&table, steps, step_count, exploration, seen, backtrace);
    fill_kept(&table, step_count, backtrace);
    if (run->work > run->budget)
        exploration->widest = widest_open(&table);
    else
        collect_rows(&table, exploration);
    for (size_t slot = 0; slot < run->plan->slot_count; slot++)
        if (table.last_use[slot] != 0)
            run->frame[slot] = VALUE_UNFILLED;
    close_table(&table);
}
