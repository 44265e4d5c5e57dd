/* The attributes that a tag gives a unit, a side or the turn, in the rule set's words. */
#include "base/suggestion.h"
#include "judge/doubt.h"
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "report/grammar.h"
#include "xml/tag.h"

const char *owner_kind_name(OwnerKind kind)
{
    return kind == OWNER_UNIT ? "unit" : kind == OWNER_SIDE ? "side" : "turn";
}

/* Gives the attribute that was most likely meant, or NOT_FOUND. */
static size_t refuse_name(Replay *replay, const XmlTag *tag, const Form *form, OwnerKind kind,
                          const char *name)
{
    const Attributes *attributes = &replay->state->rules->attributes[kind];
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < attributes->count; i++)
        if (!attributes->items[i].automatic)
            suggestion_offer(&suggestion, attributes->items[i].heading.id);
    const size_t words = suggestion.count;
    grammar_offer_attributes(form, &suggestion);
    suggestion.count = words; /* a list of the choices is of more use without the format's own */
    field_refuse_name(&replay->findings, tag, name, "a %s has no attribute \"%s\" in these rules%s",
                      owner_kind_name(kind), name, suggestion_text(&suggestion, &replay->scratch));
    return suggestion.best ? name_table_find(&attributes->names, suggestion.best) : NOT_FOUND;
}

static bool read_value(Replay *replay, const XmlTag *tag, const Attribute *attribute,
                       const XmlAttribute *given, bool ahead, ValueSet *set)
{
    const Type *type = attribute->type;
    if (field_is_open(given->value))
        return false;
    if (ahead && (type->kind == TYPE_UNIT || type->kind == TYPE_SIDE))
        return mention_read(replay, type, tag, given->name, given->value, set);
    if (value_read(replay->state, type, given->value, false, set))
        return true;
    field_refuse(&replay->findings, "unknown", tag, given->name, "%s cannot be \"%s\"",
                 name_spoken(&replay->scratch, attribute->heading.id), given->value);
    advise_on_value(&replay->findings, replay->state, type, given->value);
    return false;
}

StatedList stated_read(Replay *replay, const XmlTag *tag, OwnerKind kind, bool ahead)
{
    const Attributes *attributes = &replay->state->rules->attributes[kind];
    const Form *form = grammar_child(grammar_form(ELEMENT_REPORT), tag->name);
    StatedList list = {0};
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *given = &tag->attributes[i];
        if (grammar_attribute(form, given->name) != NULL)
            continue;
        size_t index = name_table_find(&attributes->names, given->name);
        const bool known = index != NOT_FOUND && !attributes->items[index].automatic;
        if (!known) {
            index = refuse_name(replay, tag, form, kind, given->name);
            if (index == NOT_FOUND || xml_attribute(tag, attributes->items[index].heading.id))
                continue;
        }
        Stated stated = {.attribute = index, .name = given->name};
        if (!known ||
            !read_value(replay, tag, &attributes->items[index], given, ahead, &stated.set))
            stated.set = type_everything(attributes->items[index].type);
        *APPEND(&replay->scratch, list.items, list.count) = stated;
    }
    return list;
}

void stated_set_all(Replay *replay, Owner *owner, StatedList list, const XmlTag *tag)
{
    const size_t line = tag->position.line;
    for (size_t i = 0; i < list.count; i++) {
        const Stated *stated = &list.items[i];
        doubt_dependents(replay->state, owner, stated->attribute, (ValueSet){0}, line);
        state_set(replay->state, &owner->attributes[stated->attribute], stated->set, ORIGIN_STATED,
                  line);
    }
}
