/* Which elements and attributes a rule set may have, and where. */
#ifndef UMPIRE_RULES_LOAD_GRAMMAR_H
#define UMPIRE_RULES_LOAD_GRAMMAR_H

#include "rules/load/loader.h"

/* One use of an element. schemas/rules.xsd has a type of the same name for each. */
typedef struct {
    const char *name; /* the element's, and after a '.' whatever tells its uses apart */
    /* Each may be followed by marks: '!' required, '=' an expression, '+' a list of expressions,
     * '?' yes or no. A lone "*" lets any other attribute hold an expression. */
    const char *attributes;
    const char *children; /* the names of forms; "*" where they depend on what is amended */
} RuleForm;

extern const RuleForm rule_forms[];
extern const size_t rule_form_count;
/* What every element may have. */
extern const char forms_common_attributes[];

/* Checks an element's own attributes, and the syntax of those that are expressions. */
bool forms_check_tag(Loader *loader, const XmlNode *node, const char *form);
/* Checks a whole <rules> element. */
void forms_check(Loader *loader, const XmlNode *root);
/* Is this attribute of a lookup, let or formula one of its rows? */
bool forms_is_row(const char *attribute);

#endif
