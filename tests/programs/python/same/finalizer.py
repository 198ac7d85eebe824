class Noisy:
    def __del__(self):
        print("freed")
kept = Noisy()
