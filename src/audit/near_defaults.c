/* What is too large to do for every situation is done for the defaults, and then outward from them:
 * one input changed, each number as far as it can be afforded, and then two inputs, up to four. */
#include "audit/tasks.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/relevance.h"

enum { MOST_CHANGES = 4, MOST_NUMBERS_NAMED = 3, LAST_DOUBLED = 256 };

/* Tasks that go outward together. */
typedef struct {
    Auditor *auditor;
    Purse purse;
    Task **tasks;
    size_t count;
    Reach reach;   /* it has no strides until they have been done for some situations */
    bool is_whole; /* it has come to take in them all */
    size_t cost;   /* so far */
} Advance;

static Advance advance_of(Auditor *auditor, Tasks tasks, TaskKind first, TaskKind last)
{
    Advance advance = {.auditor = auditor,
                       .purse = last <= TASK_PROMISE ? PURSE_CHANCES_NEAR : PURSE_QUESTIONS_NEAR};
    for (size_t t = 0; t < tasks.count; t++) {
        Task *task = &tasks.items[t];
        if (task->refusal.too_large && task->kind >= first && task->kind <= last)
            *APPEND(&auditor->space->arena, advance.tasks, advance.count) = task;
    }
    return advance;
}

/* An attempt that fails takes only half of the purse with it. */
static bool try_reach(Advance *advance, Reach reach)
{
    Auditor *auditor = advance->auditor;
    const size_t kept_back = auditor->purses[advance->purse] / 2;
    auditor->purses[advance->purse] -= kept_back;
    const size_t spent = auditor->spent;
    auditor_open_purse(auditor, advance->purse);
    space_limit(auditor->space, reach);
    bool is_done = auditor_close_purse(auditor, advance->purse);
    subjects_list(auditor);
    Audit *found = ARENA_NEW(&auditor->space->arena, Audit, advance->count);
    for (size_t t = 0; t < advance->count && is_done; t++) {
        is_done = task_try(auditor, advance->tasks[t], advance->purse);
        found[t] = auditor->found;
    }
    auditor->purses[advance->purse] += kept_back;
    for (size_t t = 0; t < advance->count && is_done; t++)
        advance->tasks[t]->found = found[t];
    advance->reach = is_done ? reach : advance->reach;
    advance->is_whole |= is_done && !space_is_limited(auditor->space);
    advance->cost += auditor->spent - spent;
    return is_done;
}

static Value *strides_of(const Space *space, const Value *like, Value otherwise, Arena *arena)
{
    Value *strides = ARENA_NEW(arena, Value, space->plan->input_count + 1);
    for (size_t i = 0; i < space->plan->input_count; i++)
        strides[i] = like != NULL ? like[i] : otherwise;
    return strides;
}

static bool is_held_back(const Space *space, Reach reach, Slot input)
{
    return given_count(&space->givens[input]) > 1 &&
           !set_equal(reach_values(space, reach, input), space->givens[input].set);
}

/* Each number in turn goes twice as far, and in the end all the way, until it fails to. False if
 * any did. */
static bool lengthen_strides(Advance *advance)
{
    Space *space = advance->auditor->space;
    const bool *matters = inputs_behind_results(space->plan, space->givens, &space->arena);
    bool *is_stuck = ARENA_NEW(&space->arena, bool, space->plan->input_count + 1);
    bool any_stuck = false;
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (Slot i = 0; i < space->plan->input_count; i++) {
            if (is_stuck[i] || !is_held_back(space, advance->reach, i))
                continue;
            Value *strides = strides_of(space, advance->reach.strides, 0, &space->arena);
            strides[i] = matters[i] && strides[i] < LAST_DOUBLED ? 2 * strides[i] : 2 * VALUE_LIMIT;
            is_stuck[i] = advance->auditor->purses[advance->purse] < RESERVE ||
                          !try_reach(advance, (Reach){1, strides});
            has_moved = has_moved || !is_stuck[i];
            any_stuck = any_stuck || is_stuck[i];
        }
    }
    return !any_stuck;
}

static void search_outward(Advance *advance)
{
    Space *space = advance->auditor->space;
    const Value *ones = strides_of(space, NULL, 1, &space->arena);
    if (advance->count == 0 || !try_reach(advance, (Reach){0, ones}) ||
        !try_reach(advance, (Reach){1, ones}) || !lengthen_strides(advance))
        return;
    /* One more change costs many times all that went before. */
    while (advance->reach.changes < MOST_CHANGES && !advance->is_whole &&
           advance->cost < advance->auditor->purses[advance->purse] / 2 &&
           try_reach(advance, (Reach){advance->reach.changes + 1, advance->reach.strides}))
        continue;
}

/* Only what is found at the last is worth putting into words. Its dice are known by then, so going
 * over it again costs less than getting there did. */
static void go_outward(Advance *advance)
{
    Auditor *auditor = advance->auditor;
    const bool says_when = auditor->says_when;
    auditor->says_when = false;
    search_outward(advance);
    auditor->says_when = says_when;
    bool has_found = false;
    for (size_t t = 0; t < advance->count; t++)
        has_found = has_found || advance->tasks[t]->found.anomaly_count > 0;
    if (!says_when || !has_found || advance->reach.strides == NULL)
        return;
    const size_t left = auditor->purses[advance->purse];
    auditor->purses[advance->purse] = 4 * advance->cost;
    try_reach(advance, advance->reach);
    auditor->purses[advance->purse] = left;
}

/* Takes out those that are too large even at the defaults, and gives the first; or NULL. */
static const Task *drop_the_hopeless(Advance *advance)
{
    Space *space = advance->auditor->space;
    const Reach defaults = {0, strides_of(space, NULL, 1, &space->arena)};
    const Task *first = NULL;
    size_t kept = 0;
    for (size_t t = 0; t < advance->count; t++) {
        Task *task = advance->tasks[t];
        Advance alone = {
            .auditor = advance->auditor, .purse = advance->purse, .tasks = &task, .count = 1};
        if (try_reach(&alone, defaults)) {
            advance->tasks[kept++] = task;
        } else if (first == NULL) {
            task->refusal = space->effort.refusal;
            first = task;
        }
    }
    advance->count = kept;
    return first;
}

/* Dice that can be worked out at the defaults are not alone to blame. */
static const char *cause_words(const Auditor *auditor, Refusal refusal, bool is_hopeless)
{
    if (auditor->is_starved && !is_hopeless)
        return "the orders before it took most of the work that one audit may do";
    const Plan *plan = auditor->plan;
    const bool in_dice = refusal.step < plan->first_consequence && plan->steps[refusal.step].chancy;
    const Refusal dice = {true, in_dice ? refusal.step : NOT_FOUND, NO_SLOT};
    Text text = text_new(auditor->arena);
    text_add(&text, refusal_text(plan, dice, auditor->arena));
    if (in_dice && !is_hopeless)
        text_add(&text, " for so many situations");
    if (refusal.widest != NO_SLOT && !(in_dice && is_hopeless))
        text_format(&text, "; \"%s\" alone has %zu values", plan->inputs[refusal.widest].name,
                    given_count(&auditor->space->stated[refusal.widest]));
    return text_string(&text);
}

static const char *reach_words(const Space *space, Reach reach, Arena *arena)
{
    if (reach.changes == 0)
        return "the defaults were searched";
    Slot *short_of = NULL;
    size_t count = 0;
    Value least = 2 * VALUE_LIMIT;
    for (Slot i = 0; i < space->plan->input_count; i++)
        if (is_held_back(space, reach, i)) {
            *APPEND(arena, short_of, count) = i;
            least = reach.strides[i] < least ? reach.strides[i] : least;
        }
    Text text = text_new(arena);
    text_format(&text, "every situation within %zu change%s of the defaults was searched",
                reach.changes, plural(reach.changes));
    if (count > MOST_NUMBERS_NAMED)
        text_format(&text, ", as long as no number moves by more than %d", least);
    for (size_t i = 0; i < count && count <= MOST_NUMBERS_NAMED; i++) {
        const ValueSet set = reach_values(space, reach, short_of[i]);
        text_add(&text, i == 0 ? ", with " : "");
        text_list_separator(&text, i, count, " and ");
        text_format(&text, "\"%s\" only from %d to %d", space->plan->inputs[short_of[i]].name,
                    set.low, set.high);
    }
    return text_string(&text);
}

static Omission *omit(const Auditor *auditor, Audit *audit, OmissionKind kind, const char *reason)
{
    Omission *omission = APPEND(auditor->arena, audit->omissions, audit->omission_count);
    *omission = (Omission){.kind = kind, .order = auditor->plan->order, .reason = reason};
    return omission;
}

Audit tasks_try_near_defaults(Auditor *auditor, Tasks tasks)
{
    static const struct {
        TaskKind task;
        AnomalyKind sought;
        const char *words;
    } questions[] = {{TASK_DIRECTION, ANOMALY_BACKWARDS, "asking whom each modifier favours"},
                     {TASK_DIPS, ANOMALY_DIP, "looking for dips"},
                     {TASK_DEAD, ANOMALY_DEAD, "looking for dead modifiers and bands"}};
    Arena *arena = auditor->arena;
    Audit said = {0};
    Advance chances = advance_of(auditor, tasks, TASK_RESULT, TASK_PROMISE);

    /* A search that was given up in good time has something over. */
    const size_t over = chances.count > 0 ? auditor->purses[PURSE_CHANCES] / 2 : 0;
    auditor->purses[PURSE_CHANCES] -= over;
    auditor->purses[PURSE_CHANCES_NEAR] += over;
    const Task *hopeless = drop_the_hopeless(&chances);
    go_outward(&chances);
    const bool is_cut_short = chances.count > 0 && !chances.is_whole;
    if (hopeless != NULL || (is_cut_short && chances.reach.strides == NULL))
        omit(auditor, &said, OMISSION_TOO_LARGE,
             cause_words(auditor, (hopeless != NULL ? hopeless : *chances.tasks)->refusal, true));
    else if (is_cut_short)
        omit(auditor, &said, OMISSION_TOO_LARGE,
             arena_format(arena, "%s. Instead, %s",
                          cause_words(auditor, chances.tasks[0]->refusal, false),
                          reach_words(auditor->space, chances.reach, arena)));
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        Advance asking = advance_of(auditor, tasks, questions[i].task, questions[i].task);
        const bool is_dead = questions[i].task == TASK_DEAD;
        if (asking.count == 0 || hopeless != NULL || (is_cut_short && is_dead) ||
            (chances.reach.strides != NULL && try_reach(&asking, chances.reach)))
            continue;
        if (!is_dead)
            go_outward(&asking);
        if (asking.is_whole)
            continue;
        const bool has_reach = asking.reach.strides != NULL;
        omit(auditor, &said, OMISSION_IN_PART,
             arena_format(arena, "%s was too much work%s%s", questions[i].words,
                          has_reach ? ". For that, " : "",
                          has_reach ? reach_words(auditor->space, asking.reach, arena) : ""))
            ->sought = questions[i].sought;
    }
    return said;
}
