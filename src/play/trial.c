#include "play/trial.h"

bool trial_vouches(const JudgedOrder *judged, const Owner *only)
{
    const Participants *participants = &judged->participants;
    for (size_t i = 0; judged->order != NULL && i < participants->plan->input_count; i++) {
        const Belief *belief = &participants->beliefs[i];
        const Given *given = &judged->givens[i];
        if (participants->plan->inputs[i].kind == REFERENCE_ATTRIBUTE && !belief->derived &&
            !given->derived &&
            (only == NULL || participants->owners[participants->plan->inputs[i].owner] == only) &&
            set_is_single(belief->likely) && !set_has(given->set, set_only(belief->likely)))
            return true;
    }
    return false;
}
