front_sources += files(
  'debug_column.c',
  'debug_overlay.c',
  'dev_tools.c',
  'tuning_panel.c',
  'tuning_panel_draw.c',
)
