/* The one word by which an outside bot knows each thing. Bots rely on these, so they stay as they are even if
 * a name on the screen changes. */
#include "games/duel/moves.h"

/* A tile's letter on the board is the first of its word. */
const char *const DUEL_TILE_IDS[TILE_KINDS] = {
    [TILE_ATTACK] = "attack", [TILE_SHIELD] = "shield", [TILE_HEART] = "heart",
    [TILE_MANA] = "mana",     [TILE_COIN] = "coin",
};

const char *const DUEL_SKILL_IDS[SKILLS] = {
    [SKILL_STRIKE] = "strike", [SKILL_MEND] = "mend",     [SKILL_DEVOUR] = "devour",
    [SKILL_GILD] = "gild",     [SKILL_CHAIN] = "chain",   [SKILL_POISON] = "poison",
    [SKILL_FREEZE] = "freeze", [SKILL_QUAKE] = "quake",   [SKILL_BLOODLUST] = "bloodlust",
    [SKILL_BLAZE] = "blaze",   [SKILL_METEOR] = "meteor", [SKILL_ALCHEMY] = "alchemy",
    [SKILL_VOLLEY] = "volley", [SKILL_PILFER] = "pilfer",
};

const char *const DUEL_RELIC_IDS[RELICS_AND_TRAITS] = {
    [RELIC_STAMP] = "stamp",   [RELIC_KITE] = "kite",           [RELIC_RING] = "ring",
    [RELIC_KEG] = "keg",       [RELIC_BROOM] = "broom",         [RELIC_ROD] = "rod",
    [RELIC_MAGNET] = "magnet", [RELIC_ROSE] = "rose",           [RELIC_SLING] = "sling",
    [RELIC_BELL] = "bell",     [RELIC_HOURGLASS] = "hourglass", [RELIC_CHERRIES] = "cherries",
    [RELIC_ANCHOR] = "anchor", [RELIC_NETTLE] = "nettle",       [RELIC_GLOVE] = "glove",
    [TRAIT_BASH] = "bash",     [TRAIT_SPELL] = "spell",         [TRAIT_ARROW] = "arrow",
};

const char *const DUEL_HERO_IDS[HEROES] = {
    [HERO_KNIGHT] = "knight",
    [HERO_WITCH] = "witch",
    [HERO_ARCHER] = "archer",
};

const char *const DUEL_UPGRADE_IDS[UPGRADES] = {
    [UPGRADE_SWORD] = "attack",
    [UPGRADE_SHIELD] = "shield",
    [UPGRADE_HEART] = "health",
    [UPGRADE_MANA] = "mana",
};
