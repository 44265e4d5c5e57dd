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
#include "write/text_table.h"

#include <string.h>

enum { MOST_NUMBERS_LISTED = 4 };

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

void change_write(Writer *writer, const char *file, const OrderChange *change, Arena *arena)
{
    writer_format(writer, STYLE_BOLD, "%s:%zu: ", file, change->played->position.line);
    if (change->turn != 0)
        writer_format(writer, STYLE_PLAIN, "turn %d, ", change->turn);
    writer_line(writer, STYLE_PLAIN, "%s",
                tell_order(change->state, change->played, change->written, "->", arena).headline);
    if (change->illegal_before)
        writer_line(writer, STYLE_GOOD, "  becomes legal; as played, %s", change->illegal_before);
    if (change->illegal_after)
        writer_line(writer, STYLE_ERROR, "  becomes illegal: %s", change->illegal_after);
    for (size_t i = 0; i < change->result_count; i++) {
        const ResultChange *result = &change->results[i];
        Text line = text_new(arena);
        text_format(&line, "%s: %s", name_spoken(arena, result->name),
                    result_chances_words(&result->before, arena));
        if (result->played)
            text_format(&line, " (played as %s)", result->played);
        text_format(&line, " -> %s", result_chances_words(&result->after, arena));
        const char *outcome = new_outcome(&result->after, arena);
        if (outcome)
            text_format(&line, "; %s", outcome);
        writer_paragraph(writer, STYLE_PLAIN, text_string(&line), 2, 6);
    }
    if (change->skipped)
        writer_line(writer, STYLE_DIM, "  not compared: %s", change->skipped);
}

static bool is_same_side(const HarmTotal *a, const HarmTotal *b)
{
    return strcmp(a->side ? a->side : "", b->side ? b->side : "") == 0 &&
           strcmp(a->name, b->name) == 0;
}

static void add_side(TextTable *table, const Comparison *comparison, size_t first, Arena *arena)
{
    const HarmTotal *side = &comparison->totals[first];
    for (size_t i = 0; i < first; i++)
        if (is_same_side(&comparison->totals[i], side))
            return;
    const char *name = side->side ? side->name : arena_format(arena, "(any %s)", side->name);
    for (size_t i = first; i < comparison->total_count; i++) {
        const HarmTotal *total = &comparison->totals[i];
        if (!is_same_side(total, side))
            continue;
        table_row(table, mpq_equal(total->before, total->after) ? STYLE_PLAIN : STYLE_BOLD);
        table_cell(table, "%s", i == first ? name : "");
        table_cell(table, "%s", total->harm);
        table_cell(table, "%s", mean_text(total->before, arena));
        table_cell(table, "%s", mean_text(total->after, arena));
    }
}

void comparison_write(Writer *writer, const char *file, const char *other,
                      const Comparison *comparison, Arena *arena)
{
    if (comparison->changed + comparison->skipped > 0)
        writer_end_line(writer);
    writer_format(writer, STYLE_BOLD, "%s: %zu of %zu order%s would change with %s", file,
                  comparison->changed, comparison->orders, plural(comparison->orders), other);
    if (comparison->skipped > 0)
        writer_format(writer, STYLE_PLAIN, "; %zu not compared", comparison->skipped);
    writer_end_line(writer);
    if (comparison->total_count > 0) {
        TextTable table = table_new(arena, "llrr");
        table_row(&table, STYLE_DIM);
        table_cell(&table, "Side");
        table_cell(&table, "Harm");
        table_cell(&table, "Before");
        table_cell(&table, "After");
        bool has_average = false;
        for (size_t i = 0; i < comparison->total_count; i++) {
            add_side(&table, comparison, i, arena);
            has_average |= !amount_is_whole(comparison->totals[i].before) ||
                           !amount_is_whole(comparison->totals[i].after);
        }
        table_write(&table, writer, 2);
        if (has_average)
            writer_line(writer, STYLE_DIM, "  A die that nobody recorded counts by its chances.");
    }
    if (comparison->undecided > 0)
        writer_line(writer, STYLE_DIM,
                    "  The totals leave out %zu change%s hanging on what is not known.",
                    comparison->undecided, plural(comparison->undecided));
    const Tally *played = &comparison->played;
    if (played->errors_outside_orders + played->warnings_outside_orders + played->untested == 0)
        return;
    Summary summary = {0};
    summary_end_report(&summary, played);
    summary_write(&summary, writer, "As played", false);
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
                input_label(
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
