/* An order as it is put to the other game. */
#include "compare/rejudge.h"

#include "base/number.h"
#include "xml/tag.h"

#include <string.h>

typedef struct {
    const JudgedOrder *played;
    const Rules *rules; /* the other ones */
    const OrderType *order;
    Arena *arena;
    XmlAttribute *attributes;
    size_t attribute_count;
} Restating;

static bool has_name(const NameTable *table, const char *name)
{
    return name && name_table_find(table, name) != NOT_FOUND;
}

/* A cell to retreat to is foreign too, since the other rules may drive nobody back. */
static bool is_foreign(const Restating *restating, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot)
        return has_name(&restating->played->order->facts.names, name) &&
               !has_name(&restating->order->facts.names, name);
    for (size_t kind = 0; kind < OWNER_KIND_COUNT; kind++)
        if (has_name(&restating->rules->attributes[kind].names, dot + 1))
            return false;
    return !name_equal(dot + 1, "at") && !name_equal(dot + 1, "facing");
}

static void restate(Restating *restating, XmlAttribute attribute)
{
    for (size_t i = 0; i < restating->attribute_count; i++)
        if (name_equal(restating->attributes[i].name, attribute.name))
            return;
    if (!is_foreign(restating, attribute.name))
        *APPEND(restating->arena, restating->attributes, restating->attribute_count) = attribute;
}

/* Can the order's own tag state it? */
static bool can_be_stated(const JudgedOrder *played, const Input *input)
{
    const Reference *reference = input->reference;
    if (!input->attribute || input->attribute->automatic ||
        type_is_reference(input->attribute->type))
        return false;
    if (reference->kind != REFERENCE_ATTRIBUTE)
        return reference->kind == REFERENCE_FACT;
    return reference->path < played->order->role_count &&
           played->participants.parties[reference->path].count == 1;
}

static void restate_vouched(Restating *restating)
{
    const JudgedOrder *played = restating->played;
    for (size_t i = 0; i < played->participants.plan->input_count; i++) {
        const Input *input = &played->participants.plan->inputs[i];
        const Given *given = &played->givens[i];
        if (can_be_stated(played, input) && !given->derived && set_is_single(given->set) &&
            !set_equal(given->set, played->participants.beliefs[i].likely))
            restate(restating,
                    (XmlAttribute){input->name, type_show(input->attribute->type,
                                                          set_only(given->set), restating->arena)});
    }
}

static bool is_house(const XmlNode *node)
{
    const char *house = xml_attribute(&node->tag, "house");
    bool yes = false;
    return house && number_parse_yes_no(house, &yes) && yes;
}

static XmlNode *childless_copy(const XmlNode *node, XmlNode *parent, Arena *arena)
{
    XmlNode *copy = ARENA_NEW(arena, XmlNode, 1);
    *copy = (XmlNode){.tag = node->tag, .text = node->text, .parent = parent};
    return copy;
}

/* Where the rules have no table, what the report says is all that there is to go on. */
static bool is_reported(const OrderType *order, const char *name)
{
    const size_t result = name_table_find(&order->result_names, name);
    return result != NOT_FOUND && order->results[result].kind == RESULT_REPORTED;
}

static XmlNode *bare_result(const OrderType *order, const XmlNode *result, XmlNode *parent,
                            Arena *arena)
{
    XmlNode *copy = childless_copy(result, parent, arena);
    XmlAttribute *kept = NULL;
    copy->tag.attribute_count = 0;
    for (size_t i = 0; i < result->tag.attribute_count; i++)
        if (is_reported(order, result->tag.attributes[i].name))
            *APPEND(arena, kept, copy->tag.attribute_count) = result->tag.attributes[i];
    copy->tag.attributes = kept;
    copy->tag.absent = 0;
    return kept ? copy : NULL;
}

static bool is_kept_on_roll(const OrderType *order, const Roll *roll, const char *attribute)
{
    if (name_equal(attribute, "result"))
        return is_reported(order, roll->heading.id);
    return !roll->complete || name_equal(attribute, "name") || name_equal(attribute, "dice") ||
           name_equal(attribute, "sum") || name_equal(attribute, "house");
}

/* The working stays on a roll whose modifiers the rules do not all know. */
static XmlNode *bare_roll(const OrderType *order, const XmlNode *element, XmlNode *parent,
                          Arena *arena)
{
    const char *name = xml_attribute(&element->tag, "name");
    const size_t index = name ? name_table_find(&order->roll_names, name) : 0;
    if (index >= order->roll_count)
        return NULL;
    const Roll *roll = &order->rolls[index];
    XmlNode *copy = childless_copy(element, parent, arena);
    XmlAttribute *kept = NULL;
    copy->tag.attribute_count = 0;
    for (size_t i = 0; i < element->tag.attribute_count; i++)
        if (is_kept_on_roll(order, roll, element->tag.attributes[i].name))
            *APPEND(arena, kept, copy->tag.attribute_count) = element->tag.attributes[i];
    copy->tag.attributes = kept;
    copy->tag.absent = 0;
    XmlNode **end = &copy->first_child;
    for (const XmlNode *child = element->first_child; child; child = child->next) {
        if (name_equal(child->tag.name, "modifier") && (is_house(child) || !roll->complete)) {
            *end = childless_copy(child, copy, arena);
            end = &(*end)->next;
        }
    }
    return copy;
}

const XmlNode *rejudge_element(const JudgedOrder *played, const Rules *other, Arena *arena)
{
    const XmlNode *element = played->element;
    const OrderType *order = played->order ? order_find(other, played->type) : NULL;
    if (order == NULL)
        return element;
    Restating restating = {played, other, order, arena, NULL, 0};
    restate_vouched(&restating);
    for (size_t i = 0; i < element->tag.attribute_count; i++)
        restate(&restating, element->tag.attributes[i]);

    XmlNode *copy = childless_copy(element, element->parent, arena);
    copy->tag.attributes = restating.attributes;
    copy->tag.absent = 0;
    copy->tag.attribute_count = restating.attribute_count;
    XmlNode **end = &copy->first_child;
    for (const XmlNode *child = element->first_child; child; child = child->next) {
        if (name_equal(child->tag.name, "roll"))
            *end = bare_roll(restating.order, child, copy, arena);
        else if (name_equal(child->tag.name, "result"))
            *end = bare_result(restating.order, child, copy, arena);
        end = *end ? &(*end)->next : end;
    }
    return copy;
}
