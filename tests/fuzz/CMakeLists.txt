add_executable(fuzz_reader reader_fuzzer.cpp)
target_link_libraries(fuzz_reader PRIVATE cardgame_engine)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
target_compile_options(cardgame_engine PRIVATE -fsanitize=fuzzer-no-link)
