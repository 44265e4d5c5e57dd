/* Why the rules cannot tell how a round came out. */
#ifndef UMPIRE_FIGHT_UNTOLD_H
#define UMPIRE_FIGHT_UNTOLD_H

#include "engine/chances.h"
#include "fight/round_plan.h"

typedef enum {
    UNTOLD_OPEN, /* `index` is an input that the user could give */
    UNTOLD_GAP,  /* `index` is a result, for these three */
    UNTOLD_OVERLAP,
    UNTOLD_REPORTED,
    UNTOLD_FORGOTTEN, /* `index` is an input that only a report can tell */
    UNTOLD_CHITS,     /* `index` is a roll that draws from a bag of units' chits */
    UNTOLD_ENDLESS,   /* `index` is a roll that explodes */
    UNTOLD_UNSET      /* a number in the rules themselves */
} UntoldKind;

typedef struct {
    UntoldKind kind;
    size_t index; /* an input is named by the roles with which the fight began */
} Untold;

typedef struct {
    const RoundPlan *round;
    const bool *open; /* for each input: the user left it open */
    bool swapped;
    const Value *before; /* the inputs as the position holds them; NULL before the first round */
    const Value *after;  /* every slot, once the verdict has been worked out */
} UntoldQuestion;

/* `slot` is unknown afterwards. */
Untold untold_cause(const UntoldQuestion *question, Slot slot, ChanceCache *cache);

#endif
