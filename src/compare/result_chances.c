#include "compare/result_chances.h"

#include <string.h>

static void add_possibility(ResultChances *chances, Value value, mpq_srcptr chance, Arena *arena)
{
    for (size_t i = 0; !chance && i < chances->count; i++)
        if (chances->possibilities[i].value == value)
            return;
    const size_t result = chances->result;
    const char *name = result == NOT_FOUND
                           ? "none"
                           : type_show(chances->judged->order->results[result].type, value, arena);
    *APPEND(arena, chances->possibilities, chances->count) = (Possibility){value, name, chance};
}

static void add_distribution(ResultChances *chances, const Distribution *distribution, Arena *arena)
{
    for (size_t i = 0; i < distribution->count; i++)
        add_possibility(chances, distribution->items[i].values[0],
                        chances->open_count == 0 ? distribution->items[i].chance : NULL, arena);
}

ResultChances result_chances_certain(const JudgedOrder *judged, size_t result, Value value,
                                     Arena *arena)
{
    ResultChances chances = {.judged = judged, .result = result};
    mpq_t one;
    mpq_init(one);
    mpq_set_ui(one, 1, 1);
    add_possibility(&chances, value, fraction_keep(one, arena), arena);
    mpq_clear(one);
    return chances;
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
    ResultChances chances = {.judged = trial->judged, .result = result};
    const Distribution *settled = chances_settled(trial->cache, &question, arena);
    if (settled) {
        add_distribution(&chances, settled, arena);
        return chances;
    }
    chances.cases = chances_by_case(trial->cache, &question, (Slots){0}, arena);
    for (size_t i = 0; chances.cases.case_count > 0 && i < chances.cases.open.count; i++)
        *APPEND(arena, chances.depends_on, chances.open_count) =
            plan->inputs[chances.cases.open.items[i]].name;
    for (size_t i = 0; i < chances.cases.case_count; i++)
        add_distribution(&chances, chances.cases.cases[i].distribution, arena);
    return chances;
}

bool result_chances_is_certain(const ResultChances *chances)
{
    return chances->count == 1;
}

/* name_equal() alone would take -1 for 1. */
static bool same_name(const char *a, const char *b)
{
    return (*a == '-') == (*b == '-') && name_equal(a, b);
}

static bool has_possibility(const ResultChances *chances, const Possibility *wanted)
{
    for (size_t i = 0; i < chances->count; i++)
        if (same_name(chances->possibilities[i].name, wanted->name))
            return mpq_equal(chances->possibilities[i].chance, wanted->chance) != 0;
    return false;
}

static bool same_chances(const ResultChances *a, const ResultChances *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (!has_possibility(b, &a->possibilities[i]))
            return false;
    return a->count == b->count;
}

static ResultChances in_case(const ResultChances *chances, size_t index, Arena *arena)
{
    ResultChances narrowed = {.judged = chances->judged, .result = chances->result};
    add_distribution(&narrowed, chances->cases.cases[index].distribution, arena);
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
