#include "request/check/incident_report.h"

#include "base/memory.h"
#include "base/number.h"
#include "request/form/reads.h"

typedef struct {
    Request *request;
    IncidentReport *report;
    Entry *heading;
    Arena *arena;
} Draft;

/* The value of the word `flag` NAME=VALUE, or NULL. */
static const char *given(const Request *request, const char *flag, const char *name)
{
    size_t count = 0;
    const XmlAttribute *pairs = request_pairs(request, flag, &count);
    for (size_t i = 0; i < count; i++)
        if (name_equal(pairs[i].name, name) && *pairs[i].value != '\0')
            return pairs[i].value;
    return NULL;
}

/* Those that the order reads are "?" unless they are given: the players may have used any. */
static void add_options(const Draft *draft, const Rules *rules)
{
    const OrderType *order = draft->report->order;
    for (size_t option = 0; option < rules->options.count; option++) {
        const char *id = rules->options.items[option].heading.id;
        const char *value = given(draft->request, "--option", id);
        const DefaultKind kind = rules->options.items[option].default_kind;
        for (size_t i = 0; value == NULL && i < order->reference_count; i++)
            if (order->references[i].kind == REFERENCE_OPTION &&
                order->references[i].index == option &&
                (kind == DEFAULT_VALUE || kind == DEFAULT_COMPUTED))
                value = "?";
        if (value != NULL)
            entry_set(entry_add(draft->heading, ELEMENT_OPTION, id, draft->arena), "value", value,
                      draft->arena);
    }
}

/* The units have names, since some rules are tested only of those that do. They have no sides,
 * since a role does not say for certain whose it is. */
static bool add_units(const Draft *draft, Entry *order, size_t index)
{
    Arena *arena = draft->arena;
    const Role *role = &draft->report->order->roles[index];
    const char *id = role->heading.id;
    const char *said = given(draft->request, "--units", id);
    const int least = role->optional ? 0 : 1;
    const int most = role->many ? MOST_IN_ROLE : 1;
    int count = least;
    if (said != NULL && (!number_parse(said, &count) || count < least || count > most))
        return request_refuse(draft->request, "there cannot be %s units as the %s", said,
                              name_spoken(arena, id));
    draft->report->is_guessed[index] = said == NULL && least < most && !draft->report->is_complete;
    Text list = text_new(arena);
    for (int place = 1; place <= count; place++) {
        const char *unit_id = arena_format(arena, "%s_%d", id, place);
        const char *name = given(draft->request, "--name", unit_id);
        if (name == NULL && count == 1)
            name = arena_format(arena, "the %s", name_spoken(arena, id));
        else if (name == NULL)
            name = name_spoken(arena, unit_id);
        Entry *unit = entry_add(draft->heading, ELEMENT_UNIT, NULL, arena);
        entry_set(unit, "id", unit_id, arena);
        entry_set(unit, "name", name, arena);
        text_separate(&list, ", ");
        text_add(&list, unit_id);
    }
    if (count > 0)
        entry_set(order, id, text_string(&list), arena);
    return true;
}

/* A roll that lists some of its modifiers would otherwise claim to list them all. */
static void leave_lists_open(Entry *order, Arena *arena)
{
    for (Entry *roll = order->first_child; roll != NULL; roll = roll->next) {
        bool has_list = false;
        for (const Entry *modifier = roll->first_child; modifier; modifier = modifier->next)
            has_list |= modifier->kind == ELEMENT_MODIFIER && !entry_get(modifier, "house");
        if (has_list)
            entry_set(entry_add(roll, ELEMENT_MODIFIER, "?", arena), "value", "?", arena);
    }
}

/* Does it list dice for a roll whose size depends on the situation? */
static bool lists_pool(const Variant *variant, const OrderType *type, const Entry *order,
                       Arena *arena)
{
    Making *making = making_new(variant, arena);
    const Scene scene = scene_new(making, type, making->options);
    for (size_t i = 0; i < type->roll_count; i++) {
        const Entry *roll = entry_find(order, ELEMENT_ROLL, type->rolls[i].heading.id);
        if (roll != NULL && (entry_get(roll, "dice") != NULL || entry_get(roll, "drawn") != NULL) &&
            roll_dice_count(&scene, &type->rolls[i]) == VALUE_UNKNOWN)
            return true;
    }
    return false;
}

bool incident_report(Request *request, IncidentReport *report)
{
    Arena *arena = request->arena;
    const char *rules = request_need(request, "rules");
    Entry *order = request_entries(request);
    Variant variant;
    if (rules == NULL || order == NULL || !request_variant(request, rules, &variant))
        return false;
    const char *type = entry_get(order, "type");
    if (order->kind != ELEMENT_ORDER || order->next != NULL || type == NULL)
        return request_refuse(request, "an incident is one order of some type");
    *report = (IncidentReport){.order = variant_order(&variant, type, request->problems),
                               .is_complete = request_says(request, "complete")};
    if (report->order == NULL)
        return false;
    report->is_guessed = ARENA_NEW(arena, bool, report->order->role_count);

    const Draft draft = {request, report, entry_new(ELEMENT_REPORT, arena), arena};
    entry_set(draft.heading, "format", "1", arena);
    entry_set(draft.heading, "rules", rules, arena);
    static const char *const for_reader[] = {"title", "source"};
    for (size_t i = 0; i < COUNT_OF(for_reader); i++) {
        const char *words = request_value(request, for_reader[i]);
        if (words != NULL && *words != '\0')
            entry_set(draft.heading, for_reader[i], words, arena);
    }
    if (!report->is_complete) {
        entry_set(draft.heading, "assume", "nothing", arena);
        leave_lists_open(order, arena);
        report->may_lack_dice =
            !request_says(request, "all-dice") && lists_pool(&variant, report->order, order, arena);
    }
    add_options(&draft, variant.rules);
    for (size_t i = 0; i < report->order->role_count; i++)
        if (!add_units(&draft, order, i))
            return false;
    Entry *last = entry_add(draft.heading, ELEMENT_ORDER, NULL, arena);
    *last = *order;

    Text text = text_new(arena);
    entry_write(&text, draft.heading, &(TextLayout){.indent = "  ", .line_end = "\n"}, 0);
    report->text = text_string(&text);
    return true;
}
