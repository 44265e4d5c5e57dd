#include "play/question.h"

#include "base/number.h"

#include <string.h>

const char TAKE_BACK[] = "take back";

PlayAnswer *question_offer(PlayQuestion *question, const char *word, Arena *arena)
{
    PlayAnswer *answer = APPEND(arena, question->answers, question->answer_count);
    answer->word = arena_string(arena, word);
    return answer;
}

void question_offer_values(PlayQuestion *question, const Type *type, ValueSet set, Arena *arena)
{
    set = set.unknown ? type_everything(type) : set;
    set.none = false;
    if (type->kind == TYPE_NUMBER)
        question->numbers = set;
    for (size_t i = 0; type->kind != TYPE_NUMBER && i < set_count(set); i++)
        question_offer(question, type_show(type, set_member(set, i), arena), arena);
}

const char *question_of_option(const Attribute *option, Arena *arena)
{
    return arena_format(arena, "The option %s is not set", name_spoken(arena, option->heading.id));
}

/* A whole word is not the start of another: N is not NW, nor is C1 C10. */
static PlayAnswer by_first_letters(const PlayQuestion *question, const char *start, bool is_whole,
                                   Arena *arena)
{
    PlayAnswer found = {0};
    size_t count = 0;
    for (size_t i = 0; i < question->answer_count; i++) {
        const char *word = name_fold(arena, question->answers[i].word);
        if (strcmp(word, start) == 0)
            return question->answers[i];
        if (!is_whole && strncmp(word, start, strlen(start)) == 0 && count++ == 0)
            found = question->answers[i];
    }
    return count == 1 ? found : (PlayAnswer){0};
}

PlayAnswer question_read(const PlayQuestion *question, const char *text, Arena *arena)
{
    const char *start = name_fold(arena, text);
    if (text[strspn(text, " \t")] == '\0')
        return (PlayAnswer){.word = question->usual};
    int number = 0;
    const bool is_number = number_parse(text, &number);
    if (is_number && value_is_plain(number) && set_has(question->numbers, number))
        return (PlayAnswer){.word = arena_format(arena, "%d", number)};
    if (is_number && question->kind == ASK_CELL && number > 0 &&
        (size_t)number <= question->answer_count)
        return question->answers[number - 1];
    GridCell cell = {0};
    const bool is_cell = question->kind == ASK_CELL && cell_parse(text, &cell);
    if (question->any_cell && is_cell && grid_contains(&question->grid, cell))
        return (PlayAnswer){.word = arena_string(arena, cell_name(cell).text)};
    Direction facing = DIRECTION_N;
    const bool is_facing = question->kind == ASK_FACING && direction_parse(text, &facing);
    if (is_facing)
        start = name_fold(arena, direction_name(facing));
    return *start != '\0' ? by_first_letters(question, start, is_cell || is_facing, arena)
                          : (PlayAnswer){0};
}
