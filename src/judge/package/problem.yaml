name: "@en.title@"
limits:
  memory: 256
