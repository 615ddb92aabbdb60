/* The menu's doors: which there are, and two ways to set them out. */
#include "cabinet/hall/doors.h"

#include "base/memory.h"
#include "cabinet/online/account_screens.h"
#include "cabinet/online/event.h"
#include "cabinet/online/leaderboards.h"
#include "cabinet/online/online.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/playground/playground.h"
#include "cabinet/records/records.h"
#include "cabinet/settings/settings.h"

enum {
    LEAST_UNSTACKED_WIDTH = 100, /* of a door with its icon beside its word */
    LEAST_WIDTH_FOR_TWO_WORDS = 60,
    ROW_GAP = 4,
    MOST_DOORS_IN_COLUMN = 3,
};

typedef struct {
    const char *id;
    Phrase name;
    Icon icon;
    Color color;
    void (*open)(Cabinet *cabinet);
    bool (*is_there)(const Cabinet *cabinet); /* NULL if it always is */
} Door;

static void open_own_records(Cabinet *cabinet)
{
    open_records(cabinet, NULL);
}

static void open_settings(Cabinet *cabinet)
{
    open_screen(cabinet, &SETTINGS_SCREEN);
}

static const Door DOORS[] = {
    {.id = "event",
     .name = {"대회", "Event"},
     .icon = ICON_FLAG,
     .color = 0xffcf9affu,
     .open = open_event,
     .is_there = has_server},
    {.id = "rooms",
     .name = {"함께 하기", "Rooms"},
     .icon = ICON_PEOPLE,
     .color = 0xd9c4ffffu,
     .open = open_rooms,
     .is_there = has_rooms},
    {.id = "online",
     .name = {"온라인", "Online"},
     .icon = ICON_GLOBE,
     .color = 0xa8f0d0ffu,
     .open = open_leaderboards,
     .is_there = has_server},
    {.id = "playground",
     .name = {"동현랭", "Code"},
     .icon = ICON_CODE,
     .color = 0xffe27affu,
     .open = open_playground,
     .is_there = has_playground},
    {.id = "records",
     .name = {"기록", "Records"},
     .icon = ICON_TROPHY,
     .color = 0xffb3cdffu,
     .open = open_own_records},
    {.id = "settings",
     .name = {"설정", "Settings"},
     .icon = ICON_GEAR,
     .color = 0x9bdcffffu,
     .open = open_settings},
};

/* Among those that are there. NULL past the last. */
static const Door *door_at(const Cabinet *cabinet, int index)
{
    int seen = 0;
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        if (DOORS[i].is_there && !DOORS[i].is_there(cabinet))
            continue;
        if (seen == index)
            return &DOORS[i];
        seen++;
    }
    return NULL;
}

int door_count(const Cabinet *cabinet)
{
    int count = 0;
    while (door_at(cabinet, count))
        count++;
    return count;
}

static void draw_door(Cabinet *cabinet, int index, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Door *door = door_at(cabinet, index);
    Button button = {
        .label = door->name[ui->language],
        .icon = door->icon,
        .color = door->color,
        .is_stacked = rect.width < LEAST_UNSTACKED_WIDTH,
    };
    if (door->open == open_event && recalled_event_is_on(cabinet)) {
        if (rect.width >= LEAST_WIDTH_FOR_TWO_WORDS)
            button.label = SAY(ui->language, "내 대회", "My event");
        button.color = SUN;
        draw_box(&ui->draw, rect_inset(rect, -3, -3), 18, (Paint){.fill = color_faded(SUN, 0.8f), .blur = 8});
    }
    if (ui_button(ui, door->id, rect, button))
        door->open(cabinet);
}

void draw_row_of_doors(Cabinet *cabinet, Rect rect)
{
    int count = door_count(cabinet);
    for (int i = 0; i < count; i++)
        draw_door(cabinet, i, rect_part(rect, count, 1, i, ROW_GAP));
}

void draw_block_of_doors(Cabinet *cabinet, Rect rect)
{
    int count = door_count(cabinet);
    int alone =
        count <= MOST_DOORS_IN_COLUMN ? count : count % 2; /* the first ones, each in a row of its own */
    int rows = alone + (count - alone) / 2;
    for (int i = 0; i < alone; i++)
        draw_door(cabinet, i, rect_part(rect, 1, rows, i, GRID_GAP));
    for (int i = alone; i < count; i++)
        draw_door(cabinet, i, rect_part(rect, 2, rows, alone + i, GRID_GAP));
}

void draw_badge(Cabinet *cabinet, Rect rect)
{
    if (has_server(cabinet) && draw_account_badge(cabinet, rect))
        open_account(cabinet);
}
