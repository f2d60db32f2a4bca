// Times b-inary/postflop-solver on one game. `postflop_speed.py` compiles this and feeds it.
//
// Each line of input is numbers: the board; pot, stack, raises (0 or 1) and accuracy; the bets of
// the flop, the turn and the river; and for each player, triples of two cards and a weight.
use postflop_solver::*;

extern "C" {
    fn clock() -> std::ffi::c_long; // in microseconds of CPU
}

fn range(triples: &[f64]) -> Range {
    let hands: Vec<_> = triples.chunks(3).map(|t| (t[1] as Card, t[0] as Card)).collect();
    let weights: Vec<_> = triples.chunks(3).map(|t| t[2] as f32).collect();
    Range::from_hands_weights(&hands, &weights).unwrap()
}

fn main() {
    let rows: Vec<Vec<f64>> = std::io::stdin()
        .lines()
        .map(|line| line.unwrap().split_whitespace().map(|n| n.parse().unwrap()).collect())
        .collect();
    let [pot, stack, raises, accuracy] = rows[1][..] else { panic!("four numbers expected") };
    let card = |place: usize| rows[0].get(place).map_or(NOT_DEALT, |&card| card as Card);
    let menu = |row: usize| {
        let bet = rows[row].iter().map(|&share| BetSize::PotRelative(share)).collect();
        let options = BetSizeOptions { bet, raise: vec![BetSize::AllIn; raises as usize] };
        [options.clone(), options]
    };

    let started = unsafe { clock() };
    let mut flop = [card(0), card(1), card(2)];
    flop.sort();
    let cards =
        CardConfig { range: [range(&rows[5]), range(&rows[6])], flop, turn: card(3), river: card(4) };
    let tree = ActionTree::new(TreeConfig {
        initial_state: [BoardState::Flop, BoardState::Turn, BoardState::River][rows[0].len() - 3],
        starting_pot: pot as i32,
        effective_stack: stack as i32,
        flop_bet_sizes: menu(2),
        turn_bet_sizes: menu(3),
        river_bet_sizes: menu(4),
        ..Default::default()
    });
    let mut game = PostFlopGame::with_config(cards, tree.unwrap()).unwrap();
    game.allocate_memory(false);
    let mut iterations = 0;
    while iterations % 10 > 0 || compute_exploitability(&game) as f64 > accuracy * pot {
        solve_step(&game, iterations);
        iterations += 1;
    }
    let seconds = (unsafe { clock() } - started) as f64 / 1e6;
    let value = compute_current_ev(&game)[0] as f64 + pot / 2.0;
    println!("{seconds} {} {value}", game.memory_usage().0);
}
