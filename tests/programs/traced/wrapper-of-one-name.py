n=int(input())
L=list(map(int,input().split()))
R=list(map(int,input().split()))
def play():
    def play(i,j,s,k):
        if i==n or j==n:
            return s
        if R[j]<L[i]:
            return play(i,j+1,s+R[j],k)
        return play(i+1,j+1,s,k)
    return play(0,0,0,"x")
print(play())
