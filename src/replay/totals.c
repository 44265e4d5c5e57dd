/* Keeps a side's sums in step with what a report says of its units. Orders see to their own. */
#include "judge/doubt.h"
#include "replay/replay_parts.h"

static const Attributes *side_attributes(const Game *game)
{
    return &game->state->rules->attributes[OWNER_SIDE];
}

static Total *totals_of(Game *game, const Owner *side)
{
    Total **totals = &game->roster.totals[side->number];
    if (*totals == NULL)
        *totals = ARENA_NEW(&game->arena, Total, side_attributes(game)->count);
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
static void follow(Game *game, Owner *side, const Stated *stated, size_t other, size_t line)
{
    const Attribute *attribute = &side_attributes(game)->items[other];
    Total *total = &totals_of(game, side)[other];
    if (attribute->at_start) {
        const ValueSet same = shift(attribute->type, stated->set, set_of(0), set_of(0));
        state_set(game->state, &side->cells[other], same, ORIGIN_STATED, line);
        if (!game->heading.full)
            side->cells[other].possible = type_everything(attribute->type);
        total->source = TOTAL_OWN;
    } else if (total->source == TOTAL_UNTOUCHED) {
        /* Its default of nought would read as the loss of the whole army. */
        state_set(game->state, &side->cells[other], type_everything(attribute->type),
                  ORIGIN_INFERRED, line);
    }
}

void totals_begin_side(Game *game, Owner *side, StatedList stated, size_t line)
{
    const Attributes *attributes = side_attributes(game);
    Total *totals = totals_of(game, side);
    for (size_t i = 0; i < stated.count; i++)
        totals[stated.items[i].attribute].source = TOTAL_OWN;
    for (size_t i = 0; i < stated.count; i++) {
        const size_t summed = attributes->items[stated.items[i].attribute].total;
        for (size_t other = 0; summed != NOT_FOUND && other < attributes->count; other++)
            if (attributes->items[other].total == summed && totals[other].source != TOTAL_OWN)
                follow(game, side, &stated.items[i], other, line);
    }
}

void totals_restated(Game *game, const Owner *side, size_t attribute)
{
    Total *total = &totals_of(game, side)[attribute];
    total->restated = game->state->now;
    total->source = TOTAL_OWN;
}

static bool is_moved(const Game *game, const Attribute *attribute, const Total *total,
                     TotalsMove why)
{
    switch (why) {
    case MOVE_MUSTERED:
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
    return !attribute->at_start && total->restated <= game->last_order;
}

static void move(Game *game, Owner *side, size_t index, ValueSet more, ValueSet less, size_t line)
{
    const Type *type = side_attributes(game)->items[index].type;
    Total *total = &totals_of(game, side)[index];
    Belief was = state_belief(game->state, side, index);
    if (total->source == TOTAL_UNTOUCHED) {
        /* The roster of an excerpt may list only the units that it has occasion to mention. */
        was = (Belief){.likely = set_of(0),
                       .possible = game->heading.full ? set_of(0) : type_everything(type)};
        total->source = TOTAL_SUMMED;
    }
    Cell *cell = &side->cells[index];
    state_set(game->state, cell, shift(type, was.likely, more, less),
              was.origin == ORIGIN_DEFAULT ? ORIGIN_STATED : was.origin, line);
    cell->possible = shift(type, was.possible, more, less);
}

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* What a new unit brings as a <change> takes it from another may be a detachment, which was there
 * at the start. `gain` is at its most for the one, and at its least for the other. */
static void allow_for_detachment(Game *game, Owner *side, size_t index, int64_t gain)
{
    const Type *type = side_attributes(game)->items[index].type;
    Total *total = &totals_of(game, side)[index];
    if (total->since != game->last_order)
        total->arrived = total->withdrawn = 0;
    total->since = game->last_order;
    const int64_t before = lesser(total->arrived, total->withdrawn);
    *(gain > 0 ? &total->arrived : &total->withdrawn) += gain > 0 ? gain : -gain;
    const Value shared = within(type, lesser(total->arrived, total->withdrawn) - before);
    if (shared <= 0)
        return;
    Cell *cell = &side->cells[index];
    cell->likely = shift(type, cell->likely, set_of(0), set_range(0, shared));
    cell->possible = shift(type, cell->possible, set_of(0), set_range(0, shared));
}

/* A total that has been stated may have counted a loss that a gap in the record kept from the unit.
 * Then this is what the unit may have added to it until now; otherwise it is empty. */
static ValueSet unsure_share(Game *game, const Owner *unit, const Muster *before,
                             const ValueSet *possible, size_t index)
{
    const size_t summed = side_attributes(game)->items[index].total;
    const bool is_unsure = before != NULL && totals_of(game, unit->side)[index].restated != 0 &&
                           unit->cells[summed].moment == game->state->now &&
                           !set_equal(possible[summed], before->attributes[OWNER_UNIT][summed]);
    return is_unsure ? possible[summed] : (ValueSet){0};
}

void totals_move(Game *game, const Owner *unit, const Muster *before, const ValueSet *possible,
                 const Muster *after, TotalsMove why, size_t line)
{
    const Attributes *attributes = side_attributes(game);
    for (size_t i = 0; unit->side != NULL && i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (attribute->total == NOT_FOUND)
            continue;
        const ValueSet more = after->attributes[OWNER_UNIT][attribute->total];
        const ValueSet less = before ? before->attributes[OWNER_UNIT][attribute->total] : set_of(0);
        /* What is open both before and after a <change> may still have changed. */
        const bool may_differ = why == MOVE_CHANGED && !set_is_single(more) &&
                                unit->cells[attribute->total].moment == game->state->now;
        const ValueSet share = unsure_share(game, unit, before, possible, i);
        if (before != NULL && set_equal(more, less) && !may_differ &&
            (why != MOVE_CHANGED || set_is_empty(share)))
            continue;
        /* Less than the default may be a loss, but more can only have been there all along. */
        const TotalsMove how = why == MOVE_CORRECTED && more.low <= less.high ? MOVE_RESTATED : why;
        if (attribute->at_start && why == MOVE_CHANGED && more.low < less.high)
            allow_for_detachment(game, unit->side, i, (int64_t)more.low - less.high);
        if (!is_moved(game, attribute, &totals_of(game, unit->side)[i], how))
            continue;
        const ValueSet was = state_belief(game->state, unit->side, i).possible;
        move(game, unit->side, i, more, less, line);
        Cell *cell = &unit->side->cells[i];
        if (!set_is_empty(share))
            cell->possible =
                set_union(cell->possible,
                          why == MOVE_CHANGED ? shift(attribute->type, was, more, share) : was);
        if (attribute->at_start && why == MOVE_ARRIVED)
            allow_for_detachment(game, unit->side, i, more.high);
        if (is_guesswork(game->state, unit, attribute->total))
            cell->possible = type_everything(attribute->type);
    }
}
