#include "rules/value.h"

ValueSet set_union(ValueSet a, ValueSet b)
{
    ValueSet both = a.mask == 0 ? b : a;
    if (a.mask != 0 && b.mask != 0) {
        both.mask = a.mask | b.mask;
        both.low = a.low < b.low ? a.low : b.low;
        both.high = a.high > b.high ? a.high : b.high;
    }
    both.none = a.none || b.none;
    both.unknown = a.unknown || b.unknown;
    return both;
}

ValueSet set_intersection(ValueSet a, ValueSet b)
{
    if (a.unknown || b.unknown)
        return a.unknown ? b : a;
    ValueSet shared = set_range(a.low > b.low ? a.low : b.low, a.high < b.high ? a.high : b.high);
    shared.mask &= a.mask & b.mask;
    if (shared.mask == 0)
        return (ValueSet){.none = a.none && b.none};
    while (!set_has(shared, shared.low))
        shared.low++;
    while (!set_has(shared, shared.high))
        shared.high--;
    shared.none = a.none && b.none;
    return shared;
}

static size_t count_bits(uint32_t mask)
{
    mask -= mask >> 1U & 0x55555555U;
    mask = (mask & 0x33333333U) + (mask >> 2U & 0x33333333U);
    return ((mask + (mask >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U;
}

static size_t count_plain(ValueSet set)
{
    const int64_t laps = ((int64_t)set.high - set.low + 1) / 32;
    if (laps <= 0)
        return count_bits(set.mask);
    const ValueSet rest = set_range((Value)(set.low + laps * 32), set.high);
    return (size_t)laps * count_bits(set.mask) + count_bits(set.mask & rest.mask);
}

size_t set_count(ValueSet set)
{
    return count_plain(set) + (size_t)set.none + (size_t)set.unknown;
}

Value set_member(ValueSet set, size_t index)
{
    const size_t plain = count_plain(set);
    if (index >= plain)
        return index == plain && set.none ? VALUE_NONE : VALUE_UNKNOWN;
    if ((int64_t)plain == (int64_t)set.high - set.low + 1)
        return set.low + (Value)index;
    set.unknown = false;
    Value value = set.low;
    while (!set_has(set, value) || index-- > 0)
        value++;
    return value;
}

ValueSet set_without(ValueSet a, ValueSet b)
{
    if (a.unknown || (int64_t)a.high - a.low >= 32)
        return a;
    ValueSet rest = {0};
    for (size_t i = 0; i < set_count(a); i++)
        if (!set_has(b, set_member(a, i)))
            rest = set_union(rest, set_of(set_member(a, i)));
    return rest;
}
