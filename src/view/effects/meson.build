front_sources += files(
  'cover_fade.c',
  'light_map.c',
  'particles.c',
  'screen_effects.c',
)
