# Compares standard input, to which \001 was added to show how it ends, with the file in ENVIRON["expected"].
# Exits 0 if they are the same, 3 if they differ only in whitespace that is forgiven, and otherwise 4.
# Leaves the texts in $work/wanted and $work/got, less any difference that was forgiven.

# The pattern is anchored, or awk would start again at every blank of a long run.
function trim(text) {
  return match(text, /^.*[^ \t\r\n]/) ? substr(text, 1, RLENGTH) : ""
}

BEGIN {
  expected = ENVIRON["expected"]
  wantedFile = ENVIRON["work"] "/wanted"
  gotFile = ENVIRON["work"] "/got"
  do {
    # At the end of its input, macOS's getline leaves stale text in the variable.
    if ((getline wanted <expected) <= 0) wanted = ""
    else {
      # An editor may add a byte-order mark and CRs to the expected file, and leave out its final newline.
      if (!lines++ && substr(wanted, 1, 3) == "\357\273\277") wanted = substr(wanted, 4)
      sub(/\r$/, "", wanted)
      wanted = wanted "\n"
    }
    if ((getline got) <= 0) got = ""
    else if (!sub(/\001$/, "", got)) {
      if (windows == "true") sub(/\r$/, "", got)
      got = got "\n"
    }
    more = wanted got != ""
    if (wanted "" != got "") {
      if (strict == "true" || trim(wanted) != trim(got)) differs = 1
      else { forgiven = 1; got = wanted }
    }
    printf "%s", wanted >wantedFile
    printf "%s", got >gotFile
  } while (more)
  exit differs ? 4 : forgiven ? 3 : 0
}
