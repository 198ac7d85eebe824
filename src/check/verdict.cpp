#include "check/verdict.hpp"

#include <array>
#include <cstdlib>

namespace cardgame::check {

std::string name_of(Verdict verdict) {
  constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE"};
  return names[static_cast<std::size_t>(verdict)];
}

Verdict Run::verdict() const {
  if (!failure) return number() == expected ? Verdict::AC : Verdict::WA;
  if (has(Fault::time) || has(Fault::idle)) return Verdict::TLE;
  if (has(Fault::memory)) return Verdict::MLE;
  if (has(Fault::output)) return Verdict::OLE;
  return has(Fault::no_function) ? Verdict::CE : Verdict::RE;
}

std::optional<Score> Run::number() const {
  const Score value = std::strtoll(answer.c_str(), nullptr, 10);
  return std::to_string(value) == answer ? std::optional(value) : std::nullopt;
}

}  // namespace cardgame::check
