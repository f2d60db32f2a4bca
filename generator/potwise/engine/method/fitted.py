"""The method's tables. `benchmarks/method_fit.py` finds them, and rewrites this file."""

FLOP = """
hand        high-IP    high-OOP   low-IP     low-OOP    stab       small      big        limit
size        1/3        1/3        1/3        1/3        1/3        3/5        3/5
monster     100        80         100        0          100        50         30         -
strong-pair 100        bd/60      100        0          best/40    30         20         52
medium-pair bd/30      30         bd/0       0          20         0          0          52
strong-draw 100        60         100        0          100        30         30         40
weak-pair   sbd/70     60         bd/0       0          40         0          0          31
weak-draw   100        sbd/40     bd/0       0          sbd/0      10         0          30
high-cards  sbd/70     50         70         0          40         10         0          19/sbd:6
air         bd/0       40         bd/0       0          20         0          0          13/sbd:4

ace-high -2, AK 6, bd 10, outs 1, wet -5, earlier -7, OOP -4, raise -3, leeway 5
"""

TURN = """
hand        barrel-IP  barrel-OOP stab       probe      small      big        limit
size        1/3        1/3        1/3        1/3        3/5        3/5
monster     80         70         80         50         50         30         -
strong-pair 80         70         50         50         30         10         50
medium-pair 40         50         30         20         10         0          40/top:10
strong-draw combo/40   50         50         30         30         10         27/combo:7
weak-pair   30         40         20         20         0          0          30
weak-draw   30         50         30         20         0          0          18
high-cards  30         40         30         20         10         0          12
air         suit/0     40         0          20         0          0          8

outs 1, ace-high -4, wet -3, earlier -4, raise -4, mine 2, leeway 8
"""

RIVER = """
hand        barrel-IP  barrel-OOP stab       probe      small      big        limit
size        3/4        3/4        3/4        3/4        3/5        3/5
monster     100        set+/60    100        50         100        set+/0     -
strong-pair 100        quiet/60   quiet/50   30         50         0          54
medium-pair quiet/0    10         20         0          0          0          43/top:5
weak-pair   20         10         0          0          10         0          27/3rd:10
high-cards  40         20         0          0          0          0          12/hit:10
air         40         30         miss/20    20         0          0          11

earlier -5, flush -5, ace-high -5, raise -10, ace 5, leeway 8
"""
