#include "odds/played.h"

#include "base/text.h"
#include "rules/harm.h"

Played played_how(const Plan *plan, size_t choice, Arena *arena)
{
    if (plan->order->results[choice].usual != NULL)
        return PLAYED_USUAL;
    bool *swayed = ARENA_NEW(arena, bool, plan->slot_count);
    swayed[plan->results[choice].value] = true;
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (slots_any_marked(plan->steps[s].reads, swayed))
            slots_mark(plan->steps[s].writes, swayed);
    for (size_t r = 0; r < plan->order->result_count; r++)
        if (swayed[plan->results[r].value] && result_has_worth(&plan->order->results[r]))
            return PLAYED_BEST;
    return PLAYED_FIRST;
}

const char *played_words(Played how)
{
    static const char *const words[] = {[PLAYED_BEST] = "for the best worth in this order",
                                        [PLAYED_USUAL] = "as the rule set says is usual",
                                        [PLAYED_FIRST] =
                                            "the first allowed, since no worth hangs on it"};
    return words[how];
}

const char *played_note(const Plan *plan, const bool *steps, Arena *arena)
{
    const OrderType *order = plan->order;
    Text text = text_new(arena);
    for (Played how = PLAYED_BEST; how <= PLAYED_FIRST; how++) {
        const char **names = NULL;
        size_t count = 0;
        for (size_t r = 0; r < order->result_count; r++)
            if (order->results[r].kind == RESULT_CHOICE &&
                (steps == NULL || steps[plan->results[r].step]) &&
                played_how(plan, r, arena) == how)
                *APPEND(arena, names, count) = name_spoken(arena, order->results[r].heading.id);
        if (count == 0)
            continue;
        text_separate(&text, " ");
        text_add(&text, "For ");
        for (size_t i = 0; i < count; i++) {
            text_list_separator(&text, i, count, " and ");
            text_format(&text, "\"%s\"", names[i]);
        }
        text_format(&text, ", the player chooses %s.", played_words(how));
    }
    return text.length > 0 ? text_string(&text) : NULL;
}
