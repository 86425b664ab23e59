core_sources += files('apply.cpp', 'array.cpp', 'plan.cpp', 'shape.cpp', 'types.cpp')

subdir('function')
subdir('graph')
subdir('kernels')
subdir('operations')
subdir('routines')
