#include "classroom/project.hpp"

#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

using languages::Bond;
using text::lowercase;  // Windows ignores case

// With no "." in it, and no ".." but at its start.
std::string followed(std::string_view folder, std::string_view spelled) {
  std::string path(folder);
  for (const std::string_view step : text::split(spelled, "/\\")) {
    if (step == ".." && !path.empty() && !path.ends_with("../")) {
      path = std::string(folder_of(std::string_view(path).substr(0, path.size() - 1)));
    } else if (step != ".") {
      path.append(step) += '/';
    }
  }
  return path.substr(0, path.size() - 1);
}

// A script may be named with no extension, and a package by its folder.
bool is_module(const Part& part, std::string_view wanted) {
  const std::string stem = lowercase(without_extension(part.path));
  const std::string name = lowercase(wanted);
  const std::string folder = name.empty() ? "" : name + "/";
  return name == stem || stem == folder + "index" || stem == folder + "__init__";
}

std::string stem_of(std::string_view path) {
  return std::string(without_extension(last_part(path)));
}

class Gathering {
 public:
  Gathering(const Part& start, std::span<const Part> parts, bool is_script)
      : parts_(parts), is_script_(is_script), members_{{&start, start.path, Bond::included}} {}

  // What is included goes before what is linked, since it may define the name.
  std::vector<Member> program() {
    for (std::size_t included = 0, linked = 0; linked < members_.size();) {
      if (included < members_.size()) {
        const Member one = members_[included++];
        settled_.insert(one.part->outline.defines.begin(), one.part->outline.defines.end());
        for (const std::string& spelled : one.part->outline.includes) include(one, spelled);
      } else if (!link_next(Member(members_[linked]))) {
        ++linked;
      }
    }
    for (Member& one : members_) {
      if (find_by(members_, &Member::part, one.rival) != nullptr) one.rival = nullptr;
    }
    return members_;
  }

 private:
  // The first by `rank` of those that fit, and then by the folders that it shares with `from`.
  [[nodiscard]] Member best(const Member& from, const auto& fits, const auto& rank) const {
    const std::string_view folder = folder_of(from.path);
    const auto merit = [&](const Part& one) {
      const auto end =
          std::mismatch(folder.begin(), folder.end(), one.path.begin(), one.path.end());
      return std::tuple(rank(one), std::count(folder.begin(), end.first, '/'),
                        folder_of(one.path) == folder,
                        one.outline.defines.contains(stem_of(one.path)));
    };
    Member found{nullptr, "", from.bond};
    for (const Part& one : parts_) {
      if (!fits(one)) continue;
      if (found.part == nullptr || merit(one) > merit(*found.part)) {
        found = {&one, one.path, from.bond};
      } else if (merit(one) == merit(*found.part) && one.text != found.part->text) {
        found.rival = &one;
      }
    }
    return found;
  }

  // As game.c is to game.h.
  [[nodiscard]] bool belongs_to_a_header(const Part& one) const {
    return std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
      return is_header(member.path) &&
             lowercase(stem_of(member.path)) == lowercase(stem_of(one.path));
    });
  }

  // A script is looked for beside its importer and the start. Any folder may be on a compiler's
  // path.
  void include(const Member& from, const std::string& spelled) {
    const std::string beside = followed(folder_of(from.path), spelled);
    const std::string from_start = followed(folder_of(members_[0].path), spelled);
    const std::string tail = followed("", spelled);
    const auto is_at = [&](const Part& one, const std::string& path) {
      return lowercase(one.path) == lowercase(path) || (is_script_ && is_module(one, path));
    };
    const auto fits = [&](const Part& one) {
      return is_at(one, beside) || is_at(one, from_start) ||
             (members_[0].part->outline.widens_its_path &&
              is_at(one, std::string(folder_of(one.path)) + tail)) ||
             (!is_script_ && lowercase("/" + one.path).ends_with(lowercase("/" + tail)));
    };
    Member found = best(from, fits, [&](const Part& one) { return is_at(one, beside); });
    if (found.part == nullptr) return;
    if (lowercase(found.path).ends_with(lowercase(tail)))
      found.path.replace(found.path.size() - tail.size(), tail.size(), tail);
    found.bond = Bond::included;
    if (find_by(members_, &Member::path, found.path) == nullptr) members_.push_back(found);
  }

  bool link_next(const Member& from) {
    const std::set<std::string>& uses = from.part->outline.uses;
    const auto is_asked_for = [&](const Part& one) {
      return uses.contains(one.outline.package) || belongs_to_a_header(one);
    };
    for (const std::string& name : uses) {
      if (!settled_.insert(name).second) continue;
      const auto defines = [&](const Part& one) {
        return one.outline.can_be_linked && one.outline.defines.contains(name);
      };
      Member found = best(from, defines, is_asked_for);
      if (found.part == nullptr) continue;
      const bool is_near =
          folder_of(found.path) == folder_of(from.path) || is_asked_for(*found.part);
      // game.c may be the draft, and game_final.c the work.
      for (const Part& one : parts_) {
        if (defines(one) && !one.outline.may_start && one.text != found.part->text &&
            folder_of(one.path) == folder_of(found.path))
          found.rival = &one;
      }
      found.is_declared = from.part->outline.declares.contains(name);
      found.bond = std::max(from.bond, is_near ? Bond::linked : Bond::far);
      members_.push_back(found);
      return true;
    }
    return false;
  }

  std::span<const Part> parts_;
  bool is_script_;
  std::vector<Member> members_;
  std::set<std::string> settled_;  // names
};

}  // namespace

std::vector<Member> program_of(const Part& start, std::span<const Part> parts,
                               const languages::Toolchain& toolchain) {
  return Gathering(start, parts, toolchain.needs_no_main).program();
}

}  // namespace cardgame::classroom
