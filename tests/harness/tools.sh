# shellcheck shell=bash
# The project's own Java. It is built and run inside $work, so Java never has to spell the project's path.

# The first java on the PATH may be a JRE's, which has no compiler.
find_jdk() {
  javac=$(type -P javac) || die "no JDK found; install JDK 8 or later and put javac on the PATH"
  [[ $javac = /* ]] || javac=$PWD/$javac
  java=$(real_folder "$javac")/java
  [ -x "$java" ] || java=${javac%/*}/java # A version manager's javac is a link to the manager.
  [ -x "$java" ] || java=java
}

# cached FOLDER KEY COMMAND...: unpacks $work/FOLDER from tests/target, or else has the command make it, and stores it.
# An archive is whole or fails its checksum, so nothing half deleted or half written is ever used.
cached() {
  local archive
  archive=$(cat "$root"/tests/tools/* | cksum)
  archive=$root/tests/target/$1-$2-${archive// /-}.tgz
  (cd "$work" && tar -xzf -) 2>/dev/null <"$archive" && [ -d "$work/$1" ] && return
  rm -rf "${work:?}/$1"
  "${@:3}"
  { # Renamed into place, for the sake of other runs. A read-only checkout just goes without.
    mkdir -p "${archive%/*}" && (cd "$work" && tar -czf - "$1") >"$archive.$$" && mv -f "$archive.$$" "$archive"
  } 2>/dev/null || rm -f "$archive.$$" 2>/dev/null
  return 0
}

# compile_java FOLDER FILE...: copies the files to $work/FOLDER and compiles them there, for any JDK from 8 on.
compile_java() {
  {
    mkdir "$work/$1" && cp "${@:2}" "$work/$1" && (cd "$work/$1" &&
      "$javac" -J-XX:TieredStopAtLevel=1 -source 8 -target 8 -nowarn -Xlint:-options -cp . -d . ./*.java)
  } >"$work/log" 2>&1 || die_with_log "javac failed on the project's own code; JDK 8 or later is needed"
}

# tool ARGUMENT...: runs tests/tools/Tools.java. It fails only to say no, with the reason in $work/reply.
tool() {
  [ -d "$work/tools" ] || cached tools all compile_java tools "$root"/tests/tools/*
  (cd "$work" && exec "$java" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp tools Tools "$@") 2>"$work/log"
  case $? in
    0) ;;
    3) return 1 ;;
    *) die_with_log "the judge's own tool failed at \"$1\"; that is no fault of the solution" ;;
  esac
}

run_benchmark() {
  compile_java main "$root/Main.java"
  compile_java tools "$root"/tests/tools/*.java "$root"/tests/bench/*.java
  (cd "$work" && "$java" -Xmx1g -cp tools Benchmark "$BASH" "$root")
}
