/* What the people and bots in a room are called. */
#include "cabinet/online/room_visit.h"

#include <string.h>

/* In letters' heights. */
static const float MOST_NAME_WIDTH = 7;
static const float LEAST_NAME_WIDTH = 4; /* a view on a phone may show no more of one */

static Label plain_name(const RoomSeat seats[MOST_SEATS], int seat, Language language)
{
    if (!seats[seat].is_taken)
        return text_format(SAY(language, "봇 %d", "Bot %d"), seat + 1);
    if (!seats[seat].name[0])
        return text_format(SAY(language, "손님 %d", "Guest %d"), seat + 1);
    return text_format("%s", seats[seat].name);
}

static Label shortest_name(const RoomSeat seats[MOST_SEATS], int seat, Language language)
{
    return text_elided(plain_name(seats, seat, language).text, LEAST_NAME_WIDTH, 1);
}

/* Guests and bots have numbers of their own, so one of the two must have chosen the name. */
static bool has_names_alike(const RoomSeat seats[MOST_SEATS], Language language)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (!seats[seat].name[0])
            continue;
        Label name = shortest_name(seats, seat, language);
        for (int other = 0; other < MOST_SEATS; other++)
            if (other != seat && strcmp(name.text, shortest_name(seats, other, language).text) == 0)
                return true;
    }
    return false;
}

/* The seat's number goes in front, where no shortening takes it off. */
void room_name_players(const RoomSeat seats[MOST_SEATS], Language language, Label names[MOST_SEATS])
{
    bool needs_numbers = has_names_alike(seats, language);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        Label name = plain_name(seats, seat, language);
        if (needs_numbers && seats[seat].name[0])
            name = text_format("%dP %s", seat + 1, name.text);
        names[seat] = text_elided(name.text, MOST_NAME_WIDTH, 1);
    }
}

Label room_name_of(const RoomSeat seats[MOST_SEATS], int seat, Language language)
{
    Label names[MOST_SEATS];
    room_name_players(seats, language, names);
    return names[seat];
}
