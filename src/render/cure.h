/* The cures for what an audit found. */
#ifndef UMPIRE_RENDER_CURE_H
#define UMPIRE_RENDER_CURE_H

#include "cure/cure.h"
#include "write/article.h"

/* Goes after the audit, whose entries it calls by their numbers. */
void cures_article(Article *article, const Cures *cures, const char *rules_name);
void cures_json(Writer *writer, const Cures *cures, Arena *arena);
/* A sentence. */
const char *cure_disturbance_text(Disturbance change, Arena *arena);
/* For a fault that no cure ends. */
const char *cures_why_none(const Cures *cures, const Fault *fault);

#endif
