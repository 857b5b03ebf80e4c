core_sources += files(
  'heap.c',
  'id_table.c',
)
