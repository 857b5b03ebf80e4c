core_sources += files(
  'bundle.c',
  'bundle_list.c',
  'installed.c',
  'level_names.c',
  'natural_order.c',
  'pack.c',
  'pack_ini.c',
  'pack_review.c',
  'read.c',
  'relink.c',
  'unlocking.c',
)
