/* The work that one question about fights may take. It is counted, not timed, so that the same
 * fights are too large on every machine. One unit is about one product of two 64-bit words. */
#ifndef UMPIRE_FIGHT_BUDGET_H
#define UMPIRE_FIGHT_BUDGET_H

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

/* What the work went on. */
typedef enum {
    TASK_POSITIONS, /* following each position to the next */
    TASK_DICE,
    TASK_FRACTIONS,
    TASK_CIRCLES, /* positions that lead back to one another */
    TASK_COUNT
} Task;

/* Memory is charged as on a 64-bit machine, whatever `sizeof` would say on this one. */
enum { BYTES_OF_A_NUMBER = 16 };

/* All zeroes is a full budget. */
typedef struct {
    uint64_t spent[TASK_COUNT];
    uint64_t total;
    uint64_t bytes;
    bool exhausted;
    Task culprit; /* then, what most of it went on */
} Budget;

/* These three are false, for good, once the budget has run out. */
bool budget_spend(Budget *budget, Task task, uint64_t work);
/* For memory that is kept to the end. */
bool budget_keep(Budget *budget, Task task, uint64_t bytes);
/* For memory that is needed only just now. */
bool budget_borrow(Budget *budget, Task task, uint64_t bytes);
/* Always false. */
bool budget_give_up(Budget *budget, Task culprit);
uint64_t budget_left(const Budget *budget);

static inline uint64_t words_in(mpz_srcptr number)
{
    return ((uint64_t)mpz_size(number) * GMP_NUMB_BITS + 63) / 64;
}

/* The work of a product or a quotient, and of bringing a fraction to its lowest terms. */
uint64_t work_of_product(mpz_srcptr a, mpz_srcptr b);
uint64_t work_of_reducing(mpz_srcptr denominator);

#endif
