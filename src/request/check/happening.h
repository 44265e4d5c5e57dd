/* What the umpire has to say of one happening, as a Listed of src/page/check/replies.ts. */
#ifndef UMPIRE_REQUEST_CHECK_HAPPENING_H
#define UMPIRE_REQUEST_CHECK_HAPPENING_H

#include "debrief/findings.h"
#include "write/json.h"

/* `map` may be NULL. */
void happening_json(Json *json, const char *key, const Findings *findings,
                    const Happening *happening, const BattleMap *map, Arena *arena);

#endif
