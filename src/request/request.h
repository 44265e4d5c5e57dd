/* What the page asks of the core, beyond the commands. A request is a list of words, the first
 * being its name, and its reply is one JSON object on one line: {"kind": NAME, ...}, or
 * {"kind": "refused", "problems": [...]}. All of it is private to the page, and may change.
 *
 * To add one, write a RequestHandler in the file of its group, and give it a row in request.c. */
#ifndef UMPIRE_REQUEST_REQUEST_H
#define UMPIRE_REQUEST_REQUEST_H

#include "odds/situation.h"
#include "record/entry.h"
#include "replay/rules_cache.h"
#include "write/article.h"
#include "write/json.h"

/* What lasts from one request to the next. */
typedef struct {
    RulesCache *builtin_rules;
    struct OpenGame *game; /* may be NULL */
} Session;

Session *session_new(void);
void session_free(Session *session);
void request_answer(Session *session, const char *const *words, size_t count, Writer *writer);

/* The rest is for the handlers. */

typedef struct {
    Session *session;
    const char *const *words; /* after the name, and before any entry */
    size_t count;
    const char *const *entry_words; /* from the first that starts with '<' */
    size_t entry_word_count;
    Json *json;            /* inside the reply's object */
    Diagnostics *problems; /* in `arena` */
    Arena *arena;          /* lasts for this request */

    RulesCache *file_rules; /* likewise, since a file may have changed by the next */
    struct Loan *loans;
    size_t loan_count;
} Request;

/* False after adding a problem. Whatever it has written is then thrown away. */
typedef bool RequestHandler(Request *request);

/* Adds a problem, and gives false. */
bool request_refuse(Request *request, const char *format, ...) PRINTF_LIKE(2, 3);

/* words.c */

/* The value of the first word that is NAME=VALUE, or NULL. */
const char *request_value(const Request *request, const char *name);
/* The same, but NULL comes with a problem. */
const char *request_need(Request *request, const char *name);
/* Is there a word NAME=yes? */
bool request_says(const Request *request, const char *name);
/* Splits at the first '='. The name is NULL if there is none. */
XmlAttribute request_pair(const char *word, Arena *arena);
/* Each NAME=VALUE that comes after the word `flag`, as in: --option range=3. */
XmlAttribute *request_pairs(const Request *request, const char *flag, size_t *count);

/* The entries that the words end with, joined by `next`; NULL after adding a problem. Nothing is
 * quoted, since a word's first character says what it is:
 *
 *   <order  type=fire  unit=Old Guard  <roll  dice=3 4  >  >  <note  :Any text at all.  >
 *
 * The words of src/page/game/entry.ts are these. */
Entry *request_entries(Request *request);
/* {"kind", "values": {NAME: VALUE}, "text"?, "children": [...]}, which that file also reads. */
void entry_json(Json *json, const char *key, const Entry *entry);

/* request.c */

/* A built-in rule set or a file, which holds for this request. Its `rules` are NULL after adding a
 * problem. */
LoadedRules request_rules(Request *request, const char *name);
/* The cache from which that takes them. */
RulesCache *request_rules_cache(const Request *request, const char *name);
/* As request_rules(), with the options of each `--option NAME=VALUE`. */
bool request_variant(Request *request, const char *name, Variant *variant);

/* Adds an article to the reply, as one string in the form that `write` gives it. */
void request_put_article(Request *request, const char *key, const Article *article,
                         void (*write)(const Article *, Writer *));

#endif
