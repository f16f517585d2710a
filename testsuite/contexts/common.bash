# What the tests of calling contexts share.
# shellcheck shell=bash disable=SC2034
CONTEXTS=$ARG-contexts

# calls_in PATH [DIR]: how often training took each context of that path, such as "main parse".
calls_in() {
  pgolens contexts --json --hot 100 "${2:-.}" |
    jq -r --arg path "$1" '[.contexts[] | select([.path[] | sub("\\(.*"; "")] | join(" ") == $path)
      | .count] | sort | join(" ")'
}

# cloned: the paths of the contexts that the last build copied, one to a line.
cloned() {
  pgolens decisions --json --kind context --action cloned . |
    jq -r '.decisions[].reason | sub(": .*"; "")' | sort
}
