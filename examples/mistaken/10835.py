# 틀린 풀이입니다. 어디가 틀렸을까요? This solution is wrong: can you see why?
n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))

i = j = score = 0
while i < n and j < n:
    if right[j] < left[i]:
        score += right[j]
        j += 1
    elif right[j] < max(left[i:]):
        i += 1
    else:
        i += 1
        j += 1
print(score)
