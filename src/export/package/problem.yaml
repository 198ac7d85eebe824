name: "@en.title@"
license: permission
rights_owner: The cardgame authors
limits:
  memory: @megabytes@
