n=int(input())
L=list(map(int,input().split()))
R=list(map(int,input().split()))
i=j=s=0
try:
    while True:
        if i==n or j==n:
            exit()
        if R[j]<L[i]:
            s+=R[j]
            j+=1
        else:
            i+=1
            j+=1
except:
    print(s)
