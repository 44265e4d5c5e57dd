#include "request/form/describe.h"

#include "request/form/reads.h"
#include "rules/load/node.h"
#include "sheet/names.h"
#include "write/article.h"

#include <string.h>

enum { PIPPED_SIDES = 6 };

static const char *nonempty(const char *text)
{
    return text != NULL && *text != '\0' ? text : NULL;
}

static void put_heading(Json *json, const char *id, const Heading *heading, Arena *arena)
{
    json_put_string(json, "id", id);
    json_put_string(json, "label", title_of(heading, arena));
    json_put_optional(json, "help", nonempty(description_of(heading, arena)));
    json_put_optional(json, "page", page_of(heading, arena));
}

static void put_choice(Json *json, const char *value, Arena *arena)
{
    json_begin_object(json, NULL);
    json_put_string(json, "value", value);
    json_put_string(json, "label", capitalised(name_spoken(arena, value), arena));
    json_end_object(json);
}

static void put_type(Json *json, const Type *type, Arena *arena)
{
    static const char *const kinds[] = {
        [TYPE_YES_NO] = "yes_no", [TYPE_NUMBER] = "number", [TYPE_WORD] = "word",
        [TYPE_DIE] = "name",      [TYPE_NAME] = "name",     [TYPE_UNIT] = "unit",
        [TYPE_SIDE] = "side"};
    json_put_string(json, "type", kinds[type->kind]);
    if (type->kind == TYPE_NUMBER) {
        if (type->low > -VALUE_LIMIT)
            json_put_integer(json, "from", type->low);
        if (type->high < VALUE_LIMIT)
            json_put_integer(json, "to", type->high);
    } else if (type->kind == TYPE_WORD || type->kind == TYPE_YES_NO) {
        json_begin_array(json, "choices");
        for (Value value = type->low; value <= type->high; value++)
            put_choice(json, type_show(type, value, arena), arena);
        json_end_array(json);
    }
}

void form_put_field(Json *json, const char *id, const Attribute *attribute, Arena *arena)
{
    static const char *const lacks[] = {[DEFAULT_VALUE] = "open",
                                        [DEFAULT_OPEN] = "open",
                                        [DEFAULT_UNSET] = "not_public",
                                        [DEFAULT_COMPUTED] = "worked_out",
                                        [DEFAULT_DERIVED] = "worked_out"};
    put_heading(json, id, &attribute->heading, arena);
    put_type(json, attribute->type, arena);
    if (attribute->total != NOT_FOUND && attribute->type->kind == TYPE_NUMBER &&
        attribute->default_kind != DEFAULT_UNSET)
        json_put_string(json, "lacks", "worked_out");
    else if (attribute->default_kind == DEFAULT_VALUE && !type_is_reference(attribute->type) &&
             value_is_plain(attribute->default_value))
        json_put_string(json, "default",
                        type_show(attribute->type, attribute->default_value, arena));
    else
        json_put_string(json, "lacks", lacks[attribute->default_kind]);
    if (attribute->default_kind == DEFAULT_DERIVED)
        json_put_bool(json, "follows", true);
    json_put_bool(json, "measured", attribute->measure != BOARD_UNMEASURED);
}

static bool is_shown(const Attribute *attribute)
{
    return !attribute->automatic && !attribute->hidden;
}

static const char *when_given(const Rules *rules, OwnerKind owner, size_t index)
{
    const Attribute *attribute = &rules->attributes[owner].items[index];
    if (attribute->lasts == LASTS_ORDER)
        return "order";
    if (attribute->lasts != LASTS_UNTIL_CHANGED || attribute->default_kind == DEFAULT_DERIVED ||
        attribute->total != NOT_FOUND || owner == OWNER_TURN)
        return "play";
    /* What play changes is mostly a flag, or a count from 0. Anything else must start somewhere. */
    const bool starts_clear = attribute->type->kind != TYPE_WORD &&
                              attribute->default_kind == DEFAULT_VALUE &&
                              attribute->default_value <= 0;
    return attribute_follows_play(attribute) && !is_changed_at_will(attribute) && starts_clear
               ? "play"
               : "setup";
}

static void put_attributes(Json *json, const char *key, const Rules *rules, OwnerKind owner,
                           Arena *arena)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < rules->attributes[owner].count; i++) {
        const Attribute *attribute = &rules->attributes[owner].items[i];
        if (!is_shown(attribute))
            continue;
        json_begin_object(json, NULL);
        form_put_field(json, attribute->heading.id, attribute, arena);
        json_put_string(json, "given", when_given(rules, owner, i));
        json_end_object(json);
    }
    json_end_array(json);
}

static const char *owner_id(const OrderType *order, const Path *path, Arena *arena)
{
    if (path->kind == PATH_TURN)
        return "turn";
    if (path->kind == PATH_ROLE)
        return order->roles[path->role].heading.id;
    return path->kind == PATH_SIDE && order->paths[path->parent].kind == PATH_ROLE
               ? arena_format(arena, "%s.side", order->roles[path->role].heading.id)
               : NULL;
}

const char *form_fact_id(const Rules *rules, const OrderType *order, const Reference *reference,
                         Arena *arena)
{
    if (reference->kind == REFERENCE_FACT)
        return order->facts.items[reference->index].heading.id;
    if (reference->kind != REFERENCE_ATTRIBUTE)
        return NULL;
    const Path *path = &order->paths[reference->path];
    const Attribute *attribute = &rules->attributes[path->owner].items[reference->index];
    const char *owner = owner_id(order, path, arena);
    return owner != NULL && is_shown(attribute)
               ? arena_format(arena, "%s.%s", owner, attribute->heading.id)
               : NULL;
}

static const char *signed_amount(Value amount, Arena *arena)
{
    return arena_format(arena, "%s%d", amount < 0 ? "\u2212" : "+", amount < 0 ? -amount : amount);
}

static void put_brought(Json *json, const Type *type, const Brought *brought, Arena *arena)
{
    json_begin_object(json, NULL);
    json_put_string(json, "roll", brought->roll->heading.id);
    json_put_string(json, "modifier", brought->modifier->heading.id);
    if (brought->when != VALUE_UNKNOWN) {
        json_put_string(json, "when", type_show(type, brought->when, arena));
        json_put_string(json, "amount", signed_amount(brought->amount, arena));
    }
    json_end_object(json);
}

typedef struct {
    const Scene *scene;
    const Bearing *bearings;
    const Broughts *brings;
} Reads;

/* A fact of several units has more than one reference. `path` is NOT_FOUND for a fact. */
static bool refers_to(const Reference *reference, size_t path, size_t index)
{
    return reference->index == index &&
           (path == NOT_FOUND ? reference->kind == REFERENCE_FACT
                              : reference->kind == REFERENCE_ATTRIBUTE && reference->path == path);
}

static void put_fact(Json *json, const Reads *reads, size_t path, size_t index)
{
    static const char *const bears[] = {[BEARS_CONSEQUENCES] = "consequences",
                                        [BEARS_LEGALITY] = "legality",
                                        [BEARS_RESULTS] = "results"};
    const Scene *scene = reads->scene;
    const OrderType *order = scene->order;
    Arena *arena = scene->arena;
    size_t found = NOT_FOUND;
    for (size_t i = 0; i < order->reference_count; i++)
        if (refers_to(&order->references[i], path, index) &&
            reads->bearings[i] > (found != NOT_FOUND ? reads->bearings[found] : BEARS_NOTHING))
            found = i;
    const char *id = found != NOT_FOUND ? form_fact_id(scene->making->rules, order,
                                                       &order->references[found], arena)
                                        : NULL;
    if (id == NULL)
        return;
    const Attribute *attribute = scene_referred_to(scene, found);
    json_begin_object(json, NULL);
    form_put_field(json, id, attribute, arena);
    if (path != NOT_FOUND) {
        const size_t role = order->paths[path].role;
        json_put_string(json, "owner", owner_id(order, &order->paths[path], arena));
        json_put_string(json, "ownerLabel", capitalised(name_owner(scene, path), arena));
        json_put_optional(json, "role", role != NOT_FOUND ? order->roles[role].heading.id : NULL);
        json_put_string(json, "attribute", attribute->heading.id);
    }
    json_put_string(json, "bears", bears[reads->bearings[found]]);
    json_begin_array(json, "brings");
    for (size_t i = 0; i < order->reference_count; i++)
        for (size_t b = 0;
             refers_to(&order->references[i], path, index) && b < reads->brings[i].count; b++)
            put_brought(json, attribute->type, &reads->brings[i].items[b], arena);
    json_end_array(json);
    json_end_object(json);
}

/* Owner by owner, each in the rule set's own order. */
static void put_facts(Json *json, const Scene *scene)
{
    const OrderType *order = scene->order;
    const Reads reads = {scene, order_bearings(scene), order_brings(scene)};
    json_begin_array(json, "facts");
    for (size_t i = 0; i < order->facts.count; i++)
        put_fact(json, &reads, NOT_FOUND, i);
    for (size_t path = 0; path < order->path_count; path++)
        for (size_t i = 0; i < scene->making->rules->attributes[order->paths[path].owner].count;
             i++)
            put_fact(json, &reads, path, i);
    json_end_array(json);
}

/* With every option open, or one would drop out of the list as soon as it was set. */
static void put_options_read(Json *json, const Scene *scene)
{
    const Attributes *options = &scene->making->rules->options;
    Value *open = ARENA_NEW(scene->arena, Value, options->count + 1);
    bool *is_given = ARENA_NEW(scene->arena, bool, options->count + 1);
    for (size_t i = 0; i < options->count; i++) {
        open[i] = VALUE_UNKNOWN;
        is_given[i] = true;
    }
    Making making = *scene->making;
    making.options = open;
    making.is_given = is_given;
    const Scene undecided = scene_new(&making, scene->order, open);
    const Bearing *bearings = order_bearings(&undecided);
    json_begin_array(json, "options");
    for (size_t option = 0; option < options->count; option++)
        for (size_t i = 0; i < scene->order->reference_count; i++)
            if (scene->order->references[i].kind == REFERENCE_OPTION &&
                scene->order->references[i].index == option && bearings[i] >= BEARS_LEGALITY)
                json_put_string(json, NULL, options->items[option].heading.id);
    json_end_array(json);
}

static void begin_die(Json *json, const char *key, const Heading *heading, bool pips, Arena *arena)
{
    json_begin_object(json, key);
    json_put_string(json, "id", heading->id);
    json_put_string(json, "label", name_spoken(arena, heading->id));
    json_put_bool(json, "pips", pips);
    json_begin_array(json, "faces");
}

static void end_die(Json *json)
{
    json_end_array(json);
    json_end_object(json);
}

void form_put_die(Json *json, const char *key, const Die *die, Arena *arena)
{
    bool pips = die->face_count == PIPPED_SIDES;
    for (size_t i = 0; i < die->face_count; i++)
        pips &= die->faces[i].name == NULL && die->faces[i].value == (Value)i + 1;
    begin_die(json, key, &die->heading, pips, arena);
    for (size_t i = 0; i < die->face_count; i++) {
        const Face *face = &die->faces[i];
        const char *value = face->name ? face->name : arena_format(arena, "%d", face->value);
        json_begin_object(json, NULL);
        json_put_string(json, "value", value);
        json_put_string(json, "label",
                        face->name ? capitalised(name_spoken(arena, value), arena) : value);
        json_end_object(json);
    }
    end_die(json);
}

static void put_dice(Json *json, const Scene *scene, const Roll *roll)
{
    const Rules *rules = scene->making->rules;
    json_begin_array(json, "dice");
    if (roll->draw != NULL) {
        const Deck *deck = roll->draw->deck;
        begin_die(json, NULL, &deck->heading, false, scene->arena);
        for (size_t i = 0; !deck->per_unit && i < deck->card_count; i++)
            put_choice(json, deck->cards[i].name, scene->arena);
        end_die(json);
    } else {
        const bool *used = roll_dice_used(scene, roll);
        for (size_t i = 0; i < rules->die_count; i++)
            if (used[i])
                form_put_die(json, NULL, &rules->dice[i], scene->arena);
    }
    json_end_array(json);
}

/* The higher-scoring result, if one score divides the roll into just two; else NULL. */
static const char *result_above(const Scene *scene, const Roll *roll)
{
    const Result *result = roll->result != NOT_FOUND ? &scene->order->results[roll->result] : NULL;
    const Band *above = NULL;
    size_t count = 0;
    for (size_t i = 0; result != NULL && i < result->band_count; i++) {
        const Band *band = &result->bands[i];
        if (band->natural != NULL || expr_never_holds(fold_condition(scene, band->when)))
            continue;
        count++;
        above = band->from != NULL && band->to == NULL ? band : above;
    }
    return count == 2 && above != NULL && above->choice_count == 1
               ? name_value(scene, result->type, above->choices[0])
               : NULL;
}

static void put_roll(Json *json, const Scene *scene, size_t index)
{
    const OrderType *order = scene->order;
    const Roll *roll = &order->rolls[index];
    Arena *arena = scene->arena;
    json_begin_object(json, NULL);
    put_heading(json, roll->heading.id, &roll->heading, arena);
    put_dice(json, scene, roll);
    const Value count = roll_dice_count(scene, roll);
    if (count != VALUE_UNKNOWN)
        json_put_integer(json, "count", count);
    json_put_bool(json, "drawn", roll->draw != NULL);
    json_put_bool(json, "again", roll->again_count > 0);
    json_put_bool(json, "summed", roll->draw == NULL && !roll_reads_each_die(roll));
    json_put_bool(json, "always", expr_is(fold_roll_when(scene, index), 1));
    json_put_string(json, "by", order->roles[roll->by].heading.id);
    json_begin_array(json, "modifiers");
    for (size_t i = 0; i < roll->modifier_count; i++) {
        const Modifier *modifier = &roll->modifiers[i];
        json_begin_object(json, NULL);
        put_heading(json, modifier->heading.id, &modifier->heading, arena);
        const Expr *add = fold(scene, modifier->add);
        if (expr_is_fixed(add) && add->value != 0)
            json_put_string(json, "amount", signed_amount(add->value, arena));
        json_end_object(json);
    }
    json_end_array(json);
    json_put_optional(json, "above", result_above(scene, roll));
    if (roll->result != NOT_FOUND)
        json_put_string(json, "result", order->results[roll->result].heading.id);
    json_end_object(json);
}

static void put_result(Json *json, const Scene *scene, const Result *result)
{
    json_begin_object(json, NULL);
    put_heading(json, result->heading.id, &result->heading, scene->arena);
    put_type(json, result->type, scene->arena);
    json_put_string(json, "lacks", result->kind == RESULT_REPORTED ? "not_public" : "open");
    json_put_bool(json, "measured", false);
    if (result->about != NOT_FOUND)
        json_put_string(json, "about", scene->order->roles[result->about].heading.id);
    json_end_object(json);
}

static void put_order(Json *json, const Scene *scene)
{
    const OrderType *order = scene->order;
    json_begin_object(json, NULL);
    put_heading(json, order->heading.id, &order->heading, scene->arena);
    json_put_optional(json, "verb", order->verb);
    const Rules *rules = scene->making->rules;
    json_put_bool(json, "moves", rules->board.orders[order - rules->orders].moves);
    json_begin_array(json, "roles");
    for (size_t i = 0; i < order->role_count; i++) {
        const Role *role = &order->roles[i];
        json_begin_object(json, NULL);
        put_heading(json, role->heading.id, &role->heading, scene->arena);
        json_put_bool(json, "many", role->many);
        json_put_bool(json, "optional", role->optional);
        json_put_bool(json, "friendly", role_is_with_unit(order, i));
        json_end_object(json);
    }
    json_end_array(json);
    put_facts(json, scene);
    put_options_read(json, scene);
    json_begin_array(json, "rolls");
    for (size_t i = 0; i < order->roll_count; i++)
        if (roll_can_be_made(scene, i))
            put_roll(json, scene, i);
    json_end_array(json);
    json_begin_array(json, "results");
    for (size_t i = 0; i < order->result_count; i++)
        if (!expr_never_holds(fold_result_when(scene, i)))
            put_result(json, scene, &order->results[i]);
    json_end_array(json);
    json_end_object(json);
}

void form_put_summary(Json *json, const Rules *rules, Arena *arena)
{
    json_put_string(json, "id", rules->heading.id);
    json_put_string(json, "title", rules->title ? rules->title : title_of(&rules->heading, arena));
    json_put_optional(json, "author", rules->author);
    json_put_optional(json, "source", rules->source);
    const char *about = NULL;
    for (const XmlNode *node = rules->tree->first_child; node && !about; node = node->next)
        about = node_is(node, "about") ? nonempty(node->text) : NULL;
    json_put_optional(json, "about", about);
}

void form_put_rule_set(Json *json, const Variant *variant, Arena *arena)
{
    const Rules *rules = variant->rules;
    form_put_summary(json, rules, arena);
    json_put_bool(json, "board", rules->board.present);
    json_begin_array(json, "options");
    for (size_t i = 0; i < rules->options.count; i++) {
        json_begin_object(json, NULL);
        form_put_field(json, rules->options.items[i].heading.id, &rules->options.items[i], arena);
        json_end_object(json);
    }
    json_end_array(json);
    put_attributes(json, "unit", rules, OWNER_UNIT, arena);
    put_attributes(json, "side", rules, OWNER_SIDE, arena);
    put_attributes(json, "turn", rules, OWNER_TURN, arena);
    Making *making = making_new(variant, arena);
    json_begin_array(json, "orders");
    for (size_t i = 0; i < rules->order_count; i++) {
        const Scene scene = scene_new(making, &rules->orders[i], making->options);
        put_order(json, &scene);
    }
    json_end_array(json);
}
