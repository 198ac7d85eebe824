// A message is its length, then MessagePack, which carries any bytes.
#include "run/channel.hpp"

#include <sys/socket.h>

#include <cstring>

#include "judge/job_json.hpp"
#include "os/files.hpp"

namespace cardgame::run {

namespace {

bool send_json(int channel, const Json& value) {
  std::string bytes(sizeof(std::uint32_t), '\0');
  Json::to_msgpack(value, bytes);
  const auto size = static_cast<std::uint32_t>(bytes.size() - sizeof(std::uint32_t));
  std::memcpy(bytes.data(), &size, sizeof size);
  return os::write_all(channel, bytes);
}

bool receive_all(int channel, void* bytes, std::size_t size) {
  return recv(channel, bytes, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

template <class Message>
std::optional<Message> receive(int channel) {
  std::uint32_t size = 0;
  if (!receive_all(channel, &size, sizeof size)) return std::nullopt;
  std::string bytes(size, '\0');
  if (!receive_all(channel, bytes.data(), size)) return std::nullopt;
  return Json::from_msgpack(bytes).get<Message>();
}

}  // namespace

bool send(int channel, const Job& job) { return send_json(channel, job); }
bool send(int channel, const JobResult& result) { return send_json(channel, result); }
std::optional<Job> receive_job(int channel) { return receive<Job>(channel); }
std::optional<JobResult> receive_result(int channel) { return receive<JobResult>(channel); }

}  // namespace cardgame::run
