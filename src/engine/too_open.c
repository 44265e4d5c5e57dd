#include "engine/too_open.h"

/* FNV-1a, a word at a time. */
static void mix(uint64_t *digest, uint64_t word)
{
    *digest = (*digest ^ word) * UINT64_C(0x100000001b3);
}

static void mix_set(uint64_t *digest, ValueSet set)
{
    mix(digest, set.mask);
    mix(digest, (uint32_t)set.low);
    mix(digest, (uint32_t)set.high);
    mix(digest, set.none + 2U * set.unknown);
}

static void mix_evidence(uint64_t *digest, const OrderType *order, const Evidence *evidence)
{
    for (size_t r = 0; r < order->roll_count; r++) {
        const RollEvidence *roll = &evidence->rolls[r];
        mix(digest, roll->dice_count);
        for (size_t i = 0; i < roll->dice_count; i++)
            mix(digest, (uint32_t)(roll->dice[i].high - roll->dice[i].low));
        mix(digest, roll->sum.given + 2U * roll->total.given + 4U * (roll->listed != NULL));
    }
    for (size_t r = 0; r < order->result_count; r++)
        mix(digest, evidence->results[r].given);
}

static uint64_t digest_of(const Question *question)
{
    const Plan *plan = question->plan;
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    mix(&digest, (uintptr_t)plan->order);
    mix(&digest, plan->step_count);
    mix(&digest, question->purpose);
    mix(&digest, question->budget);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Given *given = &question->givens[i];
        mix(&digest, given->derived + 2U * given->loose);
        if (plan->inputs[i].attribute != NULL &&
            !type_is_reference(plan->inputs[i].attribute->type))
            mix_set(&digest, given->set);
    }
    for (size_t s = 0; question->steps != NULL && s < plan->step_count; s++)
        mix(&digest, question->steps[s]);
    if (question->evidence != NULL)
        mix_evidence(&digest, plan->order, question->evidence);
    return digest;
}

Exploration explore_unless_too_open(TooOpen *memory, const Question *question, Arena *arena)
{
    const uint64_t digest = memory->count > 0 ? digest_of(question) : 0;
    for (size_t i = 0; i < memory->count && i < MOST_TOO_OPEN; i++)
        if (memory->searches[i].digest == digest)
            return (Exploration){.gave_up = true,
                                 .culprit = memory->searches[i].culprit,
                                 .widest = memory->searches[i].widest};
    const Exploration found = explore(question, arena);
    if (found.gave_up) {
        const size_t at = memory->count++ % MOST_TOO_OPEN;
        memory->searches[at].digest = digest_of(question);
        memory->searches[at].culprit = found.culprit;
        memory->searches[at].widest = found.widest;
    }
    return found;
}
