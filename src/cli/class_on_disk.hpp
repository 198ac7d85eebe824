// The students that a call's operands stand for.
#pragma once

#include "classroom/mark_book.hpp"
#include "cli/command.hpp"

namespace cardgame::cli {

struct ClassOnDisk {
  std::vector<classroom::Student> students;
  std::string class_id;  // if they are all of one class's folder
};

// With a warning of any files that are left out. `earlier` is the feedback that they are added to.
ClassOnDisk class_on_disk(const Call& call, const classroom::MarkBook& earlier);

}  // namespace cardgame::cli
