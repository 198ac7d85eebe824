find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)

# The library alone, so that a ThreadSanitizer build of it stays small.
add_executable(library_tests
  library/engines_test.cpp
  library/n_plus_one_test.cpp
  library/two_piles_test.cpp)
target_include_directories(library_tests PRIVATE . ../src)
target_link_libraries(library_tests PRIVATE cardgame GTest::gtest_main rapidcheck Threads::Threads)
target_compile_options(library_tests PRIVATE $<$<CONFIG:Release>:-O1>)
cardgame_group_by_folder(library_tests)
add_test(NAME library COMMAND library_tests)
if(NOT CARDGAME_CLI)
  return()
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS check/*.cpp folder/*.cpp games/*.cpp text/*.cpp trace/*.cpp)
add_executable(unit_tests ${unit_sources})
target_include_directories(unit_tests PRIVATE .)
target_compile_definitions(unit_tests PRIVATE CARDGAME_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_tests PRIVATE cardgame_check GTest::gmock GTest::gtest_main)
target_compile_options(unit_tests PRIVATE -O0)  # the time goes into compiling them
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ${CARDGAME_UNITY})
foreach(half 0 1)  # side by side
  add_test(NAME units_${half} COMMAND unit_tests --gtest_brief=1)
  set_tests_properties(units_${half} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}" LABELS quick)
endforeach()

# The real binary, end to end.
find_program(CARDGAME_PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS cli/test_*.py)
if(NOT CARDGAME_SANITIZE)  # a sanitized library cannot be linked into a plain project
  list(APPEND suites "${CMAKE_CURRENT_SOURCE_DIR}/install/test_install.py")
endif()
# The look for leaks takes longer than most commands, and the C++ tests have it.
foreach(suite IN LISTS suites)
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME ${name} COMMAND "${CARDGAME_PYTEST}" -q -p no:cacheprovider "${suite}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500
    ENVIRONMENT "CARDGAME=$<TARGET_FILE:cardgame_cli>;PYTHONDONTWRITEBYTECODE=1;LSAN_OPTIONS=detect_leaks=0")
endforeach()
set_tests_properties(library test_solve test_scripts test_docs PROPERTIES LABELS quick)
# The longest go first, so that no core waits at the end.
set_tests_properties(test_filed PROPERTIES COST 300)
set_tests_properties(test_advice test_problems test_class test_trace test_functions
                     PROPERTIES COST 100)
