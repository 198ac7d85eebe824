import resource
resource.getrusage(resource.RUSAGE_SELF)
