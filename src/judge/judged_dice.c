#include "judge/judged_dice.h"

#include "engine/dice/throw.h"

static Value *frame_of_throw(const JudgedOrder *judged, size_t roll, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const Step *step = &plan->steps[plan->rolls[roll].throw_step];
    Value *frame = ARENA_NEW(arena, Value, plan->slot_count);
    for (size_t i = 0; i < step->reads.count; i++)
        frame[step->reads.items[i]] =
            set_only(marginals_get(judged->working, step->reads.items[i]));
    return frame;
}

bool judged_handful(const JudgedOrder *judged, size_t roll, Handful *handful, Arena *arena)
{
    return judged->working.frame != NULL && judged->order->rolls[roll].draw == NULL &&
           handful_in_frame(judged->participants.plan, roll, frame_of_throw(judged, roll, arena),
                            handful, arena);
}

Value judged_count_takes(const JudgedOrder *judged, size_t roll, size_t reading, const Face *face,
                         Arena *arena)
{
    const Reading *count = &judged->order->rolls[roll].readings[reading];
    const Value by_face = count_by_face(count, face);
    Span span;
    if (by_face != VALUE_UNKNOWN || count->is_late ||
        !count_span_in_frame(judged->participants.plan, roll, reading,
                             frame_of_throw(judged, roll, arena), &span, arena))
        return by_face;
    return face->value >= span.low && face->value <= span.high;
}

const DieThrows *judged_throws(const JudgedOrder *judged, size_t roll, Handful *handful,
                               Arena *arena)
{
    if (!judged_handful(judged, roll, handful, arena))
        return NULL;
    const Tellings tellings = tellings_of(handful, &judged->evidence->rolls[roll], arena);
    return tellings.count > 0 ? tellings.items[0] : NULL;
}
