project('rookery', 'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: [
    'c_std=c11', 'warning_level=2', 'buildtype=release', 'b_ndebug=false',
    # Nothing goes into a shared library, and -fPIC stops a file's own functions being inlined.
    'b_staticpic=false', 'b_pie=true',
  ],
)

cc = meson.get_compiler('c')
data_dir = get_option('datadir') / 'rookery'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DROOKERY_VERSION="@0@"'.format(meson.project_version()),
  '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
  language: 'c',
)

# Includes name their layer: "common/text.h", "db/db.h", "sim/entity.h".
includes = include_directories('.', 'server')

threads = dependency('threads')
maths = cc.find_library('m')
utf8proc = dependency('libutf8proc')
jansson = dependency('jansson')
sodium = dependency('libsodium')
sqlite = dependency('sqlite3')
lua = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')
yaml = dependency('yaml-0.1')
libevent = dependency('libevent')
libevent_openssl = dependency('libevent_openssl')
openssl = dependency('openssl')

subdir('common')
subdir('worlds')
subdir('server/sim')
subdir('server/games')
subdir('server/load')
subdir('server/convert')
subdir('db')
subdir('server/store')
subdir('server/view')
subdir('server/commands')
subdir('server/check')
subdir('server/scenario')
subdir('server/building')
subdir('server/operations')
subdir('client')
subdir('server/net')
subdir('server/host')
subdir('server')
subdir('db/admin')
subdir('docs/man')
install_data('docs/lua/rookery.lua', install_dir: data_dir / 'lua')
if get_option('tests')
  subdir('tests')
endif
