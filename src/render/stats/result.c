/* Who won one game. Only the writer or the rule set can give a victory. */
#include "base/english.h"
#include "base/text.h"
#include "render/stats.h"

static const char *tell_defeats(const Stats *stats, Arena *arena)
{
    Text text = text_new(arena);
    bool is_inferred = false;
    for (size_t s = 0; s < stats->sides.count; s++) {
        const SideStats *side = stats_side_at(stats, s);
        if (side->defeat.state == NULL)
            continue;
        is_inferred |= side->defeat.is_inferred;
        text_separate(&text, ", and ");
        text_format(&text, "%s %s %s", english_side(side->name, arena),
                    english_side_is_plural(side->name) ? "were" : "was", side->defeat.state);
        if (side->defeat.turn > 0)
            text_format(&text, " in turn %d", side->defeat.turn);
    }
    if (is_inferred && stats->decided_by == DECIDED_BY_RULES)
        text_add(&text, ". That is taken as defeat, since the report names no winner");
    return text.length > 0 ? english_sentence(text_string(&text), arena) : "";
}

static const char *about(const SideStats *side, const char *words, Arena *arena)
{
    return capitalised(arena_format(arena, "%s %s", english_side(side->name, arena), words), arena);
}

ToldResult stats_result(const Stats *stats, Arena *arena)
{
    const char *defeats = tell_defeats(stats, arena);
    if (stats->winner != NULL)
        return (ToldResult){stats->winner, about(stats->winner, "won", arena), defeats};
    if (stats->decided_by != DECIDED_BY_NOTHING)
        return (ToldResult){NULL, "Neither side won", defeats};

    const SideStats *rivals[2];
    if (!stats_rivals(stats, rivals) || stats->orders == 0)
        return (ToldResult){NULL, "No result is recorded", defeats};
    const SideStats *better = stats_better_off(stats);
    return (ToldResult){
        better,
        better != NULL ? about(better, "came off better", arena) : "Neither side came off better",
        arena_format(arena, "%s%s%s", defeats, *defeats != '\0' ? " " : "",
                     stats->excerpts > 0 ? "This is only an excerpt, and it names no winner."
                                         : "The report names no winner.")};
}
