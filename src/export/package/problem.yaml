name: "@en.title@"
# MIT, which the format has no value for: see attachments/LICENSE.
license: unknown
limits:
  memory: @megabytes@
