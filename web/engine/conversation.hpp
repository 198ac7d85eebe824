// Work that waits for the page. It has a stack of its own, which is set aside while the page
// answers, so the shared C++ blocks here as it does on the command line.
#pragma once

#include <emscripten/fiber.h>

#include <array>
#include <functional>
#include <vector>

#include "text/json.hpp"

namespace cardgame::web {

class Conversation {
 public:
  // NOLINTNEXTLINE(bugprone-exception-escape): moving JSON throws nothing
  struct Answer {
    Json value;
    std::string bytes{};
  };

  // `work` gives the last reply.
  explicit Conversation(std::function<Json()> work) : work_(std::move(work)) {}
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  // Goes on to the next question, or to the last reply. Throws what the work throws.
  Json go_on(Answer answer);
  // Unwinds the work from where it waits. It must be over before it is destroyed.
  void abandon();
  [[nodiscard]] bool is_over() const { return is_over_; }

  // From within the work.
  static Answer ask(Json question);

 private:
  struct Abandoned {};  // no Error, so that nothing takes it for a result

  struct alignas(64) Block {  // malloc's alignment is less than a stack needs
    std::array<char, 64> bytes;
  };

  static void start(void* self);
  void enter();

  static inline Conversation* current_ = nullptr;

  std::function<Json()> work_;
  std::vector<Block> stack_;
  std::vector<Block> saved_locals_;
  emscripten_fiber_t own_{};
  emscripten_fiber_t outer_{};
  Json said_;
  Answer heard_;
  std::exception_ptr fault_;
  bool is_abandoned_ = false;
  bool is_over_ = false;
};

}  // namespace cardgame::web
