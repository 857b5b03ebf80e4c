front_sources += files(
  'hero_draw.c',
  'hero_sprite.c',
  'scarf.c',
  'shadows.c',
  'spike_draw.c',
  'thing_draw.c',
  'visible_things.c',
)
