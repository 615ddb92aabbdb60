#include "runs/outbox.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat OUTBOX_FORMAT = {.mark = "ORKSLout",
                                  .name = {"서버로 보낼 결과", "result for a server"},
                                  .version = 1,
                                  .size_limit = 17 << 20};
const char HELD_BACK[] = "held-back";

enum { ID_BYTES = 32 }; /* of a game or a mode */

bool item_is_open(const OutboxItem *item)
{
    return item->state == ITEM_WAITING || item->state == ITEM_CHECKING;
}

bool item_is_entry(const OutboxItem *item)
{
    return item->event.code[0] && !item->event_cause[0];
}

static bool needs_replay(const OutboxItem *item)
{
    return item_is_open(item) || item->state == ITEM_EARLIER;
}

/* ---- An item's file ------------------------------------------------------------------------------------ */

static Label name_prefix(ServerId server)
{
    return text_format("result-%016" PRIx64 "-", server);
}

static Label name_of_item(ServerId server, uint64_t key)
{
    return text_format("%s%016" PRIx64 ".dat", name_prefix(server).text, key);
}

/* A name, or nothing. */
static void archive_word(Archive *archive, char *word, size_t capacity)
{
    bool is_there = word[0] != '\0';
    archive_bool(archive, &is_there);
    if (is_there)
        archive_name(archive, word, capacity);
}

void archive_event_try(Archive *archive, EventTry *event)
{
    archive_word(archive, event->code, sizeof event->code);
    archive_int(archive, &event->round, 0, LAST_ROUND);
    archive_bits(archive, &event->key);
}

/* It fails for a game, a mode or a level that this arcade lacks. */
static void archive_leaderboard(Archive *archive, Leaderboard *leaderboard)
{
    char game[ID_BYTES] = "";
    char mode[ID_BYTES] = "";
    if (!archive_is_loading(archive)) {
        snprintf(game, sizeof game, "%s", leaderboard->game->id);
        snprintf(mode, sizeof mode, "%s", leaderboard->game->modes[leaderboard->mode].id);
    }
    archive_name(archive, game, sizeof game);
    archive_name(archive, mode, sizeof mode);
    leaderboard->game = game_named(game);
    leaderboard->mode = leaderboard->game ? mode_named(leaderboard->game, mode) : -1;
    archive_require(archive, leaderboard->mode >= 0);
    if (archive->failed)
        return;
    int last_level = leaderboard->game->modes[leaderboard->mode].last_level;
    archive_int(archive, &leaderboard->first_level, 1, max_int(1, last_level));
    archive_int(archive, &leaderboard->rules_version, 1, INT32_MAX);
}

static void archive_standing(Archive *archive, Standing *standing)
{
    archive_bool(archive, &standing->won);
    archive_int64(archive, &standing->score, -LARGEST_EXACT_INTEGER, LARGEST_EXACT_INTEGER);
    archive_int(archive, &standing->clock, 0, INT32_MAX);
}

static void archive_verdict(Archive *archive, OutboxItem *item)
{
    Span reason = span_of(item->reason.text);
    Places *places = &item->places;
    archive_int64(archive, &item->replay_id, 0, LARGEST_EXACT_INTEGER);
    archive_word(archive, item->event_cause, sizeof item->event_cause);
    archive_word(archive, item->cause, sizeof item->cause);
    archive_span(archive, &reason);
    if (archive_is_loading(archive))
        item->reason = utf8_excerpt(reason, (int)sizeof item->reason.text);
    for (Period period = 0; period < PERIOD_COUNT; period++)
        archive_int(archive, &places->in_period[period], 0, INT32_MAX);
    archive_bool(archive, &places->is_best);
    archive_int(archive, &places->in_round, 0, INT32_MAX);
    archive_int(archive, &places->points, 0, INT32_MAX);
    archive_int(archive, &places->in_event, 0, INT32_MAX);
    archive_bool(archive, &item->is_told);
}

static void archive_item(Archive *archive, OutboxItem *item, Span *replay)
{
    int state = (int)item->state;
    archive_int(archive, &state, 0, ITEM_STATES - 1);
    item->state = (ItemState)state;
    archive_owner(archive, &item->owner);
    archive_bits(archive, &item->key);
    archive_bits(archive, &item->record_hash);
    archive_leaderboard(archive, &item->leaderboard);
    archive_standing(archive, &item->standing);
    archive_int64(archive, &item->ended_at, 0, END_OF_TIME);
    archive_event_try(archive, &item->event);
    archive_verdict(archive, item);
    archive_span(archive, replay);
}

static bool write_item(Store *store, OutboxItem item, Span replay)
{
    Buffer contents = {0};
    Archive archive = archive_saving(&contents);
    if (!needs_replay(&item))
        replay = span_of("");
    archive_item(&archive, &item, &replay);
    Label name = name_of_item(item.owner.server, item.key);
    bool is_saved = store_save(store, name.text, &OUTBOX_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
    return is_saved;
}

/* An undamaged file that cannot be read comes from another Oraksil, and is left for that one. */
static bool read_item(Store *store, const char *name, OutboxItem *item, Buffer *replay)
{
    Buffer file = {0};
    Unwrapped unwrapped;
    Problem problem;
    bool is_read = false;
    *item = (OutboxItem){0};
    if (!store->read(store, name, &file))
        return false;
    if (unwrap_file(&OUTBOX_FORMAT, buffer_span(&file), &unwrapped, &problem)) {
        Archive archive = archive_of(unwrapped);
        Span bytes = {0};
        archive_item(&archive, item, &bytes);
        bool has_its_name = strcmp(name, name_of_item(item->owner.server, item->key).text) == 0;
        is_read = archive_finished(&archive) && has_its_name;
        if (is_read && replay)
            buffer_set(replay, bytes);
    } else if (!envelope_is_intact(&OUTBOX_FORMAT, buffer_span(&file))) {
        store_reject(store, name, problem);
    }
    buffer_free(&file);
    return is_read;
}

bool outbox_read(Store *store, ServerId server, uint64_t key, OutboxItem *item, Buffer *replay)
{
    return read_item(store, name_of_item(server, key).text, item, replay);
}

bool outbox_update(Store *store, OutboxItem item)
{
    OutboxItem stored;
    Buffer replay = {0};
    bool is_saved = true;
    bool is_there = outbox_read(store, item.owner.server, item.key, &stored, &replay);
    if (is_there && (needs_replay(&stored) || stored.state == item.state || item.state == ITEM_CLOSED))
        is_saved = write_item(store, item, buffer_span(&replay));
    buffer_free(&replay);
    return is_saved;
}

/* ---- Adding -------------------------------------------------------------------------------------------- */

static OutboxItem item_for(const Record *record, Owner owner, ItemState state)
{
    uint64_t record_hash = hash_bytes(span_of(record->file_name.text));
    return (OutboxItem){
        .state = state,
        .owner = owner,
        .key = record_hash,
        .record_hash = record_hash,
        .leaderboard = record->leaderboard,
        .standing = record->standing,
        .ended_at = record->played_at,
    };
}

static bool add_item(Store *store, OutboxItem item, Span replay)
{
    OutboxItem stored;
    if (outbox_read(store, item.owner.server, item.key, &stored, NULL))
        return true;
    return write_item(store, item, replay);
}

bool outbox_add(Store *store, Replay *replay, Owner owner, EventTry event, uint64_t *key)
{
    Buffer file = {0};
    replay_encode(replay, &file);
    Record record = record_of(replay, record_name(replay, buffer_span(&file)));
    OutboxItem item = item_for(&record, owner, is_nobody(&owner) ? ITEM_EARLIER : ITEM_WAITING);
    if (event.code[0]) {
        item.event = event;
        item.key = event.key;
    }
    *key = item.key;
    bool is_added = add_item(store, item, buffer_span(&file));
    buffer_free(&file);
    return is_added;
}

bool outbox_add_record(Store *store, const Record *record, Owner owner, ItemState state)
{
    Buffer file = {0};
    if (!store->read(store, record->file_name.text, &file))
        return true; /* another copy has just dropped it */
    bool is_added = add_item(store, item_for(record, owner, state), buffer_span(&file));
    buffer_free(&file);
    return is_added;
}

/* Each record that has no item gets one: a closed one if the account has sent it, and else one like this. */
static bool add_all_records(Store *store, const Account *account, Owner owner, ItemState state)
{
    Records records = {0};
    Outbox outbox = {0};
    bool are_all_added = true;
    records_load(&records, store);
    outbox_load(&outbox, store, owner.server);
    for (size_t i = 0; i < records.count && are_all_added; i++) {
        const Record *record = &records.list[i];
        if (outbox_knows_record(&outbox, record))
            continue;
        if (strstr(buffer_text(&account->sent), record->file_name.text))
            are_all_added = outbox_add_record(store, record, owner_of(account, owner.server), ITEM_CLOSED);
        else
            are_all_added = outbox_add_record(store, record, owner, state);
    }
    records_free(&records);
    outbox_free(&outbox);
    return are_all_added;
}

void outbox_take_over(Store *store, Account *account, ServerId server)
{
    if (add_all_records(store, account, owner_of(account, server), ITEM_WAITING)
        && account_save(account, store, server))
        account->lists_sent = false;
}

void outbox_disclaim_records(Store *store, const Account *account, ServerId server)
{
    add_all_records(store, account, (Owner){.server = server}, ITEM_EARLIER);
}

/* ---- All of one server's ------------------------------------------------------------------------------- */

static int newest_first(const void *first, const void *second)
{
    const OutboxItem *a = first, *b = second;
    if (a->ended_at != b->ended_at)
        return a->ended_at > b->ended_at ? -1 : 1;
    return a->key < b->key ? -1 : 1;
}

void outbox_load(Outbox *outbox, Store *store, ServerId server)
{
    Buffer file_names = {0};
    FileName file_name;
    OutboxItem item;
    Label prefix = name_prefix(server);
    outbox->count = 0;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);) {
        if (!span_starts_with(span_of(file_name.text), prefix.text)
            || !read_item(store, file_name.text, &item, NULL))
            continue;
        outbox->list = grow(outbox->list, &outbox->capacity, outbox->count + 1, sizeof item);
        outbox->list[outbox->count++] = item;
    }
    if (outbox->count)
        qsort(outbox->list, outbox->count, sizeof item, newest_first);
    buffer_free(&file_names);
}

void outbox_free(Outbox *outbox)
{
    free(outbox->list);
    *outbox = (Outbox){0};
}

const OutboxItem *outbox_find(const Outbox *outbox, uint64_t key)
{
    for (size_t i = 0; i < outbox->count; i++)
        if (outbox->list[i].key == key)
            return &outbox->list[i];
    return NULL;
}

bool outbox_knows_record(const Outbox *outbox, const Record *record)
{
    uint64_t record_hash = hash_bytes(span_of(record->file_name.text));
    for (size_t i = 0; i < outbox->count; i++)
        if (outbox->list[i].record_hash == record_hash)
            return true;
    return false;
}

static bool is_a_record(const OutboxItem *item, Span file_names)
{
    for (FileName file_name; take_file_name(&file_names, &file_name);)
        if (hash_bytes(span_of(file_name.text)) == item->record_hash)
            return true;
    return false;
}

void outbox_tidy(const Outbox *outbox, Store *store)
{
    Buffer file_names = {0};
    int verdicts = 0;
    store->list(store, &file_names);
    for (size_t i = 0; i < outbox->count; i++) {
        const OutboxItem *item = &outbox->list[i];
        if (needs_replay(item))
            continue;
        verdicts++;
        if (verdicts > VERDICTS_KEPT && !is_a_record(item, buffer_span(&file_names)))
            store->remove(store, name_of_item(item->owner.server, item->key).text);
    }
    buffer_free(&file_names);
}
