//! The names that PGN tags and web addresses give to chess and its variants.

use crate::chess::Variant;
use crate::grammar::Game;

const CHESS960: Game = Game::Chess(Variant::Chess960);
pub(crate) const CRAZYHOUSE: Game = Game::Other("crazyhouse");

/// Each game, with its spellings in lower case, and without spaces, punctuation, `chess` or `960`.
const GAMES: [(Game, &str); 27] = [
    (CHESS960, "fischerandom fischerrandom fischer wildfr frc dfrc freestyle"),
    (CRAZYHOUSE, "crazyhouse crazy zh house loop gi"),
    (Game::Other("bughouse"), "bughouse bug"),
    (Game::Other("three-check"), "threecheck 3check threechecks 3checks three"),
    (Game::Other("five-check"), "fivecheck 5check"),
    (Game::Other("antichess"), "anti suicide giveaway losers losing"),
    (Game::Other("checkless chess"), "checkless"),
    (Game::Other("atomic"), "atomic atom nocheckatomic atomar"),
    (Game::Other("horde"), "horde"),
    (Game::Other("racing kings"), "racingkings racing race"),
    (Game::Other("king of the hill"), "kingofthehill kingofhill koth hill"),
    (Game::Other("Seirawan"), "seirawan s shouse"),
    (Game::Other("Capablanca"), "capablanca caparandom capahouse gothic janus embassy"),
    (Game::Other("grand chess"), "grand grandhouse"),
    (Game::Other("duck chess"), "duck"),
    (Game::Other("fog of war"), "fogofwar"),
    (Game::Other("placement chess"), "placement"),
    (Game::Other("extinction"), "extinction kinglet"),
    (Game::Other("Knightmate"), "knightmate"),
    (Game::Other("Los Alamos"), "losalamos"),
    (Game::Other("Andernach"), "andernach antiandernach superandernach"),
    (Game::Other("Berolina"), "berolina"),
    (Game::Other("shatranj"), "shatranj"),
    (Game::Other("makruk"), "makruk cambodian asean sittuyin"),
    (Game::Other("shogi"), "shogi minishogi"),
    (Game::Other("xiangqi"), "xiangqi minixiangqi"),
    (Game::Other("janggi"), "janggi"),
];

/// The game that `name` stands for, unless it is standard chess or unknown.
pub(crate) fn game_named(name: &[u8]) -> Option<Game> {
    /// More than any name has. It bounds the work on a long text.
    const LONGEST_NAME: usize = 32;
    let letters = name.iter().take(LONGEST_NAME).filter(|byte| byte.is_ascii_alphanumeric());
    let letters: String = letters.map(|&byte| char::from(byte.to_ascii_lowercase())).collect();
    match letters.replace("chess", "").as_str() {
        "standard" | "fromposition" => None,
        "960" => Some(CHESS960),
        // Alone, these two are no names.
        "s" | "gi" if !letters.contains("chess") => None,
        name => {
            let stem = name.strip_suffix("960").unwrap_or(name);
            GAMES.iter().find(|(_, spellings)| spellings.split(' ').any(|it| it == stem)).map(|&(game, _)| game)
        }
    }
}

/// The game that a segment of an address's `path` names, as in `/analysis/chess960/`.
pub(crate) fn game_in_path(path: &[u8]) -> Option<Game> {
    // The segment just before the board is the one that Lichess uses.
    path.rsplit(|&byte| byte == b'/').find(|segment| !segment.is_empty()).and_then(game_named)
}
