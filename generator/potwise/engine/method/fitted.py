"""The method's tables. `benchmarks/method_fit.py` finds them, and rewrites this file."""

FLOP = """
hand         high-IP      high-OOP     low-IP       low-OOP      stab
monster      1/3          1/3:set+     1/3          check        1/3
strong-pair  1/3          1/3:bd       1/3          check        1/3:best
medium-pair  1/3          check        1/3:bd       check        check
strong-draw  1/3          1/3          1/3          check        1/3
weak-pair    1/3:bd       check        1/3:hit      check        check
weak-draw    1/3          1/3:bd       1/3          check        1/3:bd
high-cards   1/3          1/3:bd       1/3:bd       check        1/3:bd
air          1/3:bd       check        1/3:bd       check        check

hand         small        big          raise        huge
monster      raise:set+   call         call         call
strong-pair  raise:<3     raise:<3     call         call:best
medium-pair  call         call         call         fold
strong-draw  raise:12+    call         call         fold
weak-pair    call         call         call:bd      fold
weak-draw    raise:bd     call         call         fold
high-cards   call         call:bd      call:sbd     fold
air          call:bd      fold         fold         fold
"""

TURN = """
hand         barrel-IP    barrel-OOP   stab         probe
monster      3/4          3/4:toss     1/3          1/3:toss
strong-pair  3/4:best     3/4:toss     1/3:toss     1/3:toss
medium-pair  check        check        1/3:toss     check
strong-draw  3/4:FD       3/4:12+      1/3:toss     1/3:FD
weak-pair    3/4:draw     check        check        1/3:draw
weak-draw    3/4:toss     3/4:toss     1/3:toss     check
high-cards   check        check        check        check
air          3/4:suit     3/4:toss     1/3:suit     check

hand         small        big          overbet      raise        huge
monster      raise:toss   call         call         call         call
strong-pair  call         call         call         call         call:best
medium-pair  call         call         call         call         fold
strong-draw  call         call         call:toss    call         fold
weak-pair    call         call:toss    fold         call:3rd     fold
weak-draw    call         call:toss    fold         fold         fold
high-cards   fold         fold         fold         fold         fold
air          fold         fold         fold         fold         fold
"""

RIVER = """
hand         barrel-IP    barrel-OOP   stab         probe
monster      3/4          3/4          3/4          3/4:toss
strong-pair  3/4          3/4:toss     3/4          3/4:toss
medium-pair  check        check        check        check
weak-pair    check        check        check        check
high-cards   3/4:toss     3/4:toss     check        check
air          3/4:suit     3/4:toss     3/4:miss     3/4:miss

hand         small        big          overbet      raise        huge
monster      raise        raise:set+   call         call         call
strong-pair  call         call         call         call         fold
medium-pair  call         call         call:top     call         fold
weak-pair    call         call:toss    fold         fold         fold
high-cards   fold         fold         fold         fold         fold
air          fold         fold         fold         fold         fold
"""
