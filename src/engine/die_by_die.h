/* Throws a roll for all the rows of a table at once. A row that throws 40 dice throws one, and is
 * then just like a row that throws 39, and may merge with it. So 200 attacks whose hits are thrown
 * again cost thousands of moves for each die, and not millions for each row. */
#ifndef UMPIRE_ENGINE_DIE_BY_DIE_H
#define UMPIRE_ENGINE_DIE_BY_DIE_H

#include "engine/rows.h"

/* `rows` are as the throw left them when it was asked for series. They become the rows after the
 * throw, and `denominator` is multiplied by what their weights were. False if it would be no
 * quicker than throwing for each row, and `rows` are then of no use. `future` lacks `growing`. */
bool rows_throw_die_by_die(Run *run, const Step *step, RowFuture future, Rows *rows,
                           mpz_ptr denominator);

#endif
