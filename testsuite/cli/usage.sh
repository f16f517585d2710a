# Every command explains itself and is in the manual, and bad usage is refused by name.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

commands=$(pgolens --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
has '^guesses$' <<<"$commands"
for command in $commands; do
  pgolens "$command" --help | has "^  .*pgolens $command "
  exits 2 pgolens "$command"
  has 'too few arguments' err
  exits 2 pgolens "$command" --nonsense .
done

exits 2 pgolens
exits 2 pgolens guess .
has "no command 'guess'" err
exits 2 pgolens guesses --top -1 .
has "not '-1'" err
exits 2 pgolens guesses --by colour .
has "heuristic, not 'colour'" err
exits 2 pgolens guesses . .
pgolens --version | has '^pgolens [0-9]'

# The manual page has every command and every option.
sed 's/\\-/-/g' "$TESTSUITE/../docs/pgolens.1" >manual
for command in $commands; do
  has "^\.SS \"pgolens $command " manual
  for option in $(pgolens "$command" --usage | grep -oE -- '--[a-z-]+'); do
    has "$option\b" manual
  done
done
