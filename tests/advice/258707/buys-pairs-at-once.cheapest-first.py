def solution(coin, cards):
    size = len(cards)
    hand = size // 3
    place = {card: at for at, card in enumerate(cards)}
    mate = [place[size + 1 - card] for card in cards]
    ready = sum(mate[at] < at for at in range(hand))
    dear = 0  # +
    for turn in range(1, hand + 1):
        drawn = (hand + 2 * turn - 2, hand + 2 * turn - 1)
        for price in sorted(1 + (mate[at] >= hand) for at in drawn if mate[at] < at):
            if price <= coin:  # -
            if price == 2:  # +
                dear += 1  # +
            elif price <= coin:  # +
                coin -= price
                ready += 1
        if not ready and dear and coin >= 2:  # +
            dear, coin, ready = dear - 1, coin - 2, 1  # +
        if not ready:
            return turn
        ready -= 1
    return hand + 1
