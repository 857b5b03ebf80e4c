core_sources += files(
  'campaign.c',
)
