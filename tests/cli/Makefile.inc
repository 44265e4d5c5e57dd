# Tests of the program as a user runs it, in Python with unittest. To add one:
#
# 1. Write tests/cli/test_NAME.py, with classes derived from harness.TestCase. It needs no main.
#    `import harness` gives run(), check() and the rest: see tests/support/harness.py.
# 2. Add the line `script_tests += tests/cli/test_NAME.py` below.
#
# To run it alone, from the build folder: make check TESTS=tests/cli/test_NAME.py
# or from anywhere: UMPIRE=build/umpire python3 tests/support/harness.py FILE [WORD...]

script_tests += tests/cli/test_dice.py
script_tests += tests/cli/test_docs.py
script_tests += tests/cli/test_moments.py
script_tests += tests/cli/test_intake.py
script_tests += tests/cli/test_requests.py
script_tests += tests/cli/test_requests_check.py
script_tests += tests/cli/test_requests_game.py
script_tests += tests/cli/test_requests_rules.py
script_tests += tests/cli/test_set_up.py
script_tests += tests/cli/test_report_form.py
script_tests += tests/cli/test_report_rolls.py
script_tests += tests/cli/test_report_roster.py
script_tests += tests/cli/test_report_sequence.py
script_tests += tests/cli/test_check.py
script_tests += tests/cli/test_replay.py
script_tests += tests/cli/test_usage.py
script_tests += tests/cli/test_wording.py
script_tests += tests/cli/test_choice.py
script_tests += tests/cli/test_compare.py
script_tests += tests/cli/test_complete.py
script_tests += tests/cli/test_decks.py
script_tests += tests/cli/test_rules.py
script_tests += tests/cli/test_rules_schema.py
script_tests += tests/cli/test_sheet.py
script_tests += tests/cli/test_sheet_browser.py
script_tests += tests/cli/test_odds.py
script_tests += tests/cli/test_fight.py
script_tests += tests/cli/test_against.py
script_tests += tests/cli/test_posts.py
script_tests += tests/cli/test_one_liners.py
script_tests += tests/cli/test_only_if.py
script_tests += tests/cli/test_audit.py
script_tests += tests/cli/test_cure.py
script_tests += tests/cli/test_stats.py
script_tests += tests/cli/test_story.py
script_tests += tests/cli/test_story_browser.py
script_tests += tests/cli/test_summary.py
script_tests += tests/cli/test_turn_numbers.py
script_tests += tests/cli/test_record.py
script_tests += tests/cli/test_record_mend.py
script_tests += tests/cli/test_record_prompt.py
script_tests += tests/cli/test_record_table.py
script_tests += tests/cli/test_record_words.py
script_tests += tests/cli/test_ordinary_files.py
script_tests += tests/cli/test_limits.py
script_tests += tests/cli/test_overwriting.py
script_tests += tests/cli/test_interruptions.py
script_tests += tests/cli/test_private_files.py
script_tests += tests/cli/test_environment.py
script_tests += tests/cli/test_board.py
script_tests += tests/cli/test_board_measures.py
script_tests += tests/cli/test_debrief.py
script_tests += tests/cli/test_debrief_browser.py
script_tests += tests/cli/test_map.py
script_tests += tests/cli/test_map_browser.py
script_tests += tests/cli/test_debrief_post.py
