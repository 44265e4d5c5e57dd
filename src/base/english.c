#include "base/english.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>

static bool ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

bool english_is_plural(const char *name)
{
    const size_t length = strlen(name);
    if (length < 4 || name[length - 1] != 's' || strchr("siu'", name[length - 2]) != NULL)
        return false;
    return !ends_with(name, "orps");
}

bool english_is_participle(const char *word)
{
    return ends_with(word, "ed") || ends_with(word, "en") || ends_with(word, "ing") ||
           strncmp(word, "in ", strlen("in ")) == 0 || strncmp(word, "on ", strlen("on ")) == 0;
}

const char *english_name(const char *name, Arena *arena)
{
    char *copy = arena_string(arena, name);
    if (strncmp(copy, "The ", strlen("The ")) == 0)
        *copy = 't';
    return copy;
}

static bool is_a_people(const char *name)
{
    static const char *const endings[] = {"rench", "utch", "ish",  "elsh", "ese",  "wiss",
                                          "ians",  "mans", "cans", "ists", "lies", "ates",
                                          "rals",  "bels", "xons", "cots", "urks", "edes"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(name, endings[i]))
            return true;
    return false;
}

static bool takes_article(const char *name)
{
    static const char *const nouns[] = {"Alliance", "Army",  "Axis",     "Coalition", "Confederacy",
                                        "Empire",   "North", "Republic", "South",     "Union"};
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (ends_with(name, nouns[i]) && strchr(name, '\'') == NULL)
            return true;
    return is_a_people(name);
}

const char *english_side(const char *name, Arena *arena)
{
    if (!takes_article(name) || strncasecmp(name, "the ", strlen("the ")) == 0)
        return english_name(name, arena);
    /* A side with no name goes by its id, which is seldom given a capital. */
    return arena_format(arena, "the %c%s", *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name,
                        name + 1);
}

bool english_side_is_plural(const char *name)
{
    return is_a_people(name) || english_is_plural(name);
}

const char *english_sentence(const char *words, Arena *arena)
{
    const bool is_ended = ends_with(words, ".") || ends_with(words, "?") || ends_with(words, "!");
    char *sentence = arena_string(arena, is_ended ? words : arena_format(arena, "%s.", words));
    if (*sentence >= 'a' && *sentence <= 'z')
        *sentence = (char)(*sentence - 'a' + 'A');
    for (char *at = sentence + 1; (at = strstr(at, " The ")) != NULL; at++)
        if (strchr(".?!", at[-1]) == NULL)
            at[1] = 't';
    return sentence;
}

/* The length of the words at the start that begin with no small letter. */
static size_t length_of_name(const char *sentence)
{
    const char *at = sentence;
    while ((at = strchr(at, ' ')) != NULL && (at[1] < 'a' || at[1] > 'z'))
        at++;
    return at != NULL ? (size_t)(at - sentence) : 0;
}

const char *english_agreeing(const char *sentence, Arena *arena)
{
    static const char *const verbs[][2] = {{" is ", "are"}, {" was ", "were"}, {" has ", "have"}};
    static const char *const singulars[] = {" it ",     " it,",      " it.",      " its ",
                                            " and is ", " and was ", " and has ", " and does "};
    static const char cannot[] = ", so it cannot";
    const char *name = arena_copy(arena, sentence, length_of_name(sentence));
    const char *rest = sentence + strlen(name);
    size_t verb = 0;
    while (verb < COUNT_OF(verbs) && strncmp(rest, verbs[verb][0], strlen(verbs[verb][0])) != 0)
        verb++;
    if (verb == COUNT_OF(verbs) || !english_is_plural(name))
        return sentence;
    rest += strlen(verbs[verb][0]);
    const char *so = strstr(rest, cannot);
    if (so != NULL)
        rest = arena_format(arena, "%.*s, so they cannot%s", (int)(so - rest), rest,
                            so + strlen(cannot));
    for (size_t i = 0; i < COUNT_OF(singulars); i++)
        if (strstr(rest, singulars[i]) != NULL)
            return sentence;
    return arena_format(arena, "%s %s %s", name, verbs[verb][1], rest);
}

const char *english_verb(const char *verb, bool is_plural, Arena *arena)
{
    const size_t length = strcspn(verb, " ");
    const char *word = arena_copy(arena, verb, length);
    const char *rest = verb + length;
    if (strcmp(word, "be") == 0)
        return arena_format(arena, "%s%s", is_plural ? "are" : "is", rest);
    if (is_plural || length < 2)
        return arena_string(arena, verb);
    if (strcmp(word, "have") == 0)
        return arena_format(arena, "has%s", rest);
    if (word[length - 1] == 'y' && strchr("aeou", word[length - 2]) == NULL)
        return arena_format(arena, "%.*sies%s", (int)length - 1, word, rest);
    const bool takes_e =
        strchr("sxzo", word[length - 1]) != NULL || ends_with(word, "ch") || ends_with(word, "sh");
    return arena_format(arena, "%s%s%s", word, takes_e ? "es" : "s", rest);
}

const char *english_count(const char *number, const char *noun, Arena *arena)
{
    const bool drops_s = strcmp(number, "1") == 0 && english_is_plural(noun) &&
                         !ends_with(noun, "ies") && !ends_with(noun, "sses");
    return arena_format(arena, "%s %.*s", number, (int)strlen(noun) - drops_s, noun);
}
