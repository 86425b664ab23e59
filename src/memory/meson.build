core_sources += files('device.cpp')
subdir('streams')
subdir('pool')
subdir('observers')
