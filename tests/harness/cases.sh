# Finding cases, and the files that go with them.

# find_cases PATH...: sets cases. What cannot be read is a case too, so that it fails and is never skipped.
find_cases() {
  local path before visited
  cases=()
  for path in "$@"; do
    [[ -e $path || -L $path ]] || die "$path does not exist; check the path. 路径不存在，请检查。"
    before=${#cases[@]} visited=$'\n'
    if [ -d "$path" ]; then add_folder "$path"; else add_case "$path"; fi
    [ "${#cases[@]}" -gt "$before" ] || die "no .in files found in $path. 其中没有 .in 文件。"
  done
}

add_case() { cases+=("${1#"$PWD"/}"); }

# Adds to cases: first those in the folder's hints.txt, in its order, then the rest.
# Adds to the caller's visited, the real folders so far, which stops a loop of links.
add_folder() {
  local folder=${1%/} real name entry listed=/
  if [ ! -r "$1" ] || ! real=$(cd -P -- "$1" 2>/dev/null && pwd); then
    add_case "$1"
    return
  fi
  [[ $visited != *$'\n'"$real"$'\n'* ]] || return 0
  visited+=$real$'\n'
  while LC_ALL=C read -r name _; do # In another encoding, a line of Chinese could swallow its line end.
    [[ -f $folder/$name.in && $name != */* && $listed != */"$name.in"/* ]] || continue
    add_case "$folder/$name.in"
    listed+=$name.in/
  done 2>/dev/null <"$folder/hints.txt"
  for entry in "$folder"/* "$folder"/.[!._]*; do # ._NAME is macOS's note about NAME.
    if [ -d "$entry" ]; then
      add_folder "$entry"
    elif [[ -L $entry && ! -e $entry || -e $entry && $entry = *.[iI][nN] && $listed != */"${entry##*/}"/* ]]; then
      add_case "$entry"
    fi
  done
}

# find_expected INPUT: sets expected to the file that exists, or else to the one to write, and then fails.
find_expected() {
  local stem=$1
  [[ ${1##*/} != ?*.* ]] || stem=${1%.*}
  expected=$stem.out
  [[ ! -e $expected || $expected -ef $1 ]] || return 0 # The usual name, without listing the folder.
  for expected in "$stem".[oO][uU][tT] "$stem".[aA][nN][sS]; do
    [[ ! -e $expected || $expected -ef $1 ]] || return 0
  done
  expected=$stem.out
  return 1
}

# test.1 and test.2 both have their answer in test.out, so recording them would keep only one.
refuse_shared_answers() {
  local input answer owner owners=$'\n'
  for input in "${cases[@]}"; do
    [ -f "$input" ] || continue
    find_expected "$input"
    answer=$(real_folder "$expected")/${expected##*/}
    if [[ $owners = *$'\n'"$answer"$'\t'* ]]; then
      owner=${owners#*$'\n'"$answer"$'\t'}
      owner=${owner%%$'\n'*}
      [ "$input" -ef "$owner" ] || die "$owner and $input would share $expected; rename one. 这两个输入对应同一个期望输出文件，请给其中一个改名。"
    fi
    owners+=$answer$'\t'$input$'\n'
  done
}

# The course's stored answers are for DRUL; for another order, points expected at the oracle's.
follow_order() {
  [[ $order != DRUL && $expected -ef $root/tests/cases/beyond/textbook/${expected##*/} ]] || return 0
  if [ ! -d "$work/course" ]; then
    mkdir "$work/course" && cp "$root"/tests/cases/beyond/textbook/*.in "$work/course" && tool answer format="$order"
  fi
  expected=$work/course/${expected##*/}
}

# find_hint INPUT: sets hint and counts from the case's line in hints.txt, "NAME always|strict SENTENCE".
find_hint() {
  local name folder=. LC_ALL=C
  [[ $1 != */* ]] || folder=${1%/*}
  while read -r name counts hint; do
    [ "$name.in" != "${1##*/}" ] || return 0
  done 2>/dev/null <"$folder/hints.txt"
  counts=always hint=''
}

# find_format INPUT: sets format, and option, the argument that asks the program for it.
# Under --textbook another person's program gets none, because their judge passes none.
find_format() {
  local folder=$PWD
  [[ $1 != */* ]] || folder=${1%/*}
  [[ $folder != *[./] ]] || folder=$(cd -- "$folder" && pwd)
  format=JUDGE option=''
  if $textbook; then
    format=$order
    [ -n "$solution$command" ] || option=--textbook
  elif [[ /$folder = */textbook ]]; then
    format=$order option=--textbook
  fi
}
