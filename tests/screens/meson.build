folder_support += files('menu_driver.c')
front_tests += [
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
  'soak',
  'sound',
  'toolbox',
  'tools',
  'viewer',
]
