folder_support += files('menu_driver.c')
front_tests += [
  'endless',
  'endless_sight',
  'journeys',
  'menus',
  'options',
  'pad_glyphs',
  'playing',
  'reload',
  'soak',
  'sound',
  'tools',
  'viewer',
]
