#include "mend/typed_line.h"

#include "base/memory.h"
#include "replay/read_attribute.h"

#include <string.h>

/* NAME=VALUE words. */
typedef struct {
    XmlAttribute *items;
    size_t count;
} Words;

static const char *given(const Entry *entry, const char *name)
{
    const char *value = entry_get(entry, name);
    return value != NULL && *field_past_blanks(value) != '\0' ? value : NULL;
}

static bool is_house(const Entry *entry)
{
    Arena arena = {0};
    const XmlTag tag = {"", entry->attributes, entry->attribute_count, {0}, 0};
    const bool house = field_flag(&tag, "house", &(Diagnostics){.arena = &arena});
    arena_free(&arena);
    return house;
}

const OrderType *order_type_of(const Entry *order, const Rules *rules)
{
    return (is_house(order) ? order_find_by_id : order_find)(rules, given(order, "type"));
}

const Roll *roll_of(const Entry *roll, const OrderType *type)
{
    if (type == NULL || roll->kind != ELEMENT_ROLL || is_house(roll))
        return NULL;
    if (given(roll, "name") == NULL)
        return type->roll_count == 1 ? type->rolls : NULL;
    const size_t index = name_table_find(&type->roll_names, entry_name(roll));
    return index != NOT_FOUND ? &type->rolls[index] : NULL;
}

const char *claimed_result(const Entry *order, const OrderType *type, const char *name)
{
    for (const Entry *child = order->first_child; child != NULL; child = child->next) {
        const Roll *roll = roll_of(child, type);
        if (child->kind == ELEMENT_RESULT && given(child, name) != NULL)
            return given(child, name);
        if (roll != NULL && name_equal(roll->heading.id, name) && given(child, "result") != NULL)
            return given(child, "result");
    }
    return NULL;
}

static void add_plain(Text *text, const char *raw, bool is_quoted)
{
    for (; *raw != '\0'; raw++) {
        if (is_quoted && *raw == '"')
            text_add(text, "\"");
        text_add_bytes(text, (unsigned char)*raw < ' ' ? " " : raw, 1);
    }
}

static void add_quoted(Text *text, const char *raw)
{
    const bool needs_quotes = *raw == '\0' || *raw == '#' || raw[strlen(raw) - 1] == ',' ||
                              strpbrk(raw, " \t\r\n\"=") != NULL || strstr(raw, "\xE2\x80") != NULL;
    text_add(text, needs_quotes ? "\"" : "");
    add_plain(text, raw, needs_quotes);
    text_add(text, needs_quotes ? "\"" : "");
}

/* `name` is NULL for a bare word. */
static void add_word(Text *text, const char *name, const char *value)
{
    text_separate(text, " ");
    if (name != NULL) {
        add_quoted(text, name);
        text_add(text, "=");
    }
    add_quoted(text, value);
}

/* Writes an attribute as a bare word, and takes it out of `rest`. False if there is none. */
static bool take_bare(Text *text, Entry *rest, const char *name)
{
    const char *value = given(rest, name);
    if (value != NULL)
        add_word(text, NULL, value);
    entry_unset(rest, name);
    return value != NULL;
}

static void put(Words *words, const char *name, const char *value, Arena *arena)
{
    *APPEND(arena, words->items, words->count) = (XmlAttribute){name, value};
}

static bool has_word(const Words *words, const char *name)
{
    for (size_t i = 0; i < words->count; i++)
        if (name_equal(words->items[i].name, name))
            return true;
    return false;
}

/* The rule set's own need no quotes. `roll` may be NULL. */
static const char *modifier_word(const Entry *modifier, const Roll *roll, Arena *arena)
{
    const char *name = given(modifier, "name");
    if (name == NULL)
        return "?";
    const bool is_known = roll != NULL && name_table_find(&roll->modifier_names, name) != NOT_FOUND;
    return is_known ? name_joined(arena, name) : name;
}

/* `in_full` is the form of record/line_in_full.h. The short form has the result with the dice. */
static void put_roll(Words *words, const Entry *order, const OrderType *type, const Entry *child,
                     bool in_full, Arena *arena)
{
    const Roll *roll = roll_of(child, type);
    const char *name = roll != NULL ? roll->heading.id : entry_name(child);
    Entry *rest = entry_copy(child, arena);
    entry_unset(rest, "name");
    if (roll != NULL) {
        const char *fall = roll->draw != NULL ? "drawn" : "dice";
        const char *dice = given(child, fall);
        const char *result = claimed_result(order, type, name);
        entry_unset(rest, "result");
        if (in_full && result != NULL)
            put(words, arena_format(arena, "result:%s", name), result, arena);
        if (!in_full && (dice != NULL || result != NULL)) {
            put(words, name, result ? arena_format(arena, "%s:%s", dice ? dice : "", result) : dice,
                arena);
            entry_unset(rest, fall);
        }
    }
    for (size_t i = 0; i < rest->attribute_count; i++) {
        const char *part = rest->attributes[i].name;
        if (given(rest, part) != NULL)
            put(words, arena_format(arena, "%s%s.%s", in_full ? "roll:" : "", name, part),
                given(rest, part), arena);
    }
    for (const Entry *modifier = child->first_child; modifier != NULL; modifier = modifier->next)
        put(words,
            arena_format(arena, "%s%s.%s%s", in_full ? "modifier:" : "", name,
                         is_house(modifier) ? "house." : "", modifier_word(modifier, roll, arena)),
            given(modifier, "value") ? given(modifier, "value") : "?", arena);
}

/* The rolls and results of an order. */
static Words claims_of(const Entry *order, const OrderType *type, bool in_full, Arena *arena)
{
    Words words = {0};
    for (const Entry *child = order->first_child; child != NULL; child = child->next)
        if (child->kind == ELEMENT_ROLL)
            put_roll(&words, order, type, child, in_full, arena);
    for (const Entry *child = order->first_child; child != NULL; child = child->next) {
        for (size_t i = 0; child->kind == ELEMENT_RESULT && i < child->attribute_count; i++) {
            const char *own = child->attributes[i].name;
            const char *name = in_full ? arena_format(arena, "result:%s", own) : own;
            const char *value = given(child, own);
            const bool is_roll = type && name_table_find(&type->roll_names, own) != NOT_FOUND;
            if (value != NULL && !has_word(&words, name))
                put(&words, name, is_roll && !in_full ? arena_format(arena, ":%s", value) : value,
                    arena);
        }
    }
    /* A result in words needs no colon. */
    for (size_t i = 0; !in_full && i < words.count; i++)
        words.items[i].value += words.items[i].value[0] == ':' && words.items[i].value[1] >= 'A';
    return words;
}

static const char *with_words(const char *start, Words words, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, start);
    for (size_t i = 0; i < words.count; i++)
        add_word(&text, words.items[i].name, words.items[i].value);
    return text_string(&text);
}

/* An entry, and the rules by which to tell whether a line gives it. */
typedef struct {
    const Entry *entry;
    const OrderType *type; /* may be NULL */
    const Vocabulary *vocabulary;
    Arena *arena;
} Subject;

static bool are_same(Words wanted, Words found)
{
    for (size_t w = 0; w < wanted.count; w++) {
        const XmlAttribute *want = &wanted.items[w];
        size_t i = 0;
        while (i < found.count &&
               (found.items[i].value == NULL || !name_equal(found.items[i].name, want->name) ||
                !name_equal(found.items[i].value, want->value)))
            i++;
        if (i == found.count)
            return false;
        found.items[i].value = NULL;
    }
    return wanted.count == found.count;
}

static Words attributes_of(const Entry *entry, Arena *arena)
{
    Words words = {0};
    for (size_t i = 0; i < entry->attribute_count; i++)
        if (given(entry, entry->attributes[i].name) != NULL)
            put(&words, entry->attributes[i].name, entry->attributes[i].value, arena);
    return words;
}

/* NULL unless the line gives just one entry. */
static const Entry *read_back(const Subject *subject, const char *line)
{
    const Source source = {.text = line, .length = strlen(line)};
    TypedLine typed;
    const bool is_read = line_read((Position){&source, 0, 1}, subject->vocabulary, &typed,
                                   &(Diagnostics){.arena = subject->arena});
    return is_read && typed.entry != NULL && typed.entry->next == NULL ? typed.entry : NULL;
}

static bool gives_attributes(const Subject *subject, const char *line)
{
    const Entry *found = read_back(subject, line);
    return found != NULL && are_same(attributes_of(subject->entry, subject->arena),
                                     attributes_of(found, subject->arena));
}

/* `start`, and then the attributes of `rest`: those of `bare` as bare words, unless they would be
 * read as something else, as a unit called "at" might. */
static const char *with_attributes(const Subject *subject, const char *start, Entry *rest,
                                   const char *const *bare, size_t bare_count)
{
    Arena *arena = subject->arena;
    const char *named = with_words(start, attributes_of(rest, arena), arena);
    Text text = text_new(arena);
    text_add(&text, start);
    for (size_t i = 0; i < bare_count && bare[i] != NULL && take_bare(&text, rest, bare[i]); i++)
        continue;
    const char *line = with_words(text_string(&text), attributes_of(rest, arena), arena);
    return gives_attributes(subject, line) || !gives_attributes(subject, named) ? line : named;
}

/* The short form is read back, since its names may mean something else under these rules. */
static const char *order_line(const Subject *subject, Entry *rest)
{
    Arena *arena = subject->arena;
    const OrderType *type = subject->type;
    Text text = text_new(arena);
    if (given(rest, "type") == NULL || keyword_find(given(rest, "type")) != NULL)
        text_add(&text, given(rest, "type") != NULL ? "order" : "order ?");
    take_bare(&text, rest, "type");
    const char *roles[] = {"unit", "target"};
    for (size_t i = 0; type != NULL && i < COUNT_OF(roles); i++)
        roles[i] = i < type->role_count ? type->roles[i].heading.id : NULL;
    const char *start = with_attributes(subject, text_string(&text), rest, roles, COUNT_OF(roles));
    const Words in_full = claims_of(subject->entry, type, true, arena);
    if (in_full.count == 0)
        return start;
    const char *line = with_words(start, claims_of(subject->entry, type, false, arena), arena);
    const Entry *found = read_back(subject, line);
    return found != NULL && are_same(in_full, claims_of(found, type, true, arena))
               ? line
               : with_words(start, in_full, arena);
}

const char *typed_text_of(const Entry *entry, Arena *arena)
{
    Text text = text_new(arena);
    add_plain(&text, entry->text != NULL ? entry->text : "", false);
    return text_string(&text);
}

static const char *prose_line(Entry *entry, Arena *arena)
{
    Text text = text_new(arena);
    if (entry->kind == ELEMENT_OUTCOME) {
        text_add(&text, "outcome");
        if (!take_bare(&text, entry, "winner"))
            text_add(&text, " draw");
    } else {
        text_add(&text, given(entry, "image") ? "photo" : entry->text ? "note" : "# an empty note");
        take_bare(&text, entry, "image");
    }
    if (entry->text != NULL)
        text_format(&text, " %s", typed_text_of(entry, arena));
    return text_string(&text);
}

const char *typed_line_of(const Entry *entry, const Vocabulary *vocabulary, Arena *arena)
{
    Entry *rest = entry_copy(entry, arena);
    const ElementKind kind = entry->kind;
    const Subject subject = {entry,
                             kind == ELEMENT_ORDER ? order_type_of(entry, vocabulary->rules) : NULL,
                             vocabulary, arena};
    if (kind == ELEMENT_ORDER)
        return order_line(&subject, rest);
    if (form_is_prose(grammar_form(kind)))
        return prose_line(rest, arena);
    const Keyword *keyword = keyword_find(grammar_form(kind)->name);
    XmlAttribute option = {entry_name(entry), given(entry, "value")};
    if (kind == ELEMENT_OPTION && option.value != NULL && !name_equal(option.name, "value"))
        return with_words(keyword->word, (Words){&option, 1}, arena);
    if (kind == ELEMENT_REPORT) {
        entry_unset(rest, "format");
        entry_unset(rest, "rules");
        const Words words = attributes_of(rest, arena);
        return words.count > 0 ? with_words(keyword->word, words, arena) : NULL;
    }
    if (kind == ELEMENT_STANDING_MODIFIER)
        entry_unset(rest, "house");
    return with_attributes(&subject, keyword->word, rest, keyword->bare, MOST_BARE_WORDS);
}
