#include "server/secrets.h"

#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

bool make_secret(const char *letters, int length, Label *secret)
{
    *secret = (Label){0};
    for (int i = 0; i < length; i++) {
        uint64_t bits; /* so many that no letter is noticeably likelier than another */
        if (RAND_bytes((unsigned char *)&bits, sizeof bits) != 1)
            return false;
        secret->text[i] = letters[bits % strlen(letters)];
    }
    return true;
}

Label hash_of_secret(const char *secret)
{
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)secret, strlen(secret), digest);
    Label hex;
    for (size_t i = 0; i < SHA256_DIGEST_LENGTH; i++)
        snprintf(hex.text + 2 * i, sizeof "ff", "%02x", digest[i]);
    return hex;
}
