#include "rules/rules.h"

#include "base/number.h"
#include "base/suggestion.h"

const OrderType *order_find(const Rules *rules, const char *name)
{
    const size_t index = name ? name_table_find(&rules->order_names, name) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &rules->orders[index];
}

const OrderType *order_find_by_id(const Rules *rules, const char *name)
{
    const OrderType *order = order_find(rules, name);
    return order != NULL && name_equal(order->heading.id, name) ? order : NULL;
}

const char *order_suggest(const Rules *rules, const char *name, Arena *arena)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < rules->order_count; i++)
        suggestion_offer(&suggestion, rules->orders[i].heading.id);
    return suggestion_text(&suggestion, arena);
}

bool roll_sum_range(const Roll *roll, const Die *dice, Value *least, Value *most)
{
    const Expr *counted = roll->keep != NULL ? roll->keep : roll->number;
    if (!expr_is_fixed(roll->die) || !expr_is_fixed(roll->number) || !expr_is_fixed(counted) ||
        (roll->with_count > 0 && roll->keep != NULL) || roll->explosion != EXPLOSION_NONE)
        return false;
    const Die *die = &dice[roll->die->value];
    const Value count = counted->value < roll->number->value ? counted->value : roll->number->value;
    *least = count * die->faces[0].value;
    *most = count * die->faces[die->face_count - 1].value;
    for (size_t i = 0; i < roll->with_count; i++) {
        const MoreDice *more = &roll->with[i];
        if (!expr_is_fixed(more->die) || !expr_is_fixed(more->number))
            return false;
        die = &dice[more->die->value];
        *least += more->number->value * die->faces[0].value;
        *most += more->number->value * die->faces[die->face_count - 1].value;
    }
    return true;
}

bool roll_needs_face_names(const Roll *roll, const Die *dice, size_t die_count)
{
    for (size_t i = 0; i < die_count; i++)
        if (dice[i].shares_numbers)
            return true;
    return roll != NULL && roll->with_count > 0;
}

static const Die *plain_die(int sides, Arena *arena)
{
    Face *faces = ARENA_NEW(arena, Face, (size_t)sides);
    for (int i = 0; i < sides; i++)
        faces[i] = (Face){.value = i + 1, .sides = 1};
    Die *die = ARENA_NEW(arena, Die, 1);
    *die = (Die){.heading = {.id = arena_format(arena, "d%d", sides)},
                 .faces = faces,
                 .face_count = (size_t)sides,
                 .sides = (unsigned)sides};
    return die;
}

const Die *die_named(const Rules *rules, const char *name, Arena *arena)
{
    for (size_t i = 0; i < rules->die_count; i++)
        if (name_equal(rules->dice[i].heading.id, name))
            return &rules->dice[i];
    int sides = 0;
    const bool is_plain = (*name == 'd' || *name == 'D') && number_parse(name + 1, &sides) &&
                          sides >= 2 && sides <= MOST_SIDES;
    return is_plain ? plain_die(sides, arena) : NULL;
}
