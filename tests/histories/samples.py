"""One hand as each site would write it.

Blinds are 1/2. The button, who is the hero, raises to 6, the small blind folds and the big blind
calls. On the flop the big blind bets 8, the hero raises to 24, and 16 goes back: a pot of 29.
"""

import json

POKERSTARS = """\
PokerStars Hand #101:  Hold'em No Limit ($1/$2 USD) - 2024/05/06 20:00:00 ET
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Hero ($200 in chips)
Seat 2: sam ($200 in chips)
Seat 3: bea ($200 in chips)
sam: posts small blind $1
bea: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Hero: raises $4 to $6
sam: folds
bea: calls $4
*** FLOP *** [Ks 7c 2d]
bea: bets $8
Hero: raises $16 to $24
bea: folds
Uncalled bet ($16) returned to Hero
Hero collected $28 from pot
*** SUMMARY ***
Total pot $29 | Rake $1
"""
GGPOKER = (
    POKERSTARS.replace("PokerStars Hand #101: ", "Poker Hand #RC101:")
    .replace(" USD", "")
    .replace("Rake $1", "Rake $0.5 | Jackpot $0.25 | Bingo $0 | Fortune $0.25 | Tax $0")
)
WINAMAX = """\
Winamax Poker - CashGame - HandId: #1-2-101 - Holdem no limit (1€/2€) - 2024/05/06 20:00:00 UTC
Table: 'Vega' 3-max (real money) Seat #1 is the button
Seat 1: Hero (200€)
Seat 2: sam (200€)
Seat 3: bea (200€)
*** ANTE/BLINDS ***
sam posts small blind 1€
bea posts big blind 2€
Dealt to Hero [Ah Kd]
*** PRE-FLOP ***
Hero raises 4€ to 6€
sam folds
bea calls 4€
*** FLOP *** [Ks 7c 2d]
bea bets 8€
Hero raises 16€ to 24€
bea folds
Hero collected 44€ from pot
*** SUMMARY ***
Total pot 44€ | Rake 1€
"""
WPN = """\
Hand #101 - Holdem(No Limit) - $1.00/$2.00 - 2024/05/06 20:00:00 UTC
Vega 6-max Seat #1 is the button
Seat 1: Hero ($200.00)
Seat 2: sam ($200.00)
Seat 3: bea ($200.00)
sam posts the small blind $1.00
bea posts the big blind $2.00
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Hero raises $6.00 to $6.00
sam folds
bea calls $4.00
*** FLOP *** [Ks 7c 2d]
bea bets $8.00
Hero raises $24.00 to $24.00
bea folds
Uncalled bet ($16.00) returned to Hero
*** SUMMARY ***
Total pot $28.00 | Rake $1.00
Seat 1: Hero did not show and won $28.00
"""
OLD_WPN = """\
Game started at: 2024/5/6 20:00:00
Game ID: 101 1/2 Vega (Hold'em)
Seat 1 is the button
Seat 1: Hero (200).
Seat 2: sam (200).
Seat 3: bea (200).
Player sam has small blind (1)
Player bea has big blind (2)
Player Hero received card: [Ah]
Player Hero received card: [Kd]
Player Hero raises (6)
Player sam folds
Player bea calls (4)
*** FLOP ***: [Ks 7c 2d]
Player bea bets (8)
Player Hero raises (24)
Player bea folds
Uncalled bet (16) returned to Hero
------ Summary ------
Pot: 28. Rake 1
*Player Hero mucks (does not show cards). Bets: 14. Collects: 28. Wins: 14.
Game ended at: 2024/5/6 20:01:00
"""
IGNITION = """\
Ignition Hand #101 TBL#5 HOLDEM No Limit - 2024-05-06 20:00:00
Seat 1: Dealer [ME] ($200 in chips)
Seat 2: Small Blind ($200 in chips)
Seat 3: Big Blind ($200 in chips)
Dealer  [ME] : Set dealer [1]
Small Blind : Small Blind $1
Big Blind : Big blind $2
*** HOLE CARDS ***
Dealer  [ME] : Card dealt to a spot [Ah Kd]
Small Blind : Card dealt to a spot [3c 8d]
Big Blind : Card dealt to a spot [9h 9s]
Dealer  [ME] : Raises $6 to $6
Small Blind : Folds
Big Blind : Calls $4
*** FLOP *** [Ks 7c 2d]
Big Blind : Bets $8
Dealer  [ME] : Raises $24 to $24
Big Blind : Folds
Dealer  [ME] : Return uncalled portion of bet $16
Dealer  [ME] : Hand result $28
*** SUMMARY ***
Total Pot($29)
"""
POKER888 = """\
#Game No : 101
***** 888poker Hand History for Game 101 *****
1 $/2 $ Blinds No Limit Holdem - *** 06 05 2024 20:00:00
Table Vega 6 Max (Real Money)
Seat 1 is the button
Total number of players : 3
Seat 1: Hero ( 200,00 $ )
Seat 2: sam ( 200 $ )
Seat 3: bea ( 200 $ )
sam posts small blind [1 $]
bea posts big blind [2 $]
** Dealing down cards **
Dealt to Hero [ Ah, Kd ]
Hero raises [6 $]
sam folds
bea calls [4 $]
** Dealing flop ** [ Ks, 7c, 2d ]
bea bets [8 $]
Hero raises [24 $]
bea folds
** Summary **
Hero collected [ 28,00 $ ]
"""
PARTYPOKER = """\
***** Hand History For Game 101abc *****
1/2 Texas Holdem Game Table (NL) - Mon May 06 20:00:00 EDT 2024
Table Vega (Real Money) -- Seat 1 is the button
Total number of players : 3/6
Seat 1: Hero ($200)
Seat 2: sam ($200)
Seat 3: bea ($200)
sam posts small blind (1)
bea posts big blind (2)
** Dealing down cards **
Dealt to Hero [ Ah, Kd ]
Hero raises 6 to 6
sam folds
bea calls (4)
** Dealing Flop ** :  [ Ks, 7c, 2d ]
bea bets (8)
Hero raises 24 to 24
bea folds
** Summary **
Main Pot: $28 Rake: $1
Board: [ Ks, 7c, 2d ]
Hero balance $214, bet $30, collected $44, net +$14
sam balance $199, lost $1 (folded)
bea balance $186, lost $14 (folded)
"""
OLD_PARTYPOKER = """\
***** Hand History for Game 101 *****
$200 USD NL Texas Hold'em - Monday, May 06, 20:00:00 CEST 2024
Table Vega (Real Money)
Seat 1 is the button
Total number of players : 3/6
Seat 3: bea ( $200 USD )
Seat 2: sam ( $200 USD )
Seat 1: Hero ( $200 USD )
sam posts small blind [$1 USD].
bea posts big blind [$2 USD].
** Dealing down cards **
Dealt to Hero [  Ah Kd ]
Hero raises [$6 USD]
sam folds
bea calls [$4 USD]
** Dealing Flop ** [ Ks, 7c, 2d ]
bea bets [$8 USD]
Hero raises [$24 USD]
bea folds
Hero does not show cards.
Hero wins $44 USD
"""
IPOKER = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="7">
<general><gametype>Holdem NL €1/€2</gametype><currency>EUR</currency>
<nickname>Hero</nickname></general>
<game gamecode="101">
<general><startdate>06-May-2024 20:00:00</startdate><players>
<player seat="10" name="bea" chips="€200" dealer="0" win="€0" bet="€14"/>
<player seat="1" name="Hero" chips="€200" dealer="1" win="€44" bet="€30"/>
<player seat="5" name="sam" chips="€200" dealer="0" win="€0" bet="€1"/>
</players></general>
<round no="0">
<action no="2" player="bea" type="2" sum="€2"/><action no="1" player="sam" type="1" sum="€1"/>
</round><round no="1">
<cards type="Pocket" player="bea">X X</cards><action no="5" player="bea" type="3" sum="€4"/>
<cards type="Pocket" player="Hero">HA DK</cards><action no="3" player="Hero" type="23" sum="€6"/>
<cards type="Pocket" player="sam">X X</cards><action no="4" player="sam" type="0" sum="€0"/>
</round><round no="2">
<cards type="Flop" player="">SK C7 D2</cards>
<action no="6" player="bea" type="5" sum="€8"/><action no="8" player="bea" type="0" sum="€0"/>
<action no="7" player="Hero" type="23" sum="€24"/>
</round>
</game>
</session>
"""
TRACKED_IPOKER = """\
GAME #101 Version:20.1.1.1 Uncalled:Y Texas Hold'em NL €1/€2 2024-05-06 20:00:00/GMT
Table Vega
Seat 1: Hero (€200.00 in chips) DEALER
Seat 2: sam (€200.00 in chips)
Seat 3: bea (€200.00 in chips)
sam: Post SB €1.00
bea: Post BB €2.00
*** HOLE CARDS ***
Dealt to Hero [HA DK]
Hero: Raise (NF) €6.00
sam: Fold
bea: Call €4.00
*** FLOP *** [SK C7 D2]
bea: Bet €8.00
Hero: Raise (NF) €24.00
bea: Fold
*** SUMMARY ***
Total pot €28.00 Rake €1.00
Hero: wins €28.00
"""
COINPOKER = (
    POKERSTARS.replace("PokerStars", "CoinPoker")
    .replace(" Hold'em No Limit ($1/$2 USD) -", "NLH ($1/$2)")
    .replace("Uncalled bet ($16) returned to Hero", "Hero: RETURN $16")
    .replace("Rake $1", "Rake $0.75 | Splash Fee $0.25")
    .replace("$", "₮")
)
UNIBET = """\
Unibet Hand #101 - 1/2 - No Limit Hold'Em - UTC 20:00:00 2024/05/06
Table "7" 6-max
*** Seated players ***
Seat 1: ann[Unibet_00c0ffee00c0ffee] (€200)
Seat 2: sam (€200)
Seat 3: bea (€200)
Seat 4: joe (€0) (sitting out)
*** Blinds and button ***
ann[Unibet_00c0ffee00c0ffee] has the button
sam posts small blind €1
bea posts big blind €2
*** Hole cards ***
Dealt in sam
Dealt to bea [9h 9s]
Dealt to ann[Unibet_00c0ffee00c0ffee] [Ah Kd]
*** Preflop ***
ann[Unibet_00c0ffee00c0ffee] raises €6 to €6
sam folds  (timed out)
bea calls €4
*** Flop *** [Ks 7c 2d]
bea bets €8
ann[Unibet_00c0ffee00c0ffee] raises €24 to €24
bea folds
Uncalled bet returned to ann[Unibet_00c0ffee00c0ffee]: €16
ann[Unibet_00c0ffee00c0ffee] wins €28
*** Summary ***
Total pot €29 Rake €1
"""
_LOG = """\
-- starting hand #101  (No Limit Texas Hold'em) (dealer: "Hero @ a") --
Player stacks: #1 "Hero @ a" (200) | #2 "sam @ b" (200) | #3 "bea @ c" (200)
Your hand is A♥, K♦
"sam @ b" posts a small blind of 1
"bea @ c" posts a big blind of 2
"Hero @ a" raises to 6
"sam @ b" folds
"bea @ c" calls 6
Flop:  [K♠, 7♣, 2♦]
"bea @ c" bets 8
"Hero @ a" raises to 24
"bea @ c" folds
Uncalled bet of 16 returned to "Hero @ a"
"Hero @ a" collected 29 from pot
-- ending hand #101 --"""
POKERNOW = "entry,at,order\n" + "".join(
    '"{}",2024-05-06T20:00:00.000Z,{}\n'.format(entry.replace('"', '""'), 171502560000000 + place)
    for place, entry in reversed(list(enumerate(_LOG.splitlines())))
)
PHH = """\
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
year = 2024
month = 5
day = 6
time = 20:00:00
starting_stacks = [200, 200, 200]
actions = [
  "d dh p1 ????", "d dh p2 ????", "d dh p3 AhKd", "p3 cbr 6", "p1 f", "p2 cc",
  "d db Ks7c2d", "p2 cbr 8", "p3 cbr 24", "p2 f",
]
"""


def _round(street, cards, *moves):
    actions = [{"player_id": who, "action": does, "amount": chips} for who, does, chips in moves]
    if not cards:
        actions.insert(2, {"player_id": 1, "action": "Dealt Cards", "cards": ["Ah", "Kd"]})
    return {"street": street, "cards": cards, "actions": actions}


_POSTS = (2, "Post SB", 1), (3, "Post BB", 2)
OHH = json.dumps(
    {
        "ohh": {
            "spec_version": "1.4.6",
            "game_number": "101",
            "start_date_utc": "2024-05-06T20:00:00Z",
            "game_type": "Holdem",
            "bet_limit": {"bet_type": "NL"},
            "small_blind_amount": 1,
            "big_blind_amount": 2,
            "dealer_seat": 1,
            "hero_player_id": 1,
            "players": [
                {"id": seat, "seat": seat, "name": name, "starting_stack": 200}
                for seat, name in enumerate(("Hero", "sam", "bea"), 1)
            ],
            "rounds": [
                _round("Preflop", [], *_POSTS, (1, "Raise", 6), (2, "Fold", 0), (3, "Call", 4)),
                _round("Flop", ["Ks", "7c", "2d"], (3, "Bet", 8), (1, "Raise", 24), (3, "Fold", 0)),
            ],
            "pots": [
                {"amount": 29, "rake": 1, "player_wins": [{"player_id": 1, "win_amount": 28}]}
            ],
        }
    },
    indent=1,
)
SAMPLES = {
    "pokerstars": POKERSTARS,
    "ggpoker": GGPOKER,
    "winamax": WINAMAX,
    "wpn": WPN,
    "old wpn": OLD_WPN,
    "ignition": IGNITION,
    "888": POKER888,
    "partypoker": PARTYPOKER,
    "old partypoker": OLD_PARTYPOKER,
    "ipoker": IPOKER,
    "tracked ipoker": TRACKED_IPOKER,
    "coinpoker": COINPOKER,
    "unibet": UNIBET,
    "pokernow": POKERNOW,
    "phh": PHH,
    "ohh": OHH,
}
