#include "play/house_file.h"

#include "base/file_access.h"
#include "base/filename.h"
#include "record/entry.h"
#include "rules/load/load.h"
#include "xml/document.h"
#include "xml/element_spans.h"

#include <string.h>

static const char PREFIX[] = "my-";

/* A game that is played under such a file adds to it. */
static const char *house_id(const ReportHeading *heading, Arena *arena)
{
    const char *name = filename_of(heading->rules_name);
    const char *dot = strrchr(name, '.');
    return arena_format(arena, "%s%.*s", strncmp(name, PREFIX, strlen(PREFIX)) == 0 ? "" : PREFIX,
                        (int)(dot != NULL ? (size_t)(dot - name) : strlen(name)), name);
}

const char *house_file_path(const Replay *replay, Arena *arena)
{
    const ReportHeading *heading = replay_heading(replay);
    if (heading->rules_name == NULL)
        return NULL;
    return filename_beside(heading->file, arena_format(arena, "%s.xml", house_id(heading, arena)),
                           arena);
}

/* As a file beside the report must name them. */
static const char *base_rules(const ReportHeading *heading, Arena *arena)
{
    const char *name = heading->rules_name;
    const char *file = is_builtin_name(name, arena) ? NULL : file_resolve(name, arena);
    const char *near =
        file_resolve(filename_beside(heading->file, filename_of(name), arena), arena);
    return file == NULL ? name : near != NULL && strcmp(near, file) == 0 ? filename_of(name) : file;
}

static void start_document(XmlDocument *document, const ReportHeading *heading, Arena *arena)
{
    XmlAttribute attributes[] = {
        {"format", "1"}, {"id", house_id(heading, arena)}, {"extends", base_rules(heading, arena)}};
    Text text = text_new(arena);
    text_add(&text, "<rules");
    entry_write_attributes(&text, &(Entry){.attributes = attributes, .attribute_count = 3},
                           &(TextLayout){0});
    text_add(&text, ">\n</rules>\n");
    xml_document_splice(document, 0, 0, text_string(&text));
}

static bool add_option(XmlDocument *document, XmlAttribute option, const char *path,
                       Diagnostics *problems)
{
    const XmlSpan root =
        xml_outline((Scan){document->text, document->text + document->length}, "").root;
    if (root.name == 0 || !xml_span_is(document->text, root, "rules") ||
        root.close <= root.attributes_end) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "output", (Position){0},
                        "\"%s\" is not a file of house rules, so it is left as it is", path);
        return false;
    }
    XmlAttribute attributes[] = {{"name", option.name}, {"value", option.value}};
    const Entry entry = {.kind = ELEMENT_OPTION, .attributes = attributes, .attribute_count = 2};
    Text text = text_new(problems->arena);
    entry_write(&text, &entry, &(TextLayout){"  ", "\n", document->narrow}, 1);
    xml_document_splice(document, root.close, 0, text_string(&text));
    return true;
}

bool house_file_with(const Replay *replay, XmlAttribute option, XmlInput *file,
                     Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const char *path = house_file_path(replay, arena);
    XmlDocument document = {0};
    *file = (XmlInput){.path = path};
    const bool is_new = file_info(path).kind == FILE_MISSING;
    if (is_new)
        start_document(&document, replay_heading(replay), arena);
    const bool is_made = (is_new || xml_document_read(&document, file, problems)) &&
                         add_option(&document, option, path, problems) &&
                         xml_document_bytes(&document, file, problems);
    if (is_made)
        file->bytes = arena_copy(arena, file->bytes, file->length);
    xml_document_free(&document);
    return is_made;
}
