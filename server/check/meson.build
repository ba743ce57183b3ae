check_needs = [load, commands]
check = declare_dependency(
  link_with: static_library('check', files('check.c', 'playthrough.c'), dependencies: check_needs),
  dependencies: check_needs,
)
