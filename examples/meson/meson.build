#   meson setup build -Db_pgo=generate && ninja -C build
#   build/calc amxam 1000000
#   meson configure build -Db_pgo=use && ninja -C build
project('calc', 'c', meson_version: '>=0.56', default_options: ['buildtype=release'])

# Give this to every target.  It has the summary made before any of them is compiled.
pgolens = declare_dependency()

if get_option('b_pgo') != 'off'
  plugin = get_option('pgolens_plugin')
  if plugin == ''
    plugin = run_command(meson.get_compiler('c').cmd_array(), '-print-file-name=plugin/pgolens.so',
                         check: true).stdout().strip()
    if not plugin.startswith('/')
      plugin = dependency('pgolens').get_variable(pkgconfig: 'plugin')
    endif
  endif
  flags = ['-fplugin=' + plugin, '-fplugin-arg-pgolens-dump']
  add_project_link_arguments(flags, language: 'c')

  if get_option('b_pgo') == 'use'
    summarise = [find_program('summarise'), find_program('pgolens'), meson.project_build_root()]
    hash = run_command(summarise, check: true).stdout().strip()
    flags += ['-fplugin-arg-pgolens-summary=pgolens.summary',
              '-fplugin-arg-pgolens-summary-hash=' + hash]
    # Meson does not watch files in the build folder, so each build looks for new profiles.
    summary = custom_target('summary', output: 'pgolens.summary', command: summarise,
                            build_always_stale: true)
    pgolens = declare_dependency(sources: summary)
  endif
  add_project_arguments(flags, language: 'c')
endif

steps = library('steps', 'src/operations.c', 'src/run.c', dependencies: pgolens)
executable('calc', 'src/main.c', link_with: steps, dependencies: pgolens)
