"""The method's tables. `benchmarks/method_fit.py` finds them, and rewrites this file."""

FLOP = """
hand         high-IP      high-OOP     low-IP       low-OOP      stab
monster      1/3          1/3          1/3          1/3:<set     1/3
strong-pair  1/3          1/3          1/3          1/3:best     1/3
medium-pair  1/3:top      1/3:top      1/3:top      check        1/3:top
strong-draw  1/3          1/3          1/3          1/3:12+      1/3
weak-pair    1/3:hit      1/3:hit      check        check        1/3:hit
weak-draw    1/3          1/3:bd       1/3:bd       check        1/3
high-cards   1/3:bd       1/3:bd       1/3:bd       check        check
air          1/3          1/3:bd       1/3:bd       check        1/3:bd

hand         small        big          raise        huge
monster      raise        call         call         call
strong-pair  raise:best   call         call         call:best
medium-pair  call         call         call:top     fold
strong-draw  raise:12+    call         call         fold
weak-pair    call         call:hit     fold         fold
weak-draw    call         call:bd      fold         fold
high-cards   call         call:sbd     fold         fold
air          call:sbd     fold         fold         fold
"""

TURN = """
hand         barrel-IP    barrel-OOP   stab         probe
monster      3/4          3/4:<set     3/4          3/4:<set
strong-pair  3/4          3/4          3/4          3/4
medium-pair  check        check        check        check
strong-draw  3/4          3/4          3/4          3/4
weak-pair    check        check        check        check
weak-draw    3/4          3/4:over     3/4          3/4:over
high-cards   check        check        check        check
air          check        check        check        check

hand         small        big          overbet      raise        huge
monster      raise        call         call         call         call
strong-pair  call         call         call         call         fold
medium-pair  call         call         call:draw    call:draw    fold
strong-draw  call         call         call:12+     call:12+     fold
weak-pair    call         call:draw    fold         fold         fold
weak-draw    call         fold         fold         fold         fold
high-cards   call:IP      fold         fold         fold         fold
air          fold         fold         fold         fold         fold
"""

RIVER = """
hand         barrel-IP    barrel-OOP   stab         probe
monster      3/4          3/4          3/4          3/4
strong-pair  3/4          3/4          3/4          3/4
medium-pair  check        check        3/4:top      check
weak-pair    check        check        check        check
high-cards   check        check        check        check
air          3/4:miss     3/4:miss     3/4:low      3/4:low

hand         small        big          overbet      raise        huge
monster      raise        raise:str+   call         call         call:set+
strong-pair  call         call         call         call         fold
medium-pair  call         call:top     fold         fold         fold
weak-pair    call         fold         fold         fold         fold
high-cards   fold         fold         fold         fold         fold
air          fold         fold         fold         fold         fold
"""
