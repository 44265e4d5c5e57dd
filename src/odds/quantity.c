#include "odds/quantity.h"

#include "base/suggestion.h"
#include "base/text.h"

#include <string.h>

ValueSet result_focus(const Result *result)
{
    const Outcome *worst = NULL;
    for (size_t i = 0; i < result->outcome_count; i++) {
        const Outcome *outcome = &result->outcomes[i];
        if (outcome->harms != NOT_FOUND && (worst == NULL || outcome->worth > worst->worth))
            worst = outcome;
    }
    if (worst != NULL)
        return set_of(worst->value);
    if (result->type->kind != TYPE_NUMBER)
        return set_of(result->type->kind == TYPE_YES_NO ? 1 : 0);
    return result->harms != NOT_FOUND ? set_range(1, VALUE_LIMIT) : (ValueSet){0};
}

Quantity quantity_of(size_t result, ValueSet set, Arena *arena)
{
    size_t *results = ARENA_NEW(arena, size_t, 1);
    ValueSet *sets = ARENA_NEW(arena, ValueSet, 1);
    results[0] = result;
    sets[0] = set;
    return (Quantity){results, sets, 1};
}

static size_t find_result(const OrderType *order, const char *name, Diagnostics *problems)
{
    const size_t result = name_table_find(&order->result_names, name);
    if (result == NOT_FOUND) {
        Suggestion suggestion = suggestion_for(name);
        for (size_t i = 0; i < order->result_count; i++)
            suggestion_offer(&suggestion, order->results[i].heading.id);
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "%s has no result \"%s\"%s", order->heading.id, name,
                        suggestion_text(&suggestion, problems->arena));
    } else if (order->results[result].kind == RESULT_REPORTED) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "%s has no odds, because its table is not in the rule set", name);
        return NOT_FOUND;
    }
    return result;
}

static bool read_values(const Result *result, const char *text, ValueSet *set,
                        Diagnostics *problems)
{
    const size_t length = strlen(text);
    const bool or_more = length > 1 && text[length - 1] == '+' && result->type->kind == TYPE_NUMBER;
    const char *bare = arena_copy(problems->arena, text, or_more ? length - 1 : length);
    if (type_read(result->type, bare, set)) {
        *set = or_more ? set_range(set->low, VALUE_LIMIT) : *set;
        return true;
    }
    diagnostics_add(problems, SEVERITY_UNREADABLE, "value", (Position){0}, "%s cannot be \"%s\"%s",
                    result->heading.id, text, type_advice(result->type, bare, problems->arena));
    return false;
}

bool quantity_read(Quantity *quantity, const OrderType *order, const char *text,
                   Diagnostics *problems)
{
    Arena *arena = problems->arena;
    size_t *results = ARENA_NEW(arena, size_t, order->result_count);
    ValueSet *sets = ARENA_NEW(arena, ValueSet, order->result_count);
    *quantity = (Quantity){results, sets, 0};
    do {
        char *name = arena_copy(arena, text, strcspn(text, ","));
        text += strlen(name);
        char *value = strchr(name, '=');
        if (value != NULL)
            *value++ = '\0';
        const size_t result = find_result(order, name, problems);
        ValueSet set = {0};
        if (result == NOT_FOUND ||
            (value != NULL && !read_values(&order->results[result], value, &set, problems)))
            return false;
        size_t at = 0;
        while (at < quantity->count && results[at] != result)
            at++;
        quantity->count += at == quantity->count;
        results[at] = result;
        sets[at] = set;
    } while (*text++ == ',');
    return true;
}

static ValueSet words_translate(const Type *type, ValueSet set, const Type *from, Arena *arena)
{
    ValueSet own = {0};
    for (size_t i = 0; i < set_count(set); i++) {
        ValueSet one;
        if (type_read(type, type_show(from, set_member(set, i), arena), &one))
            own = set_union(own, one);
    }
    return own;
}

bool quantity_translate(Quantity *own, const OrderType *order, const Quantity *quantity,
                        const OrderType *from, Arena *arena)
{
    size_t *results = ARENA_NEW(arena, size_t, quantity->count);
    ValueSet *sets = ARENA_NEW(arena, ValueSet, quantity->count);
    *own = (Quantity){results, sets, quantity->count};
    for (size_t i = 0; i < quantity->count; i++) {
        const Result *theirs = &from->results[quantity->results[i]];
        results[i] = name_table_find(&order->result_names, theirs->heading.id);
        if (results[i] == NOT_FOUND || order->results[results[i]].kind == RESULT_REPORTED)
            return false;
        const Type *type = order->results[results[i]].type;
        const bool is_number = type->kind == TYPE_NUMBER;
        if (is_number != (theirs->type->kind == TYPE_NUMBER))
            return false;
        sets[i] = quantity->sets[i];
        if (is_number || sets[i].mask == 0)
            continue;
        sets[i] = words_translate(type, sets[i], theirs->type, arena);
        if (set_is_empty(sets[i]))
            return false;
    }
    return true;
}

bool quantity_is_mean(const Quantity *quantity)
{
    return quantity->count == 1 && set_is_empty(quantity->sets[0]);
}

const char *quantity_label(const Quantity *quantity, const OrderType *order, Arena *arena)
{
    Text label = text_new(arena);
    for (size_t i = 0; i < quantity->count; i++) {
        const Result *result = &order->results[quantity->results[i]];
        const char *name = name_spoken(arena, result->heading.id);
        const ValueSet set = quantity->sets[i];
        text_separate(&label, " and ");
        if (set_is_empty(set))
            text_format(&label, quantity->count == 1 ? "mean %s" : "any %s", name);
        else if (set.unknown)
            text_format(&label, "%s in a gap or overlap", name);
        else if (set.mask != 0 && set.high == VALUE_LIMIT)
            text_format(&label, "%s %d or more", name, set.low);
        else
            text_format(&label, "%s %s", name, type_show_set(result->type, set, arena));
    }
    return text_string(&label);
}

static bool meets(const Quantity *quantity, const Value *values)
{
    for (size_t i = 0; i < quantity->count; i++) {
        const ValueSet set = quantity->sets[i];
        const bool is_fault = !value_is_plain(values[i]) && values[i] != VALUE_NONE;
        if (!set_is_empty(set) && (is_fault != set.unknown || !set_has(set, values[i])))
            return false;
    }
    return true;
}

mpq_srcptr quantity_take(const Quantity *quantity, const Distribution *distribution, Arena *arena)
{
    for (size_t i = 0; i < quantity->count; i++)
        if (distribution_has(distribution, i, VALUE_UNKNOWN))
            return NULL;
    mpq_t sum;
    mpq_init(sum);
    if (quantity_is_mean(quantity))
        distribution_mean(distribution, 0, sum);
    for (size_t i = 0; !quantity_is_mean(quantity) && i < distribution->count; i++)
        if (meets(quantity, distribution->items[i].values))
            mpq_add(sum, sum, distribution->items[i].chance);
    mpq_srcptr kept = fraction_keep(sum, arena);
    mpq_clear(sum);
    return kept;
}

const char *odds_result_value(const Result *result, Value value, Arena *arena)
{
    return value == VALUE_UNKNOWN ? "unknown" : type_show(result->type, value, arena);
}

const char *odds_value_name(const Result *result, Value value, Arena *arena)
{
    if (value == VALUE_NONE)
        return result->roll != NOT_FOUND ? "not rolled" : "none";
    return name_spoken(arena, odds_result_value(result, value, arena));
}
