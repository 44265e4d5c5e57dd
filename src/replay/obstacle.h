/* The players went on from an illegal order, so the state that forbade it is not held against them
 * again. */
#ifndef UMPIRE_REPLAY_OBSTACLE_H
#define UMPIRE_REPLAY_OBSTACLE_H

#include "replay/cast.h"
#include "replay/inquiry.h"

/* Call after the findings, and before the consequences. False if the state is as it was. */
bool obstacles_give_up(const Casting *casting, const Inquiry *inquiry);

#endif
