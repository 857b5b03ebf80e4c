core_sources += files(
  'candidate_inputs.c',
  'fastest.c',
  'frontier.c',
  'random_rollout.c',
  'rounds.c',
  'search.c',
  'search_tree.c',
  'smoothing.c',
  'state_key.c',
  'strategies.c',
  'wait_for_ride.c',
)
