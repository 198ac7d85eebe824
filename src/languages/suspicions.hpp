// Signs of the mistakes that only a trace can show, for a host that has none. They are guesses, so
// they only keep a model's name from standing in for the true one.
#pragma once

#include "check/check.hpp"

namespace cardgame::languages {

// Of a language with braces.
std::vector<check::Remark> suspicions_in(std::string_view source);

}  // namespace cardgame::languages
