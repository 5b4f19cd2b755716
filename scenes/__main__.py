import multiprocessing
import sys

from scenes.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a frozen build, the lab's workers start here too
    sys.exit(main())
