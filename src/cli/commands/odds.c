/* umpire odds: exact chances for one situation, or a table of them. */
#include "render/odds.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/query.h"

typedef struct {
    Query query;
    Quantity measure; /* of --result; its count is 0 without */
    size_t lead;      /* the first version that has that result */
    Odds **odds;      /* for JSON, of each version */
} OddsRequest;

static const OrderType *order_of(const OddsRequest *request, size_t version)
{
    return request->query.versions.items[version].situation.plan->order;
}

static bool read_measure(OddsRequest *request)
{
    Query *query = &request->query;
    const char *results = query_list(query, "result");
    if (results == NULL)
        return true;
    XmlAttribute *settings = NULL;
    size_t count = 0;
    for (const char *rest = results; rest != NULL;) {
        const XmlAttribute setting =
            call_setting(query->call, text_take_piece(&rest, ',', query->call->arena));
        *APPEND(query->call->arena, settings, count) = setting;
    }
    call_warn_of_settings(query->call, "--result ", settings, count,
                          "For every value of a result, type its name alone");
    for (; request->lead < query->versions.count; request->lead++)
        if (measure_read(&request->measure, order_of(request, request->lead), results,
                         &(Diagnostics){.arena = query->call->arena}))
            return true;
    return measure_read(&request->measure, order_of(request, 0), results, &query->problems);
}

static bool has_values(const Quantity *measure)
{
    for (size_t i = 0; i < measure->count; i++)
        if (!set_is_empty(measure->sets[i]))
            return true;
    return false;
}

static Odds *work_out(const OddsRequest *request, size_t index, Diagnostics *problems)
{
    const Version *version = &request->query.versions.items[index];
    Quantity own;
    if (!measure_translate(&own, order_of(request, index), &request->measure,
                           order_of(request, request->lead), problems->arena))
        own = (Quantity){0};
    const OddsQuestion question = {.plan = version->situation.plan,
                                   .givens = version->situation.givens,
                                   .together = own.results,
                                   .together_count = own.count,
                                   /* Scripts may read any result from the JSON. */
                                   .only_together =
                                       request->query.form != FORM_JSON && own.count > 0};
    return odds_work_out(version->cache, &question, problems);
}

/* With no facts to go by, a post has every result, as a table side by side does; but if some are
 * too large to work out, it makes do with one. */
static const ChanceTable *tabulate(OddsRequest *request)
{
    Query *query = &request->query;
    Versions *versions = &query->versions;
    if (versions->count > 1)
        return odds_side_by_side(versions, request->lead, request->measure, &query->problems);
    const ChanceTable *all = NULL;
    if (form_is_post(query->form) && versions->by_count == 0)
        all = odds_side_by_side(versions, 0, request->measure,
                                &(Diagnostics){.arena = query->call->arena});
    return all != NULL ? all : odds_tabulate(versions->items, request->measure, &query->problems);
}

/* `table` is NULL if it has yet to be worked out. */
static bool draw(OddsRequest *request, const ChanceTable *table)
{
    Query *query = &request->query;
    if (call_flag(query->call, "chart") == NULL)
        return true;
    table = table != NULL ? table : tabulate(request);
    if (table == NULL)
        return false;
    const Chart chart = chance_table_chart(table, query_describe(query, false), query->call->arena);
    return query_draw(query, &chart);
}

static bool work_out_cases(void *context, size_t index, Diagnostics *problems)
{
    OddsRequest *request = context;
    const Version *version = &request->query.versions.items[index];
    request->odds[index] = work_out(request, index, problems);
    return request->odds[index] != NULL &&
           odds_align(version->cache, request->odds[index], version->by, problems);
}

/* A version under which the order is illegal has no lines, like any other illegal case. */
static bool answer_in_json(OddsRequest *request)
{
    Query *query = &request->query;
    request->odds = ARENA_NEW(query->call->arena, Odds *, query->versions.count);
    if (!versions_ask(&query->versions, work_out_cases, request, &query->problems) ||
        !draw(request, NULL))
        return false;
    for (size_t v = 0; v < query->versions.count; v++)
        if (query->versions.items[v].illegal == NULL)
            odds_json(query->call->out, request->odds[v], query_version_name(query, v));
    return true;
}

static bool has_anything_to_draw(const ChanceTable *table)
{
    for (size_t r = 0; r < table->row_count; r++)
        for (size_t c = 0; c < table->measure_count * table->version_count; c++)
            if (cell_is_settled(&table->rows[r].cells[c]))
                return true;
    return false;
}

static void show_table(const Query *query, const ChanceTable *table)
{
    Call *call = query->call;
    const bool is_post = form_is_post(query->form);
    const char *description = query_describe(query, is_post);
    Article article = query_article(query, table->title, description);
    chance_table_tell(&article, table, query_medium(query), true);
    query_tell_versions(query, &article, is_post);
    /* Released scripts take a Markdown table from standard output, and expect no file with it. */
    if (is_post && has_anything_to_draw(table) &&
        (query->form != FORM_MARKDOWN || post_has_file(call)))
        article_chart(&article, "odds", chance_table_chart(table, description, call->arena));
    post_write(call, &article, query->form);
}

/* Every result of one case with its working, as against a table. */
static bool answer_in_full(OddsRequest *request)
{
    const Call *call = request->query.call;
    const Odds *odds = work_out(request, 0, &request->query.problems);
    if (odds == NULL || !draw(request, NULL))
        return false;
    writer_wrap(call->out, STYLE_PLAIN, query_describe(&request->query, false), 0, 2);
    odds_write(call->out, odds, call->arena);
    return true;
}

static bool answer(OddsRequest *request)
{
    Query *query = &request->query;
    if (query->form == FORM_JSON)
        return answer_in_json(request);
    const bool is_one_case = query->versions.count == 1 && query->versions.by_count == 0 &&
                             !has_values(&request->measure);
    if (query->form == FORM_TEXT && is_one_case)
        return answer_in_full(request);
    const ChanceTable *table = tabulate(request);
    /* An order with no table still has an answer in words, and the name of a file is no reason to
     * refuse it. */
    if (table == NULL && is_one_case && call_flag(query->call, "format") == NULL &&
        query->form != FORM_FRAGMENT) {
        query->problems = (Diagnostics){.arena = query->call->arena};
        return answer_in_full(request);
    }
    if (table == NULL || !draw(request, table))
        return false;
    if (query->form == FORM_CSV)
        chance_table_csv(query->call->out, table, query->call->arena);
    else
        show_table(query, table);
    return true;
}

static Status run(Call *call)
{
    OddsRequest request = {0};
    const bool answered =
        query_open(&request.query, call) &&
        versions_open(&request.query.versions, call->arguments[1], &request.query.problems) &&
        read_measure(&request) && answer(&request);
    return query_close(&request.query, answered);
}

static const Flag FLAGS[] = {
    {.name = "result",
     .value = "NAME[=VALUE],...",
     .help = "What to tabulate or draw; several are taken together",
     .repeats = true},
    QUERY_FLAGS,
};

const Command odds_command = {
    .name = "odds",
    .usage = "RULES ORDER [FACT=VALUE...]",
    .summary = "Give the exact chances of an order",
    .description =
        "Gives the chance of every result, with the modifiers that apply and the scores needed. "
        "Facts are written as in a report, and the rest keep their defaults. A value may be a "
        "range such as 1-3, or ? for any.",
    .examples = "umpire odds club.xml attack unit.size=3\n"
                "umpire odds club.xml attack --by unit.size,target.size --chart odds.svg\n"
                "umpire odds club.xml attack --by unit.size --against house.xml -o post.md",
    .least_arguments = 2,
    .most_arguments = ANY_NUMBER,
    .missing = "a rule set and one of its orders, which \"umpire rules\" lists",
    .shared = TAKES_OPTION | TAKES_FRAGMENT | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
