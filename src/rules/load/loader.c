#include "rules/load/loader.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "xml/tag.h"

#include <string.h>

static const char BLANKS[] = " \t\n\r";

static size_t end_of_tag(const Source *source, size_t at)
{
    char quote = '\0';
    for (; at < source->length && (quote != '\0' || source->text[at] != '>'); at++) {
        if (source->text[at] == quote)
            quote = '\0';
        else if (quote == '\0' && (source->text[at] == '"' || source->text[at] == '\''))
            quote = source->text[at];
    }
    return at;
}

/* An element's text has had its blanks squeezed, so only the other bytes can be counted. */
static Position text_position(const XmlNode *node, size_t offset)
{
    Position position = node->tag.position;
    const Source *source = position.source;
    if (source == NULL || source->text == NULL || position.offset < source->start)
        return position;
    const size_t start = (size_t)(position.offset - source->start);
    size_t at = end_of_tag(source, start);
    for (size_t i = 0; i <= offset && node->text[i] != '\0'; i++) {
        if (node->text[i] == ' ')
            continue;
        do
            at++;
        while (at < source->length && source->text[at] != node->text[i]);
    }
    if (at >= source->length)
        return position;
    for (size_t i = start; i < at; i++)
        position.line += source->text[i] == '\n';
    position.offset = source->start + at;
    return position;
}

Position spot_position(Spot spot)
{
    if (spot.attribute == NULL)
        return spot.node->tag.position;
    if (*spot.attribute == '\0')
        return text_position(spot.node, spot.offset);
    return xml_value_position(spot.node->tag.position, spot.attribute, spot.offset);
}

bool loader_vfail(Loader *loader, Position where, const char *format, va_list arguments)
{
    if (loader->exhausted)
        return false;
    for (size_t i = 0; i < loader->fault_count; i++)
        if (loader->faults[i].source == where.source && loader->faults[i].offset == where.offset)
            return false;
    loader->faults[loader->fault_count++] = where;
    diagnostics_vadd(loader->problems, SEVERITY_UNREADABLE, "rules", where, format, arguments);
    if (loader->fault_count == MOST_FAULTS) {
        diagnostics_note(loader->problems, "the rest of the rule set has not been checked");
        loader->exhausted = true;
    }
    return true;
}

bool loader_fail_at(Loader *loader, Position where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool added = loader_vfail(loader, where, format, arguments);
    va_end(arguments);
    return added;
}

bool loader_fail(Loader *loader, Spot spot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool added = loader_vfail(loader, spot_position(spot), format, arguments);
    va_end(arguments);
    if (added)
        loader_note_inherited(loader, spot.node);
    return added;
}

void loader_fail_twice(Loader *loader, const XmlNode *node, const XmlNode *first)
{
    if (!loader_fail(loader, spot_of(node, "id"), "the name \"%s\" is already taken",
                     node_id(node)) ||
        first == NULL || first->tag.position.source == NULL)
        return;
    const Position other = first->tag.position;
    diagnostics_note(loader->problems, "by the <%s> at %s:%zu", first->tag.name, other.source->name,
                     other.line);
    if (other.source != node->tag.position.source)
        diagnostics_note(loader->problems, "to change that one, put yours inside <replace>");
}

void loader_give_up(Loader *loader, const char *why)
{
    loader_fail(loader, loader->working_on, "%s", why);
    loader->exhausted = true;
}

bool loader_spend(Loader *loader, Spot spot, size_t work)
{
    loader->working_on = spot;
    loader->work += work;
    if (loader->work > MOST_WORK && !loader->exhausted)
        loader_give_up(loader, "the rule set is too large once its named parts are written out");
    return !loader->exhausted;
}

bool loader_is_inherited(const Loader *loader, const XmlNode *node)
{
    const XmlNode *tree = loader->rules->tree;
    return tree != NULL && node != tree && node_get(tree, MARK_BASE) != NULL &&
           node_inherit(node, MARK_AMENDED) == NULL;
}

void loader_note_inherited(Loader *loader, const XmlNode *node)
{
    if (loader_is_inherited(loader, node))
        diagnostics_note(loader->problems, "this part of the original rules does not fit the house "
                                           "rules, so <replace> or <remove> it too");
}

size_t loader_find_order(Loader *loader, const char *name, Spot spot)
{
    const size_t order = name_table_find(&loader->rules->order_names, name);
    if (order != NOT_FOUND)
        return order;
    Suggestion suggestion = suggestion_for(name);
    node_offer_children(loader->rules->tree, "order", &suggestion);
    loader_fail(loader, spot, "there is no order \"%s\"%s", name,
                suggestion_text(&suggestion, &loader->scratch));
    return NOT_FOUND;
}

Heading loader_heading(const XmlNode *node)
{
    const char *inferred = node_inherit(node, "inferred");
    Heading heading = {
        .id = node_id(node),
        .text = *node->text != '\0' ? node->text : NULL,
        .also = node_get(node, "also"),
        .cite = node_inherit(node, "cite"),
        .page = node_inherit(node, "page"),
        .amended_by = node_inherit(node, MARK_AMENDED),
        .position = node->tag.position,
    };
    if (inferred != NULL)
        number_parse_yes_no(inferred, &heading.inferred);
    return heading;
}

Words words_split(const char *text, const char *separators, Arena *arena)
{
    Words words = {0};
    if (text == NULL)
        return words;
    for (const char *at = text + strspn(text, BLANKS); *at != '\0'; at += strspn(at, BLANKS)) {
        const size_t span = strcspn(at, separators);
        size_t length = span;
        while (length > 0 && strchr(BLANKS, at[length - 1]) != NULL)
            length--;
        if (length > 0)
            *APPEND(arena, words.items, words.count) =
                (Word){arena_copy(arena, at, length), (size_t)(at - text)};
        at += span + (at[span] != '\0');
    }
    return words;
}

Words loader_split(Loader *loader, const char *text, const char *separators)
{
    return words_split(text, separators, &loader->scratch);
}

Words loader_list(Loader *loader, const char *text)
{
    return loader_split(loader, text, text != NULL && strchr(text, ',') ? "," : BLANKS);
}

bool loader_is_range(Loader *loader, const char *text, int *low, int *high)
{
    const Words words = loader_list(loader, text);
    int number = 0;
    const bool two_numbers = words.count == 2 && number_parse(words.items[0].text, &number) &&
                             number_parse(words.items[1].text, &number);
    return !two_numbers && number_parse_range(text, low, high);
}

size_t loader_choice(Loader *loader, const XmlNode *node, const char *attribute,
                     const char *choices, size_t otherwise)
{
    const char *text = node_get(node, attribute);
    if (text == NULL)
        return otherwise;
    const Words words = loader_list(loader, choices);
    Suggestion suggestion = suggestion_for(text);
    for (size_t i = 0; i < words.count; i++) {
        if (name_equal(text, words.items[i].text))
            return i;
        suggestion_offer(&suggestion, words.items[i].text);
    }
    loader_fail(loader, spot_of(node, attribute), "%s cannot be \"%s\"%s", attribute, text,
                suggestion_text(&suggestion, &loader->scratch));
    return otherwise;
}

bool loader_number(Loader *loader, Spot spot, const char *text, int low, int high, int *number)
{
    if (number_parse(text, number) && *number >= low && *number <= high)
        return true;
    loader_fail(loader, spot, "\"%s\" should be a whole number from %d to %d", text, low, high);
    return false;
}

bool loader_at_most_one(Loader *loader, const XmlNode *node, const char *names)
{
    const Words words = loader_list(loader, names);
    const char *first = NULL;
    for (size_t i = 0; i < words.count; i++) {
        const char *name = words.items[i].text;
        if (node_get(node, name) == NULL)
            continue;
        if (first != NULL) {
            loader_fail_at(loader, xml_attribute_position(node->tag.position, name),
                           "<%s> cannot have both \"%s\" and \"%s\"", node->tag.name, first, name);
            return false;
        }
        first = name;
    }
    return true;
}
