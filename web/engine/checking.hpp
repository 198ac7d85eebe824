// A check in the page, as a conversation: each reply is the report, or what the page must do next.
#pragma once

#include "text/json.hpp"
#include "text/messages.hpp"

namespace cardgame::web {

// A request with a `source` starts a check. The others bring `build` or `results`.
Json continue_check(const Json& request, text::Translator say);

// The last report again, in another language.
Json report_of_check(text::Translator say);

}  // namespace cardgame::web
