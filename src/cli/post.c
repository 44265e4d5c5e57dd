#include "cli/post.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/overwrite.h"
#include "rules/load/node.h"
#include "system/file_access.h"
#include "system/output.h"
#include "write/article_html.h"
#include "write/finding.h"
#include "write/image.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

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

const char *post_rules_nickname(const char *typed, Arena *arena)
{
    const char *name = filename_of(typed);
    const char *ending = strstr(name, ".xml");
    return ending != NULL && ending > name ? arena_copy(arena, name, (size_t)(ending - name))
                                           : name;
}

const char *post_rules_title(const Rules *rules, const char *typed, Arena *arena)
{
    const char *nickname = post_rules_nickname(typed, arena);
    if (rules->title == NULL || node_get(rules->tree, MARK_BASE) == NULL)
        return rules->title != NULL ? rules->title : nickname;
    return arena_format(arena, "%s (house rules: %s)", rules->title, nickname);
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

static const char *address_of(const char *path, Arena *arena)
{
    return image_address(arena_format(arena, "./%s", filename_of(path)), arena) + strlen("./");
}

/* Empty if it is no ordinary file, or is far longer than a post or a chart. */
static Text read_whole(const char *path, Arena *arena)
{
    enum { LONGEST = 16 << 20 };
    Text text = text_new(arena);
    const FileInfo info = file_info(path);
    FILE *file = info.kind == FILE_ORDINARY && info.size <= LONGEST ? fopen(path, "rb") : NULL;
    if (file == NULL)
        return text;
    char piece[BUFSIZ];
    for (size_t length = sizeof piece; length == sizeof piece;) {
        length = fread(piece, 1, sizeof piece, file);
        text_add_bytes(&text, piece, length);
    }
    fclose(file);
    return text;
}

/* Does the file have this address, as a fragment or Markdown gives a picture's? */
static bool shows(const char *post, const char *address)
{
    Arena arena = {0};
    const Text text = read_whole(post, &arena);
    const bool found =
        strstr(text_string(&text), arena_format(&arena, "\"%s\"", address)) != NULL ||
        strstr(text_string(&text), arena_format(&arena, "(%s)", address)) != NULL;
    arena_free(&arena);
    return found;
}

/* It may if another post in its folder shows it. A post that went to a pipe or another folder
 * leaves no trace, so one that goes there now cannot tell its own earlier picture from any other.
 */
static bool may_belong_to_another(const Call *call, const char *picture)
{
    const char *output = output_file(call);
    const FileInfo own =
        output != NULL ? file_info(output) : file_info_of_descriptor(STDOUT_FILENO);
    DIR *folder = opendir(filename_beside(picture, ".", call->arena));
    if (folder == NULL)
        return true;
    const char *address = address_of(picture, call->arena);
    bool is_here = output != NULL;
    bool is_shown = false;
    for (const struct dirent *entry = NULL; !is_shown && (entry = readdir(folder)) != NULL;) {
        const char *path = filename_beside(picture, entry->d_name, call->arena);
        const char *ending = strrchr(entry->d_name, '.');
        if (file_is_same(file_info(path), own))
            is_here = true;
        else if (ending == NULL || name_equal(ending, ".txt") ||
                 form_called(ending, FORM_TEXT) != FORM_TEXT)
            is_shown = shows(path, address);
    }
    closedir(folder);
    return is_shown || !is_here;
}

static bool is_taken(Call *call, const char *path, const ChartImage *image)
{
    if (file_info(path).kind != FILE_ORDINARY)
        return false;
    if (overwrite_loss(call, path) != NULL)
        return true;
    const Text old = read_whole(path, call->arena);
    const bool is_same =
        old.length == image->length && memcmp(text_string(&old), image->bytes, old.length) == 0;
    return !is_same && may_belong_to_another(call, path);
}

/* A blog's column is narrow, and a picture shrunk to fit it could not be read. */
static bool draw_to_file(Figure *figure, Call *call, Diagnostics *problems)
{
    Chart chart = figure->chart;
    chart.narrow = true;
    ChartImage image;
    if (!chart_draw(&chart, &(ChartOptions){.format = CHART_PNG}, call->arena, &image, problems))
        return false;
    /* The user did not choose these names, so one that is taken gives way to "post-luck-2.png". */
    const char *stem = arena_format(call->arena, "%s-%s", post_picture_stem(call), figure->name);
    const char *path = arena_format(call->arena, "%s.png", stem);
    for (size_t number = 2; is_taken(call, path, &image); number++)
        path = arena_format(call->arena, "%s-%zu.png", stem, number);
    if (!output_save(path, image.bytes, image.length, problems))
        return false;
    figure->address = address_of(path, call->arena);
    figure->width = image.width + image.width / 4; /* its words are then as large as a blog's */
    writer_line(call->err, STYLE_PLAIN, "Upload this with it: %s", path);
    return true;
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

void post_draw(Call *call, const Article *article, OutputForm form)
{
    Diagnostics problems = {.arena = call->arena};
    for (size_t i = 0; i < article->count && form_is_post(form); i++) {
        Figure *figure = article->blocks[i].figure;
        if (figure == NULL || (form == FORM_PAGE ? draw_for_page(figure, call->arena, &problems)
                                                 : draw_to_file(figure, call, &problems)))
            continue;
        problems.last->severity = SEVERITY_WARNING;
        diagnostics_note(&problems, "it is written with its tables, but lacks charts");
        findings_write(call->err, &problems);
        return;
    }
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
