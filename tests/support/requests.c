/* Answers the page's requests natively, for asking.py. Each comes on standard input as its number
 * of words and then the words, all ending in NUL. */
#include "base/memory.h"
#include "request/request.h"

#include <stdlib.h>

/* NULL at the end of the input. */
static const char *read_word(Arena *arena)
{
    char *word = NULL;
    size_t capacity = 0;
    const char *copy =
        getdelim(&word, &capacity, '\0', stdin) > 0 ? arena_string(arena, word) : NULL;
    free(word);
    return copy;
}

int main(void)
{
    memory_serve_gmp();
    xml_prepare();
    Session *session = session_new();
    Arena arena = {0};
    for (const char *word; (word = read_word(&arena)) != NULL; arena_reset(&arena)) {
        const size_t wanted = (size_t)strtoull(word, NULL, 10);
        const char **words = NULL;
        size_t count = 0;
        while (count < wanted && (word = read_word(&arena)) != NULL)
            *APPEND(&arena, words, count) = word;
        request_answer(session, words, count, &(Writer){.file = stdout});
        (void)fflush(stdout);
    }
    arena_free(&arena);
    session_free(session);
    return 0;
}
