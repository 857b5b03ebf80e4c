support_sources = files(
  'chaos.c',
  'chaos_links.c',
  'display.c',
  'drawn_map.c',
  'pilot.c',
  'program.c',
  'scratch.c',
  'script_text.c',
  'sketch.c',
  'trial.c',
  'zip_builder.c',
)
support_library = static_library('support', support_sources,
  c_args: test_args, include_directories: test_headers, dependencies: [core, cmocka])
support = declare_dependency(link_with: support_library,
  compile_args: test_args, include_directories: test_headers, dependencies: [core, cmocka])
