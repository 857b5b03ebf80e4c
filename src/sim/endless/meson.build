core_sources += files(
  'chunk.c',
  'chunk_picker.c',
  'chunk_set.c',
  'contract.c',
  'course.c',
  'placed_chunk.c',
)
