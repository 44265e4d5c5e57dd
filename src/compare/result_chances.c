#include "compare/result_chances.h"

#include <string.h>

static const char *value_name(const ResultChances *chances_of_result, Value value, Arena *arena)
{
    if (chances_of_result->result == NOT_FOUND)
        return "none";
    return type_show(chances_of_result->judged->order->results[chances_of_result->result].type,
                     value, arena);
}

static void add_possibility(ResultChances *chances_of_result, Value value, mpq_srcptr chance,
                            Arena *arena)
{
    for (size_t i = 0; !chance && i < chances_of_result->count; i++)
        if (chances_of_result->possibilities[i].value == value)
            return;
    *APPEND(arena, chances_of_result->possibilities, chances_of_result->count) =
        (Possibility){value, value_name(chances_of_result, value, arena), chance};
}

static void add_distribution(ResultChances *chances_of_result, const Distribution *distribution,
                             Arena *arena)
{
    for (size_t i = 0; i < distribution->count; i++)
        add_possibility(chances_of_result, distribution->items[i].values[0],
                        chances_of_result->open_count == 0 ? distribution->items[i].chance : NULL,
                        arena);
}

ResultChances result_chances_certain(const JudgedOrder *judged, size_t result, Value value,
                                     Arena *arena)
{
    ResultChances chances_of_result = {.judged = judged, .result = result};
    mpq_t one;
    mpq_init(one);
    mpq_set_ui(one, 1, 1);
    add_possibility(&chances_of_result, value, fraction_keep(one, arena), arena);
    mpq_clear(one);
    return chances_of_result;
}

ResultChances result_chances_of(const Trial *trial, size_t result, Arena *arena)
{
    if (result == NOT_FOUND)
        return result_chances_certain(trial->judged, result, VALUE_NONE, arena);
    const Plan *plan = trial->judged->participants.plan;
    const ChanceQuestion question = {.plan = plan,
                                     .givens = trial->givens,
                                     .evidence = &trial->evidence,
                                     .wanted = {&plan->results[result].value, 1}};
    ResultChances chances_of_result = {.judged = trial->judged, .result = result};
    const Distribution *settled = chances_settled(trial->cache, &question, arena);
    if (settled) {
        add_distribution(&chances_of_result, settled, arena);
        return chances_of_result;
    }
    chances_of_result.cases = chances_by_case(trial->cache, &question, (Slots){0}, arena);
    for (size_t i = 0;
         chances_of_result.cases.case_count > 0 && i < chances_of_result.cases.open.count; i++)
        *APPEND(arena, chances_of_result.depends_on, chances_of_result.open_count) =
            plan->inputs[chances_of_result.cases.open.items[i]].name;
    for (size_t i = 0; i < chances_of_result.cases.case_count; i++)
        add_distribution(&chances_of_result, chances_of_result.cases.cases[i].distribution, arena);
    return chances_of_result;
}

bool result_chances_is_certain(const ResultChances *chances_of_result)
{
    return chances_of_result->count == 1;
}

/* name_equal() alone would take -1 for 1. */
static bool same_name(const char *a, const char *b)
{
    return (*a == '-') == (*b == '-') && name_equal(a, b);
}

static bool has_possibility(const ResultChances *chances_of_result, const Possibility *wanted)
{
    for (size_t i = 0; i < chances_of_result->count; i++)
        if (same_name(chances_of_result->possibilities[i].name, wanted->name))
            return mpq_equal(chances_of_result->possibilities[i].chance, wanted->chance) != 0;
    return false;
}

static bool same_chances(const ResultChances *a, const ResultChances *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (!has_possibility(b, &a->possibilities[i]))
            return false;
    return a->count == b->count;
}

static ResultChances in_case(const ResultChances *chances_of_result, size_t index, Arena *arena)
{
    ResultChances narrowed = {.judged = chances_of_result->judged,
                              .result = chances_of_result->result};
    add_distribution(&narrowed, chances_of_result->cases.cases[index].distribution, arena);
    return narrowed;
}

/* A case that is legal under only one of the rule sets tells nothing about the result. */
static bool same_in_each_case(const ResultChances *a, const ResultChances *b, Arena *arena)
{
    for (size_t i = 0, j = 0; i < a->cases.case_count && j < b->cases.case_count;) {
        const int order =
            values_compare(a->cases.cases[i].values, b->cases.cases[j].values, a->open_count);
        if (order == 0) {
            const ResultChances first = in_case(a, i, arena);
            const ResultChances second = in_case(b, j, arena);
            if (!same_chances(&first, &second))
                return false;
        }
        i += order <= 0;
        j += order >= 0;
    }
    return true;
}

bool result_chances_equal(const ResultChances *a, const ResultChances *b, Arena *arena)
{
    if (a->open_count != b->open_count)
        return false;
    for (size_t i = 0; i < a->open_count; i++)
        if (strcmp(a->depends_on[i], b->depends_on[i]) != 0)
            return false;
    return a->open_count == 0 ? same_chances(a, b) : same_in_each_case(a, b, arena);
}
