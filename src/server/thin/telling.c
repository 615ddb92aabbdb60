/* The frames that a thin page is sent (docs/thin.md). Each has only the parts that have changed. */
#include "server/thin/client.h"

#include "base/archive.h"

static void add_number(Archive *archive, int number)
{
    archive_int(archive, &number, INT32_MIN, INT32_MAX);
}

static void add_name(Archive *archive, const char *name)
{
    Span bytes = span_of(name ? name : "");
    archive_span(archive, &bytes);
}

/* The scale, the sound and the line to type in: all that is not the picture. */
static void add_state(Cabinet *cabinet, Buffer *out)
{
    enum { PER_CENT = 100, PER_THOUSAND = 1000 };
    Archive archive = archive_saving(out);
    const Speaker *speaker = cabinet_speaker(cabinet);
    add_number(&archive, (int)(cabinet_scale(cabinet) * PER_THOUSAND));
    add_number(&archive, (int)(speaker->tempo * PER_CENT));
    add_number(&archive, (int)(speaker->music_volume * PER_CENT));
    add_number(&archive, (int)(speaker->effects_volume * PER_CENT));

    bool is_typing;
    const Field *field = cabinet_field(cabinet, &is_typing);
    Rect line = field ? field->rect : (Rect){0};
    add_number(&archive, (int)line.x);
    add_number(&archive, (int)line.y);
    add_number(&archive, (int)line.width);
    add_number(&archive, (int)line.height);

    add_number(&archive, speaker->cue_count);
    for (int i = 0; i < speaker->cue_count; i++) {
        add_name(&archive, speaker->cues[i].name);
        add_number(&archive, speaker->cues[i].semitones);
    }
    add_name(&archive, speaker->tune);
}

/* False, with nothing added, if the page has it already. A sound is news even if the last frame had it. */
static bool add_state_if_new(ThinClient *client, Buffer *out)
{
    size_t size_before = out->size;
    add_state(client->cabinet, out);
    uint64_t hash = hash_bytes(span_after(buffer_span(out), size_before));
    bool is_new = hash != client->told.state_hash || cabinet_speaker(client->cabinet)->cue_count > 0;
    client->told.state_hash = hash;
    if (!is_new)
        out->size = size_before;
    return is_new;
}

/* False if they have not changed. */
static bool add_controls_if_new(ThinClient *client, Buffer *out)
{
    Controls now = {
        .steps_from_menu = cabinet_steps_from_menu(client->cabinet),
        .wants_ctrl = cabinet_wants_ctrl(client->cabinet),
    };
    if (now.steps_from_menu == client->told.controls.steps_from_menu
        && now.wants_ctrl == client->told.controls.wants_ctrl)
        return false;
    Archive archive = archive_saving(out);
    add_number(&archive, now.steps_from_menu);
    add_number(&archive, now.wants_ctrl ? 1 : 0);
    client->told.controls = now;
    return true;
}

/* The words that the page shows in its line while that is empty. False if they have not changed. */
static bool add_hint_if_new(ThinClient *client, Buffer *out)
{
    bool is_typing;
    const Field *field = cabinet_field(client->cabinet, &is_typing);
    if (!field || !field->label)
        return false;
    uint64_t hash = hash_bytes(span_of(field->label));
    if (hash == client->told.hint_hash)
        return false;
    Archive archive = archive_saving(out);
    add_name(&archive, field->label);
    client->told.hint_hash = hash;
    return true;
}

void client_write_frame(ThinClient *client, const DrawList *picture, Buffer *out)
{
    Told *told = &client->told;
    bool is_version_2 = client->version >= 2;
    int parts = 0;
    buffer_add_byte(out, 0); /* keeps the place of `parts` */
    if (add_state_if_new(client, out))
        parts |= HAS_STATE;
    if (frame_add_changes(&told->frame, picture, is_version_2, out))
        parts |= HAS_PICTURE;
    if (add_controls_if_new(client, out))
        parts |= HAS_CONTROLS;
    if (is_version_2 && add_hint_if_new(client, out))
        parts |= HAS_HINT;
    if (is_version_2 && told->owes_welcome_back)
        parts |= IS_WELCOME_BACK;
    told->owes_welcome_back = false;
    out->data[0] = (char)parts;
    if (parts == 0)
        buffer_clear(out);
}
