#include "chart/canvas.h"

#include <math.h>

enum {
    PNG_SCALE = 2, /* doubled to stay sharp on a phone */
    MOST_PARAGRAPH_LINES = 4
};

static const struct {
    bool bold;
    int size;
    const char *colour;
} PENS[] = {[PEN_PLAIN] = {false, 13, CANVAS_INK}, [PEN_TITLE] = {true, 18, CANVAS_INK},
            [PEN_QUIET] = {false, 13, "#555555"},  [PEN_SMALL] = {false, 11, CANVAS_INK},
            [PEN_BOLD] = {true, 12, "#000000"},    [PEN_REVERSED] = {true, 12, "#ffffff"},
            [PEN_UPWARD] = {false, 13, "#555555"}};

Canvas canvas_new(ChartFormat format, Arena *arena)
{
    Canvas canvas = {.arena = arena, .format = format, .is_text = format == CHART_TEXT};
    canvas.letter = canvas_either(&canvas, 7.6, 1);
    canvas.line = canvas_either(&canvas, 17, 1);
    canvas.margin = canvas_either(&canvas, 18, 0);
    canvas.width = canvas_either(&canvas, 760, 79);
    canvas.y = canvas_either(&canvas, 14, 0);
    canvas.settings = canvas.data = canvas.plots = text_new(arena);
    return canvas;
}

double canvas_either(const Canvas *canvas, double pixels, double cells)
{
    return canvas->is_text ? cells : pixels;
}

char canvas_symbol(size_t colour)
{
    static const char symbols[] = "#o*x%&";
    return (char)(colour == CHART_GREY ? '=' : symbols[colour % (sizeof symbols - 1)]);
}

double canvas_text_width(const Canvas *canvas, const char *text)
{
    return canvas->letter * (double)label_width(label_clean(canvas->arena, text));
}

static const char *font_name(const Canvas *canvas, Pen pen)
{
    if (canvas->format == CHART_SVG)
        return PENS[pen].bold ? "sans-serif Bold" : "sans-serif";
    return PENS[pen].bold ? "Sans Bold" : "Sans";
}

static const char *place(const Canvas *canvas, double x, double y)
{
    if (canvas->is_text)
        return arena_format(canvas->arena, "character %.0f, H-%.0f", floor(x), floor(y) + 1);
    return arena_format(canvas->arena, "screen X(%.1f), Y(%.1f)", x, y);
}

void canvas_label(Canvas *canvas, double x, double y, Align align, Pen pen, const char *text)
{
    static const char *const alignments[] = {"left", "center", "right"};
    if (text == NULL || *text == '\0')
        return;
    if (canvas->is_text) {
        double width = canvas_text_width(canvas, text);
        x = fmax(0, x - (align == ALIGN_RIGHT    ? width
                         : align == ALIGN_CENTRE ? floor(width / 2)
                                                 : 0));
        align = ALIGN_LEFT;
    }
    text_format(&canvas->settings, "set label %s at %s %s front",
                label_quote(canvas->arena, text, canvas->format == CHART_SVG), place(canvas, x, y),
                alignments[align]);
    if (!canvas->is_text)
        text_format(&canvas->settings, " font \"%s,%d\" textcolor rgb \"%s\"%s",
                    font_name(canvas, pen), PENS[pen].size, PENS[pen].colour,
                    pen == PEN_UPWARD ? " rotate by 90" : "");
    text_add(&canvas->settings, "\n");
}

void canvas_lines(Canvas *canvas, double x, double y, Align align, Pen pen, Wrapped text)
{
    for (size_t i = 0; i < text.count; i++)
        canvas_label(canvas, x, y + ((double)i + 0.5) * canvas->line, align, pen, text.lines[i]);
}

void canvas_paragraph(Canvas *canvas, Pen pen, const char *text)
{
    double scale = pen == PEN_TITLE ? canvas_either(canvas, 1.5, 1) : 1;
    double room = (canvas->width - 2 * canvas->margin) / (canvas->letter * scale);
    Wrapped wrapped = label_wrap(canvas->arena, text, (size_t)room, MOST_PARAGRAPH_LINES);
    for (size_t i = 0; i < wrapped.count; i++) {
        canvas_label(canvas, canvas->margin, canvas->y + canvas->line * scale / 2, ALIGN_LEFT, pen,
                     wrapped.lines[i]);
        canvas->y += canvas->line * scale;
    }
}

void canvas_heading(Canvas *canvas, const Chart *chart)
{
    canvas_paragraph(canvas, PEN_TITLE, chart->title);
    canvas_paragraph(canvas, PEN_QUIET, chart->subtitle);
    canvas->y += canvas_either(canvas, 10, 1);
}

void canvas_key(Canvas *canvas, Swatch swatch, const char *colour, char symbol, const char *name)
{
    double indent = canvas_either(canvas, 28, 2);
    double room = canvas->width - 2 * canvas->margin - indent;
    Wrapped text = label_wrap(canvas->arena, name, (size_t)(room / canvas->letter), 1);
    if (text.count == 0)
        return;
    double width = indent + (double)text.width * canvas->letter;
    if (canvas->key_x > 0 && canvas->key_x + width > canvas->width - canvas->margin) {
        canvas->y += canvas_either(canvas, 20, 1);
        canvas->key_x = 0;
    }
    double x = fmax(canvas->key_x, canvas->margin);
    double y = canvas->y + canvas->line / 2;
    if (canvas->is_text)
        canvas_label(canvas, x, y, ALIGN_LEFT, PEN_PLAIN, (char[]){symbol, '\0'});
    else if (swatch == SWATCH_BOX)
        text_format(&canvas->settings,
                    "set object rectangle from %s to %s fillcolor rgb \"%s\" fillstyle solid "
                    "noborder noclip\n",
                    place(canvas, x + 6, y + 6), place(canvas, x + 22, y - 6), colour);
    else
        text_format(&canvas->settings, "set arrow from %s to %s nohead linecolor rgb \"%s\" %s\n",
                    place(canvas, x, y), place(canvas, x + 22, y), colour,
                    swatch == SWATCH_LINE ? "linewidth 2.5" : "linewidth 1.5 dashtype (8,6)");
    canvas_label(canvas, x + indent, y, ALIGN_LEFT, PEN_PLAIN, text.lines[0]);
    canvas->key_x = x + width + canvas_either(canvas, 16, 3);
}

void canvas_end_key(Canvas *canvas)
{
    if (canvas->key_x > 0)
        canvas->y += 2 * canvas->line;
    canvas->key_x = 0;
}

void canvas_area(Canvas *canvas, double left, double right, double height)
{
    canvas->area = (Area){left, right, canvas->y, canvas->y + height};
    canvas->y += height;
    text_format(&canvas->settings,
                "set lmargin at screen X(%.1f)\nset rmargin at screen X(%.1f)\n"
                "set tmargin at screen Y(%.1f)\nset bmargin at screen Y(%.1f)\n",
                left, right, canvas->area.top, canvas->area.bottom);
}

static const char *tick_text(const Canvas *canvas, const Axis *axis, double value)
{
    return axis->percent ? arena_format(canvas->arena, "%.10g%%", value * 100)
                         : arena_format(canvas->arena, "%.10g", value);
}

static int64_t first_tick(const Axis *axis)
{
    return llround(ceil(axis->low / axis->step - 1e-6));
}

static int64_t last_tick(const Axis *axis)
{
    return llround(floor(axis->high / axis->step + 1e-6));
}

void canvas_axis(Canvas *canvas, char which, const Axis *axis)
{
    text_format(&canvas->settings, "set %crange [%.10g:%.10g]\n", which, axis->low, axis->high);
    text_format(&canvas->settings, "set %ctics nomirror out scale %s textcolor rgb \"%s\" (", which,
                which == 'x' ? "0.5" : "0", CANVAS_INK);
    for (int64_t i = first_tick(axis); i <= last_tick(axis); i++) {
        double value = (double)i * axis->step;
        /* gnuplot takes a tick's text as a format, in which "%" is doubled. */
        text_format(&canvas->settings, "%s\"%s%s\" %.10g", i == first_tick(axis) ? "" : ", ",
                    tick_text(canvas, axis, value), axis->percent ? "%" : "", value);
    }
    text_add(&canvas->settings, ")\n");
}

void canvas_area_with_axis(Canvas *canvas, const Axis *axis, const char *name)
{
    double numbers = 0;
    for (int64_t i = first_tick(axis); i <= last_tick(axis); i++)
        numbers = fmax(numbers,
                       canvas_text_width(canvas, tick_text(canvas, axis, (double)i * axis->step)));
    double steps = (double)(last_tick(axis) - first_tick(axis));
    double height = canvas_either(canvas, 300, steps * ceil(14 / steps));
    double left = canvas->margin + numbers + canvas_either(canvas, 14, 2);
    if (canvas->is_text) {
        canvas_paragraph(canvas, PEN_QUIET, name);
    } else {
        Wrapped text = label_wrap(canvas->arena, name, (size_t)(height / canvas->letter), 3);
        for (size_t i = 0; i < text.count; i++)
            canvas_label(canvas, canvas->margin + ((double)i + 0.4) * canvas->line,
                         canvas->y + height / 2, ALIGN_CENTRE, PEN_UPWARD, text.lines[i]);
        left += (double)text.count * canvas->line;
        text_add(&canvas->settings, "set grid ytics\n");
    }
    canvas_area(canvas, left, canvas->width - canvas_either(canvas, 30, 4), height);
    canvas_axis(canvas, 'y', axis);
}

void canvas_caption(Canvas *canvas, const char *text)
{
    double room = (canvas->area.right - canvas->area.left) / canvas->letter;
    Wrapped wrapped = label_wrap(canvas->arena, text, (size_t)room, 2);
    canvas_lines(canvas, (canvas->area.left + canvas->area.right) / 2, canvas->y, ALIGN_CENTRE,
                 PEN_QUIET, wrapped);
    canvas->y += (double)wrapped.count * canvas->line;
}

void canvas_plot(Canvas *canvas, const char *style, ...)
{
    if (canvas->block_count > 0)
        text_add(&canvas->data, "END\n");
    text_format(&canvas->data, "$data%zu << END\n", ++canvas->block_count);
    text_separate(&canvas->plots, ", \\\n     ");
    va_list arguments;
    va_start(arguments, style);
    text_format(&canvas->plots, "$data%zu %s", canvas->block_count,
                arena_vformat(canvas->arena, style, arguments));
    va_end(arguments);
}

void canvas_row(Canvas *canvas, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        text_format(&canvas->data, "%s%.10g", i > 0 ? " " : "", numbers[i]);
    text_add(&canvas->data, "\n");
}

void canvas_dashes(Canvas *canvas, const char *colour, char symbol, const double ends[4])
{
    enum { TERMINAL_DASHES = 24 };
    if (canvas->is_text)
        canvas_plot(canvas, "with points pointtype \"%c\"", symbol);
    else
        canvas_plot(canvas, "with lines linewidth 1.5 dashtype (8,6) linecolor rgb \"%s\"", colour);
    int pieces = canvas->is_text ? TERMINAL_DASHES : 1;
    for (int i = 0; i <= pieces; i++)
        canvas_row(canvas,
                   (double[]){ends[0] + (ends[2] - ends[0]) * i / pieces,
                              ends[1] + (ends[3] - ends[1]) * i / pieces},
                   2);
}

static void add_terminal(const Canvas *canvas, Text *script)
{
    switch (canvas->format) {
    case CHART_SVG:
        text_add(script, "set terminal svg size W,H noenhanced font \"sans-serif,13\" "
                         "background \"white\"\n");
        break;
    case CHART_PNG:
        /* Cairo's font sizes are in points, 3 to 4 pixels, and its dots are smaller than SVG's. */
        text_format(script,
                    "set terminal pngcairo size %d*W,%d*H noenhanced font \"Sans,13\" "
                    "fontscale %g linewidth %d pointscale %g dashlength %d background \"white\"\n",
                    PNG_SCALE, PNG_SCALE, PNG_SCALE * 0.75, PNG_SCALE, PNG_SCALE * 1.5, PNG_SCALE);
        break;
    case CHART_TEXT:
        text_add(script, "set terminal dumb nofeed noenhanced size W,H\n"
                         "X(x) = (x + 0.5) / (W - 1)\nY(y) = (H - 0.5 - y) / (H - 1)\n");
        return;
    }
    text_add(script, "X(x) = x / W\nY(y) = 1 - y / H\n"
                     "set grid noxtics noytics back linetype 1 linecolor rgb \"#e2e2e2\"\n");
}

const char *canvas_script(Canvas *canvas)
{
    Text script = text_new(canvas->arena);
    text_format(&script, "# To draw this again: gnuplot THIS-FILE > chart.%s\n",
                chart_format_extension(canvas->format));
    text_format(&script, "set encoding utf8\nW = %.0f\nH = %.0f\n", ceil(canvas->width),
                ceil(canvas->y + canvas_either(canvas, 14, 1)));
    add_terminal(canvas, &script);
    text_add(&script, "unset key\nunset tics\nunset colorbox\nset border 0\n");
    text_add(&script, text_string(&canvas->settings));
    if (canvas->block_count == 0) { /* gnuplot draws nothing at all without some data */
        canvas_plot(canvas, "with lines");
        canvas_row(canvas, (double[]){0, -1}, 2);
    }
    text_format(&script, "%sEND\nplot %s\n", text_string(&canvas->data),
                text_string(&canvas->plots));
    return text_string(&script);
}

const char *canvas_value(const Canvas *canvas, double value, bool percent)
{
    if (!percent) {
        bool whole = !(value > floor(value)) || fabs(value) >= 100;
        return arena_format(canvas->arena, "%.*f", whole ? 0 : fabs(value) < 1 ? 2 : 1, value);
    }
    /* Rounding must not make the unlikely look impossible, nor the likely certain. */
    if (value > 0 && value < 0.01)
        return "<1%";
    if (value < 1 && value > 0.99)
        return ">99%";
    return arena_format(canvas->arena, "%.0f%%", round(value * 100));
}
