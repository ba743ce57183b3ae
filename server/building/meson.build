building_needs = [store, check, sodium]
building = declare_dependency(
  link_with: static_library('building',
    files('check.c', 'faults.c', 'history.c', 'index.c', 'links.c', 'paths.c', 'permission.c',
      'places.c', 'request.c', 'rooms.c', 'schema.c', 'scripts.c', 'show.c', 'values.c', 'zones.c'),
    dependencies: building_needs,
  ),
  dependencies: building_needs,
)
