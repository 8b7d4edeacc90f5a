/* For the second run of a C or C++ solution: what it prints then survives a crash or a kill. */
#include <stdio.h>
__attribute__((constructor)) static void unbuffer_for_the_judge(void) { setvbuf(stdout, NULL, _IONBF, 0); }
