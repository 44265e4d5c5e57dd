/* Each kind of chart, drawn on an empty canvas. */
#ifndef UMPIRE_CHART_KINDS_H
#define UMPIRE_CHART_KINDS_H

#include "chart/canvas.h"

void bars_draw(Canvas *canvas, const Chart *chart);
void lines_draw(Canvas *canvas, const Chart *chart);
void heat_map_draw(Canvas *canvas, const Chart *chart);

#endif
