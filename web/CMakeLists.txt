# The engine alone. builder/ makes the page around it.
add_executable(engine engine/engine.cpp engine/checking.cpp engine/classroom.cpp engine/intake.cpp
               engine/replay.cpp engine/trace_json.cpp)
set_target_properties(engine PROPERTIES UNITY_BUILD ${CARDGAME_UNITY})
target_link_libraries(engine PRIVATE cardgame_check)
# The page holds all of this, and spends its time in the solvers and the solutions instead.
foreach(target engine cardgame_check cardgame_engine)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
target_link_options(engine PRIVATE
  -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_cardgame_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString --no-entry)
