title: Longest climb · 가장 긴 오르막
