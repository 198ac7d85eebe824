process.stdout.write(7);
