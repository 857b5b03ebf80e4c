core_sources += files(
  'build.c',
  'cells.c',
  'footing.c',
  'forms.c',
  'hash.c',
  'map_properties.c',
  'places.c',
  'review.c',
  'rows.c',
  'start.c',
  'thing_properties.c',
  'things.c',
)
