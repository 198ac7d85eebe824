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
