front_sources += files(
  'boss_draw.c',
  'figures.c',
  'hero_draw.c',
  'hero_sprite.c',
  'mount_draw.c',
  'scarf.c',
  'shadows.c',
  'spike_draw.c',
  'thing_draw.c',
  'turned_slab.c',
  'visible_things.c',
)
