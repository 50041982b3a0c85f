[M2]
#R LifeHistory
1 2 1 0 0
1 0 0 3 0
2 1 2 2 0
