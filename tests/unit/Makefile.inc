# Tests of one module, in C with cmocka. To add one:
#
# 1. Write tests/unit/test_NAME.c. Include "support/unit.h", which brings cmocka, and have main()
#    return cmocka_run_group_tests() of one group: TAP allows no second, and no skip().
# 2. Add the line `unit_tests += tests/unit/test_NAME` below.
#
# It is linked with all of src but src/cli. getenv("SRCDIR") is the top of the source tree.
# To run it alone, from the build folder: make check TESTS=tests/unit/test_NAME

# This one stands in for src/system, and so is linked without it.
unit_tests += tests/unit/test_front_end
tests_unit_test_front_end_LDADD = libumpire.a $(DEPS_LIBS) $(CMOCKA_LIBS)

unit_tests += tests/unit/test_base
unit_tests += tests/unit/test_xml_faults
unit_tests += tests/unit/test_xml_files
unit_tests += tests/unit/test_xml_page
unit_tests += tests/unit/test_xml_stream
unit_tests += tests/unit/test_xml_tree
unit_tests += tests/unit/test_output
unit_tests += tests/unit/test_random
unit_tests += tests/unit/test_number
unit_tests += tests/unit/test_chart
unit_tests += tests/unit/test_board
unit_tests += tests/unit/test_judge
unit_tests += tests/unit/test_replay
unit_tests += tests/unit/test_play
unit_tests += tests/unit/test_fairness
unit_tests += tests/unit/test_tail
unit_tests += tests/unit/test_report_schema
unit_tests += tests/unit/test_rules_compile
unit_tests += tests/unit/test_rules_faults
unit_tests += tests/unit/test_rules_amend
unit_tests += tests/unit/test_listing
unit_tests += tests/unit/test_value_sets
unit_tests += tests/unit/test_pool
unit_tests += tests/unit/test_steps
unit_tests += tests/unit/test_tuples
