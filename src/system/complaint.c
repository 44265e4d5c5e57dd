#include "system/complaint.h"

#include "chart/label_text.h"

#include <string.h>

enum { LONGEST_COMPLAINT = 200 };

/* gnuplot first repeats the faulty line; the reason comes last. */
static const char *last_complaint(const Text *complaints)
{
    const char *start = text_string(complaints);
    const char *end = start + strlen(start);
    while (end > start && (end[-1] == '\n' || end[-1] == ' '))
        end--;
    const char *line = end;
    while (line > start && line[-1] != '\n')
        line--;
    Arena *arena = complaints->arena;
    Wrapped text =
        label_wrap(arena, arena_copy(arena, line, (size_t)(end - line)), LONGEST_COMPLAINT, 1);
    return text.count > 0 ? arena_format(arena, ", saying: %s", text.lines[0]) : "";
}

const char *complaint_at_exit(int status, const Text *output, const Text *complaints)
{
    Arena *arena = complaints->arena;
    if (status != 0)
        return arena_format(arena, "failed with status %d%s", status, last_complaint(complaints));
    if (output->length == 0)
        return arena_format(arena, "drew nothing%s", last_complaint(complaints));
    return NULL;
}
