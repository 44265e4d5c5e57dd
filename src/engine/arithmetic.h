/* Sums of values, which may be none or unknown. */
#ifndef UMPIRE_ENGINE_ARITHMETIC_H
#define UMPIRE_ENGINE_ARITHMETIC_H

#include "rules/type.h"

/* Beyond this a number is of no use to a game, and is treated as unknown. */
enum { LARGEST_COMPUTED = 1000000000 };

static inline Value value_bounded(int64_t number)
{
    return number < -LARGEST_COMPUTED || number > LARGEST_COMPUTED ? VALUE_UNKNOWN : (Value)number;
}

/* What arithmetic gives when one of its operands is no number. */
static inline Value value_not_a_number(Value a, Value b)
{
    return a == VALUE_NONE || b == VALUE_NONE ? VALUE_NONE : VALUE_UNKNOWN;
}

static inline Value value_add(Value a, Value b)
{
    return value_is_plain(a) && value_is_plain(b) ? value_bounded((int64_t)a + b)
                                                  : value_not_a_number(a, b);
}

static inline Value value_subtract(Value a, Value b)
{
    return value_is_plain(a) && value_is_plain(b) ? value_bounded((int64_t)a - b)
                                                  : value_not_a_number(a, b);
}

/* The nearest value that an attribute of this type can take. */
static inline Value value_within(const Type *type, Value value)
{
    if (type_is_reference(type))
        return value;
    if (!value_is_plain(value))
        return VALUE_UNKNOWN;
    return value < type->low ? type->low : value > type->high ? type->high : value;
}

#endif
