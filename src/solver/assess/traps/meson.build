core_sources += files(
  'dead_ends.c',
  'escape.c',
  'explore.c',
  'outings.c',
  'place_graph.c',
  'traps.c',
)
