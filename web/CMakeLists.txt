# The engine alone. builder/ makes the page around it.
add_executable(engine engine/engine.cpp engine/checking.cpp engine/classroom.cpp engine/intake.cpp
               engine/conversation.cpp engine/own_problem.cpp engine/page_host.cpp
               engine/trace_json.cpp)
set_target_properties(engine PROPERTIES UNITY_BUILD ${CARDGAME_UNITY})
target_link_libraries(engine PRIVATE cardgame_check)
# The page holds all of this, and spends its time in the solvers and the solutions instead.
foreach(target engine cardgame_check cardgame_engine)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
# ASYNCIFY lets a check wait for a worker; see engine/conversation.hpp. It cannot pass the frames of
# WebAssembly's own exceptions, so scripts/build-web asks for JavaScript's.
target_link_options(engine PRIVATE
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
  -sASYNCIFY -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_cardgame_ask,_cardgame_reply,_malloc,_free
  --no-entry)
