#!/usr/bin/env bash
# A local judge. This file has the options and the flow, tests/harness the steps, and tests/tools
# all that knows about mazes. Written for bash 3.2 and without GNU-only tools, as macOS has it.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@"

usage() {
  cat <<'END'
Usage: ./run-tests.sh [OPTION...] [PATH...]
With no arguments: judge Main.java strictly on every case, then run the JUnit suite (needs Maven).
With PATHs (input files, or folders of .in files): diff only those against their .out or .ans files.

  --solution FILE    judge this .java, .c, .cc, .cpp or .py file; with no PATH, as Nowcoder would
  --command 'CMD'    the same for any shell command
  --textbook         use the course exercise's cases, format and oracle
  --strict           demand exact output, and count the cases that only older statements allow
  --timeout SECONDS  the time limit for one case (default 2 with --solution, otherwise 10)
  --record PATH...   write the missing expected files; never overwrites
  --show PATH...     draw the printed route of each maze
  --stress [N]       try N random inputs (default 200), then shrink and save a failure
    --seed S         repeat a run
    --loops          add mazes with several routes or none
  --bench            time Main.java against an empty program and a tuned solution

Exit status: 0 all passed, 1 something failed, 2 a set-up or usage error.
END
}

# Sets root, the project's folder, following any links to this script.
find_root() {
  local script=$0 target
  while [ -L "$script" ]; do
    target=$(readlink -- "$script")
    [[ $target = /* ]] || target=$(dirname -- "$script")/$target
    script=$target
  done
  root=$(cd -P -- "$(dirname -- "$script")" && pwd)
}

# Sets mode, paths, and one global for each option.
parse_arguments() {
  mode=check paths=() solution='' command='' textbook=false strict=false timeout='' count=200 seed='' loops=false
  while [ $# -gt 0 ]; do
    case $1 in
      --help | -h) usage; exit 0 ;;
      --solution) need_value "$@"; solution=$2; shift ;;
      --command) need_value "$@"; command=$2; shift ;;
      --timeout) need_value "$@"; timeout=$2; shift ;;
      --seed) need_value "$@"; seed=$2; shift ;;
      --textbook) textbook=true ;;
      --strict) strict=true ;;
      --loops) loops=true ;;
      --record | --show | --stress | --bench)
        [ "$mode" = check ] || die "--$mode and $1 cannot be combined"
        mode=${1#--}
        if [[ $mode = stress && ${2:-} =~ ^[0-9]+$ ]]; then count=$2; shift; fi ;;
      -*) die "unknown option $1; see --help" ;;
      *) paths+=("$1") ;;
    esac
    shift
  done
}

need_value() { [ -n "${2:-}" ] || die "$1 needs a value; see --help"; }

check_arguments() {
  [[ -z $timeout || $timeout =~ ^[0-9]*\.?[0-9]+$ && $timeout = *[1-9]* ]] ||
    die "--timeout needs seconds above 0, not $timeout"
  [[ $count =~ ^[1-9][0-9]{0,5}$ ]] || die "--stress needs a count from 1 to 999999, not $count"
  [[ $seed =~ ^[0-9]{0,18}$ ]] || die "--seed needs a whole number of at most 18 digits, not $seed"
  [[ -z $solution || -z $command ]] || die "give --solution or --command, not both"
  [[ $mode = stress || $seed$loops = false ]] || die "--seed and --loops go with --stress"
  [[ $mode != bench || $solution$command$textbook = false ]] || die "--bench times only Main.java, in its own way"
  case $mode:${#paths[@]} in
    record:0 | show:0) die "--$mode needs an input file or a folder" ;;
    stress:[1-9]* | bench:[1-9]*) die "--$mode takes no path, but got ${paths[0]}" ;;
  esac
}

# Sets built_in (the user named no cases) and junit, and fills in timeout, paths and strict.
choose_defaults() {
  built_in=false junit=false
  if [ -n "$solution" ]; then timeout=${timeout:-2}; else timeout=${timeout:-10}; fi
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

# Sets work, a temporary folder that is removed on exit.
make_work_folder() {
  work=$(mktemp -d "${TMPDIR:-/tmp}/maze.XXXXXX") || die "cannot make a temporary folder; check TMPDIR"
  work=$(cd "$work" && pwd)
  trap 'kill_program; rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT TERM
}

main() {
  local input
  parse_arguments "$@"
  check_arguments
  choose_defaults
  find_cases "${paths[@]}"
  command -v javac >/dev/null || die "no JDK found; install JDK 8 or later and put javac on the PATH"
  ! $junit || command -v mvn >/dev/null ||
    die "no Maven found; install it, or skip the JUnit suite with: $0 $root/tests/cases"
  make_work_folder
  [ "$mode" != bench ] || { run_benchmark; exit; }
  build_tools
  build_program
  case $mode in
    check) check_cases ;;
    record) for input in "${cases[@]}"; do record_case "$input"; done ;;
    show) for input in "${cases[@]}"; do show_case "$input"; done ;;
    stress) stress ;;
  esac
  if $built_in && [ "$failed" -eq 0 ]; then brief_stress; fi
  if $junit; then run_junit; fi
  summarize
  [ "$failed" -eq 0 ]
}

unset CDPATH
find_root
source "$root/tests/harness/screen.sh"
source "$root/tests/harness/build.sh"
source "$root/tests/harness/supervise.sh"
source "$root/tests/harness/cases.sh"
source "$root/tests/harness/judge.sh"
source "$root/tests/harness/report.sh"
source "$root/tests/harness/stress.sh"
source "$root/tests/harness/junit.sh"
main "$@"
