# How the shipped profiles play before the flop, at 100 big blinds against usual sizes.
# docs/opponents.md explains the keys, and how a chart bends to other sizes, antes and stacks.
# A hand that is in both charts of a pair, such as `3-bet` and `call`, raises.
# The other styles play as the regular does wherever they say nothing.

regular:
  # ---- First in
  open:
    early: 66+, A9s+, A5s, KTs+, QTs+, JTs, T9s, AQo+
    middle: 66+, A7s+, A5s-A3s, K9s+, QTs+, JTs, T9s, AJo+, KQo
    LJ: 55+, A2s+, K9s+, Q9s+, JTs, T9s, ATo+, KJo+
    HJ: 44+, A2s+, K6s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KTo+, QJo
    CO: 22+, A2s+, K3s+, Q7s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, 54s, A8o+, KTo+, QTo+, JTo
    BTN: 22+, A2s+, K2s+, Q2s+, J4s+, T6s+, 96s+, 85s+, 75s+, 64s+, 53s+, A3o+, K8o+, Q9o+, J9o+, T8o+, 98o
    SB: 22+, A2s+, K2s+, Q2s+, J4s+, T6s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, A2o+, K8o+, Q9o+, J9o+, T8o+, 98o
    heads-up: >
      22+, A2s+, K2s+, Q2s+, J2s+, T2s+, 92s+, 82s+, 72s+, 62s+, 52s+, 42s+, 32s,
      A2o+, K2o+, Q2o+, J2o+, T4o+, 95o+, 85o+, 75o+, 64o+, 54o
  limp: none

  # ---- After limps
  raise limpers:
    early: 88+, ATs+, KJs+, AQo+
    middle: 88+, ATs+, KTs+, QJs, AJo+, KQo
    LJ: 77+, A9s+, A5s, KTs+, QTs+, JTs, AJo+, KQo
    HJ: 77+, A8s+, A5s-A4s, K9s+, QTs+, JTs, ATo+, KJo+
    CO: 66+, A3s+, K9s+, Q9s+, J9s+, T9s, ATo+, KJo+, QJo
    BTN: 55+, A2s+, K7s+, Q8s+, J8s+, T8s+, 98s, 87s, A8o+, KTo+, QTo+, JTo
    SB: 88+, A9s+, A5s, KTs+, QTs+, JTs, AJo+, KQo
    BB:
      others: 88+, A9s+, A5s, KTs+, QTs+, JTs, AJo+, KQo
      SB: 44+, A2s+, K6s+, Q8s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s, A7o+, K9o+, QTo+, JTo, 25%(K5o-K2o, Q6o-Q2o, J6o-J2o)
      heads-up: 55+, A5s+, K8s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, A8o+, KTo+, QTo+, JTo
  over-limp:
    others: 22+, A2s+, KTs+, QTs+, J9s+, T9s, 98s, 87s, 76s, AJo+, KQo
    CO: 22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, 54s, ATo+, KJo+, QJo
    BTN: 22+, A2s+, K5s+, Q8s+, J8s+, T7s+, 97s+, 86s+, 75s+, 64s+, 54s, A8o+, KTo+, QTo+, JTo
    SB: 22+, A2s+, K2s+, Q4s+, J7s+, T7s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s, A7o+, K9o+, QTo+, JTo, T9o
  limp-raise: QQ+, AK
  limp-call: 22+, A2s+, K8s+, Q9s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s, ATo+, KJo+, QJo

  # ---- Facing an open: my seat, then the opener's
  3-bet:
    others:
      early: QQ+, AQs+, A5s, KQs, AKo
      middle: JJ+, AJs+, A5s, KQs, AKo
      others: TT+, ATs+, A5s-A4s, KTs+, QJs, AQo+
    CO:
      early: QQ+, AQs+, A5s, KQs, AKo
      middle: JJ+, AJs+, A5s, KQs, AKo
      LJ: TT+, ATs+, A5s-A4s, KTs+, QJs, AQo+
      others: 99+, A9s+, A5s-A4s, KTs+, QJs, AQo+, KQo
    BTN:
      early: QQ+, AQs+, A5s-A4s, KQs, AKo
      middle: JJ+, AQs+, A5s-A4s, KJs+, AKo
      LJ: JJ+, AQs+, A5s-A3s, KTs+, QJs, AQo+, KQo
      HJ: JJ+, AJs+, A8s, A5s-A3s, KTs+, QJs, AQo+, KQo
      others: TT+, AJs+, A8s-A2s, K9s+, QTs+, AJo+, KJo+
    SB:
      early: JJ+, AQs+, A5s, KQs, AKo
      middle: JJ+, AJs+, A5s, KJs+, AKo
      LJ: TT+, ATs+, A5s, KTs+, QJs, AQo+
      HJ: 99+, ATs+, A5s-A4s, KTs+, QTs+, JTs, AQo+
      CO: 88+, A9s+, A5s-A4s, KTs+, QTs+, JTs, AJo+, KQo
      others: 55+, A7s+, A5s-A3s, K9s+, Q9s+, J9s+, T9s, ATo+, KJo+
    BB:
      early: QQ+, AKs, A5s, KQs, AKo
      middle: QQ+, AQs+, A5s-A4s, KQs, AKo
      LJ: JJ+, AQs+, A5s-A4s, KJs+, QJs, JTs, 65s, AKo
      HJ: TT+, AQs+, A5s-A3s, KTs+, QJs, JTs, 76s, 65s, AKo
      CO: TT+, AJs+, A5s-A3s, KTs+, QTs+, JTs, T9s, 76s, 65s, AQo+, KQo
      BTN: 88+, ATs+, A5s-A3s, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, AJo+, KQo
      SB: 88+, ATs+, A5s-A3s, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, 65s, 54s, T5s-T4s, AJo+, A3o-A2o, KQo, K6o
      heads-up: 66+, A8s+, A5s-A3s, K9s+, Q9s+, J8s+, T7s+, 97s+, 86s+, 76s, 65s, 54s, ATo+, KJo+, QJo
  call:
    others:
      early: 88+, AJs+, KQs, AKo
      middle: 88+, ATs+, KJs+, QJs, AQo+
      others: 77+, ATs+, KTs+, QJs, JTs, AQo+
    BTN:
      early: 55+, ATs+, KJs+, QJs, JTs, AKo
      middle: 55+, ATs+, KTs+, QTs+, JTs, T9s, AQo+
      LJ: 44+, A9s+, KTs+, QTs+, JTs, T9s, 98s, 87s, AQo+
      HJ: 44+, A8s+, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, AJo+
      others: 33+, A2s+, K9s+, QTs+, JTs, T9s, 98s, 87s, 76s, AJo+
    SB:
      early: 99+, AJs+, KQs, AKo
      middle: 88+, ATs+, KJs+, AKo
      LJ: 88+, ATs+, KTs+, QJs, JTs, AQo+
      HJ: 77+, ATs+, KTs+, QTs+, JTs, AQo+
      CO: 66+, A9s+, KTs+, QTs+, JTs, T9s, AJo+, KQo
      others: 44+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, ATo+, KJo+
    BB:
      early: 22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 86s+, 75s+, 64s+, 54s, AJo+, KQo
      middle: 22+, A2s+, K7s+, Q9s+, J8s+, T8s+, 97s+, 86s+, 75s+, 64s+, 53s+, AJo+, KJo+
      LJ: 22+, A2s+, K4s+, Q8s+, J8s+, T7s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s, ATo+, KJo+, QJo
      HJ: 22+, A2s+, K2s+, Q7s+, J8s+, T7s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, ATo+, KTo+, QJo
      CO: 22+, A2s+, K2s+, Q4s+, J7s+, T7s+, 96s+, 85s+, 74s+, 63s+, 53s+, 43s, A8o+, A5o, KTo+, QTo+, JTo
      BTN: >
        22+, A2s+, K2s+, Q2s+, J2s+, T4s+, 95s+, 84s+, 74s+, 63s+, 52s+, 42s+, 32s,
        A3o+, K8o+, Q9o+, J9o+, T8o+, 98o, 87o
      SB: >
        22+, A2s+, K2s+, Q2s+, J2s+, T2s+, 92s+, 84s+, 73s+, 62s+, 52s+, 42s+, 32s,
        A2o+, K5o+, Q7o+, J8o+, T7o+, 97o+, 86o+, 76o, 65o
      heads-up: >
        22+, A2s+, K2s+, Q2s+, J2s+, T2s+, 92s+, 82s+, 72s+, 62s+, 52s+, 42s+, 32s,
        A2o+, K2o+, Q5o+, J7o+, T7o+, 97o+, 86o+, 75o+, 65o, 54o

  # ---- Facing an open and a caller or more
  squeeze:
    others:
      early: QQ+, AKs, A5s, AKo
      middle: QQ+, AQs+, A5s, AKo
      LJ: JJ+, AQs+, A5s, KQs, AKo
      HJ: JJ+, AJs+, A5s-A4s, KJs+, AQo+
      others: TT+, ATs+, A5s-A4s, KTs+, QJs, JTs, AQo+
  over-call:
    others: 22+, ATs+, KJs+, QJs, JTs, AKo
    BTN: 22+, A9s+, A5s, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, AQo+
    SB: 22+, ATs+, KTs+, QTs+, JTs, AQo+
    BB:
      others: 22+, A2s+, K8s+, Q8s+, J8s+, T8s+, 97s+, 86s+, 75s+, 64s+, 53s+, 43s, AJo+, KQo
      CO: 22+, A2s+, K5s+, Q8s+, J8s+, T7s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s, ATo+, KJo+, QJo, JTo
      BTN: 22+, A2s+, K2s+, Q6s+, J7s+, T7s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, A9o+, KTo+, QTo+, JTo

  # ---- Facing a 3-bet, after raising or calling
  4-bet:
    early: KK+, AKs, 50%(A5s, AKo)
    middle: KK+, AKs, 50%(QQ, A5s, AKo)
    LJ: KK+, AKs, A5s, 50%(QQ, AKo, KJs), 25%(AQo)
    HJ: QQ+, AKs, A5s, 75%(AKo), 50%(KJs), 25%(AQo)
    CO: QQ+, AKs, A5s-A4s, AKo, 50%(JJ, KTs, AQo)
    BTN: JJ+, AKs, A3s-A2s, AKo, 50%(TT, K9s, AQo, AJo)
    SB: TT+, AQs+, A4s-A3s, AKo, 50%(AQo, AJo, KQo)
    BB: QQ+, AKs, A5s, AKo
    heads-up: TT+, AQs+, A3s-A2s, K6s-K5s, AQo+, 50%(A9o, KTo)
  call 3-bet:
    early: 88+, ATs+, KQs, QJs, JTs, AKo
    middle: 77+, ATs+, KJs+, QJs, JTs, T9s, AKo
    LJ: 66+, ATs+, A5s, KTs+, QJs, JTs, T9s, AKo
    HJ: 55+, ATs+, A5s, KTs+, QTs+, JTs, T9s, 87s, 76s, AQo+
    CO: 44+, A9s+, A5s-A4s, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, 65s, AQo+
    BTN: 22+, A4s+, K8s+, Q8s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, 54s, ATo+, KQo
    SB: 22+, A4s+, K8s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, ATo+, KJo+
    BB: 66+, A9s+, A5s, KTs+, QTs+, JTs, T9s, AQo+
    heads-up: >
      22+, A2s+, K4s+, Q6s+, J7s+, T7s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s,
      A8o+, A5o, K9o+, QTo+, JTo, T9o

  # ---- Facing a 3-bet with nothing put in by choice: the 3-bettor's seat comes second
  cold 4-bet:
    others: KK+, AKs, 50%(QQ, AKo)
    blinds:
      others: KK+, AKs, 50%(QQ, AKo)
      BTN: QQ+, AQs+, AKo, 50%(JJ, A5s, KQs)
      SB: JJ+, AQs+, AKo, 50%(TT, A5s, KQs, AQo)
  cold call 3-bet: JJ+, AQs+, AKo, 50%(TT)

  # ---- Facing a 4-bet or more: my seat, then that of the last to raise
  5-bet:
    others:
      others: KK+, AKs, 50%(QQ, AKo)
      CO: QQ+, AK, 25%(JJ, A5s)
      BTN: JJ+, AK, 50%(TT, A5s)
      SB: JJ+, AK, 50%(TT, A5s)
      heads-up: TT+, AK, 50%(99, AQ, A5s)
  call 4-bet:
    others:
      others: TT+, AJs+, KQs, AKo
      CO: 99+, ATs+, KJs+, AKo
      BTN: 88+, ATs+, KTs+, QJs, JTs, AQo+
      SB: 88+, ATs+, KTs+, QTs+, JTs, T9s, AQo+
      heads-up: 66+, A9s+, KTs+, QTs+, JTs, T9s, 98s, 87s, AJo+, KQo
  cold 5-bet: KK+, 50%(AKs)
  cold call 4-bet: KK+
  call 5-bet:
    others: QQ+, AK
    CO: JJ+, AK
    BTN: TT+, AQs+, AKo
    SB: TT+, AQs+, AKo
    heads-up: 99+, AQ+

tight:
  open:
    early: 88+, AJs+, KQs, AQo+
    middle: 77+, ATs+, KJs+, QJs, AQo+
    LJ: 77+, ATs+, KTs+, QJs, JTs, AJo+, KQo
    HJ: 55+, A9s+, A5s, KTs+, QTs+, JTs, AJo+, KQo
    CO: 22+, A2s+, K9s+, QTs+, JTs, T9s, 98s, ATo+, KJo+
    BTN: 22+, A2s+, K7s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, A8o+, KTo+, QTo+, JTo
    SB: 22+, A2s+, K8s+, Q9s+, J9s+, T9s, 98s, 87s, A9o+, KTo+, QJo
    heads-up: 0.7x
  raise limpers: 0.7x
  over-limp: 0.8x
  3-bet:
    others:
      others: QQ+, AK
      CO: JJ+, AQs+, AKo
      BTN: TT+, AJs+, KQs, AQo+
      SB: TT+, AJs+, KQs, AQo+
      heads-up: 0.6x
  call: 0.85x
  squeeze: QQ+, AK
  over-call: 0.85x
  4-bet: KK+, 50%(QQ, AK)
  call 3-bet: 0.75x
  cold 4-bet: KK+
  5-bet: KK+
  call 4-bet: JJ+, AQs+, AKo
  cold 5-bet: AA, 50%(KK)
  call 5-bet: QQ+, AKs
  shove: 0.75x
  call shove: 0.75x

station:
  open size: 3
  minds size: 40%
  open:
    others: 99+, AJs+, KQs, AQo+
    CO: 88+, ATs+, KJs+, AJo+, KQo
    BTN: 77+, A9s+, KTs+, QJs, ATo+, KJo+
    SB: 77+, A9s+, KTs+, QJs, ATo+, KJo+
    heads-up: 55+, A2s+, K9s+, QTs+, JTs, A8o+, KTo+, QJo
  limp:
    others: 22+, A2s+, K5s+, Q7s+, J7s+, T7s+, 97s+, 86s+, 75s+, 65s, 54s, A7o+, K9o+, QTo+, JTo, T9o
    BTN: &wide 22+, A2s+, K2s+, Q2s+, J5s+, T6s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, A2o+, K8o+, Q9o+, J9o+, T8o+, 98o, 87o
    SB: &widest >
      22+, A2s+, K2s+, Q2s+, J2s+, T2s+, 92s+, 82s+, 72s+, 62s+, 52s+, 42s+, 32s,
      A2o+, K2o+, Q5o+, J7o+, T7o+, 97o+, 86o+, 76o, 65o, 54o
    heads-up: 90%
  raise limpers: TT+, AJs+, KQs, AQo+
  over-limp: {others: *wide, SB: *widest}
  limp-raise: KK+
  limp-call: 22+, A2s+, K2s+, Q6s+, J7s+, T7s+, 97s+, 86s+, 75s+, 65s, 54s, A5o+, K9o+, QTo+, JTo, T9o
  3-bet: QQ+, AKs, 50%(AKo)
  call: &calls
    others: 22+, A2s+, K6s+, Q8s+, J8s+, T7s+, 97s+, 86s+, 75s+, 65s, 54s, A8o+, KTo+, QTo+, JTo
    SB: 22+, A2s+, K2s+, Q6s+, J7s+, T7s+, 97s+, 86s+, 75s+, 64s+, 54s, A5o+, K9o+, QTo+, JTo, T9o
    BB: *widest
  squeeze: QQ+, AKs
  over-call: *calls
  4-bet: KK+, 50%(AKs)
  call 3-bet: 22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, ATo+, KJo+, QJo
  cold 4-bet: KK+
  cold call 3-bet: 66+, ATs+, KJs+, QJs, JTs, AJo+, KQo
  5-bet: KK+
  call 4-bet: 77+, ATs+, KQs, AQo+
  cold 5-bet: KK+
  cold call 4-bet: JJ+, AK
  call 5-bet: TT+, AQs+, AKo
  shove: 0.6x
  call shove: 1.5x

aggressive:
  open size: 3
  minds size: 70%
  open:
    early: 44+, A2s+, K9s+, QTs+, J9s+, T9s, 98s, 87s, AJo+, KQo
    middle: 22+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KJo+
    LJ: 22+, A2s+, K7s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, ATo+, KTo+, QJo
    HJ: 22+, A2s+, K4s+, Q8s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s, A8o+, KTo+, QTo+, JTo
    CO: 22+, A2s+, K2s+, Q4s+, J7s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, A4o+, K9o+, Q9o+, J9o+, T9o
    BTN: &steals >
      22+, A2s+, K2s+, Q2s+, J2s+, T2s+, 94s+, 84s+, 74s+, 63s+, 53s+, 43s,
      A2o+, K4o+, Q7o+, J7o+, T7o+, 97o+, 87o, 76o
    SB: *steals
    heads-up: any
  raise limpers: 1.7x
  3-bet: 1.7x
  call: 1.3x
  squeeze: 1.9x
  over-call: 1.2x
  4-bet: 1.8x
  call 3-bet: 1.4x
  cold 4-bet: 1.7x
  5-bet: 1.6x
  call 4-bet: 1.4x
  call 5-bet: 1.4x
  shove: 1.3x
  call shove: 1.2x
