# What several kinds share. Nothing else in things/ includes it.
core_sources += files(
  'ages.c',
  'area.c',
  'chase.c',
  'glimmer.c',
  'line.c',
  'machinery.c',
  'mounted.c',
  'projectile.c',
  'roaming.c',
  'walking.c',
)
