use std::time::Instant;

use alquerque::{
    cli::arena::{balanced_openings, random_position},
    engine::{
        Budget,
        evaluation::{inputs::RuleFamily, nearest_preset, network::Network, trained_network},
        search::Search,
    },
    rules::{Game, Preset, Side},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::game;

fn search(game: &Game, network: &Network) -> alquerque::engine::search::SearchResult {
    Search::new(game, network, Budget::about(300, &Instant::now())).run().unwrap()
}

/// Fails if a network's file no longer fits the inputs or the layers.
#[test]
fn each_network_beats_counting_material() {
    for preset in Preset::ALL {
        let rules = preset.rules();
        let material_only = Network::from_bytes(RuleFamily::of(rules), &[]);
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut lead = 0;
        // Careful players draw whole games on the large boards, so play from uneven endings too.
        let mut starts: Vec<Game> = balanced_openings(rules, 0).take(15).collect();
        for _ in 0..10 {
            starts.push(Game::new(random_position(rules, [5, 2], &mut random)));
        }
        for (start, side) in starts.iter().flat_map(|start| Side::BOTH.map(|side| (start, side))) {
            let mut game = start.clone();
            while game.outcome().is_none() {
                let is_own = game.position().side_to_move() == side;
                let network = if is_own { trained_network(rules) } else { &material_only };
                game.play(search(&game, network).turn).unwrap();
            }
            lead +=
                game.outcome().unwrap().winner().map_or(0, |it| if it == side { 1 } else { -1 });
        }
        assert!(lead >= 6, "{rules}: {lead} more wins than losses");
    }
}

#[test]
fn a_position_scores_the_same_with_the_colours_swapped() {
    for (rules, white, black) in [
        ("dama", "W:Wa1,Kc1,e2:Bb4,d5", "B:Wd2,b1:Be5,Kc5,a4"),
        ("bell", "W:Wb1/a1,d2/e2:Ba4/b4,d5", "B:We2/d2,b1:Bd5/e5,b4/a4"),
        ("sholo-guti", "W:Wa1,c3,d4:Bb7,e9", "B:Wd3,a1:Be9,c7,b6"),
    ] {
        let network = trained_network(rules.parse().unwrap());
        let [white, black] = [white, black].map(|position| {
            let game = game(rules, position, "");
            Search::new(&game, network, Budget::about(0, &Instant::now())).run().unwrap().score
        });
        assert_eq!(white, black, "{rules}");
    }
}

#[test]
fn house_rules_use_the_preset_that_plays_most_like_them() {
    for (rules, preset) in [
        ("alquerque,far-row=crown", Preset::Dama),
        ("dama,far-row=plain", Preset::Alquerque),
        ("alquerque,steps=forward", Preset::Bell),
        ("sholo-guti,far-row=crown", Preset::SholoGuti),
    ] {
        assert_eq!(nearest_preset(rules.parse().unwrap()), preset, "{rules}");
    }
}
