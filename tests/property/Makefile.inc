# Seeded random tests, against models written apart from the engine. To add one:
#
# 1. Write tests/property/test_NAME.py as tests/cli/Makefile.inc describes. Draw from
#    random.Random(SEED), and keep it to a few seconds. Modules beside it can be imported.
# 2. Add the line `script_tests += tests/property/test_NAME.py` below.

script_tests += tests/property/test_models.py
script_tests += tests/property/test_verdicts.py
script_tests += tests/property/test_big_pools.py
script_tests += tests/property/test_caps.py
script_tests += tests/property/test_sheets.py
script_tests += tests/property/test_chances.py
script_tests += tests/property/test_decks.py
script_tests += tests/property/test_choices.py
script_tests += tests/property/test_fights.py
script_tests += tests/property/test_cures.py
script_tests += tests/property/test_dice.py
script_tests += tests/property/test_games.py
script_tests += tests/property/test_luck.py
script_tests += tests/property/test_board_games.py
script_tests += tests/property/test_board_measures.py
script_tests += tests/property/test_offers.py
script_tests += tests/property/test_planted.py
script_tests += tests/property/test_thinning.py
script_tests += tests/property/test_after_throw.py
script_tests += tests/property/test_audit_findings.py
script_tests += tests/property/test_mending.py
script_tests += tests/property/test_incidents.py
