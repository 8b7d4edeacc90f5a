# All that the steps share: every global but run-tests.sh's own (script, root, windows), and every file in $work.

# The options, as --help names them.
mode=check paths=() solution='' command='' textbook=false order='' strict=false
timeout='' memory='' count=200 seed='' loops=false order_named=false memory_named=false

built_in=false junit=false       # Whether the user named no cases; whether the JUnit suite follows them.
cases=()                         # The input files, in running order.
work='' java='' javac=''         # A temporary folder; the JDK's two programs.
tool_sources=("$root"/tests/tools/*.* "$root"/tests/tools/*/*.java)
red='' green='' plain=''         # Colours, if the screen takes them.
language=OTHER program=()        # JAVA, C (C++ too), PYTHON or OTHER; the words that start the program.
compiler=() python=''            # What built it, kept for the second run.
unoptimised=(-w -g)              # The compiler's options for every further run.
watchdog='' group=''             # The process groups of the watchdog and of the run in progress.
limit_in_ms=0                    # The timeout again, for bash's whole-number arithmetic.
expected='' format='' option=''  # The current case's answer file; JUDGE or an order; the program's argument.
rung='' hint='' counts=''        # Its name, if all the ladder before it passed; its line in hints.txt.
verdict='' status='' seconds=''  # How its run ended.
wrote_file=false                 # Whether that run left a file.
lucky=false                      # Whether it passed, and the verdict is from the sanitized run.
sanitizer_ms=3000                # The time that is left for sanitized runs of cases that passed.
unsanitized=false                # Whether one of those could not be run to its end.
suspect_index=''                 # The first index that one of those objected to, without proof of an access.
passed=0 failed=0 skipped=0      # Counts of cases and tests.
runs=0 tried=0                   # How often the program has been started; how many random inputs have passed.
notes=() excused='' excused_traits='' stray_file='' whitespace_forgiven=false # For the notes at the end.

# source, source-name            The solution, and its path as given.
# solution.exe, solution.jar     Its build. Python runs a copy in python/.
# second.exe, NAME.log           Its build for the second run; what the compiler said of each build.
# sanitized.exe, findings        Its build for cases that passed; what that found.
# empty.exe, quiet.exe           After a failed build: of an empty program, and without warnings.
# include/                       Headers for compilers that lack them.
# run/                           The empty folder in which a --solution runs.
# running, stopped               For the watchdog, the run's group, time limit and input; from it, a group and its verdict.
# printed, stderr, seconds       What the latest run left.
# wanted, got                    The expected and printed texts as they were compared.
# input, hint, first-errors      Copies for the tools, which cannot be told a user's file name.
# second-printed, second-errors  What the second run left.
# clue-row                       The latest failure as a row of unit/clues.txt.
# tools/, course/, batch/        The compiled tools; the course's cases in another order; numbered random cases.
# failing.in, failing.out        The smallest failing random case so far.
# log, reply, maven/             The messages of the latest build or tool; a tool's answer; Maven's build.

make_work_folder() {
  local parent LC_ALL=C failure='cannot make a temporary folder; check TMPDIR. 无法创建临时文件夹，请检查 TMPDIR。'
  parent=$(cd -P -- "${TMPDIR:-/tmp}" 2>/dev/null && pwd) || die "$failure"
  # Java splits a path at a colon, and in some locales cannot spell one that is not ASCII.
  [[ $parent != *:* && $parent != *[^[:print:]]* ]] || parent=/tmp
  work=$(mktemp -d "$parent/maze.XXXXXX") || die "$failure"
  trap 'stop_processes; rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT TERM
  mkdir -p "$work/run" "$work/include/bits"
}
