#include "rules/value.h"

ValueSet set_range(Value low, Value high)
{
    if (low > high)
        return (ValueSet){0};
    ValueSet set = {.mask = UINT64_MAX, .low = low, .high = high};
    const int64_t span = (int64_t)high - low + 1;
    if (span < 64) {
        const uint64_t run = (UINT64_C(1) << (unsigned)span) - 1;
        const unsigned shift = (uint32_t)low & 63U;
        set.mask = shift == 0 ? run : run << shift | run >> (64U - shift);
    }
    return set;
}

static bool has_plain(ValueSet set, Value value)
{
    return (set.mask & value_bit(value)) != 0 && value >= set.low && value <= set.high;
}

bool set_has(ValueSet set, Value value)
{
    if (set.unknown)
        return true;
    return value == VALUE_NONE ? set.none : has_plain(set, value);
}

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
    while (!has_plain(shared, shared.low))
        shared.low++;
    while (!has_plain(shared, shared.high))
        shared.high--;
    shared.none = a.none && b.none;
    return shared;
}

bool set_equal(ValueSet a, ValueSet b)
{
    return a.mask == b.mask && a.none == b.none && a.unknown == b.unknown &&
           (a.mask == 0 || (a.low == b.low && a.high == b.high));
}

static size_t count_bits(uint64_t mask)
{
    size_t count = 0;
    for (; mask != 0; mask &= mask - 1)
        count++;
    return count;
}

static size_t count_plain(ValueSet set)
{
    if (set.mask == 0)
        return 0;
    const int64_t laps = ((int64_t)set.high - set.low + 1) / 64;
    const ValueSet rest = set_range((Value)(set.low + laps * 64), set.high);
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
    Value value = set.low;
    while (!has_plain(set, value) || index-- > 0)
        value++;
    return value;
}
