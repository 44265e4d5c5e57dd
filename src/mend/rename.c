/* Renames a unit wherever the report, or its rule set, says that a value is a unit. */
#include "mend/mend.h"
#include "mend/typed_line.h"
#include "replay/read_attribute.h"
#include "replay/read_value.h"

#include <string.h>

typedef struct {
    const State *state;
    const char *old_name;
    const char *new_name;
    Arena *arena;
} Renaming;

static bool holds_unit(const Attributes *attributes, const char *name)
{
    const size_t index = name_table_find(&attributes->names, name);
    return index != NOT_FOUND && attributes->items[index].type->kind == TYPE_UNIT;
}

static bool result_is_unit(const OrderType *type, const char *name)
{
    const size_t index = type != NULL ? name_table_find(&type->result_names, name) : NOT_FOUND;
    return index != NOT_FOUND && type->results[index].type->kind == TYPE_UNIT;
}

static bool order_word_is_unit(const Rules *rules, const OrderType *type, const char *name,
                               Arena *arena)
{
    const char *dot = strrchr(name, '.');
    if (dot == NULL)
        return name_equal(name, "unit") || name_equal(name, "target") ||
               order_has_role(type, name) || (type != NULL && holds_unit(&type->facts, name));
    const char *whose = arena_copy(arena, name, (size_t)(dot - name));
    const bool is_side = strchr(whose, '.') != NULL || name_equal(whose, "side");
    const OwnerKind kind = is_side                     ? OWNER_SIDE
                           : name_equal(whose, "turn") ? OWNER_TURN
                                                       : OWNER_UNIT;
    return holds_unit(&rules->attributes[kind], dot + 1);
}

/* `type` is that of the order which the entry is, or is part of. */
static bool is_mention(const Renaming *renaming, const Entry *entry, const OrderType *type,
                       const char *name)
{
    const Rules *rules = renaming->state->rules;
    const Roll *roll = roll_of(entry, type);
    switch (entry->kind) {
    case ELEMENT_ORDER:
        return order_word_is_unit(rules, type, name, renaming->arena);
    case ELEMENT_ROLL:
        return roll != NULL && name_equal(name, "result") && result_is_unit(type, roll->heading.id);
    case ELEMENT_RESULT:
        return result_is_unit(type, name);
    case ELEMENT_OPTION:
        return name_equal(name, "value") && holds_unit(&rules->options, entry_name(entry));
    case ELEMENT_UNIT:
        return holds_unit(&rules->attributes[OWNER_UNIT], name);
    case ELEMENT_SIDE:
        return holds_unit(&rules->attributes[OWNER_SIDE], name);
    case ELEMENT_TURN:
        return holds_unit(&rules->attributes[OWNER_TURN], name);
    case ELEMENT_STATE:
    case ELEMENT_CHANGE:
        return name_equal(name, "unit") ||
               holds_unit(&rules->attributes[entry_get(entry, "unit") ? OWNER_UNIT : OWNER_SIDE],
                          name);
    default:
        return false;
    }
}

/* A list with the name changed; NULL if it is not there. */
static const char *renamed(const Renaming *renaming, const char *list)
{
    /* A unit's own name may have a comma in it. */
    if (state_find(renaming->state, OWNER_UNIT, list) != NULL)
        return name_equal(list, renaming->old_name) ? renaming->new_name : NULL;
    Text text = text_new(renaming->arena);
    bool is_there = false;
    const char *separator = strstr(list, ", ") != NULL ? ", " : ",";
    for (const char *item = NULL; (item = field_next_item(&list, renaming->arena)) != NULL;) {
        const bool is_it = name_equal(item, renaming->old_name);
        text_separate(&text, separator);
        text_add(&text, is_it ? renaming->new_name : item);
        is_there |= is_it;
    }
    return is_there ? text_string(&text) : NULL;
}

static bool rename_in(const Renaming *renaming, Entry *entry, const OrderType *type)
{
    bool changed = false;
    for (size_t i = 0; i < entry->attribute_count; i++) {
        XmlAttribute *attribute = &entry->attributes[i];
        const char *value = is_mention(renaming, entry, type, attribute->name)
                                ? renamed(renaming, attribute->value)
                                : NULL;
        attribute->value = value != NULL ? value : attribute->value;
        changed |= value != NULL;
    }
    for (Entry *child = entry->first_child; child != NULL; child = child->next)
        changed |= rename_in(renaming, child, type);
    return changed;
}

/* False unless the entry is the unit's own. */
static bool rename_itself(const Renaming *renaming, Entry *entry, const Owner *unit)
{
    const char *id =
        field_text(&(XmlTag){"", entry->attributes, entry->attribute_count, {0}, 0}, "id");
    if (entry->kind != ELEMENT_UNIT || !name_equal(id != NULL ? id : entry_name(entry), unit->id))
        return false;
    for (size_t i = 0; i < entry->attribute_count; i++) {
        XmlAttribute *attribute = &entry->attributes[i];
        if ((name_equal(attribute->name, "id") || name_equal(attribute->name, "name")) &&
            name_equal(attribute->value, renaming->old_name))
            attribute->value = renaming->new_name;
    }
    return true;
}

static bool may_take(const Renaming *renaming, const Owner *unit, Diagnostics *problems)
{
    const char *name = renaming->new_name;
    const Owner *holder = state_find(renaming->state, OWNER_UNIT, name);
    if (holder == NULL)
        holder = state_find(renaming->state, OWNER_SIDE, name);
    if (field_is_open(name) || strchr(name, ',') != NULL || name_equal(name, "none"))
        diagnostics_add(problems, SEVERITY_UNREADABLE, "line", (Position){0},
                        "a unit cannot be called \"%s\"", name)
            ->word = name;
    else if (holder != NULL && holder != unit)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "duplicate", (Position){0},
                        "there is already a %s \"%s\"",
                        holder->kind == OWNER_UNIT ? "unit" : "side", name)
            ->word = name;
    return problems->count == 0;
}

bool mend_rename(Mend *mend, const char *old_name, const char *new_name, const char *label)
{
    const State *state = replay_judge(recording_replay(mend->recording))->state;
    const Renaming renaming = {state, old_name, new_name, mend->problems->arena};
    const Owner *unit = state_find(state, OWNER_UNIT, old_name);
    if (unit == NULL) {
        diagnostics_add(mend->problems, SEVERITY_UNREADABLE, "unknown", (Position){0},
                        "there is no unit \"%s\"", old_name)
            ->word = old_name;
        advise_on_owner(mend->problems, state, OWNER_UNIT, old_name);
        return false;
    }
    if (!may_take(&renaming, unit, mend->problems))
        return false;
    Patch patch = mend_patch(mend);
    for (size_t i = 0; i < mend->before.count; i++) {
        const Written *written = mend->before.items[i].written;
        Entry *entry = entry_copy(&written->entry, renaming.arena);
        const bool is_own = rename_itself(&renaming, entry, unit);
        const bool mentions =
            rename_in(&renaming, entry,
                      entry->kind == ELEMENT_ORDER ? order_type_of(entry, state->rules) : NULL);
        mend->mentions += mentions && !is_own;
        if (is_own || mentions)
            patch_change(&patch, written, entry);
    }
    return mend_commit(mend, &patch, NULL, label);
}
