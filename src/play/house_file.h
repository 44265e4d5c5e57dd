/* A file of house rules that keeps the options which the players have given, for later games. */
#ifndef UMPIRE_PLAY_HOUSE_FILE_H
#define UMPIRE_PLAY_HOUSE_FILE_H

#include "replay/replay.h"

/* Beside the report, and named for its rules. NULL if the report carries rules of its own. */
const char *house_file_path(const Replay *replay, Arena *arena);
/* What the file should hold, with this option after all that it has. False after adding a
 * diagnostic. */
bool house_file_with(const Replay *replay, XmlAttribute option, XmlInput *file,
                     Diagnostics *problems);

#endif
