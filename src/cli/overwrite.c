/* A file is judged by what is in it, since it need not be among the call's inputs: the shell turns
 * `stats -o *.xml` into `stats -o a.xml b.xml`. */
#include "cli/overwrite.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/text.h"
#include "chart/png.h"
#include "cli/reports.h"
#include "rules/load/load.h"
#include "rules/load/node.h"
#include "sheet/rule_set.h"
#include "system/output.h"
#include "write/html.h"
#include "xml/preview.h"

#include <string.h>

void overwrite_keep_picture(Call *call, const char *address, const char *beside)
{
    const FileInfo picture = file_info(filename_beside(beside, address, call->arena));
    if (picture.kind != FILE_MISSING)
        *APPEND(call->arena, call->pictures, call->picture_count) = picture;
}

typedef struct {
    Call *call;
    const char *report;
} PictureSearch;

static bool keep_picture_of_note(void *context, const XmlRawTag *tag)
{
    const PictureSearch *search = context;
    if (!name_equal(tag->name, "note"))
        return true;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlRawAttribute *given = &tag->attributes[i];
        if (name_equal(given->name, "image"))
            overwrite_keep_picture(search->call,
                                   arena_copy(search->call->arena, given->value, given->length),
                                   search->report);
    }
    return true;
}

/* Reading a pipe would use up what is in it. */
static void keep_pictures_of(Call *call, const char *report)
{
    if (report != NULL && strcmp(report, "-") != 0 && file_info(report).kind == FILE_ORDINARY)
        file_read_tags(&(XmlInput){.path = report, .root = "report"}, keep_picture_of_note,
                       &(PictureSearch){call, report});
}

static bool is_called_like_a_picture(const char *path)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < COUNT_OF(endings); i++)
        if (name_equal(ending, endings[i]))
            return true;
    return false;
}

static bool is_named_picture(Call *call, const char *path)
{
    /* The search reads every report once more, so it waits until there is a reason. */
    if (!call->pictures_sought && (is_called_like_a_picture(path) ||
                                   is_called_like_a_picture(output_target(path, call->arena)))) {
        call->pictures_sought = true;
        const ReportFiles reports = reports_find(call);
        for (size_t i = 0; i < reports.count; i++)
            keep_pictures_of(call, reports.files[i].path);
        keep_pictures_of(call, call_flag(call, "report"));
    }
    const FileInfo file = file_info(path);
    for (size_t i = 0; i < call->picture_count; i++)
        if (file_is_same(call->pictures[i], file))
            return true;
    return false;
}

/* gnuplot's PNGs come from cairo, which puts a background colour and nothing else between the
 * header and the pixels, unlike a camera, a phone or an editor. A map has our mark. */
static bool is_our_png(const char *path)
{
    enum { SECOND_CHUNK_NAME = 37, THIRD_CHUNK_NAME = 55, NAME_LENGTH = 4 };
    char head[PNG_HEADER_LENGTH + sizeof PNG_OUR_MARK];
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    const bool whole = fread(head, sizeof head, 1, file) == 1;
    fclose(file);
    if (whole && memcmp(head + PNG_HEADER_LENGTH, PNG_OUR_MARK, sizeof PNG_OUR_MARK - 1) == 0)
        return true;
    return whole && memcmp(head + SECOND_CHUNK_NAME, "bKGD", NAME_LENGTH) == 0 &&
           memcmp(head + THIRD_CHUNK_NAME, "IDAT", NAME_LENGTH) == 0;
}

/* Every output is plain text, or one of our pictures. */
static bool may_be_an_output(const char *path, const XmlPreview *file)
{
    if (file->gzipped || file->refusal != NULL)
        return is_our_png(path);
    return !xml_preview_starts_with(file, "svg") ||
           strstr(file->text.at, "gnuplot_canvas") != NULL ||
           strncmp(file->text.at, SVG_OUR_MARK, strlen(SVG_OUR_MARK)) == 0;
}

/* `rules --source` copies a built-in rule set as its author laid it out, which may differ from one
 * release to the next. Any other it lays out itself, and would lay out the same way again. */
static bool is_earlier_source(const char *path, const XmlPreview *file, Arena *arena)
{
    const XmlNode *root = xml_tree_read(&(XmlInput){.path = path, .root = "rules"}, arena,
                                        &(Diagnostics){.arena = arena});
    if (root == NULL || file->gzipped || node_get(root, "extends") != NULL)
        return false;
    for (const XmlNode *child = root->first_child; child != NULL; child = child->next)
        if (node_is(child, "include"))
            return false;
    const char *builtin = NULL;
    for (size_t i = 0; (builtin = rules_builtin_name(i, arena)) != NULL; i++)
        if (strcmp(builtin, node_id(root)) == 0)
            return true;
    Text again = text_new(arena);
    Writer writer = writer_into(&again);
    rule_set_source(&(Rules){.tree = root}, &writer);
    return strncmp(text_string(&again), file->text.at, scan_left(file->text)) == 0;
}

/* As Markdown, a fragment or a page, just as umpire starts each. */
static bool is_post_of_audit(const XmlPreview *file)
{
    static const char *const starts[] = {"# " AUDIT_TITLE, "<div>\n<h2>" AUDIT_TITLE,
                                         HTML_UP_TO_TITLE AUDIT_TITLE};
    for (size_t i = 0; i < COUNT_OF(starts) && !file->gzipped; i++)
        if (scan_left(file->text) >= strlen(starts[i]) &&
            memcmp(file->text.at, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static const char *loss_by_contents(const Call *call, const char *path, Arena *arena)
{
    const XmlPreview file = xml_preview(path, arena);
    if (xml_preview_holds(&file, "report"))
        return "a report";
    if (xml_preview_holds(&file, "rules") && !is_post_of_audit(&file))
        return call_flag(call, "source") != NULL && is_earlier_source(path, &file, arena)
                   ? NULL
                   : "a rule set";
    return may_be_an_output(path, &file) ? NULL : "a file that umpire did not write";
}

const char *overwrite_loss(Call *call, const char *path)
{
    if (path == NULL || strcmp(path, "-") == 0 || file_info(path).kind != FILE_ORDINARY)
        return NULL;
    if (is_named_picture(call, path))
        return "a picture that a report names";
    Arena arena = {0};
    const char *loss = loss_by_contents(call, path, &arena);
    arena_free(&arena);
    return loss;
}

bool overwrite_allowed(Call *call, const char *path, Diagnostics *problems)
{
    const char *loss = overwrite_loss(call, path);
    if (loss == NULL)
        return true;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                    "writing to \"%s\" would replace %s", path, loss);
    diagnostics_note(problems, "write somewhere else, or move that file away first");
    return false;
}
