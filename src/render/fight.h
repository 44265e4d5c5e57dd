/* A fight to the finish, or a table of them, for people and for programs. */
#ifndef UMPIRE_RENDER_FIGHT_H
#define UMPIRE_RENDER_FIGHT_H

#include "fight/fight.h"
#include "odds/version.h"
#include "render/chance_table.h"

/* fight_article.c. `situation` names the rules, the order and the facts. */
const char *fight_describe(const BoutLimits *limits, const char *situation, Arena *arena);
/* For just one fight. `title` goes under those of its charts. */
void fight_tell(Article *article, const Fights *fights, const char *title);
/* `fights` has one for each version, or NULL where none can begin. */
void fights_tell_assumptions(Article *article, const Versions *versions,
                             const Fights *const *fights, bool spoken);

/* fight_table.c. The last two also take such tables after they have been joined. */
const ChanceTable *fights_table(const Fights *fights, Arena *arena);
void fights_table_tell(Article *article, const ChanceTable *table, const char *subtitle,
                       Medium medium);
/* Who wins or, where there is no room for that, the unit's chance alone. */
Chart fights_table_chart(const ChanceTable *table, const char *subtitle, Arena *arena);

/* fight_json.c. A line for each fight. `version` is NULL unless there are several. */
void fights_json(Writer *writer, const Fights *fights, const char *version);

/* fight_charts.c */
Chart endings_chart(const Fight *fight, const char *subtitle, Arena *arena);

/* The rest is shared by those files. */

/* "the unit wins", "neither wins", "undecided". */
const char *winner_words(Winner winner);
/* Does it have a chance in any of the fights? The two fighters always count. */
bool winner_is_shown(const Fights *fights, Winner winner);

/* The strength left, in few enough bands to take in at a glance. None left is a band of its own. */
typedef struct {
    const char **names;
    mpq_srcptr *chances[2]; /* for each fighter, one for each band */
    size_t count;
} StrengthBands;

StrengthBands fight_strength_bands(const Fight *fight, Arena *arena);
Chart strength_chart(const StrengthBands *bands, const char *subtitle, Arena *arena);

#endif
