/* Every value in a rule is a small integer, and what is known of one is a set of them. */
#ifndef UMPIRE_RULES_VALUE_H
#define UMPIRE_RULES_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* No is 0 and yes is 1; a word is its place in its type; a unit, side or name is its number. */
typedef int32_t Value;

enum {
    VALUE_LIMIT = 1000000,  /* the largest number, either way, that a file may hold */
    VALUE_NONE = INT32_MIN, /* a result that did not arise, or a reference to nobody */
    VALUE_UNKNOWN,          /* the rules or the report cannot tell, and it is not worth listing */
    VALUE_GAP,              /* a result that no band gives */
    VALUE_OVERLAP,          /* a result that two bands give */
    VALUE_UNFILLED,         /* inside the explorer: open, and not yet read */
    VALUE_LEAST_PLAIN
};

/* Exact while it spans at most 32 numbers. A wider set may hold more than was put in it, which
 * only ever gives the players the benefit of the doubt. All zeroes is the empty set.
 * It is passed about by value, so it is kept small enough for two registers. */
typedef struct {
    uint32_t mask; /* bit (v mod 32) for each plain value v */
    Value low;
    Value high;
    bool none;    /* holds VALUE_NONE */
    bool unknown; /* holds some other special value, so it may be anything */
} ValueSet;

static inline bool value_is_plain(Value value)
{
    return value >= VALUE_LEAST_PLAIN;
}

static inline uint32_t value_bit(Value value)
{
    return UINT32_C(1) << ((uint32_t)value & 31U);
}

static inline ValueSet set_of(Value value)
{
    if (value_is_plain(value))
        return (ValueSet){.mask = value_bit(value), .low = value, .high = value};
    return (ValueSet){.none = value == VALUE_NONE, .unknown = value != VALUE_NONE};
}

static inline bool set_is_empty(ValueSet set)
{
    return set.mask == 0 && !set.none && !set.unknown;
}

/* Its one member, which may be VALUE_NONE; VALUE_UNKNOWN unless it has exactly one. */
static inline Value set_only(ValueSet set)
{
    if (!set.none && !set.unknown)
        return set.low == set.high && set.mask != 0 ? set.low : VALUE_UNKNOWN;
    return set.mask == 0 && !set.unknown ? VALUE_NONE : VALUE_UNKNOWN;
}

static inline bool set_is_single(ValueSet set)
{
    return set_only(set) != VALUE_UNKNOWN;
}

static inline ValueSet set_range(Value low, Value high)
{
    if (low > high)
        return (ValueSet){0};
    const int64_t span = (int64_t)high - low + 1;
    const uint64_t run = span >= 32 ? UINT32_MAX : (UINT64_C(1) << (unsigned)span) - 1;
    const uint64_t shifted = run << ((uint32_t)low & 31U);
    return (ValueSet){.mask = (uint32_t)(shifted | shifted >> 32U), .low = low, .high = high};
}

/* An unknown set has everything. */
static inline bool set_has(ValueSet set, Value value)
{
    if (set.unknown || value == VALUE_NONE)
        return set.unknown || set.none;
    return (set.mask & value_bit(value)) != 0 && value >= set.low && value <= set.high;
}

static inline bool set_equal(ValueSet a, ValueSet b)
{
    return a.mask == b.mask && a.none == b.none && a.unknown == b.unknown &&
           (a.mask == 0 || (a.low == b.low && a.high == b.high));
}

ValueSet set_union(ValueSet a, ValueSet b);
ValueSet set_intersection(ValueSet a, ValueSet b);
/* `a` itself, if it is too wide to be exact. */
ValueSet set_without(ValueSet a, ValueSet b);
/* These two list the plain values in order, then VALUE_NONE, then VALUE_UNKNOWN. */
size_t set_count(ValueSet set);
Value set_member(ValueSet set, size_t index);

#endif
