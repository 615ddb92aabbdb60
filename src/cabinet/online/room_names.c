/* What a room's game, people and bots are called. */
#include "cabinet/online/room_visit.h"

#include <string.h>

/* In letters' heights. */
static const float MOST_NAME_WIDTH = 7;
static const float LEAST_NAME_WIDTH = 4; /* a view on a phone may show no more of one */

Label room_game_name(const Game *game, int mode, Language language)
{
    return text_format("%s: %s", game->name[language], game->modes[mode].name[language]);
}

static Label plain_name(const RoomSeat seats[MOST_SEATS], int seat, Language language)
{
    if (!seats[seat].is_taken)
        return text_format(SAY(language, "봇 %d", "Bot %d"), seat + 1);
    if (!seats[seat].name[0])
        return text_format(SAY(language, "손님 %d", "Guest %d"), seat + 1);
    return text_format("%s", seats[seat].name);
}

/* Guests and bots have numbers of their own, so one of the two must have chosen the name. */
static bool has_names_alike(const RoomSeat seats[MOST_SEATS], const Label names[MOST_SEATS])
{
    Label shortest[MOST_SEATS];
    for (int seat = 0; seat < MOST_SEATS; seat++)
        shortest[seat] = text_elided(names[seat].text, LEAST_NAME_WIDTH, 1);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        for (int other = 0; other < MOST_SEATS && seats[seat].name[0]; other++)
            if (other != seat && strcmp(shortest[seat].text, shortest[other].text) == 0)
                return true;
    return false;
}

/* The seat's number goes in front, where no shortening takes it off. */
void room_name_players(const RoomSeat seats[MOST_SEATS], Language language, Label names[MOST_SEATS])
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        names[seat] = text_elided(plain_name(seats, seat, language).text, MOST_NAME_WIDTH, 1);
    if (!has_names_alike(seats, names))
        return;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (seats[seat].name[0]) {
            Label numbered = text_format("%dP %s", seat + 1, seats[seat].name);
            names[seat] = text_elided(numbered.text, MOST_NAME_WIDTH, 1);
        }
    }
}

Label room_name_of(const RoomSeat seats[MOST_SEATS], int seat, Language language)
{
    Label names[MOST_SEATS];
    room_name_players(seats, language, names);
    return names[seat];
}
