//! The names that PGN tags and web addresses give to chess and its variants.

use crate::chess::Variant;
use crate::grammar::Game;

pub(crate) const CRAZYHOUSE: Game = Game::Other("crazyhouse");

/// Each game, with its spellings in lower case and without spaces or punctuation.
const GAMES: [(Game, &[&str]); 23] = [
    (
        Game::Chess(Variant::Chess960),
        &["chess960", "fischerandom", "fischerrandom", "fischerrandomchess", "wildfr", "frc", "dfrc", "960"],
    ),
    (CRAZYHOUSE, &["crazyhouse", "crazyhouse960", "zh", "loop", "chessgi"]),
    (Game::Other("bughouse"), &["bughouse", "bughouse960"]),
    (Game::Other("three-check"), &["threecheck", "3check", "3check960", "threecheckchess"]),
    (Game::Other("five-check"), &["fivecheck", "5check"]),
    (Game::Other("antichess"), &["antichess", "antichess960", "suicide", "giveaway", "losers", "losingchess"]),
    (Game::Other("atomic"), &["atomic", "atomic960", "atomicchess", "nocheckatomic"]),
    (Game::Other("horde"), &["horde", "horde960", "hordechess"]),
    (Game::Other("racing kings"), &["racingkings", "racingkings960"]),
    (Game::Other("king of the hill"), &["kingofthehill", "kingofthehill960", "koth"]),
    (Game::Other("Seirawan"), &["seirawan", "seirawan960", "schess", "shouse"]),
    (Game::Other("Capablanca"), &["capablanca", "capablanca960", "caparandom", "capahouse", "gothic", "janus"]),
    (Game::Other("grand chess"), &["grand", "grandchess", "grandhouse"]),
    (Game::Other("duck chess"), &["duck", "duckchess"]),
    (Game::Other("fog of war"), &["fogofwar"]),
    (Game::Other("placement chess"), &["placement"]),
    (Game::Other("extinction"), &["extinction", "kinglet"]),
    (Game::Other("Berolina"), &["berolina"]),
    (Game::Other("shatranj"), &["shatranj"]),
    (Game::Other("makruk"), &["makruk", "cambodian", "asean", "sittuyin"]),
    (Game::Other("shogi"), &["shogi", "minishogi"]),
    (Game::Other("xiangqi"), &["xiangqi", "minixiangqi"]),
    (Game::Other("janggi"), &["janggi"]),
];

/// The game that `name` stands for, unless it is standard chess or unknown.
pub(crate) fn game_named(name: &[u8]) -> Option<Game> {
    let letters = || name.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase);
    let is_spelling = |spelling: &&str| letters().eq(spelling.bytes());
    GAMES.iter().find(|(_, spellings)| spellings.iter().any(is_spelling)).map(|&(game, _)| game)
}

/// The game that a segment of an address's `path` names, as in `/analysis/chess960/`.
pub(crate) fn game_in_path(path: &[u8]) -> Option<Game> {
    // The segment just before the board is the one that Lichess uses.
    path.rsplit(|&byte| byte == b'/').find(|segment| !segment.is_empty()).and_then(game_named)
}
