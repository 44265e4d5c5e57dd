#include "judge/choices.h"

/* Past this the verdict stays "possible", which is still true. */
enum { MOST_TRIALS = 40 };

typedef struct {
    const Fit *fit;
    const JudgedOrder *judged;
    Evidence evidence;
    size_t trials;
} Filling;

static bool all_rows_agree(const Filling *filling)
{
    const unsigned ruled_out = FLAG_DICE | FLAG_SPARE | FLAG_MODIFIER | FLAG_WORKING;
    const Question question = {.plan = filling->fit->plan,
                               .givens = filling->fit->givens,
                               .evidence = &filling->evidence,
                               .budget = QUICK_BUDGET};
    Arena scratch = {0};
    const Exploration found = explore(&question, &scratch);
    bool some = false;
    bool all = !found.illegal;
    for (size_t r = 0; r < found.row_count; r++) {
        const unsigned flags = found.rows[r].flags;
        some = some || (flags & ruled_out) == 0;
        all = all && ((flags & ruled_out) != 0 || (flags & (FLAG_RESULT | FLAG_NO_ANSWER)) == 0);
    }
    arena_free(&scratch);
    return some && all;
}

static bool is_left_open(const JudgedOrder *judged, size_t result)
{
    return judged->order->results[result].kind == RESULT_CHOICE &&
           !judged->evidence->results[result].given && !judged->adopted[result].unknown;
}

static bool fill_from(Filling *filling, size_t result, bool filled_any)
{
    const JudgedOrder *judged = filling->judged;
    while (result < judged->order->result_count && !is_left_open(judged, result))
        result++;
    if (result == judged->order->result_count) {
        filling->trials++;
        return filled_any && all_rows_agree(filling);
    }
    const ValueSet values = judged->adopted[result];
    for (size_t i = 0; i < set_count(values) && filling->trials < MOST_TRIALS; i++) {
        filling->evidence.results[result] =
            (ResultClaim){.given = true, .value = set_member(values, i)};
        if (fill_from(filling, result + 1, true))
            return true;
    }
    return false;
}

bool choices_can_confirm(const Fit *fit, const JudgedOrder *judged)
{
    if (!order_has_choice(judged->order))
        return false;
    Filling filling = {.fit = fit, .judged = judged, .evidence = *judged->evidence};
    filling.evidence.results = ARENA_NEW(fit->arena, ResultClaim, judged->order->result_count);
    for (size_t r = 0; r < judged->order->result_count; r++)
        filling.evidence.results[r] = judged->evidence->results[r];
    return fill_from(&filling, 0, false);
}

void choice_hold(const JudgedOrder *judged, size_t result, Evidence *evidence)
{
    const Value chosen = set_only(judged->adopted[result]);
    if (judged->order->results[result].kind == RESULT_CHOICE && value_is_plain(chosen))
        evidence->results[result] = (ResultClaim){.value = chosen, .held = true};
}

const char *chooser_name(const JudgedOrder *judged, size_t result, Arena *arena)
{
    const Slot slot = judged->participants.plan->results[result].chooser;
    const Value role = set_only(marginals_get(judged->working, slot));
    return value_is_plain(role) && judged->participants.parties[role].count > 0
               ? party_name(&judged->participants.parties[role], arena)
               : "the player";
}
