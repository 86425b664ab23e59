surface_tests += files('load_test.cpp', 'mapping_test.cpp', 'refusal_test.cpp', 'save_test.cpp')
surface_tests += files('shards_test.cpp', 'stored_test.cpp')
core_tests += files('mutation_test.cpp')
