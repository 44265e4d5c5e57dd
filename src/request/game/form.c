/* The forms of the rules that a game is played by, which may be in its report and in no file. */
#include "request/form/describe.h"
#include "request/game/game.h"

/* game-form game=KEY. As `form`, under the options that are in force. */
bool answer_game_form(Request *request)
{
    const OpenGame *game = game_of(request);
    if (game == NULL)
        return false;
    const State *state = table_judge(&game->table)->state;
    const size_t count = state->rules->options.count;
    ValueSet *options = ARENA_NEW(request->arena, ValueSet, count + 1);
    for (size_t i = 0; i < count; i++)
        if (state->options[i].origin == ORIGIN_STATED)
            options[i] = state->options[i].likely;
    form_put_rule_set(request->json, &(Variant){state->rules, options}, request->arena);
    return true;
}
