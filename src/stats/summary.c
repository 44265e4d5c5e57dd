#include "stats/summary.h"

#include "base/memory.h"

#include <string.h>

const char *untested_id(const JudgedOrder *judged, size_t index)
{
    const char *id = judged->untested[index]->heading.id;
    return *id != '\0' ? id : "unnamed";
}

/* The list is kept with the commonest first. */
static void add_untested(Summary *summary, const char *type, const char *id, size_t orders)
{
    size_t at = 0;
    while (at < summary->untested_count && (strcmp(summary->untested[at].id, id) != 0 ||
                                            strcmp(summary->untested[at].type, type) != 0))
        at++;
    Arena *arena = &summary->arena;
    if (at == summary->untested_count)
        *APPEND(arena, summary->untested, summary->untested_count) =
            (Untested){arena_string(arena, type), arena_string(arena, id), 0};
    Untested entry = summary->untested[at];
    entry.orders += orders;
    for (; at > 0 && summary->untested[at - 1].orders < entry.orders; at--)
        summary->untested[at] = summary->untested[at - 1];
    summary->untested[at] = entry;
}

void summary_add_order(Summary *summary, const JudgedOrder *judged)
{
    for (size_t i = 0; i < judged->untested_count; i++)
        add_untested(summary, judged->type, untested_id(judged, i), 1);
}

void summary_end_report(Summary *summary, const Tally *tally)
{
    summary->tally = *tally;
    summary->reports = 1;
    summary->unread = !tally->read_to_end || tally->severities[SEVERITY_UNREADABLE] > 0;
}

void summary_merge(Summary *total, const Summary *part)
{
    for (size_t i = 0; i < COUNT_OF(total->tally.verdicts); i++)
        total->tally.verdicts[i] += part->tally.verdicts[i];
    for (size_t i = 0; i < COUNT_OF(total->tally.severities); i++)
        total->tally.severities[i] += part->tally.severities[i];
    total->tally.admitted += part->tally.admitted;
    total->tally.untested += part->tally.untested;
    total->tally.errors_outside_orders += part->tally.errors_outside_orders;
    total->tally.warnings_outside_orders += part->tally.warnings_outside_orders;
    total->reports += part->reports;
    total->unread += part->unread;
    for (size_t i = 0; i < part->untested_count; i++)
        add_untested(total, part->untested[i].type, part->untested[i].id, part->untested[i].orders);
}

void summary_free(Summary *summary)
{
    arena_free(&summary->arena);
}

size_t summary_orders(const Summary *summary)
{
    size_t orders = 0;
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        orders += summary->tally.verdicts[i];
    return orders;
}
