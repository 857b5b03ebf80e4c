front_sources += files(
  'dialog.c',
  'menu.c',
  'menu_draw.c',
  'menu_input.c',
  'menu_text.c',
  'style.c',
)
