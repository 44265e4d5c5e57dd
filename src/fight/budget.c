#include "fight/budget.h"

#include <math.h>

/* About a second. */
enum { MOST_WORK = 1400000000, MOST_BYTES = 120 << 20 };

bool budget_give_up(Budget *budget, Task culprit)
{
    budget->exhausted = true;
    budget->culprit = culprit;
    return false;
}

bool budget_spend(Budget *budget, Task task, uint64_t work)
{
    if (budget->exhausted)
        return false;
    budget->spent[task] += work;
    budget->total += work;
    if (budget->total <= MOST_WORK)
        return true;
    for (Task other = 0; other < TASK_COUNT; other++)
        task = budget->spent[other] > budget->spent[task] ? other : task;
    return budget_give_up(budget, task);
}

bool budget_borrow(Budget *budget, Task task, uint64_t bytes)
{
    return !budget->exhausted &&
           (budget->bytes + bytes <= MOST_BYTES || budget_give_up(budget, task));
}

bool budget_keep(Budget *budget, Task task, uint64_t bytes)
{
    budget->bytes += bytes;
    return budget_borrow(budget, task, 0);
}

uint64_t budget_left(const Budget *budget)
{
    return budget->exhausted ? 0 : MOST_WORK - budget->total;
}

/* GMP multiplies long numbers in much less than the product of their lengths. */
uint64_t work_of_product(mpz_srcptr a, mpz_srcptr b)
{
    enum { CALL = 15, LONG = 36 };
    const uint64_t shorter = words_in(a) < words_in(b) ? words_in(a) : words_in(b);
    const uint64_t longer = words_in(a) + words_in(b) - shorter;
    return CALL + longer * (shorter < LONG ? shorter + 1 : 6 * (uint64_t)sqrt((double)shorter));
}

uint64_t work_of_reducing(mpz_srcptr denominator)
{
    const uint64_t words = words_in(denominator);
    return words * (300 + 50 * (uint64_t)sqrt((double)words));
}
