// Finds `==` and `!=` between two boxed numbers, which compare the boxes.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages::java {

// For a source that compiles. It costs a second run of javac, if the source has boxes at all.
std::vector<check::Remark> compared_boxes(const std::string& javac, std::string_view source,
                                          Workspace& workspace);

}  // namespace cardgame::languages::java
