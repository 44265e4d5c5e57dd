#include "chart/axis.h"

#include <math.h>

/* Keeps a value that is on a tick but for rounding from adding another tick. */
static const double SLACK = 1e-9;

void axis_include(Axis *axis, const double *values, size_t count)
{
    for (size_t i = 0; values != NULL && i < count; i++) {
        if (!isfinite(values[i]))
            continue;
        axis->low = fmin(axis->low, values[i]);
        axis->high = fmax(axis->high, values[i]);
        axis->fractional = axis->fractional || values[i] > floor(values[i]);
    }
}

void axis_round(Axis *axis, int ticks)
{
    if (axis->high - axis->low < SLACK)
        axis->high = axis->low + 1;
    double least = (axis->high - axis->low) / ticks;
    double power = pow(10, floor(log10(least)));
    double figure = least / power;
    axis->step = power * (figure <= 1 ? 1 : figure <= 2 ? 2 : figure <= 5 ? 5 : 10);
    if (!axis->fractional && !axis->percent)
        axis->step = fmax(axis->step, 1);
    axis->low = floor(axis->low / axis->step + SLACK) * axis->step;
    axis->high = ceil(axis->high / axis->step - SLACK) * axis->step;
}

double axis_share(const Axis *axis, double value)
{
    return (value - axis->low) / (axis->high - axis->low);
}
