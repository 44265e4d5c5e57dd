#include "sheet/panel.h"

#include <string.h>

Part *panel_add(Panel *panel, PartKind kind, Passage words)
{
    Part *part = APPEND(panel->arena, panel->parts, panel->part_count);
    *part = (Part){.kind = kind, .words = words};
    return part;
}

void panel_say(Panel *panel, const char *lead, const char *text)
{
    panel_add(panel, PART_SENTENCE, (Passage){.lead = lead, .text = text});
}

void panel_append(Panel *panel, const Panel *more)
{
    for (size_t i = 0; i < more->part_count; i++)
        *APPEND(panel->arena, panel->parts, panel->part_count) = more->parts[i];
}

void panel_list(Panel *panel, const char *lead, Passages items)
{
    if (items.count > 0)
        panel_add(panel, PART_LIST, (Passage){.lead = lead});
    for (size_t i = 0; i < items.count; i++) {
        panel_row(panel);
        panel_cell(panel, items.items[i]);
    }
}

void panel_table(Panel *panel, size_t wordy_column)
{
    panel_add(panel, PART_TABLE, (Passage){0})->wordy_column = wordy_column;
    panel_row(panel);
}

void panel_row(Panel *panel)
{
    Part *part = &panel->parts[panel->part_count - 1];
    *APPEND(panel->arena, part->rows, part->row_count) = (Passages){0};
}

void panel_cell(Panel *panel, Passage cell)
{
    const Part *part = &panel->parts[panel->part_count - 1];
    Passages *row = &part->rows[part->row_count - 1];
    *APPEND(panel->arena, row->items, row->count) = cell;
}

void panel_text_cell(Panel *panel, const char *text)
{
    panel_cell(panel, (Passage){.text = text});
}

void panel_end_table(Panel *panel)
{
    const Part *table = &panel->parts[panel->part_count - 1];
    size_t kept = 0;
    for (size_t column = 0; column < table->rows[0].count; column++) {
        bool is_used = false;
        for (size_t r = 1; r < table->row_count; r++)
            is_used |= *passage_plain(table->rows[r].items[column], panel->arena) != '\0';
        for (size_t r = 0; r < table->row_count && is_used; r++)
            table->rows[r].items[kept] = table->rows[r].items[column];
        kept += is_used;
    }
    for (size_t r = 0; r < table->row_count; r++)
        table->rows[r].count = kept;
    panel->part_count -= kept == 0;
}

static bool are_same(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

bool passages_have(Passages passages, Passage passage)
{
    for (const Passage *at = passages.items; passages.count-- > 0; at++)
        if (are_same(at->lead, passage.lead) && are_same(at->text, passage.text) &&
            are_same(at->note, passage.note))
            return true;
    return false;
}

void passages_add(Passages *passages, Passage passage, Arena *arena)
{
    if (!passages_have(*passages, passage))
        *APPEND(arena, passages->items, passages->count) = passage;
}

const char *passage_plain(Passage passage, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, passage.lead ? passage.lead : "");
    if (passage.text != NULL && *passage.text != '\0') {
        text_separate(&text, ": ");
        text_add(&text, passage.text);
    }
    if (passage.note != NULL)
        text_format(&text, text.length > 0 ? " (%s)" : "%s", passage.note);
    return text_string(&text);
}

const char *panel_plain(const Panel *panel)
{
    Text text = text_new(panel->arena);
    for (size_t i = 0; i < panel->part_count; i++) {
        const Part *part = &panel->parts[i];
        text_format(&text, "%s\n", passage_plain(part->words, panel->arena));
        for (size_t r = 0; r < part->row_count; r++)
            for (size_t c = 0; c < part->rows[r].count; c++)
                text_format(&text, "%s\n", passage_plain(part->rows[r].items[c], panel->arena));
    }
    return text_string(&text);
}
