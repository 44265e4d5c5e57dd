/* What a fight needs of an order that play does not. The order is compiled again with it, so that
 * no other command pays for it. */
#ifndef UMPIRE_RULES_FIGHT_TERMS_H
#define UMPIRE_RULES_FIGHT_TERMS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t order;      /* it must have a target, and the rules must count strength */
    const char *until; /* an expression; may be NULL */
    bool alternate;

    /* The loader fills in the rest. These two are lets of the order. */
    size_t strengths[2]; /* of the unit, and of the target */
    size_t untils[2];    /* for the roles as they began, and as swapped; NOT_FOUND if unused */
    /* For each roll that draws from a deck that outlasts the turn, a let for each kind of card: how
     * many it drew. NULL for the other rolls. */
    const size_t **cards_drawn;
    /* With `alternate`, what each path and each reference is when the two roles are swapped. */
    const size_t *mirror_paths;
    const size_t *mirror_references;
} FightTerms;

#endif
