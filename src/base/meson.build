paths_config = configuration_data()
paths_config.set_quoted('INSTALLED_DATA_DIR', get_option('datadir') / 'rowhopper')
paths_config.set_quoted('CHECKOUT_DIR', meson.project_source_root())
configure_file(output: 'paths_config.h', configuration: paths_config)

core_sources += files(
  'archive.c',
  'archive_index.c',
  'archive_open.c',
  'error.c',
  'file.c',
  'file_read.c',
  'file_write.c',
  'folder.c',
  'ini_file.c',
  'memory.c',
  'parallel.c',
  'param.c',
  'path.c',
  'row.c',
  'standard_paths.c',
  'text.c',
  'translate.c',
  'unicode.c',
)
