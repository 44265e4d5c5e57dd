/* Names that fit their cells. Converters do not all know textLength or paint-order, and some
 * centre narrowed text wrongly. So widths are estimated here, and the pale edge is a second copy of
 * the text. */
#include "chart/label_text.h"
#include "map/parts.h"

#include <string.h>
#include <strings.h>

static const double NARROWEST = 0.68; /* letters squeezed further than this are hard to read */

/* In ems, of bold type. */
static double letter_width(const char *letter, size_t length)
{
    if (length > 1) {
        char alone[8] = {0};
        memcpy(alone, letter, length < sizeof alone ? length : sizeof alone - 1);
        return 0.62 * (double)label_width(alone);
    }
    if (strchr(" iIjl.,:;'!|", *letter) != NULL)
        return 0.3;
    if (strchr("frt()-", *letter) != NULL)
        return 0.42;
    if (strchr("mwMW@%", *letter) != NULL)
        return 0.92;
    if (strchr("acksvxyz", *letter) != NULL)
        return 0.57;
    return *letter >= 'A' && *letter <= 'Z' ? 0.71 : 0.61;
}

static size_t letter_length(const char *text)
{
    size_t length = 1;
    while (continues_character(text[length]))
        length++;
    return length;
}

static double width_of(const char *text, const char *end)
{
    double width = 0;
    for (; text < end; text += letter_length(text))
        width += letter_width(text, letter_length(text));
    return width;
}

double lettering_width(const char *text, double size)
{
    return size * width_of(text, text + strlen(text));
}

static const char *cut_short(const char *text, double width, Arena *arena)
{
    const double room = width / NARROWEST;
    if (lettering_width(text, NAME_SIZE) <= room)
        return text;
    const char *end = text;
    for (double used = 0.4 * NAME_SIZE; *end != '\0'; end += letter_length(end)) {
        used += NAME_SIZE * letter_width(end, letter_length(end));
        if (used > room)
            break;
    }
    while (end > text && end[-1] == ' ')
        end--;
    return arena_format(arena, "%.*s%s", (int)(end - text), text, *end == ' ' ? "" : ".");
}

/* The space that parts it most evenly, or NULL. */
static const char *best_break(const char *name)
{
    const double whole = lettering_width(name, 1);
    const char *best = NULL;
    double best_wider = whole;
    double before = 0;
    for (const char *at = name; *at != '\0'; at += letter_length(at)) {
        if (*at == ' ' && fmax(before, whole - before) < best_wider) {
            best = at;
            best_wider = fmax(before, whole - before);
        }
        before += letter_width(at, letter_length(at));
    }
    return best;
}

const char *lettering_surname(const char *name, double width)
{
    while (lettering_width(name, NAME_SIZE) > width / NARROWEST && strchr(name, ' ') != NULL)
        name = strchr(name, ' ') + 1;
    return name;
}

size_t lettering_fit(const char *name, double width, size_t most_lines, const char *lines[2],
                     Arena *arena)
{
    if (strncasecmp(name, "the ", strlen("the ")) == 0)
        name += strlen("the ");
    name = label_clean(arena, name);
    const bool is_wide = lettering_width(name, NAME_SIZE) > 1.12 * width;
    const char *space = most_lines > 1 && is_wide ? best_break(name) : NULL;
    if (space == NULL) {
        lines[0] = cut_short(name, width, arena);
        return 1;
    }
    lines[0] = cut_short(arena_copy(arena, name, (size_t)(space - name)), width, arena);
    lines[1] = cut_short(space + 1, width, arena);
    return 2;
}

void draw_lettering(const char *const *lines, size_t count, MapPoint at, double width,
                    Writer *writer)
{
    double widest = 1;
    for (size_t i = 0; i < count; i++)
        widest = fmax(widest, lettering_width(lines[i], NAME_SIZE));
    writer_format(
        writer, STYLE_PLAIN,
        "<g transform=\"matrix(%.2f 0 0 1 %d %d)\" font-size=\"%d\" text-anchor=\"start\">",
        fmin(0.92, width / widest), rounded(at.x), rounded(at.y), NAME_SIZE);
    for (size_t i = 0; i < 2 * count; i++)
        html_format(writer, "<text x=\"%d\" y=\"%zu\" %s>%s</text>",
                    -rounded(lettering_width(lines[i % count], NAME_SIZE) / 2),
                    i % count * LINE_HEIGHT,
                    i < count ? "stroke='" MAP_PAPER "' stroke-width='4.5'" : "class='name'",
                    lines[i % count]);
    html_format(writer, "</g>");
}
