#pragma once

#include <exception>
#include <mutex>
#include <optional>

#include "cardgame/error.hpp"

namespace cardgame::folder {

// A value that the first caller makes, while any others wait. An Error in that is thrown
// for all. After an interruption it is made anew.
template <class Value>
class Once {
 public:
  Value& get(const auto& make) {
    const std::lock_guard lock(mutex_);
    try {
      if (!value_ && !fault_) value_.emplace(make());
    } catch (const Error&) {
      fault_ = std::current_exception();
    }
    if (!value_) std::rethrow_exception(fault_);
    return *value_;
  }

 private:
  std::mutex mutex_;
  std::optional<Value> value_;
  std::exception_ptr fault_;
};

}  // namespace cardgame::folder
