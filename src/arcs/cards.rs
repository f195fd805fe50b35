//! The cards that change a battle. Each is one entry of `CARDS` that amends the battle's `Terms`.

use serde::{Serialize, Serializer};

use super::Pool;
use super::terms::{Situation, Terms};
use crate::syntax::{is_letter, quoted, unknown_name};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Attacker,
    Defender,
}

/// A card that one side holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(usize);

struct Entry {
    name: &'static str,
    holder: Side,
    effect: fn(&Situation, &mut Terms),
}

const fn attacker(name: &'static str, effect: fn(&Situation, &mut Terms)) -> Entry {
    Entry { name, holder: Side::Attacker, effect }
}

const fn defender(name: &'static str, effect: fn(&Situation, &mut Terms)) -> Entry {
    Entry { name, holder: Side::Defender, effect }
}

/// No effect may depend on the order of this list. Where the goal is indifferent, rerolls are
/// offered in this order, which saves Empath's Vision for last.
static CARDS: [Entry; 13] = [
    attacker("gatekeepers", |at, terms| {
        if at.setup.gate {
            terms.extra_dice += 2;
        }
    }),
    attacker("rebel", |_, terms| {
        terms.extra_dice += 2;
        terms.require(
            |pool| pool.size() >= 2,
            "The Rebel must roll its two extra dice, so the pool needs at least 2.",
        );
    }),
    attacker("corsair", |at, terms| {
        terms.allow_reroll(at, Pool::new(0, 0, at.setup.resource_types));
        terms.require(
            |pool| pool.assault <= pool.skirmish,
            "The Corsair cannot roll more Assault dice than Skirmish dice.",
        );
    }),
    attacker("raider-exosuits", |_, terms| {
        terms.raid_without_building =
            Some((1, "With no defending building, Raider Exosuits allows only one Raid die."));
    }),
    attacker("skirmishers", |at, terms| {
        // The card is itself a Weapon.
        terms.allow_reroll(at, Pool::new(0, at.setup.weapons.max(1), 0));
    }),
    attacker("seeker-torpedoes", |at, terms| {
        terms.allow_reroll(at, Pool::new(at.fleet.fresh, 0, 0));
    }),
    attacker("empaths-vision", |at, terms| terms.allow_reroll(at, Pool::FULL)),
    attacker("signal-breaker", |at, terms| {
        if at.began.fleet.damaged == 0 {
            terms.ignored_intercepts += 1;
        }
    }),
    attacker("repair-drones", |_, terms| terms.repairs += 1),
    defender("hidden-harbors", |at, terms| {
        if at.began.starports.fresh > 0 {
            terms.require(
                |pool| pool.raid == 0,
                "Hidden Harbors forbids Raid dice while a fresh starport defends.",
            );
        }
    }),
    defender("railgun-arrays", |at, terms| {
        if at.began.defenders.fresh > 0 {
            terms.opening_hits += 1;
        }
    }),
    defender("mirror-plating", |_, terms| terms.assault_is_intercepted = true),
    defender("agitator", |at, terms| terms.intercept_hits = at.setup.defender_weapons),
];

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Card {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CARDS.len()).map(Self)
    }

    /// Case, spaces and punctuation are free: `Empath's Vision` is `empaths-vision`.
    pub fn named(name: &str) -> Result<Self> {
        let letters = |text: &str| -> String {
            let letters = text.chars().filter(|&c| is_letter(c) || c.is_ascii_digit());
            letters.map(|letter| letter.to_ascii_lowercase()).collect()
        };
        let wanted = letters(name);
        Self::all().find(|card| letters(card.name()) == wanted).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            unknown_name("battle card", name, &names)
        })
    }

    /// This card, if it does something for `holder`.
    pub fn held_by(self, holder: Side) -> Result<Self> {
        let side = match self.holder() {
            side if side == holder => return Ok(self),
            Side::Attacker => "attacker",
            Side::Defender => "defender",
        };
        let name = quoted(self.name());
        Err(Error::invalid(format!(
            "{name} works only for the {side}. List it among the {side}'s cards."
        )))
    }

    pub fn name(self) -> &'static str {
        CARDS[self.0].name
    }

    pub fn holder(self) -> Side {
        CARDS[self.0].holder
    }

    pub(super) fn apply(self, situation: &Situation, terms: &mut Terms) {
        (CARDS[self.0].effect)(situation, terms);
    }
}
