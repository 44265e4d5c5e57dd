/* Which elements and attributes a rule set may have, and where. */
#ifndef UMPIRE_RULES_LOAD_GRAMMAR_H
#define UMPIRE_RULES_LOAD_GRAMMAR_H

#include "rules/load/loader.h"

/* One use of an element. `make schema` writes a type of that name in schemas/rules.xsd. */
typedef struct {
    const char *name; /* the element's, and after a '.' whatever tells its uses apart */
    /* Each may be followed by marks: '!' required, '=' an expression, '+' a list of expressions,
     * '?' yes or no. A lone "*" lets any other attribute hold an expression. */
    const char *attributes;
    const char *children; /* the names of forms; "*" where they depend on what is amended */
    /* For editors: "What it is. [NAME] What that attribute is." An attribute that is left out has
     * the usual help, from build-aux/rules-schema.c. */
    const char *help;
} RuleForm;

#define STEPS "@" /* among children: each step of compile/step.c that may stand there */
#define DEFINED "id! values is= by= otherwise= *"
#define BOUNDS "from= to= above= below="

/* One item of a form's attributes or children. */
typedef struct {
    char name[24];
    char whole[24]; /* with its marks, or its use */
} FormEntry;

/* False at the end of the list. */
bool forms_next_entry(const char **list, FormEntry *entry);
const RuleForm *form_named(const char *name);
/* With STEPS written out. */
const char *form_children(const RuleForm *form, Arena *arena);
/* What every element may have. */
extern const char forms_common_attributes[];

/* Checks an element's own attributes, and the syntax of those that are expressions. */
bool forms_check_tag(Loader *loader, const XmlNode *node, const char *form);
/* Checks the whole of Rules.tree. */
void forms_check(Loader *loader);
/* Is this attribute of a lookup, let or formula one of its rows? */
bool forms_is_row(const char *attribute);

#endif
