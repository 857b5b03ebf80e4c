core_sources += files(
  'bodies.c',
  'carry.c',
  'edges.c',
  'hull.c',
  'move_and_slide.c',
  'outline.c',
  'polygon.c',
  'queries.c',
  'space.c',
  'spike_runs.c',
  'step.c',
  'terrain.c',
)
