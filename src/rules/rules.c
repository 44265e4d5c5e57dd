#include "rules/rules.h"

#include "base/suggestion.h"

const OrderType *order_find(const Rules *rules, const char *name)
{
    const size_t index = name ? name_table_find(&rules->order_names, name) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &rules->orders[index];
}

const char *order_suggest(const Rules *rules, const char *name, Arena *arena)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < rules->order_count; i++)
        suggestion_offer(&suggestion, rules->orders[i].heading.id);
    return suggestion_text(&suggestion, arena);
}
