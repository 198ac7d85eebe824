# Writes OUTPUT: index.html with the engine, the scripts and the style inside it.
function(join variable)
  foreach(path IN LISTS ARGN)
    file(READ "${path}" text)
    string(APPEND all "${text}\n")
  endforeach()
  set(${variable} "${all}" PARENT_SCOPE)
endfunction()

join(STYLE page.css)
join(WORKER "${ENGINE}" worker.js)
join(SCRIPT common.js board.js picture.js page.js)
configure_file(index.html "${OUTPUT}" @ONLY)
file(TOUCH "${OUTPUT}")
