function go(k) {
  return k ? go(k - 1) + 1
    : k.no.such;
}
go(50000);
