/* Throws the dice that were not typed. The order is judged afresh after each throw or choice, and
 * the judge says which roll is called for next, with how many dice of what kind. */
#ifndef UMPIRE_PLAY_THROW_DICE_H
#define UMPIRE_PLAY_THROW_DICE_H

#include "base/random.h"
#include "record/recording.h"

/* A result that is the players' to give. */
typedef struct {
    const char *result;
    const char *working; /* of its roll; may be NULL */
    const Type *type;
    ValueSet allowed;
    Value usual;         /* VALUE_UNKNOWN where it is read from a table that the rule set lacks */
    const char *chooser; /* may be NULL */
    const char *why;     /* `usual` is, as in "the best" */
} Choice;

typedef struct {
    Random random;
    /* Gives one of those allowed, or VALUE_UNKNOWN to leave it unsaid. */
    Value (*choose)(void *context, const Choice *choice);
    /* Told of a roll that hangs on something unknown, and so was not thrown. `wanted` names the
     * facts that might settle it, and may be empty. */
    void (*pass_over)(void *context, const char *roll, const char *wanted);
    /* Told of a choice that was typed, but which the dice then thrown did not allow. */
    void (*overrule)(void *context, const char *choice, const char *typed);
    void *context;
} Thrower;

/* Adds dice and choices to an order or a loose roll. False if it cannot be read. */
bool thrower_complete(Thrower *thrower, Recording *recording, Entry *entry, Diagnostics *problems);

#endif
