/* Finding a rule set and checking it. */
#ifndef UMPIRE_RULES_LOAD_LOAD_H
#define UMPIRE_RULES_LOAD_LOAD_H

#include "rules/fight_terms.h"
#include "rules/rules.h"
#include "xml/tree.h"

/* `name` is a built-in rule set or a path. A relative path starts beside the file `beside`, or in
 * the working folder if that is NULL. `named_at` is blamed if there is no such rule set.
 * NULL after adding SEVERITY_UNREADABLE diagnostics. */
Rules *rules_load(const char *name, const char *beside, Position named_at, Diagnostics *problems);
/* A <rules> element that a report carries, which must outlive the result. Unless it says what it
 * extends, it extends `base`; if that is NULL too, it stands alone. */
Rules *rules_load_inline(const XmlNode *element, const char *base, const char *beside,
                         Diagnostics *problems);
/* From text in memory; `name` is only for messages. */
Rules *rules_load_text(const char *name, const char *text, size_t length, Diagnostics *problems);
/* The same rules, with more in one order. `rules` must outlive the result. */
Rules *rules_load_for_fight(const Rules *rules, FightTerms *terms, Diagnostics *problems);
void rules_free(Rules *rules);

/* The names of the built-in rule sets, in order; NULL past the last. */
const char *rules_builtin_name(size_t index, Arena *arena);
bool is_builtin_name(const char *name, Arena *arena);

#endif
