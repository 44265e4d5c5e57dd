/* An article's figures are drawn one at a time, just before it is written. gnuplot draws a chart.
 * A map draws itself as SVG, which chart/png.h converts. post_files.c names the files, and photos.c
 * decides what becomes of the writer's photos. */
#include "cli/post.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "chart/png.h"
#include "cli/overwrite.h"
#include "cli/post_files.h"
#include "write/article_html.h"
#include "write/finding.h"
#include "write/post_figure.h"

#include <string.h>

static const struct {
    const char *word; /* a value of --format, or the ending of a file's name */
    OutputForm form;
} FORMS[] = {{"text", FORM_TEXT}, {"json", FORM_JSON},         {"csv", FORM_CSV},
             {"html", FORM_PAGE}, {"markdown", FORM_MARKDOWN}, {".html", FORM_PAGE},
             {".htm", FORM_PAGE}, {".md", FORM_MARKDOWN},      {".markdown", FORM_MARKDOWN}};

static OutputForm form_called(const char *word, OutputForm otherwise)
{
    for (size_t i = 0; word != NULL && i < COUNT_OF(FORMS); i++)
        if (name_equal(word, FORMS[i].word))
            return FORMS[i].form;
    return otherwise;
}

bool post_has_ending(const char *ending)
{
    return form_called(ending, FORM_TEXT) != FORM_TEXT;
}

OutputForm post_form(const Call *call, OutputForm usual)
{
    const char *format = call_flag(call, "format");
    const char *output = call_flag(call, "output");
    if (call_flag(call, "fragment") == NULL)
        return form_called(format != NULL || output == NULL ? format : strrchr(output, '.'), usual);
    const OutputForm form = form_called(format, FORM_PAGE);
    if (form == FORM_PAGE)
        return FORM_FRAGMENT;
    call_warn_overruled(call, "--fragment", arena_format(call->arena, "--format %s", format),
                        "A fragment is HTML");
    return form;
}

/* NULL for standard output and the like. */
static const char *output_file(const Call *call)
{
    const char *output = call_flag(call, "output");
    const bool is_file = output != NULL && strcmp(output, "-") != 0 &&
                         strncmp(output, "/dev/", strlen("/dev/")) != 0;
    return is_file ? output : NULL;
}

bool post_has_file(const Call *call)
{
    return output_file(call) != NULL;
}

const char *post_picture_stem(const Call *call)
{
    const char *path = output_file(call) ? output_file(call) : filename_of(call->arguments[0]);
    if (strcmp(path, "-") == 0)
        return call->command->name;
    const char *dot = strrchr(filename_of(path), '.');
    return arena_copy(call->arena, path, dot != NULL ? (size_t)(dot - path) : strlen(path));
}

static bool draw_to_file(Figure *figure, PostFiles *files, Diagnostics *problems)
{
    ChartImage image;
    if (!post_figure_chart(figure, CHART_PNG, files->call->arena, &image, problems))
        return false;
    figure->address =
        post_files_save(files, figure->name, "png", image.bytes, image.length, problems);
    return figure->address != NULL;
}

/* `has_converter` is cleared when that fails, so that it is tried and blamed just once. */
static bool map_to_file(Figure *figure, PostFiles *files, bool *has_converter,
                        Diagnostics *problems)
{
    Arena scratch = {0};
    Text svg = text_new(&scratch);
    Text png = text_new(&scratch);
    text_add(&svg, SVG_OUR_MARK "\n");
    post_figure_map(figure, &svg);
    *has_converter = *has_converter && png_from_svg(text_string(&svg),
                                                    POST_SHARPNESS * figure->width, &png, problems);
    const Text *picture = *has_converter ? &png : &svg;
    figure->address = post_files_save(files, figure->name, *has_converter ? "png" : "svg",
                                      picture->bytes, picture->length, problems);
    figure->width = *has_converter ? png_width(&png) / POST_SHARPNESS : figure->width;
    arena_free(&scratch);
    return figure->address != NULL;
}

static bool draw_for_page(Figure *figure, Arena *arena, Diagnostics *problems)
{
    const ChartOptions wide_options = {.id = arena_format(arena, "wide-%s-", figure->name)};
    const ChartOptions narrow_options = {.id = arena_format(arena, "narrow-%s-", figure->name)};
    Chart for_phones = figure->chart;
    for_phones.narrow = true;
    ChartImage wide;
    ChartImage narrow;
    if (!chart_draw(&figure->chart, &wide_options, arena, &wide, problems) ||
        !chart_draw(&for_phones, &narrow_options, arena, &narrow, problems))
        return false;
    figure->svg = wide.bytes;
    figure->narrow_svg = narrow.bytes;
    return true;
}

static void warn_of_lack(Diagnostics *problems, const char *lack)
{
    problems->last->severity = SEVERITY_WARNING;
    diagnostics_note(problems, "it is written with its tables, but lacks %s", lack);
}

void post_draw(Call *call, const Article *article, OutputForm form)
{
    Diagnostics problems = {.arena = call->arena};
    PostFiles files = {.call = call};
    bool has_charts = true;
    bool has_maps = true;
    bool has_converter = true;
    for (size_t i = 0; i < article->count && form_is_post(form); i++) {
        Figure *figure = article->blocks[i].figure;
        if (figure != NULL && figure->draw != NULL && has_maps) {
            has_maps = map_to_file(figure, &files, &has_converter, &problems);
            if (!has_maps)
                warn_of_lack(&problems, "maps");
        } else if (figure != NULL && figure->draw == NULL && has_charts) {
            has_charts = form == FORM_PAGE ? draw_for_page(figure, call->arena, &problems)
                                           : draw_to_file(figure, &files, &problems);
            if (!has_charts)
                warn_of_lack(&problems, "charts");
        }
    }
    findings_write(call->err, &problems);
}

void post_write(Call *call, const Article *article, OutputForm form)
{
    post_draw(call, article, form);
    call->out->colour = call->out->colour && form == FORM_TEXT;
    if (form == FORM_MARKDOWN)
        article_write_markdown(article, call->out);
    else if (form == FORM_FRAGMENT)
        article_write_fragment(article, call->out);
    else if (form == FORM_PAGE)
        article_write_page(article, call->out);
    else
        article_write_text(article, call->out);
}
