#include "rules/load/files.h"

#include "base/file_access.h"
#include "base/filename.h"
#include "base/memory.h"
#include "base/suggestion.h"
#include "rules/load/amend.h"
#include "rules/load/grammar.h"
#include "rules/load/load.h"
#include "rulesets/builtin.h"
#include "xml/preview.h"

#include <string.h>

static const char EXTENSION[] = ".xml";

/* A file being read, and the chain of those that led to it. */
typedef struct File {
    const char *path; /* NULL for text that came from no file */
    const BuiltinFile *builtin;
    FileInfo on_disk; /* FILE_MISSING unless it was found there */
    const struct File *named_by;
    size_t depth;
} File;

static XmlNode *assemble(Loader *loader, XmlNode *root, const char *base, const File *file);

static const char *stem_of(const char *path, Arena *arena)
{
    const char *name = filename_of(path);
    const char *dot = strrchr(name, '.');
    return arena_copy(arena, name, dot && dot != name ? (size_t)(dot - name) : strlen(name));
}

static const BuiltinFile *builtin_rule_set(size_t index)
{
    for (size_t i = 0; i < builtin_file_count; i++)
        if (strchr(builtin_files[i].path, '/') == NULL && index-- == 0)
            return &builtin_files[i];
    return NULL;
}

bool is_builtin_name(const char *name, Arena *arena)
{
    const char *builtin = NULL;
    for (size_t i = 0; (builtin = rules_builtin_name(i, arena)) != NULL; i++)
        if (name_equal(builtin, name))
            return true;
    return false;
}

const char *rules_builtin_name(size_t index, Arena *arena)
{
    const BuiltinFile *file = builtin_rule_set(index);
    return file ? stem_of(file->path, arena) : NULL;
}

static File file_after(const File *from)
{
    return (File){.named_by = from, .depth = from->depth + 1};
}

static bool find_builtin(Loader *loader, const char *name, File *file)
{
    for (size_t i = 0; (file->builtin = builtin_rule_set(i)) != NULL; i++) {
        file->path = file->builtin->path;
        if (name_equal(name, stem_of(file->path, &loader->scratch)))
            return true;
    }
    return false;
}

static const char *path_beside(Loader *loader, const char *name, const char *beside)
{
    const char *path = filename_beside(beside, name, loader->arena);
    /* A lone "-" would mean standard input. */
    return strcmp(path, "-") == 0 ? "./-" : path;
}

/* What a built-in file names is built in too. */
static bool find_beside(Loader *loader, const char *name, File *file)
{
    file->path = path_beside(loader, name, file->named_by->path);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    if (file->named_by->builtin == NULL)
        return false; /* a made-up path must not reach the disk */
#endif
    if (file->named_by->builtin == NULL) {
        file->on_disk = file_info(file->path);
        return file->on_disk.kind != FILE_MISSING;
    }
    for (size_t i = 0; i < builtin_file_count; i++)
        if (strcmp(builtin_files[i].path, file->path) == 0)
            file->builtin = &builtin_files[i];
    return file->builtin != NULL;
}

static bool is_same_file(const File *a, const File *b)
{
    return file_is_same(a->on_disk, b->on_disk) || (a->builtin != NULL && a->builtin == b->builtin);
}

static bool may_read(Loader *loader, const File *file, Position named_at)
{
    const File *earlier = file->named_by;
    while (earlier != NULL && !is_same_file(earlier, file))
        earlier = earlier->named_by;
    if (file->builtin == NULL && file->on_disk.kind != FILE_ORDINARY)
        loader_fail_at(loader, named_at, "\"%s\" is not an ordinary file", file->path);
    else if (earlier != NULL)
        loader_fail_at(loader, named_at, "this goes round in a circle: \"%s\" is built on itself",
                       file->path);
    else if (file->depth > MOST_FILE_CHAIN)
        loader_fail_at(loader, named_at, "more than %d files are built one on another",
                       MOST_FILE_CHAIN);
    else if (++loader->file_count > MOST_FILES)
        loader->exhausted |= loader_fail_at(
            loader, named_at, "a rule set can be made of at most %d files", MOST_FILES);
    else
        return !loader->exhausted;
    return false;
}

/* A report from anywhere may name any file of ours, and messages are passed on to others. So a
 * file's own faults, which quote it, are told only if it starts as a rule set does. */
static XmlNode *read_from_disk(Loader *loader, const char *path, Position named_at)
{
    Diagnostics faults = {.arena = &loader->scratch};
    XmlNode *root =
        xml_tree_read(&(XmlInput){.path = path, .root = "rules"}, loader->arena, &faults);
    if (root != NULL && node_is(root, "rules"))
        return root;
    const XmlPreview preview = xml_preview(path, &loader->scratch);
    if (root == NULL &&
        (scan_left(preview.text) == 0 || xml_preview_starts_with(&preview, "rules")))
        diagnostics_copy(loader->problems, faults.first);
    else if (preview.refusal != NULL)
        diagnostics_add(loader->problems, SEVERITY_UNREADABLE, "file",
                        (Position){.source = &(Source){.name = path}}, "%s", preview.refusal);
    else
        loader_fail_at(loader, named_at, "\"%s\" is not a rule set: %s", path,
                       xml_preview_starts_with(&preview, "report")
                           ? "it starts with <report>, not <rules>"
                           : "it does not start with <rules>");
    return NULL;
}

static XmlNode *read_builtin(Loader *loader, const BuiltinFile *file)
{
    const XmlInput input = {file->path, file->bytes, file->length, "rules", 0};
    return xml_tree_read(&input, loader->arena, loader->problems);
}

static XmlNode *read_file(Loader *loader, const File *file, Position named_at)
{
    if (!may_read(loader, file, named_at))
        return NULL;
    if (file->builtin == NULL)
        *APPEND(loader->arena, loader->rules->files, loader->rules->file_count) = file->path;
    XmlNode *root = file->builtin != NULL ? read_builtin(loader, file->builtin)
                                          : read_from_disk(loader, file->path, named_at);
    loader->file_bytes += root ? root->tag.position.source->length : 0;
    /* One that could not be read may have taken as much memory as any. */
    loader->exhausted |= root == NULL;
    if (loader->file_bytes <= MOST_FILE_BYTES)
        return root;
    loader_fail_at(loader, named_at, "the files of a rule set can have at most %d bytes in all",
                   MOST_FILE_BYTES);
    loader->exhausted = true;
    return NULL;
}

static bool check_root(Loader *loader, const XmlNode *root)
{
    const char *format = node_get(root, "format");
    if (!node_is(root, "rules"))
        loader_fail(loader, spot_of(root, NULL),
                    "this is not a rule set: it starts with <%s>, not <rules>", root->tag.name);
    else if (format != NULL && !name_equal(format, "1"))
        loader_fail(loader, spot_of(root, "format"),
                    "this rule set is in format \"%s\", and this version of umpire reads only "
                    "format 1; a newer version may read it",
                    format);
    else
        return forms_check_tag(loader, root, "rules");
    return false;
}

static void name_missing_file(Loader *loader, const char *path)
{
    loader->problems->last->missing_file = arena_string(loader->problems->arena, path);
}

static bool include_all(Loader *loader, XmlNode *root, const File *from);

static XmlNode *read_included(Loader *loader, const XmlNode *include, const File *from)
{
    if (!forms_check_tag(loader, include, "include"))
        return NULL;
    const Position named_at = spot_position(spot_of(include, "file"));
    File file = file_after(from);
    if (!find_beside(loader, node_get(include, "file"), &file)) {
        if (loader_fail_at(loader, named_at, "there is no file \"%s\"", file.path))
            name_missing_file(loader, file.path);
        return NULL;
    }
    XmlNode *part = read_file(loader, &file, named_at);
    if (part == NULL || !check_root(loader, part))
        return NULL;
    if (node_get(part, "extends") != NULL) {
        loader_fail(loader, spot_of(part, "extends"),
                    "a file that is included cannot extend another; say so in the main file");
        return NULL;
    }
    return include_all(loader, part, &file) ? part : NULL;
}

static void take_children(Loader *loader, XmlNode *include, XmlNode *part)
{
    for (XmlNode *child = NULL; (child = part->first_child) != NULL;) {
        for (size_t i = 0; i < COUNT_OF(PASSED_DOWN); i++) {
            const char *value = node_inherit(child, PASSED_DOWN[i]);
            value = value ? value : node_get(include, PASSED_DOWN[i]);
            if (value != NULL)
                node_set(loader->arena, child, PASSED_DOWN[i], value);
        }
        node_detach(child);
        node_insert(include->parent, child, include);
    }
}

static bool is_small_enough(Loader *loader, const XmlNode *root)
{
    size_t count = 0;
    for (const XmlNode *child = root->first_child; child != NULL; child = child->next) {
        if (++count > MOST_ITEMS) {
            loader_fail(loader, spot_of(child, NULL), "<rules> can hold at most %d elements",
                        MOST_ITEMS);
            return false;
        }
    }
    return true;
}

/* As in a report, a <note> may stand anywhere, and is only for the reader. */
static void drop_notes(XmlNode *parent)
{
    for (XmlNode **link = &parent->first_child; *link != NULL;) {
        if (node_is(*link, "note")) {
            *link = (*link)->next;
        } else {
            drop_notes(*link);
            link = &(*link)->next;
        }
    }
}

static bool include_all(Loader *loader, XmlNode *root, const File *from)
{
    drop_notes(root);
    bool whole = true;
    for (XmlNode *child = root->first_child, *next = NULL; child != NULL; child = next) {
        next = child->next;
        if (!node_is(child, "include"))
            continue;
        XmlNode *part = read_included(loader, child, from);
        if (part != NULL)
            take_children(loader, child, part);
        whole &= part != NULL;
        node_detach(child);
        if (!is_small_enough(loader, root))
            return false;
    }
    return whole && is_small_enough(loader, root);
}

static void refuse_name(Loader *loader, const char *name, const File *from, Position named_at)
{
    const char *path = path_beside(loader, name, from->path);
    const char *sought = arena_format(&loader->scratch, "%s%s", path,
                                      strchr(filename_of(path), '.') != NULL ? "" : EXTENSION);
    if (strpbrk(name, "./") != NULL) {
        if (loader_fail_at(loader, named_at,
                           "there is no rule set \"%s\": the file \"%s\" is missing", name, path))
            name_missing_file(loader, sought);
        return;
    }
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; builtin_rule_set(i) != NULL; i++)
        suggestion_offer(&suggestion, rules_builtin_name(i, &loader->scratch));
    if (loader_fail_at(loader, named_at, "there is no rule set \"%s\"%s", name,
                       suggestion_text(&suggestion, &loader->scratch)) &&
        *name != '\0')
        name_missing_file(loader, sought);
}

static bool find_rule_set(Loader *loader, const char *name, File *file)
{
    if (find_builtin(loader, name, file))
        return true;
    const bool found = *name != '\0' && find_beside(loader, name, file);
    if (found && file->on_disk.kind != FILE_FOLDER)
        return true;
    return find_beside(loader, arena_format(&loader->scratch, "%s%s", name, EXTENSION), file) ||
           (found && find_beside(loader, name, file));
}

static XmlNode *read_rule_set(Loader *loader, const char *name, const File *from, Position named_at)
{
    File file = file_after(from);
    if (!find_rule_set(loader, name, &file)) {
        refuse_name(loader, name, from, named_at);
        return NULL;
    }
    XmlNode *root = read_file(loader, &file, named_at);
    if (root == NULL)
        return NULL;
    if (node_get(root, "id") == NULL)
        node_set(loader->arena, root, "id", stem_of(file.path, loader->arena));
    return assemble(loader, root, NULL, &file);
}

static XmlNode *assemble(Loader *loader, XmlNode *root, const char *base, const File *file)
{
    if (!check_root(loader, root) || !include_all(loader, root, file))
        return NULL;
    const char *extends = node_get(root, "extends");
    XmlNode *original = NULL;
    if (extends != NULL || base != NULL) {
        const Position named_at = spot_position(spot_of(root, extends ? "extends" : NULL));
        if ((original = read_rule_set(loader, extends ? extends : base, file, named_at)) == NULL)
            return NULL;
        node_set(loader->arena, root, "extends", NULL);
        node_set(loader->arena, root, MARK_BASE,
                 arena_string(loader->arena, extends ? extends : base));
    }
    return amend_rules(loader, original, root);
}

XmlNode *files_read(Loader *loader, const char *name, const char *beside, Position named_at)
{
    const File from = {.path = beside};
    return read_rule_set(loader, name, &from, named_at);
}

XmlNode *files_assemble(Loader *loader, XmlNode *root, const char *base, const char *beside)
{
    const File file = {.path = beside};
    return assemble(loader, root, base, &file);
}
