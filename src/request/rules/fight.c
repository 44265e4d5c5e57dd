/* fight: a question, with [turns=yes] [rounds=N]. */
#include "render/query/fight.h"
#include "request/rules/question.h"

#include <inttypes.h>

static bool read_rounds(Request *request, size_t *rounds)
{
    const char *text = request_value(request, "rounds");
    if (text == NULL)
        return true;
    char *end = NULL;
    const uintmax_t number = strtoumax(text, &end, 10);
    if (*end != '\0' || number < 1 || number > MOST_FIGHT_ROUNDS)
        return request_refuse(request, "the limit of rounds must be from 1 to %d",
                              MOST_FIGHT_ROUNDS);
    *rounds = (size_t)number;
    return true;
}

static bool tell(Request *request, const FightQuery *fight)
{
    const char *description = fight_query_describe(fight, true);
    Article article = {.arena = request->arena};
    article_add(&article, BLOCK_TITLE, "A fight to the finish");
    article_add(&article, BLOCK_PARAGRAPH, "%s.", description);
    fight_query_tell(fight, &article, FOR_HTML);
    asked_json(
        request, &fight->query,
        fight_describe(&fight->limits, query_situation(&fight->query, true), request->arena));
    return answer_article_json(request, &article);
}

RequestHandler answer_fight;

bool answer_fight(Request *request)
{
    FightQuery fight = {.limits.alternate = request_says(request, "turns")};
    if (!read_rounds(request, &fight.limits.rounds))
        return false;
    const bool answered =
        question_open(request, &fight.query) && fight_query_solve(&fight) && tell(request, &fight);
    fight_query_close(&fight);
    return question_close(request, &fight.query, answered);
}
