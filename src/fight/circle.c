/* Bareiss's elimination, in which every division comes out, so that no fraction is ever reduced.
 * No pivot is 0, because some way leads out. Each row is kept only between its first and last
 * numbers that can be other than 0. */
#include "fight/circle.h"

#include "base/arena.h"
#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    size_t from;
    size_t to;
    mpz_srcptr weight;
} Link;

typedef struct {
    size_t first;
    size_t last;
    mpz_ptr cells; /* from column `first` */
    mpz_srcptr total;
    /* The pivot of the last step that changed it. A step that finds a 0 in it would only have
     * scaled it, and that is made up for when it is next used. */
    mpz_srcptr divisor;
} Equation;

struct Circle {
    Arena arena;
    Budget *budget;
    Equation *rows;
    size_t count;
    Link *links;
    size_t link_count;
    mpz_ptr right; /* the right-hand sides */
    uint64_t words;
    mpz_t one;
    mpz_t spare;
};

Circle *circle_new(size_t count, Budget *budget)
{
    Circle *circle = memory_new(1, sizeof *circle);
    circle->budget = budget;
    circle->count = count;
    circle->rows = ARENA_NEW(&circle->arena, Equation, count);
    mpz_init_set_ui(circle->one, 1);
    mpz_init(circle->spare);
    for (size_t i = 0; i < count; i++)
        circle->rows[i] = (Equation){.first = i, .last = i, .divisor = circle->one};
    return circle;
}

static mpz_ptr cell(const Equation *row, size_t column)
{
    return &row->cells[column - row->first];
}

void circle_free(Circle *circle)
{
    for (const Equation *row = circle->rows; row < END_OF(circle->rows, circle->count); row++)
        for (size_t c = row->first; row->cells != NULL && c <= row->last; c++)
            mpz_clear(cell(row, c));
    mpz_clears(circle->one, circle->spare, NULL);
    arena_free(&circle->arena);
    free(circle);
}

void circle_set_total(Circle *circle, size_t member, mpz_srcptr total)
{
    circle->rows[member].total = total;
}

void circle_add_way(Circle *circle, size_t from, size_t to, mpz_srcptr weight)
{
    Equation *row = &circle->rows[to];
    row->first = from < row->first ? from : row->first;
    row->last = from > row->last ? from : row->last;
    *APPEND(&circle->arena, circle->links, circle->link_count) = (Link){from, to, weight};
}

static bool fill_in(Circle *circle)
{
    for (size_t i = 0; i < circle->count; i++) {
        Equation *row = &circle->rows[i];
        if (i > 0 && row[-1].last > row->last)
            row->last = row[-1].last;
        const size_t width = row->last - row->first + 1;
        circle->words += width * BYTES_OF_A_NUMBER / 8;
        if (!budget_borrow(circle->budget, TASK_CIRCLES, circle->words * 8))
            return false;
        row->cells = arena_new(&circle->arena, width, sizeof(mpz_t));
        for (size_t c = 0; c < width; c++)
            mpz_init(&row->cells[c]);
        mpz_set(cell(row, i), row->total);
    }
    for (const Link *link = circle->links; link < END_OF(circle->links, circle->link_count);
         link++) {
        mpz_ptr number = cell(&circle->rows[link->to], link->from);
        mpz_sub(number, number, link->weight);
    }
    return true;
}

/* number = (number * scale - a * b) / divisor. `a` may be NULL for 0. */
static uint64_t rework(Circle *circle, mpz_ptr number, mpz_srcptr scale, mpz_srcptr a, mpz_srcptr b,
                       mpz_srcptr divisor)
{
    const bool subtracts = a != NULL && mpz_sgn(b) != 0;
    if (mpz_sgn(number) == 0 && !subtracts)
        return 1;
    mpz_mul(circle->spare, number, scale);
    if (subtracts)
        mpz_submul(circle->spare, a, b);
    circle->words -= words_in(number);
    mpz_divexact(number, circle->spare, divisor);
    circle->words += words_in(number);
    return (subtracts ? 3 : 2) * work_of_product(number, scale);
}

/* Takes column `k` out of row `i`; or, if that is row `k` itself, brings it up to date. */
static bool update_row(Circle *circle, size_t i, size_t k, mpz_srcptr scale)
{
    Equation *row = &circle->rows[i];
    const Equation *pivot = &circle->rows[k];
    mpz_srcptr lead = i == k ? NULL : cell(row, k);
    uint64_t work = rework(circle, &circle->right[i], scale, lead, &circle->right[k], row->divisor);
    for (size_t c = i == k ? k : k + 1; c <= row->last; c++)
        work += rework(circle, cell(row, c), scale, c <= pivot->last ? lead : NULL,
                       c <= pivot->last ? cell(pivot, c) : NULL, row->divisor);
    row->divisor = scale;
    return budget_spend(circle->budget, TASK_CIRCLES, work) &&
           budget_borrow(circle->budget, TASK_CIRCLES, circle->words * 8);
}

static bool eliminate(Circle *circle)
{
    mpz_srcptr previous = circle->one;
    for (size_t k = 0; k < circle->count; k++) {
        if (circle->rows[k].divisor != previous && !update_row(circle, k, k, previous))
            return false;
        previous = cell(&circle->rows[k], k);
        for (size_t i = k + 1; i < circle->count; i++)
            if (circle->rows[i].first <= k && mpz_sgn(cell(&circle->rows[i], k)) != 0 &&
                !update_row(circle, i, k, previous))
                return false;
        if (!budget_spend(circle->budget, TASK_CIRCLES, 2 * (circle->count - k)))
            return false;
    }
    return true;
}

/* Leaves each flow times the determinant. */
static bool substitute(Circle *circle, mpz_srcptr determinant)
{
    for (size_t k = circle->count; k-- > 0;) {
        const Equation *row = &circle->rows[k];
        mpz_mul(circle->spare, &circle->right[k], determinant);
        for (size_t c = k + 1; c <= row->last; c++)
            mpz_submul(circle->spare, cell(row, c), &circle->right[c]);
        mpz_divexact(&circle->right[k], circle->spare, cell(row, k));
        if (!budget_spend(circle->budget, TASK_CIRCLES,
                          (row->last - k + 4) * work_of_product(&circle->right[k], determinant)))
            return false;
    }
    return true;
}

bool circle_solve(Circle *circle, mpz_ptr numbers, mpz_ptr factor)
{
    circle->right = numbers;
    for (size_t i = 0; i < circle->count; i++)
        circle->words += words_in(&numbers[i]);
    if (!fill_in(circle) || !eliminate(circle))
        return false;
    mpz_set(factor, cell(&circle->rows[circle->count - 1], circle->count - 1));
    if (!substitute(circle, factor) ||
        !budget_spend(circle->budget, TASK_CIRCLES, work_of_reducing(factor)))
        return false;
    mpz_set(circle->spare, factor);
    for (size_t i = 0; i < circle->count; i++)
        mpz_gcd(circle->spare, circle->spare, &numbers[i]);
    for (size_t i = 0; i < circle->count; i++)
        mpz_divexact(&numbers[i], &numbers[i], circle->spare);
    mpz_divexact(factor, factor, circle->spare);
    return true;
}
