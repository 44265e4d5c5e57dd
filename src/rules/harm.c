#include "rules/harm.h"

const Outcome *result_outcome(const Result *result, Value value)
{
    for (size_t i = 0; i < result->outcome_count; i++)
        if (result->outcomes[i].value == value)
            return &result->outcomes[i];
    return NULL;
}

size_t result_victim(const Result *result, Value value)
{
    const Outcome *outcome = result_outcome(result, value);
    if (outcome != NULL && outcome->harms != NOT_FOUND)
        return outcome->harms;
    return value_is_plain(value) && value != 0 ? result->harms : NOT_FOUND;
}

int64_t result_worth(const Result *result, Value value)
{
    const Outcome *outcome = result_outcome(result, value);
    if (outcome != NULL && outcome->harms != NOT_FOUND)
        return outcome->worth;
    return result_victim(result, value) != NOT_FOUND ? (int64_t)result->worth * value : 0;
}

bool result_has_worth(const Result *result)
{
    bool any = result->harms != NOT_FOUND && result->worth != 0;
    for (size_t i = 0; i < result->outcome_count; i++)
        any |= result->outcomes[i].harms != NOT_FOUND && result->outcomes[i].worth != 0;
    return any && result->kind != RESULT_REPORTED;
}

bool result_can_harm(const Result *result, size_t role)
{
    for (size_t i = 0; i < result->outcome_count; i++)
        if (result->outcomes[i].harms == role)
            return true;
    return result->harms == role;
}

bool result_is_harmful(const OrderType *order, const Result *result)
{
    for (size_t role = 0; role < order->role_count; role++)
        if (result_can_harm(result, role))
            return true;
    return false;
}

bool order_is_attack(const OrderType *order)
{
    for (size_t r = 0; order != NULL && r < order->result_count; r++) {
        const Result *result = &order->results[r];
        if (result->harms != NOT_FOUND && result->harms != 0 && result->worth >= 0)
            return true;
        for (size_t i = 0; i < result->outcome_count; i++)
            if (result->outcomes[i].harms != NOT_FOUND && result->outcomes[i].harms != 0 &&
                result->outcomes[i].worth >= 0)
                return true;
    }
    return false;
}
