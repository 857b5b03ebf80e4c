folder_support += files('menu_driver.c')
front_tests += [
  'credits',
  'cutscenes',
  'device_reset',
  'endless',
  'endless_sight',
  'journeys',
  'menus',
  'options',
  'pad_glyphs',
  'packs',
  'playing',
  'reload',
  'route_map',
  'soak',
  'sound',
  'toolbox',
  'tools',
  'viewer',
  'whole_game',
]

# It watches what is drawn through the linker, which not every linker can do.
if cc.has_link_argument('-Wl,--wrap=label_draw')
  front_tests += 'translation'
  link_args = {'translation': '-Wl,--wrap=label_draw'}
endif
