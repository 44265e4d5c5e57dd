/* Choosing round numbers for an axis. */
#ifndef UMPIRE_CHART_AXIS_H
#define UMPIRE_CHART_AXIS_H

#include <stdbool.h>
#include <stddef.h>

/* All zeroes has seen only 0, so that the axis starts there. */
typedef struct {
    double low;
    double high;
    double step;
    bool fractional; /* some value is not whole, so ticks need not be */
    bool percent;
} Axis;

/* What is not a finite number is ignored. `values` may be NULL. */
void axis_include(Axis *axis, const double *values, size_t count);
/* Sets a step that gives at most about `ticks` of them, and widens the range to its multiples. */
void axis_round(Axis *axis, int ticks);
/* 0 at the low end and 1 at the high. */
double axis_share(const Axis *axis, double value);

#endif
