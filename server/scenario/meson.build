scenario_needs = [commands, view, store, load]
scenario = declare_dependency(
  link_with: static_library('scenario', files('scenario.c', 'steps.c', 'theatre.c'),
    dependencies: scenario_needs,
  ),
  dependencies: scenario_needs,
)
