find_package(benchmark REQUIRED)

# The rivals: the best that a compiler makes of the anti-diagonal loop, and a plain submission.
add_library(anti_diagonal OBJECT anti_diagonal.cpp)
target_compile_features(anti_diagonal PRIVATE cxx_std_20)
target_compile_options(anti_diagonal PRIVATE -O3 -march=native)
add_executable(plain_submission plain_submission.cpp)
target_compile_options(plain_submission PRIVATE -O2)

add_executable(solve_benchmark solve_benchmark.cpp)
target_link_libraries(solve_benchmark PRIVATE cardgame_engine anti_diagonal benchmark::benchmark)
