/* The typed lines `odds` and `fight`. */
#include "dialogue/task.h"
#include "play/forecast.h"
#include "render/describe.h"
#include "render/fight.h"
#include "render/odds.h"

/* In notes, an order is weighed only as things stand. */
static Prospect prospect_of(const Task *task, const TriedOrder *tried)
{
    return task->runner->table.asks
               ? prospect_on_contact(tried->before, tried->attempt, task->arena)
               : (Prospect){.before = *tried->before, .judged = tried->judged};
}

static void tell_heading(Task *task, const char *start, const Prospect *prospect,
                         const XmlTag *written)
{
    const JudgedOrder *judged = prospect->judged;
    writer_line(&task->out, STYLE_BOLD, "%s %s", start,
                tell_order(prospect->before.state, judged, written, "->", task->arena).headline);
    if (prospect->moves)
        writer_line(&task->out, STYLE_NOTE, "As it would stand on contact, with %s in %s.",
                    judged->participants.parties[0].units[0]->name, cell_name(prospect->cell).text);
    else if (prospect->is_later)
        writer_line(&task->out, STYLE_NOTE, "As it would stand in a later turn.");
}

bool tell_odds(void *context, const TriedOrder *tried)
{
    Task *task = context;
    const Prospect prospect = prospect_of(task, tried);
    const Odds *odds = forecast_odds(&prospect.before, prospect.judged, &task->problems);
    if (odds == NULL)
        return false;
    tell_heading(task, "Odds of", &prospect, tried->written);
    odds_write(&task->out, odds, task->arena);
    return false;
}

bool tell_fight(void *context, const TriedOrder *tried)
{
    Task *task = context;
    const Prospect prospect = prospect_of(task, tried);
    Bout *bout = NULL;
    const Fights *fights = forecast_fight(&prospect, &bout, &task->problems);
    if (fights != NULL) {
        Article article = {.arena = task->arena};
        tell_heading(task, "To the finish,", &prospect, tried->written);
        if (fights->by.count == 0)
            fight_tell(&article, fights, "");
        else
            fights_table_tell(&article, fights_table(fights, task->arena), "", FOR_TERMINAL);
        article_write_text(&article, &task->out);
    }
    if (fights == NULL && bout != NULL && task->runner->table.asks)
        task->lacking =
            forecast_question(prospect.before.state->rules, task->problems.last, task->arena);
    /* The engine's advice is for the command line. */
    if (fights == NULL && bout != NULL && task->problems.last->note_count > 0) {
        task->problems.last->note_count = 0;
        diagnostics_note(
            &task->problems,
            "set an option with the line option NAME=VALUE, or add a fact to this line");
    }
    bout_close(bout);
    return false;
}
