// A timeline of the rounds, with an arc between partners, coloured by what the pair cost.
// A large deck gets a sample of the arcs and no cards.
#include <algorithm>

#include "games/n_plus_one/parts.hpp"
#include "games/svg.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

constexpr int most_cards_labelled = 36;
constexpr int most_arcs = 48;
constexpr int most_marks = 120;

class Timeline {
 public:
  Timeline(Deck deck, const BestGame& best, Translator say)
      : deck_(deck),
        best_(best),
        say_(say),
        paid_in_(rounds_paid(deck, best.moves)),
        places_(deck.cards.size() + 1) {
    for (int place = 0; place < deck.size(); ++place) places_[deck.cards[place]] = place;
  }

  std::string draw() {
    draw_rounds();
    draw_arcs();
    if (labelled_) draw_cards();
    draw_key();
    return svg_.finish(std::max(560.0, edge(deck_.size() + 2) + Svg::margin), base_ + 166,
                       say_("n-plus-one.picture-title", best_.answer),
                       say_(labelled_ ? "n-plus-one.picture-key" : "n-plus-one.picture-sample",
                            deck_.size() + 1, deck_.coin));
  }

 private:
  [[nodiscard]] double edge(int place) const { return Svg::margin + place * pitch_; }
  [[nodiscard]] double middle(int card) const {
    const bool first_of_draw = places_[card] % 2 == 0;
    const double huddle = labelled_ && places_[card] >= hand_ ? 2 : 0;
    return edge(places_[card]) + pitch_ / 2 + (first_of_draw ? huddle : -huddle);
  }
  [[nodiscard]] int start_of(int round) const { return hand_ + 2 * (round - 1); }
  [[nodiscard]] std::string style_of(int card) const {
    if (paid_in_[card] == 0) return "unused";
    const auto drawn = [&](int one) { return places_[one] >= hand_ ? 1 : 0; };
    return fmt::format("price{}", drawn(card) + drawn(deck_.partner(card)));
  }

  void band(int from, int to, std::string_view classes, int step, std::string_view note) {
    const double gap = labelled_ ? 2 : 0;
    svg_.add(R"(<rect class="{}" x="{:.1f}" y="{}" width="{:.1f}" height="122" rx="{}" )"
             R"(data-step="{}"><title>{}</title></rect>)",
             classes, edge(from) + gap, base_ - 6, std::max(3.0, edge(to) - edge(from) - 2 * gap),
             3 * gap, step, text::as_markup(note));
  }

  void draw_rounds() {
    const auto last = static_cast<int>(best_.answer);
    band(0, hand_, labelled_ ? "band" : "band hand", 0, say_("n-plus-one.first-hand"));
    svg_.text(edge(hand_ / 2), base_ + 60, "bold", say_("n-plus-one.first-hand"));
    const int stride = 1 + last / most_marks;
    for (int round = 1; round < last; round += stride) {
      const Move move = move_of(best_.moves[round - 1]);
      band(start_of(round), start_of(std::min(last, round + stride)), "band", round,
           say_("n-plus-one.round-note", round, join(deck_.draw(round), ", "), move.keep.size(),
                join(move.pay, " + ")));
    }
    band(start_of(last), start_of(last + 1), "band last", last, say_("n-plus-one.last-note", last));
    if (labelled_) return label_rounds(last);
    for (const int round : {1, last}) {
      svg_.text(std::min(edge(start_of(round)) + 6, edge(deck_.size()) - 96),
                base_ + (round == 1 ? 60 : 90), "start bold",
                say_("n-plus-one.round-label", round));
    }
  }

  void label_rounds(int last) {
    int coins = deck_.coin;
    for (int round = 1; round <= last; ++round) {
      const double x = edge(start_of(round) + 1);
      svg_.text(x, base_ + 60, "bold", say_("n-plus-one.round-label", round));
      if (round == last) return svg_.text(x, base_ + 81, "soft", say_("n-plus-one.end"));
      const Move move = move_of(best_.moves[round - 1]);
      coins -= static_cast<int>(move.keep.size());
      svg_.text(x, base_ + 81, "", join(move.pay, " + "));
      svg_.text(x, base_ + 101, "soft", say_("n-plus-one.coins-left", coins));
    }
  }

  void draw_arcs() {
    const int stride = 1 + static_cast<int>(best_.answer) / most_arcs;
    for (int card = 1; card <= deck_.size() / 2; ++card) {
      if (!labelled_ && (paid_in_[card] == 0 || paid_in_[card] % stride != 0)) continue;
      const double from = std::min(middle(card), middle(deck_.partner(card)));
      const double width = std::max(middle(card), middle(deck_.partner(card))) - from;
      const double height = 14 + (base_ - Svg::top - 14) * width / (deck_.size() * pitch_);
      svg_.add(R"(<path class="arc {}" d="M{:.1f} {} a{:.1f} {:.1f} 0 0 1 {:.1f} 0"/>)",
               style_of(card), from, labelled_ ? base_ : base_ - 6, width / 2, height, width);
    }
  }

  void draw_cards() {
    for (const int card : deck_.cards) {
      const std::string note =
          paid_in_[card] == 0
              ? say_("n-plus-one.card-unpaid", card, deck_.partner(card))
              : say_("n-plus-one.card-paid", card, deck_.partner(card), paid_in_[card]);
      svg_.add(R"(<rect class="face {}" x="{:.1f}" y="{}" width="30" height="42" rx="5" )"
               R"(data-cell="{}" data-from="{}"><title>{}</title></rect>)",
               style_of(card), middle(card) - 15, base_, card, deck_.partner(card),
               text::as_markup(note));
      svg_.text(middle(card), base_ + 21, paid_in_[card] == 0 ? "soft" : "bold",
                std::to_string(card));
    }
  }

  void draw_key() {
    for (int price = 0; price <= (labelled_ ? 3 : 2); ++price) {
      const double x = Svg::margin + 128 * price;
      svg_.add(R"(<path class="arc {}" d="M{} {} h24"/>)",
               price < 3 ? fmt::format("price{}", price) : "unused", x, base_ + 142);
      svg_.text(x + 30, base_ + 142, "start soft",
                price < 3 ? say_("n-plus-one.price", price) : say_("n-plus-one.unpaid"));
    }
  }

  Deck deck_;
  const BestGame& best_;
  Translator say_;
  std::vector<int> paid_in_;
  std::vector<int> places_;
  int hand_ = deck_.size() / 3;
  bool labelled_ = deck_.size() <= most_cards_labelled;
  double pitch_ = labelled_ ? 40 : 760.0 / deck_.size();
  double base_ = Svg::top + (labelled_ ? 60 + 4 * deck_.size() : 240);  // the top of the cards
  Svg svg_;
};

}  // namespace

std::string draw(const Deal& deal, const BestGame& best, std::string_view /*method*/,
                 Translator say) {
  return Timeline(deck_of(deal), best, say).draw();
}

}  // namespace cardgame::n_plus_one::parts
