core_sources += files(
  'bindings.c',
  'control_names.c',
  'profile.c',
  'progress.c',
  'progress_file.c',
  'save_file.c',
  'settings.c',
  'settings_file.c',
)
