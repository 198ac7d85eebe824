#include "run/pool.hpp"

namespace cardgame::run {

void Pool::Release::operator()(Pool* pool) const {
  const std::lock_guard lock(pool->mutex_);
  pool->free_ += count;
  pool->changed_.notify_all();
}

Pool::Slot Pool::take(std::size_t count) {
  std::unique_lock lock(mutex_);
  const std::size_t ticket = tickets_++;
  changed_.wait(lock, [&] { return served_ == ticket && free_ >= count; });
  free_ -= count;
  ++served_;
  changed_.notify_all();
  return {this, {count}};
}

Pool::Slot Pool::try_take(std::size_t count) {
  const std::lock_guard lock(mutex_);
  if (free_ < count || served_ != tickets_) return {};
  free_ -= count;
  return {this, {count}};
}

}  // namespace cardgame::run
