// The class that the page has open. classroom.ts has the shapes of its questions and replies.
#pragma once

#include "text/json.hpp"
#include "text/messages.hpp"

namespace cardgame::web {

// Throws Error for a class that has nobody in it, or is past the page's limits.
Json answer_for_class(const std::string& wanted, const Json& request, const std::string& bytes,
                      Translator say);

// Starts the check of one of its files, and keeps the report.
Json check_in_class(const Json& request);

}  // namespace cardgame::web
