# The table of kinds: NAME.c defines THING_NAME. Tiled's tile ids follow this order, so a new kind
# goes at the end.
thing_kinds = [
  'start',
  'checkpoint',
  'exit',
  'sign',
  'switch',
  'door',
  'coin',
  'gem',
  'dash_refill',
  'magnet',
  'shield',
  'multiplier',
  'platform',
  'crumbler',
  'spring',
  'crate',
  'hurdle',
  'beam',
  'saw',
  'cart',
  'walker',
  'hopper',
  'spitter',
  'shield_bearer',
  'plate',
  'trigger',
  'key',
  'lock',
  'group',
  'logic',
  'timeline',
  'target',
  'character',
  'camera',
  'lamp',
  'belt',
  'wind',
  'ice',
  'block',
  'false_wall',
  'moving_terrain',
  'seesaw',
  'pulley',
  'pendulum',
  'barrel',
  'charger',
  'swooper',
  'centipede',
  'mole',
  'thief',
  'critter',
  'phase',
  'doorkeeper',
  'mirror_magpie',
  'borer',
  'inspector',
  'terrier',
  'train',
  'track',
  'sweeper',
  'sorter',
  'limelight',
  'cutout',
  'shade',
  'marionette',
  'puppeteer',
  'echo',
  'seedling',
  'planter',
  'tin_gardener',
  'moth',
  'water',
  'clock',
]
core_sources += files('borer_figure.c', 'borer_ground.c', 'borer_shape.c')
core_sources += files('doorkeeper_figure.c')
core_sources += files('moth_caterpillar.c', 'moth_egg.c', 'moth_haunt.c')
core_sources += files('relay.c', 'shadow.c') # No level places these, so they are not in the table.
core_sources += files(
  'clock_attacks.c',
  'clock_figure.c',
  'clock_guide.c',
  'clock_hours.c',
  'clock_magpie_figure.c',
  'clock_weights.c',
  'clock_works_figure.c',
)
core_sources += files(
  'mirror_magpie_duel.c',
  'mirror_magpie_figure.c',
  'mirror_magpie_race.c',
  'mirror_magpie_reflection.c',
)
core_sources += files('planter_topiary.c')
core_sources += files(
  'puppeteer_attacks.c',
  'puppeteer_cues.c',
  'puppeteer_figure.c',
  'puppeteer_shadows.c',
)
core_sources += files('seedling_log.c', 'seedling_tree.c')
core_sources += files('sorter_figure.c', 'sorter_post.c', 'sorter_works.c')
core_sources += files(
  'water_age.c',
  'water_flow.c',
  'water_ice.c',
  'water_lily.c',
  'water_liquid.c',
)

rows = []
foreach kind : thing_kinds
  core_sources += files(kind + '.c')
  rows += 'X(THING_@0@)'.format(kind.to_upper())
endforeach
configure_file(output: 'kind_table.h', configuration: {'EACH_KIND(X)': ' '.join(rows)})
