/* Searches one plan, a task at a time. A task that is too large sinks no other. */
#include "audit/tasks.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

static void add_task(Tasks *tasks, TaskKind kind, size_t index, size_t band, Arena *arena)
{
    *APPEND(arena, tasks->items, tasks->count) = (Task){.kind = kind, .index = index, .band = band};
}

static Tasks list_tasks(const Auditor *auditor)
{
    const Plan *plan = auditor->plan;
    const OrderType *order = plan->order;
    Arena *arena = &auditor->space->arena;
    Tasks tasks = {0};
    for (size_t r = 0; r < order->result_count; r++)
        if (result_is_worth_searching(auditor, r))
            add_task(&tasks, TASK_RESULT, r, NOT_FOUND, arena);
    for (size_t i = 0; i < plan->rules->promise_count; i++)
        if (&plan->rules->orders[plan->rules->promises[i].order] == order)
            add_task(&tasks, TASK_PROMISE, i, NOT_FOUND, arena);
    for (size_t r = 0; r < order->result_count; r++) {
        if (result_is_harmful(order, &order->results[r]))
            add_task(&tasks, TASK_DIPS, r, NOT_FOUND, arena);
    }
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->adds_up)
            add_task(&tasks, TASK_DIRECTION, s, NOT_FOUND, arena);
    for (size_t r = 0; r < order->result_count; r++)
        for (size_t b = 0; b < order->results[r].band_count; b++)
            add_task(&tasks, TASK_DEAD, r, b, arena);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->adds_up)
            add_task(&tasks, TASK_DEAD, s, NOT_FOUND, arena);
    return tasks;
}

void subjects_list(Auditor *auditor)
{
    const OrderType *order = auditor->plan->order;
    Arena *arena = &auditor->space->arena;
    auditor->subjects = ARENA_NEW(arena, Subject, order->result_count);
    for (size_t r = 0; r < order->result_count; r++) {
        if (order->results[r].kind == RESULT_REPORTED)
            continue;
        const Plan *plan = plan_choosing(plan_given_roll(auditor->plan, r, arena), true, arena);
        const ChanceQuestion question = {
            .plan = plan, .givens = auditor->space->givens, .wanted = {&plan->results[r].value, 1}};
        auditor->subjects[r] =
            (Subject){.plan = plan, .relevant = relevant_inputs(&question, arena)};
    }
}

static void do_task(Auditor *auditor, const Task *task)
{
    switch (task->kind) {
    case TASK_RESULT:
        audit_outcomes(auditor, task->index);
        audit_uncalled(auditor, task->index);
        break;
    case TASK_PROMISE:
        audit_promise(auditor, task->index);
        break;
    case TASK_DIRECTION:
        audit_direction(auditor, task->index);
        break;
    case TASK_DIPS:
        audit_dips(auditor, task->index);
        break;
    case TASK_DEAD:
        /* A part may matter with other forces, or with more units in a role. */
        if (auditor->forces != NULL || order_has_parties(auditor->plan->order))
            break;
        if (task->band != NOT_FOUND)
            audit_dead_band(auditor, task->index, task->band);
        else
            audit_dead_modifier(auditor, task->index);
        break;
    }
}

bool task_try(Auditor *auditor, const Task *task, Purse purse)
{
    auditor->found = (Audit){0};
    auditor_open_purse(auditor, purse);
    if (effort_spend(&auditor->space->effort, auditor->plan->step_count, NOT_FOUND, NO_SLOT))
        do_task(auditor, task);
    return auditor_close_purse(auditor, purse);
}

static void note_use(Auditor *auditor, const Task *task)
{
    const OrderType *order = auditor->plan->order;
    const Step *step = task->band == NOT_FOUND ? &auditor->plan->steps[task->index] : NULL;
    const Heading *part = step != NULL ? &order->rolls[step->index].modifiers[step->part].heading
                                       : &order->results[task->index].bands[task->band].heading;
    *APPEND(auditor->arena, auditor->uses, auditor->use_count) =
        (Use){part->position, task->found.anomalies};
}

/* A plain number with nobody on the other end, such as a move, is taken to be harmless. */
static bool has_harmful_dice(const Auditor *auditor)
{
    const OrderType *order = auditor->plan->order;
    for (size_t r = 0; r < order->result_count; r++)
        if (auditor->subjects[r].plan != NULL &&
            (order->results[r].kind == RESULT_BANDS || order->role_count > 1) &&
            slots_read_dice(auditor->plan, auditor->subjects[r].relevant))
            return true;
    return false;
}

/* Without `asks`, it goes only by what has been searched. */
static bool may_be_legal(Auditor *auditor, bool asks)
{
    bool has_subject = false;
    for (size_t r = 0; r < auditor->plan->order->result_count; r++) {
        const Subject *subject = &auditor->subjects[r];
        if (subject->refusal.too_large ||
            (subject->survey != NULL && subject->survey->legal != NOWHERE))
            return true;
        has_subject = has_subject || subject->plan != NULL;
    }
    if (!has_subject || !asks)
        return !has_subject;
    auditor_open_purse(auditor, PURSE_QUESTIONS);
    const Diagram legal = situations_legal(auditor->space, auditor->plan, auditor->space->givens);
    return !auditor_close_purse(auditor, PURSE_QUESTIONS) || legal != NOWHERE;
}

PlanAudit audit_plan(Auditor *auditor, const Plan *plan)
{
    const bool has_more_units = auditor->told != NULL;
    auditor->plan = plan;
    Space *space = auditor->space = space_new(auditor->variant, auditor->forces, plan);
    auditor->fixed =
        fixed_frame(&(ChanceQuestion){.plan = plan, .givens = space->givens}, &space->arena);
    subjects_list(auditor);
    const Tasks tasks = list_tasks(auditor);
    PlanAudit whole = {.is_whole = true, .has_dice = has_harmful_dice(auditor)};
    for (size_t t = 0; t < tasks.count && (whole.is_whole || !has_more_units); t++) {
        Task *task = &tasks.items[t];
        const Purse usual = task->kind <= TASK_PROMISE ? PURSE_CHANCES
                            : task->kind == TASK_DEAD  ? PURSE_DEAD
                                                       : PURSE_QUESTIONS;
        if (task_try(auditor, task, has_more_units ? PURSE_PARTIES : usual))
            task->found = auditor->found;
        else
            task->refusal = space->effort.refusal;
        whole.is_whole = whole.is_whole && !task->refusal.too_large;
    }
    whole.is_legal = may_be_legal(auditor, auditor->told == NULL || !auditor->told->is_legal);
    if (!has_more_units && !whole.is_whole)
        whole.audit = tasks_try_near_defaults(auditor, tasks);
    Audit found = {0};
    for (size_t t = 0; t < tasks.count; t++) {
        const Task *task = &tasks.items[t];
        if (task->kind != TASK_DEAD)
            audit_absorb(&found, &task->found, auditor->arena);
        else if (!has_more_units)
            note_use(auditor, task);
    }
    audit_absorb(&found, &whole.audit, auditor->arena);
    whole.audit = found;
    space_free(space);
    return whole;
}
