#include "render/describe.h"

#include "base/text.h"
#include "judge/wording.h"
#include "replay/read_attribute.h"
#include "replay/subjects.h"
#include "xml/tag.h"

#include <string.h>

/* Whether `name` is one of `names`, which ends with NULL. */
static bool is_among(const char *name, const char *const *names)
{
    while (*names != NULL && !name_equal(*names, name))
        names++;
    return *names != NULL;
}

/* Is this the role's "to", and does a journey tell of that retreat? */
static bool is_told_as_journey(const JudgedOrder *judged, size_t role, const char *name)
{
    const Party *party = &judged->participants.parties[role];
    for (size_t i = 0; i < judged->journey_count && party->count > 0; i++)
        if (judged->journeys[i].kind == JOURNEY_RETREAT &&
            judged->journeys[i].unit == party->units[0])
            return name_equal(name, "to");
    return false;
}

/* The role of a name such as "target.cover", or NOT_FOUND. `judged` may be NULL. */
static size_t role_of(const JudgedOrder *judged, const char *name, Arena *arena)
{
    const char *dot = strchr(name, '.');
    const size_t count = judged != NULL && dot != NULL ? judged_party_count(judged) : 0;
    for (size_t i = 0; i < count; i++)
        if (name_equal(judged->order->roles[i].heading.id,
                       arena_copy(arena, name, (size_t)(dot - name))))
            return i;
    return NOT_FOUND;
}

/* What a tag says in the rule set's words. `judged` is its order, or NULL; what it says of the
 * order's roles is left to add_role_attributes(). */
static const char *tell_attributes(const XmlTag *tag, const char *const *skipped,
                                   const JudgedOrder *judged, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *attribute = &tag->attributes[i];
        if (is_among(attribute->name, skipped) ||
            role_of(judged, attribute->name, arena) != NOT_FOUND ||
            (judged != NULL && order_has_role(judged->order, attribute->name)))
            continue;
        text_separate(&text, ", ");
        text_format(&text, "%s %s", name_spoken(arena, attribute->name), attribute->value);
    }
    return text_string(&text);
}

/* "target: stands 2, at C3" */
static void add_role_attributes(Text *text, const JudgedOrder *judged, const XmlTag *tag,
                                size_t role)
{
    Arena *arena = text->arena;
    for (size_t i = 0, told = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *attribute = &tag->attributes[i];
        if (role_of(judged, attribute->name, arena) != role)
            continue;
        const char *name = strchr(attribute->name, '.') + 1;
        if (is_told_as_journey(judged, role, name))
            continue;
        text_separate(text, told == 0 ? "; " : ", ");
        if (told++ == 0)
            text_format(text, "%s: ", name_spoken(arena, judged->order->roles[role].heading.id));
        text_format(text, "%s %s", name_spoken(arena, name), attribute->value);
    }
}

size_t judged_party_count(const JudgedOrder *judged)
{
    return judged->order != NULL ? judged->participants.party_count : 0;
}

/* NULL if the report names nobody for the role. */
static const char *named_party(const State *state, const JudgedOrder *judged, const XmlTag *tag,
                               const char *role, Arena *arena)
{
    const char *written = xml_attribute(tag, role);
    if (written == NULL)
        return NULL;
    for (size_t i = 0; i < judged_party_count(judged); i++)
        if (strcmp(judged->order->roles[i].heading.id, role) == 0)
            return party_name(&judged->participants.parties[i], arena);
    const Owner *unit = state_find(state, OWNER_UNIT, written);
    return unit != NULL ? unit->name : written;
}

static const char *headline(const State *state, const JudgedOrder *judged, const XmlTag *tag,
                            const char *arrow, Arena *arena)
{
    static const char *const skipped[] = {"type",   "unit",     "target", "side",
                                          "source", "admitted", NULL};
    const char *unit = named_party(state, judged, tag, "unit", arena);
    const char *target = named_party(state, judged, tag, "target", arena);
    if (unit == NULL && judged->participants.side != NULL && judged->participants.side->id != NULL)
        unit = judged->participants.side->name;
    Text text = text_new(arena);
    text_add(&text, judged->type && *judged->type ? name_spoken(arena, judged->type) : "order");
    if (unit != NULL || target != NULL)
        text_format(&text, ": %s", unit != NULL ? unit : "a unit");
    if (target != NULL)
        text_format(&text, " %s %s", arrow, target);
    for (size_t i = 1; i < judged_party_count(judged); i++) {
        const char *role = judged->order->roles[i].heading.id;
        const char *others = named_party(state, judged, tag, role, arena);
        if (others != NULL && strcmp(role, "target") != 0)
            text_format(&text, "; %s: %s", name_spoken(arena, role), others);
    }
    Text facts = text_new(arena);
    text_add(&facts, tell_attributes(tag, skipped, judged, arena));
    for (size_t i = 0; i < judged_party_count(judged); i++)
        add_role_attributes(&facts, judged, tag, i);
    if (facts.length > 0)
        text_format(&text, " (%s)", text_string(&facts));
    return text_string(&text);
}

static const char *spoken_value(const Type *type, const char *text, Arena *arena)
{
    return type->kind == TYPE_WORD ? name_spoken(arena, text) : text;
}

/* What the game went on with. NULL if that is nothing, or may be. */
static const char *outcome(const JudgedOrder *judged, size_t result, Arena *arena)
{
    if (result == NOT_FOUND || judged->adopted == NULL)
        return NULL;
    const ValueSet played = judged->adopted[result];
    const Result *rule = &judged->order->results[result];
    const Type *type = rule->type;
    if (played.none || played.unknown || set_is_empty(played))
        return NULL;
    if (!set_is_single(played))
        return type_show_set(type, played, arena);
    /* "margin 2" is just "2" in a step that is already called "margin". */
    const Value value = set_only(played);
    const char *words = wording_outcome(rule, value) != NULL
                            ? judged_outcome(judged, result, value, arena)
                            : spoken_value(type, type_show(type, value, arena), arena);
    const bool overruled = judged->verdict == VERDICT_WRONG && judged->results != NULL &&
                           !set_has(judged->results[result], set_only(played));
    return overruled ? arena_format(arena, "as played, %s", words) : words;
}

static void add_step(ToldOrder *told, ToldStep step, Arena *arena)
{
    if (step.working != NULL || step.outcome != NULL)
        *APPEND(arena, told->steps, told->step_count) = step;
}

static void tell_steps(ToldOrder *told, const JudgedOrder *judged, Arena *arena)
{
    const OrderType *order = judged->order;
    bool *done = ARENA_NEW(arena, bool, order->result_count);
    for (size_t i = 0; i < order->roll_count; i++) {
        const Roll *roll = &order->rolls[i];
        /* "drew charge" says it all. */
        const bool is_drawn = roll_result_is_card(order, roll) &&
                              judged->evidence->rolls[i].dice_count > 0 &&
                              wording_outcome(&order->results[roll->result],
                                              set_only(judged->adopted[roll->result])) == NULL;
        const char *result = is_drawn ? NULL : outcome(judged, roll->result, arena);
        /* A roll that nobody mentions, and whose result is not known, is no news. */
        if (judged->evidence->rolls[i].present || result != NULL)
            add_step(told, (ToldStep){roll->heading.id, judged_working(judged, i, arena), result},
                     arena);
        if (roll->result != NOT_FOUND)
            done[roll->result] = true;
    }
    for (size_t i = 0; i < order->result_count; i++)
        if (!done[i])
            add_step(told,
                     (ToldStep){order->results[i].heading.id, NULL, outcome(judged, i, arena)},
                     arena);
}

static bool is_vague(const Attribute *attribute, ValueSet set)
{
    return !set_is_single(set) && (attribute->type->kind != TYPE_NUMBER || set.unknown);
}

ToldOrder tell_order(const State *state, const JudgedOrder *judged, const XmlTag *tag,
                     const char *arrow, Arena *arena)
{
    ToldOrder told = {.headline = headline(state, judged, tag, arrow, arena)};
    if (judged->order == NULL)
        return told;
    tell_steps(&told, judged, arena);
    for (size_t i = 0; i < judged->change_count; i++) {
        const Change *change = &judged->changes[i];
        const Attribute *attribute =
            &state->rules->attributes[change->owner->kind].items[change->attribute];
        if (!attribute->automatic && !attribute->hidden &&
            !set_equal(change->before, change->after))
            *APPEND(arena, told.changes, told.change_count) =
                (ToldChange){change->owner,
                             attribute,
                             change->before,
                             change->after,
                             state_show(state, attribute->type, change->before, arena),
                             state_show(state, attribute->type, change->after, arena),
                             is_vague(attribute, change->after)};
    }
    return told;
}

const char *tell_changes(const ToldOrder *told, size_t index, Arena *arena)
{
    const Owner *owner = told->changes[index].owner;
    if (told->changes[index].vague)
        return NULL;
    Text text = text_new(arena);
    for (size_t i = 0; i < told->change_count; i++) {
        if (told->changes[i].owner != owner || told->changes[i].vague)
            continue;
        if (i < index)
            return NULL;
        const ToldChange *change = &told->changes[i];
        const Attribute *attribute = change->attribute;
        const char *name = name_spoken(arena, attribute->heading.id);
        text_separate(&text, ", ");
        if (attribute->type->kind == TYPE_YES_NO) {
            const char *negation = set_is_single(change->was) ? "no longer" : "not";
            text_format(&text, "%s %s", set_only(change->is) == 1 ? "now" : negation, name);
            continue;
        }
        text_format(&text, "%s now %s", name, spoken_value(attribute->type, change->after, arena));
        if (set_is_single(change->was))
            text_format(&text, " (was %s)", spoken_value(attribute->type, change->before, arena));
    }
    return arena_format(arena, "%s: %s", owner->name, text_string(&text));
}

static const char *tell_statement(const Replay *replay, const Event *event, Arena *arena)
{
    static const char *const skipped[] = {"id", "name", "unit", "side", NULL};
    const XmlTag *tag = &event->element->tag;
    const char *sides = field_text(tag, "side");
    const bool is_of_sides =
        event->kind != EVENT_UNIT && sides != NULL && field_text(tag, "unit") == NULL;
    const Subjects subjects =
        is_of_sides ? subjects_listed(replay_judge(replay)->state, OWNER_SIDE, sides, arena)
                    : subjects_of(replay, event, arena);
    Text names = text_new(arena);
    for (size_t i = 0; i < subjects.count; i++) {
        text_separate(&names, ", ");
        text_add(&names, subjects.units[i]->name);
    }
    if (names.length == 0)
        return NULL;
    const char *stated = tell_attributes(tag, skipped, NULL, arena);
    return arena_format(arena, *stated != '\0' ? "%s (%s)" : "%s%s", text_string(&names), stated);
}

static const char *tell_setting(const XmlTag *tag, Arena *arena)
{
    static const char *const skipped[] = {"name", "value", "house", NULL};
    const char *name = xml_attribute(tag, "name");
    const char *value = xml_attribute(tag, "value");
    const char *scope = tell_attributes(tag, skipped, NULL, arena);
    if (value == NULL)
        return NULL;
    return arena_format(arena, *scope != '\0' ? "%s is %s (%s)" : "%s is %s%s",
                        name != NULL ? name_spoken(arena, name) : "it", value, scope);
}

static ToldEvent labelled(const char *label, const char *text, Arena *arena)
{
    return text != NULL ? (ToldEvent){label, text, arena_format(arena, "%s: %s", label, text)}
                        : (ToldEvent){0};
}

ToldEvent tell_event(const Replay *replay, const Event *event, Arena *arena)
{
    const EventKind kind = event->kind;
    if (kind == EVENT_OPTION || kind == EVENT_MODIFIER)
        return labelled(kind == EVENT_OPTION ? "option" : "house modifier",
                        tell_setting(&event->element->tag, arena), arena);
    if (kind == EVENT_STATE || kind == EVENT_CHANGE)
        return labelled(kind == EVENT_STATE ? "state" : "change",
                        tell_statement(replay, event, arena), arena);
    const State *state = replay_judge(replay)->state;
    if (kind == EVENT_OUTCOME && state->outcome_line == event->element->tag.position.line)
        return labelled(
            "outcome",
            arena_format(arena, "%s won",
                         state->winner >= 0 ? state->sides[state->winner]->name : "nobody"),
            arena);
    if (kind == EVENT_UNIT && state->in_turn)
        return labelled("reinforcement", tell_statement(replay, event, arena), arena);
    return (ToldEvent){0};
}

const char *tell_loose_roll(const LooseRoll *roll, Arena *arena)
{
    Text text = text_new(arena);
    text_format(&text, "%s: ", roll->name != NULL ? name_spoken(arena, roll->name) : "roll");
    if (roll->side != NULL)
        text_format(&text, "%s ", roll->side->name);
    text_add(&text, "rolled");
    for (size_t i = 0; i < roll->dice_count; i++)
        text_format(&text, " %s", wording_face(roll->die, roll->dice[i], arena));
    text_format(&text, " on %s", roll->die->heading.id);
    return text_string(&text);
}

static void gather_notes(const XmlNode *element, ToldNotes *notes, Arena *arena)
{
    const char *image = xml_attribute(&element->tag, "image");
    const bool is_prose =
        strcmp(element->tag.name, "note") == 0 || strcmp(element->tag.name, "outcome") == 0;
    if (is_prose && (*element->text != '\0' || image != NULL))
        *APPEND(arena, notes->items, notes->count) =
            (ToldNote){element->text, image, element->tag.position.line};
    for (const XmlNode *child = element->first_child; child != NULL; child = child->next)
        gather_notes(child, notes, arena);
}

ToldNotes tell_notes(const XmlNode *element, Arena *arena)
{
    ToldNotes notes = {0};
    if (element != NULL)
        gather_notes(element, &notes, arena);
    return notes;
}

/* Its default goes without saying, and so does knowing nothing. */
static bool is_worth_telling(const Attribute *attribute, ValueSet set)
{
    const bool usual =
        attribute->default_kind == DEFAULT_VALUE && set_only(set) == attribute->default_value;
    if (attribute->automatic || attribute->hidden || attribute->lasts == LASTS_ORDER ||
        set.mask == 0 || set.unknown || set_equal(set, type_everything(attribute->type)))
        return false;
    return !usual && (attribute->type->kind != TYPE_YES_NO || set_only(set) == 1 ||
                      attribute->default_kind == DEFAULT_VALUE);
}

ToldOwner tell_owner(const Judge *judge, Owner *owner, Arena *arena)
{
    const UnitValues values = unit_values_of(judge, owner, arena);
    const Attributes *attributes = &judge->state->rules->attributes[owner->kind];
    const ValueSet *sets = values.attributes[owner->kind];
    ToldOwner told = {.strength_text = ""};
    if (owner->kind == OWNER_UNIT && !set_is_empty(values.strength)) {
        told.strength = values.strength;
        told.strength_text = type_show_set(&NUMBER_TYPE, values.strength, arena);
    }
    for (size_t i = 0; sets != NULL && i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        const ValueSet set = sets[i];
        if (!is_worth_telling(attribute, set))
            continue;
        const char *text = state_show(judge->state, attribute->type, set, arena);
        const char *phrase = name_spoken(arena, attribute->heading.id);
        const bool is_so = attribute->type->kind == TYPE_YES_NO && set_only(set) == 1;
        if (!is_so && !name_equal(phrase, text))
            phrase =
                arena_format(arena, "%s %s", phrase, spoken_value(attribute->type, text, arena));
        *APPEND(arena, told.values, told.value_count) =
            (ToldValue){attribute, set, text, phrase, is_vague(attribute, set)};
    }
    return told;
}
