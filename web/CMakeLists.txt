add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE cardgame_engine)
target_link_options(engine PRIVATE
  -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_cardgame_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString --no-entry)

add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/index.html"
  COMMAND "${CMAKE_COMMAND}" "-DENGINE=$<TARGET_FILE:engine>"
          "-DOUTPUT=${PROJECT_BINARY_DIR}/index.html" -P assemble.cmake
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS engine assemble.cmake index.html page.css worker.js common.js board.js picture.js page.js)
add_custom_target(page ALL DEPENDS "${PROJECT_BINARY_DIR}/index.html")
