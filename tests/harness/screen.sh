# Putting text on the screen. What users and their programs wrote never controls the terminal.

[[ ! -t 1 || -n ${NO_COLOR:-} ]] || red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'

say() { printf '%s\n' "${1//[[:cntrl:]]/?}"; }

die() {
  say "run-tests.sh: $1" >&2
  exit 2
}

misuse() { die "$1; see --help. 参数有误，用法见 --help。"; }

# die_with_log MESSAGE [FILE]
die_with_log() {
  excerpt 12 <"${2:-$work/log}" >&2
  die "$1"
}

# excerpt COUNT: copies that many lines of standard input, indented, and cut if they are long.
excerpt() {
  LC_ALL=C tr -d '\000-\010\013-\037\177' | LC_ALL=C awk -v most="$1" '
    NR <= most { print "    " substr($0, 1, 200) }
    END { if (NR > most) print "    ... lines left out: " (NR - most) "（其余 " (NR - most) " 行已省略）" }'
}

# progress [TEXT]: on a terminal, replaces the current line with TEXT, or clears it.
progress() {
  [ ! -t 1 ] || printf '\r\033[K%s' "${1:-}"
}
