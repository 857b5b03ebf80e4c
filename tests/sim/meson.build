core_tests += [
  'stage',
  'stage_mistakes',
  'thing_course',
  'thing_crates',
  'thing_hazards',
  'thing_pickups',
  'thing_platforms',
  'thing_pool',
  'thing_reference',
  'tiled_project',
]
