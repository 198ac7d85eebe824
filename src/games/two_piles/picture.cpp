// A heat map of the table, with the best path. A large table is sampled; a huge one is left blank.
#include <algorithm>

#include "games/svg.hpp"
#include "games/two_piles/worked_table.hpp"

namespace cardgame::two_piles::parts {
namespace {

constexpr std::size_t most_cards_labelled = 14;
constexpr std::size_t most_samples = 40;
constexpr std::size_t most_path_points = 400;
constexpr double sampled_side = 520;

class HeatMap {
 public:
  explicit HeatMap(Piles piles)
      : piles_(piles), size_(piles.left.size()), labelled_(size_ <= most_cards_labelled) {
    if (!labelled_) return;
    Score widest = 0;
    for (const int card : piles.right) widest += card;
    widest = std::max<Score>(widest, *std::max_element(piles.left.begin(), piles.left.end()));
    cell_width_ = std::max(52.0, 22 + 8.5 * static_cast<double>(std::to_string(widest).size()));
    cell_height_ = 44;
    left_ += cell_width_;
    top_ += cell_height_;
  }

  std::string draw(const BestGame& best, std::string_view method, Translator say) {
    const std::vector<Spot> path = cells_of(best.moves);
    const bool has_table = size_ <= judge_size;
    if (has_table) {
      const WorkedTable worked(piles_, method);
      draw_cells(worked, say);
      draw_path(path);
      if (labelled_) draw_labels(worked, path);
    } else {
      svg_.add(R"(<rect class="band" x="{0}" y="{1}" width="{2}" height="{2}"/>)", left_, top_,
               sampled_side);
      draw_path(path);
    }
    const double right = x(size_ + 1);
    const double bottom = y(size_ + 1);
    svg_.text((left_ + right) / 2, Svg::top + 4, "soft", say("two-piles.right-axis", size_));
    svg_.add(R"svg(<g transform="translate({} {:.1f}) rotate(-90)">)svg", Svg::margin + 4,
             (top_ + bottom) / 2);
    svg_.text(0, 0, "soft", say("two-piles.left-axis", size_));
    svg_.add("</g>");
    const char* key =
        method == "table" ? "two-piles.picture-forward" : "two-piles.picture-backward";
    return svg_.finish(right + Svg::margin, bottom + Svg::margin,
                       say("two-piles.picture-title", best.answer),
                       say(has_table ? key : "two-piles.picture-path"));
  }

 private:
  // The edge before a cell.
  [[nodiscard]] double x(std::size_t j) const {
    return left_ + static_cast<double>(j) * cell_width_;
  }
  [[nodiscard]] double y(std::size_t i) const {
    return top_ + static_cast<double>(i) * cell_height_;
  }
  [[nodiscard]] double middle_x(std::size_t j) const { return x(j) + cell_width_ / 2; }
  [[nodiscard]] double middle_y(std::size_t i) const { return y(i) + cell_height_ / 2; }

  void draw_cells(const WorkedTable& worked, Translator say) {
    const std::size_t samples = std::min(size_ + 1, most_samples);
    const auto edge = [&](std::size_t sample) { return sample * (size_ + 1) / samples; };
    Score highest = 1;
    for (std::size_t at = 0; at < samples * samples; ++at) {
      highest = std::max(highest, worked.value({edge(at / samples), edge(at % samples)}));
    }
    for (std::size_t row = 0; row < samples; ++row) {
      for (std::size_t column = 0; column < samples; ++column) {
        const Spot cell{edge(row), edge(column)};
        const Score value = worked.value(cell);
        const auto [from, sentence] = worked.origin(cell, say);
        const double heat = static_cast<double>(value) / static_cast<double>(highest);
        svg_.add(
            R"(<rect class="cell{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" )"
            R"(fill-opacity="{:.2f}" data-cell="{},{}" data-from="{},{}"><title>{}</title></rect>)",
            value == Grid::unset ? " unreached" : "", x(cell.j), y(cell.i),
            x(edge(column + 1)) - x(cell.j), y(edge(row + 1)) - y(cell.i),
            0.1 + 0.6 * std::max(0.0, heat), cell.i, cell.j, from.i, from.j,
            text::as_markup(sentence));
      }
    }
  }

  void draw_path(const std::vector<Spot>& path) {
    const std::size_t count = std::min(path.size(), most_path_points);
    const auto step_of = [&](std::size_t point) {
      return static_cast<std::size_t>(std::uint64_t{point} * (path.size() - 1) / (count - 1));
    };
    std::string points;
    for (std::size_t point = 0; point < count; ++point) {
      const auto [i, j] = path[step_of(point)];
      points += fmt::format("{:.1f},{:.1f} ", middle_x(j), middle_y(i));
    }
    svg_.add(R"(<polyline class="route" points="{}"/>)", points);
    const double width = labelled_ ? cell_width_ - 16 : 12;
    const double height = labelled_ ? cell_height_ - 16 : 12;
    for (std::size_t point = 0; point < count; ++point) {
      const auto [i, j] = path[step_of(point)];
      svg_.add(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{}" height="{}" rx="{}" )"
               R"(data-step="{}"/>)",
               labelled_ ? "stop" : "dot", middle_x(j) - width / 2, middle_y(i) - height / 2, width,
               height, height / 2, step_of(point));
    }
  }

  void draw_card(double middle, double level, int card) {
    svg_.add(R"(<rect class="face" x="{:.1f}" y="{:.1f}" width="{}" height="34" rx="5"/>)",
             middle - cell_width_ / 2 + 10, level - 17, cell_width_ - 20);
    svg_.text(middle, level, "bold", std::to_string(card));
  }

  void draw_labels(const WorkedTable& worked, const std::vector<Spot>& path) {
    for (std::size_t at = 0; at < size_; ++at) {
      draw_card(middle_x(at), top_ - cell_height_ / 2, piles_.right[at]);
      draw_card(left_ - cell_width_ / 2, middle_y(at), piles_.left[at]);
    }
    for (std::size_t i = 0; i <= size_; ++i) {
      for (std::size_t j = 0; j <= size_; ++j) {
        const Score value = worked.value({i, j});
        const bool on_path = std::find(path.begin(), path.end(), Spot{i, j}) != path.end();
        svg_.text(middle_x(j), middle_y(i), on_path ? "bold" : "",
                  value == Grid::unset ? "·" : std::to_string(value));
      }
    }
  }

  Piles piles_;
  std::size_t size_;
  bool labelled_;
  double cell_width_ = sampled_side / static_cast<double>(size_ + 1);
  double cell_height_ = cell_width_;
  double left_ = Svg::margin + 20;
  double top_ = Svg::top + 20;
  Svg svg_;
};

}  // namespace

std::string draw(const Deal& deal, const BestGame& best, std::string_view method, Translator say) {
  return HeatMap(piles_of(deal)).draw(best, method, say);
}

}  // namespace cardgame::two_piles::parts
