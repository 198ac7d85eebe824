#include "games/two_piles/fast/sweeper.hpp"

#include <algorithm>

#include "games/cores.hpp"
#include "games/two_piles/fast/wavefront.hpp"

namespace cardgame::two_piles {
namespace {

// A tile's row and cards stay in the first-level cache while its strips pass over them.
constexpr std::size_t tile_columns = 2048;
constexpr std::size_t tile_rows = 1024;
// About a millisecond of work, which is worth starting a thread for.
constexpr double cells_per_thread = 16e6;

std::size_t pieces(std::size_t size, std::size_t piece) { return (size + piece - 1) / piece; }

}  // namespace

template <class Cell>
void Sweeper<Cell>::sweep_tile(const Block<Cell>& tile, Cell* record) const {
  const std::size_t columns = tile.row.size();
  const std::size_t padded = columns + 2 * strip_margin;
  std::vector<Cell> scratch(2 * padded);
  Cell* const right = &scratch[strip_margin];
  Cell* const row = right + padded;
  std::copy(tile.piles.right.begin(), tile.piles.right.end(), right);
  std::copy(tile.row.begin(), tile.row.end(), row);
  row[columns] = tile.column.back();
  tile.column.back() = row[0];
  for (std::size_t top = tile.piles.left.size(); top > 0;) {
    top -= kernel_.rows();
    kernel_.sweep({&tile.piles.left[top], right, columns, row, &tile.column[top], record});
  }
  std::copy_n(row, columns, tile.row.begin());
}

template <class Cell>
void Sweeper<Cell>::record(const Block<Cell>& block, std::vector<Cell>& cells) const {
  cells.resize(std::max(cells.size(), kernel_.record_size(block.row.size())));
  sweep_tile(block, cells.data());
}

template <class Cell>
void Sweeper<Cell>::sweep(const Block<Cell>& block) {
  const std::size_t rows = block.piles.left.size();
  const std::size_t columns = block.row.size();
  const std::size_t band_rows = tile_rows / kernel_.rows() * kernel_.rows();
  const std::size_t bands = pieces(rows, band_rows);
  const double cells = static_cast<double>(rows) * static_cast<double>(columns);

  // Neighbouring bands share a corner, so each works on a copy of its part of the column.
  // Bands and tiles are numbered from the bottom right, where the work starts.
  const auto top_of = [&](std::size_t band) { return (bands - 1 - band) * band_rows; };
  std::vector<std::vector<Cell>> borders(bands);
  for (std::size_t band = 0; band < bands; ++band) {
    const auto part = block.column.subspan(top_of(band));
    borders[band].assign(part.data(), part.data() + std::min(band_rows + 1, part.size()));
  }

  const auto sweep_one = [&](std::size_t band, std::size_t tile) {
    const std::size_t end = columns - tile * tile_columns;
    const std::size_t width = std::min(end, tile_columns);
    const Piles piles{block.piles.left.subspan(top_of(band), borders[band].size() - 1),
                      block.piles.right.subspan(end - width, width)};
    sweep_tile({piles, block.row.subspan(end - width, width), borders[band]}, nullptr);
  };
  const auto report = [&](double share) {
    if (!options_.progress) return;
    options_.progress(std::min(1.0, (swept_cells_ + share * cells) / expected_cells_));
  };
  const auto useful_threads = static_cast<std::size_t>(cells / cells_per_thread);
  const std::size_t threads = options_.threads > 0 ? options_.threads : usable_cores();
  run_wavefront({bands, pieces(columns, tile_columns), sweep_one, report},
                std::min(useful_threads, threads));
  swept_cells_ += cells;

  for (std::size_t band = 0; band < bands; ++band) {
    std::copy(borders[band].begin(), borders[band].end(), &block.column[top_of(band)]);
  }
}

template class Sweeper<std::int32_t>;
template class Sweeper<std::int64_t>;

}  // namespace cardgame::two_piles
