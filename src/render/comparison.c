#include "render/comparison.h"

#include "base/number.h"
#include "base/text.h"
#include "odds/situation.h"
#include "render/describe.h"
#include "render/summary.h"
#include "render/verdict.h"
#include "rules/harm.h"
#include "write/chance.h"
#include "write/json.h"

#include <string.h>

enum { MOST_NUMBERS_LISTED = 4, MOST_HARMS_DRAWN = 12 };

static const char *possibility_words(const Possibility *possibility, Arena *arena)
{
    if (possibility->value == VALUE_GAP || possibility->value == VALUE_OVERLAP)
        return arena_format(arena, "%s in the rules",
                            possibility->value == VALUE_GAP ? "a gap" : "an overlap");
    if (possibility->value == VALUE_UNKNOWN)
        return "unknown";
    return name_spoken(arena, possibility->name);
}

/* NULL unless it is a number with too many values to list. */
static const char *spread_words(const ResultChances *chances, Arena *arena)
{
    if (chances->count <= MOST_NUMBERS_LISTED || chances->open_count > 0 ||
        chances->judged->order->results[chances->result].type->kind != TYPE_NUMBER)
        return NULL;
    double mean = 0;
    for (size_t i = 0; i < chances->count; i++) {
        const Possibility *possibility = &chances->possibilities[i];
        if (!value_is_plain(possibility->value))
            return NULL;
        mean += possibility->value * mpq_get_d(possibility->chance);
    }
    return arena_format(arena, "%s to %s (%.2f on average)", chances->possibilities[0].name,
                        chances->possibilities[chances->count - 1].name, mean);
}

/* "hit", "hit (1/3) or miss (2/3)" or "hit or miss, depending on range". */
static const char *result_chances_words(const ResultChances *chances, Arena *arena)
{
    const char *spread = spread_words(chances, arena);
    if (spread)
        return spread;
    Text text = text_new(arena);
    for (size_t i = 0; i < chances->count; i++) {
        const Possibility *possibility = &chances->possibilities[i];
        text_list_separator(&text, i, chances->count, " or ");
        text_add(&text, possibility_words(possibility, arena));
        if (possibility->chance && !result_chances_is_certain(chances))
            text_format(&text, " (%s)", fraction_text(possibility->chance, arena));
    }
    for (size_t i = 0; i < chances->open_count; i++) {
        text_add(&text, i == 0 ? ", depending on " : "");
        text_list_separator(&text, i, chances->open_count, " and ");
        text_add(&text, chances->depends_on[i]);
    }
    return text_string(&text);
}

/* "The Guards are hit", where the rule set has words for it. */
static const char *new_outcome(const ResultChances *after, Arena *arena)
{
    if (!result_chances_is_certain(after) || after->result == NOT_FOUND)
        return NULL;
    const Result *result = &after->judged->order->results[after->result];
    const Value value = after->possibilities[0].value;
    const Outcome *outcome = result_outcome(result, value);
    if (outcome == NULL || outcome->heading.text == NULL)
        return NULL;
    return judged_outcome(after->judged, after->result, value, arena);
}

/* "defender: safe -> hit; The Guards are hit" */
static const char *result_change_words(const ResultChange *result, const char *arrow, Arena *arena)
{
    Text line = text_new(arena);
    text_format(&line, "%s: %s", name_spoken(arena, result->name),
                result_chances_words(&result->before, arena));
    if (result->played)
        text_format(&line, " (played as %s)", result->played);
    text_format(&line, " %s %s", arrow, result_chances_words(&result->after, arena));
    const char *outcome = new_outcome(&result->after, arena);
    if (outcome)
        text_format(&line, "; %s", outcome);
    return text_string(&line);
}

typedef struct {
    Style style;
    const char *text;
} ChangeLine;

typedef struct {
    const char *headline;
    ChangeLine *lines;
    size_t count;
} ChangeInWords;

static ChangeInWords change_in_words(const OrderChange *change, const char *arrow, Arena *arena)
{
    ChangeInWords told = {
        .headline =
            tell_order(change->state, change->played, change->written, arrow, arena).headline};
    if (change->turn != 0)
        told.headline = arena_format(arena, "turn %d, %s", change->turn, told.headline);
    if (change->illegal_before)
        *APPEND(arena, told.lines, told.count) =
            (ChangeLine){STYLE_GOOD, arena_format(arena, "becomes legal; as played, %s",
                                                  change->illegal_before)};
    if (change->illegal_after)
        *APPEND(arena, told.lines, told.count) = (ChangeLine){
            STYLE_ERROR, arena_format(arena, "becomes illegal: %s", change->illegal_after)};
    for (size_t i = 0; i < change->result_count; i++)
        *APPEND(arena, told.lines, told.count) =
            (ChangeLine){STYLE_PLAIN, result_change_words(&change->results[i], arrow, arena)};
    if (change->skipped)
        *APPEND(arena, told.lines, told.count) =
            (ChangeLine){STYLE_DIM, arena_format(arena, "not compared: %s", change->skipped)};
    return told;
}

void change_write(Writer *writer, const char *file, const OrderChange *change, Arena *arena)
{
    const ChangeInWords told = change_in_words(change, "->", arena);
    writer_format(writer, STYLE_BOLD, "%s:%zu: ", file, change->played->position.line);
    writer_line(writer, STYLE_PLAIN, "%s", told.headline);
    for (size_t i = 0; i < told.count; i++)
        writer_paragraph(writer, told.lines[i].style, told.lines[i].text, 2, 6);
}

void change_tell(Article *changes, const OrderChange *change, Arena *scratch)
{
    const ChangeInWords told = change_in_words(change, "\u2192", scratch);
    article_add(changes, BLOCK_ENTRY, "%s", capitalised(told.headline, scratch));
    for (size_t i = 0; i < told.count; i++)
        article_line(changes, "%s", told.lines[i].text);
}

static bool is_same_side(const HarmTotal *a, const HarmTotal *b)
{
    return strcmp(a->side ? a->side : "", b->side ? b->side : "") == 0 &&
           strcmp(a->name, b->name) == 0;
}

static const char *side_name(const HarmTotal *total, Arena *arena)
{
    return total->side ? total->name : arena_format(arena, "(any %s)", total->name);
}

/* Each side's totals together, in the order in which they first came. */
static const HarmTotal **totals_by_side(const Comparison *comparison, Arena *arena)
{
    const HarmTotal *totals = comparison->totals;
    const HarmTotal **sorted = ARENA_NEW(arena, const HarmTotal *, comparison->total_count);
    bool *taken = ARENA_NEW(arena, bool, comparison->total_count);
    for (size_t first = 0, count = 0; first < comparison->total_count; first++)
        for (size_t i = first; i < comparison->total_count; i++)
            if (!taken[i] && is_same_side(&totals[i], &totals[first])) {
                taken[i] = true;
                sorted[count++] = &totals[i];
            }
    return sorted;
}

static void add_totals(Article *article, const Comparison *comparison)
{
    Arena *arena = article->arena;
    const HarmTotal **totals = totals_by_side(comparison, arena);
    bool has_average = false;
    article_table(article, "llrr", "Side|Harm|Before|After");
    for (size_t i = 0; i < comparison->total_count; i++) {
        const HarmTotal *total = totals[i];
        article_row(article, NO_COLOUR)->stands_out = !mpq_equal(total->before, total->after);
        article_cell(article, "%s",
                     i > 0 && is_same_side(totals[i - 1], total) ? "" : side_name(total, arena));
        article_cell(article, "%s", total->harm);
        article_cell(article, "%s", mean_text(total->before, arena));
        article_cell(article, "%s", mean_text(total->after, arena));
        has_average |= !amount_is_whole(total->before) || !amount_is_whole(total->after);
    }
    article_end_table(article);
    if (has_average)
        article_add(article, BLOCK_ASIDE, "A die that nobody recorded counts by its chances.");
    if (comparison->undecided > 0)
        article_add(article, BLOCK_ASIDE,
                    "The totals leave out %zu change%s hanging on what is not known.",
                    comparison->undecided, plural(comparison->undecided));
}

static const char *headline_of(const Comparison *comparison, const char *other, Arena *arena)
{
    const char *skipped = comparison->skipped > 0
                              ? arena_format(arena, "; %zu not compared", comparison->skipped)
                              : "";
    return arena_format(arena, "%zu of %zu order%s would change with %s%s", comparison->changed,
                        comparison->orders, plural(comparison->orders), other, skipped);
}

/* False if the game as played has nothing to add to the comparison. */
static bool sum_up_played(const Tally *played, Summary *summary)
{
    *summary = (Summary){0};
    summary_end_report(summary, played);
    return played->errors_outside_orders + played->warnings_outside_orders + played->untested > 0;
}

void comparison_write(Writer *writer, const char *file, const char *other,
                      const Comparison *comparison, Arena *arena)
{
    if (comparison->changed + comparison->skipped > 0)
        writer_end_line(writer);
    writer_line(writer, STYLE_BOLD, "%s: %s", file, headline_of(comparison, other, arena));
    Article totals = {.arena = arena};
    add_totals(&totals, comparison);
    article_write_text(&totals, writer);
    Summary summary;
    if (sum_up_played(&comparison->played, &summary))
        summary_write(&summary, writer, "As played", false);
}

/* Where there are many kinds of harm, it keeps to those that change. */
static void add_harm_chart(Article *article, const Comparison *comparison, const char *other)
{
    Arena *arena = article->arena;
    const HarmTotal **totals = totals_by_side(comparison, arena);
    const char **names = ARENA_NEW(arena, const char *, comparison->total_count);
    double *before = ARENA_NEW(arena, double, comparison->total_count);
    double *after = ARENA_NEW(arena, double, comparison->total_count);
    size_t count = 0;
    for (size_t i = 0; i < comparison->total_count; i++) {
        if (comparison->total_count > MOST_HARMS_DRAWN &&
            mpq_equal(totals[i]->before, totals[i]->after))
            continue;
        names[count] = arena_format(arena, "%s: %s", side_name(totals[i], arena), totals[i]->harm);
        before[count] = mpq_get_d(totals[i]->before);
        after[count++] = mpq_get_d(totals[i]->after);
    }
    if (count == 0)
        return;
    ChartSeries *series = ARENA_NEW(arena, ChartSeries, 2);
    series[0] = (ChartSeries){.name = "Before", .colour = CHART_GREY, .values = before};
    series[1] = (ChartSeries){.name = arena_format(arena, "With %s", other), .values = after};
    article_chart(
        article, "harm",
        (Chart){.kind = CHART_HORIZONTAL_BARS,
                .title = "The harm done by the same dice",
                .subtitle = count < comparison->total_count ? "Only what changes is shown" : NULL,
                .count = count,
                .categories = names,
                .series = series,
                .series_count = 2});
}

void comparison_tell(Article *article, const char *other, const Comparison *comparison,
                     const Article *changes)
{
    article_add(article, BLOCK_TITLE, "%s, under other rules",
                comparison->title ? comparison->title : "The same game");
    article_add(article, BLOCK_VERDICT, "%s", headline_of(comparison, other, article->arena));
    article_line(article, "Each order is judged again as it really stood, with the same dice. A "
                          "change does not carry on into later orders.");
    add_totals(article, comparison);
    add_harm_chart(article, comparison, other);
    if (changes->count > 0)
        article_add(article, BLOCK_HEADING, "Order by order");
    article_append(article, changes->blocks, changes->count);
    Summary summary;
    if (sum_up_played(&comparison->played, &summary)) {
        article_add(article, BLOCK_HEADING, "As played");
        summary_tell(&summary, article);
    }
}

static const char *possibility_key(const Possibility *possibility)
{
    return possibility->value == VALUE_UNKNOWN ? "unknown" : possibility->name;
}

static void put_possibility(Json *json, const char *key, const ResultChances *chances, size_t index)
{
    const Possibility *possibility = &chances->possibilities[index];
    if (value_is_plain(possibility->value) &&
        chances->judged->order->results[chances->result].type->kind == TYPE_NUMBER)
        json_put_integer(json, key, possibility->value);
    else
        json_put_string(json, key, possibility_key(possibility));
}

static void put_result_chances(Json *json, const char *key, const ResultChances *chances,
                               Arena *arena)
{
    json_begin_object(json, key);
    if (result_chances_is_certain(chances))
        put_possibility(json, "value", chances, 0);
    if (chances->open_count == 0) {
        json_begin_object(json, "chances");
        for (size_t i = 0; i < chances->count; i++)
            json_put_string(json, possibility_key(&chances->possibilities[i]),
                            fraction_text(chances->possibilities[i].chance, arena));
        json_end_object(json);
    } else {
        json_begin_array(json, "values");
        for (size_t i = 0; i < chances->count; i++)
            put_possibility(json, NULL, chances, i);
        json_end_array(json);
        json_begin_array(json, "depends_on");
        for (size_t i = 0; i < chances->open_count; i++)
            json_put_string(
                json, NULL,
                input_name(
                    &chances->judged->participants.plan->inputs[chances->cases.open.items[i]],
                    arena));
        json_end_array(json);
    }
    json_end_object(json);
}

void change_json(Writer *writer, const char *file, const OrderChange *change, Arena *arena)
{
    Json json;
    json_begin_line(&json, writer, "change");
    json_put_string(&json, "file", file);
    json_put_count(&json, "line", change->played->position.line);
    json_put_string(&json, "type", change->played->type);
    roles_json(&json, change->played);
    json_put_optional(&json, "illegal_before", change->illegal_before);
    json_put_optional(&json, "illegal_after", change->illegal_after);
    json_put_optional(&json, "remark", change->skipped);
    json_begin_object(&json, "results");
    for (size_t i = 0; i < change->result_count; i++) {
        const ResultChange *result = &change->results[i];
        json_begin_object(&json, result->name);
        put_result_chances(&json, "before", &result->before, arena);
        put_result_chances(&json, "after", &result->after, arena);
        /* As a result's value: a number is a number. */
        const ResultChances *before = &result->before;
        int number = 0;
        if (result->played != NULL &&
            before->judged->order->results[before->result].type->kind == TYPE_NUMBER &&
            number_parse(result->played, &number))
            json_put_integer(&json, "played", number);
        else
            json_put_optional(&json, "played", result->played);
        json_end_object(&json);
    }
    json_end_object(&json);
    json_end_line(&json);
}

void comparison_json(Writer *writer, const char *file, const Comparison *comparison, Arena *arena)
{
    Json json;
    for (size_t i = 0; i < comparison->total_count; i++) {
        const HarmTotal *total = &comparison->totals[i];
        json_begin_line(&json, writer, "total");
        json_put_string(&json, "side", total->side);
        json_put_optional(&json, "role", total->side ? NULL : total->name);
        json_put_string(&json, "harm", total->harm);
        json_put_string(&json, "before", fraction_text(total->before, arena));
        json_put_string(&json, "after", fraction_text(total->after, arena));
        json_end_line(&json);
    }
    json_begin_line(&json, writer, "comparison");
    json_put_string(&json, "file", file);
    json_put_count(&json, "orders", comparison->orders);
    json_put_count(&json, "changed", comparison->changed);
    json_put_count(&json, "not_compared", comparison->skipped);
    json_put_count(&json, "undecided", comparison->undecided);
    summary_put_json(&json, &comparison->played);
    json_end_line(&json);
}
