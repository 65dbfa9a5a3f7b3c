"""A worker as a program of its own. Windows and macOS cannot safely fork one."""

import sys

from tui.training.worker import lower_priority, serve

lower_priority()
serve(sys.stdin.buffer, sys.stdout.buffer)
