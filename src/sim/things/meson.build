core_sources += files(
  'chase.c',
  'context.c',
  'effects.c',
  'hashes.c',
  'index.c',
  'kind_table.c',
  'look.c',
  'near_miss.c',
  'pool.c',
  'projectile.c',
  'respawn.c',
  'route.c',
  'things.c',
  'touch.c',
  'walking.c',
)
subdir('kinds')
