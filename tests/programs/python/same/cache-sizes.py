from functools import lru_cache
for size in 0, 2, None:
    @lru_cache(maxsize=size)
    def square(number):
        print("computes", number)
        return number * number
    print([square(number) for number in (1, 2, 1, 3, 2, 1)], square.cache_info())
    square.cache_clear()
    print(square.cache_info(), square.cache_parameters(), square.__name__)
