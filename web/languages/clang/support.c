// What a solution needs in WebAssembly, beside the harness that it has everywhere.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((import_module("cardgame"), import_name("lacking"))) void lacking(const char* what);

// Linux would send a signal for these. The line is found from the stack.
void __ubsan_handle_type_mismatch_v1(void* place, void* pointer) {
  (void)place, (void)pointer;
  abort();
}
void __ubsan_handle_divrem_overflow(void* place, void* dividend, void* divisor) {
  (void)place, (void)dividend, (void)divisor;
  abort();
}

void __ubsan_handle_missing_return(void* place) {
  (void)place;
  abort();
}

// With its & left out, a variable's value is taken for an address, and none is that low on Linux.
int __wrap_scanf(const char* format, ...) {
  va_list places;
  va_start(places, format);
  for (const char* at = strchr(format, '%'); at != NULL && at[1] != '\0';
       at = strchr(at + 2, '%')) {
    if (at[1] != '%' && at[1] != '*' && (uintptr_t)va_arg(places, void*) < 4096) abort();
  }
  va_end(places);
  va_start(places, format);
  const int found = vscanf(format, places);
  va_end(places);
  return found;
}

// Baekjoon's C library still had it.
__attribute__((weak)) char* gets(char* line) {
  line[0] = '\0';
  const int found = scanf("%[^\n]", line);
  getchar();
  return found == EOF ? NULL : line;
}

// On a judge the commands of Windows are not found, and do no harm.
__attribute__((weak)) int system(const char* command) {
  if (strcasecmp(command, "pause") != 0 && strcasecmp(command, "cls") != 0) lacking("system");
  return 127 << 8;
}

// Exceptions do not link here, so `try` compiles, and a throw ends the run.
void* __cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void* exception) { free(exception); }
void __cxa_throw(void* exception, void* type, void* (*destroy)(void*)) {
  (void)exception, (void)type, (void)destroy;
  fputs("an exception was thrown\n", stderr);
  abort();
}

__attribute__((weak)) int __wrap_main(void);
int __wrap___main_void(void) { return __wrap_main(); }
