/* One question put to several versions of the rules: other rule sets, options or facts. */
#ifndef UMPIRE_ODDS_VERSION_H
#define UMPIRE_ODDS_VERSION_H

#include "engine/chances.h"
#include "odds/chance_table.h"
#include "odds/situation.h"

typedef struct {
    const char *name; /* at the head of its column */
    Variant variant;
    const XmlAttribute *facts; /* as situation_state() takes them */
    size_t fact_count;

    /* From versions_open(): */
    Planner *planner;
    ChanceCache *cache;
    Situation situation;   /* made legal, if it can be */
    Slots by;              /* those of Versions.by that its order reads */
    const char **unheeded; /* facts that only other versions have */
    size_t unheeded_count;
    const char *illegal; /* from versions_ask(): why it has no chances, or NULL */
} Version;

typedef struct {
    Version *items;
    size_t count;
    const char **by; /* the facts of a table */
    size_t by_count;
} Versions;

/* States each version's facts in the situation that it has been given, and spells `by` as the rules
 * do. A fact that only some versions have is passed over in the rest. False after adding a
 * diagnostic. */
bool versions_state(Versions *versions, Diagnostics *problems);
/* The same, after giving each the situation of one order. Close them even if it fails. */
bool versions_open(Versions *versions, const char *order, Diagnostics *problems);
void versions_close(Versions *versions);
/* Where there are several, notes which the newest diagnostic is about. */
void versions_blame(const Versions *versions, const Version *version, Diagnostics *problems);

/* False after adding a diagnostic. */
typedef bool AskVersion(void *context, size_t version, Diagnostics *problems);
/* Asks each in turn. An order that is illegal is no failure, unless it is so in all. */
bool versions_ask(Versions *versions, AskVersion *ask, void *context, Diagnostics *problems);
/* Sets their tables side by side. One is NULL where the order is illegal, or lacks the result. NULL
 * after adding a diagnostic. */
const ChanceTable *versions_join(const Versions *versions, const ChanceTable *const *tables,
                                 Diagnostics *problems);

#endif
