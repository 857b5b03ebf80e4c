core_sources += files(
  'bodies.c',
  'carry.c',
  'edges.c',
  'glide.c',
  'hull.c',
  'outline.c',
  'queries.c',
  'space.c',
  'spikes.c',
  'step.c',
  'terrain.c',
)
