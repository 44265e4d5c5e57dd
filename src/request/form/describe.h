/* A rule set as the page's forms need it. src/page/forms/rule-set.ts has the shapes. */
#ifndef UMPIRE_REQUEST_FORM_DESCRIBE_H
#define UMPIRE_REQUEST_FORM_DESCRIBE_H

#include "odds/situation.h"
#include "write/json.h"

/* These add keys to the object that is open. */
void form_put_summary(Json *json, const Rules *rules, Arena *arena);
void form_put_rule_set(Json *json, const Variant *variant, Arena *arena);
/* An option, a fact or an attribute, under the id given. */
void form_put_field(Json *json, const char *id, const Attribute *attribute, Arena *arena);

/* A die and its faces, as an object of its own. */
void form_put_die(Json *json, const char *key, const Die *die, Arena *arena);

/* As a report writes it, such as "target.cover"; NULL if an order cannot state it. */
const char *form_fact_id(const Rules *rules, const OrderType *order, const Reference *reference,
                         Arena *arena);

#endif
