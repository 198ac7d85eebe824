// The parts of `check` that have files of their own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "classroom/mark_book.hpp"
#include "cli/command.hpp"
#include "run/machine.hpp"

namespace cardgame::cli {

// check_files.cpp: with a warning if it is past the judges' limits.
Case own_deal(const Call& call, const std::string& path);

// The same as text, for a folder: from a file, from "-", or the words themselves. With its name.
std::pair<std::string, std::string> own_input(const std::string& path);

// The .in files of --tests.
std::vector<std::string> own_test_files(const Call& call);

// Writes LABEL.in and LABEL.out, never over another deal, and returns the path of the first.
std::string save_counterexample(const Case& test, const std::string& label,
                                const std::filesystem::path& folder);

struct ClassOnDisk {
  std::vector<classroom::Student> students;
  std::string class_id;  // if they are all of one class's folder
};

// class_on_disk.cpp: with a warning of any files that are left out. `earlier` is the feedback that
// they are added to.
ClassOnDisk class_on_disk(const Call& call, const classroom::MarkBook& earlier);

// marking.cpp: several files at once, so that one can compile while another runs. `finished` is
// told of each in its turn. It has the terminal to itself, as has the options' `on_verdict`.
void check_all(const Call& call, classroom::Classroom& all, const judge::Task& task,
               const judge::Options& common, run::Machine& machine,
               const std::function<void(classroom::Student&, classroom::Submission&)>& finished);

// class_table.cpp
std::string class_table(const classroom::Classroom& classroom, Reveal reveal, Translator say);

}  // namespace cardgame::cli
