/* Inside the audit: the pieces of work that one plan takes. */
#ifndef UMPIRE_AUDIT_TASKS_H
#define UMPIRE_AUDIT_TASKS_H

#include "audit/auditor.h"

/* The first two find chances, and the rest ask questions of them. */
typedef enum { TASK_RESULT, TASK_PROMISE, TASK_DIRECTION, TASK_DIPS, TASK_DEAD } TaskKind;

typedef struct {
    TaskKind kind;
    size_t index; /* of the result, the promise or the modifier's step */
    size_t band;  /* TASK_DEAD: of that result; NOT_FOUND for a modifier */
    Audit found;
    Refusal refusal; /* if it could not be done for every situation */
} Task;

typedef struct {
    Task *items;
    size_t count;
} Tasks;

/* Sets out the plan's results afresh, with none yet surveyed. */
void subjects_list(Auditor *auditor);
/* Leaves what it finds in the auditor. False if the purse runs out. */
bool task_try(Auditor *auditor, const Task *task, Purse purse);

/* near_defaults.c. Does what it can of those that were refused, and gives omissions that say how
 * far it got. */
Audit tasks_try_near_defaults(Auditor *auditor, Tasks tasks);

#endif
