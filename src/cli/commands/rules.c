/* umpire rules: the list of rule sets, or one of them as a play sheet, in full, as source or as a
 * schema. */
#include "base/memory.h"
#include "cli/post.h"
#include "rules/load/load.h"
#include "rulesets/builtin.h"
#include "sheet/listing/listing.h"
#include "sheet/rule_set.h"
#include "sheet/sheet.h"
#include "write/article_html.h"
#include "write/text_table.h"

#include <string.h>

static Status list(Call *call)
{
    TextTable table = table_new(call->arena, "lw");
    const char *name = NULL;
    for (size_t i = 0; (name = rules_builtin_name(i, call->arena)) != NULL; i++) {
        Diagnostics problems = {.arena = call->arena};
        Rules *rules = rules_load(name, NULL, (Position){0}, &problems);
        if (!rules)
            return call_fail(call, &problems);
        if (call->json)
            rule_set_json(rules, false, call->out, call->arena);
        table_row(&table, STYLE_PLAIN);
        table_cell(&table, "%s", name);
        table_style(&table, STYLE_BOLD);
        table_cell(&table, "%s", rules->title ? rules->title : "");
        rules_free(rules);
    }
    if (!call->json)
        table_write(&table, call->out, 0);
    return STATUS_FINE;
}

/* A built-in rule set that is all in one file is shown as its author laid it out. */
static void write_source(const Call *call, const Rules *rules)
{
    const char *path = arena_format(call->arena, "%s.xml", call->arguments[0]);
    for (size_t i = 0; i < builtin_file_count; i++) {
        const BuiltinFile *file = &builtin_files[i];
        if (name_equal(file->path, path) && !strstr(file->bytes, "<include")) {
            writer_bytes(call->out, file->bytes, file->length);
            return;
        }
    }
    rule_set_source(rules, call->out);
}

static Status write_sheet(Call *call, const Rules *rules, OutputForm form)
{
    Diagnostics problems = {.arena = call->arena};
    Variant variant;
    if (!variant_read(&variant, rules, call->overrides.options, call->overrides.option_count,
                      &problems))
        return call_fail(call, &problems);
    const Sheet sheet = sheet_make(&variant, call->arena);
    if (form == FORM_PAGE)
        sheet_write_page(&sheet, call->out);
    else
        (form == FORM_MARKDOWN ? sheet_write_markdown : sheet_write_text)(&sheet, call->out);
    return STATUS_FINE;
}

static Status show(Call *call, const Rules *rules, OutputForm form)
{
    if (call_flag(call, "source")) {
        write_source(call, rules);
    } else if (call_flag(call, "schema")) {
        rule_set_schema(rules, call->out, call->arena);
    } else if (call->json) {
        rule_set_json(rules, true, call->out, call->arena);
    } else if (call_flag(call, "full")) {
        const Article listing = listing_make(rules, call->arena);
        (form == FORM_PAGE ? article_write_page : article_write_text)(&listing, call->out);
    } else {
        return write_sheet(call, rules, form);
    }
    return STATUS_FINE;
}

static Status run(Call *call)
{
    const bool source = call_flag(call, "source") != NULL;
    const bool schema = call_flag(call, "schema") != NULL;
    const bool full = call_flag(call, "full") != NULL;
    const bool has_options = call->overrides.option_count > 0;
    const bool is_markdown = call_flag_is(call, "format", "markdown");
    const OutputForm form = post_form(call, FORM_TEXT);
    if (source + schema + (call_flag(call, "format") != NULL) > 1)
        return call_refuse(call, "choose only one of --source, --schema and --format");
    if (full && (source || schema || call->json || is_markdown))
        return call_refuse(call, "--full prints the listing only as text or html");
    if (has_options && (source || schema || full || call->json))
        return call_refuse(call,
                           "--option is for the play sheet; the other forms show every option");
    if (call->argument_count == 0 &&
        (source || schema || full || has_options || is_markdown || form == FORM_PAGE))
        return call_refuse(call, "say which rule set; \"umpire rules\" alone lists them");
    if (call->argument_count == 0)
        return list(call);
    Diagnostics problems = {.arena = call->arena};
    Rules *rules = call_load_rules(call, call->arguments[0], (Position){0}, &problems);
    if (!rules)
        return call_fail(call, &problems);
    bool spared = true;
    for (size_t i = 0; i < rules->file_count && spared; i++)
        spared = call_protect_input(call, rules->files[i]);
    const Status status = spared ? show(call, rules, form) : STATUS_TROUBLE;
    rules_free(rules);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "format",
     .value = "text|html|markdown|json",
     .help =
         "The sheet as text (the default), a page to print or Markdown; or the vocabulary as JSON"},
    {.name = "full", .help = "List every rule under its own name, for writing house rules"},
    {.name = "source", .help = "Print the rule set as one XML file, to start your own from"},
    {.name = "schema", .help = "Print an XSD, with which an editor can complete a report's words"},
};

const Command rules_command = {
    .name = "rules",
    .usage = "[RULES]",
    .summary = "List the rule sets, or print one as a sheet to play from",
    .description =
        "Alone, lists the built-in rule sets. With RULES, a built-in name or a file, prints a "
        "play sheet: the turn, the troops, the terrain, and each order's modifiers and tables, "
        "worked out under the options given. What is not public is a blank to fill in, and "
        "inferred rules and house rules are marked.\n"
        "This is also the way to see whether a file of house rules has mistakes in it.",
    .examples = "umpire rules\n"
                "umpire rules club.xml -o club.html\n"
                "umpire rules club.xml --full\n"
                "umpire rules club.xml --schema -o club.xsd",
    .most_arguments = 1,
    .shared = TAKES_OPTION | TAKES_COLOR | TAKES_OUTPUT,
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
