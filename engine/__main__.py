import sys

from forsooth.cli import main

sys.exit(main())
