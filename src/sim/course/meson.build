core_sources += files(
  'chunk.c',
  'contract.c',
  'course.c',
  'dealer.c',
  'deck.c',
  'leg.c',
)
