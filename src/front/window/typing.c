/* Editing a text field with SDL's keys, input method and clipboard. */
#include "front/window/window.h"

enum { PAGE_LINES = 10 };

/* SDL gives no text when there is none, and under X11 also when there is a great deal. */
static void paste(Cabinet *cabinet, TextEdit *edit)
{
    char *text = SDL_GetClipboardText();
    Problem problem;
    edit->typing = false;
    if (text[0]) {
        edit_insert(edit, span_of(text));
    } else {
        fail(&problem, "클립보드에서 글을 받지 못했어요. 긴 글은 파일로 열어 주세요",
             "The clipboard gave no text. If it is a long one, open it as a file");
        cabinet_complain(cabinet, &problem);
    }
    SDL_free(text);
}

static void use_clipboard(Cabinet *cabinet, TextEdit *edit, SDL_Keycode letter)
{
    if (letter == SDLK_v) {
        paste(cabinet, edit);
    } else if (edit_selection(edit).size) {
        Buffer text = {0};
        buffer_set(&text, edit_selection(edit));
        if (SDL_SetClipboardText(text.data) == 0 && letter == SDLK_x)
            edit_erase(edit, MOVE_LEFT);
        buffer_free(&text);
    }
}

/* A shortcut goes by the letter on the key; where that is not Latin, by the key's position. */
static void use_shortcut(Cabinet *cabinet, Field *field, SDL_Keysym key)
{
    TextEdit *edit = &field->edit;
    bool on_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    SDL_Keycode letter =
        key.sym > SDLK_DELETE && on_a_letter ? SDLK_a + (int)key.scancode - SDL_SCANCODE_A : key.sym;
    if (letter == SDLK_a)
        edit_select(edit, 0, edit->text.size);
    else if (letter == SDLK_y || (letter == SDLK_z && key.mod & KMOD_SHIFT))
        edit_redo(edit);
    else if (letter == SDLK_z)
        edit_undo(edit);
    else if (letter == SDLK_c || letter == SDLK_x || letter == SDLK_v)
        use_clipboard(cabinet, edit, letter);
    else if (!field->has_lines)
        edit_as_in_a_shell(edit, letter);
}

static void edit_by_key(Cabinet *cabinet, Field *field, SDL_Keysym key)
{
    TextEdit *edit = &field->edit;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI), shift = key.mod & KMOD_SHIFT;
    Move left = control ? MOVE_WORD_LEFT : MOVE_LEFT, right = control ? MOVE_WORD_RIGHT : MOVE_RIGHT;
    switch (key.sym) {
    case SDLK_LEFT: edit_move(edit, left, shift); break;
    case SDLK_RIGHT: edit_move(edit, right, shift); break;
    case SDLK_UP: edit_move(edit, MOVE_UP, shift); break;
    case SDLK_DOWN: edit_move(edit, MOVE_DOWN, shift); break;
    case SDLK_HOME: edit_move(edit, control ? MOVE_START : MOVE_LINE_START, shift); break;
    case SDLK_END: edit_move(edit, control ? MOVE_END : MOVE_LINE_END, shift); break;
    case SDLK_BACKSPACE: edit_erase(edit, left); break;
    case SDLK_DELETE: edit_erase(edit, right); break;
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN:
        for (int line = 0; line < PAGE_LINES; line++)
            edit_move(edit, key.sym == SDLK_PAGEUP ? MOVE_UP : MOVE_DOWN, shift);
        break;
    default:
        if (control)
            use_shortcut(cabinet, field, key);
    }
}

bool type_key(Cabinet *cabinet, SDL_Keysym key)
{
    bool typing, is_enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    Field *field = cabinet_field(cabinet, &typing);
    bool with_ctrl = key.mod & KMOD_CTRL && !cabinet_wants_ctrl(cabinet);
    if (field && is_enter && (with_ctrl || (typing && !field->has_lines))) {
        cabinet_submit(cabinet);
        return true;
    }
    if (!field || !typing || key.sym == SDLK_F11)
        return false;
    if (field->edit.composing.size) /* the key is the input method's */
        return true;
    if (cabinet_prompt_key(cabinet, (int)key.scancode))
        return true;
    /* Tab goes on to the next widget. From a single line so do Up and Down, and Esc means what it always
     * does. */
    bool moves_on =
        key.sym == SDLK_TAB
        || (!field->has_lines && (key.sym == SDLK_ESCAPE || key.sym == SDLK_UP || key.sym == SDLK_DOWN));
    if (is_enter)
        edit_insert(&field->edit, span_of("\n"));
    else if (!moves_on)
        edit_by_key(cabinet, field, key);
    cabinet_set_typing(cabinet, key.sym != SDLK_ESCAPE && !moves_on);
    return !moves_on;
}

void type_text(Cabinet *cabinet, const char *text, bool is_final)
{
    bool typing;
    Field *field = cabinet_field(cabinet, &typing);
    bool starts_typing = field && field->keeps_keys && text[0];
    if (!field || !(typing || starts_typing))
        return;
    buffer_set(&field->edit.composing, span_of(is_final ? "" : text));
    if (is_final)
        edit_insert(&field->edit, span_of(text));
    cabinet_set_typing(cabinet, true);
}

void follow_typing(Cabinet *cabinet)
{
    bool typing;
    Field *field = cabinet_field(cabinet, &typing);
    /* At a game's line the input method stays on. Turned on by the first letter, it would miss that one. */
    if (field && (typing || field->keeps_keys)) {
        float scale = cabinet_scale(cabinet);
        Rect caret = field->caret;
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(caret.x * scale), (int)(caret.y * scale), 2, (int)(caret.height * scale)});
        if (!SDL_IsTextInputActive())
            SDL_StartTextInput();
        return;
    }
    if (field && field->edit.composing.size) { /* a half-typed syllable is kept */
        edit_insert(&field->edit, buffer_span(&field->edit.composing));
        buffer_clear(&field->edit.composing);
    }
    if (SDL_IsTextInputActive())
        SDL_StopTextInput();
}
