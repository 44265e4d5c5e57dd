/* A rule set's vocabulary: all the words that a report may use. */
#include "sheet/rule_set.h"
#include "write/json.h"

/* Leaves its object open. */
static void begin_item(Json *json, const Heading *heading)
{
    json_begin_object(json, NULL);
    json_put_string(json, "id", heading->id);
    json_put_optional(json, "text", heading->text && *heading->text ? heading->text : NULL);
    json_put_optional(json, "cite", heading->cite);
    json_put_optional(json, "page", heading->page);
    json_put_optional(json, "house", heading->amended_by);
    if (heading->inferred)
        json_put_bool(json, "inferred", true);
}

static void put_type(Json *json, const Type *type, Arena *arena)
{
    static const char *const kinds[] = {
        [TYPE_YES_NO] = "yes_no", [TYPE_NUMBER] = "number", [TYPE_WORD] = "word",
        [TYPE_DIE] = "die",       [TYPE_NAME] = "name",     [TYPE_UNIT] = "unit",
        [TYPE_SIDE] = "side"};
    json_put_string(json, "type", kinds[type->kind]);
    if (type->kind == TYPE_NUMBER && type->high < VALUE_LIMIT) {
        json_put_integer(json, "from", type->low);
        json_put_integer(json, "to", type->high);
    } else if (type->kind == TYPE_WORD || type->kind == TYPE_YES_NO) {
        json_begin_array(json, "values");
        for (Value value = type->low; value <= type->high; value++)
            json_put_value(json, NULL, type, value, arena);
        json_end_array(json);
    }
}

static void put_attributes(Json *json, const char *key, const Attributes *attributes, Arena *arena)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        if (attribute->automatic)
            continue;
        begin_item(json, &attribute->heading);
        put_type(json, attribute->type, arena);
        if (attribute->default_kind == DEFAULT_VALUE && type_is_reference(attribute->type))
            json_put_string(json, "default", "none");
        else if (attribute->default_kind == DEFAULT_VALUE)
            json_put_value(json, "default", attribute->type, attribute->default_value, arena);
        else if (attribute->default_kind == DEFAULT_UNSET)
            json_put_bool(json, "not_public", true);
        else if (attribute->default_kind != DEFAULT_OPEN)
            json_put_bool(json, "computed", true);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_order(Json *json, const OrderType *order, Arena *arena)
{
    begin_item(json, &order->heading);
    json_begin_array(json, "roles");
    for (size_t i = 0; i < order->role_count; i++) {
        begin_item(json, &order->roles[i].heading);
        json_put_bool(json, "many", order->roles[i].many);
        json_put_bool(json, "optional", order->roles[i].optional);
        json_end_object(json);
    }
    json_end_array(json);
    put_attributes(json, "facts", &order->facts, arena);

    json_begin_array(json, "rolls");
    for (size_t r = 0; r < order->roll_count; r++) {
        begin_item(json, &order->rolls[r].heading);
        json_begin_array(json, "modifiers");
        for (size_t i = 0; i < order->rolls[r].modifier_count; i++) {
            begin_item(json, &order->rolls[r].modifiers[i].heading);
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);

    json_begin_array(json, "results");
    for (size_t i = 0; i < order->result_count; i++) {
        begin_item(json, &order->results[i].heading);
        put_type(json, order->results[i].type, arena);
        if (order->results[i].kind == RESULT_REPORTED)
            json_put_bool(json, "not_public", true);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void put_vocabulary(Json *json, const Rules *rules, Arena *arena)
{
    put_attributes(json, "options", &rules->options, arena);
    put_attributes(json, "unit", &rules->attributes[OWNER_UNIT], arena);
    put_attributes(json, "side", &rules->attributes[OWNER_SIDE], arena);
    put_attributes(json, "turn", &rules->attributes[OWNER_TURN], arena);
    json_begin_array(json, "phases");
    for (size_t i = 0; i < rules->phase_count; i++)
        json_put_string(json, NULL, rules->phases[i].heading.id);
    json_end_array(json);
    json_begin_array(json, "orders");
    for (size_t i = 0; i < rules->order_count; i++)
        put_order(json, &rules->orders[i], arena);
    json_end_array(json);
}

void rule_set_json(const Rules *rules, bool in_full, Writer *writer, Arena *arena)
{
    Json json;
    json_begin_line(&json, writer, "rules");
    json_put_string(&json, "id", rules->heading.id);
    json_put_optional(&json, "title", rules->title);
    json_put_optional(&json, "author", rules->author);
    json_put_optional(&json, "source", rules->source);
    if (in_full)
        put_vocabulary(&json, rules, arena);
    json_end_line(&json);
}
