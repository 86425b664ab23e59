core_sources += files('array.cpp', 'shape.cpp')
subdir('routines')
