/* What check says of an order and of a report, which replay says too. */
#ifndef UMPIRE_RENDER_VERDICT_H
#define UMPIRE_RENDER_VERDICT_H

#include "replay/replay.h"
#include "write/finding_spool.h"

Style verdict_style(Verdict verdict);

/* Begins the line of kind "order". The caller may add keys, and ends it. */
void verdict_begin_json(Json *json, Writer *writer, const char *file, const JudgedOrder *judged,
                        Arena *arena);
/* The whole line of kind "report". */
void tally_json(Writer *writer, const char *file, const Tally *tally, Spool *findings);
/* The key "roles": the ids of the units in each. */
void roles_json(Json *json, const JudgedOrder *judged);

#endif
