/* Keeps a side's sums in step with what a report says of its units. Orders see to their own. */
#include "judge/doubt.h"
#include "replay/replay_parts.h"

static const Attributes *side_attributes(const Replay *replay)
{
    return &replay->state->rules->attributes[OWNER_SIDE];
}

static Total *totals_of(Replay *replay, const Owner *side)
{
    Total **totals = &replay->roster.totals[side->number];
    if (*totals == NULL)
        *totals = ARENA_NEW(&replay->arena, Total, side_attributes(replay)->count);
    return *totals;
}

static Value within(const Type *type, int64_t value)
{
    return value < type->low ? type->low : value > type->high ? type->high : (Value)value;
}

/* What a sum may be once `more` is added and `less` taken away. */
static ValueSet shift(const Type *type, ValueSet sum, ValueSet more, ValueSet less)
{
    const ValueSet everything = type_everything(type);
    if (sum.mask == 0 || more.mask == 0 || less.mask == 0 || sum.unknown || more.unknown ||
        less.unknown || set_equal(sum, everything))
        return everything;
    return set_range(within(type, (int64_t)sum.low + more.low - less.high),
                     within(type, (int64_t)sum.high + more.high - less.low));
}

/* Of a pair of totals, now and at the start, the side has stated `stated` but not `other`. */
static void follow(Replay *replay, Owner *side, const Stated *stated, size_t other, size_t line)
{
    const Attribute *attribute = &side_attributes(replay)->items[other];
    Total *total = &totals_of(replay, side)[other];
    if (attribute->at_start) {
        const ValueSet same = shift(attribute->type, stated->set, set_of(0), set_of(0));
        state_set(replay->state, &side->attributes[other], same, ORIGIN_STATED, line);
        if (!replay->heading.full)
            side->attributes[other].possible = type_everything(attribute->type);
        total->source = TOTAL_OWN;
    } else if (total->source == TOTAL_UNTOUCHED) {
        /* Its default of nought would read as the loss of the whole army. */
        state_set(replay->state, &side->attributes[other], type_everything(attribute->type),
                  ORIGIN_INFERRED, line);
    }
}

void totals_begin_side(Replay *replay, Owner *side, StatedList stated, size_t line)
{
    const Attributes *attributes = side_attributes(replay);
    Total *totals = totals_of(replay, side);
    for (size_t i = 0; i < stated.count; i++)
        totals[stated.items[i].attribute].source = TOTAL_OWN;
    for (size_t i = 0; i < stated.count; i++) {
        const size_t summed = attributes->items[stated.items[i].attribute].total;
        for (size_t other = 0; summed != NOT_FOUND && other < attributes->count; other++)
            if (attributes->items[other].total == summed && totals[other].source != TOTAL_OWN)
                follow(replay, side, &stated.items[i], other, line);
    }
}

void totals_restated(Replay *replay, const Owner *side, size_t attribute)
{
    Total *total = &totals_of(replay, side)[attribute];
    total->restated = replay->state->now;
    total->source = TOTAL_OWN;
}

static bool is_moved(const Replay *replay, const Attribute *attribute, const Total *total,
                     TotalsMove why)
{
    switch (why) {
    case MOVE_LISTED:
    case MOVE_CORRECTED:
        return total->source != TOTAL_OWN;
    case MOVE_ARRIVED:
        return true;
    case MOVE_CHANGED:
        return !attribute->at_start;
    case MOVE_RESTATED:
        break;
    }
    /* A total that has been stated since the last order counts this unit already. */
    return !attribute->at_start && total->restated <= replay->state->last_order;
}

static void move(Replay *replay, Owner *side, size_t index, ValueSet more, ValueSet less,
                 size_t line)
{
    const Type *type = side_attributes(replay)->items[index].type;
    Total *total = &totals_of(replay, side)[index];
    Belief was = state_belief(replay->state, side, index);
    if (total->source == TOTAL_UNTOUCHED) {
        /* The roster of an excerpt may list only the units that it has occasion to mention. */
        was = (Belief){.likely = set_of(0),
                       .possible = replay->heading.full ? set_of(0) : type_everything(type)};
        total->source = TOTAL_SUMMED;
    }
    AttributeState *stored = &side->attributes[index];
    state_set(replay->state, stored, shift(type, was.likely, more, less),
              was.origin == ORIGIN_DEFAULT ? ORIGIN_STATED : was.origin, line);
    stored->possible = shift(type, was.possible, more, less);
}

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* What a new unit brings as a <change> takes it from another may be a detachment, which was there
 * at the start. `gain` is at its most for the one, and at its least for the other. */
static void allow_for_detachment(Replay *replay, Owner *side, size_t index, int64_t gain)
{
    const Type *type = side_attributes(replay)->items[index].type;
    Total *total = &totals_of(replay, side)[index];
    if (total->since != replay->state->last_order)
        total->arrived = total->withdrawn = 0;
    total->since = replay->state->last_order;
    const int64_t before = lesser(total->arrived, total->withdrawn);
    *(gain > 0 ? &total->arrived : &total->withdrawn) += gain > 0 ? gain : -gain;
    const Value shared = within(type, lesser(total->arrived, total->withdrawn) - before);
    if (shared <= 0)
        return;
    AttributeState *stored = &side->attributes[index];
    stored->likely = shift(type, stored->likely, set_of(0), set_range(0, shared));
    stored->possible = shift(type, stored->possible, set_of(0), set_range(0, shared));
}

/* A total that has been stated may have counted a loss that a gap in the record kept from the unit.
 * Then this is what the unit may have added to it until now; otherwise it is empty. */
static ValueSet unsure_share(Replay *replay, const Owner *unit, const UnitValues *before,
                             const ValueSet *possible, size_t index)
{
    const size_t summed = side_attributes(replay)->items[index].total;
    const bool is_unsure = before != NULL && totals_of(replay, unit->side)[index].restated != 0 &&
                           unit->attributes[summed].moment == replay->state->now &&
                           !set_equal(possible[summed], before->attributes[OWNER_UNIT][summed]);
    return is_unsure ? possible[summed] : (ValueSet){0};
}

void totals_move(Replay *replay, const Owner *unit, const UnitValues *before,
                 const ValueSet *possible, const UnitValues *after, TotalsMove why, size_t line)
{
    const Attributes *attributes = side_attributes(replay);
    for (size_t i = 0; unit->side != NULL && i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (attribute->total == NOT_FOUND)
            continue;
        const ValueSet more = after->attributes[OWNER_UNIT][attribute->total];
        const ValueSet less = before ? before->attributes[OWNER_UNIT][attribute->total] : set_of(0);
        /* What is open both before and after a <change> may still have changed. */
        const bool may_differ = why == MOVE_CHANGED && !set_is_single(more) &&
                                unit->attributes[attribute->total].moment == replay->state->now;
        const ValueSet share = unsure_share(replay, unit, before, possible, i);
        if (before != NULL && set_equal(more, less) && !may_differ &&
            (why != MOVE_CHANGED || set_is_empty(share)))
            continue;
        /* Less than the default may be a loss, but more can only have been there all along. */
        const TotalsMove how = why == MOVE_CORRECTED && more.low <= less.high ? MOVE_RESTATED : why;
        if (attribute->at_start && why == MOVE_CHANGED && more.low < less.high)
            allow_for_detachment(replay, unit->side, i, (int64_t)more.low - less.high);
        if (!is_moved(replay, attribute, &totals_of(replay, unit->side)[i], how))
            continue;
        const ValueSet was = state_belief(replay->state, unit->side, i).possible;
        move(replay, unit->side, i, more, less, line);
        AttributeState *stored = &unit->side->attributes[i];
        if (!set_is_empty(share))
            stored->possible =
                set_union(stored->possible,
                          why == MOVE_CHANGED ? shift(attribute->type, was, more, share) : was);
        if (attribute->at_start && why == MOVE_ARRIVED)
            allow_for_detachment(replay, unit->side, i, more.high);
        if (is_guesswork(replay->state, unit, attribute->total))
            stored->possible = type_everything(attribute->type);
    }
}
