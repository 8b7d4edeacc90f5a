# shellcheck shell=bash
# Putting text on the screen. What users and their programs wrote never controls the terminal.

red='' green='' plain=''
[[ ! -t 1 || -n ${NO_COLOR:-} ]] || red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'

die() {
  printf 'run-tests.sh: %s\n' "${1//[[:cntrl:]]/?}" >&2
  exit 2
}

# Copies standard input, indented, with long lines cut and without the CR of a Windows line end.
quote() {
  LC_ALL=C tr '\000-\010\013\014\016-\037\177' '[?*]' |
    LC_ALL=C awk '{ sub(/\r$/, ""); gsub(/\r/, "?"); print "    " substr($0, 1, 200) }'
}

# excerpt FIRST LAST: quotes only that many lines from each end of standard input.
excerpt() {
  quote | LC_ALL=C awk -v first="$1" -v last="$2" '
    NR <= first { print; next }
    { recent[NR] = $0; delete recent[NR - last] }
    END {
      if (NR > first + last) print "    ... lines left out: " (NR - first - last)
      for (line = NR - last + 1; line <= NR; line++) if (line > first) print recent[line]
    }'
}

# progress [TEXT]: on a terminal, replaces the current line with TEXT, or clears it.
progress() {
  [ ! -t 1 ] || printf '\r\033[K%s' "${1:-}"
}
