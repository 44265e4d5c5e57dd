/* The verdict on an order with no fault, and why it is not simply confirmed. */
#ifndef UMPIRE_REPLAY_REMARK_H
#define UMPIRE_REPLAY_REMARK_H

#include "replay/inquiry.h"

/* Sets the verdict and the remark. `judged->working` is from the agreeing rows. */
void remark_on(const Inquiry *inquiry, Marginals kept, JudgedOrder *judged);

#endif
