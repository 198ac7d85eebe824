n=int(input())
L=list(map(int,input().split()))
R=list(map(int,input().split()))
s=0
def go(i,j,k):
    global s
    if k=="x":
        return go(i,j+1,add(j)) if R[j]<L[i] else go(i+1,j+1,k)
def add(j):
    global s
    s+=R[j]
    return "x"
try:
    go(0,0,"x")
except IndexError:
    pass
print(s)
