core_tests += [
  'stage',
  'stage_mistakes',
  'tiled_project',
  'thing_course',
  'thing_crates',
  'thing_hazards',
  'thing_pickups',
  'thing_platforms',
  'thing_pool',
  'thing_reference',
]
