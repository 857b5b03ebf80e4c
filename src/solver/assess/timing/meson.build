core_sources += files(
  'detours.c',
  'move.c',
  'move_search.c',
  'players.c',
  'rehearsal.c',
  'sections.c',
  'sight.c',
  'usual_moves.c',
  'visibility.c',
  'way.c',
  'windows.c',
)
