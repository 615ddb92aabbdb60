/* convert_to_utf8 for everywhere but the browser. */
#include "base/encoding.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>

bool convert_to_utf8(Encoding from, Span bytes, Buffer *text)
{
    static const char *const names[] = {
        [UTF_16_LITTLE] = "UTF-16LE", [UTF_16_BIG] = "UTF-16BE", [CP949] = "CP949"};
    iconv_t converter = iconv_open("UTF-8", names[from]);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 2 * bytes.size; /* two bytes of either encoding become three at most */
    char *converted = allocate(room, 1), *in = (char *)bytes.data, *out = converted;
    bool worked = iconv(converter, &in, &bytes.size, &out, &room) != (size_t)-1;
    buffer_set(text, (Span){converted, (size_t)(out - converted)});
    free(converted);
    iconv_close(converter);
    return worked;
}
