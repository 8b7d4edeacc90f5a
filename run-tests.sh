#!/usr/bin/env bash
# A local judge: compiles, runs, diffs and gives verdicts. What knows about mazes is in tests/tools.
# Written for bash 3.2 and without GNU-only tools, as macOS has it.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"

usage() {
  cat <<'END'
Usage: ./run-tests.sh [OPTION...] [PATH...]
With no arguments: diff every case in tests/cases, then run the JUnit suite (needs Maven).
With PATHs (.in files or folders): diff only those against their .out or .ans files.

  --solution FILE.java  judge this file's class Main instead; with no PATH, on tests/cases/judge
  --command 'CMD'       the same for any shell command
  --timeout SECONDS     the time limit for one case (default 10)
  --record PATH...      write the missing expected files; never overwrites
  --show FILE.in        draw the route of each maze
  --stress [N]          try N random mazes (default 200), then shrink and save a failure
    --seed S            repeat a run
    --loops             add mazes with several routes or none
  --bench               time Main.java against an empty program and a tuned solution

Exit status: 0 all passed, 1 something failed, 2 a set-up or usage error.
END
}

die() { printf 'run-tests.sh: %s\n' "$1" >&2; exit 2; }

# Copies a program's text to the screen, indented, without letting it control the terminal.
quote() { LC_ALL=C tr '\000-\010\013-\037' '[?*]' | LC_ALL=C awk '{ print "    " substr($0, 1, 160) }'; }

# Drops what an editor may add to a file, and adds the final newline that it may leave out.
tidy() { LC_ALL=C sed $'1s/^\xef\xbb\xbf//' | LC_ALL=C awk '{ sub(/\r$/, ""); print }'; }

parse_arguments() {
  while [ $# -gt 0 ]; do
    case $1 in
      --help | -h) usage; exit 0 ;;
      --solution | --command | --timeout | --seed)
        [ -n "${2:-}" ] || die "$1 needs a value; see --help"
        printf -v "${1#--}" %s "$2"
        shift ;;
      --record | --show | --stress | --bench)
        [ "$mode" = check ] || die "--$mode and $1 cannot be combined"
        mode=${1#--}
        if [[ $mode = stress && ${2:-} =~ ^[0-9]+$ ]]; then count=$2; shift; fi ;;
      --loops) loops=true ;;
      -*) die "unknown option $1; see --help" ;;
      *) paths+=("$1") ;;
    esac
    shift
  done
  [[ $timeout =~ ^[0-9]*\.?[0-9]+$ && $timeout = *[1-9]* ]] || die "--timeout needs seconds above 0, not $timeout"
  [[ $count =~ ^[1-9][0-9]{0,5}$ ]] || die "--stress needs a count from 1 to 999999, not $count"
  [[ $seed =~ ^[0-9]{0,18}$ ]] || die "--seed needs a whole number of at most 18 digits, not $seed"
  [[ -z $solution || -z $command ]] || die "give --solution or --command, not both"
  [[ $mode = stress || $seed$loops = false ]] || die "--seed and --loops go with --stress"
  [[ $mode != bench || -z $solution$command ]] || die "--bench times only Main.java"
  case $mode:${#paths[@]} in
    record:0 | show:0) die "--$mode needs an .in file or a folder" ;;
    stress:[1-9]* | bench:[1-9]*) die "--$mode takes no path, but got ${paths[0]}" ;;
  esac
}

add_cases() {
  local entry
  if [ -d "$1" ]; then
    for entry in "${1%/}"/*; do add_cases "$entry"; done
  elif [[ -f $1 && $1 = *.in ]]; then
    cases+=("${1#"$PWD"/}")
  fi
}

# compile FOLDER SOURCE...: for the judge's Java 8, with a JVM tuned for so short a job.
compile() {
  mkdir -p "$1"
  javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "${for_java_8[@]}" -encoding UTF-8 -cp "$1" -d "$@" \
    >"$work/javac.log" 2>&1 && return
  head -n 30 "$work/javac.log" | quote >&2
  return 1
}

prepare_program() {
  local source=${solution:-$root/Main.java}
  [ -z "$command" ] || return 0
  [[ -f $source && -r $source ]] || die "cannot read $source; give the path of a .java file"
  tidy <"$source" >"$work/Main.java"
  (cd "$work" && compile main Main.java) ||
    die "$source does not compile; it must be Java 8 in UTF-8 with a class Main (above, it is called Main.java)"
  [ -f "$work/main/Main.class" ] || die "$source needs a class Main and no package line"
}

prepare_tools() {
  [ -d "$work/tools" ] || compile "$work/tools" "$root"/tests/tools/*.java "$@" ||
    die "the tools under tests/ do not compile; fix the errors above"
}

# tool FOLDER ARGUMENT...: runs tests/tools/Tools.java in that folder.
tool() {
  prepare_tools
  (mkdir -p "$1" && cd "$1" && shift && java -XX:TieredStopAtLevel=1 -cp "$work/tools" Tools "$@")
}

# Becomes the program under test. The properties make println print the same bytes on every system.
start_program() {
  trap - TERM
  [ -z "$command" ] || exec "$BASH" -c "$command${option:+ $option}"
  exec java -Dline.separator=$'\n' -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -cp "$work/main" Main ${option:+"$option"}
}

# supervise INPUT BYTES: runs as a process group of its own, so "kill 0" reaches just what it started.
supervise() {
  trap '' TERM
  stop() { echo "$1" >"$work/stopped"; kill -KILL 0; }
  { sleep "$timeout" && stop 'time limit'; } &
  {
    # The TERM ends stray children, which would keep the pipes open.
    { (start_program <"$1" 2>&1 >&3 3>&-); echo $? >"$work/status"; kill -TERM 0; } |
      { head -c 1000 >"$work/stderr"; cat >/dev/null; }
  } 3>&1 | { head -c "$2" >"$work/printed"; [ $(($(wc -c <"$work/printed"))) -lt "$2" ] || stop 'output limit'; }
}

# run INPUT: leaves the output in $work/printed, sets seconds, status and verdict; fails unless it ran well.
run() {
  option='' format=JUDGE verdict=''
  [[ $(cd -- "$(dirname -- "$1")" && pwd) != */textbook ]] || option=--textbook format=TEXTBOOK
  : >"$work/stopped"
  echo unknown >"$work/status"
  set -m
  # No right answer has 16 bytes for each byte of input.
  supervise "$1" $(($(wc -c <"$1") * 16 + 1048576)) 2>/dev/null &
  group=$!
  set +m
  { time wait "$group" 2>/dev/null; } 2>"$work/seconds"
  kill -KILL -- "-$group" 2>/dev/null
  group=''
  read -r seconds <"$work/seconds"
  read -r status <"$work/status"
  read -r verdict <"$work/stopped" || [ "$status" = 0 ] || verdict='runtime error'
  [ -z "$verdict" ]
}

find_expected() {
  expected=${1%.in}.out
  [ -e "$expected" ] || [ ! -e "${1%.in}.ans" ] || expected=${1%.in}.ans
  [ -e "$expected" ]
}

# judge INPUT: sets verdict, and succeeds only for a pass.
judge() {
  verdict='no expected file' seconds=''
  find_expected "$1" && [[ -f $expected && -r $expected ]] && run "$1" || return 1
  tidy <"$expected" >"$work/expected"
  verdict='wrong answer'
  cmp -s "$work/expected" "$work/printed" && verdict=pass
}

explain_wrong_answer() {
  local lines shown=14
  (cd "$work" && diff -a -U 2 -L expected -L printed expected printed >difference)
  lines=$(($(wc -l <"$work/difference")))
  head -n "$shown" "$work/difference" | quote
  [ "$lines" -le "$shown" ] || echo "    ... diff lines left out: $((lines - shown))"
  cat <"$1" >"$work/input"
  tool "$work" explain "$format" >"$work/explanation"
  quote <"$work/explanation"
}

# report INPUT: prints and counts the verdict.
report() {
  local colour=$red
  case $verdict in
    pass | recorded) colour=$green passed=$((passed + 1)) ;;
    kept) colour=$plain ;;
    *) failed=$((failed + 1)) ;;
  esac
  printf '%s%-16s%s %7s  %s\n' "$colour" "$verdict" "$plain" "${seconds:+${seconds}s}" "${1//[[:cntrl:]]/?}"
  case $verdict in
    'wrong answer') explain_wrong_answer "$1" ;;
    'runtime error') { echo "exit status $status"; head -n 5 "$work/stderr"; } | quote ;;
    'output limit') head -n 3 "$work/printed" | quote ;;
    'no expected file') echo '    Put a readable .out or .ans file beside it, or make one with --record.' ;;
  esac
}

check_case() { judge "$1"; report "$1"; }

record_case() {
  if find_expected "$1"; then
    verdict=kept seconds=''
  elif ! run "$1"; then
    : # run has set the verdict.
  elif [ ! -s "$work/printed" ] && grep -q '[0-9]' <"$1"; then
    verdict='no output'
  else
    (set -o noclobber; cat "$work/printed" >"$expected") || die "cannot write $expected; check its folder"
    verdict=recorded
  fi
  report "$1"
}

show_case() {
  run "$1" || { report "$1"; return; }
  printf '%s\n' "${1//[[:cntrl:]]/?}"
  cat <"$1" >"$work/input"
  tool "$work" show "$format" || die "cannot draw $1"
}

# find_failure TOOL_ARGUMENT...: judges the cases that the tool writes, up to the first that fails.
find_failure() {
  rm -rf "$work/batch"
  tool "$work/batch" "$@" || die "cannot make mazes; see the error above"
  for ((tried = 0; SECONDS < deadline; tried++)); do
    local input=$work/batch/$((tried + 1)).in
    [ -f "$input" ] || return 1
    judge "$input" && continue
    cp "$input" "$work/failing.in" && cp "$expected" "$work/failing.out"
    return 0
  done
  return 1
}

stress() {
  local saved tried deadline=$((1 << 30)) replay=("$0")
  echo "Trying $count mazes with --seed ${seed:=$RANDOM}"
  find_failure generate "$count" "$seed" "$loops" || { passed=$tried; return; }
  passed=$tried deadline=$((SECONDS + 60))
  echo "Maze $((tried + 1)): $verdict. Shrinking it..."
  while find_failure shrink; do :; done
  # Named after its content, so that one counterexample never replaces another.
  saved=$root/tests/failures/$(awk '{ print $1 "x" $2; exit }' "$work/failing.in")
  saved=${saved#"$PWD"/}-$(cksum <"$work/failing.in" | cut -d ' ' -f 1)
  { mkdir -p "${saved%/*}" && cp "$work/failing.in" "$saved.in" && cp "$work/failing.out" "$saved.out"; } ||
    die "cannot save $saved.in; check its folder"
  judge "$saved.in" && verdict='failed only once'
  report "$saved.in"
  replay+=(${solution:+--solution "$solution"} ${command:+--command "$command"} --timeout "$timeout" "$saved.in")
  echo "Replay:$(printf ' %q' "${replay[@]}")"
}

run_junit() {
  local total failures errors skipped
  echo 'Running the JUnit suite...'
  mvn -B -f "$root/tests/pom.xml" -Dbuild.folder="$work/maven" test >"$work/maven.log" 2>&1
  status=$?
  read -r total failures errors skipped <<<"$(grep -a 'Tests run:.*Skipped: [0-9]*[^,]*$' "$work/maven.log" |
    tail -n 1 | sed 's/.*Tests run://' | tr -cd '0-9 ')"
  if [ "${total:-0}" -eq 0 ] || [[ $status -ne 0 && $((failures + errors)) -eq 0 ]]; then
    { grep -a -m 10 ERROR "$work/maven.log" || tail -n 5 "$work/maven.log"; } | quote >&2
    die "Maven could not run the tests; fix the error above (its first run needs the network)"
  fi
  [ "$status" -eq 0 ] || sed -n '/Results:/,/Tests run:/p' "$work/maven.log" | head -n 60 | quote
  passed=$((passed + total - failures - errors - skipped)) failed=$((failed + failures + errors))
}

unset CDPATH
root=$(cd -- "$(dirname -- "$0")" && pwd)
mode=check solution='' command='' timeout=10 count=200 seed='' loops=false
paths=() cases=() junit=false passed=0 failed=0 group='' red='' green='' plain='' TIMEFORMAT=%2R
[[ ! -t 1 || -n ${NO_COLOR:-} ]] || red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
parse_arguments "$@"

if [[ $mode = check && ${#paths[@]} -eq 0 ]]; then
  paths=("$root/tests/cases/judge")
  [ -n "$solution$command" ] || paths=("$root/tests/cases") junit=true
fi
for path in "${paths[@]}"; do
  [ -e "$path" ] || die "$path does not exist; check the path"
  found=${#cases[@]}
  add_cases "$path"
  [ "${#cases[@]}" -gt "$found" ] ||
    die "no cases found at $path; give an .in file or a folder that has some (a program goes after --solution)"
done

for_java_8=(--release 8 -Xlint:-options)
if ! javac "${for_java_8[@]}" -version >/dev/null 2>&1; then
  for_java_8=() # JDK 8 has no --release, and needs none.
  javac -version >/dev/null 2>&1 || die "no JDK found; install JDK 8 or later and put javac on the PATH"
fi
! $junit || command -v mvn >/dev/null ||
  die "no Maven found; install it, or skip the JUnit suite with: $0 $root/tests/cases"

work=$(mktemp -d "${TMPDIR:-/tmp}/maze.XXXXXX") || die "cannot make a temporary folder; check TMPDIR"
work=$(cd "$work" && pwd)
trap '[ -z "$group" ] || kill -KILL -- "-$group"; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
prepare_program

case $mode in
  bench)
    prepare_tools "$root"/tests/bench/*.java
    (cd "$work" && java -Xmx1g -cp tools Benchmark)
    exit ;;
  stress) stress ;;
  *) for input in "${cases[@]}"; do "${mode}_case" "$input"; done ;;
esac
! $junit || run_junit
case $mode in
  check | stress) echo "$passed passed, $failed failed" ;;
  record) echo "$passed recorded, $failed failed" ;;
esac
[ "$failed" -eq 0 ]
