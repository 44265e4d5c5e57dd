/* Filling the panels of a sheet. */
#ifndef UMPIRE_SHEET_PANEL_H
#define UMPIRE_SHEET_PANEL_H

#include "sheet/sheet.h"

/* The part holds until the next is added. */
Part *panel_add(Panel *panel, PartKind kind, Passage words);
void panel_say(Panel *panel, const char *lead, const char *text);
void panel_append(Panel *panel, const Panel *more);
/* Adds nothing if there are no items. */
void panel_list(Panel *panel, const char *lead, Passages items);
/* Starts a table and its head. Cells and rows go to the newest part. */
void panel_table(Panel *panel, size_t wordy_column);
void panel_row(Panel *panel);
void panel_cell(Panel *panel, Passage cell);
void panel_text_cell(Panel *panel, const char *text);
/* Drops the newest table if it has no rows, or else its columns that are empty below the head. */
void panel_end_table(Panel *panel);

/* Leaves out one that is there already. */
void passages_add(Passages *passages, Passage passage, Arena *arena);
bool passages_have(Passages passages, Passage passage);
/* "Lead: text (note)". */
const char *passage_plain(Passage passage, Arena *arena);
/* All its words, to compare it or search it. */
const char *panel_plain(const Panel *panel);

#endif
