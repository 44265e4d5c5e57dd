/* A fixed sample of legal situations. An audit is too slow to run on every amendment, so these
 * pick out the few that deserve one, and tell how much each changes. They never prove a cure. */
#ifndef UMPIRE_CURE_SAMPLE_H
#define UMPIRE_CURE_SAMPLE_H

#include "cure/cure.h"

typedef struct Sample Sample;

/* Of the orders that have a fault. What it does is added to `*work`. */
Sample *sample_new(const Patient *patient, const Fault *faults, size_t count, size_t *work);
void sample_free(Sample *sample);
/* Takes in an anomaly's example, which may be from the audit of amended rules. */
void sample_add_example(Sample *sample, const Anomaly *anomaly);

/* How many of its situations show the fault. 0 for a kind that no one situation can show. */
size_t sample_witnesses(const Sample *sample, size_t fault);

typedef struct {
    Value *items;
    size_t count;
    Value usual; /* at the defaults; 0 if that cannot be told */
} Nets;

/* What a roll's modifiers come to in its situations, each once. */
Nets sample_nets(Sample *sample, const OrderType *order, size_t roll);

/* Amended rules, ready to be tried in those situations. */
typedef struct Trial Trial;

/* It takes the rules over, and frees them with itself. */
Trial *trial_new(Sample *sample, Rules *amended);
/* Does nothing for NULL. */
void trial_free(Trial *trial);
/* How many of a fault's witnesses still show it. It stops counting beyond `most`. */
size_t trial_witnesses(Trial *trial, size_t fault, size_t most);
/* How much it changes from other rules, in treating a fault of theirs. 0 if it changes nothing. */
double trial_cost(Trial *trial, Trial *from, size_t fault);
/* The same from the unamended rules, for all the faults. */
Disturbance trial_disturbance(Trial *trial);

#endif
