#include "render/summary.h"

#include "base/text.h"
#include "render/verdict.h"

#include <string.h>

enum { UNTESTED_NAMED = 3 };

typedef struct Untested {
    const char *type;
    const char *id;
    size_t orders;
} Untested;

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
    summary->verdicts[judged->verdict]++;
    summary->admitted += judged->admitted && judged->verdict <= VERDICT_SLIP;
    for (size_t i = 0; i < judged->untested_count; i++) {
        const char *id = untested_id(judged, i);
        if (id != NULL)
            add_untested(summary, judged->type, id, 1);
    }
}

void summary_add_finding(Summary *summary, const Diagnostic *finding)
{
    summary->other_errors += finding->severity == SEVERITY_ERROR;
    summary->other_warnings += finding->severity == SEVERITY_WARNING;
}

void summary_end_report(Summary *summary, const Tally *tally)
{
    summary->reports = 1;
    summary->unread = !tally->read_to_end || tally->severities[SEVERITY_UNREADABLE] > 0;
    summary->read_to_end = tally->read_to_end;
}

void summary_merge(Summary *total, const Summary *part)
{
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        total->verdicts[i] += part->verdicts[i];
    total->admitted += part->admitted;
    total->other_errors += part->other_errors;
    total->other_warnings += part->other_warnings;
    total->reports += part->reports;
    total->unread += part->unread;
    for (size_t i = 0; i < part->untested_count; i++)
        add_untested(total, part->untested[i].type, part->untested[i].id, part->untested[i].orders);
}

void summary_free(Summary *summary)
{
    arena_free(&summary->arena);
}

static size_t count_orders(const Summary *summary)
{
    size_t orders = 0;
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        orders += summary->verdicts[i];
    return orders;
}

static void write_verdicts(const Summary *summary, Writer *writer, size_t orders)
{
    const size_t confirmed = summary->verdicts[VERDICT_CONFIRMED];
    writer_format(writer, confirmed == orders ? STYLE_GOOD : STYLE_PLAIN,
                  "%zu of %zu order%s confirmed", confirmed, orders, plural(orders));
    const char *separator = "; ";
    for (Verdict verdict = 0; verdict < VERDICT_CONFIRMED; verdict++) {
        const size_t count = summary->verdicts[verdict];
        if (count > 0) {
            writer_text(writer, STYLE_PLAIN, separator);
            writer_format(writer, verdict_style(verdict), "%zu %s%s", count, verdict_name(verdict),
                          verdict == VERDICT_SLIP ? plural(count) : "");
            separator = ", ";
        }
        if (verdict == VERDICT_SLIP && summary->admitted > 0)
            writer_format(writer, STYLE_PLAIN, " (%zu admitted)", summary->admitted);
    }
}

static void write_others(Writer *writer, Style style, size_t count, const char *what)
{
    if (count == 0)
        return;
    writer_text(writer, STYLE_PLAIN, "; ");
    writer_format(writer, style, "%zu %s%s outside the orders", count, what, plural(count));
}

static void write_unread(const Summary *summary, Writer *writer)
{
    if (summary->unread == 0)
        return;
    writer_text(writer, STYLE_PLAIN, "; ");
    if (summary->reports > 1)
        writer_format(writer, STYLE_ERROR, "%zu report%s could not be fully read", summary->unread,
                      plural(summary->unread));
    else if (summary->read_to_end)
        writer_text(writer, STYLE_ERROR, "some of it could not be understood");
    else
        writer_text(writer, STYLE_ERROR, "the rest could not be read");
}

static void write_untested(const Summary *summary, Writer *writer, bool in_full)
{
    size_t total = 0;
    for (size_t i = 0; i < summary->untested_count; i++)
        total += summary->untested[i].orders;
    if (total == 0)
        return;
    Arena arena = {0};
    Text text = text_new(&arena);
    text_format(&text, "%zu requirement%s could not be tested: ", total, plural(total));
    for (size_t i = 0; i < summary->untested_count && (in_full || i < UNTESTED_NAMED); i++) {
        const Untested *entry = &summary->untested[i];
        text_format(&text, "%s\"%s\" in %zu %s order%s", i > 0 ? ", " : "",
                    name_spoken(&arena, entry->id), entry->orders, name_spoken(&arena, entry->type),
                    plural(entry->orders));
        total -= entry->orders;
    }
    if (total > 0)
        text_format(&text, ", and %zu more", total);
    writer_paragraph(writer, STYLE_PLAIN, text_string(&text), 2, 4);
    arena_free(&arena);
}

void summary_write(const Summary *summary, Writer *writer, const char *label, bool in_full)
{
    const size_t orders = count_orders(summary);
    writer_format(writer, STYLE_BOLD, "%s:", label);
    writer_spaces(writer, 1);
    if (orders == 0 && summary->reports == 1 && !summary->read_to_end) {
        writer_line(writer, STYLE_ERROR, "could not be checked");
        return;
    }
    if (orders > 0)
        write_verdicts(summary, writer, orders);
    else
        writer_text(writer, STYLE_PLAIN,
                    summary->unread > 0 ? "no orders were checked" : "no orders to check");
    write_others(writer, STYLE_ERROR, summary->other_errors, "error");
    write_others(writer, STYLE_WARNING, summary->other_warnings, "warning");
    write_unread(summary, writer);
    writer_end_line(writer);
    write_untested(summary, writer, in_full);
}
