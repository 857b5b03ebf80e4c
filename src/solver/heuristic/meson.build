core_sources += files(
  'heuristic.c',
  'nav_graph.c',
  'nav_grid.c',
  'nav_model.c',
  'nav_move_parts.c',
  'nav_moves.c',
  'waypoint_order.c',
  'waypoints.c',
)
