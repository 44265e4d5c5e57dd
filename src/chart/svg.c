#include "chart/svg.h"

#include "base/memory.h"
#include "base/text.h"
#include "chart/label_text.h"

#include <stdbool.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *after(const char *text, const char *end)
{
    const char *found = strstr(text, end);
    return found != NULL ? found + strlen(end) : text + strlen(text);
}

static void add_escaped(Text *svg, const char *text)
{
    for (const char *at = label_clean(svg->arena, text); *at != '\0'; at++) {
        if (strchr("<>&\"'", *at) != NULL)
            text_format(svg, "&#%d;", *at);
        else
            text_add_bytes(svg, at, 1);
    }
}

static size_t id_opening_length(const char *text)
{
    static const char *const openings[] = {" id=\"", " id='", "href=\"#", "href='#", "url(#"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (*text == *openings[i] && starts_with(text, openings[i]))
            return strlen(openings[i]);
    return 0;
}

/* Only tags are touched: a user's text is always between them. */
static const char *add_tag(Text *svg, const char *tag, const char *id)
{
    const char *end = after(tag, ">");
    while (tag < end) {
        size_t opening = id != NULL ? id_opening_length(tag) : 0;
        size_t length = opening > 0 ? opening : 1;
        text_add_bytes(svg, tag, length);
        if (opening > 0) {
            add_escaped(svg, id);
            text_add(svg, "-");
        }
        tag += length;
    }
    return end;
}

const char *svg_tidy(Arena *arena, const char *svg, const char *title, const char *id)
{
    Text tidy = text_new(arena);
    const char *root = strstr(svg, "<svg");
    for (const char *at = id != NULL && root != NULL ? root : svg; *at != '\0';) {
        if (*at != '<') {
            size_t length = strcspn(at, "<");
            text_add_bytes(&tidy, at, length);
            at += length;
        } else if (starts_with(at, "<title>")) {
            at = after(at, "</title>");
        } else if (at == root && title != NULL) {
            at = add_tag(&tidy, at, id);
            text_add(&tidy, "\n<title>");
            add_escaped(&tidy, title);
            text_add(&tidy, "</title>");
        } else {
            at = add_tag(&tidy, at, id);
        }
    }
    return text_string(&tidy);
}
