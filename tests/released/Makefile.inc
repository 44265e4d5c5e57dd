# What has been released, and must go on working. These files are only ever added to.
script_tests += tests/released/test_released.py
script_tests += tests/released/test_forms.py
