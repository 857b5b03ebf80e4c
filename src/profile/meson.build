core_sources += files(
  'bindings.c',
  'control.c',
  'custom_records.c',
  'profile.c',
  'progress.c',
  'progress_file.c',
  'save_file.c',
  'settings.c',
  'settings_file.c',
)
