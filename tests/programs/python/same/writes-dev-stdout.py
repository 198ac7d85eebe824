with open("/dev/stdout", "w") as output:
    output.write("7\n")
