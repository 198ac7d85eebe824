name: Ponds
limits:
  memory: 256
