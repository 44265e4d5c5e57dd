/* What the requests about odds, fights and audits have in common. Their replies are described in
 * src/page/rules/requests.ts. */
#ifndef UMPIRE_REQUEST_RULES_QUESTION_H
#define UMPIRE_REQUEST_RULES_QUESTION_H

#include "render/query/query.h"
#include "request/request.h"

/* Reads and loads: rules=NAME order=ID [title=TEXT] [--option A=B] [--fact A=B] [by=FACT]
 * [beside=A=B] [beside-rules=NAME] [name=TEXT]. The names are of the columns, in their order; an
 * empty one is left to us. False after adding a problem. Either way, finish with question_close().
 */
bool question_open(Request *request, Query *query);
/* "asked", for an answer that is shown under the title of the rules. */
void asked_json(Request *request, const Query *query, const char *situation);
/* Hands its problems to the request, unless it was `answered`. Gives that. */
bool question_close(Request *request, Query *query, bool answered);

/* blocks.c. With narrow=yes, charts are drawn for a phone. False after adding a problem. */
bool chart_json(Request *request, const char *key, const char *name, Chart chart);
/* "title" and "blocks"; and as "html" and "text" for a blog, where a chart's name is its address.
 * Its first two blocks are the title, and what was asked in full, which only a blog needs. */
bool answer_article_json(Request *request, const Article *article);

#endif
