// The precompiled header is made with these at build time, and fits no others.
export const STACK_BYTES = 64 << 20;
export const STANDARD = "-std=gnu++17";
export const C_FLAGS = [
  ...["-O2", "-gline-tables-only", "-DONLINE_JUDGE", "-DBOJ", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-isystem", "include", "-ferror-limit=5"],
  // WebAssembly lets these pass in silence. support.c has the handlers.
  ...["-fsanitize=array-bounds,null,integer-divide-by-zero", `-Wframe-larger-than=${STACK_BYTES}`, "-Wuninitialized"],
  ...["-Wno-sometimes-uninitialized", "-Wno-error=return-mismatch", "-fno-color-diagnostics"],
];
export const CPP_FLAGS = [
  ...["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-Wno-c++11-narrowing", "-Wno-register"],
  ...["-Wno-dynamic-exception-spec", "-Wno-reserved-user-defined-literal"],
];
