#include "games/rivals.h"

const Phrase RIVAL_NAMES[REMOTE_RIVAL] = {
    {"쉬운 봇", "Easy bot"},   {"보통 봇", "Fair bot"}, {"센 봇", "Hard bot"},
    {"둘이서", "Two players"}, {"상대", "Rival"},
};
