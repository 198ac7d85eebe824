n = int(input())
print(n, input().split(), input("prompt"))
input()
