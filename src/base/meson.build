core_sources += files(
  'error.c',
  'file.c',
  'ini_file.c',
  'memory.c',
  'param.c',
  'path.c',
  'row.c',
  'text.c',
)
