/* A fight to the finish, or a table of them, for people and for programs. */
#ifndef UMPIRE_RENDER_FIGHT_H
#define UMPIRE_RENDER_FIGHT_H

#include "fight/fight.h"
#include "write/article.h"

/* fight_article.c. `situation` names the rules, the order and the facts. */
const char *fights_title(const Fights *fights, const char *situation, Arena *arena);
void fights_tell(Article *article, const Fights *fights, const char *title);

/* fight_records.c. A line for each fight; in CSV, for each of its figures. */
void fights_json(Writer *writer, const Fights *fights);
void fights_csv(Writer *writer, const Fights *fights);

/* fight_charts.c. The endings of one fight, who wins by one fact, or a heat map by several. */
Chart fights_chart(const Fights *fights, const char *subtitle, Arena *arena);

/* The rest is shared by those files. */

/* "the unit wins", "neither wins", "undecided". */
const char *winner_words(Winner winner);
/* Does it have a chance in any of the fights? The two fighters always count. */
bool winner_is_shown(const Fights *fights, Winner winner);

/* Fights by two or more facts, with the last fact across the top. */
typedef struct {
    Value *across;
    size_t across_count;
    const Fight **lines; /* the first fight of each line */
    size_t line_count;
    const Fight **cells; /* line by line; NULL where no fight can begin */
} FightGrid;

FightGrid fights_grid(const Fights *fights, Arena *arena);

/* The strength left, in few enough bands to take in at a glance. None left is a band of its own. */
typedef struct {
    const char **names;
    mpq_srcptr *chances[2]; /* for each fighter, one for each band */
    size_t count;
} StrengthBands;

StrengthBands fight_strength_bands(const Fight *fight, Arena *arena);
Chart strength_chart(const StrengthBands *bands, const char *subtitle, Arena *arena);

#endif
