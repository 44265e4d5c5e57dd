/* umpire odds: exact chances for one situation, or a table of them. */
#include "render/odds.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/query.h"
#include "render/query/odds.h"

typedef struct {
    Call *call;
    OutputForm form;
    OddsQuery asked;
    Odds **odds; /* for JSON, of each version */
} OddsRequest;

static bool read_measure(OddsRequest *request)
{
    const Call *call = request->call;
    const char *results = query_list(call, "result");
    if (results == NULL)
        return true;
    XmlAttribute *settings = NULL;
    size_t count = 0;
    for (const char *rest = results; rest != NULL;) {
        const XmlAttribute setting = call_setting(call, text_take_piece(&rest, ',', call->arena));
        *APPEND(call->arena, settings, count) = setting;
    }
    call_warn_of_settings(call, "--result ", settings, count,
                          "For every value of a result, type its name alone");
    return odds_query_measure(&request->asked, results);
}

static const ChanceTable *tabulate(OddsRequest *request)
{
    return odds_query_tabulate(&request->asked, form_is_post(request->form));
}

/* `table` is NULL if it has yet to be worked out. */
static bool draw(OddsRequest *request, const ChanceTable *table)
{
    Query *query = &request->asked.query;
    if (call_flag(request->call, "chart") == NULL)
        return true;
    table = table != NULL ? table : tabulate(request);
    if (table == NULL)
        return false;
    const Chart chart =
        chance_table_chart(table, query_describe(query, false), request->call->arena);
    return query_draw(query, request->call, &chart);
}

static bool work_out_cases(void *context, size_t index, Diagnostics *problems)
{
    OddsRequest *request = context;
    const Version *version = &request->asked.query.versions.items[index];
    /* Scripts may read any result from the JSON. */
    request->odds[index] = odds_query_work_out(&request->asked, index, true, problems);
    return request->odds[index] != NULL &&
           odds_align(version->cache, request->odds[index], version->by, problems);
}

/* A version under which the order is illegal has no lines, like any other illegal case. */
static bool answer_in_json(OddsRequest *request)
{
    Query *query = &request->asked.query;
    request->odds = ARENA_NEW(request->call->arena, Odds *, query->versions.count);
    if (!versions_ask(&query->versions, work_out_cases, request, &query->problems) ||
        !draw(request, NULL))
        return false;
    for (size_t v = 0; v < query->versions.count; v++)
        if (query->versions.items[v].illegal == NULL)
            odds_json(request->call->out, request->odds[v], query_version_name(query, v));
    return true;
}

static void show_table(const OddsRequest *request, const ChanceTable *table)
{
    const Query *query = &request->asked.query;
    Call *call = request->call;
    const bool is_post = form_is_post(request->form);
    const char *description = query_describe(query, is_post);
    Article article = query_article(call, request->form, table->title, description);
    chance_table_tell(&article, table, query_medium(request->form), true);
    query_tell_versions(query, &article, is_post);
    /* Released scripts take a Markdown table from standard output, and expect no file with it. */
    if (is_post && chance_table_can_be_drawn(table) &&
        (request->form != FORM_MARKDOWN || post_has_file(call)))
        article_chart(&article, "odds", chance_table_chart(table, description, call->arena));
    post_write(call, &article, request->form);
}

/* Every result of one case with its working, as against a table. */
static bool answer_in_full(OddsRequest *request)
{
    const Call *call = request->call;
    const Odds *odds =
        odds_query_work_out(&request->asked, 0, false, &request->asked.query.problems);
    if (odds == NULL || !draw(request, NULL))
        return false;
    writer_wrap(call->out, STYLE_PLAIN, query_describe(&request->asked.query, false), 0, 2);
    odds_write(call->out, odds, call->arena);
    return true;
}

static bool answer(OddsRequest *request)
{
    Query *query = &request->asked.query;
    if (request->form == FORM_JSON)
        return answer_in_json(request);
    const bool is_one_case = odds_query_is_one_case(&request->asked);
    if (request->form == FORM_TEXT && is_one_case)
        return answer_in_full(request);
    const ChanceTable *table = tabulate(request);
    /* An order with no table still has an answer in words, and the name of a file is no reason to
     * refuse it. */
    if (table == NULL && is_one_case && call_flag(request->call, "format") == NULL &&
        request->form != FORM_FRAGMENT) {
        query->problems = (Diagnostics){.arena = request->call->arena};
        return answer_in_full(request);
    }
    if (table == NULL || !draw(request, table))
        return false;
    if (request->form == FORM_CSV)
        chance_table_csv(request->call->out, table, request->call->arena);
    else
        show_table(request, table);
    return true;
}

static Status run(Call *call)
{
    OddsRequest request = {.call = call, .form = post_form(call, FORM_TEXT)};
    const bool answered = query_open(&request.asked.query, call) &&
                          versions_open(&request.asked.query.versions, call->arguments[1],
                                        &request.asked.query.problems) &&
                          read_measure(&request) && answer(&request);
    return query_close(&request.asked.query, call, answered);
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
