# Writes one random sentence of a grammar:  awk -v seed=N -v start=RULE -f expand.awk GRAMMAR...
#
# A rule is `NAME:` in the first column.  Each line below it that is indented by two spaces is one
# alternative; lines indented further continue it.  An alternative may start with `WEIGHT* `, and then
# with `+ ` if it is recursive: such ones get rarer with depth.  Within an alternative:
#
#   @rule     one of that rule's alternatives      @x:word   sets x, and prints nothing
#   @rule=x   the same, and sets x to it           $x        x, as set here or by a rule above
#   @2..9     a number in that range               @$x       the rule that x names
#   @rule*3   that rule, three times               `         a line break
#
# A line `>>> FILE` of the sentence names the file that the next lines go to.

# The generator of Park and Miller, since rand() differs from one awk to another.
function random_below(limit) {
  state = state * 48271 % 2147483647
  return int(state / 2147483647 * limit)
}

function choose(rule, depth,    left, i) {
  if (!(rule in count)) {
    print "no rule " rule >"/dev/stderr"
    exit 2
  }
  do {
    left = random_below(total[rule])
    for (i = 1; left >= weight[rule, i]; i++)
      left -= weight[rule, i]
  } while (recursive[rule, i] && random_below(most_depth) < depth)
  return i
}

function expand(rule, depth,    range, i, rest, made, token, part, text, times, outer, name) {
  if (split(rule, range, /\.\./) == 2)
    return range[1] + random_below(range[2] - range[1] + 1)
  i = choose(rule, depth)
  depth += recursive[rule, i]
  rest = body[rule, i]
  while (match(rest, /\$[a-z]|@[a-z]:[a-z0-9_]+|@(\$[a-z]|[0-9]+\.\.[0-9]+|[a-z_]+)(=[a-z]|\*[0-9])?/)) {
    made = made substr(rest, 1, RSTART - 1)
    token = substr(rest, RSTART, RLENGTH)
    rest = substr(rest, RSTART + RLENGTH)
    split(substr(token, 2), part, /[:=*]/)
    name = token ~ /:/ ? part[1] : token ~ /=/ ? part[2] : ""
    text = token ~ /^\$/ ? value[part[1]] : token ~ /:/ ? part[2] : ""
    if (token !~ /^\$|:/)
      for (times = token ~ /\*/ ? part[2] : 1; times > 0; times--)
        text = text expand(token ~ /^@\$/ ? value[substr(part[1], 2)] : part[1], depth)
    if (token !~ /:/)
      made = made text
    if (name != "") {
      if (!(name in outer))
        outer[name] = value[name]
      value[name] = text
    }
  }
  for (name in outer)
    value[name] = outer[name]
  return made rest
}

/^#/ || !NF { next }
/^[a-z]/ { rule = substr($1, 1, length($1) - 1); next }
/^   / { sub(/^ +/, " "); body[rule, count[rule]] = body[rule, count[rule]] $0; next }
{
  n = ++count[rule]
  sub(/^ +/, "")
  weight[rule, n] = match($0, /^[0-9]+\* /) ? $0 + 0 : 1
  total[rule] += weight[rule, n]
  sub(/^[0-9]+\* /, "")
  recursive[rule, n] = sub(/^\+ /, "")
  body[rule, n] = $0 == "nothing" ? "" : $0
}

END {
  most_depth = 4
  state = seed % 2147483646 + 1
  for (n = 0; n < 8; n++)
    random_below(1)
  sentence = expand(start, 0)
  gsub(/` */, "\n", sentence)
  gsub(/[;{}] /, "&\n", sentence)
  lines = split(sentence, line, "\n")
  for (n = 1; n <= lines; n++)
    if (line[n] ~ /^>>> /)
      file = substr(line[n], 5)
    else if (line[n] ~ /[^ ]/)
      print line[n] >file
}
