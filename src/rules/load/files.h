/* From a rule set's name to one tree, with its parts included and its amendments made. */
#ifndef UMPIRE_RULES_LOAD_FILES_H
#define UMPIRE_RULES_LOAD_FILES_H

#include "rules/load/loader.h"

/* The arguments are those of rules_load() and rules_load_inline(). */
XmlNode *files_read(Loader *loader, const char *name, const char *beside, Position named_at);
XmlNode *files_assemble(Loader *loader, XmlNode *root, const char *base, const char *beside);

#endif
