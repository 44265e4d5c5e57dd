/* Any bytes as typed notes. The first byte picks the rule set and whether dice are thrown.
 * Whatever is typed, the report must stay readable, and must replay to the same verdicts. */
#include "fuzz/fuzz.h"

#include "record/completion.h"
#include "record/run_line.h"
#include "rules/load/load.h"
#include "xml/decode.h"

#include <stdlib.h>
#include <string.h>

static void catch_up(Recording *recording, Arena *arena)
{
    if (!recording_catch_up(recording, &(Diagnostics){.arena = arena}))
        abort();
}

static void take_line(const Scribe *scribe, Scan raw, Arena *arena)
{
    char *text = ARENA_NEW(arena, char, 3 * scan_left(raw) + 1);
    const Source line = {.name = "notes", .text = text, .length = decode_plain(raw, text)};
    completions_find(game_judge(recording_game(scribe->recording))->state, text, arena);
    scribe_take(scribe, (Position){&line, 0, 1}, arena);
    catch_up(scribe->recording, arena);
}

static void compare_with_replay(const Recording *recording, Shelf *shelf, Arena *arena)
{
    XmlInput file;
    if (!recording_file(recording, &file, &(Diagnostics){.arena = arena}))
        abort();
    const Tally replayed = game_replay(shelf, &file, NULL, NULL);
    const Tally *live = game_tally(recording_game(recording));
    if (!replayed.read_to_end ||
        memcmp(replayed.verdicts, live->verdicts, sizeof replayed.verdicts) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Shelf *shelf;
    if (shelf == NULL) {
        xml_prepare();
        shelf = shelf_new();
    }
    if (size == 0)
        return 0;
    Arena arena = {0};
    const char *rules = rules_builtin_name(data[0] / 2 % 8, &arena);
    Manuscript manuscript = {0};
    manuscript_start(&manuscript, rules ? rules : "portable-napoleonic", false);
    Random dice = random_seeded(1);
    const Scribe scribe = {.recording = recording_new(shelf, "report.xml", manuscript),
                           .dice = data[0] % 2 ? &dice : NULL};
    catch_up(scribe.recording, &arena);
    for (Scan rest = {(const char *)data + 1, (const char *)data + size}; scan_left(rest) > 0;) {
        const char *start = rest.at;
        scan_to(&rest, "\n");
        take_line(&scribe, (Scan){start, rest.at}, &arena);
        scan_take(&rest, "\n");
        arena_reset(&arena);
    }
    compare_with_replay(scribe.recording, shelf, &arena);
    recording_free(scribe.recording);
    arena_free(&arena);
    return 0;
}
