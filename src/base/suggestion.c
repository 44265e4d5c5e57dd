#include "base/suggestion.h"

#include "base/memory.h"
#include "base/name.h"
#include "base/text.h"

#include <string.h>

/* Longer names are compared for a suggestion by their beginnings. */
enum { LONGEST_SUGGESTED = 64 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edits that turn one into the other, where swapping two neighbours is one edit. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t rows = strlen(a);
    const size_t columns = strlen(b);
    size_t cost[LONGEST_SUGGESTED][LONGEST_SUGGESTED];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

Suggestion suggestion_for(const char *written)
{
    return (Suggestion){.written = written, .distance = SIZE_MAX};
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    if (*name == '\0')
        return;
    if (suggestion->count < COUNT_OF(suggestion->offered))
        suggestion->offered[suggestion->count] = name;
    suggestion->count++;

    char written[LONGEST_SUGGESTED];
    char offered[LONGEST_SUGGESTED];
    name_fold_into(written, sizeof written, suggestion->written);
    name_fold_into(offered, sizeof offered, name);

    const size_t tolerated = (strlen(written) + 2) / 3;
    size_t distance = edit_distance(written, offered);
    const bool shortened = strlen(written) >= 3 && strstr(offered, written) != NULL;
    if (distance > tolerated && shortened)
        distance = tolerated;
    if (distance <= tolerated && distance < strlen(written) && distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggestion_text(const Suggestion *suggestion, Arena *arena)
{
    if (suggestion->best != NULL)
        return arena_format(arena, "; did you mean \"%s\"?", suggestion->best);
    if (suggestion->count == 0 || suggestion->count > COUNT_OF(suggestion->offered))
        return "";
    Text text = text_new(arena);
    text_add(&text, suggestion->count == 1 ? "; the only choice is " : "; the choices are ");
    for (size_t i = 0; i < suggestion->count; i++) {
        text_list_separator(&text, i, suggestion->count, " and ");
        text_add(&text, suggestion->offered[i]);
    }
    return text_string(&text);
}
