open("samples/cards.txt")
