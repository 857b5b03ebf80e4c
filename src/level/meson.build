core_sources += files(
  'level.c',
  'object.c',
  'pool.c',
  'read.c',
  'sketch/letters.c',
  'sketch/sketch.c',
  'sketch/terrain.c',
  'sketch/things.c',
  'tiles.c',
)
