/* answers.h: each puzzle solved in C, and the inputs that take more than a throw of the dice. */
#pragma once

#include "base/buffer.h"
#include "base/rng.h"

void answer_three(const int64_t *input, Buffer *output);
void answer_hundred(const int64_t *input, Buffer *output);
void answer_three_two_one(const int64_t *input, Buffer *output);
void answer_echo(const int64_t *input, Buffer *output);
void answer_sum(const int64_t *input, Buffer *output);
void answer_square(const int64_t *input, Buffer *output);
void answer_difference(const int64_t *input, Buffer *output);
void answer_shares(const int64_t *input, Buffer *output);
void answer_letter(const int64_t *input, Buffer *output);
void answer_average(const int64_t *input, Buffer *output);
void answer_sameness(const int64_t *input, Buffer *output);
void answer_larger(const int64_t *input, Buffer *output);
void answer_countdown(const int64_t *input, Buffer *output);
void answer_total(const int64_t *input, Buffer *output);
void answer_stairs(const int64_t *input, Buffer *output);
void answer_rabbits(const int64_t *input, Buffer *output);
void answer_digit_sum(const int64_t *input, Buffer *output);
void answer_claps(const int64_t *input, Buffer *output);
void answer_primeness(const int64_t *input, Buffer *output);
void answer_primes(const int64_t *input, Buffer *output);

void deal_acorns(Rng *rng, Buffer *input);
void deal_two_often_equal(Rng *rng, Buffer *input);
void deal_coins(Rng *rng, Buffer *input);
void deal_prime_or_nearly(Rng *rng, Buffer *input);
