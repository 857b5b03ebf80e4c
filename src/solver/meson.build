core_sources += files(
  'chunk_proof.c',
  'reach_map.c',
  'solver.c',
)
subdir('containers')
subdir('heuristic')
subdir('search')
subdir('assess')
