cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(CARDGAME_URL)
  include(FetchContent)
  FetchContent_Declare(cardgame GIT_REPOSITORY "${CARDGAME_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(cardgame)
else()
  find_package(cardgame 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE cardgame::cardgame)
