#include "sheet/sheet_words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

bool node_says(const XmlNode *node, const char *attribute, const char *value)
{
    const char *found = node_get(node, attribute);
    return found && name_equal(found, value);
}

static char *trimmed(const char *text, size_t length, Arena *arena)
{
    for (; length > 0 && isspace((unsigned char)*text); length--)
        text++;
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    return arena_copy(arena, text, length);
}

/* The length of `text` up to the first of `stops` that is outside brackets. */
static size_t span_outside_brackets(const char *text, const char *stops)
{
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || !strchr(stops, text[length])); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}

Pieces pieces_of(const char *text, const char *separators, Arena *arena)
{
    Pieces words = {0};
    while (text && *text) {
        const size_t length = span_outside_brackets(text, separators);
        const char *word = trimmed(text, length, arena);
        if (*word)
            *APPEND(arena, words.items, words.count) = word;
        text += length + (text[length] != '\0');
    }
    return words;
}

/* "a, b or c", with spaces for underscores. */
static const char *pieces_listed(Pieces words, const char *last, Arena *arena)
{
    Text list = text_new(arena);
    for (size_t i = 0; i < words.count; i++) {
        text_list_separator(&list, i, words.count, last);
        text_add(&list, name_spoken(arena, words.items[i]));
    }
    return text_string(&list);
}

static size_t find_word(Pieces words, const char *word)
{
    for (size_t i = 0; i < words.count; i++)
        if (name_equal(words.items[i], word))
            return i;
    return NOT_FOUND;
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' ||
           (unsigned char)text[length] > 127)
        length++;
    return length;
}

static void add_name(Text *text, const Setting *setting, const char *name, bool alone)
{
    const size_t parameter = find_word(setting->parameters, name);
    if (parameter >= setting->arguments.count) {
        text_add(text, name);
        return;
    }
    const char *argument = setting->arguments.items[parameter];
    const bool is_one_term = argument[span_outside_brackets(argument, " +-*/")] == '\0';
    text_format(text, alone || is_one_term ? "%s" : "(%s)", argument);
}

static const char *with_arguments(const Setting *setting, const char *expression, Arena *arena)
{
    Text text = text_new(arena);
    const char *start = trimmed(expression, strlen(expression), arena);
    for (const char *at = start; *at;) {
        const size_t length = name_length(at);
        if (length > 0 && (at == start || at[-1] != '.'))
            add_name(&text, setting, arena_copy(arena, at, length), at == start && !at[length]);
        else if (!isspace((unsigned char)*at))
            text_add_bytes(&text, at, length ? length : 1);
        else if (!isspace((unsigned char)at[1]))
            text_add(&text, " ");
        at += length ? length : 1;
    }
    return text_string(&text);
}

/* House rules may have given `user` a copy of its own. */
static const XmlNode *find_part(const Wording *wording, const XmlNode *user, const char *element,
                                const char *id)
{
    const XmlNode *own = node_child(user, element, id);
    return own ? own : node_child(wording->root, element, id);
}

/* `call` starts with a name, which its arguments may follow, and may go on after them. */
static PartCall read_call(const Wording *wording, const XmlNode *user, const char *element,
                          const char *call)
{
    Arena *arena = wording->arena;
    size_t length = name_length(call);
    PartCall result = {.part = find_part(wording, user, element, arena_copy(arena, call, length))};
    if (!result.part)
        return result;
    const char *bracket = call + length + strspn(call + length, " ");
    if (*bracket == '(') {
        const size_t inside = span_outside_brackets(bracket + 1, ")");
        result.inside.arguments = pieces_of(arena_copy(arena, bracket + 1, inside), ",", arena);
        length = (size_t)(bracket + 1 - call) + inside + (bracket[1 + inside] == ')');
    }
    result.inside.parameters = pieces_of(node_get(result.part, "of"), " ,", arena);
    result.text = arena_copy(arena, call, length);
    return result;
}

static void remember_formula(Wording *wording, const PartCall *call)
{
    for (size_t i = 0; i < wording->formula_count; i++)
        if (strcmp(wording->formulas[i].text, call->text) == 0)
            return;
    *APPEND(wording->arena, wording->formulas, wording->formula_count) = *call;
}

const char *wording_expression(Wording *wording, const Setting *setting, const char *expression)
{
    const char *text = with_arguments(setting, expression, wording->arena);
    for (const char *at = text; *at;) {
        const size_t length = name_length(at);
        if (length > 0 && (at == text || at[-1] != '.')) {
            const PartCall call = read_call(wording, wording->root, "formula", at);
            if (call.part && call.inside.arguments.count == call.inside.parameters.count)
                remember_formula(wording, &call);
        }
        at += length ? length : 1;
    }
    return text;
}

const char *wording_of(Wording *wording, const Setting *setting, const XmlNode *node,
                       const char *attribute)
{
    const char *expression = node_get(node, attribute);
    return expression ? wording_expression(wording, setting, expression) : NULL;
}

PartCall wording_call(Wording *wording, const Setting *setting, const XmlNode *user,
                      const char *element, const char *call)
{
    PartCall result = read_call(wording, user, element, wording_expression(wording, setting, call));
    result.inside.group = setting->group;
    result.inside.each = setting->each;
    if (result.part)
        result.inside.marks = marks_of(result.part, setting->marks);
    return result;
}

const char *wording_each(Wording *wording, const Setting *setting, const XmlNode *node)
{
    const char *each = wording_of(wording, setting, node, "each");
    const char *as = node_get(node, "as");
    if (!each)
        return NULL;
    each = pieces_listed(pieces_of(each, " ,", wording->arena), " and ", wording->arena);
    return as ? arena_format(wording->arena, "for each %s, called %s", each, as)
              : arena_format(wording->arena, "for each %s", each);
}

const char *wording_message(Wording *wording, const Setting *setting, const char *message)
{
    Text text = text_new(wording->arena);
    while (*message) {
        const size_t length = strcspn(message, *message == '{' ? "}" : "{");
        if (*message != '{') {
            text_add_bytes(&text, message, length);
            message += length;
            continue;
        }
        const char *inside = arena_copy(wording->arena, message + 1, length - 1);
        const char *filling = wording_expression(wording, setting, inside);
        if (name_equal(filling, "earlier"))
            text_add(&text, "earlier");
        else if (order_has_role(wording->order, filling) || name_equal(filling, "unit"))
            text_format(&text, "the %s", name_spoken(wording->arena, filling));
        else
            text_format(&text, "[%s]", filling);
        message += length + (message[length] == '}');
    }
    return text_string(&text);
}

static bool is_looser_than_and(Pieces terms)
{
    return find_word(terms, "or") != NOT_FOUND || find_word(terms, "if") != NOT_FOUND;
}

static const char *fit_for_and(const char *condition, Arena *arena)
{
    if (is_looser_than_and(pieces_of(condition, " ", arena)))
        return arena_format(arena, "(%s)", condition);
    return condition;
}

const char *wording_both(const Wording *wording, const char *first, const char *second)
{
    if (!first || !second)
        return first ? first : second;
    return arena_format(wording->arena, "%s and %s", fit_for_and(first, wording->arena),
                        fit_for_and(second, wording->arena));
}

typedef enum { HOLDS_SOMETIMES, HOLDS_ALWAYS, HOLDS_NEVER } Holding;

/* At the table every unit is somebody, so named() always holds there. */
static Holding clause_holds(const Wording *wording, const char *const *terms, size_t count)
{
    if (count == 1 && (name_equal(terms[0], "yes") || strncmp(terms[0], "named(", 6) == 0))
        return HOLDS_ALWAYS;
    if (count == 1 && name_equal(terms[0], "no"))
        return HOLDS_NEVER;
    if (count != 3 || !name_equal(terms[1], "is") || !order_has_role(wording->order, terms[0]) ||
        !order_has_role(wording->order, terms[2]))
        return HOLDS_SOMETIMES;
    return name_equal(terms[0], terms[2]) ? HOLDS_ALWAYS : HOLDS_NEVER;
}

bool wording_condition(Wording *wording, const Setting *setting, const XmlNode *node,
                       const char **condition)
{
    *condition = wording_of(wording, setting, node, "when");
    const Pieces terms = pieces_of(*condition, " ", wording->arena);
    if (is_looser_than_and(terms))
        return true;
    Text kept = text_new(wording->arena);
    for (size_t start = 0, end = 0; start < terms.count; start = ++end) {
        while (end < terms.count && !name_equal(terms.items[end], "and"))
            end++;
        const Holding holding = clause_holds(wording, terms.items + start, end - start);
        if (holding == HOLDS_NEVER)
            return false;
        for (size_t i = start; i < end && holding == HOLDS_SOMETIMES; i++) {
            text_separate(&kept, i == start ? " and " : " ");
            text_add(&kept, terms.items[i]);
        }
    }
    *condition = kept.length > 0 ? text_string(&kept) : NULL;
    return true;
}

static const char *own_or(const XmlNode *node, const char *attribute, const char *inherited)
{
    const char *own = node_get(node, attribute);
    return own ? own : inherited;
}

SheetMarks marks_of(const XmlNode *node, SheetMarks inherited)
{
    return (SheetMarks){
        .inferred = inherited.inferred || node_flag(node, "inferred", false),
        .not_public = node_says(node, "default", "unset") || node_says(node, "add", "unset") ||
                      node_says(node, "from", "report"),
        .house = own_or(node, MARK_AMENDED, inherited.house),
        .removed = node_get(node, MARK_REMOVED),
        .cite = own_or(node, "cite", inherited.cite),
        .page = own_or(node, "page", inherited.page),
    };
}
