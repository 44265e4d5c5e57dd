/* Diagnostics, in the manner of a compiler or as JSON. */
#ifndef UMPIRE_WRITE_FINDING_H
#define UMPIRE_WRITE_FINDING_H

#include "base/diagnostic.h"
#include "write/json.h"

/* The place, the message and its code, the source line with a caret, the working and the notes. */
void finding_write(Writer *writer, const Diagnostic *finding);
void findings_write(Writer *writer, const Diagnostics *findings);

/* An item of an array. It has a "file" only if it lies outside `file`, which may be NULL. */
void finding_json(Json *json, const Diagnostic *finding, const char *file);
/* The array "findings". */
void findings_json(Json *json, const Diagnostics *findings, const char *file);
/* Lines of a drawing, as they are. */
void picture_write(Writer *writer, const char *picture, size_t indent);

#endif
