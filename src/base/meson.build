core_sources += files(
  'error.c',
  'file.c',
  'file_read.c',
  'file_write.c',
  'folder.c',
  'ini_file.c',
  'memory.c',
  'param.c',
  'path.c',
  'row.c',
  'text.c',
)
