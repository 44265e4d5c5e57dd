#include "engine/dice/bounds.h"

#include "engine/dice/throw.h"
#include "engine/run.h"

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t held(int64_t number)
{
    return most(-UNBOUNDED, least(number, UNBOUNDED));
}

Bounds bounds_add(Bounds a, Bounds b)
{
    return (Bounds){least(a.low, b.low) <= -UNBOUNDED ? -UNBOUNDED : held(a.low + b.low),
                    most(a.high, b.high) >= UNBOUNDED ? UNBOUNDED : held(a.high + b.high)};
}

Bounds bounds_negate(Bounds a)
{
    return (Bounds){-a.high, -a.low};
}

Bounds bounds_join(Bounds a, Bounds b)
{
    return (Bounds){least(a.low, b.low), most(a.high, b.high)};
}

Bounds bounds_multiply(Bounds a, Bounds b)
{
    const int64_t corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
    return (Bounds){held(least(least(corners[0], corners[1]), least(corners[2], corners[3]))),
                    held(most(most(corners[0], corners[1]), most(corners[2], corners[3])))};
}

/* Dividing by a whole number never takes a value further from nought. */
static Bounds quotient(Bounds a, Bounds b)
{
    if (b.low < 1)
        return bounds_join(a, bounds_negate(a));
    return (Bounds){least(a.low, 0), a.high >= UNBOUNDED ? UNBOUNDED : most(a.high, 0) / b.low + 1};
}

Bounds bounds_of_node(const Node *node, const Bounds *slots)
{
    if (node->kind == EXPR_CONSTANT)
        return value_is_plain(node->value) ? (Bounds){node->value, node->value} : NO_BOUNDS;
    if (node->kind == EXPR_INPUT)
        return slots[node->slot];
    const Bounds a = bounds_of_node(node->a, slots);
    const Bounds b = node->b != NULL ? bounds_of_node(node->b, slots) : a;
    switch (node->kind) {
    case EXPR_NEGATE:
        return bounds_negate(a);
    case EXPR_ABS:
        return (Bounds){0, most(a.high, -a.low)};
    case EXPR_ADD:
        return bounds_add(a, b);
    case EXPR_SUBTRACT:
        return bounds_add(a, bounds_negate(b));
    case EXPR_MULTIPLY:
        return bounds_multiply(a, b);
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return quotient(a, b);
    case EXPR_MIN:
        return (Bounds){least(a.low, b.low), least(a.high, b.high)};
    case EXPR_MAX:
        return (Bounds){most(a.low, b.low), most(a.high, b.high)};
    case EXPR_IF:
        return bounds_join(b, bounds_of_node(node->c, slots));
    case EXPR_SELECT: {
        Bounds all = bounds_of_node(node->cases[0], slots);
        for (size_t i = 1; i < node->case_count; i++)
            all = bounds_join(all, bounds_of_node(node->cases[i], slots));
        return all;
    }
    default:
        return NO_BOUNDS;
    }
}

static Bounds bounds_of_set(const ValueSet *set)
{
    return set->unknown || set->mask == 0 ? NO_BOUNDS : (Bounds){set->low, set->high};
}

static Bounds faces_of(const Rules *rules, Bounds dice)
{
    Bounds faces = {0, 0};
    for (int64_t d = most(dice.low, 0); d <= least(dice.high, (int64_t)rules->die_count - 1); d++) {
        const Die *die = &rules->dice[d];
        faces = bounds_join(faces,
                            (Bounds){die->faces[0].value, die->faces[die->face_count - 1].value});
    }
    return faces;
}

static void bound_throw(const Plan *plan, const Step *step, Bounds *slots)
{
    const Roll *roll = &plan->order->rolls[step->index];
    const RollSlots *own = &plan->rolls[step->index];
    Bounds number = {0, most(bounds_of_node(step->more[THROW_NUMBER], slots).high, 0)};
    Bounds faces = faces_of(plan->rules, bounds_of_node(step->more[THROW_DIE], slots));
    const Node *const *with = &step->more[THROW_READINGS + 2 * roll->reading_count];
    for (size_t k = 0; k < roll->with_count; k++, with += 2) {
        number = bounds_add(number, (Bounds){0, most(bounds_of_node(with[0], slots).high, 0)});
        faces = bounds_join(faces, faces_of(plan->rules, bounds_of_node(with[1], slots)));
    }
    if (roll->explosion != EXPLOSION_NONE)
        faces.high = UNBOUNDED;
    slots[own->sum] = bounds_multiply(number, faces);
    slots[own->total] = bounds_add(slots[own->sum], slots[own->net]);
    if (roll->explosion == EXPLOSION_ADDS_DICE)
        number.high = UNBOUNDED;
    for (size_t i = 0; i < roll->reading_count; i++)
        if (roll->readings[i].kind != READING_RUNNING)
            slots[own->readings + i] = roll->readings[i].rank > 0 ? faces : number;
}

static void bound_draw(const Plan *plan, size_t roll, Bounds *slots)
{
    const Deck *deck = plan->order->rolls[roll].draw->deck;
    const RollSlots *own = &plan->rolls[roll];
    const Bounds number = {0, most(bounds_of_node(own->number_node, slots).high, 0)};
    Bounds cards = {0, 0};
    for (size_t k = 0; k < deck->card_count; k++)
        cards = bounds_join(cards, (Bounds){deck->cards[k].number, deck->cards[k].number});
    if (deck->per_unit)
        return;
    slots[own->sum] = bounds_multiply(number, cards);
    slots[own->total] = bounds_add(slots[own->sum], slots[own->net]);
}

/* A report may claim any result, and be played on from. */
static bool is_just_its_value(const Question *question, const Step *step)
{
    return step->class->is_formula ||
           (step->class->can_be_claimed && question->purpose == PURPOSE_WEIGH &&
            question->plan->order->results[step->index].kind == RESULT_FORMULA);
}

const Bounds *bounds_of_slots(const Question *question, Arena *arena)
{
    const Plan *plan = question->plan;
    Bounds *slots = ARENA_NEW(arena, Bounds, plan->slot_count);
    for (Slot slot = 0; slot < plan->slot_count; slot++) {
        const ValueSet *set = question_set(question, slot);
        const bool is_derived = slot < plan->input_count && question->givens[slot].derived;
        slots[slot] = set != NULL && !is_derived ? bounds_of_set(set) : NO_BOUNDS;
        if (is_derived && !type_is_reference(plan->inputs[slot].attribute->type))
            slots[slot] = (Bounds){plan->inputs[slot].attribute->type->low,
                                   plan->inputs[slot].attribute->type->high};
    }
    const bool *chosen = question->steps ? question->steps : plan->resolving;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (chosen[s] && is_just_its_value(question, step))
            slots[step->target] = bounds_of_node(step->value, slots);
        for (size_t r = 0; chosen[s] && r < plan->order->roll_count; r++) {
            const RollSlots *own = &plan->rolls[r];
            if (s == own->throw_step && plan->order->rolls[r].draw != NULL)
                bound_draw(plan, r, slots);
            else if (s == own->throw_step)
                bound_throw(plan, step, slots);
            else if (s == own->net_step && step->value == NULL && question->evidence == NULL &&
                     plan->order->rolls[r].modifier_count == 0)
                slots[own->net] = (Bounds){0, 0};
        }
    }
    return slots;
}
