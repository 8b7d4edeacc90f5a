# The project's own Java. It is built and run inside $work, so Java never has to spell the project's path.

# The first java on the PATH may be a JRE's, which has no compiler.
find_jdk() {
  javac=$(type -P javac) ||
    die "no JDK found; install JDK 8 or later and put javac on the PATH. 请安装 JDK 8 或更高版本，并把 javac 加入 PATH。"
  [[ $javac = /* ]] || javac=$PWD/$javac
  java=$(real_folder "$javac")/java
  [ -x "$java" ] || java=${javac%/*}/java # A version manager's javac is a link to the manager.
  [ -x "$java" ] || java=java
  # Otherwise glibc reserves 64 MB for each of a JVM's threads, which is too much under a server's ulimit -v.
  export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
}

# write_whole FILE: copies standard input there whole or not at all, even on a full disk or beside another run.
write_whole() {
  cat >"$1.$$" && mv -f -- "$1.$$" "$1" && return
  rm -f -- "$1.$$"
  return 1
}

# cached FOLDER COMMAND...: unpacks $work/FOLDER from tests/target, or else has the command make it, and stores it.
# The key is the command and the tools' source. An archive is whole or fails its checksum.
cached() {
  local key archive
  key=$(cat - "${tool_sources[@]}" <<<"$*" | cksum)
  archive=$root/tests/target/$1-${key// /-}.tgz
  (cd "$work" && tar -xzf -) 2>/dev/null <"$archive" && [ -d "$work/$1" ] && return
  rm -rf "${work:?}/$1"
  "${@:2}"
  { mkdir -p "${archive%/*}" && (cd "$work" && tar -czf - "$1") | write_whole "$archive"; } 2>/dev/null
  return 0 # A read-only checkout just goes without.
}

# compile_java FOLDER FILE...: copies the files to $work/FOLDER, side by side, and compiles them for any JDK from 8.
compile_java() {
  {
    mkdir "$work/$1" && cp "${@:2}" "$work/$1" && (cd "$work/$1" &&
      "$javac" -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -source 8 -target 8 -cp none -d . ./*.java)
  } >"$work/log" 2>&1 || die_with_log "javac failed on the project's own code; JDK 8 or later is needed. 需要 JDK 8 或更高版本。"
}

compile_tools() { compile_java tools "${tool_sources[@]}" "$@"; }

# tool COMMAND NAME=VALUE...: runs tests/tools/Tools.java, which answers in $work/reply. It fails on a refusal.
tool() {
  [ -d "$work/tools" ] || cached tools compile_tools
  start_tool "$@" >"$work/log" 2>&1
  case $? in
    0) ;;
    3) return 1 ;;
    *) die_with_log "the judge's own tool failed at \"$1\"; that is no fault of the solution. 评测工具出错，与你的程序无关。" ;;
  esac
}

# The serial collector, from a small start, grows the heap only for what is kept. But the user's own options for the
# JVM come first: a server may need them, and Java refuses to start if ours contradict them.
start_tool() (
  local memory_options=(-XX:+UseSerialGC -Xms64m -Xmn32m)
  case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in *-X* | *@*) memory_options=() ;; esac
  cd "$work" && exec "$java" "${memory_options[@]}" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp tools Tools "$@"
)

# tell ARGUMENT...: shows a tool's reply. A Windows console garbles the UTF-8 that Java itself writes to it.
tell() { tool "$@" && cat "$work/reply"; }

# tell_cause ARGUMENT...: the same for a tool that names a cause. Its clues are left for contributors, where they can be.
tell_cause() {
  tell "$@"
  { write_whole "$root/tests/target/last-clues.txt" <"$work/clue-row"; } 2>/dev/null
}

run_benchmark() {
  compile_java main "$root/Main.java"
  compile_java learn "$root/tests/learn/Main.java"
  compile_tools "$root"/tests/bench/*.java
  (cd "$work" && "$java" -Xmx1g -cp tools Benchmark "$BASH" "$root")
}
