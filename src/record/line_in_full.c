#include "record/line_in_full.h"

#include "xml/scan.h"

#include <string.h>

static Scan name_of(const LineWord *word)
{
    const char *name = word->name != NULL ? word->name : "";
    return (Scan){name, name + strlen(name)};
}

bool line_word_is_in_full(const LineWord *word)
{
    const Scan name = name_of(word);
    return scan_sees(name, "roll:") || scan_sees(name, "modifier:") || scan_sees(name, "result:");
}

bool line_read_in_full(const LineParse *parse, Entry *order, const LineWord *word)
{
    Arena *arena = parse->arena;
    Scan name = name_of(word);
    if (scan_take(&name, "result:"))
        return line_set(parse, entry_child(order, ELEMENT_RESULT, NULL, arena), name.at,
                        word->value, word);
    const bool is_modifier = scan_take(&name, "modifier:");
    scan_take(&name, "roll:");
    const char *dot = is_modifier ? strchr(name.at, '.') : strrchr(name.at, '.');
    if (dot == NULL || dot[1] == '\0')
        return words_refuse(&parse->line, word->offset, "there must be more, as in %s",
                            is_modifier ? "modifier:ROLL.NAME=+1" : "roll:NAME.dice=4");
    const char *roll_name = arena_copy(arena, name.at, (size_t)(dot - name.at));
    Entry *roll = entry_child(order, ELEMENT_ROLL, roll_name, arena);
    if (*roll_name == '\0')
        entry_unset(roll, "name");
    name.at = dot + 1;
    if (!is_modifier)
        return line_set(parse, roll, name.at, word->value, word);
    const bool house = scan_take(&name, "house.");
    Entry *modifier = entry_add(roll, ELEMENT_MODIFIER, name.at, arena);
    entry_set(modifier, "value", word->value, arena);
    return !house || entry_set(modifier, "house", "yes", arena);
}
