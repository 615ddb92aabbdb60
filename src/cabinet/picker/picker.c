/* Choosing between the platform's dialogs and the cabinet's own. */
#include "cabinet/picker/picker_screen.h"

#include "base/browser.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Phrase FORGETFUL_BROWSER = {
    "Safari는 7일 동안 들르지 않은 사이트의 데이터를 지워요. 오락실을 홈 화면에 추가하거나, 설정에서 내보내 두세요.",
    "Safari deletes a site's data after 7 days without a visit. Add the arcade to your Home Screen, or export your data in Settings."};
const Phrase UNSURE_DOWNLOAD = {
    "앱 안의 브라우저에서는 파일이 저장되지 않을 수 있어요. 파일이 생겼는지 꼭 확인하세요.",
    "A browser inside another app may not save files. Check that the file has arrived."};

FilePicker *picker_create(FileTaker *take_file)
{
    FilePicker *picker = allocate(1, sizeof *picker);
    picker->take_file = take_file;
    return picker;
}

void picker_destroy(FilePicker *picker)
{
    buffer_free(&picker->folder);
    free(picker);
}

void ask_for_file(Cabinet *cabinet, const char *suffix)
{
    stop_clocks(cabinet);
    snprintf(cabinet->picker->asked_suffix, SUFFIX_SIZE, "%s", suffix);
    if (UNLESS_IN_BROWSER(cabinet->host.disk))
        pick_file_to_open(cabinet, suffix);
    else if (cabinet->host.ask_for_file)
        cabinet->host.ask_for_file(suffix);
}

bool take_request_for(Cabinet *cabinet, const char *suffix)
{
    bool was_asked_for = strcmp(cabinet->picker->asked_suffix, suffix) == 0;
    cabinet->picker->asked_suffix[0] = '\0';
    return was_asked_for;
}

void offer_file(Cabinet *cabinet, const char *name, Span bytes)
{
    stop_clocks(cabinet);
    if (UNLESS_IN_BROWSER(cabinet->host.disk)) {
        pick_place_to_save(cabinet, name, bytes);
    } else if (cabinet->host.offer_file) { /* a browser does not say whether the file has arrived */
        cabinet->host.offer_file(name, bytes);
        if (name_has_suffix(span_of(name), RACE_FILE_SUFFIX)) /* it may not have gone to the downloads */
            cabinet_tell(cabinet, text_format("이 파일을 친구에게 보내세요: %s", name).text,
                         text_format("Send this file to a friend: %s", name).text);
        else
            cabinet_tell(cabinet, text_format("다운로드 폴더에서 찾아보세요: %s", name).text,
                         text_format("Look in your downloads for %s", name).text);
    }
    if (cabinet->quirks.may_drop_downloads)
        cabinet_tell(cabinet, UNSURE_DOWNLOAD[KOREAN], UNSURE_DOWNLOAD[ENGLISH]);
}
