# In order: a folder may include only those before it. tests/structure holds that.
core_folders = ['base', 'level', 'pack', 'physics', 'sim', 'cutscene', 'replay', 'solver',
  'profile', 'game']
front_folders = ['platform', 'kit', 'input', 'draw', 'assets', 'audio', 'ui', 'view', 'screens']

core_sources = []
front_sources = []
cli_sources = []
foreach folder : core_folders + front_folders + ['cli']
  subdir(folder)
endforeach

# Its flags make a square root one instruction, and let a file inline its own public functions.
core_library = static_library('core', core_sources,
  include_directories: [headers, 'base'], dependencies: core_libraries,
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-semantic-interposition'))
core = declare_dependency(link_with: core_library,
  include_directories: headers, dependencies: core_libraries)

front_library = static_library('front', front_sources, dependencies: [core, front_libraries])
front = declare_dependency(link_with: front_library, dependencies: [core, front_libraries])
