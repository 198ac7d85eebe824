# Compiles the sources of each folder together. Most of a build is the standard headers, so this
# more than halves it. -DCARDGAME_UNITY=OFF compiles each file alone.
function(cardgame_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CARDGAME_UNITY} UNITY_BUILD_MODE GROUP)
  if(CARDGAME_SANITIZE AND NOT CARDGAME_UNITY)  # a missing header of our own still shows
    target_precompile_headers(${target} PRIVATE <algorithm> <deque> <filesystem> <functional> <map>
                              <memory> <optional> <set> <span> <string> <vector>)
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" DIRECTORY)
    string(REGEX REPLACE "^languages/.*" "languages" folder "${folder}")  # each is a file or two
    string(REGEX REPLACE "^(problem|check/causes)$" "check" folder "${folder}")
    # Highway includes its kernel again for each target, and embedded files change on their own.
    if(NOT IS_ABSOLUTE "${source}" AND NOT source MATCHES "vector_kernel")
      string(MAKE_C_IDENTIFIER "${folder}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
endfunction()
