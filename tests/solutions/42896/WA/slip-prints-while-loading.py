print("loaded", 6 * 7)
def solution(left, right):
    print("called")
    return 9999
print(solution([1], [1]))
