/* A window says how much of a value matters: it could be held within the window, and nothing would
 * change. Windows are handed back from the last step to the first, as "total at least 12" hands the
 * total a window from 11 to 13. */
#include "engine/dice/horizon.h"

#include "engine/choice.h"
#include "engine/dice/bounds.h"

/* Where the rules read without end, the dice are followed for this many throws beyond two each. */
enum { FURTHER_THROWS = 12, FURTHEST_EXACT = 500 };

static const Bounds UNREAD = {UNBOUNDED, -UNBOUNDED};

typedef struct {
    const Bounds *bounds;
    Bounds *windows; /* for each slot */
} Windows;

static Bounds widened(Bounds bounds)
{
    return bounds_add(bounds, (Bounds){-1, 1});
}

/* The window of one operand, given the other's bounds. */
static Bounds operand_window(const Node *node, bool is_left, Bounds other, Bounds window)
{
    switch (node->kind) {
    case EXPR_EQUAL:
    case EXPR_BELOW:
    case EXPR_AT_MOST:
        return widened(other);
    case EXPR_ADD:
        return bounds_add(window, bounds_negate(other));
    case EXPR_SUBTRACT:
        return bounds_add(is_left ? window : bounds_negate(window), other);
    case EXPR_MULTIPLY:
        return other.low >= 0 ? bounds_join(window, (Bounds){0, 0}) : NO_BOUNDS;
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return is_left && other.low >= 1 ? bounds_multiply(widened(window), other) : NO_BOUNDS;
    case EXPR_MIN:
        return (Bounds){window.low, other.high < window.high ? other.high : window.high};
    case EXPR_MAX:
        return (Bounds){other.low > window.low ? other.low : window.low, window.high};
    default:
        return NO_BOUNDS;
    }
}

static void hand_back(const Windows *all, const Node *node, Bounds window)
{
    if (node == NULL || node->kind == EXPR_CONSTANT)
        return;
    /* Others count on its bounds, so it is never held to a value outside them. */
    const Bounds own = bounds_of_node(node, all->bounds);
    window = (Bounds){own.high < window.low ? own.high : window.low,
                      own.low > window.high ? own.low : window.high};
    if (window.low > window.high)
        window = (Bounds){window.high, window.low};
    if (node->kind == EXPR_INPUT) {
        all->windows[node->slot] = bounds_join(all->windows[node->slot], window);
    } else if (node->kind == EXPR_IF || node->kind == EXPR_SELECT) {
        hand_back(all, node->a, NO_BOUNDS);
        hand_back(all, node->b, window);
        hand_back(all, node->c, window);
        for (size_t i = 0; i < node->case_count; i++)
            hand_back(all, node->cases[i], window);
    } else if (node->b == NULL) {
        hand_back(all, node->a, node->kind == EXPR_NEGATE ? bounds_negate(window) : NO_BOUNDS);
    } else {
        const Bounds a = bounds_of_node(node->a, all->bounds);
        const Bounds b = bounds_of_node(node->b, all->bounds);
        hand_back(all, node->a, operand_window(node, true, b, window));
        hand_back(all, node->b, operand_window(node, false, a, window));
    }
}

/* Gives the window of the score that the bands divide. */
static Bounds hand_back_bands(const Windows *all, const BandNodes *bands, size_t count)
{
    Bounds edges = {0, 0};
    for (const BandNodes *band = bands; band < END_OF(bands, count); band++) {
        hand_back(all, band->when, NO_BOUNDS);
        const Node *const ends[] = {band->from, band->to};
        for (size_t i = 0; i < 2; i++) {
            hand_back(all, ends[i], NO_BOUNDS);
            if (ends[i] != NULL)
                edges = bounds_join(edges, bounds_of_node(ends[i], all->bounds));
        }
    }
    return widened(edges);
}

/* A natural asks only whether the dice came to one of a few sums. */
static Bounds window_of_more(const Plan *plan, const Step *step, const Node *node)
{
    if (!step->class->can_be_claimed || node != plan->results[step->index].natural)
        return NO_BOUNDS;
    const Result *result = &plan->order->results[step->index];
    Bounds sums = {0, 0};
    for (size_t i = 0; i < result->band_count; i++)
        if (result->bands[i].natural != NULL)
            sums = bounds_join(
                sums, (Bounds){result->bands[i].natural->low, result->bands[i].natural->high});
    return widened(sums);
}

/* What a chooser goes by matters only as far as the steps that he foresees read it, and the bounds
 * of what is allowed only within the choice's values. */
static void hand_back_choice(const Windows *all, const Plan *plan, const Step *step)
{
    const Type *type = plan->order->results[step->index].type;
    const Bounds values = widened((Bounds){type->low, type->high});
    size_t count = 0;
    for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++) {
        hand_back(all, band->when, NO_BOUNDS);
        hand_back(all, band->from, values);
        hand_back(all, band->to, values);
    }
    hand_back(all, step->when, NO_BOUNDS);
    hand_back(all, step->value, values);
    all->windows[plan->results[step->index].chooser] = NO_BOUNDS;
}

static void hand_back_step(const Windows *all, const Plan *plan, const Step *step)
{
    if ((step->class->plays || step->class->can_be_claimed) &&
        plan->order->results[step->index].kind == RESULT_CHOICE) {
        hand_back_choice(all, plan, step);
        return;
    }
    size_t band_count = 0;
    const BandNodes *bands = step_bands(plan, step, &band_count);
    const Bounds divided = hand_back_bands(all, bands, band_count);
    const Bounds window = step->class->is_formula ? all->windows[step->target]
                          : step->class->can_be_claimed && band_count > 0 ? divided
                                                                          : NO_BOUNDS;
    if (window.low <= window.high)
        hand_back(all, step->value, window);
    hand_back(all, step->when, NO_BOUNDS);
    for (size_t i = 0; i < step->more_count; i++)
        hand_back(all, step->more[i], window_of_more(plan, step, step->more[i]));
}

/* A roll's own sum and readings may be kept to tell its falls apart, which needs them only as far
 * as the rules do. */
static bool is_of_a_throw(const Plan *plan, Slot slot)
{
    const size_t step = step_writing(plan, slot);
    return step != NOT_FOUND && plan->steps[step].class->is_random &&
           !slots_have(plan->carried, slot);
}

const Bounds *windows_of(const Question *asked, Arena *arena)
{
    const Question foreseen = question_with_foresight(asked, arena);
    const Question *question = &foreseen;
    const Plan *plan = question->plan;
    const Windows all = {bounds_of_slots(question, arena),
                         ARENA_NEW(arena, Bounds, plan->slot_count)};
    for (size_t slot = 0; slot < plan->slot_count; slot++)
        all.windows[slot] = UNREAD;
    for (size_t i = 0; i < question->keep.count; i++)
        if (!is_of_a_throw(plan, question->keep.items[i]))
            all.windows[question->keep.items[i]] = NO_BOUNDS;
    const bool *chosen = question->steps ? question->steps : plan->resolving;
    for (size_t s = plan->step_count; s-- > 0;)
        if (chosen[s])
            hand_back_step(&all, plan, &plan->steps[s]);
    return all.windows;
}

static Value highest_face(const Handful *handful)
{
    Value highest = 1;
    for (size_t k = 0; k <= handful->roll->with_count; k++) {
        const Die *die = k == 0 ? handful->die : handful->with[k - 1].die;
        if (die->faces[die->face_count - 1].value > highest)
            highest = die->faces[die->face_count - 1].value;
    }
    return highest;
}

/* The most that the report's own figures could make a score, or with `counting` a count. */
static int64_t most_told(const RollEvidence *told, const Handful *handful, bool counting)
{
    if (told == NULL || counting)
        return told != NULL ? (int64_t)told->dice_count : 0;
    int64_t most = 0;
    for (size_t i = 0; i < told->dice_count; i++)
        if (!die_is_unrecorded(told->dice[i]) && told->dice[i].high > 0)
            most += told->dice[i].high;
    if (told->sum.given && told->sum.value > most)
        most = told->sum.value;
    if (told->total.given && value_is_plain(handful->net) &&
        told->total.value - handful->net > most)
        most = told->total.value - handful->net;
    return most < VALUE_LIMIT / 2 ? most : VALUE_LIMIT / 2;
}

static Horizon horizon_for(int64_t read_to, int64_t usual, int64_t told)
{
    const bool is_exact =
        read_to > -UNBOUNDED && (read_to <= usual || read_to <= FURTHEST_EXACT || read_to <= told);
    const int64_t score = is_exact ? read_to : usual;
    return (Horizon){(Value)(score > told ? score : told + 1), is_exact};
}

const Horizon *horizons_of(Run *run, const Handful *handful, Arena *arena)
{
    const size_t roll = (size_t)(handful->roll - run->plan->order->rolls);
    if (run->windows == NULL)
        run->windows =
            run->question->windows ? run->question->windows : windows_of(run->question, run->arena);
    const RollSlots *slots = &run->plan->rolls[roll];
    const RollEvidence *told = run_evidence(run, roll);
    const int64_t throws = 2 * (int64_t)handful->number + FURTHER_THROWS;
    const int64_t score = throws * highest_face(handful);
    const int64_t usual_score = score < VALUE_LIMIT / 2 ? score : VALUE_LIMIT / 2;
    Horizon *horizons = ARENA_NEW(arena, Horizon, outcome_width(handful));

    int64_t sum = run->windows[slots->sum].high;
    const int64_t total = run->windows[slots->total].high;
    if (total > -UNBOUNDED && value_is_plain(handful->net) && total - handful->net > sum)
        sum = total - handful->net;
    horizons[0] = horizon_for(sum, usual_score, most_told(told, handful, false));
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        const Reading *reading = &handful->roll->readings[i];
        const bool is_shown = reading->for_choice && reading->rank > 0 && !handful->unread[i];
        const int64_t read_to = is_shown ? UNBOUNDED : run->windows[slots->readings + i].high;
        const bool counting = reading->kind == READING_COUNT;
        /* One that nothing here reads is not worth following. */
        horizons[1 + i] = counting && handful->roll->explosion == EXPLOSION_ADDS_ON
                              ? (Horizon){VALUE_LIMIT, true}
                              : horizon_for(read_to,
                                            read_to == -UNBOUNDED ? 0
                                            : counting            ? throws
                                                                  : usual_score,
                                            most_told(told, handful, counting));
    }
    return horizons;
}
