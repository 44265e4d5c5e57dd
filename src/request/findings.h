/* Findings and problems for the page, in a player's words. Each is a Finding of
 * src/page/game/replies.ts. */
#ifndef UMPIRE_REQUEST_FINDINGS_H
#define UMPIRE_REQUEST_FINDINGS_H

#include "base/diagnostic.h"
#include "write/json.h"

/* With no line number, jargon or advice on what to write in a file. */
Diagnostic plain_finding(const Diagnostic *finding, Arena *arena);
/* That, as whole sentences. `key` is NULL for an item of an array. */
void plain_finding_json(Json *json, const char *key, const Diagnostic *finding, Arena *arena);
void plain_findings_json(Json *json, const char *key, const Diagnostics *findings, Arena *arena);

#endif
