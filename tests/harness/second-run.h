/* Included before a C or C++ solution for its second run, which only adds evidence and never changes a verdict. */
#include <stdio.h>

/* What it prints survives a crash or a kill. */
__attribute__((constructor)) static void unbuffer_for_the_judge(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* C++'s streams stay in step with C's, as false + 1 is true. A sum also suits the library's own bool sync = true. */
#define sync_with_stdio(sync) sync_with_stdio(sync + 1)
