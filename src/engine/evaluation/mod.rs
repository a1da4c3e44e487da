//! Static evaluation: the material, plus what a small neural network expects to be won or lost.
//!
//! The score depends on the position alone. All arithmetic is on integers, so that every platform
//! gets the same score.

pub mod inputs;
pub mod network;

use std::sync::OnceLock;

use self::{inputs::RuleFamily, network::Network};
use super::score::MAN;
use crate::rules::{Preset, RuleSet, kernel::State};

/// What a king is worth beyond a man.
const KING_BONUS: i32 = MAN / 2;

/// The lead in material of the side to move.
#[inline]
pub fn material(state: &State) -> i32 {
    let kings = state.kings();
    let piece_lead = state.own().len() as i32 - state.enemies().len() as i32;
    let king_lead = (state.own() & kings).len() as i32 - (state.enemies() & kings).len() as i32;
    MAN * piece_lead + KING_BONUS * king_lead
}

/// The score for the side to move.
#[inline]
pub fn evaluate(network: &Network, state: &State) -> i32 {
    material(state) + network.output(state)
}

/// The preset that plays most like `rules`. House rules use its network and its levels.
pub fn nearest_preset(rules: RuleSet) -> Preset {
    let on_board = Preset::ALL.iter().filter(|preset| preset.rules().board() == rules.board());
    let nearest = on_board.max_by_key(|it| RuleFamily::of(it.rules()) == RuleFamily::of(rules));
    *nearest.expect("every board has a preset")
}

/// The network for these rules, as `cli::tune` has trained it.
pub fn trained_network(rules: RuleSet) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; Preset::ALL.len()] = [const { OnceLock::new() }; _];
    let preset = nearest_preset(rules);
    NETWORKS[preset as usize].get_or_init(|| {
        let bytes: &[u8] = match preset {
            Preset::Dama => include_bytes!("../../../assets/networks/dama.bin"),
            Preset::Alquerque => include_bytes!("../../../assets/networks/alquerque.bin"),
            Preset::Bell => include_bytes!("../../../assets/networks/bell.bin"),
            Preset::SholoGuti => include_bytes!("../../../assets/networks/sholo-guti.bin"),
            Preset::Peralikatuma => include_bytes!("../../../assets/networks/peralikatuma.bin"),
            Preset::Awithlaknannai => include_bytes!("../../../assets/networks/awithlaknannai.bin"),
        };
        Network::from_bytes(RuleFamily::of(preset.rules()), bytes)
    })
}
