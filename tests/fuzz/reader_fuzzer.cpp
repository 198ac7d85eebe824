// Any bytes give an InputError, or valid deals that read back the same from their plain form.
#include <cstdlib>

#include "games/game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using cardgame::text::ReadMode;
  using cardgame::text::source_of;
  for (const cardgame::Game& game : cardgame::all_games()) {
    for (const ReadMode mode : {ReadMode::whole, ReadMode::typed, ReadMode::batch}) {
      std::vector<cardgame::Deal> deals;
      try {
        auto reader = game.reader(source_of({data, size}), mode);
        do {
          deals.push_back(reader.read().deal);
        } while (mode == ReadMode::batch && reader.has_more());
      } catch (const cardgame::text::InputError& fault) {
        if (fault.line == 0 || fault.id() == fault.what()) std::abort();
      }
      for (const cardgame::Deal& deal : deals) {
        const std::string plain = plain_form(game.shape, deal);
        if (game.reader(source_of(plain), ReadMode::whole).read().deal != deal) std::abort();
        if (game.best(deal) < 0) std::abort();
      }
    }
  }
  return 0;
}
