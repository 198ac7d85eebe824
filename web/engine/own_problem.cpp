#include "own_problem.hpp"

#include "checking.hpp"
#include "conversation.hpp"
#include "folder/examples/draft.hpp"
#include "folder/layouts.hpp"
#include "shapes.hpp"
#include "text/decoder.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::web {

class OwnProblem::FilesInPage : public folder::Files {
 public:
  explicit FilesInPage(const Json& request)
      : name_(request.at("name")), sizes_(request.at("sizes")) {
    for (const auto& entry : sizes_) paths_.push_back(entry.first);
  }

  [[nodiscard]] std::string place() const override { return name_; }
  [[nodiscard]] const std::vector<std::string>& paths() const override { return paths_; }
  [[nodiscard]] std::string shown(const std::string& path) const override {
    return text::printable(path.empty() ? name_ : path);
  }

  [[nodiscard]] std::string text(const std::string& path) const override {
    folder::require_small(*this, path, sizes_.at(path));
    return text::decode(Conversation::ask({{"file", path}}).bytes);
  }

  [[nodiscard]] Json yaml(const std::string& path) const override {
    const Json read = Conversation::ask({{"yaml", text(path)}}).value;
    if (read.contains("values")) return read["values"];
    throw text::error("folder.bad-yaml", shown(path), read.at("line").get<int>(),
                      text::printable(read.at("fault").get<std::string>(), 100));
  }

  [[nodiscard]] std::optional<std::string> testlib_above() const override { return std::nullopt; }

 private:
  const std::string name_;
  const std::map<std::string, std::uint64_t> sizes_;
  std::vector<std::string> paths_;
};

// The page keeps the builds itself, and the tests last as long as the problem is open.
class OwnProblem::NoStore : public folder::Store {
 public:
  std::optional<std::string> find(const Key& /*key*/) override { return std::nullopt; }
  void keep(const Key& /*key*/, const std::function<std::string()>& /*value*/) override {}
};

OwnProblem::OwnProblem(const Json& request, Language language)
    : version(request.at("version")),
      files_(std::make_unique<FilesInPage>(request)),
      store_(std::make_unique<NoStore>()),
      problem(*files_, host_, *store_, language,
              [this](const char* stage, const std::string& name) {
                stage_.update({{"id", stage}, {"subject", name}});
              }) {}

OwnProblem::~OwnProblem() = default;

void OwnProblem::prepare() {
  for (const Round& round : suite.rounds) {
    if (!round.is_dear) round.cases();
  }
  std::ignore = problem.version();
}

Json OwnProblem::facts() const {
  const Brief& brief = problem.brief();
  std::size_t guessed = 0;
  std::size_t others = 0;
  const Case* first = nullptr;
  for (const Round& round : suite.rounds) {
    if (round.is_dear) continue;
    for (const Case& one : round.cases()) {
      ++(one.is_guessed ? guessed : others);
      if (first == nullptr) first = &one;
    }
  }
  const auto summary = [&](Translator say) {
    const std::size_t examples = problem.examples().size();
    std::vector<std::string> parts{
        brief.signature.result ? "`" + brief.signature.call() + "`" : say("page.problem.a-program"),
        say("page.problem.examples-count", examples)};
    if (others > examples) parts.push_back(say("page.problem.tests-count", others - examples));
    if (guessed > 0) parts.push_back(say("page.problem.guesses-count", guessed));
    if (guessed == 0 && others == examples) parts.push_back(say("page.problem.nothing-else"));
    parts.push_back(say(brief.source));
    return Json(parts);
  };
  return {
      {"first_input", first == nullptr || first->is_too_large_to_read() ? "" : first->as_typed()},
      {"summary", in_each_language(summary)}};
}

namespace {

std::shared_ptr<OwnProblem> open_one;

Json open_problem(const Json& request, Language language) {
  if (!open_one || request.at("version") != open_one->version) {
    open_one.reset();  // first, since its tests may be large
    open_one = std::make_shared<OwnProblem>(request, language);
  }
  const auto opened = open_one;
  try {
    opened->prepare();
  } catch (const Error&) {
    open_one.reset();  // its words are in the language of this request
    throw;
  }
  return opened->facts();
}

}  // namespace

std::shared_ptr<const OwnProblem> own_problem() {
  if (!open_one) throw Error("page.problem.none");
  return open_one;
}

Json answer_for_problem(const std::string& wanted, const Json& request, Translator say) {
  if (wanted == "problem-open") return open_problem(request, say.language);
  if (wanted == "problem-draft") {
    const folder::Examples table =
        folder::read_examples(request.at("examples").get<std::string>(), folder::examples_file);
    return {{"generator", folder::draft(table, say)},
            {"fields", table.signature.parameters},
            {"result", *table.signature.result}};
  }
  const folder::Sifted sifted = folder::sift(request.at("paths"));
  folder::require_few_files(sifted.paths.size(), sifted.root);
  return {{"root", sifted.root}, {"wanted", sifted.paths}};
}

}  // namespace cardgame::web
