core_sources += files(
  'bodies.c',
  'carry.c',
  'glide.c',
  'hull.c',
  'outline.c',
  'queries.c',
  'space.c',
  'step.c',
  'terrain.c',
)
