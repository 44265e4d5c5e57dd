/* What becomes of the photos that an article's notes name. */
#ifndef UMPIRE_CLI_PHOTOS_H
#define UMPIRE_CLI_PHOTOS_H

#include "cli/post.h"

/* Gives each such note its `photo`. Tells the user, once for each file, that it is taken into the
 * page, that it must be uploaded, or what is wrong with it. */
void photos_place(Call *call, const Article *article, OutputForm form, const char *report);

#endif
