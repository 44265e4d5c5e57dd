/* In a checking build, which --enable-sanitizers makes, a step that uses a slot that it has not
 * declared ends the program. So does a remembered answer that differs from a fresh one. */
#ifndef UMPIRE_ENGINE_CHECKING_H
#define UMPIRE_ENGINE_CHECKING_H

#ifndef CHECK_STEPS
#define CHECK_STEPS 0
#endif

#endif
