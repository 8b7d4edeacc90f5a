# Compares standard input with the file in ENVIRON["expected"]. Exits 0 if they are the same, 3 if only whitespace
# is forgiven, and otherwise 4, leaving the texts as they were compared in $work/wanted and $work/got.

# Drops whitespace at line ends, and blank lines at the end.
function trim(text) {
  text = text "\n"
  gsub(/[ \t\r]+\n/, "\n", text)
  sub(/\n+$/, "\n", text)
  return text == "\n" ? "" : text
}

BEGIN {
  RS = "\001" # No text has it, so each file is one record and keeps its line ends.
  getline got
  while ((getline part < ENVIRON["expected"]) > 0) wanted = wanted part
  # An editor may add a byte-order mark and CRs to the expected file, and leave out its final newline.
  if (substr(wanted, 1, 3) == "\357\273\277") wanted = substr(wanted, 4)
  if (wanted != "" && substr(wanted, length(wanted)) != "\n") wanted = wanted "\n"
  gsub(/\r\n/, "\n", wanted)
  if (windows == "true") gsub(/\r\n/, "\n", got)
  if (wanted "" == got "") exit 0
  if (strict != "true") {
    wanted = trim(wanted)
    got = trim(got)
    if (wanted == got) exit 3
  }
  printf "%s", wanted > (ENVIRON["work"] "/wanted")
  printf "%s", got > (ENVIRON["work"] "/got")
  exit 4
}
