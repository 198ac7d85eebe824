// What a solution needs in WebAssembly, beside the harness that it has everywhere.
#include <stdio.h>
#include <stdlib.h>

// wasi.js decides whether the run goes on.
__attribute__((import_module("cardgame"), import_name("out_of_bounds"))) void cardgame_tell(void);

// The sanitizer's handlers. The line is found from the stack, so their details are not needed.
void cardgame_out_of_bounds(void) { cardgame_tell(); }
void __ubsan_handle_out_of_bounds(void* place, void* index) {
  (void)place, (void)index;
  cardgame_tell();
}
void __ubsan_handle_type_mismatch_v1(void* place, void* pointer) {
  (void)place, (void)pointer;
  abort();
}
void __ubsan_handle_divrem_overflow(void* place, void* dividend, void* divisor) {
  (void)place, (void)dividend, (void)divisor;
  abort();
}

// Baekjoon's C library still had it.
__attribute__((weak)) char* gets(char* line) {
  line[0] = '\0';
  const int found = scanf("%[^\n]", line);
  getchar();
  return found == EOF ? NULL : line;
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
