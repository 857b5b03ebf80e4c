front_sources += files(
  'cover_fade.c',
  'false_walls.c',
  'glaze.c',
  'light_map.c',
  'particles.c',
  'screen_effects.c',
)
