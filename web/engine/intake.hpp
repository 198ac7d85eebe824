// From what a teacher chose to students with their sources. The page lists, reads, and then takes.
#pragma once

#include "classroom/owners.hpp"
#include "text/json.hpp"

namespace cardgame::web {

class Intake {
 public:
  // `earlier` are the students that it is added to. Throws Error if there is nobody, or too much.
  Intake(const Json& chosen, const std::vector<classroom::Student>& earlier);

  [[nodiscard]] const std::vector<std::string>& wanted() const { return wanted_; }
  [[nodiscard]] const std::vector<std::string>& left_out() const { return roster_.left_out; }
  void read(const std::string& path, const std::string& bytes);
  [[nodiscard]] classroom::Roster roster() const;

 private:
  classroom::Enrolled earlier_;
  classroom::Roster roster_;
  std::vector<std::string> wanted_;
  std::map<std::string, std::string> texts_;  // by path
};

// For each entry of a folder: how many of its last bytes are wanted, or null to pass it over.
Json sift(const Json& entries);
Json class_limits();

}  // namespace cardgame::web
