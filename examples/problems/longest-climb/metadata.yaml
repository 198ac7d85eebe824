title: 가장 긴 오르막 · Longest climb
