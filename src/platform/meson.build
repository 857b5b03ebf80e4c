paths_config = configuration_data()
paths_config.set_quoted('INSTALLED_DATA_DIR', get_option('datadir') / 'rowhopper')
paths_config.set_quoted('CHECKOUT_DIR', meson.project_source_root())
configure_file(output: 'paths_config.h', configuration: paths_config)

front_sources += files(
  'fit.c',
  'paths.c',
  'scaler.c',
  'screenshot.c',
  'window.c',
)
