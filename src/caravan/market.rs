//! What a run can spend its coins on between skirmishes. Spending does not lower the score.

use super::{
    content::content,
    gifts::{Gift, GiftKind, Gifts},
};

#[derive(Clone, Debug, Default)]
pub struct Market {
    /// The coins that are left to spend.
    pub wallet: u32,
    /// The gifts that are on offer. The first that is chosen after a skirmish is free.
    pub gifts: Vec<&'static Gift>,
    /// Every gift that has been offered in the run.
    seen: Vec<&'static Gift>,
    men_hired: u32,
    gifts_bought: u32,
}

impl Market {
    /// Offers the first gift of each kind in `order`. A gift that builds on one that the player holds
    /// comes before the others, and one that has been offered before comes last.
    pub(super) fn restock(&mut self, order: &[&'static Gift], held: &Gifts, grade: u8, men: usize) {
        let has_room = |gift: &Gift| gift.effects.men == 0 || men + 1 < content().max_men;
        let offer = |kind| {
            let allowed = order.iter().copied().filter(|gift| {
                gift.kind == kind
                    && gift.from_grade <= grade
                    && held.may_be_offered(gift)
                    && has_room(gift)
            });
            allowed.min_by_key(|gift| (self.seen.contains(gift), gift.needs.is_none()))
        };
        self.gifts = [GiftKind::Start, GiftKind::Pay, GiftKind::Help]
            .into_iter()
            .filter_map(offer)
            .collect();
        self.seen.extend(&self.gifts);
    }

    /// Each man costs more than the last. `percent` is added to the price.
    pub(super) fn man_price(&self, percent: i32) -> u32 {
        let [first, rise] = content().man_price;
        (first + rise * self.men_hired) * 100u32.saturating_add_signed(percent) / 100
    }

    /// Each gift costs twice as much as the last.
    pub fn gift_price(&self) -> u32 {
        content().gift_price << self.gifts_bought
    }

    pub(super) fn pay_for_man(&mut self, price: u32) -> Option<()> {
        self.wallet = self.wallet.checked_sub(price)?;
        self.men_hired += 1;
        Some(())
    }

    /// `None` unless the gift is on offer, and is free or can be paid for.
    pub(super) fn take_gift(&mut self, id: &str, is_free: bool) -> Option<&'static Gift> {
        let index = self.gifts.iter().position(|gift| gift.id == id)?;
        if !is_free {
            self.wallet = self.wallet.checked_sub(self.gift_price())?;
            self.gifts_bought += 1;
        }
        Some(self.gifts.remove(index))
    }
}
