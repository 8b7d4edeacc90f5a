# Reads what the sanitized run of the file named in ENVIRON["name"] wrote to standard error. If the address sanitizer
# saw a bad access, prints its report, below any bad index on the same line, and exits 0. Otherwise exits 1, and prints
# two lines, which may be empty: the file's first bad index and its first overflow. They prove nothing: the check also
# objects to an address that is only computed, and an overflow may change no answer.

# The line number that follows this text, as in my.c:9, or 0.
function lineAfter(text) { return index($0, text) ? int(substr($0, index($0, text) + length(text))) : 0 }

BEGIN { file = ENVIRON["name"] ":" }

/: runtime error: index -?[0-9]+ out of bounds/ && lineAfter(file) {
  badIndexOn[lineAfter(file)] = $0 "\n"
  if (!firstBadIndex) firstBadIndex = $0
}

/: runtime error: signed integer overflow/ && lineAfter(file) && !firstOverflow { firstOverflow = $0 }

/==ERROR: AddressSanitizer: ([a-z-]+-buffer-(over|under)flow|heap-use-after-free|stack-use-after-scope) / { access = 1 }
/==ERROR: AddressSanitizer: SEGV / { crash = 1 }

access || crash {
  report = report $0 "\n"
  if (!line && /^ +#[0-9]+ /) line = lineAfter("/" file) + lineAfter(" " file)
}

END {
  proved = access || line # A crash with no frame in the solution may be the sanitizer's own.
  printf "%s", proved ? badIndexOn[line] report : firstBadIndex "\n" firstOverflow "\n"
  exit !proved
}
