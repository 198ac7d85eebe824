#include "conversation.hpp"

#include <utility>

namespace cardgame::web {
namespace {

constexpr std::size_t stack_bytes = 2 << 20;
constexpr std::size_t locals_bytes = 256 << 10;  // WebAssembly's own, of the frames that wait

}  // namespace

void Conversation::start(void* self) {
  auto& own = *static_cast<Conversation*>(self);
  try {
    own.said_ = own.work_();
  } catch (...) {
    own.fault_ = std::current_exception();
  }
  own.is_over_ = true;
  emscripten_fiber_swap(&own.own_, &own.outer_);  // a fiber must not return
}

void Conversation::enter() {
  static std::vector<Block> outer_locals(locals_bytes / sizeof(Block));
  if (stack_.empty()) {
    stack_.resize(stack_bytes / sizeof(Block));
    saved_locals_.resize(outer_locals.size());
    emscripten_fiber_init(&own_, start, this, stack_.data(), stack_bytes, saved_locals_.data(),
                          locals_bytes);
  }
  emscripten_fiber_init_from_current_context(&outer_, outer_locals.data(), locals_bytes);
  current_ = this;
  emscripten_fiber_swap(&outer_, &own_);
  current_ = nullptr;
}

Json Conversation::go_on(Answer answer) {
  heard_ = std::move(answer);
  enter();
  if (fault_) std::rethrow_exception(fault_);
  return std::move(said_);
}

void Conversation::abandon() {
  is_abandoned_ = true;
  if (!is_over_ && !stack_.empty()) enter();
}

Conversation::Answer Conversation::ask(Json question) {
  if (current_ == nullptr) throw std::logic_error("nobody can be asked here");
  Conversation& own = *current_;
  own.said_ = {{"need", std::move(question)}};
  if (!own.is_abandoned_) emscripten_fiber_swap(&own.own_, &own.outer_);
  if (own.is_abandoned_) throw Abandoned();
  return std::move(own.heard_);
}

}  // namespace cardgame::web
