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
cardgame_embed(cardgame cardgame::text::catalogue_file
               text/messages/*.txt text/messages/*/*.txt games/*/*.txt games/*/*/*.txt
               languages/*/*.txt folder/*.txt folder/*/*.txt)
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

# A game or a language is a folder, so its sources are found and not listed.
function(find_sources variable)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
  get_target_property(in_library cardgame SOURCES)
  list(REMOVE_ITEM found ${in_library})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# All that does no I/O, as the commands and the page see it.
find_sources(engine_sources text/*.cpp text/reader/*.cpp trace/*.cpp games/*.cpp games/*/*.cpp
             games/*/tables/*.cpp)
find_sources(check_sources problem/*.cpp check/*.cpp check/causes/*.cpp report/*.cpp judge/*.cpp
             languages/*.cpp languages/*/*.cpp classroom/*.cpp folder/*.cpp folder/*/*.cpp
             games/coach/*.cpp)
list(REMOVE_ITEM engine_sources ${check_sources})
if(EMSCRIPTEN)
  # scripts/build-web says where the header libraries are.
  list(TRANSFORM engine_sources REPLACE text/characters.cpp "${PROJECT_SOURCE_DIR}/web/engine/characters.cpp")
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3 REQUIRED)
  # Static if it can be: each shared library adds to the start of a solve.
  find_library(CARDGAME_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
  set(libraries fmt::fmt-header-only nlohmann_json::nlohmann_json "${CARDGAME_UTF8PROC}")
endif()
add_library(cardgame_engine STATIC ${engine_sources})
cardgame_embed(cardgame_engine cardgame::picture_file games/picture.css games/*/picture.css)
target_include_directories(cardgame_engine PUBLIC .)
target_link_libraries(cardgame_engine PUBLIC cardgame ${libraries})
target_compile_definitions(cardgame_engine PUBLIC $<$<BOOL:${EMSCRIPTEN}>:FMT_HEADER_ONLY>)
cardgame_group_by_folder(cardgame_engine)

add_library(cardgame_check STATIC ${check_sources})
cardgame_embed(cardgame_check cardgame::languages::harness_file languages/*/harness/*.*)
cardgame_embed(cardgame_check cardgame::classroom::feedback_file classroom/feedback.css)
target_link_libraries(cardgame_check PUBLIC cardgame_engine)
cardgame_group_by_folder(cardgame_check)

if(NOT CARDGAME_CLI)
  return()
endif()

find_sources(cli_sources os/*.cpp run/*.cpp export/*.cpp cli/*.cpp)
add_executable(cardgame_cli ${cli_sources})
cardgame_embed(cardgame_cli cardgame::exported::package_file export/package/*.* games/*/package/*.*
               "${PROJECT_SOURCE_DIR}/LICENSE")
find_package(Threads REQUIRED)
find_library(CARDGAME_SECCOMP NAMES libseccomp.a seccomp REQUIRED)  # static, as utf8proc is
find_library(CARDGAME_YAML NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_library(CARDGAME_MD NAMES libmd.a md REQUIRED)
find_library(CARDGAME_MINIZIP NAMES libminizip.a minizip REQUIRED)
find_library(CARDGAME_ZLIB NAMES libz.a z REQUIRED)
set_target_properties(cardgame_cli PROPERTIES OUTPUT_NAME cardgame)
target_compile_definitions(cardgame_cli PRIVATE CARDGAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(cardgame_cli PRIVATE cardgame_check Threads::Threads "${CARDGAME_SECCOMP}"
                      "${CARDGAME_YAML}" "${CARDGAME_MD}" "${CARDGAME_MINIZIP}" "${CARDGAME_ZLIB}")
cardgame_group_by_folder(cardgame_cli)
# Little time is spent in these two, and they are most of a first build.
target_compile_options(cardgame_check PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(cardgame_cli PRIVATE $<$<CONFIG:Release>:-O1>)
if(NOT CARDGAME_SANITIZE)
  # Loading libstdc++ takes longer than a whole solve. The C library stays shared, for iconv.
  target_link_options(cardgame_cli PRIVATE -static-libstdc++ -static-libgcc
                      LINKER:--gc-sections,--as-needed)
endif()
