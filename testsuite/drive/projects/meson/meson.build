project('calc', 'c', default_options: ['buildtype=release', 'werror=true'])
assert(meson.get_compiler('c').run('int main(void) { return 0; }').returncode() == 0)

steps = static_library('steps', 'operations.c', 'run.c')
executable('calc', 'main.c', link_with: steps)
