#include "render/summary.h"

#include "base/memory.h"
#include "base/text.h"
#include "render/verdict.h"

enum { UNTESTED_NAMED = 3 };

static void write_others(Writer *writer, Style style, size_t count, const char *what)
{
    if (count == 0)
        return;
    writer_text(writer, STYLE_PLAIN, "; ");
    writer_format(writer, style, "%zu %s%s outside the orders", count, what, plural(count));
}

static void write_counts(const Summary *summary, Writer *writer)
{
    const Tally *tally = &summary->tally;
    const size_t orders = summary_orders(summary);
    const bool unchecked = orders == 0 && summary->reports == 1 && !tally->read_to_end;
    if (unchecked) {
        writer_text(writer, STYLE_ERROR, "could not be checked");
    } else if (orders > 0) {
        const size_t confirmed = tally->verdicts[VERDICT_CONFIRMED];
        writer_format(writer, confirmed == orders ? STYLE_GOOD : STYLE_PLAIN,
                      "%zu of %zu order%s confirmed", confirmed, orders, plural(orders));
        const char *separator = "; ";
        for (Verdict verdict = 0; verdict < VERDICT_CONFIRMED; verdict++) {
            const size_t count = tally->verdicts[verdict];
            if (count > 0) {
                writer_text(writer, STYLE_PLAIN, separator);
                writer_format(writer, verdict_style(verdict), "%zu %s%s", count,
                              verdict_name(verdict), verdict == VERDICT_SLIP ? plural(count) : "");
                separator = ", ";
            }
            if (verdict == VERDICT_SLIP && tally->admitted > 0)
                writer_format(writer, STYLE_PLAIN, " (%zu admitted)", tally->admitted);
        }
    } else {
        writer_text(writer, STYLE_PLAIN,
                    summary->unread > 0 ? "no orders were checked" : "no orders to check");
    }
    write_others(writer, STYLE_ERROR, tally->errors_outside_orders, "error");
    write_others(writer, STYLE_WARNING, tally->warnings_outside_orders, "warning");
    if (unchecked || summary->unread == 0)
        return;
    writer_text(writer, STYLE_PLAIN, "; ");
    if (summary->reports > 1)
        writer_format(writer, STYLE_ERROR, "%zu report%s could not be fully read", summary->unread,
                      plural(summary->unread));
    else if (tally->read_to_end)
        writer_text(writer, STYLE_ERROR, "some of it could not be understood");
    else
        writer_text(writer, STYLE_ERROR, "the rest could not be read");
}

static const char *untested_in_words(const Summary *summary, bool in_full, Arena *arena)
{
    size_t unnamed = summary->tally.untested;
    Text text = text_new(arena);
    text_format(&text, "%zu requirement%s could not be tested", unnamed, plural(unnamed));
    for (size_t i = 0; i < summary->untested_count && (in_full || i < UNTESTED_NAMED); i++) {
        const Untested *entry = &summary->untested[i];
        text_format(&text, "%s \"%s\" in %zu %s order%s", i > 0 ? "," : ":",
                    name_spoken(arena, entry->id), entry->orders, name_spoken(arena, entry->type),
                    plural(entry->orders));
        unnamed -= entry->orders;
    }
    if (summary->untested_count > 0 && unnamed > 0)
        text_format(&text, ", and %zu more", unnamed);
    return text_string(&text);
}

void summary_write(const Summary *summary, Writer *writer, const char *label, bool in_full)
{
    writer_format(writer, STYLE_BOLD, "%s:", label);
    writer_spaces(writer, 1);
    write_counts(summary, writer);
    writer_end_line(writer);
    if (summary->tally.untested == 0)
        return;
    Arena arena = {0};
    writer_paragraph(writer, STYLE_PLAIN, untested_in_words(summary, in_full, &arena), 2, 4);
    arena_free(&arena);
}

void summary_tell(const Summary *summary, Article *article)
{
    Text counts = text_new(article->arena);
    Writer writer = writer_into(&counts);
    write_counts(summary, &writer);
    article_add(article, BLOCK_PARAGRAPH, "%s.", capitalised(text_string(&counts), article->arena));
    if (summary->tally.untested > 0)
        article_add(article, BLOCK_PARAGRAPH, "%s.",
                    untested_in_words(summary, false, article->arena));
}

typedef struct {
    struct {
        const char *key;
        size_t count;
    } items[4];
} KeyedCounts;

static KeyedCounts keyed_counts(const Tally *tally)
{
    return (KeyedCounts){{{"errors_outside_orders", tally->errors_outside_orders},
                          {"warnings_outside_orders", tally->warnings_outside_orders},
                          {"untested_requirements", tally->untested},
                          {"unreadable", tally->severities[SEVERITY_UNREADABLE]}}};
}

void summary_put_json(Json *json, const Tally *tally)
{
    const KeyedCounts counts = keyed_counts(tally);
    for (size_t i = 0; i < COUNT_OF(counts.items); i++)
        json_put_count(json, counts.items[i].key, counts.items[i].count);
}

void summary_record(Records *records, const Tally *tally)
{
    const KeyedCounts counts = keyed_counts(tally);
    for (size_t i = 0; i < COUNT_OF(counts.items); i++)
        record_count(records, counts.items[i].key, counts.items[i].count);
}
