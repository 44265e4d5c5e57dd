/* Lines of text from a file or a pipe, each as soon as it has come, in any usual encoding. */
#ifndef UMPIRE_CLI_LINE_INPUT_H
#define UMPIRE_CLI_LINE_INPUT_H

#include "base/diagnostic.h"

typedef struct LineInput LineInput;

/* "-" is standard input. NULL after adding a diagnostic. */
LineInput *lines_open(const char *path, Diagnostics *problems);
/* Gives UTF-8 without the line end, which holds until the next call. Of a line that is longer than
 * LONGEST_LINE, some is left out. False at the end, or after adding a diagnostic. */
bool lines_next(LineInput *lines, Source *line, Diagnostics *problems);
/* Has the next line come already? */
bool lines_are_waiting(const LineInput *lines);
void lines_close(LineInput *lines);

#endif
