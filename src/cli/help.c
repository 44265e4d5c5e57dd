#include "cli/help.h"

#include "base/text.h"
#include "cli/flags.h"
#include "write/text_table.h"

#include <string.h>

static void write_heading(Writer *out, const char *heading)
{
    writer_end_line(out);
    writer_line(out, STYLE_BOLD, "%s:", heading);
}

static void write_paragraphs(Writer *out, const char *text, Arena *arena)
{
    while (text != NULL) {
        writer_end_line(out);
        writer_wrap(out, STYLE_PLAIN, text_take_piece(&text, '\n', arena), 0, 0);
    }
}

void help_for_program(Writer *out, const Command *const *commands, Arena *arena)
{
    writer_text(out, STYLE_BOLD, "Usage:");
    writer_line(out, STYLE_PLAIN, " umpire COMMAND [ARGUMENT...] [FLAG...]");
    write_paragraphs(out,
                     "Replays a tabletop battle report under the rules that it names, says what "
                     "was illegal or miscalculated, and charts the game.",
                     arena);
    write_heading(out, "Commands");
    TextTable table = table_new(arena, "lw");
    for (size_t i = 0; commands[i] != NULL; i++) {
        table_row(&table, STYLE_PLAIN);
        table_cell(&table, "%s", commands[i]->name);
        table_cell(&table, "%s", commands[i]->summary);
    }
    table_write(&table, out, 2);
    write_paragraphs(out,
                     "\"umpire COMMAND --help\" tells more, and \"umpire --version\" gives the "
                     "version.\n"
                     "The exit status is 0 if nothing is wrong, 1 if something illegal or wrong "
                     "was found, and 2 if something could not be read or the call was wrong.",
                     arena);
}

static const char *flag_synopsis(const Flag *flag, Arena *arena)
{
    Text text = text_new(arena);
    if (flag->letter != 0)
        text_format(&text, "-%c, ", flag->letter);
    text_format(&text, "--%s", flag->name);
    if (flag->implied != NULL)
        text_format(&text, "[=%s]", flag->value);
    else if (flag->value != NULL)
        text_format(&text, " %s", flag->value);
    return text_string(&text);
}

void help_for_command(Writer *out, const Command *command, Arena *arena)
{
    writer_text(out, STYLE_BOLD, "Usage:");
    writer_line(out, STYLE_PLAIN, " umpire %s %s [FLAG...]", command->name, command->usage);
    write_paragraphs(out, command->description, arena);

    /* Not a table, since one long list of choices would squeeze the help of every flag. */
    enum { HELP_COLUMN = 24 };
    write_heading(out, "Flags");
    const Flag *flag = NULL;
    for (size_t i = 0; (flag = command_flag(command, i)) != NULL; i++) {
        const char *synopsis = arena_format(arena, "  %s", flag_synopsis(flag, arena));
        const bool fits = strlen(synopsis) + 2 <= HELP_COLUMN;
        writer_text(out, STYLE_PLAIN, synopsis);
        if (!fits)
            writer_end_line(out);
        writer_spaces(out, fits ? HELP_COLUMN - strlen(synopsis) : HELP_COLUMN);
        writer_wrap(out, STYLE_PLAIN, flag->help, HELP_COLUMN, HELP_COLUMN);
    }

    if (command->examples == NULL)
        return;
    write_heading(out, "Examples");
    for (const char *rest = command->examples; rest != NULL;)
        writer_line(out, STYLE_PLAIN, "  %s", text_take_piece(&rest, '\n', arena));
}
