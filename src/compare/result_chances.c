#include "compare/result_chances.h"

#include <string.h>

static const char *value_name(const Prospect *prospect, Value value, Arena *arena)
{
    if (prospect->result == NOT_FOUND)
        return "none";
    return type_show(prospect->judged->order->results[prospect->result].type, value, arena);
}

static void add_possibility(Prospect *prospect, Value value, mpq_srcptr chance, Arena *arena)
{
    for (size_t i = 0; !chance && i < prospect->count; i++)
        if (prospect->possibilities[i].value == value)
            return;
    *APPEND(arena, prospect->possibilities, prospect->count) =
        (Possibility){value, value_name(prospect, value, arena), chance};
}

static void add_distribution(Prospect *prospect, const Distribution *distribution, Arena *arena)
{
    for (size_t i = 0; i < distribution->count; i++)
        add_possibility(prospect, distribution->items[i].values[0],
                        prospect->open_count == 0 ? distribution->items[i].chance : NULL, arena);
}

Prospect prospect_certain(const JudgedOrder *judged, size_t result, Value value, Arena *arena)
{
    Prospect prospect = {.judged = judged, .result = result};
    mpq_t one;
    mpq_init(one);
    mpq_set_ui(one, 1, 1);
    add_possibility(&prospect, value, fraction_keep(one, arena), arena);
    mpq_clear(one);
    return prospect;
}

Prospect prospect_of(const Trial *trial, size_t result, Arena *arena)
{
    if (result == NOT_FOUND)
        return prospect_certain(trial->judged, result, VALUE_NONE, arena);
    const Plan *plan = trial->judged->cast.plan;
    const ChanceQuestion question = {.plan = plan,
                                     .givens = trial->givens,
                                     .evidence = &trial->evidence,
                                     .wanted = {&plan->results[result].value, 1}};
    Prospect prospect = {.judged = trial->judged, .result = result};
    const Distribution *settled = chances_settled(trial->cache, &question, arena);
    if (settled) {
        add_distribution(&prospect, settled, arena);
        return prospect;
    }
    prospect.cases = chances_by_case(trial->cache, &question, (Slots){0}, arena);
    for (size_t i = 0; prospect.cases.case_count > 0 && i < prospect.cases.open.count; i++)
        *APPEND(arena, prospect.depends_on, prospect.open_count) =
            plan->inputs[prospect.cases.open.items[i]].name;
    for (size_t i = 0; i < prospect.cases.case_count; i++)
        add_distribution(&prospect, prospect.cases.cases[i].distribution, arena);
    return prospect;
}

bool prospect_is_certain(const Prospect *prospect)
{
    return prospect->count == 1;
}

/* name_equal() alone would take -1 for 1. */
static bool same_name(const char *a, const char *b)
{
    return (*a == '-') == (*b == '-') && name_equal(a, b);
}

static bool has_possibility(const Prospect *prospect, const Possibility *wanted)
{
    for (size_t i = 0; i < prospect->count; i++)
        if (same_name(prospect->possibilities[i].name, wanted->name))
            return mpq_equal(prospect->possibilities[i].chance, wanted->chance) != 0;
    return false;
}

static bool same_chances(const Prospect *a, const Prospect *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (!has_possibility(b, &a->possibilities[i]))
            return false;
    return a->count == b->count;
}

static Prospect in_case(const Prospect *prospect, size_t index, Arena *arena)
{
    Prospect narrowed = {.judged = prospect->judged, .result = prospect->result};
    add_distribution(&narrowed, prospect->cases.cases[index].distribution, arena);
    return narrowed;
}

/* A case that is legal under only one of the rule sets tells nothing about the result. */
static bool same_in_each_case(const Prospect *a, const Prospect *b, Arena *arena)
{
    for (size_t i = 0, j = 0; i < a->cases.case_count && j < b->cases.case_count;) {
        const int order =
            values_compare(a->cases.cases[i].values, b->cases.cases[j].values, a->open_count);
        if (order == 0) {
            const Prospect first = in_case(a, i, arena);
            const Prospect second = in_case(b, j, arena);
            if (!same_chances(&first, &second))
                return false;
        }
        i += order <= 0;
        j += order >= 0;
    }
    return true;
}

bool prospect_equal(const Prospect *a, const Prospect *b, Arena *arena)
{
    if (a->open_count != b->open_count)
        return false;
    for (size_t i = 0; i < a->open_count; i++)
        if (strcmp(a->depends_on[i], b->depends_on[i]) != 0)
            return false;
    return a->open_count == 0 ? same_chances(a, b) : same_in_each_case(a, b, arena);
}
