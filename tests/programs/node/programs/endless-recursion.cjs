const go = (k) => go(k + 1) + 1;
go(0);
