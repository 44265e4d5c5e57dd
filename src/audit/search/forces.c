/* The situations that one game's units can be in. */
#include "audit/search/space.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "rules/harm.h"

/* A unit's place in the order. */
typedef struct {
    size_t role;
    size_t owner;
} Seat;

typedef struct {
    Seat *items;
    size_t count;
} Seats;

static Seats seats_of(const Plan *plan, Arena *arena)
{
    Seats seats = {0};
    for (size_t role = 0, entry = 0; role < plan->order->role_count; role++)
        for (size_t i = 0; i < plan->shape.role_sizes[role]; i++)
            *APPEND(arena, seats.items, seats.count) = (Seat){role, plan->shape.owners[entry++]};
    return seats;
}

/* False if the input is another's, or the profile says nothing of it. */
static bool profile_gives(const Space *space, const Profile *profile, Seat seat, size_t slot,
                          ValueSet *set)
{
    const Input *input = &space->plan->inputs[slot];
    if (input->kind != REFERENCE_ATTRIBUTE || input->owner != seat.owner ||
        given_count(&space->givens[slot]) <= 1)
        return false;
    *set = profile->attributes[input->index];
    return input->attribute->lasts == LASTS_UNTIL_CHANGED && set->mask != 0 && !set->unknown;
}

static Diagram where_in(Diagrams *diagrams, Slot input, ValueSet set)
{
    Diagram where = diagram_range(diagrams, input, set.low, set.high);
    for (Value value = set.low; value <= set.high && set.mask != UINT32_MAX; value++)
        if (!set_has(set, value))
            where = diagram_without(diagrams, where, diagram_range(diagrams, input, value, value));
    return where;
}

static Diagram where_seated(Space *space, const Profile *profile, Seat seat)
{
    Diagram where = EVERYWHERE;
    for (Slot i = 0; i < space->plan->input_count; i++) {
        ValueSet set;
        if (profile_gives(space, profile, seat, i, &set))
            where = diagram_within(space->diagrams, where, where_in(space->diagrams, i, set));
    }
    return where;
}

static bool order_can_harm(const OrderType *order, size_t role)
{
    for (size_t r = 0; r < order->result_count; r++)
        if (result_can_harm(&order->results[r], role))
            return true;
    return false;
}

/* Units that act together are of one team, and an order that can harm others is given against the
 * enemy. */
static bool may_sit(const Plan *plan, Value team, const Profile *profile, Seat seat)
{
    if (team == VALUE_UNKNOWN || profile->team == VALUE_UNKNOWN)
        return true;
    if (seat.role == 0)
        return profile->team == team;
    return profile->team != team || !order_can_harm(plan->order, seat.role);
}

Diagram forces_scope(Space *space)
{
    const Forces *forces = space->forces;
    const Seats seats = seats_of(space->plan, &space->arena);
    Tuples teams = {.arena = &space->arena};
    for (size_t p = 0; p < forces->count; p++)
        tuples_add(&teams, &forces->profiles[p].team, 1);
    Diagram scope = NOWHERE;
    for (size_t t = 0; t < teams.count; t++) {
        const Value team = *tuples_row(&teams, t);
        Diagram all = space->near;
        for (size_t s = 0; s < seats.count; s++) {
            Diagram any = NOWHERE;
            for (size_t p = 0; p < forces->count && !space_gave_up(space); p++) {
                const Profile *profile = &forces->profiles[p];
                if (s == 0 ? profile->team == team
                           : may_sit(space->plan, team, profile, seats.items[s]))
                    any = diagram_either(space->diagrams, any,
                                         where_seated(space, profile, seats.items[s]));
            }
            all = diagram_within(space->diagrams, all, any);
        }
        scope = diagram_either(space->diagrams, scope, all);
    }
    return scope;
}

typedef struct {
    const Space *space;
    const Value *situation;
    const bool *inputs;
} Seating;

static bool fits(const Seating *seating, const Profile *profile, Seat seat)
{
    for (size_t i = 0; i < seating->space->plan->input_count; i++) {
        ValueSet set;
        if (seating->inputs[i] && profile_gives(seating->space, profile, seat, i, &set) &&
            !set_has(set, seating->situation[i]))
            return false;
    }
    return profile->name != NULL;
}

/* Fills the seats after the first, none of them with a unit that has one. False if it cannot. */
static bool seat_others(const Seating *seating, Seats seats, const Profile **seated)
{
    const Forces *forces = seating->space->forces;
    for (size_t s = 1; s < seats.count; s++) {
        seated[s] = NULL;
        for (size_t p = 0; p < forces->count && seated[s] == NULL; p++) {
            const Profile *profile = &forces->profiles[p];
            bool is_free = fits(seating, profile, seats.items[s]) &&
                           may_sit(seating->space->plan, seated[0]->team, profile, seats.items[s]);
            for (size_t k = 0; k < s && is_free; k++)
                is_free = !name_equal(seated[k]->name, profile->name);
            seated[s] = is_free ? profile : NULL;
        }
        if (seated[s] == NULL)
            return false;
    }
    return true;
}

const char *forces_names(const Space *space, const Value *situation, const bool *inputs,
                         Arena *arena)
{
    const Seating seating = {space, situation, inputs};
    const Seats seats = seats_of(space->plan, arena);
    const Profile **seated = ARENA_NEW(arena, const Profile *, seats.count);
    for (size_t p = 0; p < space->forces->count && seats.count > 0; p++) {
        seated[0] = &space->forces->profiles[p];
        if (!fits(&seating, seated[0], seats.items[0]) || !seat_others(&seating, seats, seated))
            continue;
        Text names = text_new(arena);
        for (size_t s = 0; s < seats.count; s++) {
            text_list_separator(&names, s, seats.count, " and ");
            text_add(&names, seated[s]->name);
        }
        return text_string(&names);
    }
    return NULL;
}
