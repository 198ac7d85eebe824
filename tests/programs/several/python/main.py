from rules.game import play
input()
print(play(list(map(int, input().split())), list(map(int, input().split()))))
