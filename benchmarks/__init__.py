"""`make bench`: Ludo API against boardgame.io and two other engines. See docs/performance.md."""
