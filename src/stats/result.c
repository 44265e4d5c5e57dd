/* How the game ended, and when that was settled. */
#include "stats/counting.h"

void result_follow(GameCount *game_count, bool after_order)
{
    const Judge *judge = replay_judge(game_count->replay);
    for (size_t s = 0; s < judge->state->side_count; s++) {
        Owner *side = judge->state->sides[s];
        const Attribute *state = side_defeat(judge, side, &game_count->scratch);
        game_count->has_defeat |= state != NULL;
        if (!game_count->has_defeat)
            continue;
        Defeat *defeat = &game_count_side(game_count, side)->defeat;
        if (state == NULL)
            *defeat = (Defeat){0};
        else if (defeat->state == NULL)
            *defeat = (Defeat){name_spoken(&game_count->stats->arena, state->heading.id),
                               game_count->turn, game_count->stats->orders, after_order,
                               state->loss_is_inferred};
    }
}

void result_close_game(GameCount *game_count)
{
    result_follow(game_count, false);
    const GameResult result = game_result(replay_judge(game_count->replay), &game_count->scratch);
    game_count->stats->decided_by = result.basis;
    if (result.winner != NULL)
        game_count->stats->winner = game_count_side(game_count, result.winner);
}

static const SideStats *fewer(const SideStats *const rivals[2], int64_t first, int64_t second)
{
    return first == second ? NULL : rivals[first < second ? 0 : 1];
}

const SideStats *stats_better_off(const Stats *stats)
{
    const SideStats *rivals[2];
    if (!stats_rivals(stats, rivals))
        return NULL;
    const Strength *a = &rivals[0]->strength;
    const Strength *b = &rivals[1]->strength;
    if (!a->known || !b->known || a->lost + b->lost == 0)
        return fewer(rivals, (int64_t)rivals[0]->hits.taken, (int64_t)rivals[1]->hits.taken);
    /* To lose fewer points, but more of a smaller army, is no clear gain. */
    const SideStats *by_points = fewer(rivals, a->lost, b->lost);
    const SideStats *by_share = fewer(rivals, a->lost * b->start, b->lost * a->start);
    return by_share == NULL || by_share == by_points ? by_points : NULL;
}
