#include "mend/kept_dice.h"

#include "mend/typed_line.h"

#include <string.h>

typedef struct {
    Recording *game;
    const Entry *old;
    const OrderType *old_type;
    Entry *order;
    const OrderType *type; /* may be NULL */
    Arena *arena;
} Keeper;

typedef struct {
    size_t faults; /* SIZE_MAX if it cannot be read */
    size_t result; /* one to ask about, or NOT_FOUND */
    bool is_open;  /* that result is */
} Trial;

static bool count_faults(void *context, const TriedOrder *tried)
{
    Trial *trial = context;
    const JudgedOrder *judged = tried->judged;
    trial->faults = 0;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        trial->faults += finding->severity == SEVERITY_ERROR;
    trial->is_open = trial->result != NOT_FOUND && judged->order != NULL &&
                     !set_is_single(judged->adopted[trial->result]);
    return false;
}

static Trial try_order(const Keeper *keeper, const Entry *order, size_t result)
{
    Trial trial = {SIZE_MAX, result, false};
    Entry *plain = entry_copy(order, keeper->arena);
    entry_unset(plain, "admitted");
    recording_try(keeper->game, plain, count_faults, &trial,
                  &(Diagnostics){.arena = keeper->arena});
    return trial;
}

static bool is_no_worse(const Keeper *keeper, const Entry *with, const Entry *without)
{
    const size_t faults = try_order(keeper, with, NOT_FOUND).faults;
    return faults != SIZE_MAX && faults <= try_order(keeper, without, NOT_FOUND).faults;
}

/* How a roll fell. Its name is NULL if that is not told. */
static XmlAttribute fall_of(const Entry *roll)
{
    static const char *const names[] = {"dice", "drawn", "sum", NULL};
    for (const char *const *name = names; roll != NULL && *name != NULL; name++)
        if (roll->kind == ELEMENT_ROLL && entry_get(roll, *name) != NULL)
            return (XmlAttribute){*name, entry_get(roll, *name)};
    return (XmlAttribute){NULL, NULL};
}

static void give_fall(Entry *order, const char *roll, XmlAttribute fall, Arena *arena)
{
    entry_set(entry_child(order, ELEMENT_ROLL, roll, arena), fall.name, fall.value, arena);
}

/* Dice fit if the rules call for such dice. A claim that they contradict is the claim's fault. */
static bool dice_fit(const Keeper *keeper, const char *roll, XmlAttribute fall)
{
    Entry *without = entry_copy(keeper->order, keeper->arena);
    without->first_child = NULL;
    for (const Entry *child = keeper->order->first_child; child != NULL; child = child->next)
        if (fall_of(child).name != NULL && roll_of(child, keeper->type) != NULL)
            give_fall(without, entry_name(child), fall_of(child), keeper->arena);
    Entry *with = entry_copy(without, keeper->arena);
    give_fall(with, roll, fall, keeper->arena);
    return is_no_worse(keeper, with, without);
}

static const char *name_of(const Keeper *keeper, const Entry *old_roll)
{
    const Roll *roll = roll_of(old_roll, keeper->old_type);
    return roll != NULL ? roll->heading.id : entry_name(old_roll);
}

static const Entry *old_roll_named(const Keeper *keeper, const char *name)
{
    const Entry *child = keeper->old->first_child;
    while (child && (child->kind != ELEMENT_ROLL || !name_equal(name_of(keeper, child), name)))
        child = child->next;
    return child;
}

static void offer_dice(const Keeper *keeper, const Entry *old_roll, bool is_called,
                       OldDiceList *list)
{
    const XmlAttribute fall = fall_of(old_roll);
    if (fall.name == NULL)
        return;
    const char *name = arena_string(keeper->arena, name_of(keeper, old_roll));
    const Entry *typed = entry_find(keeper->order, ELEMENT_ROLL, name);
    if (fall_of(typed).name != NULL)
        return;
    const bool fits = is_called ? dice_fit(keeper, name, fall) : typed != NULL;
    if (fits)
        give_fall(keeper->order, name, fall, keeper->arena);
    *APPEND(keeper->arena, list->items, list->count) = (OldDice){name, fall.value, fits};
}

/* A choice, or a result that the very same dice leave open. */
static void offer_result(const Keeper *keeper, size_t index)
{
    Arena *arena = keeper->arena;
    const Result *result = &keeper->type->results[index];
    const char *name = arena_string(arena, result->heading.id);
    const char *value = claimed_result(keeper->old, keeper->old_type, name);
    if (value == NULL || claimed_result(keeper->order, keeper->type, name) != NULL)
        return;
    if (result->kind != RESULT_CHOICE) {
        const char *roll =
            result->roll != NOT_FOUND ? keeper->type->rolls[result->roll].heading.id : "";
        const char *was = fall_of(old_roll_named(keeper, roll)).value;
        const char *is = fall_of(entry_find(keeper->order, ELEMENT_ROLL, roll)).value;
        if (was == NULL || is == NULL || strcmp(was, is) != 0)
            return;
    }
    Entry *with = entry_copy(keeper->order, arena);
    Entry *roll = entry_find(with, ELEMENT_ROLL, name);
    entry_set(roll ? roll : entry_child(with, ELEMENT_RESULT, NULL, arena), roll ? "result" : name,
              value, arena);
    if (try_order(keeper, keeper->order, index).is_open && is_no_worse(keeper, with, keeper->order))
        *keeper->order = *with;
}

/* Where a unit was driven back to. */
static bool is_retreat(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && name_equal(dot + 1, "to");
}

static void offer_retreat(const Keeper *keeper, XmlAttribute said)
{
    Entry *with = entry_copy(keeper->order, keeper->arena);
    if (is_retreat(said.name) && entry_set(with, said.name, said.value, keeper->arena) &&
        is_no_worse(keeper, with, keeper->order))
        *keeper->order = *with;
}

OldDiceList keep_dice(Recording *game, const Entry *old, Entry *order, Arena *arena)
{
    const Rules *rules = recording_vocabulary(game).rules;
    const OrderType *type = order_type_of(order, rules);
    const Keeper keeper = {game, old, order_type_of(old, rules), order, type, arena};
    OldDiceList list = {0};
    /* In the rules' order, since an earlier roll decides whether a later one is made. */
    for (size_t i = 0; type != NULL && i < type->roll_count; i++)
        offer_dice(&keeper, old_roll_named(&keeper, type->rolls[i].heading.id), true, &list);
    bool has_kept = false;
    for (size_t i = 0; i < list.count; i++)
        has_kept |= list.items[i].is_kept;
    for (const Entry *child = old->first_child; child != NULL; child = child->next)
        if (type == NULL ||
            name_table_find(&type->roll_names, name_of(&keeper, child)) == NOT_FOUND)
            offer_dice(&keeper, child, false, &list);
    for (size_t i = 0; has_kept && i < type->result_count; i++)
        offer_result(&keeper, i);
    for (size_t i = 0; has_kept && i < old->attribute_count; i++)
        offer_retreat(&keeper, old->attributes[i]);
    return list;
}

static void unset_if_same(Entry *entry, const Entry *old, const char *name)
{
    const char *was = entry_get(old, name);
    if (was != NULL && entry_get(entry, name) != NULL && strcmp(was, entry_get(entry, name)) == 0)
        entry_unset(entry, name);
}

/* True if nothing is left of it but its name. */
static bool strip_part(Entry *part, const Entry *old)
{
    const bool is_roll = part->kind == ELEMENT_ROLL;
    const Entry *was = entry_find(old, part->kind, is_roll ? entry_name(part) : NULL);
    if (was == NULL || entry_get(part, "house") != NULL)
        return false;
    for (size_t i = part->attribute_count; i-- > 0;)
        if (!is_roll || !name_equal(part->attributes[i].name, "name"))
            unset_if_same(part, was, part->attributes[i].name);
    return part->first_child == NULL &&
           part->attribute_count == (is_roll && entry_get(part, "name") != NULL);
}

OldDiceList keep_fitting_dice(Recording *game, const Entry *old, Entry *order, Arena *arena)
{
    if (try_order(&(Keeper){.game = game, .arena = arena}, order, NOT_FOUND).faults == 0 ||
        entry_get(order, "admitted") != NULL)
        return (OldDiceList){0};
    for (Entry **place = &order->first_child; *place != NULL;)
        if (strip_part(*place, old))
            *place = (*place)->next;
        else
            place = &(*place)->next;
    for (size_t i = order->attribute_count; i-- > 0;)
        if (is_retreat(order->attributes[i].name))
            unset_if_same(order, old, order->attributes[i].name);
    return keep_dice(game, old, order, arena);
}
