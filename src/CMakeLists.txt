# The public library. It needs only the standard library.
add_library(cardgame STATIC
  text/messages.cpp
  games/two_piles/exhaustive.cpp
  games/two_piles/library.cpp
  games/two_piles/memo.cpp
  games/two_piles/rules.cpp
  games/two_piles/table.cpp
  games/two_piles/fast/automatic.cpp
  games/two_piles/fast/dense.cpp
  games/two_piles/fast/frontier.cpp
  games/two_piles/fast/scalar_kernel.cpp
  games/two_piles/fast/sweeper.cpp
  games/two_piles/fast/wavefront.cpp
  games/n_plus_one/exhaustive.cpp
  games/n_plus_one/greedy.cpp
  games/n_plus_one/library.cpp
  games/n_plus_one/rules.cpp)
add_library(cardgame::cardgame ALIAS cardgame)
cardgame_embed(cardgame cardgame::text::catalogue_file text/messages/en.txt text/messages/ko.txt)
target_compile_features(cardgame PUBLIC cxx_std_20)
set_target_properties(cardgame PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(cardgame
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)

if(CARDGAME_THREADS AND Threads_FOUND)
  target_compile_definitions(cardgame PRIVATE CARDGAME_HAS_THREADS)
  target_link_libraries(cardgame PRIVATE Threads::Threads)
endif()

if(CARDGAME_HIGHWAY AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
  find_path(CARDGAME_HIGHWAY_DIR hwy/highway.h)
  if(CARDGAME_HIGHWAY_DIR)
    target_sources(cardgame PRIVATE games/two_piles/fast/vector_kernel.cpp)
    target_include_directories(cardgame SYSTEM PRIVATE "${CARDGAME_HIGHWAY_DIR}")
    target_compile_definitions(cardgame PRIVATE CARDGAME_HAS_HIGHWAY)
  endif()
endif()
if(CARDGAME_SANITIZE)
  target_compile_options(cardgame PRIVATE -O1)  # the kernels are too slow to test without it
endif()
cardgame_group_by_folder(cardgame)

if(NOT CARDGAME_CLI AND NOT CARDGAME_FUZZ AND NOT (EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL))
  return()
endif()

# Both are header-only. For the browser, scripts/build-web says where they are.
if(EMSCRIPTEN)
  add_compile_definitions(FMT_HEADER_ONLY)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3 REQUIRED)
  set(header_libraries fmt::fmt-header-only nlohmann_json::nlohmann_json)
endif()

# The reader and the games, as the commands and the page see them. It does no I/O.
add_library(cardgame_engine STATIC
  text/deal.cpp
  text/decoder.cpp
  text/lexer.cpp
  text/unicode.cpp
  text/reader/bare.cpp
  text/reader/columns.cpp
  text/reader/forms.cpp
  text/reader/json.cpp
  text/reader/lists.cpp
  text/reader/reader.cpp
  games/explanation.cpp
  games/game.cpp
  games/svg.cpp
  games/two_piles/deals.cpp
  games/two_piles/game.cpp
  games/two_piles/lesson.cpp
  games/two_piles/mistakes.cpp
  games/two_piles/picture.cpp
  games/two_piles/shrink.cpp
  games/two_piles/worked_table.cpp
  games/n_plus_one/deals.cpp
  games/n_plus_one/game.cpp
  games/n_plus_one/lesson.cpp
  games/n_plus_one/mistakes.cpp
  games/n_plus_one/picture.cpp
  games/n_plus_one/position.cpp
  games/n_plus_one/shrink.cpp)
cardgame_embed(cardgame_engine cardgame::picture_file games/picture.css)
target_include_directories(cardgame_engine PUBLIC .)
target_link_libraries(cardgame_engine PUBLIC cardgame ${header_libraries})
cardgame_group_by_folder(cardgame_engine)

if(NOT CARDGAME_CLI)
  return()
endif()

add_library(cardgame_judge STATIC
  judge/check.cpp
  judge/diagnose.cpp
  judge/export.cpp
  judge/prepare.cpp
  judge/program.cpp
  judge/shrink.cpp
  judge/suite.cpp
  judge/trial.cpp
  judge/languages/c_family.cpp
  judge/languages/interpreted.cpp
  judge/languages/java.cpp
  judge/languages/language.cpp
  judge/languages/style.cpp
  judge/process/descendants.cpp
  judge/process/job.cpp
  judge/process/sandbox.cpp
  judge/process/spawn.cpp
  judge/process/supervisor.cpp
  judge/process/system.cpp)
file(GLOB harnesses CONFIGURE_DEPENDS judge/languages/harness/*.*)
file(GLOB package_files CONFIGURE_DEPENDS judge/package/*.* games/*/package/*.*)
cardgame_embed(cardgame_judge cardgame::judge::harness_file ${harnesses})
cardgame_embed(cardgame_judge cardgame::judge::package_file ${package_files})
find_package(Threads REQUIRED)
target_link_libraries(cardgame_judge PUBLIC cardgame_engine Threads::Threads)
cardgame_group_by_folder(cardgame_judge)

add_executable(cardgame_cli
  cli/call.cpp
  cli/check.cpp
  cli/check_files.cpp
  cli/check_report.cpp
  cli/check_rows.cpp
  cli/explain.cpp
  cli/export.cpp
  cli/generate.cpp
  cli/help.cpp
  cli/input.cpp
  cli/json.cpp
  cli/layout.cpp
  cli/main.cpp
  cli/moves_file.cpp
  cli/play.cpp
  cli/solve.cpp
  cli/terminal.cpp
  cli/verify.cpp)
set_target_properties(cardgame_cli PROPERTIES OUTPUT_NAME cardgame)
target_compile_definitions(cardgame_cli PRIVATE CARDGAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(cardgame_cli PRIVATE cardgame_judge)
cardgame_group_by_folder(cardgame_cli)
# Little time is spent in these two, and they are most of a first build.
target_compile_options(cardgame_judge PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(cardgame_cli PRIVATE $<$<CONFIG:Release>:-O1>)
if(NOT CARDGAME_SANITIZE)
  # Loading libstdc++ takes longer than a whole solve. The C library stays shared, for iconv.
  target_link_options(cardgame_cli PRIVATE -static-libstdc++ -static-libgcc
                      LINKER:--gc-sections,--as-needed)
endif()
