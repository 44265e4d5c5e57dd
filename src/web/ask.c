#include "web/ask.h"

#include "base/memory.h"
#include "request/request.h"

#include <stdlib.h>
#include <string.h>

void web_ask(const char *words, size_t count)
{
    static Session *session; /* lasts as long as the instance */
    if (session == NULL) {
        memory_serve_gmp();
        xml_prepare();
        session = session_new();
    }
    const char **list = memory_new(count, sizeof *list);
    for (size_t i = 0; i < count; words += strlen(words) + 1)
        list[i++] = words;
    request_answer(session, list, count, &(Writer){.file = stdout});
    if (fflush(stdout) != 0)
        memory_exhausted();
    free((void *)list);
}
