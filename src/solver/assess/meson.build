core_sources += files(
  'assess.c',
  'assessment.c',
  'guide.c',
  'worker.c',
)
subdir('timing')
subdir('traps')
