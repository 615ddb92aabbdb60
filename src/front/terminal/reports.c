#include "front/terminal/reports.h"

#include "base/hangul.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/controls/keys.h"

#include <string.h>

enum { ESCAPE = 0x1b, LONGEST_SEQUENCE = 64, PARAMETERS = 3, PARTS = 3, SHIFT = 1, ALT = 2, CONTROL = 4 };

static int key_for_ascii(uint32_t character)
{
    static const char signs[] = "\r\x1b\x7f\t -=[]\\\\;'`,./"; /* in the order of their key numbers */
    const char *sign = character && character < 0x80 ? strchr(signs, (int)character) : NULL;
    if ((character | 0x20) >= 'a' && (character | 0x20) <= 'z')
        return key_named((char[]){'K', 'e', 'y', (char)(character & ~0x20u), '\0'});
    if (character >= '0' && character <= '9')
        return key_named((char[]){'D', 'i', 'g', 'i', 't', (char)character, '\0'});
    return sign                ? KEY_ENTER + (int)(sign - signs)
           : character == '\n' ? KEY_ENTER
           : character == '\b' ? KEY_BACKSPACE
                               : KEY_NONE;
}

/* With Hangul input on, letters come as jamo or whole syllables. They count as the keys that they sit on in
 * the standard two-set layout; one that takes two keys counts as the second. */
static InputReport report_of(uint32_t character, ReportKind kind)
{
    static const char jamo[] = "rrtswgeefraqtxvgaqqtttdwwczxvgkoiojpuphkolynjplbmll";
    static const char initials[] = "rrseefaqqttdwwczxvg", finals[] = " rrtswgefraqtxvgaqtttdwczxvg";
    enum { FIRST_JAMO = 0x3131, FIRST_VOWEL = 30 };
    InputReport report = {
        kind, {key_for_ascii(character)}, character >= ' ' && character != 0x7f ? character : 0};
    bool is_ctrl_letter = character >= 1 && character <= 'z' - 'a' + 1 && !report.keys[0];
    if (is_ctrl_letter) {
        report.shortcut = (char)(character - 1 + 'a');
    } else if (character - FIRST_JAMO < sizeof jamo - 1) {
        report.keys[0] = key_for_ascii((uint32_t)jamo[character - FIRST_JAMO]);
    } else if (is_syllable(character)) {
        report.keys[0] = key_for_ascii((uint32_t)initials[initial_of(character)]);
        report.keys[1] = key_for_ascii((uint32_t)jamo[FIRST_VOWEL + vowel_of(character)]);
        report.keys[2] =
            final_of(character) ? key_for_ascii((uint32_t)finals[final_of(character)]) : KEY_NONE;
    }
    return report;
}

/* Numbers between semicolons, each of which may have parts between colons. What is missing is 0. */
static void read_parameters(Span text, int numbers[PARAMETERS][PARTS])
{
    for (int i = 0; i < PARAMETERS; i++) {
        Span parts = span_cut(&text, ';');
        for (int j = 0; j < PARTS; j++) {
            Span digits = span_cut(&parts, ':');
            int64_t number = 0;
            numbers[i][j] =
                parse_integer(digits.data, digits.size, &number) && number >= 0 && number <= LAST_CHARACTER
                    ? (int)number
                    : 0;
        }
    }
}

static InputReport mouse_report(int numbers[PARAMETERS][PARTS], bool is_up)
{
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64 };
    int code = numbers[0][0];
    if (code & WHEEL)
        return (InputReport){code & 2 ? REPORT_NOTHING : REPORT_WHEEL, .row = code & 1 ? 1 : -1};
    return (InputReport){code & BUTTON ? REPORT_NOTHING : REPORT_POINTER,
                         .phase = is_up           ? POINTER_UP
                                  : code & MOTION ? POINTER_MOVE
                                                  : POINTER_DOWN,
                         .column = numbers[1][0] - 1, .row = numbers[2][0] - 1};
}

/* The kitty protocol's numbers for keys that type nothing. */
static int key_for_kitty_code(int code)
{
    switch (code) {
    case 57414: return KEY_ENTER; /* on the number pad */
    case 57441: return key_named("ShiftLeft");
    case 57442: return KEY_LEFT_CTRL;
    case 57447: return key_named("ShiftRight");
    case 57448: return KEY_RIGHT_CTRL;
    default: return KEY_NONE;
    }
}

/* letter:shifted:place ; modifiers:event ; text. The place is what an American keyboard has there. */
static InputReport kitty_report(int numbers[PARAMETERS][PARTS], ReportKind kind, int modifiers)
{
    int letter = numbers[0][0], place = numbers[0][2] ? numbers[0][2] : letter;
    /* A shortcut goes by the letter on the key; where that is not Latin, by the key's place. */
    int shortcut = letter < 0x80 ? letter : place;
    bool is_shortcut = modifiers & CONTROL && (kind == REPORT_PRESS || kind == REPORT_STROKE);
    if (is_shortcut && shortcut == 'c')
        return (InputReport){REPORT_INTERRUPT};
    if (is_shortcut && shortcut == 'z')
        return (InputReport){REPORT_SUSPEND};
    InputReport report = report_of((uint32_t)place, kind);
    report.character = numbers[2][0] >= ' ' ? (uint32_t)numbers[2][0] : 0;
    if (modifiers & CONTROL && shortcut >= 'a' && shortcut <= 'z')
        report.shortcut = (char)shortcut;
    if (key_for_kitty_code(place))
        report.keys[0] = key_for_kitty_code(place);
    report.control =
        modifiers & CONTROL || report.keys[0] == KEY_LEFT_CTRL || report.keys[0] == KEY_RIGHT_CTRL;
    return report;
}

/* Terminals differ over Home and End. */
static int key_for_tilde(int number)
{
    static const int keys[] = {[1] = KEY_HOME,      [3] = KEY_DELETE, [4] = KEY_END, [5] = KEY_PAGE_UP,
                               [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,   [8] = KEY_END};
    return number < COUNT_OF(keys) ? keys[number] : KEY_NONE;
}

static int key_for_ending(char last, int number)
{
    switch (last) {
    case 'A': return KEY_UP;
    case 'B': return KEY_DOWN;
    case 'C': return KEY_RIGHT;
    case 'D': return KEY_LEFT;
    case 'Z': return KEY_TAB;
    case 'H': return KEY_HOME;
    case 'F': return KEY_END;
    case '~': return key_for_tilde(number);
    default: return KEY_NONE;
    }
}

static InputReport sequence_report(Span inside, char last, bool reports_releases)
{
    int numbers[PARAMETERS][PARTS];
    bool is_mouse = span_starts_with(inside, "<"), is_answer = span_starts_with(inside, "?");
    read_parameters(span_after(inside, is_mouse || is_answer), numbers);
    if (is_mouse)
        return last == 'M' || last == 'm' ? mouse_report(numbers, last == 'm') : (InputReport){0};
    if (is_answer)
        return (InputReport){last == 'u' && numbers[0][0] & 2 ? REPORT_HAS_RELEASES : REPORT_NOTHING};
    if (last == 'O')
        return (InputReport){REPORT_BLUR};
    if (last == 'I')
        return (InputReport){REPORT_FOCUS};
    int event = numbers[1][1], modifiers = max_int(0, numbers[1][0] - 1);
    ReportKind kind = reports_releases ? REPORT_PRESS : REPORT_STROKE;
    if (event > 1)
        kind = event == 2 ? REPORT_REPEAT : REPORT_RELEASE;
    InputReport report = last == 'u' ? kitty_report(numbers, kind, modifiers)
                                     : (InputReport){kind, {key_for_ending(last, numbers[0][0])}};
    report.shift = modifiers & SHIFT || last == 'Z';
    report.by_words = modifiers & (ALT | CONTROL);
    return report;
}

bool take_report(Span *bytes, bool is_all, bool reports_releases, InputReport *report)
{
    const char *data = bytes->data;
    size_t end = 0;
    if (!bytes->size)
        return false;
    if (data[0] == ESCAPE && bytes->size > 1 && (data[1] == '[' || data[1] == 'O')) {
        for (end = 2; end < bytes->size && end < LONGEST_SEQUENCE && data[end] >= ' ' && data[end] < '@';)
            end++;
        if (end == bytes->size && !is_all)
            return false;
        bool is_whole = end < bytes->size && data[end] >= '@';
        *report = is_whole ? sequence_report(span_between(*bytes, 2, end), data[end], reports_releases)
                           : (InputReport){0};
        end += is_whole;
    } else {
        bool may_go_on =
            data[0] == ESCAPE ? bytes->size == 1 : bytes->size < 4 && utf8_valid_size(*bytes) == 0;
        if (may_go_on && !is_all)
            return false;
        *report = report_of(utf8_next(*bytes, &end), REPORT_STROKE);
    }
    *bytes = span_after(*bytes, end);
    return true;
}
