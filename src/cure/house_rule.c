/* Some amendments as a file of house rules, and as one sentence. */
#include "cure/amendment.h"

#include "base/memory.h"
#include "rules/load/address.h"

#include <string.h>

const char *signed_text(Value number, Arena *arena)
{
    return number != 0 ? arena_format(arena, "%+d", number) : "0";
}

static bool is_holder(const XmlNode *node)
{
    return node_is(node, "roll") || node_is(node, "result") ||
           (node_is(node, "table") && node->parent->parent == NULL);
}

const XmlNode *part_holder(const XmlNode *part)
{
    while (part != NULL && !is_holder(part))
        part = part->parent;
    return part;
}

static const XmlNode *order_around(const XmlNode *holder)
{
    while (holder != NULL && !node_is(holder, "order"))
        holder = holder->parent;
    return holder;
}

static const char *holder_path(const XmlNode *holder, Arena *arena)
{
    const XmlNode *order = order_around(holder);
    return order != NULL ? arena_format(arena, "%s/%s", node_id(order), node_id(holder))
                         : node_id(holder);
}

/* Names each case on the way down from the holder, and ends in a slash. */
static const char *path_through_cases(const XmlNode *node, Arena *arena)
{
    if (is_holder(node))
        return arena_format(arena, "%s/", holder_path(node, arena));
    const char *outer = path_through_cases(node->parent, arena);
    return node_is(node, "case") ? arena_format(arena, "%swhen %s/", outer, node_get(node, "when"))
                                 : outer;
}

static bool are_namesakes(const XmlNode *a, const XmlNode *b)
{
    return node_is(a, b->tag.name) && name_equal(address_key(a), address_key(b));
}

/* Whether a namesake with another parent lies under `node`, at a path that starts with `path`. */
static bool has_namesake(const XmlNode *node, const XmlNode *part, const char *path, Arena *arena)
{
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        if ((node != part->parent && are_namesakes(child, part) &&
             strncmp(path_through_cases(node, arena), path, strlen(path)) == 0) ||
            has_namesake(child, part, path, arena))
            return true;
    return false;
}

bool part_is_addressable(const XmlNode *part, Arena *arena)
{
    return !has_namesake(part_holder(part), part, path_through_cases(part->parent, arena), arena);
}

/* The shortest path that leads to the part and to no namesake in another case. */
static const char *part_path(const XmlNode *part, Arena *arena)
{
    if (!has_namesake(part_holder(part), part, "", arena))
        return holder_path(part_holder(part), arena);
    const char *path = path_through_cases(part->parent, arena);
    return arena_copy(arena, path, strlen(path) - 1);
}

static void add_escaped(Text *text, const char *words)
{
    for (; *words != '\0'; words++)
        if (strchr("&<>\"\n\r\t", *words) != NULL)
            text_format(text, "&#%d;", *words);
        else
            text_add_bytes(text, words, 1);
}

static void add_attribute(Text *text, const char *name, const char *value)
{
    if (value == NULL)
        return;
    text_format(text, " %s=\"", name);
    add_escaped(text, value);
    text_add(text, "\"");
}

typedef struct {
    PartEdit *items;
    size_t count;
} PartEdits;

static const PartEdit *edit_of(PartEdits edits, const XmlNode *part, const char *attribute)
{
    for (size_t i = 0; i < edits.count; i++)
        if (edits.items[i].part == part &&
            (attribute == NULL || name_equal(edits.items[i].old_attribute, attribute)))
            return &edits.items[i];
    return NULL;
}

/* Where a part came from is no longer true of it once it is changed, nor are numbers in its text.
 */
static void add_part(Text *text, const XmlNode *part, PartEdits edits)
{
    static const char *const origins[] = {"cite", "page", "inferred", MARK_AMENDED, MARK_REMOVED};
    const bool is_changed = edit_of(edits, part, NULL) != NULL;
    text_format(text, "    <%s", part->tag.name);
    for (size_t i = 0; i < part->tag.attribute_count; i++) {
        const XmlAttribute *attribute = &part->tag.attributes[i];
        const PartEdit *edit = edit_of(edits, part, attribute->name);
        bool is_dropped = false;
        for (size_t o = 0; o < COUNT_OF(origins) && is_changed; o++)
            is_dropped = is_dropped || name_equal(origins[o], attribute->name);
        if (edit != NULL)
            add_attribute(text, edit->attribute, edit->value);
        else if (!is_dropped)
            add_attribute(text, attribute->name, attribute->value);
        for (edit = edits.items; i == 0 && edit < END_OF(edits.items, edits.count); edit++)
            if (edit->part == part && node_get(part, edit->old_attribute) == NULL)
                add_attribute(text, edit->attribute, edit->value);
    }
    if (*part->text == '\0' || (is_changed && strpbrk(part->text, "0123456789") != NULL)) {
        text_add(text, "/>\n");
        return;
    }
    text_add(text, ">");
    add_escaped(text, part->text);
    text_format(text, "</%s>\n", part->tag.name);
}

/* A part takes the place of all its namesakes, so those beside it are written out again. */
static void add_replacements(Text *text, PartEdits edits)
{
    Arena *arena = text->arena;
    const char **paths = ARENA_NEW(arena, const char *, edits.count);
    for (size_t i = 0; i < edits.count; i++)
        paths[i] = part_path(edits.items[i].part, arena);
    bool *done = ARENA_NEW(arena, bool, edits.count);
    for (size_t first = 0; first < edits.count; first++) {
        if (done[first])
            continue;
        text_add(text, "  <replace");
        add_attribute(text, "in", paths[first]);
        text_add(text, ">\n");
        for (size_t i = first; i < edits.count; i++) {
            const XmlNode *part = edits.items[i].part;
            if (done[i] || strcmp(paths[i], paths[first]) != 0)
                continue;
            for (const XmlNode *other = part->parent->first_child; other; other = other->next)
                if (are_namesakes(other, part))
                    add_part(text, other, edits);
            for (size_t k = i; k < edits.count; k++)
                done[k] = done[k] || (edits.items[k].part->parent == part->parent &&
                                      are_namesakes(edits.items[k].part, part));
        }
        text_add(text, "  </replace>\n");
    }
}

/* The lower or the upper end of a holder's cap, or NULL. */
static const Amendment *cap_end(Amendments amendments, const XmlNode *holder, bool is_upper)
{
    for (size_t i = 0; i < amendments.count; i++) {
        const Amendment *cap = amendments.items[i];
        if (cap->kind == AMEND_CAP && cap->holder == holder && cap->is_upper == is_upper)
            return cap;
    }
    return NULL;
}

/* The two ends of a cap are written together, where the lower one stands. */
static bool is_written_elsewhere(Amendments amendments, const Amendment *amendment)
{
    return amendment->kind == AMEND_CAP && amendment->is_upper &&
           cap_end(amendments, amendment->holder, false) != NULL;
}

static void add_addition(Text *text, Amendments amendments, const Amendment *amendment)
{
    text_add(text, "  <add");
    add_attribute(text, "to", holder_path(amendment->holder, text->arena));
    if (amendment->kind == AMEND_NATURAL) {
        text_format(text, "><natural face=\"%d\"", amendment->number);
        add_attribute(text, "result", amendment->result);
    } else {
        const Amendment *upper = cap_end(amendments, amendment->holder, true);
        text_add(text, "><cap");
        if (!amendment->is_upper)
            add_attribute(text, "from", signed_text(amendment->number, text->arena));
        if (upper != NULL)
            add_attribute(text, "to", signed_text(upper->number, text->arena));
    }
    text_add(text, "/></add>\n");
}

const char *house_rule_option(const char *name, const char *value, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, "  <option");
    add_attribute(&text, "name", name);
    add_attribute(&text, "value", value);
    text_add(&text, "/>\n");
    return text_string(&text);
}

const char *house_rule_lines(Amendments amendments, Arena *arena)
{
    Text text = text_new(arena);
    PartEdits edits = {0};
    for (size_t i = 0; i < amendments.count; i++)
        for (size_t e = 0; e < amendments.items[i]->edit_count; e++)
            *APPEND(arena, edits.items, edits.count) = amendments.items[i]->edits[e];
    add_replacements(&text, edits);
    for (size_t i = 0; i < amendments.count; i++)
        if (amendments.items[i]->edit_count == 0 &&
            !is_written_elsewhere(amendments, amendments.items[i]))
            add_addition(&text, amendments, amendments.items[i]);
    return text_string(&text);
}

const char *house_rule_text(Amendments amendments, const Patient *patient, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, "<rules");
    add_attribute(&text, "extends", patient->name);
    text_add(&text, ">\n");
    const Attributes *options = &patient->variant->rules->options;
    for (size_t i = 0; i < options->count; i++) {
        const Value value = set_only(patient->variant->options[i]);
        if (value_is_plain(value))
            text_add(&text,
                     house_rule_option(options->items[i].heading.id,
                                       type_show(options->items[i].type, value, arena), arena));
    }
    text_add(&text, house_rule_lines(amendments, arena));
    text_add(&text, "</rules>\n");
    return text_string(&text);
}

static const char *clause_of(Amendments amendments, const Amendment *amendment, Arena *arena)
{
    const Amendment *upper = cap_end(amendments, amendment->holder, true);
    if (amendment->kind != AMEND_CAP || upper == NULL || upper == amendment)
        return amendment->clause;
    return arena_format(arena, "%s or more than %s", amendment->clause,
                        signed_text(upper->number, arena));
}

const char *holder_words(const XmlNode *holder, Arena *arena)
{
    const XmlNode *order = order_around(holder);
    Text text = text_new(arena);
    text_format(&text, "the %s %s", name_spoken(arena, node_id(holder)), holder->tag.name);
    if (order != NULL && !name_equal(node_id(order), node_id(holder)))
        text_format(&text, " of \"%s\"", name_spoken(arena, node_id(order)));
    return text_string(&text);
}

const char *house_rule_sentence(Amendments amendments, Arena *arena)
{
    Text text = text_new(arena);
    bool *done = ARENA_NEW(arena, bool, amendments.count);
    for (size_t first = 0; first < amendments.count; first++) {
        const char **clauses = NULL;
        size_t count = 0;
        for (size_t i = first; i < amendments.count; i++) {
            const Amendment *amendment = amendments.items[i];
            if (done[i] || amendment->holder != amendments.items[first]->holder)
                continue;
            done[i] = true;
            if (!is_written_elsewhere(amendments, amendment))
                *APPEND(arena, clauses, count) = clause_of(amendments, amendment, arena);
        }
        if (count > 0)
            text_format(&text, "%s %s, ", text.length == 0 ? "On" : "; on",
                        holder_words(amendments.items[first]->holder, arena));
        for (size_t i = 0; i < count; i++) {
            text_list_separator(&text, i, count, " and ");
            text_add(&text, clauses[i]);
        }
    }
    text_add(&text, ".");
    return text_string(&text);
}
