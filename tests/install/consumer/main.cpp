#include <cardgame/n_plus_one.hpp>
#include <cardgame/two_piles.hpp>
#include <iostream>

int main() {
  const cardgame::two_piles::Deal piles({3, 2, 5}, {2, 4, 1});
  const cardgame::n_plus_one::Deal deck(4, {3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4});
  std::cout << best_score(piles) << ' ' << replay(piles, best_moves(piles)) << ' '
            << best_round(deck) << ' ' << replay(deck, best_moves(deck)) << '\n';
}
