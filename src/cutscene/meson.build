core_sources += files(
  'performance.c',
  'places.c',
  'read.c',
)
