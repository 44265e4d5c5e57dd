/* An article as the call asks for it: text, a web page, or a post for a blog with its pictures. */
#ifndef UMPIRE_CLI_POST_H
#define UMPIRE_CLI_POST_H

#include "cli/command.h"
#include "write/article.h"

typedef enum { FORM_TEXT, FORM_JSON, FORM_CSV, FORM_PAGE, FORM_FRAGMENT, FORM_MARKDOWN } OutputForm;

/* By --format and --fragment, or failing those by the ending of -o. */
OutputForm post_form(const Call *call, OutputForm usual);

/* Is this ".md", ".html" or the like? */
bool post_has_ending(const char *ending);

/* Does it show figures? */
static inline bool form_is_post(OutputForm form)
{
    return form == FORM_PAGE || form == FORM_FRAGMENT || form == FORM_MARKDOWN;
}

/* Does it go to a file that -o names? */
bool post_has_file(const Call *call);
/* What the names of the pictures start with. They lie beside the output and take its name; failing
 * that, here and with the first argument's. */
const char *post_picture_stem(const Call *call);
/* Draws the figures: into a page, or else as files that the user is told to
 * upload. Without them the article is still worth having, so a failure is only a warning. */
void post_draw(Call *call, const Article *article, OutputForm form);
/* post_draw(), then writes it. Not for JSON or CSV. A page takes its title from the first block. */
void post_write(Call *call, const Article *article, OutputForm form);

#endif
