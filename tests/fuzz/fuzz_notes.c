/* Any bytes as typed notes. The first byte picks the rule set and whether dice are thrown.
 * Whatever is typed, the report must stay readable, and must replay to the same verdicts. */
#include "fuzz/fuzz.h"

#include "dialogue/run_line.h"
#include "record/completion.h"
#include "rules/load/load.h"
#include "xml/decode.h"

#include <stdlib.h>
#include <string.h>

static void catch_up(Recording *recording, Arena *arena)
{
    if (!recording_catch_up(recording, &(Diagnostics){.arena = arena}))
        abort();
}

static void take_line(LineRunner *runner, Scan raw, Arena *arena)
{
    char *text = ARENA_NEW(arena, char, 3 * scan_left(raw) + 1);
    const Source line = {.name = "notes", .text = text, .length = decode_plain(raw, text)};
    completions_find(replay_judge(recording_replay(runner->table.recording))->state, text, arena);
    run_line(runner, (Position){&line, 0, 1}, arena);
    catch_up(runner->table.recording, arena);
}

static void compare_with_replay(const Recording *recording, RulesCache *rules_cache, Arena *arena)
{
    XmlInput file;
    if (!recording_file(recording, &file, &(Diagnostics){.arena = arena}))
        abort();
    const Tally replayed = replay_file(rules_cache, &file, NULL, NULL);
    const Tally *live = replay_tally(recording_replay(recording));
    if (!replayed.read_to_end ||
        memcmp(replayed.verdicts, live->verdicts, sizeof replayed.verdicts) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static RulesCache *rules_cache;
    if (rules_cache == NULL) {
        xml_prepare();
        rules_cache = rules_cache_new();
    }
    if (size == 0)
        return 0;
    Arena arena = {0};
    const char *rules = rules_builtin_name(data[0] / 2 % 8, &arena);
    ReportText report_text = {0};
    report_text_start(&report_text, rules ? rules : "portable-napoleonic", false);
    Random dice = random_seeded(1);
    LineRunner runner = {
        .table = {.recording = recording_new(rules_cache, "report.xml", report_text),
                  .dice = data[0] % 2 ? &dice : NULL}};
    catch_up(runner.table.recording, &arena);
    for (Scan rest = {(const char *)data + 1, (const char *)data + size}; scan_left(rest) > 0;) {
        const char *start = rest.at;
        scan_to(&rest, "\n");
        take_line(&runner, (Scan){start, rest.at}, &arena);
        scan_take(&rest, "\n");
        arena_reset(&arena);
    }
    compare_with_replay(runner.table.recording, rules_cache, &arena);
    recording_free(runner.table.recording);
    arena_free(&arena);
    return 0;
}
