import resource, sys
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
print(resource.RLIM_INFINITY, sys.getrecursionlimit())
sys.setrecursionlimit(10**9)
