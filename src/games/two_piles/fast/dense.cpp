#include "games/two_piles/fast/dense.hpp"

#include <algorithm>
#include <limits>

#include "games/two_piles/fast/sweeper.hpp"
#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {
namespace {

bool fits_32_bits(Piles piles) {
  int highest = 0;
  for (const int card : piles.left) highest = std::max(highest, card);
  Score bound = 0;
  for (const int card : piles.right) bound += card < highest ? card : 0;
  return bound <= std::numeric_limits<std::int32_t>::max();
}

std::size_t round_up(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

// Left cards of 0 never score, so rows of them under the table hold 0, as the row after it does.
std::vector<int> whole_strips(std::span<const int> left, std::size_t strip_rows) {
  std::vector<int> padded(round_up(left.size(), strip_rows));
  std::copy(left.begin(), left.end(), padded.begin());
  return padded;
}

double area(Piles piles) {
  return static_cast<double>(piles.left.size()) * static_cast<double>(piles.right.size());
}

template <class Cell>
Score score_with(Piles piles, Kernel<Cell> kernel, const Options& options) {
  const std::vector<int> left = whole_strips(piles.left, kernel.rows());
  std::vector<Cell> row(piles.right.size());
  std::vector<Cell> column(left.size() + 1);
  const Piles padded{left, piles.right};
  Sweeper<Cell>(kernel, options, area(padded)).sweep({padded, row, column});
  return row[0];
}

// Cuts the table into 4 × 4 parts and keeps only their borders. The best path crosses at most 7
// parts: those are cut again, until one is a single strip that can be recorded whole.
// All levels together sweep at most 16/9 of the table.
template <class Cell>
class Tracer {
 public:
  Tracer(Piles piles, Kernel<Cell> kernel, const Options& options)
      : piles_(piles),
        kernel_(kernel),
        left_(whole_strips(piles.left, kernel.rows())),
        sweeper_(kernel, options, usual_sweeps * area(piles)) {}

  std::vector<Move> moves() && {
    trace({0, 0, std::vector<Cell>(piles_.right.size()), std::vector<Cell>(left_.size() + 1)});
    return std::move(path_.moves);
  }

 private:
  static constexpr std::size_t cuts = 4;
  static constexpr std::size_t recorded_columns = 256;
  static constexpr double usual_sweeps = 1.4;

  // A rectangle of the table, with the row below it and the column after it.
  struct Part {
    std::size_t top = 0;
    std::size_t first = 0;
    std::vector<Cell> row;
    std::vector<Cell> column;

    [[nodiscard]] std::size_t rows() const { return column.size() - 1; }
  };

  Block<Cell> block_of(Part& part) const {
    const Piles piles{std::span(left_).subspan(part.top, part.rows()),
                      piles_.right.subspan(part.first, part.row.size())};
    return {piles, part.row, part.column};
  }

  [[nodiscard]] bool path_is_in(const Part& part) const {
    return path_.i < std::min(part.top + part.rows(), piles_.left.size()) &&
           path_.j < part.first + part.row.size();
  }

  static std::vector<Cell> slice(const std::vector<Cell>& cells, std::size_t from,
                                 std::size_t count) {
    return {cells.data() + from, cells.data() + std::min(cells.size(), from + count)};
  }

  // Follows the path until it leaves the part.
  void trace(Part part) {
    // The path never goes up or left, so what lies there is not needed.
    const std::size_t rows_passed = (path_.i - part.top) / kernel_.rows() * kernel_.rows();
    part = {part.top + rows_passed, path_.j, slice(part.row, path_.j - part.first, part.row.size()),
            slice(part.column, rows_passed, part.column.size())};
    if (part.rows() == kernel_.rows() && part.row.size() <= recorded_columns) return walk(part);

    const std::size_t height = round_up((part.rows() + cuts - 1) / cuts, kernel_.rows());
    const std::size_t width = std::max((part.row.size() + cuts - 1) / cuts, recorded_columns);
    std::vector<std::vector<Part>> parts = cut(part, height, width);
    while (path_is_in(part)) {
      trace(std::move(parts[(path_.i - part.top) / height][(path_.j - part.first) / width]));
    }
  }

  std::vector<std::vector<Part>> cut(const Part& whole, std::size_t height, std::size_t width) {
    const std::size_t down = round_up(whole.rows(), height) / height;
    const std::size_t across = round_up(whole.row.size(), width) / width;
    std::vector<std::vector<Part>> parts(down, std::vector<Part>(across));
    for (std::size_t y = down; y-- > 0;) {
      for (std::size_t x = across; x-- > 0;) {
        Part& part = parts[y][x];
        part.top = whole.top + y * height;
        part.first = whole.first + x * width;
        if (y + 1 == down) part.row = slice(whole.row, x * width, width);
        if (x + 1 == across) part.column = slice(whole.column, y * height, height + 1);
        if (x == 0 && y == 0) break;  // no other part needs its borders
        Part swept = part;
        sweeper_.sweep(block_of(swept));
        if (y > 0) parts[y - 1][x].row = std::move(swept.row);
        if (x > 0) parts[y][x - 1].column = std::move(swept.column);
      }
    }
    return parts;
  }

  void walk(const Part& part) {
    Part swept = part;
    sweeper_.record(block_of(swept), record_);
    const auto to_come = [&](std::size_t i, std::size_t j) {
      i -= part.top;
      j -= part.first;
      if (j == part.row.size()) return part.column[i];
      if (i == part.rows()) return part.row[j];
      return record_[kernel_.record_index(part.row.size(), i, j)];
    };
    while (path_is_in(part)) path_.add(best_move(piles_, path_.i, path_.j, to_come));
  }

  Piles piles_;
  Kernel<Cell> kernel_;
  std::vector<int> left_;
  Sweeper<Cell> sweeper_;
  std::vector<Cell> record_;
  Path path_;
};

}  // namespace

Score dense_score(Piles piles, const Kernels& kernels, const Options& options) {
  return fits_32_bits(piles) ? score_with(piles, kernels.narrow, options)
                             : score_with(piles, kernels.wide, options);
}

std::vector<Move> dense_moves(Piles piles, const Kernels& kernels, const Options& options) {
  return fits_32_bits(piles) ? Tracer(piles, kernels.narrow, options).moves()
                             : Tracer(piles, kernels.wide, options).moves();
}

}  // namespace cardgame::two_piles
