#include "play/trial.h"

bool trial_is_open(const JudgedOrder *judged)
{
    const Participants *participants = &judged->participants;
    for (size_t i = 0; judged->order != NULL && i < participants->plan->input_count; i++) {
        const Belief *belief = &participants->beliefs[i];
        const Given *given = &judged->givens[i];
        if (participants->plan->inputs[i].kind == REFERENCE_ATTRIBUTE && !belief->derived &&
            !given->derived && set_is_single(belief->likely) &&
            !set_has(given->set, set_only(belief->likely)))
            return false;
    }
    return trial_is_legal(judged);
}
