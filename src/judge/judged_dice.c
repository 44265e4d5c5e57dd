#include "judge/judged_dice.h"

#include "engine/dice/throw.h"

bool judged_handful(const JudgedOrder *judged, size_t roll, Handful *handful, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    if (judged->working.frame == NULL || judged->order->rolls[roll].draw != NULL)
        return false;
    const Step *step = &plan->steps[plan->rolls[roll].throw_step];
    Value *frame = ARENA_NEW(arena, Value, plan->slot_count);
    for (size_t i = 0; i < step->reads.count; i++)
        frame[step->reads.items[i]] =
            set_only(marginals_get(judged->working, step->reads.items[i]));
    return handful_in_frame(plan, roll, frame, handful, arena);
}

const DieThrows *judged_throws(const JudgedOrder *judged, size_t roll, Handful *handful,
                               Arena *arena)
{
    if (!judged_handful(judged, roll, handful, arena))
        return NULL;
    const Tellings tellings = tellings_of(handful, &judged->evidence->rolls[roll], arena);
    return tellings.count > 0 ? tellings.items[0] : NULL;
}
