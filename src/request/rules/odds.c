/* odds: a question, with [result=NAME[=VALUE]]. One situation is answered roll by roll with its
 * working, unless table=yes; anything else with a table and its chart. */
#include "render/query/odds.h"
#include "render/odds.h"
#include "request/rules/question.h"
#include "rules/harm.h"
#include "write/chance.h"

#include <string.h>

enum { MOST_VALUES_SHOWN = 24 }; /* beyond this, the least likely are left out */

typedef struct {
    Json *json;
    const Odds *odds;
    const OrderType *order;
    Arena *arena;
} Telling;

static void put_share(const Telling *telling, const char *key, mpq_srcptr chance)
{
    json_put_digits(telling->json, key, arena_format(telling->arena, "%.4f", mpq_get_d(chance)));
}

static void put_text(Json *json, const char *key, const char *text)
{
    json_put_optional(json, key, *text != '\0' ? text : NULL);
}

/* Opens a bar's object. */
static void begin_bar(const Telling *telling, const char *name, mpq_srcptr chance)
{
    Json *json = telling->json;
    const char *fraction = chance_fraction(chance, SHORT_FRACTION, telling->arena);
    json_begin_object(json, NULL);
    json_put_string(json, "name", capitalised(name, telling->arena));
    json_put_string(json, "percent", chance_percent(chance, telling->arena));
    json_put_optional(json, "fraction", strchr(fraction, '/') != NULL ? fraction : NULL);
    put_share(telling, "share", chance);
}

static const char *tone_of(const Result *result, Value value)
{
    if (value == VALUE_GAP || value == VALUE_OVERLAP)
        return "fault";
    if (!value_is_plain(value))
        return "none";
    return result_victim(result, value) != NOT_FOUND && result_worth(result, value) >= 0 ? "harm"
                                                                                         : "plain";
}

static void put_value(const Telling *telling, size_t index, const Distribution *chances,
                      Value value)
{
    const Result *result = &telling->order->results[index];
    mpq_t chance;
    mpq_init(chance);
    distribution_chance(chances, 0, value, chance);
    begin_bar(telling, odds_value_name(result, value, telling->arena), chance);
    json_put_string(telling->json, "tone", tone_of(result, value));
    put_text(telling->json, "on", odds_scores_text(telling->odds, index, value, telling->arena));
    json_end_object(telling->json);
    mpq_clear(chance);
}

/* A harm that cannot come is worth a bar. */
static void put_words(const Telling *telling, size_t index, const Distribution *chances)
{
    const Result *result = &telling->order->results[index];
    json_begin_array(telling->json, "bars");
    for (Value value = result->type->low; value <= result->type->high; value++)
        if (distribution_has(chances, 0, value) || (result_victim(result, value) != NOT_FOUND &&
                                                    !distribution_has(chances, 0, VALUE_UNKNOWN)))
            put_value(telling, index, chances, value);
    for (size_t i = 0; i < chances->count; i++)
        if (!value_is_plain(chances->items[i].values[0]))
            put_value(telling, index, chances, chances->items[i].values[0]);
    json_end_array(telling->json);
}

static void put_numbers(const Telling *telling, size_t index, const Distribution *chances)
{
    size_t left_out = 0;
    json_begin_array(telling->json, "bars");
    for (const Chance *item = chances->items; item < END_OF(chances->items, chances->count); item++)
        if (chances->count > MOST_VALUES_SHOWN && mpq_cmp_ui(item->chance, 1, 1000) < 0)
            left_out++;
        else
            put_value(telling, index, chances, item->values[0]);
    json_end_array(telling->json);
    const Quantity measure = quantity_of(index, (ValueSet){0}, telling->arena);
    mpq_srcptr mean = quantity_take(&measure, chances, telling->arena);
    Text note = text_new(telling->arena);
    if (mean != NULL)
        text_format(&note, "On average, %s.", mean_text(mean, telling->arena));
    if (left_out > 0) {
        text_separate(&note, " ");
        text_format(&note, "Not shown: %zu value%s with less than 0.1%% each.", left_out,
                    plural(left_out));
    }
    put_text(telling->json, "note", text_string(&note));
}

static void put_range(const Telling *telling, size_t index, const Quantity *measure)
{
    Json *json = telling->json;
    Arena *arena = telling->arena;
    const Result *result = &telling->order->results[index];
    const Extent extent = odds_case_extent(&telling->odds->results[index], measure, arena);
    const char *low = odds_measure_text(measure, extent.low, arena);
    const char *high = odds_measure_text(measure, extent.high, arena);
    json_begin_object(json, NULL);
    json_put_string(json, "name", capitalised(odds_case_name(result, measure, arena), arena));
    json_put_string(json, "percent",
                    strcmp(low, high) == 0 ? low : arena_format(arena, "%s to %s", low, high));
    if (extent.low != NULL && !quantity_is_mean(measure)) {
        put_share(telling, "share", extent.low);
        put_share(telling, "most", extent.high);
    }
    json_put_string(json, "tone",
                    quantity_is_mean(measure) ? "none" : tone_of(result, measure->sets->low));
    json_end_object(json);
}

static void put_ranges(const Telling *telling, size_t index)
{
    Arena *arena = telling->arena;
    const Slots open = telling->odds->results[index].open;
    Quantity measures[MOST_CASE_MEASURES];
    const size_t count =
        odds_case_measures(&telling->order->results[index], index, measures, arena);
    json_begin_array(telling->json, "bars");
    for (size_t m = 0; m < count; m++)
        put_range(telling, index, &measures[m]);
    json_end_array(telling->json);
    Text note = text_new(arena);
    text_add(&note, open.count > 0 ? "It depends on " : "It depends on what is left open");
    for (size_t c = 0; c < open.count; c++) {
        const Input *input = &telling->odds->question.plan->inputs[open.items[c]];
        text_list_separator(&note, c, open.count, " and ");
        text_format(&note, "%s\"%s\"", input->kind == REFERENCE_OPTION ? "the option " : "",
                    fact_spoken(input_label(input, arena), arena));
    }
    text_add(&note, ". Give that a value, or vary it.");
    json_put_string(telling->json, "note", text_string(&note));
}

static void begin_step(const Telling *telling, const char *id, const char *working)
{
    json_begin_object(telling->json, NULL);
    json_put_string(telling->json, "name",
                    capitalised(name_spoken(telling->arena, id), telling->arena));
    put_text(telling->json, "working", working);
}

static void put_result(const Telling *telling, size_t index)
{
    const Result *result = &telling->order->results[index];
    const Chances *chances = &telling->odds->results[index];
    if (!odds_wants(&telling->odds->question, index) || odds_never_arises(chances))
        return;
    begin_step(telling, result->heading.id,
               result_own_roll(telling->order, index) != NOT_FOUND
                   ? odds_roll_text(telling->odds, result->roll, telling->arena)
                   : odds_choice_text(telling->odds, index, telling->arena));
    if (chances->case_count == 0)
        json_put_string(telling->json, "note",
                        "Its table is only in the rule book, so it has no odds here.");
    else if (chances->case_count > 1)
        put_ranges(telling, index);
    else if (result->type->kind == TYPE_NUMBER)
        put_numbers(telling, index, chances->cases[0].distribution);
    else
        put_words(telling, index, chances->cases[0].distribution);
    json_end_object(telling->json);
}

static void put_together(const Telling *telling)
{
    const Odds *odds = telling->odds;
    const Distribution *joint = odds->joint.cases[0].distribution;
    begin_step(telling, "together", "");
    json_begin_array(telling->json, "bars");
    for (const Chance *item = joint->items; item < END_OF(joint->items, joint->count); item++) {
        Text name = text_new(telling->arena);
        for (size_t c = 0; c < odds->joined_count; c++) {
            const Result *result = &telling->order->results[odds->joined[c]];
            text_separate(&name, ", ");
            text_format(&name, "%s %s", name_spoken(telling->arena, result->heading.id),
                        odds_value_name(result, item->values[c], telling->arena));
        }
        begin_bar(telling, text_string(&name), item->chance);
        json_put_string(telling->json, "tone", "plain");
        json_end_object(telling->json);
    }
    json_end_array(telling->json);
    json_end_object(telling->json);
}

static bool has_any_chances(const Odds *odds)
{
    for (size_t r = 0; r < odds->question.plan->order->result_count; r++)
        if (odds->results[r].case_count > 0)
            return true;
    return false;
}

static bool answer_step_by_step(Request *request, OddsQuery *asked)
{
    Json *json = request->json;
    Arena *arena = request->arena;
    const Odds *odds = odds_query_work_out(asked, 0, false, &asked->query.problems);
    if (odds == NULL)
        return false;
    const OrderType *order = odds->question.plan->order;
    const Telling telling = {json, odds, order, arena};
    asked_json(request, &asked->query, query_situation(&asked->query, true));
    if (odds->legality.case_count > 0)
        json_put_string(json, "warning", odds_legality_warning(odds, arena));
    else if (order->result_count == 0)
        json_put_string(json, "warning", "This order is legal, and leaves no result to the dice.");
    else if (!has_any_chances(odds))
        json_put_string(json, "warning",
                        "The tables for this order are only in the rule book, so it has no odds "
                        "here. House rules can supply them.");
    json_begin_array(json, "steps");
    for (size_t r = 0; r < order->roll_count; r++)
        if (order->rolls[r].result == NOT_FOUND && !odds->rolls[r].never_made) {
            begin_step(&telling, order->rolls[r].heading.id, odds_roll_text(odds, r, arena));
            json_end_object(json);
        }
    for (size_t r = 0; r < order->result_count; r++)
        put_result(&telling, r);
    if (odds->joined_count > 0 && odds->joint.case_count == 1)
        put_together(&telling);
    json_end_array(json);
    return true;
}

static bool answer_with_table(Request *request, OddsQuery *asked)
{
    const ChanceTable *table = odds_query_tabulate(asked, true);
    if (table == NULL)
        return false;
    const char *description = query_describe(&asked->query, true);
    Article article = {.arena = request->arena};
    article_add(&article, BLOCK_TITLE, "%s", table->title);
    article_add(&article, BLOCK_PARAGRAPH, "%s.", description);
    if (chance_table_can_be_drawn(table))
        article_chart(&article, "odds", chance_table_chart(table, description, request->arena));
    chance_table_tell(&article, table, FOR_HTML, true);
    query_tell_versions(&asked->query, &article, true);
    asked_json(request, &asked->query, query_situation(&asked->query, true));
    return answer_article_json(request, &article);
}

RequestHandler answer_odds;

bool answer_odds(Request *request)
{
    OddsQuery asked = {0};
    Query *query = &asked.query;
    const char *result = request_value(request, "result");
    const bool answered = question_open(request, query) &&
                          versions_open(&query->versions, query->order, &query->problems) &&
                          (result == NULL || odds_query_measure(&asked, result)) &&
                          (odds_query_is_one_case(&asked) && !request_says(request, "table")
                               ? answer_step_by_step(request, &asked)
                               : answer_with_table(request, &asked));
    return question_close(request, query, answered);
}
