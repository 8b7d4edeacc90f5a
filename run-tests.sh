#!/usr/bin/env bash
# A local judge. This file has the options and the flow, tests/harness the steps, and tests/tools
# all that knows about mazes. Written for bash 3.2 and without GNU-only tools, as macOS has it.
# A Mac's sh is bash too, but in POSIX mode, which has no <(...), and with an echo that reads backslashes.
if [ -z "${BASH_VERSION:-}" ] || [ "${BASH##*/}" = sh ]; then exec bash "$0" "$@"; fi
set +o posix

usage() {
  cat <<'END'
Usage: ./run-tests.sh [OPTION...] [PATH...]
With no arguments: judge Main.java strictly on every case, then run the JUnit suite (needs Maven).
With PATHs (input files, or folders of .in files): diff only those against their .out or .ans files.

  --solution FILE    judge this .java, .c, .cc, .cpp or .py file; with no PATH, as Nowcoder would
  --command 'CMD'    the same for any shell command
  --textbook         use the course exercise's cases, format and oracle
    --order RDLU     the order in which the course tries down, right, up and left (default DRUL)
  --strict           demand exact output, count the cases that are otherwise notes, give Java a small stack
  --timeout SECONDS  the time limit for one case (default 2 with --solution, otherwise 10)
  --memory MB        the memory limit (default 512 with --solution, 2048 with --command)
  --record PATH...   write the missing expected files; never overwrites
  --show PATH...     draw the printed route of each maze
  --stress [N]       try N random inputs (default 200), then shrink and save a failure
    --seed S         repeat a run
    --loops          add mazes with several routes or none
  --bench            time Main.java and this judge

Exit status: 0 all passed, 1 something failed, 2 a compile, set-up or usage error. 中文说明见 README.md。
END
}

# real_folder FILE: prints the folder where the file is, after following any links to it.
real_folder() {
  local file=$1 target
  [[ $file = */* ]] || file=./$file
  while [ -L "$file" ]; do
    target=$(readlink -- "$file")
    [[ $target = /* ]] || target=${file%/*}/$target
    file=$target
  done
  cd -P -- "${file%/*}/" && pwd
}

parse_arguments() {
  while [ $# -gt 0 ]; do
    case $1 in
      --help | -h) usage; exit 0 ;;
      --solution | --command)
        need_value "$@"
        [ -z "$solution$command" ] || misuse "judge one program at a time: give one --solution or one --command"
        if [ "$1" = --solution ]; then solution=$2; else command=$2; fi
        shift ;;
      --order) need_value "$@"; order=$(printf %s "$2" | LC_ALL=C tr drul DRUL) order_named=true; shift ;;
      --timeout) need_value "$@"; timeout=$2; shift ;;
      --memory) need_value "$@"; memory=$2 memory_named=true; shift ;;
      --seed) need_value "$@"; seed=$2; shift ;;
      --textbook) textbook=true ;;
      --strict) strict=true ;;
      --loops) loops=true ;;
      --record | --show | --stress | --bench)
        [ "$mode" = check ] || misuse "--$mode and $1 cannot be combined"
        mode=${1#--}
        if [[ $mode = stress && ${2:-} =~ ^[0-9]+$ ]]; then count=$2; shift; fi ;;
      -*) misuse "unknown option $1" ;;
      *) paths+=("$1") ;;
    esac
    shift
  done
  ! $windows || solution=${solution//\\//} paths=("${paths[@]//\\//}")
}

need_value() { [ -n "${2:-}" ] || misuse "$1 needs a value"; }

check_arguments() {
  [[ -z $timeout || $timeout =~ ^[0-9]*\.?[0-9]+$ && $timeout = *[1-9]* ]] ||
    misuse "--timeout needs seconds above 0, not $timeout"
  [[ -z $memory || $memory =~ ^[1-9][0-9]{0,5}$ ]] || misuse "--memory needs megabytes from 1 to 999999, not $memory"
  [[ $count =~ ^[1-9][0-9]{0,5}$ ]] || misuse "--stress needs a count from 1 to 999999, not $count"
  [[ $seed =~ ^[0-9]{0,18}$ ]] || misuse "--seed needs a whole number of at most 18 digits, not $seed"
  [[ -z $order || $order = ???? && $order = *D* && $order = *R* && $order = *U* && $order = *L* ]] ||
    misuse "--order needs each of D, R, U and L once, as in RDLU, not $order"
  [[ -z $order || $textbook = true ]] || misuse "--order goes with --textbook"
  [[ $mode = stress || -z $seed && $loops = false ]] || misuse "--seed and --loops go with --stress"
  [[ $mode != bench || -z $solution && -z $command && $textbook = false ]] ||
    misuse "--bench times only its own programs"
  case $mode:${#paths[@]} in
    record:0 | show:0) misuse "--$mode needs an input file or a folder" ;;
    stress:[1-9]* | bench:[1-9]*) misuse "--$mode takes no path, but got ${paths[0]}" ;;
  esac
}

choose_defaults() {
  [ -z "$solution" ] || timeout=${timeout:-2} memory=${memory:-512}
  [ -z "$command" ] || memory=${memory:-2048}
  timeout=${timeout:-10} order=${order:-DRUL}
  [[ $mode = check && ${#paths[@]} -eq 0 ]] || return 0
  built_in=true
  if $textbook; then
    paths=("$root/tests/cases/beyond/textbook")
  elif [ -n "$solution$command" ]; then
    paths=("$root/tests/cases/judge")
  else
    paths=("$root/tests/cases") strict=true junit=true
  fi
}

main() {
  local input
  parse_arguments "$@"
  check_arguments
  choose_defaults
  find_cases "${paths[@]}"
  [ "$mode" != record ] || refuse_shared_answers
  find_jdk
  ! $junit || command -v mvn >/dev/null ||
    die "no Maven found; install it, or skip the JUnit suite. 请安装 Maven，或跳过 JUnit：bash $script $root/tests/cases"
  make_work_folder
  [ "$mode" != bench ] || { run_benchmark; exit; }
  build_program
  start_watchdog
  case $mode in
    check) check_cases ;;
    record) for input in "${cases[@]}"; do record_case "$input"; done ;;
    show) for input in "${cases[@]}"; do show_case "$input"; done ;;
    stress) stress ;;
  esac
  if $built_in && [ "$failed" -eq 0 ]; then brief_stress; fi
  if $built_in && [ "$failed" -eq 0 ]; then note_deep_recursion; fi
  stop_processes
  if $junit; then run_junit; fi
  summarize
  [ "$failed" -eq 0 ]
}

unset CDPATH
# A locale that is not installed acts as C does, but bash would warn of it at every case.
[[ -z ${LC_ALL:-} || $("$BASH" -c : 2>&1) != *setlocale* ]] || LC_ALL=C
windows=false script=$0
[[ $OSTYPE != msys* && $OSTYPE != cygwin* ]] || windows=true script=${0//\\//} # As in C:\maze\run-tests.sh.
root=$(real_folder "$script")
source "$root/tests/harness/state.sh"
source "$root/tests/harness/screen.sh"
source "$root/tests/harness/tools.sh"
source "$root/tests/harness/build.sh"
source "$root/tests/harness/supervise.sh"
source "$root/tests/harness/cases.sh"
source "$root/tests/harness/judge.sh"
source "$root/tests/harness/luck.sh"
source "$root/tests/harness/report.sh"
source "$root/tests/harness/stress.sh"
source "$root/tests/harness/junit.sh"
main "$@"
