core_tests += files('routines_matmul_test.cpp', 'routines_order_test.cpp', 'routines_scan_test.cpp')
