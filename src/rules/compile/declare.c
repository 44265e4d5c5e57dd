#include "rules/compile/declare.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/parts.h"
#include "rules/synonyms.h"

#include <string.h>

const char *declare_owner_name(OwnerKind owner)
{
    static const char *const names[OWNER_KIND_COUNT] = {"unit", "side", "turn"};
    return names[owner];
}

/* The type comes first, so that declare_word() can get from it to the words that it may change. */
typedef struct {
    Type type;
    const char **words;
    size_t count;
} WordType;

Type *declare_words(Loader *loader)
{
    WordType *list = ARENA_NEW(loader->arena, WordType, 1);
    list->type = (Type){.kind = TYPE_WORD, .high = -1};
    return &list->type;
}

Value declare_word(Loader *loader, Type *type, const char *word)
{
    const size_t known = name_table_find(&type->lookup, word);
    if (known != NOT_FOUND)
        return (Value)known;
    WordType *list = (WordType *)type;
    const char *copy = arena_string(loader->arena, word);
    name_table_add(&type->lookup, loader->arena, copy, list->count);
    name_table_add(&loader->known_words, &loader->scratch, copy, 0);
    *APPEND(loader->arena, list->words, list->count) = copy;
    type->words = list->words;
    return ++type->high;
}

const Type *declare_range(Loader *loader, Value low, Value high)
{
    Type *type = ARENA_NEW(loader->arena, Type, 1);
    *type = (Type){.kind = TYPE_NUMBER, .low = low, .high = high};
    return type;
}

static const Type *read_words(Loader *loader, const XmlNode *node, Words words)
{
    Type *type = declare_words(loader);
    for (size_t i = 0; i < words.count; i++) {
        const Words spellings = loader_split(loader, words.items[i].text, "/");
        for (size_t j = 0; j < spellings.count; j++) {
            const Word word = spellings.items[j];
            if (name_table_find(&type->lookup, word.text) != NOT_FOUND) {
                loader_fail(loader, spot_in(node, "values", words.items[i].offset + word.offset),
                            "\"%s\" is listed twice", word.text);
                return NULL;
            }
            if (j == 0)
                declare_word(loader, type, word.text);
            else
                name_table_add(&type->lookup, loader->arena, arena_string(loader->arena, word.text),
                               (size_t)type->high);
        }
    }
    if (type->high >= 0 && type->high < MOST_ITEMS)
        return type;
    loader_fail(loader, spot_of(node, "values"), "list from 1 to %d values here", MOST_ITEMS);
    return NULL;
}

/* "0 1 2" is as good as "0..2". */
static bool read_run(Words words, int *low, int *high)
{
    for (size_t i = 0; i < words.count; i++) {
        int number = 0;
        if (!number_parse(words.items[i].text, &number) || (i > 0 && number - 1LL != *high))
            return false;
        *low = i == 0 ? number : *low;
        *high = number;
    }
    return words.count > 0;
}

static const Type *read_values(Loader *loader, const XmlNode *node, const char *text)
{
    const Words words = loader_list(loader, text);
    int low = 0;
    int high = 0;
    const bool numbers = loader_is_range(loader, text, &low, &high) || read_run(words, &low, &high);
    if (numbers && low >= -VALUE_LIMIT && high <= VALUE_LIMIT)
        return declare_range(loader, low, high);
    const size_t yes = words.count == 2 && name_equal(words.items[1].text, "yes") ? 1 : 0;
    if (words.count == 2 && name_equal(words.items[yes].text, "yes") &&
        name_equal(words.items[1 - yes].text, "no"))
        return &YES_NO_TYPE;
    if (!numbers && strstr(text, "..") == NULL)
        return read_words(loader, node, words);
    loader_fail(loader, spot_of(node, "values"),
                "a range is two whole numbers, the lower first, as in \"1..6\", and neither can be "
                "beyond %d",
                VALUE_LIMIT);
    return NULL;
}

/* NULL, after a report, if it is no number. */
static const Type *with_rounding(Loader *loader, const XmlNode *node, const Type *type)
{
    if (type == NULL || node_get(node, "round") == NULL)
        return type;
    if (type->kind != TYPE_NUMBER) {
        loader_fail(loader, spot_of(node, "round"),
                    "only a number can be rounded; give it a range, as in values=\"0..48\"");
        return NULL;
    }
    Type *measured = ARENA_NEW(loader->arena, Type, 1);
    *measured = *type;
    measured->rounding =
        (Rounding)(ROUND_UP + loader_choice(loader, node, "round", "up down nearest", 0));
    return measured;
}

const Type *declare_type(Loader *loader, const XmlNode *node)
{
    static const Type *const references[] = {&NAME_TYPE, &UNIT_TYPE, &SIDE_TYPE};
    const char *values = node_get(node, "values");
    const bool states = node_is(node, "attribute") || node_is(node, "fact");
    if (!states || node_get(node, "type") == NULL)
        return values ? read_values(loader, node, values) : &YES_NO_TYPE;
    if (!loader_at_most_one(loader, node, "values type"))
        return NULL;
    const size_t choice = loader_choice(loader, node, "type", "name unit side", NOT_FOUND);
    return choice == NOT_FOUND ? NULL : references[choice];
}

bool declare_plain_default(const Type *type, const char *text, DefaultKind *kind, Value *value)
{
    ValueSet set = set_of(VALUE_NONE);
    if (type_is_reference(type) ? name_equal(text, "none")
                                : type_read(type, text, &set) && set_is_single(set)) {
        *kind = DEFAULT_VALUE;
        *value = set_only(set);
        return true;
    }
    *kind = name_equal(text, "unset") ? DEFAULT_UNSET : DEFAULT_OPEN;
    return *kind == DEFAULT_UNSET || name_equal(text, "open") || name_equal(text, "?");
}

static void read_default(Loader *loader, Attribute *attribute, const XmlNode *node)
{
    const Type *type = attribute->type;
    const char *text = node_get(node, "default");
    const char *values = node_get(node, "values");
    int number = 0;
    attribute->default_value = type->low;
    if (node_get(node, "is") != NULL) {
        attribute->default_kind = DEFAULT_DERIVED;
    } else if (text == NULL) {
        attribute->default_kind = type_is_reference(type) ? DEFAULT_OPEN : DEFAULT_VALUE;
        if (type->kind == TYPE_YES_NO && values != NULL)
            attribute->default_value = name_equal(loader_list(loader, values).items[0].text, "yes");
    } else if (!declare_plain_default(type, text, &attribute->default_kind,
                                      &attribute->default_value)) {
        attribute->default_kind = DEFAULT_COMPUTED;
        if (number_parse(text, &number))
            loader_fail(loader, spot_of(node, "default"), "%s cannot be \"%s\"%s", node_id(node),
                        text, type_advice(type, text, &loader->scratch));
    }
}

Attribute *declare_append(Loader *loader, Declared *list, const XmlNode *node, const char *id)
{
    size_t node_count = list->count;
    *APPEND(&loader->scratch, list->nodes, node_count) = node;
    name_table_add(&list->names, loader->arena, id, list->count);
    Attribute *attribute = APPEND(loader->arena, list->items, list->count);
    attribute->heading = node ? loader_heading(node) : (Heading){.id = id};
    attribute->type = &YES_NO_TYPE;
    attribute->total = NOT_FOUND;
    return attribute;
}

static void check_synonyms(Loader *loader, const Type *type, const XmlNode *node)
{
    const Synonyms synonyms = synonyms_read(node_get(node, "also"), &loader->scratch);
    NameTable listed = {0};
    for (size_t i = 0; i < synonyms.count; i++) {
        const Synonym *synonym = &synonyms.items[i];
        ValueSet set = {0};
        if (synonym->value == NULL)
            continue;
        if (type_is_reference(type) || !type_read(type, synonym->value, &set))
            loader_fail(loader, spot_of(node, "also"),
                        "a value must come before the first slash, and %s cannot be \"%s\"%s",
                        node_id(node), synonym->value,
                        type_advice(type, synonym->value, &loader->scratch));
        else if (name_table_find(&listed, synonym->word) != NOT_FOUND)
            loader_fail(loader, spot_of(node, "also"), "\"%s\" is listed twice", synonym->word);
        name_table_add(&listed, &loader->scratch, synonym->word, i);
    }
}

Attribute *declare_stated(Loader *loader, Declared *list, const XmlNode *node)
{
    const size_t earlier = name_table_find(&list->names, node_id(node));
    if (earlier != NOT_FOUND) {
        loader_fail_twice(loader, node, list->nodes[earlier]);
        return NULL;
    }
    if (list->count >= MOST_ITEMS) {
        loader_fail(loader, spot_of(node, NULL), "there can be at most %d of these", MOST_ITEMS);
        return NULL;
    }
    const Type *type = with_rounding(loader, node, declare_type(loader, node));
    if (type == NULL || !loader_at_most_one(loader, node, "default is total starting_total"))
        return NULL;
    Attribute *attribute = declare_append(loader, list, node, node_id(node));
    attribute->type = type;
    read_default(loader, attribute, node);
    check_synonyms(loader, type, node);
    board_load_measure(loader, attribute, node);
    return attribute;
}

Attributes declare_finish(const Declared *list)
{
    return (Attributes){list->items, list->count, list->names};
}

static void read_total(Loader *loader, Attribute *attribute, const XmlNode *node)
{
    attribute->at_start = node_get(node, "starting_total") != NULL;
    const Spot spot = spot_of(node, attribute->at_start ? "starting_total" : "total");
    const char *name = node_get(node, spot.attribute);
    if (name == NULL)
        return;
    const Declared *units = &loader->attributes[OWNER_UNIT];
    attribute->total = name_table_find(&units->names, name);
    attribute->default_kind = DEFAULT_OPEN;
    if (node_get(node, "values") == NULL)
        attribute->type = declare_range(loader, 0, VALUE_LIMIT);
    if (attribute->type->kind != TYPE_NUMBER)
        loader_fail(loader, spot_of(node, "values"), "a total's values must be a range of numbers");
    if (attribute->total != NOT_FOUND && units->items[attribute->total].type->kind == TYPE_NUMBER)
        return;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < units->count; i++)
        if (units->items[i].type->kind == TYPE_NUMBER)
            suggestion_offer(&suggestion, units->items[i].heading.id);
    loader_fail(loader, spot, "a unit has no number \"%s\" to add up%s", name,
                suggestion_text(&suggestion, &loader->scratch));
}

static void declare_attribute(Loader *loader, OwnerKind owner, const XmlNode *node)
{
    Attribute *attribute = declare_stated(loader, &loader->attributes[owner], node);
    if (attribute == NULL)
        return;
    read_total(loader, attribute, node);
    const size_t lasts = loader_choice(loader, node, "lasts", "order half turn game", NOT_FOUND);
    if (lasts != NOT_FOUND)
        attribute->lasts = (Lifetime)(LASTS_ORDER + lasts);
    else if (owner == OWNER_TURN)
        attribute->lasts = LASTS_TURN;
    const bool is_flag = attribute->type->kind == TYPE_YES_NO && attribute->lasts >= LASTS_HALF;
    attribute->changes = (Drift)loader_choice(
        loader, node, "changes", "freely never up down between_turns at_will when_told",
        is_flag ? CHANGES_UP : CHANGES_FREELY);
    attribute->hidden = node_flag(node, "hidden", false);
    enum { LOSES_NOT, LOSES_STATED, LOSES_INFERRED };
    const size_t loses = loader_choice(loader, node, "loses", "no yes inferred", LOSES_NOT);
    attribute->loses = loses != LOSES_NOT;
    attribute->loss_is_inferred = loses == LOSES_INFERRED;
    if (attribute->loses && attribute->type->kind != TYPE_YES_NO)
        loader_fail(loader, spot_of(node, "loses"),
                    "only a yes or no can lose the game; work one out from \"%s\" with \"is\"",
                    node_id(node));
}

const XmlNode *declare_find_lookup(const Loader *loader, OwnerKind owner, const char *id)
{
    const XmlNode *found = NULL;
    for (const XmlNode *part = loader->rules->tree->first_child; part && !found; part = part->next)
        if (node_is(part, declare_owner_name(owner)))
            found = node_child(part, "lookup", id);
    return found;
}

static void declare_owner(Loader *loader, OwnerKind owner, const XmlNode *part)
{
    for (const XmlNode *child = part->first_child; child != NULL; child = child->next) {
        if (!node_is(child, "attribute") && !node_is(child, "lookup"))
            continue;
        const XmlNode *lookup = declare_find_lookup(loader, owner, node_id(child));
        if (lookup != NULL && lookup != child)
            loader_fail_twice(loader, child, lookup);
        else if (lookup == NULL)
            declare_attribute(loader, owner, child);
    }
}

typedef struct {
    Type *type;
    Phase *items;
    size_t count;
    const XmlNode *halves;
} Phases;

static void declare_phases(Loader *loader, Phases *phases, const XmlNode *parent)
{
    for (const XmlNode *child = parent->first_child; child != NULL; child = child->next) {
        if (node_is(child, "halves") && phases->halves != NULL) {
            loader_fail(loader, spot_of(child, NULL), "a turn can have only one <halves>");
        } else if (node_is(child, "halves")) {
            phases->halves = child;
            declare_phases(loader, phases, child);
        } else if (node_is(child, "phase")) {
            if ((size_t)declare_word(loader, phases->type, node_id(child)) < phases->count)
                loader_fail_twice(loader, child, NULL);
            else
                *APPEND(loader->arena, phases->items, phases->count) =
                    (Phase){loader_heading(child), parent == phases->halves};
        }
    }
}

/* One that sets an option has been applied by now, unless it stood inside an amendment. */
static void declare_option(Loader *loader, const XmlNode *node)
{
    if (node_get(node, "name") != NULL || node_get(node, "value") != NULL)
        loader_fail(loader, spot_of(node, NULL),
                    "to set an option, put it outside <add> and <replace>; to make one, give its "
                    "\"id\" and its \"default\"");
    else if (*node_id(node) == '\0')
        loader_fail(loader, spot_of(node, NULL), "<option> needs the attribute \"id\"");
    else
        declare_stated(loader, &loader->options, node);
}

void declare_all(Loader *loader)
{
    const XmlNode *first = loader->rules->tree->first_child;
    Phases phases = {.type = declare_words(loader)};
    for (const XmlNode *part = first; part != NULL; part = part->next) {
        if (node_is(part, "turn"))
            declare_phases(loader, &phases, part);
        else if (node_is(part, "option"))
            declare_option(loader, part);
    }
    loader->phases = phases.count > 0 ? phases.type : NULL;
    loader->rules->phases = phases.items;
    loader->rules->phase_count = phases.count;

    /* Units come first, because a side's totals name their attributes. */
    for (OwnerKind owner = OWNER_UNIT; owner < OWNER_KIND_COUNT; owner++)
        for (const XmlNode *part = first; part != NULL; part = part->next)
            if (node_is(part, declare_owner_name(owner)))
                declare_owner(loader, owner, part);
}
