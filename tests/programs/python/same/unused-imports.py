import asyncio, ctypes, curses, multiprocessing.pool, pwd, signal, socket, sqlite3, subprocess
import dataclasses, getpass, logging, pathlib, pdb, statistics, unittest, uuid, zoneinfo
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from curses.ascii import isdigit
from multiprocessing import *
signal.signal(signal.SIGALRM, print)
print("imported")
